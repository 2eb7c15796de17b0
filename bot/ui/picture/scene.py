"""What a picture of the table shows. Labels arrive already formatted for the table's language."""

from typing import NamedTuple

from bot.game.cards import Card
from bot.game.payouts import Outcome


class HandScene(NamedTuple):
    cards: tuple[Card, ...]
    total: str  # "17", or "7/17" while it is soft and in play
    active: bool = False
    doubled: bool = False
    outcome: Outcome | None = None  # a bust, blackjack or surrender has one before the round ends


class Tag(NamedTuple):
    """A small note by a seat, for insurance or a side bet: "PP +120"."""

    text: str
    sign: int = 0  # 1 won, -1 lost, 0 undecided


class SeatScene(NamedTuple):
    names: tuple[str, ...]  # the first that the font can draw is used; failing all, the seat's number
    stake: int  # hundredths of a chip, for the stack; 0 draws none
    stake_label: str  # "1,000"; "?" for a secret bet; "" for none
    hands: tuple[HandScene, ...] = ()
    net_label: str = ""  # "+150", once the round is over
    sign: int = 0  # of the net
    tags: tuple[Tag, ...] = ()


class Cloth(NamedTuple):
    """The rules printed on the felt: a headline, then up to two smaller lines."""

    words: tuple[str, ...]
    symbols: tuple[str, ...]  # the same with no words, for a language that the font cannot draw


class Scene(NamedTuple):
    cloth: Cloth
    dealer: tuple[Card | None, ...] = ()  # None lies face down
    dealer_total: str = ""
    dealer_outcome: Outcome | None = None  # a bust or a blackjack
    seats: tuple[SeatScene, ...] = ()  # none to seven
    shoe_left: float = 1.0  # the part of the shoe not yet dealt
    four_colour: bool = False
