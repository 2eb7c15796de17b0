"""What organisers, entrants and admins do with tournaments. Entrants try again when they get no answer."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tests.simulation.actions.at_tables import MOVES, choose
from tests.simulation.actions.players import ask_to_be_deleted
from tests.simulation.actions.registry import action
from tests.simulation.count.tournaments import Event
from tests.simulation.fake_discord import Channel, Message
from tests.simulation.people import GaveUp, Person, control, together
from tests.simulation.virtual_time import DAY, MINUTE
from tests.simulation.world import GUESTS, PLAYERS, World

BUTTONS = MOVES | {"Rebet": 2, "Bet": 2}
TYPED_BETS = ("13", "255", "500", "500")  # odd ones make half chips, and large ones put players out
TRIES = 6


def channel_of(world: World, event: Event) -> Channel:
    return world.discord.channels[event.plan["place"]["channel_id"]]


def _under_way(world: World) -> Event:
    if not (events := [each for each in world.count.tournaments.events.values() if not each.has_ended]):
        raise GaveUp
    return world.chance.choice(events)


def _elsewhere(world: World, event: Event) -> Channel:
    server = channel_of(world, event).server
    assert server
    return world.chance.choice(server.channels)


async def announce(world: World, host: Person, **options: object) -> Event:
    events = world.count.tournaments.events
    known = set(events)
    await host.ask("tournament", **options)
    if not (new := [each for each in events.values() if each.id not in known and each.guild_id == host.channel.casino]):
        raise GaveUp
    return new[0]


async def sign_up(world: World, event: Event, user_id: int, tries: int = TRIES) -> None:
    for _ in range(tries):
        if event.progress != "signing up" or user_id in event.entrants:
            return
        with suppress(GaveUp):
            world.person(channel_of(world, event), user_id).press(world.message_of(event.table_id), "Join")
        await world.pause(3)


async def _press_something(world: World, player: Person, table: Message) -> None:
    if world.chance.random() < 0.3:
        with suppress(GaveUp):
            await player.fill_in(player.press(table, "Bet…"), lambda field: world.chance.choice(TYPED_BETS))
    if button := choose(world, table, BUTTONS):
        player.press(table, button)


async def _sit_down(world: World, event: Event, user_id: int) -> tuple[Person, Message]:
    """Where the tournament's message is gone, /tournament leads to its qualifier."""
    try:
        way_in = world.message_of(event.table_id)
    except GaveUp:
        way_in = await world.person(_elsewhere(world, event), user_id).ask("tournament")
    player = world.person(way_in.channel, user_id)
    return player, await player.read(player.press(way_in, "Play"))


async def play_the_qualifier(world: World, event: Event, user_id: int, tries: int = TRIES) -> None:
    def has_more_to_play() -> bool:
        return event.progress == "qualifying" and user_id in event.entrants and not event.is_done_qualifying(user_id)

    for _ in range(tries):
        if not has_more_to_play():
            return
        with suppress(GaveUp):
            player, table = await _sit_down(world, event, user_id)
            for _ in range(8):
                if has_more_to_play():
                    await _press_something(world, player, table)
                    await world.pause(2)
        await world.pause(2)


async def play_the_final(world: World, event: Event, user_id: int, tries: int = 10 * TRIES) -> None:
    for _ in range(tries):
        if event.progress != "final":
            return
        with suppress(GaveUp):
            table = world.message_of(event.table_id)
            if "▶" not in table.text or re.search(f"▶.*<@{user_id}>", table.text):
                await _press_something(world, world.person(table.channel, user_id), table)
        await world.pause(2)


async def wait_out(world: World, event: Event, progress: str) -> None:
    """The host sleeps through most of a long wait."""
    for _ in range(30):
        if event.progress != progress or not (table := world.count.stored.tables.get(event.table_id)):
            return
        if (left := table["deadline"] - world.clock.now()) > MINUTE:
            world.skip(left - 5)
        await world.pause(2)


