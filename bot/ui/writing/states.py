"""A writer's state, as two pure functions: the state `after` an event, and its `next_move`.

- One request is pending at a time, and it carries the newest frame, but for the steps of a `Reveal`.
- An answer to a click or a command goes at once, and so does the picture that follows it. Any other request is
  paced, and more so after failures.
- A request is never cancelled. One that takes too long is left to end by itself, and as it may then land on top of
  a newer frame, the frame is sent again.
- A post is tried once. If it fails the old message serves, until the table is found buried again.
"""

import math
from enum import Enum, IntEnum, auto
from typing import NamedTuple, assert_never

from bot.ui.writing.faults import Fault, Operation, Request, Via

# The least time between a table's requests. With the bot's token, a channel takes about five in five seconds.
GAP_SECONDS = {Via.TOKEN: 0.65, Via.BOT: 1.1}
TIME_OUT_SECONDS = 10
MAX_TIMED_OUT = 3  # requests left to end by themselves; the next is waited for, however long it takes
MAX_BACK_OFF_SECONDS = 30
PLAIN_SECONDS = 5 * 60  # after Discord has refused a frame with its emojis and names
MAX_FAILURES_ONCE_CLOSED = 5


class Reach(IntEnum):
    """What the bot's own token can do in the channel."""

    NOTHING = auto()
    EDIT = auto()
    POST = auto()


class Owed(IntEnum):
    NOTHING = auto()
    EDIT = auto()
    POST = auto()  # at the bottom of the chat


class Activity(Enum):
    READY = auto()
    QUEUED = auto()  # it has a turn with the bot's token, which comes at `not_before`
    EDITING = auto()
    POSTING = auto()


class State(NamedTuple):
    reach: Reach
    owed: Owed = Owed.EDIT
    activity: Activity = Activity.READY
    not_before: float = 0
    times_out_at: float = math.inf  # of the pending request
    timed_out: int = 0  # requests that have not ended yet
    failures: int = 0  # in a row
    plain_until: float = 0

    @property
    def is_sending(self) -> bool:
        return self.activity in (Activity.EDITING, Activity.POSTING)


class Signal(Enum):
    CHANGED = auto()  # the message no longer shows the table as it is
    PICTURE_DUE = auto()  # to follow the frame that has just landed
    BURIED = auto()
    LANDED = auto()
    TIMED_OUT = auto()
    LANDED_LATE = auto()
    CHANNEL_LOST = auto()
    CHANNEL_IN_USE = auto()  # people are playing in one that was lost, so it may be back
    ANNOUNCED = auto()  # it needs a new message, whatever became of the channel before


class Queued(NamedTuple):
    turn: float


class Resting(NamedTuple):
    until: float


class Failed(NamedTuple):
    request: Request
    fault: Fault


Event = Signal | Queued | Resting | Request | Failed


def _owing(state: State, owed: Owed = Owed.EDIT) -> State:
    can_be_done = owed if state.reach is Reach.POST else min(owed, Owed.EDIT)
    return state._replace(owed=max(state.owed, can_be_done))


def _sent(state: State, request: Request, now: float) -> State:
    is_post = request.operation is Operation.POST
    return state._replace(
        activity=Activity.POSTING if is_post else Activity.EDITING,
        owed=Owed.POST if state.owed is Owed.POST and request == Request(Operation.EDIT, Via.ANSWER) else Owed.NOTHING,
        not_before=now + GAP_SECONDS[request.via] if request.via in GAP_SECONDS else state.not_before,
        times_out_at=now + TIME_OUT_SECONDS if state.timed_out < MAX_TIMED_OUT else math.inf,
    )


def _backing_off(state: State, now: float) -> State:
    return state._replace(failures=state.failures + 1, not_before=now + min(2**state.failures, MAX_BACK_OFF_SECONDS))


