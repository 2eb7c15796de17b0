"""A round in text: the dealer's line, then a line for each hand. It is the whole game, with or without a picture.

Discord draws an emoji larger in a heading, so each line is one. Cards come first: they then stand in a column, and on
a narrow screen it is the name that wraps.
"""

from collections.abc import Iterator
from typing import assert_never

from bot.game.cards import Card, count, is_natural
from bot.game.hand import Hand, Move, legal_moves
from bot.game.payouts import Outcome
from bot.game.record import Stakes
from bot.picture.art.outfits import ArtOf, BadgeArt, no_art
from bot.store.casinos.players import Player
from bot.tables.hooks import Tally
from bot.tables.view import RoundView, SeatView
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.words import Words

LARGEST, LARGE, SMALL = "# ", "## ", "### "  # with emojis of 33, 28 and 22 pixels
MAX_ROOMY_HANDS = 3  # more have small cards, and one line each, so that seven fit a phone's screen
CROWN = "👑"
_CLEAR_FROM_THE_TOTALS = (Outcome.WIN, Outcome.LOSE, Outcome.BUST)


def dealer_cards(shown: RoundView) -> tuple[Card | None, ...]:
    """Return the dealer's cards, with None for one that lies face down."""
    return (*shown.dealer, *[None] * shown.face_down)


def dealer_outcome(shown: RoundView) -> Outcome | None:
    return Outcome.BLACKJACK if is_natural(shown.dealer) else Outcome.BUST if count(shown.dealer)[0] > 21 else None


def hand_outcome(shown: RoundView, seat: SeatView, index: int) -> Outcome | None:
    """Return a hand's result or, before there is one, what its own cards have settled."""
    hand = seat.seat.hands[index]
    if seat.payout:
        return seat.payout.outcomes[index]
    if seat.seat.even_money:
        return Outcome.EVEN_MONEY
    if hand.is_blackjack:
        return Outcome.BLACKJACK
    if hand.is_bust:
        return Outcome.BUST
    if hand.ended_by is Move.SURRENDER:
        return Outcome.SURRENDER
    return Outcome.CHARLIE if hand.is_charlie(shown.rules) else None


def hand_total(shown: RoundView, seat: SeatView, hand: Hand) -> str:
    """Write a hand's total. A soft hand has two only while it can still take a card."""
    if len(hand.cards) < 2:
        return ""
    is_being_played = any(each.turn for each in shown.seats)
    return names.total(hand.cards, is_being_played and Move.HIT in legal_moves(hand, shown.rules, len(seat.seat.hands)))


def is_active(seat: SeatView, index: int) -> bool:
    return seat.turn is not None and seat.turn.hand == index


def heading_for(hands: int) -> str:
    return LARGEST if hands == 1 else LARGE if hands <= MAX_ROOMY_HANDS else SMALL


def outcome_mark(outcome: Outcome) -> str:
    match outcome:
        case Outcome.BLACKJACK | Outcome.EVEN_MONEY | Outcome.CHARLIE | Outcome.WIN:
            return "🟢"
        case Outcome.PUSH:
            return "⚪"
        case Outcome.LOSE | Outcome.BUST | Outcome.SURRENDER:
            return "🔴"
        case _:
            assert_never(outcome)


def hand_line(heading: str, cards: str, total: str, whose: str, may_act: bool = False) -> str:
    mark = "·" if total and not whose.startswith("<@") else ""  # a mention has a background to set it apart
    return heading + " ".join(filter(None, ("▶" if may_act else "", cards, total and f"**{total}**", mark, whose)))


def dealer_line(_: Words, shown: RoundView | None, write: CardWriter, heading: str = "") -> str:
    if not shown:
        return hand_line(heading, write([None, None]), "", _("Dealer"))
    outcome = dealer_outcome(shown)
    total = names.total(shown.dealer) if len(shown.dealer) > 1 else ""
    note = f" · {_(names.OUTCOMES[outcome])}" if outcome and heading in ("", SMALL) else ""
    return hand_line(heading, write(dealer_cards(shown)), total, _("Dealer") + note)


def badged_mention(_: Words, user_id: int, badge: BadgeArt | None) -> str:
    return f"{_.mention(user_id)} {badge.emoji}" if badge else _.mention(user_id)


def _line(
    _: Words, shown: RoundView, seat: SeatView, index: int, write: CardWriter, heading: str, badge: BadgeArt | None
) -> str:
    hand, who = seat.seat.hands[index], badged_mention(_, seat.player.id, None if index else badge)
    return hand_line(heading, write(hand.cards), hand_total(shown, seat, hand), who, is_active(seat, index))


def _small_print(*notes: str) -> list[str]:
    return ["-# " + " · ".join(notes)] if notes else []


def _side_notes(_: Words, shown: RoundView, seat: SeatView) -> Iterator[str]:
    has_stakes = shown.stakes_of(seat) is not Stakes.PRACTICE
    if seat.is_free:
        yield _("Free hand")
    if seat.seat.insurance:
        amount = _.signed(seat.payout.insurance_net) if seat.payout else _.number(seat.seat.insurance)
        yield _("Insurance") + (f" {amount}" if has_stakes else "")
    for side in seat.sides:
        win = f" ({_(names.SIDE_WINS[side.win])})" if side.win else ""
        yield f"{_(names.SIDE_BETS[side.bet])} {_.signed(side.net)}{win}"
    if seat.payout and has_stakes and (seat.seat.insurance or seat.sides or len(seat.seat.hands) > 1):
        yield _("This round {amount}", amount=_.signed(seat.net))


