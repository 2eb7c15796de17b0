"""Two people duel. They try again when they get no answer."""

import re
from contextlib import suppress

from tests.simulation.actions.at_tables import MOVES, choose
from tests.simulation.actions.registry import action
from tests.simulation.count.duels import Duel
from tests.simulation.fake_discord import Channel
from tests.simulation.people import GaveUp, Mention, Person, together
from tests.simulation.world import PLAYERS, World

STAKES = (None, None, "1", "25", "101", "10%", "all")
BUTTONS = MOVES | {"Rebet": 2, "Bet": 2}
MAX_PRESSES = 120  # of one player in one duel


def _open_from(world: World, challenger: Person) -> Duel:
    for duel in world.count.duels.at_table.values():
        if duel.is_open and (duel.guild_id, duel.pair[0]) == challenger.wallet:
            return duel
    raise GaveUp


async def challenge(world: World, challenger: Person, opponent_id: int, stake: str | None) -> Duel:
    await challenger.open("duel", opponent=Mention(opponent_id), stake=stake)
    return _open_from(world, challenger)


async def answer(world: World, duel: Duel, who: Person, label: str) -> None:
    for _ in range(6):
        if duel.progress != "offered":
            return
        with suppress(GaveUp):
            who.press(world.message_of(duel.table_id), label)
        await world.pause(world.chance.choice((0, 3, 3)))


async def _play(world: World, duel: Duel, player: Person, presses: int) -> None:
    """Bet or move whenever the table asks for it. Some bets are large enough to put a player out."""
    for _ in range(presses):
        await world.pause(1)
        if duel.progress != "playing":
            return
        with suppress(GaveUp):
            table = world.message_of(duel.table_id)
            if re.search(f"Waiting for.*{player.id}", table.text) and world.chance.random() < 0.2:
                await player.fill_in(player.press(table, "Bet…"), lambda field: world.chance.choice(("13", "all")))
            elif re.search(f"(▶|Waiting for).*{player.id}", table.text) and (button := choose(world, table, BUTTONS)):
                player.press(table, button)


async def play_out(world: World, duel: Duel, channel: Channel, presses: tuple[int, int]) -> None:
    players = (world.person(channel, user_id) for user_id in duel.pair)
    await together(_play(world, duel, *each) for each in zip(players, presses, strict=True))


async def ask_for_a_rematch(world: World, duel: Duel, channel: Channel) -> Duel:
    """Both press it, at once or one after the other."""
    await world.pause(2)
    route = f"bj:rematch:{duel.table_id}"
    ends = [each for each in channel.in_sight if any(button["custom_id"] == route for button in each.controls)]
    for user_id in world.chance.sample(duel.pair, 2) if ends else ():
        world.person(channel, user_id).press(ends[-1], "Rematch")
        await world.pause(world.chance.choice((0, 2)))
    await world.pause(2)
    for each in world.count.duels.at_table.values():
        if each.progress == "playing" and (each.guild_id, {*each.pair}) == (duel.guild_id, {*duel.pair}):
            return each
    raise GaveUp


@action(0.8)
async def duel_a_friend(world: World) -> None:
    """Most accept, some stop playing, and many play again."""
    challenger, pick = world.person_anywhere(), world.chance.choice
    channel, opponent_id = challenger.channel, pick([each for each in PLAYERS if each != challenger.id])
    duel = await challenge(world, challenger, opponent_id, pick(STAKES) if channel.server else None)
    await world.pause(pick((0, 1, 1, 1, 20, 125)))
    label = pick(("Accept",) * 6 + ("Decline", "Withdraw"))
    await answer(world, duel, challenger if label == "Withdraw" else world.person(channel, opponent_id), label)
    for _ in range(pick((1, 1, 2)) if duel.progress == "playing" else 0):
        await play_out(world, duel, channel, (pick((MAX_PRESSES,) * 4 + (0, 10)), pick((MAX_PRESSES,) * 4 + (0, 10))))
        duel = await ask_for_a_rematch(world, duel, channel)
