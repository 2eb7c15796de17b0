"""A crowd's different hands, each once, in text and in the picture."""

from collections import Counter
from typing import NamedTuple

from bot.game.payouts import Outcome
from bot.tables.crowd_view import CrowdView
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.picture.scene import HandScene, SharedHand
from bot.ui.table.hands import hand_line
from bot.ui.table.scenes import hand_scenes
from bot.ui.words import Words

MOST_LINES = 16


class Held(NamedTuple):
    hand: HandScene
    is_split: bool
    holders: int


def different_hands(shown: CrowdView) -> list[Held]:
    """The most held first. Those who insured and those who did not hold the same hand."""
    holders = Counter[tuple[HandScene, bool]]()
    for seat, players in zip(shown.round.seats, shown.holders, strict=True):
        for hand in dict.fromkeys(hand_scenes(shown.round, seat)):
            holders[hand, len(seat.seat.hands) > 1] += players
    return [Held(*which, players) for which, players in holders.most_common()]


def _line(_: Words, held: Held, write: CardWriter) -> str:
    hand = held.hand
    who = ("▶ " if hand.active else "") + _("Crowd") + f" ×{_.count(held.holders)}  "
    parts = [f" **{hand.total}**" if hand.total and hand.outcome is not Outcome.BLACKJACK else ""]
    parts += [_("split")] if held.is_split else []
    has_stood = len(hand.cards) > 1 and not (hand.active or hand.outcome)
    parts += [_("doubled")] if hand.doubled else [_("stood")] if has_stood else []
    parts += [_(names.OUTCOMES[hand.outcome])] if hand.outcome else []
    return hand_line(who, hand.cards, " · ".join(parts), write)


def lines(_: Words, shown: CrowdView, write: CardWriter) -> list[str]:
    """Those still in play come first."""
    hands = different_hands(shown)
    kept = sorted(hands, key=lambda held: not held.hand.active)[:MOST_LINES]
    written = [_line(_, held, write) for held in kept]
    if more := len(hands) - len(kept):
        written.append(_.ngettext("…and {count} more hand.", "…and {count} more hands.", more))
    return written


def shared_hands(_: Words, shown: CrowdView) -> tuple[SharedHand, ...]:
    players = sum(shown.holders)
    return tuple(
        SharedHand(hand, _.count(holders), holders / players) for hand, _split, holders in different_hands(shown)
    )
