"""What admins do."""

import csv
import io
from decimal import Decimal

from tests.simulation.actions.players import look_at_balance
from tests.simulation.actions.registry import action
from tests.simulation.count.long_changes import Holdings
from tests.simulation.count.stored import CHIP
from tests.simulation.fake_discord import Message
from tests.simulation.people import Mention, Person, control
from tests.simulation.world import PLAYERS, World
from tests.support.loopback.payloads import Json

STRANGERS = [PLAYERS[-1] + number for number in range(1, 5)]  # who are only ever imported
SECTIONS = ("Shoe", "Moves", "Extras", "Extras", "Bets", "Bets", "Timers")
TYPED = {
    "penetration": ("0", "50", "85"),
    "min_bet": ("5", "10", "10", "25"),
    "max_bet": ("100", "10000"),
    "starting": ("500", "1000", "2000"),
    "daily": ("0", "50", "200"),
    "top_up": ("100", "250"),
    "practice": ("no", "no", "no", "yes"),
    "solo": ("on", "on", "on", "private", "off"),
    "perfect_pairs": ("yes", "yes", "no"),
    "twenty_one_three": ("yes", "yes", "no"),
}


def _anything(world: World, field: Json) -> str | None:
    values = TYPED.get(field["custom_id"]) or [each["value"] for each in field.get("options", ())]
    return world.chance.choice(values) if values else None


async def confirm(world: World, admin: Person, question: Message, button: Json) -> None:
    """Once or twice, while others look."""
    for _ in range(world.chance.choice((1, 1, 2))):
        admin.press(question, button)
    await world.pause(world.chance.choice((0, 0.01, 0.05)))
    await world.chance.choice((look_at_balance, export))(world, admin.wallet[0])


@action(2)
async def adjust_a_balance(world: World) -> None:
    admin, player, reason = world.admin(), world.anyone(), f"reason {world.discord.snowflake()}"
    deed = world.chance.choice(("grant", "grant", "take", "set"))
    amount = world.chance.choice((0, 3, 800)) if deed == "set" else world.chance.randint(1, 900)
    world.count.requests.add("admin", admin.wallet[0], player, reason, detail=(deed, amount * CHIP))
    admin.command(f"casino {deed}", player=Mention(player), amount=str(amount), reason=reason)


@action(2)
async def change_rules(world: World) -> None:
    admin = world.admin()
    panel = await admin.ask("casino rules", scope=world.chance.choice(("server", "server", "channel")))
    await admin.fill_in(admin.press(panel, world.chance.choice(SECTIONS)), lambda field: _anything(world, field))


async def _set_in_channel(admin: Person, section: str, name: str, value: str) -> None:
    opening = admin.press(await admin.ask("casino rules", scope="channel"), section)
    await admin.read(await admin.fill_in(opening, lambda field: value if field["custom_id"] == name else None))


@action(0.7)
async def overfill_a_channel(world: World) -> None:
    """More players than seats, so that they spill over to other tables until the channel may have no more."""
    admin = world.admin()
    await _set_in_channel(admin, "Bets", "seats", world.chance.choice("112"))
    for user_id in PLAYERS:
        world.person(admin.channel, user_id).command("blackjack", bet=world.chance.choice((None, "25", "25")))
        await world.pause(world.chance.choice((0, 0, 0.5)))
    await world.pause(20)
    await _set_in_channel(admin, "Bets", "seats", "7")


@action(0.5)
async def restrict_solo_play(world: World) -> None:
    admin = world.admin()
    await _set_in_channel(admin, "Extras", "solo", world.chance.choice(("private", "off")))
    world.person(admin.channel).command("solo", private=world.chance.choice((None, False)))
    await world.pause(20)
    await _set_in_channel(admin, "Extras", "solo", "on")


@action(0.3)
async def choose_a_preset(world: World) -> None:
    admin = world.admin()
    menu = control(panel := await admin.ask("casino rules"), "Start from")
    admin.press(panel, menu, world.chance.choice(menu["options"])["value"])


@action(0.2)
async def reset_rules(world: World) -> None:
    admin = world.admin()
    admin.press(await admin.ask("casino rules", scope=world.chance.choice(("server", "channel"))), "Reset")


@action(0.3)
async def change_economy(world: World) -> None:
    admin = world.admin()
    await admin.fill_in(
        admin.press(await admin.ask("casino economy"), "Amounts"), lambda field: _anything(world, field)
    )


@action(0.2)
async def change_the_time_zone(world: World) -> None:
    zone = world.chance.choice(("UTC", "Pacific/Kiritimati", "America/New_York"))
    await world.admin().ask("casino tournaments", time_zone=zone)
    world.person().command("leaderboard", by=world.chance.choice(("week", "chips")))


@action(0.4)
async def close_tables(world: World) -> None:
    world.admin().command("casino close")


def holdings_in(file: bytes) -> Holdings:
    return {
        int(row["user_id"].strip("'=\"")): (int(Decimal(row["balance"]) * CHIP), int(Decimal(row["on_tables"]) * CHIP))
        for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    }


async def exported_files(world: World, admin: Person) -> list[bytes]:
    look = world.count.long_changes.begin_look(admin.wallet[0], world.count.stored)
    try:
        answer = await admin.open("casino export")
    finally:
        world.count.long_changes.end_look(look)
    for file in answer.files:
        look.check_export(holdings_in(file))
    return answer.files


@action(0.3)
async def export(world: World, guild_id: int | None = None) -> None:
    channel = world.discord.server(guild_id).channels[0] if guild_id else None
    await exported_files(world, world.person(channel, is_admin=True))


@action(0.5)
async def import_balances(world: World) -> None:
    admin, listed = world.admin(), world.chance.sample(PLAYERS + STRANGERS, world.chance.randint(1, 8))
    balances = {user_id: world.chance.randint(1, 3000) for user_id in listed}
    rows = ["user_id,balance", *(f"{user_id},{balance}" for user_id, balance in balances.items())]
    preview = await admin.ask("casino import", file="\n".join(rows).encode())
    button = control(preview, "Import")
    world.count.long_changes.ask_for_import(admin.wallet[0], {each: has * CHIP for each, has in balances.items()})
    await confirm(world, admin, preview, button)


@action(0.4)
async def start_a_season(world: World) -> None:
    admin = world.admin()
    button = control(question := await admin.ask("casino season"), "Start")
    world.count.long_changes.ask_for_season(admin.wallet[0], int(button["custom_id"].rpartition(":")[2]))
    await confirm(world, admin, question, button)