async def _play_through(world: World, event: Event, user_ids: Sequence[int]) -> None:
    """Some entrants never come, some stop halfway, and now and then no finalist comes."""
    pick = world.chance.choice
    await together(sign_up(world, event, user_id) for user_id in user_ids)
    await wait_out(world, event, "signing up")
    tries = pick(((TRIES,), (0, 1, TRIES), (0, 1, TRIES)))
    await together(play_the_qualifier(world, event, user_id, pick(tries)) for user_id in list(event.entrants))
    for progress in ("qualifying", "cutting"):
        await wait_out(world, event, progress)
    if world.chance.random() < 0.8:
        await together(play_the_final(world, event, user_id) for user_id in list(event.finalists))


@action(0.6)
async def hold_a_small_tournament(world: World) -> None:
    host, pick = world.person(), world.chance.choice
    event = await announce(world, host, buy_in=pick((None, "33", "100")), rounds=pick((1, 2, 3)), players=pick((2, 4)))
    await together(sign_up(world, event, world.anyone()) for _ in range(pick((1, 3, 5))))
    host.press(world.message_of(event.table_id), pick(("Start", "Start", "Start", "Cancel", "Leave")))


@action(0.25)
async def hold_a_large_tournament(world: World) -> None:
    pick = world.chance.choice
    host, size = pick((world.admin, world.person))(), pick((8, 9, 11))
    options = {"buy_in": pick((None, "7", "33")), "rounds": pick((1, 1, 2)), "play": pick((None, False))}
    event = await announce(world, host, players=size, house=pick((None, "101")) if host.is_admin else None, **options)
    await _play_through(world, event, GUESTS + PLAYERS)


async def choose_a_role_to_ping(admin: Person) -> None:
    panel = await admin.ask("casino tournaments")
    if menu := next((each for each in panel.controls if each["custom_id"] == "bj:tournament-role"), None):
        await admin.read(admin.press(panel, menu, str(admin.channel.server.roles.for_sale[0])))


@action(0.15)
async def schedule_a_tournament(world: World) -> None:
    pick = world.chance.choice
    start = f"<t:{round(world.clock.now()) + pick((3 * MINUTE, 3 * MINUTE, DAY))}:F>"
    options = {"buy_in": pick((None, "7")), "rounds": 1, "weekly": pick((None, True)), "house": pick((None, "50"))}
    if (admin := world.admin()).channel.has_bot and world.chance.random() < 0.7:
        await choose_a_role_to_ping(admin)
    event = await announce(world, admin, start=start, play=False, **options)
    await world.pause(pick((0, 12)))
    await _play_through(world, event, world.chance.sample(GUESTS + PLAYERS, pick((1, 3, 6, 10))))


@action(0.3)
async def join_any_tournament(world: World) -> None:
    """Such as next week's."""
    event = _under_way(world)
    await together(sign_up(world, event, world.anyone(), tries=1) for _ in range(3))


@action(0.4)
async def add_to_a_pool(world: World) -> None:
    sign_up_message = world.message_of(_under_way(world).table_id)
    giver = world.person(sign_up_message.channel, is_admin=world.chance.random() < 0.8)
    await giver.fill_in(giver.press(sign_up_message, "Add to"), lambda field: world.chance.choice(("1", "77", "1000")))


@action(0.15)
async def cancel_a_tournament(world: World) -> None:
    admin = world.admin(_elsewhere(world, _under_way(world)))
    menu = control(panel := await admin.ask("casino tournaments"), "Cancel a")
    question = await admin.read(admin.press(panel, menu, world.chance.choice(menu["options"])["value"]))
    admin.press(question, "Cancel the")


@action(0.1)
async def be_deleted_from_a_tournament(world: World) -> None:
    if (event := _under_way(world)).entrants:
        await ask_to_be_deleted(world, world.person(_elsewhere(world, event), world.chance.choice([*event.entrants])))


@action(0.15)
async def delete_a_tournaments_message(world: World) -> None:
    world.discord.delete(world.message_of(_under_way(world).table_id))


@action(0.1)
async def delete_a_tournaments_channel(world: World) -> None:
    world.discord.replace_channel(channel_of(world, _under_way(world)))
