"""What people do at a crowd's table. Those who press anything, delete it or close it come through other actions."""

from collections.abc import Sequence
from contextlib import suppress

from tests.simulation.actions.at_tables import BETS, MOVES, choose
from tests.simulation.actions.players import ask_to_be_deleted
from tests.simulation.actions.registry import action
from tests.simulation.count.cards import frame_of
from tests.simulation.fake_discord import Message
from tests.simulation.people import GaveUp
from tests.simulation.world import GUESTS, PLAYERS, World

BUTTONS = MOVES | {"Surrender": 3, "Rebet": 4, "Bet": 2, "Join the next hand": 1}
BETTING_SECONDS = 22


def _crowd_table(world: World) -> Message:
    crowds = [table_id for table_id, table in world.count.stored.tables.items() if table["seating"]["kind"] == "crowd"]
    if not crowds:
        raise GaveUp
    return world.message_of(world.chance.choice(crowds))


def all_press(world: World, table: Message, user_ids: Sequence[int], liking: dict[str, int]) -> None:
    """Some click twice, and not always on the same."""
    for user_id in user_ids:
        for _ in range(world.chance.choice((1, 1, 1, 1, 2))):
            if button := choose(world, table, liking):
                world.person(table.channel, user_id).press(table, button)


def _wait_for_cards(world: World, table: Message) -> None:
    """Nobody else acts meanwhile, or a crash would nearly always start the betting clock again."""
    for _ in range(BETTING_SECONDS):
        if not (frame := frame_of(table)) or frame.is_in_play:
            return
        world.run_for(1)


@action(0.7)
async def gather_a_crowd(world: World) -> None:
    """They stay for a while. Whoever misses a step is silent in it."""
    channel, pick = world.person_anywhere().channel, world.chance.choice
    friends, attention = world.chance.sample(PLAYERS + GUESTS, pick((1, 4, 8, 12))), pick((0.5, 1, 1))
    for user_id in friends:
        world.person(channel, user_id).command("crowd", bet=pick((None, *BETS)))
    for _ in range(pick((3, 10, 20))):
        await world.pause(2)
        if shown := [each for each in channel.in_sight if (frame := frame_of(each)) and frame.is_of_a_crowd]:
            all_press(world, shown[-1], [each for each in friends if world.chance.random() < attention], BUTTONS)
            _wait_for_cards(world, shown[-1])


@action(1)
async def drop_in_on_a_crowd(world: World) -> None:
    """By the form, which is also the way in during a round."""
    table = _crowd_table(world)
    player, frame = world.person(table.channel), frame_of(table)
    with suppress(GaveUp):
        opening = player.press(table, "Join" if frame and frame.is_in_play else "Bet…")
        await player.fill_in(opening, lambda field: world.chance.choice(BETS))
    await world.pause(world.chance.choice((0, 5)))
    player.press(table, world.chance.choice(("My hand", "My hand", "Leave", "Review")))


@action(0.2)
async def be_deleted_from_a_crowd(world: World) -> None:
    await ask_to_be_deleted(world, world.person(_crowd_table(world).channel))


@action(0.2)
async def close_a_crowds_table(world: World) -> None:
    if (channel := _crowd_table(world).channel).server:
        world.admin(channel).command("casino close")
