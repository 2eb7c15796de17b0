"""What players do at their own tables. Onlookers press the public ones through `at_tables`."""

from tests.simulation.actions.at_tables import BETS, MOVES, SIDE_BETS, choose
from tests.simulation.actions.registry import action
from tests.simulation.broken import require
from tests.simulation.count.cards import hands_in
from tests.simulation.fake_discord import Message
from tests.simulation.people import Person
from tests.simulation.virtual_time import MINUTE
from tests.simulation.world import World

BUTTONS = MOVES | {"Rebet": 4, "Free hand": 8, "Bet": 2, "Deal": 4, "Leave": 1}  # "Bet" is both half and double
PACES = ("instant", "instant", "instant", "normal", "brisk", "auto")


async def _ask_for_a_hand(world: World, player: Person) -> Message:
    pick = world.chance.choice
    bet, private = pick((None, pick(BETS))), pick((None, True, False))
    sides = {"pairs": pick(SIDE_BETS), "plus3": pick(SIDE_BETS)} if bet and world.chance.random() < 0.2 else {}
    answer = await player.ask("solo", bet=bet, private=private, **sides)
    require(not (private and answer.is_public and hands_in(answer.text)), "a private hand was answered in public")
    return answer


def _elsewhere(world: World, player: Person) -> Person:
    """In any channel of the same casino that they can be in."""
    channels = [each for each in world.discord.channels.values() if each.casino == player.channel.casino]
    channels = [each for each in channels if not each.is_deleted]
    return world.person(world.chance.choice([c for c in channels if c.only_user in (None, player.id)]), player.id)


@action(3)
async def play_solo(world: World) -> None:
    """A few clicks, some of them twice. Now and then the table is fetched, in the middle of a hand or not."""
    player, pick = world.person_anywhere(), world.chance.choice
    if world.chance.random() < 0.5:
        await player.ask("settings", pace=pick(PACES))
    table = await _ask_for_a_hand(world, player)
    for _ in range(pick((0, 3, 6, 10))):
        await world.pause(pick((0.3, 1, 2)))
        if world.chance.random() < 0.2 or table.id not in world.discord.messages:
            table = await _ask_for_a_hand(world, player := _elsewhere(world, player))
        elif button := choose(world, table, BUTTONS):
            for _ in range(pick((1, 1, 1, 2))):
                player.press(table, button)


@action(0.5)
async def ask_for_two_hands_at_once(world: World) -> None:
    player = world.person_anywhere()
    player.command("solo", private=world.chance.choice((None, True, False)))
    await world.pause(world.chance.choice((0, 0.1)))
    await _ask_for_a_hand(world, _elsewhere(world, player))


@action(0.1)
async def walk_away_from_a_hand(world: World) -> None:
    await _ask_for_a_hand(world, world.person_anywhere())
    world.run_for(11 * MINUTE)
