"""What happens around the bot: time, outages, chat, and servers that remove it."""

from tests.simulation.actions.registry import action
from tests.simulation.people import until
from tests.simulation.process import guild_payload
from tests.simulation.virtual_time import DAY, HOUR, MINUTE
from tests.simulation.world import World


@action(1)
async def nobody_acts(world: World) -> None:
    """Long enough for timers to run out, and chores to come round."""
    world.run_for(world.chance.choice((10, 20, 40, 70, 70, 6 * MINUTE)))


@action(0.15)
async def the_host_sleeps(world: World) -> None:
    world.skip(world.chance.choice((20 * MINUTE, HOUR, DAY, DAY, 9 * DAY)))


@action(0.4)
async def the_gateway_drops(world: World) -> None:
    if (process := world.process).is_connected:
        process.disconnect()
        await world.pause(world.chance.choice((0.5, 1, 4, 20)))
        if process.is_alive:
            process.resume()


@action(0.4)
async def chat_buries_the_table(world: World) -> None:
    channel = world.table_message().channel
    for _ in range(10):
        world.discord.chat(channel)


@action(0.4)
async def a_moderator_deletes_the_table(world: World) -> None:
    world.discord.delete(world.table_message())


@action(0.05)
async def a_moderator_deletes_a_channel(world: World) -> None:
    world.discord.replace_channel(world.person().channel)


async def _let_the_chores_run(world: World) -> None:
    """They begin a minute after a start, which few lives reach."""
    for _ in range(3):
        world.run_for(70)
        if world.process.is_alive:
            return
        await until(lambda: world.process.is_alive)


@action(0.06)
async def a_server_removes_the_bot(world: World) -> None:
    """It is added again soon, or after its data is due to be purged."""
    server = world.chance.choice([each for each in world.discord.servers if each.has_bot])
    if server.removed_at is not None or not world.process.is_connected:
        return
    server.removed_at = world.clock.now()
    world.event("GUILD_DELETE", {"id": str(server.id)})
    if world.chance.random() < 0.7:
        await _let_the_chores_run(world)
        world.skip(31 * DAY)
        await _let_the_chores_run(world)
    await world.pause(world.chance.choice((1, 20)))
    await until(lambda: world.process.is_connected)
    server.removed_at = None
    world.event("GUILD_CREATE", guild_payload(server))
