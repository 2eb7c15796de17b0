"""Weeks turn while the bot is killed on each side of every step of their post, and of the role's move."""

import pytest

from cogs.friends import the_week
from tests.simulation import fake_discord
from tests.simulation.actions import registry
from tests.simulation.actions.weeks import play_a_week, see_a_week_out, turn_the_week_on
from tests.simulation.people import until
from tests.simulation.simulation import Failure, Script, follow, simulate

WEEKS = 3
MILESTONE = (
    "SELECT week, is_waiting, tried_at NOT NULL FROM weekly_posts UNION ALL SELECT user_id, state, 0 FROM champions"
)


def some_weeks(server):
    async def play(world):
        await turn_the_week_on(world, world.discord.servers[server])
        weeks = world.count.weeks
        while weeks.tally["weeks posted"] < WEEKS or not weeks.tally["champions' roles taken"]:
            await play_a_week(world, world.discord.servers[server])
            await until(lambda: weeks.is_done_with_last_week(world.clock.now()))
            weeks.check_last_week()

    return Script("some weeks", play, MILESTONE)


@pytest.mark.parametrize("server", [0, 1], ids=["with history", "without"])
def test_each_week_is_posted_once_and_the_role_follows_it(server):
    tally = follow(1, some_weeks(server)).tally
    assert tally["weeks posted"] >= WEEKS
    assert tally["champions' roles given"] and tally["champions' roles taken"]


def test_weeks_turn_among_all_else_that_happens(monkeypatch):
    monkeypatch.setitem(registry._weights, see_a_week_out, 3)
    assert simulate(1, crashes=60).tally["weeks posted"]


def test_it_catches_a_week_that_is_posted_again_without_a_look(monkeypatch):
    async def never_look(*_):
        return the_week.EarlierPost.NONE

    monkeypatch.setattr(the_week.TheWeek, "_earlier_post", never_look)
    monkeypatch.setattr(fake_discord, "NONCE_SECONDS", 0)
    with pytest.raises(Failure, match="posted twice"):
        follow(1, some_weeks(0))
