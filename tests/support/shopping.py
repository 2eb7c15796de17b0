"""Short cuts through /shop."""

import discord

from bot.ui.connection.client import PERMISSIONS
from tests.support.casino import buttons, parts, text
from tests.support.panels import submit


async def enter(casino, who=None, channel=None):
    return (await casino.slash(who or casino.ana, "shop", channel)).response


async def pick(casino, who, panel, name, value):
    return await casino.select(who, panel, [value], custom_id=f"bj:{name}")


async def preview(casino, item, who=None, channel=None):
    who = who or casino.ana
    panel = await enter(casino, who, channel)
    for shelf in ("Nameplates", "Badges", "Card backs", "Felts"):
        await casino.press(who, shelf, panel)
        if any(option["value"] == item for part in parts(panel) for option in part.get("options", ())):
            await pick(casino, who, panel, "shop-preview", item)
            return panel
    raise AssertionError(f"no {item} in the shop: {text(panel)}")


def buy_button(panel):
    return next(custom_id for label, custom_id in buttons(panel).items() if label.startswith("Buy"))


async def click(casino, who, custom_id, panel):
    result = casino.emit_click(who, custom_id, panel)
    await casino.settle()
    return result


async def buy(casino, item, who=None, channel=None):
    panel = await preview(casino, item, who, channel)
    await click(casino, who or casino.ana, buy_button(panel), panel)
    return panel


async def manage(casino, who=None):
    who = who or casino.admin
    await casino.press(who, "Manage", panel := await enter(casino, who))
    return panel


async def sell(casino, role, price="300", who=None, **fields):
    """Returns the panel, and the bot's last answer."""
    who = who or casino.admin
    panel = await manage(casino, who)
    picked = await pick(casino, who, panel, "shop-list-form", role)
    return panel, await submit(who, picked, price=price, **fields) if picked.modal else picked


async def edit_role(casino, role, **changes):
    casino.env.backend.edit_role(casino.guild.id, role.id, changes)
    await casino.settle()


async def let_the_bot_manage_roles(casino, may=True):
    own = casino.bot.get_guild(casino.guild.id).me.top_role
    await edit_role(casino, own, permissions=(PERMISSIONS | discord.Permissions(manage_roles=may)).value)
