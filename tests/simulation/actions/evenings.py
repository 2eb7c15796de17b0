"""Two friends who stay at a table for long enough to earn a recap, which chance alone seldom brings about."""

import re
from contextlib import suppress

from tests.simulation.actions.at_tables import choose
from tests.simulation.actions.registry import action
from tests.simulation.fake_discord import Channel
from tests.simulation.people import GaveUp, Person
from tests.simulation.world import PLAYERS, World

ROUNDS = 3
TRIES = 60


def _table_id(world: World, channel: Channel) -> int | None:
    for table_id, table in world.count.stored.tables.items():
        if table["place"]["channel_id"] == channel.id and table["seating"]["kind"] == "shared":
            return table_id
    return None


def _play_on(world: World, table_id: int | None, friends: list[Person]) -> None:
    """Do whatever the table is waiting for."""
    table = world.count.stored.tables.get(table_id or 0, {"stage": "betting", "bets": {}})
    if table["stage"] != "betting":
        shown = world.message_of(table_id or 0)
        for each in (each for each in friends if re.search(rf"▶.*<@{each.id}>", shown.text)):
            if button := choose(world, shown, {"Stand": 1, "No insurance": 1}):
                each.press(shown, button)
    elif without_a_bet := [each for each in friends if str(each.id) not in table["bets"]]:
        for each in without_a_bet:
            each.command("blackjack", bet="10")
    else:
        friends[0].press(world.message_of(table_id or 0), "Deal")


async def spend_an_evening(world: World, channel: Channel, user_ids: list[int], tries: int) -> None:
    friends = [world.person(channel, each) for each in user_ids]
    for _ in range(tries):
        table_id = _table_id(world, channel)
        played = world.count.evenings.rounds_at(table_id)
        with suppress(GaveUp):
            if any(played.get(each.id, 0) < ROUNDS for each in friends):
                _play_on(world, table_id, friends)
            else:
                for each in friends:
                    each.press(world.message_of(table_id or 0), "Leave")
                await world.pause(3)
                if not world.count.evenings.rounds_at(table_id):
                    return
        await world.pause(1)


@action(0.3)
async def stay_for_a_recap(world: World) -> None:
    await spend_an_evening(world, world.person_anywhere().channel, world.chance.sample(PLAYERS, 2), TRIES)
