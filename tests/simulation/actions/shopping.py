"""Buying goods and roles, and what admins and Discord do to the shop meanwhile."""

from decimal import Decimal

from tests.simulation.actions.registry import action
from tests.simulation.broken import require
from tests.simulation.count.stored import CHIP
from tests.simulation.fake_discord import Message, Server
from tests.simulation.people import Person, control
from tests.simulation.server_roles import Trouble
from tests.simulation.virtual_time import DAY, MINUTE
from tests.simulation.world import World

SHELVES = ("Nameplates", "Badges", "Card backs", "Felts")
PRICES = ("5", "20", "75")
DAYS = ("", "1", "1")
TROUBLES = (None, None, Trouble.FORBIDS, Trouble.FORBIDS, Trouble.HANGS, Trouble.HANGS, *Trouble)
TROUBLE_SECONDS = (3, 10, 30)


def _a_server_with_the_bot(world: World) -> Server:
    return world.chance.choice([each for each in world.discord.servers if each.has_bot])


async def _buy(world: World, player: Person, preview: Message) -> None:
    """Some press twice, at once or after a while."""
    button = control(preview, "Buy for")
    _, _, item, _, *earlier = button["custom_id"].split(":")
    price = int(Decimal(button["label"].split()[-1].replace(",", "")) * CHIP)
    for wait in world.chance.choice(((0,), (0,), (0, 0), (0, 0.5), (0, 3))):
        await world.pause(wait)
        world.count.shop.ask_to_buy(player.wallet, item, price, int(earlier[0]) if earlier else 0)
        click = player.press(preview, button)
    answer = await player.read(click)
    if "is yours" in answer.text and world.count.stored.has_wallet(player.wallet):
        states = [order.state for order in world.count.shop.orders_of(player.wallet, item)]
        require("delivered" in states, f"{item} was announced as bought, and not stored")


async def _manage(admin: Person) -> Message:
    return await admin.follow(await admin.open("shop"), "Manage")


@action(2)
async def buy_goods(world: World) -> None:
    player = world.person_anywhere()
    shelf = await player.follow(await player.open("shop"), world.chance.choice(SHELVES))
    menu = control(shelf, "Pick one")
    cheap = world.chance.choice(menu["options"][:2])["value"]
    await _buy(world, player, await player.follow(shelf, menu, cheap))


@action(0.3)
async def change_prices(world: World) -> None:
    admin = world.admin()
    await admin.fill_in(admin.press(await _manage(admin), "Prices"), lambda _: world.chance.choice(("", *PRICES)))


async def _list_a_role(world: World, server: Server) -> None:
    admin, role_id = world.admin(server.channels[0]), world.chance.choice(server.roles.for_sale)
    opening = admin.press(await _manage(admin), "Sell or reprice", str(role_id))
    await admin.read(
        await admin.fill_in(
            opening, lambda field: world.chance.choice(DAYS if field["custom_id"] == "days" else PRICES)
        )
    )


@action(0.3)
async def sell_a_role(world: World) -> None:
    await _list_a_role(world, _a_server_with_the_bot(world))


@action(0.05)
async def stop_selling_a_role(world: World) -> None:
    admin = world.admin(_a_server_with_the_bot(world).channels[0])
    menu = control(panel := await _manage(admin), "Stop selling")
    admin.press(panel, menu, world.chance.choice(menu["options"])["value"])


async def _pick_a_role(world: World, server: Server, player: Person) -> Message:
    shelf = await player.open("shop")
    if not any(each.get("label") == "Roles" for each in shelf.controls):
        await _list_a_role(world, server)
        shelf = await player.open("shop")
    menu = control(shelf := await player.follow(shelf, "Roles"), "Pick a role")
    return await player.follow(shelf, menu, world.chance.choice(menu["options"])["value"])


@action(2.5)
async def buy_a_role(world: World) -> None:
    server = _a_server_with_the_bot(world)
    player = world.person(server.channels[0])
    preview = await _pick_a_role(world, server, player)
    server.roles.troubles[player.id] = world.chance.choice(TROUBLES)
    try:
        await _buy(world, player, preview)
        await world.pause(world.chance.choice(TROUBLE_SECONDS))
    finally:
        server.roles.troubles[player.id] = None


@action(0.5)
async def a_moderator_takes_a_role_away(world: World) -> None:
    """So that it can be bought again. One that is still pending stays, or a refund could not be judged."""
    server, user_id = _a_server_with_the_bot(world), world.anyone()
    for role_id in server.roles.for_sale:
        if all(order.state != "pending" for order in world.count.shop.orders_of((server.id, user_id), str(role_id))):
            server.roles.held.get(user_id, set()).discard(role_id)


@action(0.05)
async def outlast_a_role(world: World) -> None:
    await buy_a_role(world)
    world.skip(DAY)
    await world.pause(2 * MINUTE)


@action(0.2)
async def let_a_role_raise_the_daily_claim(world: World) -> None:
    server = _a_server_with_the_bot(world)
    admin, role_id = world.admin(server.channels[0]), world.chance.choice(server.roles.for_sale)
    panel = await admin.follow(await admin.open("casino economy"), "Roles that raise")
    await admin.fill_in(admin.press(panel, "Pick a role", str(role_id)), lambda _: world.chance.choice(("0", *PRICES)))
