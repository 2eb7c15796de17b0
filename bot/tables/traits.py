"""What a kind of table is, in plain values. What it decides is in its `Seating`."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from bot.tables.stakes import BetRange

RESULT_SECONDS = 3  # for which a result stays on show before the next round's clock starts
IDLE_SECONDS = 5 * 60  # between rounds with no bet, before a table closes
QUIET_SECONDS = 60  # with no bet, after which those still seated do not keep a table from giving way


class Limit(Enum):
    """Which limit on open tables a kind counts towards."""

    IN_CHANNELS = auto()  # one for all such kinds together, on a server and in the whole bot
    PER_KIND = auto()  # one for this kind alone, in the whole bot
    SET_BY_ITS_FEATURE = auto()  # it opens only while there is room in the channels, but takes none of that room


class Claim(IntEnum):
    """How surely a command in a channel means this table of those there. The highest wins."""

    NONE = auto()
    OPEN_TO_ALL = auto()
    LEFT_A_HAND = auto()
    SEATED = auto()
    COMPETING = auto()


class Traits(NamedTuple):
    """All that the core needs to know about a kind of table. Only the limit must be given."""

    limit: Limit
    obeys_channel_limit: bool = True  # it opens only in the channels that the admins allow
    closes_with_the_channels_tables: bool = True  # when an admin closes those, or forbids the channel

    # Which table a command in the channel means.
    claim_of_the_seated: Claim = Claim.NONE
    claim_of_others: Claim = Claim.NONE
    is_watched_by_all: bool = False  # so it is the one in view of anybody who is not seated elsewhere

    # How it plays.
    stack_bets: BetRange | None = None  # set where players bet from tournament stacks, and not from their chips
    deals_in_one_frame: bool = False
    hurries_the_idle: bool = True
    hides_bets: bool = False

    # Its message belongs to the channel: it follows the chat down, pings, and closes if nobody can be shown it.
    # Otherwise it appears only where its player asks for it, and waits for them.
    stays_in_channel: bool = True
    outlives_its_message: bool = False  # it goes on when nobody can be shown it
    announced_at: float = 0  # a message from before this makes way for a new one
    frame_seconds: float = 0  # the least time between frames, where hundreds click

    @property
    def serves_many(self) -> bool:
        return self.frame_seconds > 0
