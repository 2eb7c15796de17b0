"""An admin has the week posted, people play, and the week turns."""

from tests.simulation.actions.registry import action
from tests.simulation.fake_discord import Server
from tests.simulation.people import together
from tests.simulation.virtual_time import DAY
from tests.simulation.world import PLAYERS, World


async def _play_a_hand(world: World, server: Server, user_id: int) -> None:
    player = world.person(server.channels[0], user_id)
    table = await player.open("solo", bet=str(world.chance.randrange(10, 40)), private=False)
    await player.follow(table, "Stand")


async def turn_the_week_on(world: World, server: Server) -> None:
    admin = world.admin(server.channels[0])
    panel = await admin.follow(await admin.open("casino week"), "No channel", str(server.channels[0].id))
    await admin.follow(panel, "No role", str(server.roles.champions))


async def play_a_week(world: World, server: Server) -> None:
    await together(_play_a_hand(world, server, user_id) for user_id in PLAYERS)
    await world.pause(15)
    world.skip(7 * DAY)


@action(0.05)
async def see_a_week_out(world: World) -> None:
    server = world.chance.choice([each for each in world.discord.servers if each.has_bot])
    await turn_the_week_on(world, server)
    await play_a_week(world, server)
    world.run_for(70)
