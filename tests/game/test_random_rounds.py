"""What holds for any legal round, under any rules, from real shoes."""

from collections import Counter
from random import Random
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.cards import DECK, count, is_natural
from bot.game.chips import chips
from bot.game.hand import Move
from bot.game.round import Decision, Phase, Round
from bot.game.rules import CHOICES, Rules
from bot.game.shoe import Shoe

MAX_DECISIONS_A_SEAT = 1 + 3 + 4 * 20  # insurance, splits, and four hands of the smallest cards

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)


class Table(NamedTuple):
    rules: Rules
    bets: list[int]
    shoe: Shoe
    start: int
    together: bool
    whims: int  # seeds the players' choices

    def card_at(self, nth):
        return self.shoe.card(self.start, nth)

    def deal(self, card_at=None):
        return Round(self.rules, self.bets, card_at or self.card_at, self.together)

    def decisions(self, game):
        """Random legal ones, with a taste for splitting. The caller makes each before asking for the next."""
        random = Random(self.whims)
        for _ in range(MAX_DECISIONS_A_SEAT * len(self.bets)):
            if not game.turns:
                return
            turn = random.choice(game.turns)
            weights = [{Move.SPLIT: 9, Move.HIT: 3}.get(move, 1) for move in turn.moves]
            yield Decision(turn.seat, turn.hand, random.choices(turn.moves, weights)[0])

    def played(self):
        game = self.deal()
        for decision in self.decisions(game):
            game.decide(decision)
        return game


@st.composite
def tables(draw):
    rules = Rules(**{name: draw(st.sampled_from(list(choices.values()))) for name, choices in CHOICES.items()})
    shoe = Shoe(draw(st.binary(min_size=32, max_size=32)).hex(), rules.decks)
    about_to_run_dry = st.integers(shoe.size - 10, shoe.size - 1)
    start = draw(st.integers(0, shoe.size - 1) | about_to_run_dry)
    bets = draw(st.lists(st.integers(1, 10_000).map(chips), min_size=1, max_size=7))
    return Table(rules, bets, shoe, start, draw(st.booleans()), draw(st.integers(0, 2**32)))


@quick
@given(tables())
def test_every_round_ends_within_the_rules(table):
    game = table.played()
    assert game.phase is Phase.OVER
    assert not game.turns
    for seat in game.seats:
        assert 1 <= len(seat.hands) <= table.rules.hands
        assert all(2 <= len(hand.cards) <= (table.rules.charlie or 22) for hand in seat.hands)
        assert all(count(hand.cards[:-1])[0] < 21 for hand in seat.hands)
    assert all(table.rules.dealer_draws(*count(game.dealer[:held])) for held in range(1, len(game.dealer)))


@quick
@given(tables())
def test_every_card_drawn_is_on_the_table_once(table):
    game = table.played()
    on_table = Counter(game.public().cards)
    assert on_table == Counter(map(table.card_at, range(game.drawn)))
    if game.drawn <= table.shoe.size:
        assert on_table <= Counter(DECK * table.rules.decks)


def returned(hand, dealer, rules):
    """What comes back to the player, stake included, worked out apart from the engine's payouts."""
    theirs = count(dealer)[0]
    if hand.total > 21 or is_natural(dealer):
        return hand.stake if hand.is_blackjack else 0
    if hand.is_blackjack:
        return hand.stake * {"3:2": 25, "6:5": 22}[rules.blackjack] / 10
    if hand.ended_by is Move.SURRENDER:
        return hand.stake / 2
    if len(hand.cards) == rules.charlie:
        return 2 * hand.stake
    assert not rules.dealer_draws(*count(dealer))
    return hand.stake * (2 if theirs > 21 or hand.total > theirs else hand.total == theirs)


@quick
@given(tables())
def test_chips_are_conserved(table):
    game = table.deal()
    paid_in = list(table.bets)
    for decision in table.decisions(game):
        paid_in[decision.seat] += game.seats[decision.seat].cost(decision.move, table.rules)
        game.decide(decision)
        assert [seat.staked for seat in game.seats] == paid_in
    for seat, payout in zip(game.seats, game.payouts(), strict=True):
        back = sum(returned(hand, game.dealer, table.rules) for hand in seat.hands)
        back += 3 * seat.insurance * is_natural(game.dealer)
        assert seat.staked + payout.net == (2 * seat.bet if seat.even_money else back)


@quick
@given(tables(), st.sampled_from(DECK))
def test_the_public_view_never_depends_on_the_hole_card(table, other_hole):
    table = table._replace(rules=table.rules.changed({"peek": "yes"}))
    hole = 2 * len(table.bets) + 1
    game, twin = table.deal(), table.deal(lambda nth: other_hole if nth == hole else table.card_at(nth))
    for decision in table.decisions(game):
        if twin.phase is Phase.OVER:
            assert is_natural(twin.dealer), "only the peek may end a round early"
            return
        assert game.public() == twin.public()
        game.decide(decision)
        twin.decide(decision)
    if not (is_natural(game.dealer) or is_natural(twin.dealer)):
        assert game.public(1) == twin.public(1)


@quick
@given(tables())
def test_the_same_cards_and_decisions_make_the_same_round(table):
    first, again = table.played(), table.played()
    assert (first.public(), first.payouts()) == (again.public(), again.payouts())
