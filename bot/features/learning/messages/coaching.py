"""Hints, /odds, reviews and the coach's notices, in words that a beginner follows."""

from collections.abc import Iterator, Sequence

from bot.exhaustive import covering
from bot.features.learning.rules.hints import Request
from bot.game.cards import Card
from bot.game.hand import Hand, Move
from bot.game.record import Stakes
from bot.game.rules import Rules
from bot.odds.cells import Kind, held_as
from bot.odds.grade import Advice, Choice
from bot.store.play.rounds import Play
from bot.translatable import N_
from bot.ui import names
from bot.ui.house_fields import rules_summary
from bot.ui.parts import Message, button, divider, message, notice, route, row, text
from bot.ui.past_round import play_lines
from bot.ui.words import Words

MAX_REVIEWED = 15

_MEANS = covering(
    Move,
    {
        Move.HIT: N_("take another card"),
        Move.STAND: N_("take no more cards"),
        Move.DOUBLE: N_("double your bet and take one last card"),
        Move.SPLIT: N_("play each card as a hand of its own"),
        Move.SURRENDER: N_("give up, and keep half your bet"),
        Move.INSURE: N_("bet that the dealer has blackjack"),
        Move.DECLINE: N_("play on without it"),
    },
)


def _against(_: Words, hand: Hand, upcard: Card) -> str:
    total = _("a pair") if held_as(hand.cards).kind is Kind.PAIR else names.total(hand.cards, in_play=True)
    facts = {"cards": names.card_tiles(hand.cards), "total": total}
    return _("{cards} ({total}) against {upcard}", **facts, upcard=names.card_tiles([upcard]))


def _advice(_: Words, hand: Hand, upcard: Card, advice: Advice, bet: int, too_dear: Sequence[Move]) -> Iterator[str]:
    ranked = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
    best = next(move for move in ranked if move not in too_dear)
    yield f"### {_(names.MOVES[best])}"
    yield _("With {hand}, the best move is to {meaning}.", hand=_against(_, hand, upcard), meaning=_(_MEANS[best]))
    yield ""
    yield _("What each choice wins or loses on average, on a bet of {bet}:", bet=_.number(bet))
    for move in ranked:
        line = f"{_(names.MOVES[move])} {_.signed(advice.values[move] * bet)}"
        yield (
            f"- **{line}**"
            if move is best
            else f"- {line}" + (f" ({_('more than you have')})" if move in too_dear else "")
        )
    yield ""
    chance = _.percent(advice.chance, 1)
    if Move.INSURE in ranked:
        yield _(
            "The chance that the dealer has blackjack is {chance}. Insurance needs over one in three.", chance=chance
        )
    elif Move.HIT in ranked:
        yield _("The chance that one more card busts you is {chance}.", chance=chance)


def hint_message(_: Words, asked: Request, advice: Advice) -> Message:
    at = asked.position
    exact = _("Worked out exactly, from the cards that nobody has seen.")
    rough = _("The shoe may run out in this round, so this is an estimate.")
    lines = _advice(_, at.held, at.upcard, advice, at.seat.bet, asked.too_dear)
    return notice(_, *lines, f"-# {exact if advice.is_exact else rough}")


def odds_message(_: Words, hand: Hand, upcard: Card, advice: Advice, rules: Rules) -> Message:
    lines = _advice(_, hand, upcard, advice, hand.stake, ())
    return notice(_, *lines, f"-# {_('For a fresh shoe')} · {rules_summary(_, rules)}")


def _better(_: Words, choice: Choice) -> str:
    facts = {"move": _(names.MOVES[choice.best]), "cost": _.number(max(choice.cost, 1))}
    return _("{move} was better, by about {cost}.", **facts)


def _choice(_: Words, choice: Choice) -> str:
    line = f"**{_(names.MOVES[choice.made])}** · {_against(_, choice.hand, choice.upcard)}"
    if choice.forced:
        return f"{line}\n-# " + _("Automatic, so not graded.")
    notes = []
    if choice.is_mistake:
        notes.append(_better(_, choice))
    elif choice.unaffordable:
        move = _(names.MOVES[choice.unaffordable])
        notes.append(_("{move} was better, but your bet had left too little for it.", move=move))
    elif choice.by_the_count:
        notes.append(_("Right for the cards that were left, though not from a fresh shoe."))
    if choice.hinted:
        notes.append(_("After a hint, so left out of your accuracy."))
    return f"{'✓' if choice.is_accurate else '✗'} {line}" + (f"\n-# {' '.join(notes)}" if notes else "")


def _practice_costs(_: Words, bet: int) -> str:
    return _("Worked out for a bet of {bet}.", bet=_.number(bet))


def mistake_message(_: Words, choice: Choice, practice_bet: int | None) -> Message:
    return notice(_, _choice(_, choice), f"-# {_practice_costs(_, practice_bet)}" if practice_bet else None)


def review_message(_: Words, play: Play, choices: Sequence[Choice], can_replay: bool) -> Message:
    own = [choice for choice in choices if not choice.forced]
    small = [_("A play counts as right if it is best from a fresh shoe, or for the cards that were left.")]
    if mistakes := sum(choice.is_mistake for choice in own):
        cost = _.number(max(sum(choice.cost for choice in own), 1))
        verdict = _.ngettext(
            "On average, this mistake costs {cost}.", "On average, these mistakes cost {cost}.", mistakes, cost=cost
        )
        small.append(_("`/train` drills the hands that you miss."))
    elif any(choice.unaffordable for choice in own):
        verdict = _("Keep enough chips back to double or split.")
    else:
        verdict = _("Perfect play.") if own else _("There was no decision to grade.")
    if play.record.stakes_of(play.seat) is Stakes.PRACTICE:
        small.append(_practice_costs(_, play.record.seats[play.seat].bet))
    by_weight = sorted(range(len(choices)), key=lambda at: (choices[at].forced, -choices[at].cost))
    lines = [_choice(_, choices[at]) for at in sorted(by_weight[:MAX_REVIEWED])]
    return message(
        text(_, *play_lines(_, play)),
        divider(),
        text(_, *lines, f"**{verdict}**", f"-# {' '.join(small)}"),
        row(button(_("Share replay"), route("replay", play.round_id)) if can_replay else None),
    )
