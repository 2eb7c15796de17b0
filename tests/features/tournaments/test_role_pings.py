"""The role that is pinged before a scheduled tournament."""

import discord
import pytest

from bot.features.tournaments.messages.role_pings import GAP_SECONDS
from tests.features.tournaments.test_organising import start_shown, wait_until
from tests.support.casino import private
from tests.support.panels import DAY, delete, says, skip


async def choose(casino, role, menu="tournament-role"):
    panel = (await casino.slash(casino.admin, "casino tournaments")).response
    return await casino.select(casino.admin, panel, [role], custom_id=f"bj:{menu}")


@pytest.fixture
async def role(casino):
    role = casino.guild.create_role("Game night", mentionable=True)
    await choose(casino, role)
    return role


def pings(casino):
    return [each.content for each in casino.messages() if "<@&" in (each.content or "")]


def bar_the_bot_from_mentioning_all_roles(casino):
    for each in casino.bot.get_guild(casino.guild.id).me.roles:
        rights = each.permissions & ~discord.Permissions(mention_everyone=True, administrator=True)
        casino.env.backend.edit_role(casino.guild.id, each.id, {"permissions": rights.value})


async def test_it_comes_once_a_quarter_of_an_hour_ahead_with_a_link_and_pings_nothing_else(casino, role):
    await casino.slash(casino.admin, "tournament", start="in 2h", weekly=True)
    await wait_until(casino, start_shown(casino) - 16 * 60)
    assert not pings(casino)
    await casino.wait(61)
    (ping,) = pings(casino)
    assert ping.startswith(f"<@&{role.id}>") and ping.endswith(f"/{casino.channel.id}/{casino.table().id}")
    (sent,) = (each.json for each in casino.env.http_requests if "starts soon" in str(each.json))
    assert sent["allowed_mentions"] == {"roles": [role.id], "parse": []}
    for _ in range(2):
        await casino.restart()
        await casino.wait(30)
    assert len(pings(casino)) == 1
    await casino.wait(16 * 60)
    await wait_until(casino, start_shown(casino) - 60)
    assert len(pings(casino)) == 2


async def test_a_failure_is_tried_again_across_a_restart(casino, role):
    await casino.slash(casino.admin, "tournament", start="in 10 min")
    casino.env.inject_error("POST", f"/channels/{casino.channel.id}/messages", status=503, times=1)
    await casino.wait(GAP_SECONDS + 1)
    assert not pings(casino)
    await casino.restart()
    await casino.wait(60)
    assert len(pings(casino)) == 1


async def test_a_try_that_may_have_arrived_is_not_repeated_once_discord_would_post_it_again(casino, role):
    await casino.slash(casino.admin, "tournament", start="in 10 min")
    casino.env.inject_error("POST", f"/channels/{casino.channel.id}/messages", status=503, times=12)
    await casino.wait(200)
    await casino.restart()
    await casino.wait(200)
    assert not pings(casino)


async def test_a_players_tournament_an_unscheduled_one_a_cancelled_one_and_a_full_one_ping_nobody(casino, role):
    await casino.slash(casino.ana, "tournament", start="in 5 min")
    await casino.slash(casino.admin, "tournament", players=3)
    await casino.slash(casino.admin, "tournament", start="in 20 min", players=2)
    await casino.press(casino.ben, "Join")
    await casino.slash(casino.admin, "tournament", start="in 20 min")
    await casino.press(casino.admin, "Cancel the tournament", (await casino.press(casino.admin, "Cancel")).response)
    await casino.wait(600)
    assert not pings(casino)


async def test_an_organiser_gets_one_a_day_whatever_they_cancel_or_delete_and_holds_up_no_admin(casino, role):
    await choose(casino, hosts := casino.guild.create_role("Hosts"), "organiser-role")
    host = casino.member("host", roles=[hosts])

    async def hold_and_cancel(who):
        await casino.slash(who, "tournament", start="in 5 min", play=False)
        await casino.wait(20)
        await casino.press(who, "Cancel the tournament", (await casino.press(who, "Cancel")).response)
        return len(pings(casino))

    assert [await hold_and_cancel(host) for _ in range(2)] == [1, 1]
    await delete(casino, host)
    await casino.wait(61)
    assert [await hold_and_cancel(who) for who in (host, casino.admin)] == [1, 2]
    await skip(casino, DAY)
    assert await hold_and_cancel(host) == 3


async def test_everyone_and_a_role_that_cannot_be_mentioned_are_refused(casino):
    bar_the_bot_from_mentioning_all_roles(casino)
    assert "Everyone has that role" in private(await choose(casino, casino.guild.default_role))
    assert "let anyone mention that role" in private(await choose(casino, casino.guild.create_role("Quiet")))


@pytest.mark.parametrize("said", ["has been deleted", "I can't ping"])
async def test_a_role_that_is_deleted_or_made_unmentionable_is_not_posted_and_admins_are_told(casino, role, said):
    await casino.slash(casino.admin, "tournament", start="in 20 min")
    await casino.press(casino.ana, "Join")
    if "deleted" in said:
        casino.env.backend.delete_role(casino.guild.id, role.id)
    else:
        bar_the_bot_from_mentioning_all_roles(casino)
        casino.env.backend.edit_role(casino.guild.id, role.id, {"mentionable": False})
    await casino.wait(20 * 60 + 5)
    assert not pings(casino) and "Bet 10" in casino.all_sent()
    assert said in await says(casino, casino.admin, "casino tournaments")