def _failed(state: State, request: Request, fault: Fault, now: float) -> State:
    again = Owed.POST if request.operation is Operation.POST else Owed.EDIT
    match fault:
        case Fault.PASSING:
            return _backing_off(_owing(state), now)
        case Fault.TOO_OLD:
            return _backing_off(_owing(state, Owed.POST), now)
        case Fault.MESSAGE_GONE:
            return _owing(state)
        case Fault.TOKEN_DEAD | Fault.PICTURE_REFUSED:
            return _owing(state, again)._replace(not_before=now)
        case Fault.EXTRAS_REFUSED:
            return _owing(state, again)._replace(plain_until=now + PLAIN_SECONDS)
        case Fault.FRAME_REFUSED:  # twice running, and only a different frame is worth a try
            return _backing_off(state if state.failures else _owing(state), now)
        case Fault.POST_REFUSED:
            return state._replace(reach=min(state.reach, Reach.EDIT), owed=Owed.EDIT, not_before=now)
        case Fault.CHANNEL_GONE:
            return state._replace(reach=Reach.NOTHING, owed=Owed.EDIT)
        case _:
            assert_never(fault)


def after(state: State, event: Event, now: float) -> State:
    match event:
        case Signal.CHANGED:
            return _owing(state)
        case Signal.PICTURE_DUE:
            return _owing(state)._replace(not_before=now)
        case Signal.BURIED:
            return _owing(state, Owed.POST)
        case Queued(turn):
            return state._replace(activity=Activity.QUEUED, not_before=turn)
        case Resting(until):
            return state._replace(not_before=max(state.not_before, until))
        case Signal.CHANNEL_IN_USE:
            return _backing_off(_owing(state._replace(reach=Reach.POST)), now)
        case Signal.ANNOUNCED:
            return state._replace(reach=Reach.POST, owed=Owed.POST)
        case Request():
            return _sent(state, event, now)
        case Signal.LANDED:  # a command has fetched the table, so a refused post is worth one more try
            is_fetched = state.activity is Activity.POSTING and state.reach is Reach.EDIT
            return state._replace(activity=Activity.READY, failures=0, reach=Reach.POST if is_fetched else state.reach)
        case Failed(request, fault):
            return _failed(state._replace(activity=Activity.READY), request, fault, now)
        case Signal.TIMED_OUT:
            return _owing(state)._replace(activity=Activity.READY, timed_out=state.timed_out + 1)
        case Signal.LANDED_LATE:
            return _owing(state)._replace(timed_out=state.timed_out - 1)
        case Signal.CHANNEL_LOST:
            return state._replace(reach=Reach.NOTHING, owed=min(state.owed, Owed.EDIT))
        case _:
            assert_never(event)


class Facts(NamedTuple):
    has_message: bool
    has_token: bool
    is_closed: bool
    stays_in_channel: bool = True  # or else only a command posts it, and it waits for one
    outlives_its_message: bool = False
    paused_until: float = 0  # as the whole bot is, after a 429


class Order(Enum):
    QUEUE = auto()  # for a turn with the bot's token
    TIME_OUT = auto()
    CLOSE_TABLE = auto()  # nobody can be shown it
    FINISH = auto()


class Wait(NamedTuple):
    until: float = math.inf


def request_for(state: State, facts: Facts) -> Request | None:
    """Return how the next frame would go, if it can. A token is outside the bot's rate limit, so it comes first."""
    may_post = facts.stays_in_channel and not facts.is_closed
    if may_post and state.reach is Reach.POST and (state.owed is Owed.POST or not facts.has_message):
        return Request(Operation.POST, Via.BOT)
    if not facts.has_message:
        return Request(Operation.POST, Via.TOKEN) if facts.has_token and may_post else None
    if facts.has_token:
        return Request(Operation.EDIT, Via.TOKEN)
    return Request(Operation.EDIT, Via.BOT) if state.reach >= Reach.EDIT else None


def next_move(state: State, facts: Facts, now: float) -> Request | Order | Wait:
    if state.is_sending:
        return Order.TIME_OUT if now >= state.times_out_at else Wait(state.times_out_at)
    request = request_for(state, facts)
    if facts.is_closed:
        has_more_to_say = state.owed is not Owed.NOTHING or state.timed_out
        if not (request and has_more_to_say and state.failures < MAX_FAILURES_ONCE_CLOSED):
            return Order.FINISH
    if facts.stays_in_channel and not (request or facts.has_message or facts.outlives_its_message):
        return Order.CLOSE_TABLE
    if not request or state.owed is Owed.NOTHING:
        return Wait()
    if now < (not_before := max(state.not_before, facts.paused_until)):
        return Wait(not_before)
    return Order.QUEUE if request.via is Via.BOT and state.activity is Activity.READY else request
