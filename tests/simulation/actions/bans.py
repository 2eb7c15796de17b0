"""Banning and unbanning, and what the player then finds."""

from contextlib import suppress

from tests.simulation.actions.registry import action
from tests.simulation.broken import require
from tests.simulation.count.bans import Ban, plays_of
from tests.simulation.count.stored import Wallet
from tests.simulation.fake_discord import Interaction
from tests.simulation.people import GaveUp, Mention, Person
from tests.simulation.virtual_time import HOUR
from tests.simulation.world import PLAYERS, World

LENGTHS = (0, HOUR)  # in seconds; 0 is for good
EJECTED_WITHIN = 15  # seconds in which the bot runs, and less than a turn
BANNABLE = PLAYERS[1:]  # the first is the admin


def _admin_over(world: World, wallet: Wallet) -> Person:
    return world.admin(world.discord.server(wallet[0]).channels[0])


async def _check_admission(world: World, wallet: Wallet) -> None:
    """If the ban neither begins nor ends meanwhile, the answer must agree with it."""
    bans = world.count.bans
    before, made = bans.in_force(wallet, world.clock.now()), bans.tally["bans"]
    answer = await world.person(world.discord.server(wallet[0]).channels[0], wallet[1]).ask("balance")
    if bans.in_force(wallet, world.clock.now()) is before and bans.tally["bans"] == made:
        require(not (before and "You have" in answer.text), f"a banned player was served: {wallet}")
        require(before or "You're banned" not in answer.text, f"{wallet} was refused, and is not banned")
        world.tally["banned players refused"] += "You're banned" in answer.text


async def _check_ejection(world: World, wallet: Wallet, made: Ban) -> None:
    """After a failed write, or in a long change, it takes a table more than one try."""
    for _ in range(EJECTED_WITHIN):
        left = made.interrupts & plays_of(world.count.stored, wallet)
        if not left or world.count.bans.stored.get(wallet) is not made:
            return
        await world.pause(1)
    require(False, f"a ban left {wallet} with {left}")


async def _send_a_ban(world: World, wallet: Wallet, reason: str) -> Interaction:
    admin, seconds, player = _admin_over(world, wallet), world.chance.choice(LENGTHS), Mention(wallet[1])
    if world.chance.random() < 0.7:
        sent = admin.command("casino ban", player=player, reason=reason, length=str(seconds))
    else:
        opening = admin.press(await admin.open("moderate", player=player), "Ban")
        sent = await admin.fill_in(opening, lambda field: str(seconds) if "options" in field else reason)
    world.count.requests.add("ban", *wallet, reason, detail=seconds)
    return sent


async def ban(world: World, wallet: Wallet) -> None:
    reason = f"reason {world.discord.snowflake()}"
    sent = await _send_a_ban(world, wallet, reason)
    lifted = world.count.bans.tally["bans lifted"]
    if "Their open hands stand" not in (await _admin_over(world, wallet).read(sent)).text:
        return
    if not (made := world.count.bans.stored.get(wallet)):
        require(world.count.bans.tally["bans lifted"] > lifted, "a ban was announced, and not stored")
    elif made.reason == reason:
        await _check_ejection(world, wallet, made)
        await _check_admission(world, wallet)


async def unban(world: World, wallet: Wallet) -> None:
    admin, player = _admin_over(world, wallet), Mention(wallet[1])
    if world.chance.random() < 0.7:
        sent = admin.command("casino unban", player=player)
    else:
        sent = admin.press(await admin.open("moderate", player=player), "Lift the ban")
    request = world.count.requests.add("unban", *wallet)
    before = world.count.bans.in_force(wallet, world.clock.now())
    if "can play again" in (await admin.read(sent)).text:
        is_gone = request.may_be_served or not before or world.count.bans.stored.get(wallet) is not before
        require(is_gone, "a ban was only said to be lifted")
        await _check_admission(world, wallet)


@action(0.8)
async def ban_a_player(world: World) -> None:
    """Mostly one with a hand open or a bet waiting. Most are soon let back, so that the tables stay busy."""
    everyone = [(server.id, user_id) for server in world.discord.servers for user_id in BANNABLE]
    playing = [each for each in everyone if plays_of(world.count.stored, each)]
    wallet = world.chance.choice(playing if playing and world.chance.random() < 0.8 else everyone)
    with suppress(GaveUp):
        await ban(world, wallet)
    if world.chance.random() < 0.7:
        await world.pause(world.chance.choice((0, 5, 20)))
        await unban(world, wallet)


@action(0.6)
async def lift_a_ban(world: World) -> None:
    if banned := list(world.count.bans.stored):
        await unban(world, world.chance.choice(banned))


@action(0.5)
async def come_back_after_a_ban(world: World) -> None:
    """It may have run out."""
    if banned := list(world.count.bans.stored):
        wallet = world.chance.choice(banned)
        if not world.count.bans.is_recent(wallet):
            await _check_admission(world, wallet)
