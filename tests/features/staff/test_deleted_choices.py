"""A role or a channel that the settings name is deleted."""

import discord
import pytest

from tests.features.staff.test_moderation import set_access
from tests.support.casino import parts, text
from tests.support.panels import says

seen_or_not = pytest.mark.parametrize("is_seen", [True, False])


async def allow(casino, *channels):
    await casino.select(casino.admin, (await casino.slash(casino.admin, "casino economy")).response, list(channels))


async def delete(casino, deletion, chosen, is_seen=True):
    if not is_seen:
        await casino.bot.remove_cog("DeletedChoices")
    deletion(*chosen)
    await casino.wait(1)
    if not is_seen:
        await casino.restart()
        await casino.wait(61)


@seen_or_not
async def test_nobody_is_sent_to_the_only_channel_and_admins_learn_what_to_mend(casino, is_seen):
    lounge, log = map(casino.guild.create_text_channel, ("lounge", "log"))
    await allow(casino, lounge)
    await set_access(casino, "access-log", [log])
    await delete(casino, casino.env.backend.delete_channel, [lounge.id], is_seen)
    refusal = await says(casino, casino.ana, "blackjack")
    assert "<#" not in refusal and "have been deleted" in refusal and "`/casino economy`" in refusal
    await casino.restart()
    await casino.wait(61)
    assert "\n".join(map(text, casino.messages(log))).count("**Channels** has been deleted") == 1
    panel = (await casino.slash(casino.admin, "casino economy")).response
    assert "**Channels** has been deleted" in text(panel)
    assert not any(part.get("default_values") for part in parts(panel))
    await casino.select(casino.admin, panel, [casino.channel])
    assert "deleted" not in text(panel)
    assert not (await casino.slash(casino.ana, "blackjack")).ephemeral


async def test_players_are_sent_to_the_channels_that_are_left_and_an_archived_thread_is_one(casino):
    lounge, bar = map(casino.guild.create_text_channel, ("lounge", "bar"))
    thread = await casino.bot.get_channel(bar.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    await allow(casino, lounge, *bar.threads)
    await thread.edit(archived=True)
    await delete(casino, casino.env.backend.delete_channel, [lounge.id])
    assert f"belong in <#{thread.id}>." in await says(casino, casino.ana, "blackjack")


@seen_or_not
async def test_nobody_is_asked_for_a_deleted_role_and_the_casino_stays_shut_until_an_admin_says(casino, is_seen):
    role = casino.guild.create_role("Players")
    await set_access(casino, "player_role", [role])
    assert "You need the role" in await says(casino, casino.ana, "balance")
    await delete(casino, casino.env.backend.delete_role, [casino.guild.id, role.id], is_seen)
    refusal = await says(casino, casino.ana, "balance")
    assert "<@&" not in refusal and "has been deleted" in refusal and "`/casino access`" in refusal
    panel = (await casino.slash(casino.admin, "casino access")).response
    assert "**Role needed to play** has been deleted" in text(panel)
    await casino.press(casino.admin, "Drop what was deleted", panel)
    assert await casino.balance(casino.ana) == 1000
    assert "deleted" not in await says(casino, casino.admin, "casino access")