def _lines_in_play(
    _: Words, shown: RoundView, seat: SeatView, write: CardWriter, heading: str, badge: BadgeArt | None
) -> Iterator[str]:
    for index, hand in enumerate(seat.seat.hands):
        outcome, is_last = hand_outcome(shown, seat, index), index == len(seat.seat.hands) - 1
        has_stake, notes = (
            shown.stakes_of(seat) is not Stakes.PRACTICE,
            [*_side_notes(_, shown, seat)] if is_last else [],
        )
        settled = [f"**{_(names.OUTCOMES[outcome])}**"] if outcome else []
        if heading == SMALL:
            stands_out = is_active(seat, index) and sum(bool(each.turn) for each in shown.seats) == 1
            line = _line(_, shown, seat, index, write, LARGE if stands_out else SMALL, badge)
            yield " · ".join([line, *(settled or [_.number(hand.stake)] * has_stake)])
        else:
            yield _line(_, shown, seat, index, write, heading, badge)
            doubled = [_("doubled")] if hand.ended_by is Move.DOUBLE else []
            notes = [*[_("Staked {amount}", amount=_.number(hand.stake))] * has_stake, *doubled, *settled, *notes]
        yield from _small_print(*notes)


def _result(_: Words, shown: RoundView, seat: SeatView, index: int, is_brief: bool) -> str:
    assert seat.payout
    outcome = seat.payout.outcomes[index]
    net = 0 if shown.stakes_of(seat) is Stakes.PRACTICE else seat.payout.hand_nets[index]
    word = "" if is_brief and net and outcome in _CLEAR_FROM_THE_TOTALS else _(names.OUTCOMES[outcome])
    return " ".join(filter(None, (outcome_mark(outcome), word, f"**{_.signed(net)}**" if net else "")))


def _holdings(_: Words, shown: RoundView, seat: SeatView) -> Iterator[str]:
    if seat.holding and shown.stakes_of(seat) is not Stakes.PRACTICE:
        yield _("Balance {amount}", amount=_.number(seat.holding.balance))
        if seat.holding.on_tables:
            yield _("On tables {amount}", amount=_.number(seat.holding.on_tables))


def _tally_or_stake(_: Words, seat: SeatView) -> str:
    """Write the seat's tally, which takes the place of its stake so that no line wraps on a phone."""
    if seat.tally:
        return f"{_(seat.tally.name)} **{_.signed(seat.tally.net)}**"
    return _("Staked {amount}", amount=_.number(sum(hand.stake for hand in seat.seat.hands)))


def _paid_lines(
    _: Words, shown: RoundView, seat: SeatView, write: CardWriter, heading: str, badge: BadgeArt | None
) -> Iterator[str]:
    for index in range(len(seat.seat.hands)):
        line, result = (
            _line(_, shown, seat, index, write, heading, badge),
            _result(_, shown, seat, index, heading == SMALL),
        )
        if heading in ("", SMALL):
            yield f"{line} {result}"
        else:
            yield f"{line} {CROWN}" if seat.tally and seat.tally.is_leading and not index else line
            yield LARGE * (heading == LARGEST) + result
    notes = [*_side_notes(_, shown, seat)]
    if heading != SMALL and (seat.tally or shown.stakes_of(seat) is Stakes.CHIPS):  # a tournament has standings
        notes = [_tally_or_stake(_, seat), *notes, *_holdings(_, shown, seat)]
    yield from _small_print(*notes)


def seat_lines(
    _: Words, shown: RoundView, seat: SeatView, write: CardWriter, heading: str = "", badge: BadgeArt | None = None
) -> Iterator[str]:
    return (_paid_lines if seat.payout else _lines_in_play)(_, shown, seat, write, heading, badge)


def _balances(_: Words, shown: RoundView) -> list[str]:
    listed = [
        f"{_.name(seat.player.id, seat.player.name)}\N{NO-BREAK SPACE}{_.number(seat.holding.balance)}"
        for seat in shown.seats
        if seat.holding
    ]
    said = _.ngettext("Balance: {balances}", "Balances: {balances}", len(listed), balances=" · ".join(listed))
    return _small_print(said) if listed else []


def _listed(_: Words, player: Player, tally: Tally) -> str:
    said = f"{_.name(player.id, player.name)}\N{NO-BREAK SPACE}{_.signed(tally.net)}"
    return f"{CROWN}\N{NO-BREAK SPACE}**{said}**" if tally.is_leading else said


def _tallies(_: Words, shown: RoundView) -> list[str]:
    """List the tallies at a crowded table, the best first. They take the place of the balances."""
    tallied = sorted(((seat.player, seat.tally) for seat in shown.seats if seat.tally), key=lambda each: -each[1].net)
    if not tallied:
        return []
    return _small_print(_(tallied[0][1].name), *(_listed(_, player, tally) for player, tally in tallied))


def round_lines(_: Words, shown: RoundView | None, write: CardWriter, art_of: ArtOf = no_art) -> list[str]:
    if not shown:
        return [dealer_line(_, None, write, LARGE)]
    heading = heading_for(len(shown.seats))
    seats = [
        line for seat in shown.seats for line in seat_lines(_, shown, seat, write, heading, art_of(seat.outfit).badge)
    ]
    totals = (_tallies(_, shown) or _balances(_, shown)) if heading == SMALL else []
    return [dealer_line(_, shown, write, heading), *seats, *totals]
