"""What a picture of the table shows. Labels arrive already formatted for the table's language."""

from typing import NamedTuple

from bot.game.cards import Card
from bot.game.hand import Move
from bot.game.payouts import Outcome
from bot.picture.art.outfits import BackArt, BadgeArt, FeltArt, NameplateArt


class HandScene(NamedTuple):
    cards: tuple[Card, ...]
    total: str  # "17", or "7/17" while it is soft and in play
    active: bool = False
    doubled: bool = False
    outcome: Outcome | None = None  # a bust, blackjack or surrender has one before the round ends


class Tag(NamedTuple):
    """A small note by a seat, for insurance or a side bet: "PP +120"."""

    name: str
    amount: str
    sign: int = 0  # 1 won, -1 lost, 0 undecided


class SeatScene(NamedTuple):
    names: tuple[str, ...]  # the first that the font can draw is used; failing all, the seat's number
    stake: int  # hundredths of a chip, for the stack; 0 draws none
    stake_label: str  # "1,000"; "?" for a secret bet; "" for none
    hands: tuple[HandScene, ...] = ()
    net_label: str = ""  # "+150", once the round is over
    sign: int = 0  # of the net
    tags: tuple[Tag, ...] = ()
    nameplate: NameplateArt | None = None
    badge: BadgeArt | None = None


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
    felt: FeltArt | None = None
    back: BackArt | None = None


class Caption(NamedTuple):
    words: str
    symbol: str  # drawn instead where the font lacks the language


class SharedHand(NamedTuple):
    """A hand that part of a crowd holds."""

    hand: HandScene
    holders: str  # "212"
    share: float  # of the crowd; those who split hold two hands


class Vote(NamedTuple):
    move: Move
    name: str  # "Hit"
    voters: str
    share: float


class Winner(NamedTuple):
    names: tuple[str, ...]
    amount: str


class CrowdScene(NamedTuple):
    cloth: Cloth
    players: Caption  # "300 players"
    dealer: tuple[Card | None, ...] = ()  # none before the first round
    dealer_total: str = ""
    dealer_outcome: Outcome | None = None
    hands: tuple[SharedHand, ...] = ()  # any number, the most held first
    votes: tuple[Vote, ...] = ()  # of the last step
    winners: tuple[Winner, ...] = ()  # up to three, once the round is paid
    four_colour: bool = False


class PodiumPlace(NamedTuple):
    rank: int  # those who tie share one
    names: tuple[str, ...]
    stack: str
    prize: str  # "" for none


class PodiumScene(NamedTuple):
    field: Caption  # "40 players"
    places: tuple[PodiumPlace, ...]  # the first two or three


AnyScene = Scene | CrowdScene | PodiumScene
