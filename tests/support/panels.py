"""Forms, files and short cuts for the tests of the private panels."""

import re

import discord

from cogs.background.chores import Chores
from tests.support.casino import parts, private, text

MENU, BOX = 3, 4
DAY = 86400
WIN, LOSS, PUSH, BLACKJACK = "T 9 T 9", "T T 8 T", "T T T T", "A 9 K 9"  # for one player, who stands


def prefilled(form):
    boxes = {part["custom_id"]: part.get("value") or "" for part in parts(form) if part["type"] == BOX}
    menus = [part for part in parts(form) if part["type"] == MENU]
    return boxes | {each["custom_id"]: next(o["value"] for o in each["options"] if o["default"]) for each in menus}


async def submit(who, opened, /, **changes):
    menus = {part["custom_id"] for part in parts(opened.modal) if part["type"] == MENU}
    entered = prefilled(opened.modal) | changes
    return await who.submit_modal(
        opened, {name: [value] if name in menus else value for name, value in entered.items()}
    )


async def fill_in(casino, panel, label, /, **changes):
    """The admin opens one of a panel's forms, changes some of its fields, and sends it."""
    return await submit(casino.admin, await casino.press(casino.admin, label, panel), **changes)


async def set_economy(casino, label, /, **changes):
    return await fill_in(casino, (await casino.slash(casino.admin, "casino economy")).response, label, **changes)


async def set_balance(casino, who, amount):
    await casino.slash(casino.admin, "casino set", player=who, amount=str(amount), reason="test")


async def says(casino, who, command, /, channel=None, **options):
    return private(await casino.slash(who, command, channel, **options))


def downloaded(casino, result):
    (file,) = result.response.attachments
    return casino.env.backend.cdn.get(file.url)


def ranks(shown):
    """A leaderboard or a tournament's standings, as (rank, user id, the rest of the line)."""
    found = re.findall(r"\*\*#(\d+)\*\* (.+?) · (.*?)(?: [🥇🥈🥉])?$", text(shown), re.MULTILINE)
    ids = {user.name: user.id for user in shown._env.backend.users.values()}
    return [(int(rank), ids.get(who) or int(who.strip("<@>")), rest) for rank, who, rest in found]


async def play(casino, cards, moves="Stand", who=None, channel=None, **wager):
    """One whole round for one player, at a table that may be open already."""
    who = who or casino.ana
    casino.stack(cards)
    await casino.slash(who, "blackjack", channel, **{"bet": "100"} | wager)
    await casino.wait(1)
    if "Deal**" in casino.text(channel):
        await casino.press(who, "Deal", casino.table(channel))
    for move in filter(None, moves.split(", ")):
        await casino.until(move, channel)
        await casino.press(who, move, casino.table(channel))
    await casino.wait(2)
    await casino.until("Join the next hand" if "Practice table" in casino.text(channel) else "Rebet", channel)


async def skip(casino, seconds):
    """Let a long time pass, without the chores of each minute in it."""
    paused = [
        await casino.bot.remove_cog(name) for name, cog in list(casino.bot.cogs.items()) if isinstance(cog, Chores)
    ]
    await casino.wait(seconds)
    with casino.env._bot_scope():  # or the simulation would not wait for the chores
        for cog in paused:
            await casino.bot.add_cog(cog)
    await casino.settle()


def other_server(casino):
    """A channel on a second server, with Ana and the admin as members there."""
    guild = casino.env.create_guild("Elsewhere")
    role = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    channel = guild.create_text_channel("casino")
    return channel, guild.add_member(casino.ana.user), guild.add_member(casino.admin.user, roles=[role])


async def delete(casino, who, choice="Delete on this server"):
    panel = (await casino.slash(who, "privacy")).response
    await casino.press(who, "Delete my data", panel)
    await casino.press(who, choice, panel)
    return text(panel)


async def rows_with(casino, needle):
    """The rows, in any table of the database, that hold this anywhere."""
    dump = await casino.services.database.run(lambda tx: list(tx.connection.iterdump()))
    return [line for line in dump if line.startswith("INSERT") and str(needle) in line]
