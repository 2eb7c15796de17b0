"""A crowd's different hands, each once, in text and in the picture, and one player's own."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bot.features.crowd.rules.view import CrowdView, OwnHand
from bot.game.record import Stakes
from bot.picture.scene import HandScene, SharedHand
from bot.store.play.rounds import Play
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.parts import Message, button, message, notice, route, row, text
from bot.ui.past_round import play_lines
from bot.ui.table.hands import dealer_line, hand_line, heading_for, outcome_mark, round_lines
from bot.ui.table.scenes import hand_scenes
from bot.ui.words import Words

MAX_LINES = 16  # of hands; the rest are only counted


class Held(NamedTuple):
    hand: HandScene
    is_split: bool
    holders: int


def different_hands(shown: CrowdView) -> list[Held]:
    """Return each different hand once, the most held first. Insurance does not make a hand different."""
    holders = Counter[tuple[HandScene, bool]]()
    for seat, players in zip(shown.round.seats, shown.holders, strict=True):
        for hand in dict.fromkeys(hand_scenes(shown.round, seat)):
            holders[hand, len(seat.seat.hands) > 1] += players
    return [Held(*which, players) for which, players in holders.most_common()]


def _lines(_: Words, held: Held, write: CardWriter, heading: str) -> Iterator[str]:
    hand, notes = held.hand, [_("split")] if held.is_split else []
    yield hand_line(heading, write(hand.cards), hand.total, f"{_('Crowd')} ×{_.count(held.holders)}", hand.active)
    has_stood = len(hand.cards) > 1 and not (hand.active or hand.outcome)
    notes += [_("doubled")] if hand.doubled else [_("stood")] if has_stood else []
    if hand.outcome:
        yield " · ".join([f"{outcome_mark(hand.outcome)} {_(names.OUTCOMES[hand.outcome])}", *notes])
    elif notes:
        yield "-# " + " · ".join(notes)


def lines(_: Words, shown: CrowdView, write: CardWriter) -> list[str]:
    """Return the dealer's line and the hands', of which those still in play come first."""
    hands = different_hands(shown)
    kept, heading = sorted(hands, key=lambda held: not held.hand.active)[:MAX_LINES], heading_for(max(2, len(hands)))
    written = [dealer_line(_, shown.round, write, heading)]
    written += [line for held in kept for line in _lines(_, held, write, heading)]
    if more := len(hands) - len(kept):
        written.append(_.ngettext("…and {count} more hand.", "…and {count} more hands.", more))
    return written


def shared_hands(_: Words, shown: CrowdView) -> tuple[SharedHand, ...]:
    players = sum(shown.holders)
    return tuple(
        SharedHand(hand, _.count(holders), holders / players) for hand, _split, holders in different_hands(shown)
    )


def _own_lines(_: Words, own: OwnHand, write: CardWriter) -> Iterator[str]:
    if own.round:
        yield from round_lines(_, own.round, write)
        if own.choice:
            yield _("You chose **{move}**.", move=_(names.MOVES[own.choice]))
        elif own.round.seats[0].turn:
            yield _("You haven't chosen yet.")
    if own.next_bet and own.stakes is Stakes.PRACTICE:
        yield _("You're in. This is a practice table, so nothing is bet.")
    elif own.next_bet:
        yield _("Your bet of {amount} is in for the next round.", amount=_.chips(own.next_bet))


def own_hand_message(_: Words, own: OwnHand | None, last: Play | None, write: CardWriter) -> Message:
    """Show a player's hand in the latest round, or else how their last one here ended."""
    lines = list(_own_lines(_, own, write)) if own else []
    if not last:
        return notice(_, *lines or [_("You have no hand and no bet here.")])
    return message(
        text(_, "### " + _("Your last hand here"), *play_lines(_, last), *lines),
        row(button(_("Review"), route("review", last.round_id))),
    )
