"""What players do at shared tables and in finals, by what the message shows them."""

import re

from tests.simulation.actions.registry import action
from tests.simulation.fake_discord import Message
from tests.simulation.world import World
from tests.support.loopback.payloads import Json

BETS = ("10", "10", "15", "25", "50", "101", "333", "25%", "half", "all")
SIDE_BETS = (None, None, "5", "10")
MOVES = {"Hit": 4, "Stand": 4, "Double": 2, "Split": 20, "Surrender": 1, "Insurance": 4, "No insurance": 4}


def choose(world: World, table: Message, liking: dict[str, int]) -> Json | None:
    """A usable button, by the weight of its label without any amount."""
    usable = [each for each in table.controls if not each["disabled"]]
    weights = [liking.get(re.split(r" [(\d]", each["label"])[0], 0) for each in usable]
    return world.chance.choices(usable, weights)[0] if any(weights) else None


@action(8)
async def bet_by_command(world: World) -> None:
    pick = world.chance.choice
    sides = {"pairs": pick(SIDE_BETS), "plus3": pick(SIDE_BETS)} if world.chance.random() < 0.4 else {}
    world.person_anywhere().command("blackjack", bet=pick(BETS), **sides)


@action(1)
async def fetch_the_table(world: World) -> None:
    world.person_anywhere().command("blackjack")


@action(14)
async def bet_again(world: World) -> None:
    """Most of those who are seated, at once."""
    table = world.table_message()
    for user_id in dict.fromkeys(re.findall(r"<@(\d+)>", table.text)):
        offered = [each for each in table.controls if re.match(r"Rebet|Bet \d|Join the next", each["label"])]
        if offered and world.chance.random() < 0.85:
            world.person(table.channel, int(user_id)).press(table, world.chance.choice(offered))


@action(2)
async def bet_by_form(world: World) -> None:
    table = world.table_message()
    player = world.person(table.channel)
    await player.fill_in(
        player.press(table, "Bet…"), lambda field: world.chance.choice(BETS if field["required"] else SIDE_BETS)
    )


@action(6)
async def deal(world: World) -> None:
    table = world.table_message()
    if seated := re.findall(r"<@(\d+)>", table.text):
        world.person(table.channel, int(world.chance.choice(seated))).press(table, "Deal")


@action(50)
async def move(world: World) -> None:
    """Everyone whose turn it is. Some click twice."""
    table = world.table_message()
    for user_id in re.findall(r"▶.*<@(\d+)>", table.text):
        if button := choose(world, table, MOVES):
            for _ in range(world.chance.choice((1, 1, 1, 1, 2))):
                world.person(table.channel, int(user_id)).press(table, button)


@action(2)
async def leave_and_perhaps_return(world: World) -> None:
    table = world.table_message()
    player = world.person(table.channel)
    player.press(table, "Leave")
    await world.pause(world.chance.choice((0, 1, 4)))
    if world.chance.random() < 0.6:
        player.press(table, "Join")


@action(4)
async def press_anything(world: World) -> None:
    """Whoever's button it is, and perhaps after it has left the message."""
    table = world.table_message()
    button = world.chance.choice(table.controls)
    await world.pause(world.chance.choice((0, 0, 2, 20)))
    world.person(table.channel).press(table, button)
