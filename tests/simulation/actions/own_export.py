"""An admin imports what the bot exported, while play goes on."""

from tests.simulation.actions.admins import confirm, exported_files, holdings_in
from tests.simulation.actions.registry import action
from tests.simulation.people import control
from tests.simulation.world import World


@action(1)
async def import_an_export(world: World) -> None:
    """Mostly into the casino that it came from."""
    admin = world.admin()
    for file in await exported_files(world, admin):
        worth = {user_id: sum(held) for user_id, held in holdings_in(file).items()}
        await world.pause(world.chance.choice((0, 2, 5)))
        admin = admin if world.chance.random() < 0.8 else world.admin()
        preview = await admin.open("casino import", file=file)
        button = control(preview, "Import")
        world.count.long_changes.ask_for_import(admin.wallet[0], worth, includes_stakes=True)
        await confirm(world, admin, preview, button)
