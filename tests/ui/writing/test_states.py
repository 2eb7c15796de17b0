"""The writer's state machine and the classifier of Discord's errors."""

from types import SimpleNamespace

import discord
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ui.writing.faults import Fault, Operation, Request, Via, classify
from bot.ui.writing.states import Facts, Failed, Order, Owed, Queued, Reach, Signal, State, Wait, after, next_move

ANSWER, TOKEN_EDIT, BOT_EDIT = (Request(Operation.EDIT, via) for via in Via)
BOT_POST = Request(Operation.POST, Via.BOT)
WITH_TOKEN, NO_TOKEN, DELETED = Facts(True, True, False), Facts(True, False, False), Facts(False, False, False)


def state_after(*events, reach=Reach.POST):
    state = State(reach)
    for event in events:
        state = after(state, event, 100)
    return state


def http(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code, "message": ""})


@pytest.mark.parametrize(
    ("error", "request_", "was_plain", "fault"),
    [
        (ConnectionResetError(), BOT_EDIT, False, Fault.PASSING),
        (http(503), TOKEN_EDIT, False, Fault.PASSING),
        (http(429), BOT_POST, False, Fault.PASSING),
        (http(429, 30046), BOT_EDIT, False, Fault.TOO_OLD),
        (http(404, 10008), TOKEN_EDIT, False, Fault.MESSAGE_GONE),
        (http(404, 10062), ANSWER, False, Fault.TOKEN_DEAD),
        (http(400, 40060), ANSWER, False, Fault.TOKEN_DEAD),
        (http(401, 50027), TOKEN_EDIT, False, Fault.TOKEN_DEAD),
        (http(403, 50001), BOT_POST, False, Fault.POST_REFUSED),
        (http(403, 50013), BOT_POST, False, Fault.POST_REFUSED),
        (http(403, 400001), BOT_POST, False, Fault.PICTURE_REFUSED),
        (http(403, 400001), BOT_POST, True, Fault.POST_REFUSED),
        (http(403, 50013), BOT_EDIT, False, Fault.PICTURE_REFUSED),
        (http(403, 50013), BOT_EDIT, True, Fault.CHANNEL_GONE),
        (http(403, 50001), BOT_EDIT, False, Fault.CHANNEL_GONE),
        (http(400, 50083), BOT_EDIT, False, Fault.CHANNEL_GONE),
        (http(400, 200000), ANSWER, False, Fault.PICTURE_REFUSED),
        (http(400, 50035), ANSWER, True, Fault.FRAME_REFUSED),
    ],
)
def test_what_each_error_means(error, request_, was_plain, fault):
    assert classify(error, request_, was_plain, had_picture=not was_plain) is fault


def test_a_change_in_mid_request_follows_as_one_paced_edit():
    state = state_after(TOKEN_EDIT, Signal.CHANGED, Signal.CHANGED)
    assert next_move(state, WITH_TOKEN, 100) == Wait(110)
    state = after(state, Signal.LANDED, 100)
    assert next_move(state, WITH_TOKEN, 100) == Wait(100.65)
    assert next_move(state, WITH_TOKEN, 101) == TOKEN_EDIT
    assert next_move(after(after(state, TOKEN_EDIT, 101), Signal.LANDED, 101), WITH_TOKEN, 200) == Wait()


def test_the_bots_token_waits_for_its_turn():
    assert next_move(State(Reach.POST), NO_TOKEN, 100) is Order.QUEUE
    assert next_move(state_after(Queued(102)), NO_TOKEN, 100) == Wait(102)
    assert next_move(state_after(Queued(102)), NO_TOKEN, 102) == BOT_EDIT


def test_an_answer_does_not_settle_a_move_to_the_bottom():
    state = state_after(Signal.BURIED, ANSWER, Signal.LANDED, Queued(100))
    assert next_move(state, WITH_TOKEN, 100) == BOT_POST


def test_after_a_refused_post_it_edits_and_posts_no_more_until_a_command_has():
    state = state_after(Signal.BURIED, BOT_POST, Failed(BOT_POST, Fault.POST_REFUSED), Signal.BURIED)
    assert next_move(state, WITH_TOKEN, 100) == TOKEN_EDIT
    fetched = after(after(state, Request(Operation.POST, Via.ANSWER), 100), Signal.LANDED, 100)
    assert next_move(after(after(fetched, Signal.BURIED, 100), Queued(100), 100), WITH_TOKEN, 100) == BOT_POST
    assert next_move(state, DELETED, 100) is Order.CLOSE_TABLE
    assert next_move(state, DELETED._replace(has_token=True), 100) == Request(Operation.POST, Via.TOKEN)


def test_a_request_that_timed_out_is_followed_by_the_newest_frame_twice():
    assert next_move(state_after(TOKEN_EDIT), WITH_TOKEN, 110) is Order.TIME_OUT
    state = state_after(TOKEN_EDIT, Signal.TIMED_OUT, TOKEN_EDIT, Signal.LANDED)
    assert next_move(state, WITH_TOKEN._replace(is_closed=True), 200) == Wait()
    assert next_move(after(state, Signal.LANDED_LATE, 200), WITH_TOKEN, 200) == TOKEN_EDIT


def test_failures_back_off_and_a_closed_table_gives_up():
    failure = TOKEN_EDIT, Failed(TOKEN_EDIT, Fault.PASSING)
    waits = [next_move(state_after(*failure * times), WITH_TOKEN, 100).until - 100 for times in range(1, 8)]
    assert waits == [1, 2, 4, 8, 16, 30, 30]
    assert next_move(state_after(*failure * 5), WITH_TOKEN._replace(is_closed=True), 500) is Order.FINISH


@given(
    st.sampled_from(Reach),
    st.builds(Facts, *[st.booleans()] * 5, st.floats(0, 100)),
    st.lists(st.sampled_from([Signal.CHANGED, Signal.BURIED, Signal.ANNOUNCED, *Fault]), max_size=12),
)
def test_whatever_has_happened_it_comes_to_rest_and_never_uses_rights_that_it_lacks(reach, facts, happenings):
    state, now, faults = State(reach), 0.0, [each for each in happenings if isinstance(each, Fault)]
    for signal in (each for each in happenings if isinstance(each, Signal)):
        state = after(state, signal, now)
    for _ in range(100):
        match move := next_move(state, facts, now):
            case Request(kind, via):
                assert via is not Via.BOT or state.reach >= (Reach.POST if kind is Operation.POST else Reach.EDIT)
                facts = facts._replace(has_message=facts.has_message or not faults)
                state = after(after(state, move, now), Failed(move, faults.pop()) if faults else Signal.LANDED, now)
            case Order.QUEUE:
                state = after(state, Queued(now), now)
            case Wait(until) if until < 1e9:
                now = until
            case _:
                break
    assert move in (Wait(), Order.FINISH, Order.CLOSE_TABLE)
    needed = Reach.EDIT if facts.has_message else Reach.POST
    has_a_way = (facts.has_token or state.reach >= needed) and (facts.has_message or facts.stays_in_channel)
    assert state.owed is Owed.NOTHING or move != Wait() or not has_a_way
    assert move is not Order.CLOSE_TABLE or not facts.outlives_its_message
