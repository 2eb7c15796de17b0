"""How the scripted players differ: where they play, how they choose, and how long they take."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from simcord import MemberActor

from bot.demo.channel import Channel
from bot.demo.strategy import Style

BET_SECONDS, STAGGER_SECONDS = 0.2, 0.15  # sooner than a newcomer finds Deal
THINK_SECONDS = 0.8  # longer than the half second in which the bot takes a second move for a double click
MAX_SECONDS_IN_A_ROOM = 6  # which leaves most of a crowd's step to a newcomer who is still reading

_GUESTS_STYLES = (Style.BY_THE_BOOK, Style.CAUTIOUS, Style.BOLD, Style.BY_THE_BOOK, Style.ON_A_HUNCH)


@dataclass(frozen=True)
class Character:
    is_guest: bool  # who comes only for a crowd or a large tournament
    nth: int  # among the friends and then the guests, which says who stays out when places are short
    style: Style
    usual_bet: int  # which of the quick bets, from the smallest
    bet_seconds: float
    dice: Random

    def seconds_in_a_room(self) -> float:
        """Pick how long to take over a message that dozens answer at once."""
        return self.dice.triangular(THINK_SECONDS, MAX_SECONDS_IN_A_ROOM, MAX_SECONDS_IN_A_ROOM / 3)


def characters(channel: Channel) -> Iterator[tuple[MemberActor, Character]]:
    for nth, member in enumerate(channel.friends):
        bet_seconds = BET_SECONDS + STAGGER_SECONDS * nth
        yield member, Character(False, nth, Style.BY_THE_BOOK, 1 - nth % 2, bet_seconds, Random(member.name))
    for nth, (member, style) in enumerate(zip(channel.guests, cycle(_GUESTS_STYLES))):
        yield member, Character(True, len(channel.friends) + nth, style, nth % 3, 1 + nth % 4 / 2, Random(member.name))
