"""What players do away from the tables."""

import re
from decimal import Decimal

from tests.simulation.actions.registry import action
from tests.simulation.broken import require
from tests.simulation.count.stored import CHIP, WALLET
from tests.simulation.people import Mention, Person
from tests.simulation.world import PLAYERS, World


@action(2)
async def claim_daily_chips(world: World) -> None:
    player = world.person_anywhere()
    request = world.count.requests.add("daily", *player.wallet)
    answer = await player.ask("daily")
    require(request.may_be_served or "You collect" not in answer.text, "daily chips were announced, and not stored")


@action(2)
async def give(world: World) -> None:
    giver, to, amount = world.person(), world.anyone(), world.chance.randint(1, 300)
    request = world.count.requests.add("gift", *giver.wallet, to, amount * CHIP)
    answer = await giver.ask("give", player=Mention(to), amount=str(amount))
    require(request.may_be_served or f"<@{to}> **" not in answer.text, "a gift was announced, and not stored")


@action(1.5)
async def top_up(world: World) -> None:
    """The poorest player on a server tries to bet, and takes what is offered."""
    channel, balances = world.person_anywhere().channel, world.count.stored.balances
    player = world.person(channel, min(PLAYERS, key=lambda each: balances.get((channel.casino, each, WALLET), 1e9)))
    refusal = await player.ask("blackjack", bet="10")
    for offer in refusal.controls:
        if (name := offer["custom_id"].removeprefix("bj:")) in ("top-up", "daily"):
            world.count.requests.add(name, *player.wallet)
            player.press(refusal, offer)
            return


@action(1.5)
async def take_what_a_refusal_offers(world: World) -> None:
    """The poorest player on a server bets too much, and takes a free hand or a smaller bet."""
    channel, balances = world.person_anywhere().channel, world.count.stored.balances
    player = world.person(channel, min(PLAYERS, key=lambda each: balances.get((channel.casino, each, WALLET), 1e9)))
    refusal = await player.ask(world.chance.choice(("blackjack", "solo")), bet="10000")
    if offers := [each for each in refusal.controls if re.match(r"bj:\w+-(free|offer)", each["custom_id"])]:
        player.press(refusal, world.chance.choice(offers))


@action(2)
async def look_at_balance(world: World, guild_id: int | None = None) -> None:
    servers = {server.id: server for server in world.discord.servers}
    player = world.person(servers[guild_id].channels[0]) if guild_id else world.person_anywhere()
    had_account = (*player.wallet, WALLET) in world.count.stored.balances
    look = world.count.long_changes.begin_look(player.wallet[0], world.count.stored)
    try:
        answer = await player.ask("balance")
    finally:
        world.count.long_changes.end_look(look)
    has_account = (*player.wallet, WALLET) in world.count.stored.balances
    if had_account and has_account and (said := re.search(r"You have \D*([\d,.]+)", answer.text)):
        look.check(player.id, int(Decimal(said[1].replace(",", "")) * CHIP))


@action(1)
async def browse(world: World) -> None:
    world.person().command(world.chance.choice(("history", "leaderboard", "stats", "fair", "rules")))


@action(0.3)
async def choose_pings(world: World) -> None:
    world.person().command("settings", ping=world.chance.random() < 0.5)


@action(0.2)
async def download_data(world: World) -> None:
    player = world.person_anywhere()
    player.press(await player.ask("privacy"), "Download")


async def ask_to_be_deleted(world: World, player: Person) -> None:
    is_everywhere = world.chance.random() < 0.2
    question = await player.read(player.press(await player.ask("privacy"), "Delete"))
    here = "Delete on this" if player.channel.server else "Delete my personal"
    player.press(question, "Delete everywhere" if is_everywhere else here)
    for channel in world.discord.channels.values() if is_everywhere else [player.channel]:
        world.count.chips.allow_deletion((channel.casino, player.id))


@action(0.4)
async def delete_data(world: World) -> None:
    await ask_to_be_deleted(world, world.person_anywhere())
