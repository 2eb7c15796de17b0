"""Weeks turn while the bot is killed on each side of every step of their post, and of the role's move."""

import pytest

from tests.simulation.actions.weeks import play_a_week, turn_the_week_on
from tests.simulation.simulation import Script, follow
from tests.simulation.virtual_time import MINUTE

WEEKS = 3
MILESTONE = (
    "SELECT week, is_waiting, tried_at NOT NULL FROM weekly_posts UNION ALL SELECT user_id, state, 0 FROM champions"
)


@pytest.mark.parametrize("server", [0, 1], ids=["with history", "without"])
def test_each_week_is_posted_once_and_the_role_follows_it(server):
    async def play(world):
        await turn_the_week_on(world, world.discord.servers[server])
        for _ in range(WEEKS):
            await play_a_week(world, world.discord.servers[server])
            await world.pause(30 * MINUTE)

    tally = follow(1, Script("some weeks", play, MILESTONE)).tally
    assert tally["weeks posted"] == WEEKS
    assert tally["champions' roles given"] and tally["champions' roles taken"]
