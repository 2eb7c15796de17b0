"""/shop: selling a server's roles."""

import asyncio
import re

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.features.shop.rules.managing import MAX_ROLES
from bot.store import jobs
from bot.store.casinos import economy
from bot.store.jobs import JobKind, LongJob
from bot.ui.connection.client import invite_link
from cogs.shop.delivery import GIVE_UP_SECONDS
from tests.support.casino import buttons, private, text
from tests.support.panels import DAY, delete, rows_with, says, skip, submit
from tests.support.shopping import buy_button, click, edit_role, enter, let_the_bot_manage_roles, manage, pick, sell

GIVING = "PUT", "/guilds/*/members/*/roles/*"


@pytest.fixture
async def vip(casino):
    """A role that the admin and the bot could both give."""
    await edit_role(casino, casino.admins, permissions=discord.Permissions(manage_guild=True, manage_roles=True).value)
    await let_the_bot_manage_roles(casino)
    role = casino.guild.create_role("VIP", permissions=discord.Permissions(attach_files=True))
    await casino.settle()
    return role


@pytest.fixture
async def offer(casino, vip):
    """Ana's panel, with the role's Buy button on it."""
    await sell(casino, vip)
    return await look_at(casino, vip)


async def look_at(casino, role):
    await casino.press(casino.ana, "Roles", panel := await enter(casino))
    await pick(casino, casino.ana, panel, "shop-role", str(role.id))
    return panel


async def order(casino, panel):
    return await click(casino, casino.ana, buy_button(panel), panel)


async def outcome(casino, role):
    """Whether Ana has the role, and her balance."""
    member = casino.env.backend.get_member(casino.guild.id, casino.ana.id)
    return role.id in member.role_ids, await casino.balance(casino.ana)


def lose_the_request(monkeypatch, once_it_has_worked=False, hang=None):
    """The next request for a role times out, or hangs until the bot is killed."""
    add_roles = discord.Member.add_roles

    async def lost(member, *roles, **options):
        monkeypatch.setattr(discord.Member, "add_roles", add_roles)
        if once_it_has_worked:
            await add_roles(member, *roles, **options)
        if hang:
            await hang()
        raise TimeoutError

    monkeypatch.setattr(discord.Member, "add_roles", lost)


async def test_a_role_is_listed_bought_once_and_unlisted(casino, vip, offer):
    for custom_id in [buy_button(offer)] * 2:
        casino.emit_click(casino.ana, custom_id, offer)
    await casino.settle()
    assert f"You paid 300 chips, and {vip.mention} is yours" in text(offer)
    assert "already have" in private(await click(casino, casino.ana, custom_id, offer))
    assert await outcome(casino, vip) == (True, 700)
    await pick(casino, casino.admin, await manage(casino), "shop-unlist", str(vip.id))
    assert "Roles" not in buttons(await enter(casino))
    assert (await says(casino, casino.admin, "casino log")).count(vip.mention) == 2


async def test_a_lost_role_can_be_bought_again_but_not_by_an_old_click(casino, vip, offer):
    await click(casino, casino.ana, custom_id := buy_button(offer), offer)
    casino.env.backend.remove_member_role(casino.guild.id, casino.ana.id, vip.id)
    assert "already bought" in private(await click(casino, casino.ana, custom_id, offer))
    await order(casino, await look_at(casino, vip))
    assert await outcome(casino, vip) == (True, 400)


async def test_a_price_that_changed_is_not_charged(casino, vip, offer):
    await sell(casino, vip, "900")
    assert "changed to 900" in private(await order(casino, offer))
    assert await outcome(casino, vip) == (False, 1000)


async def test_discords_refusal_is_refunded_at_once(casino, vip, offer):
    casino.env.inject_error(*GIVING, status=403, code=50013)
    await order(casino, offer)
    assert "refunded 300 chips" in text(offer)
    await casino.wait(120)
    assert await outcome(casino, vip) == (False, 1000)


@pytest.mark.parametrize("has_worked", [False, True])
async def test_after_a_timeout_the_chore_finishes_the_purchase(casino, vip, offer, monkeypatch, has_worked):
    lose_the_request(monkeypatch, has_worked)
    await order(casino, offer)
    assert "or else a refund" in text(offer)
    await casino.wait(60)
    assert await outcome(casino, vip) == (True, 700)
    assert await rows_with(casino, "'pending'") == []


async def test_a_role_that_was_given_is_not_refunded_though_it_can_no_longer_be_sold(casino, vip, offer, monkeypatch):
    lose_the_request(monkeypatch, once_it_has_worked=True)
    await order(casino, offer)
    await let_the_bot_manage_roles(casino, may=False)
    await casino.wait(60)
    assert await outcome(casino, vip) == (True, 700)


@pytest.mark.parametrize("has_worked", [False, True])
async def test_a_kill_in_mid_request_is_finished_at_the_next_start(casino, vip, offer, monkeypatch, has_worked):
    async def die():
        raise asyncio.CancelledError

    lose_the_request(monkeypatch, has_worked, die)
    await order(casino, offer)
    await casino.restart()
    await casino.wait(2)
    assert await outcome(casino, vip) == (True, 700)
    assert await rows_with(casino, "'pending'") == []


async def test_the_chore_leaves_alone_a_request_that_discord_has_not_answered(casino, vip, offer, monkeypatch):
    lose_the_request(monkeypatch, hang=lambda: casino.services.clock.sleep(200))
    await order(casino, offer)
    await casino.wait(130)
    assert await outcome(casino, vip) == (False, 700)
    assert "on its way" in private(await order(casino, await look_at(casino, vip)))


async def test_a_role_that_discord_keeps_failing_to_give_is_refunded(casino, vip, offer):
    casino.env.inject_error(*GIVING, status=503, times=None)
    await order(casino, offer)
    await casino.wait(60)
    assert await outcome(casino, vip) == (False, 700)
    await skip(casino, GIVE_UP_SECONDS)
    await casino.wait(180)
    assert await outcome(casino, vip) == (False, 1000)


async def test_a_refund_waits_out_a_pause_and_is_paid_once_in_the_new_season(casino, vip, offer, monkeypatch):
    lose_the_request(monkeypatch)
    await order(casino, offer)
    await edit_role(casino, vip, permissions=discord.Permissions(ban_members=True).value)
    await casino.services.database.run(jobs.save, LongJob(casino.guild.id, JobKind.SEASON, 1, 0, 1))
    await casino.restart()
    await casino.wait(180)
    assert await outcome(casino, vip) == (False, 1300)


async def test_someone_who_left_the_server_is_refunded(casino, vip, offer, monkeypatch):
    lose_the_request(monkeypatch)
    await order(casino, offer)
    casino.guild.remove_member(casino.ana)
    await casino.wait(60)
    casino.ana = casino.guild.add_member(casino.ana.user)
    assert await outcome(casino, vip) == (False, 1000)


async def test_deleting_ones_data_drops_a_pending_purchase(casino, vip, offer, monkeypatch):
    lose_the_request(monkeypatch)
    await order(casino, offer)
    await delete(casino, casino.ana)
    await casino.wait(60)
    assert await rows_with(casino, casino.ana.id) == []


def with_permission(value):
    return lambda casino, role: edit_role(casino, role, permissions=value)


def as_setting(name):
    return lambda casino, role: casino.services.database.run(economy.change, casino.guild.id, **{name: role.id})


async def with_overwrite(casino, role):
    allow = discord.Permissions(manage_messages=True).value
    casino.env.backend.set_overwrite(casino.channel.id, Overwrite(role.id, 0, allow, 0))
    await casino.settle()


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (with_permission(discord.Permissions(administrator=True).value), "`Administrator`"),
        (with_permission(discord.Permissions(moderate_members=True).value), "`Moderate Members`"),
        (with_permission(1 << 62), "while it has"),
        (with_overwrite, "`Manage Messages`"),
        (lambda casino, role: edit_role(casino, role, managed=True), "Discord or an app decides"),
        (as_setting("moderator_role"), "moderators or organisers"),
        (as_setting("organiser_role"), "moderators or organisers"),
    ],
)
async def test_a_role_with_power_is_refused_when_bought_and_when_listed(casino, vip, offer, spoil, reason):
    form = await pick(casino, casino.admin, await manage(casino), "shop-list-form", vip)
    await spoil(casino, vip)
    assert "isn't for sale" in private(await order(casino, offer))
    assert await outcome(casino, vip) == (False, 1000)
    assert reason in private(await submit(casino.admin, form, price="5"))
    panel, answer = await sell(casino, vip)
    assert reason in private(answer) and reason in text(panel)


async def test_everyone_is_not_for_sale(casino, vip):
    assert "Discord or an app decides" in private((await sell(casino, casino.guild.default_role))[1])


async def test_the_seller_needs_manage_roles_and_a_higher_role_unless_they_own_the_server(casino, vip):
    junior = casino.guild.create_role("Junior", permissions=discord.Permissions(manage_guild=True))
    seller = casino.member("junior", roles=[junior])
    casino.env.backend.set_overwrite(casino.channel.id, Overwrite(junior.id, 0, 1 << 28, 0))
    await casino.settle()
    assert "You need the Manage Roles" in private((await sell(casino, vip, who=seller))[1])
    await edit_role(casino, junior, permissions=discord.Permissions(administrator=True).value)
    assert "below your own" in private((await sell(casino, vip, who=seller))[1])
    panel, _ = await sell(casino, vip, who=casino.guild.add_member(casino.guild.owner))
    assert f"{vip.mention} · 300 chips" in text(panel)
    assert f"is above {junior.mention}" in text(panel)


async def test_the_admin_is_told_which_channels_a_role_opens(casino, vip):
    lounge = casino.guild.create_text_channel("vip", overwrites={vip: discord.PermissionOverwrite(view_channel=True)})
    await casino.settle()
    assert f"can see {lounge.mention}" in text((await sell(casino, vip))[0])


async def test_manage_roles_is_asked_for_only_once_a_role_is_to_be_sold(casino, vip):
    assert "oauth2" not in text((await sell(casino, vip))[0])
    await pick(casino, casino.admin, await manage(casino), "shop-unlist", str(vip.id))
    await let_the_bot_manage_roles(casino, may=False)
    assert "oauth2" not in text(await manage(casino))
    panel, _ = await sell(casino, vip)
    asked, usual = (int(re.search(r"permissions=(\d+)", link)[1]) for link in (text(panel), invite_link(1)))
    assert asked - usual == discord.Permissions(manage_roles=True).value
    assert "No roles are for sale" in text(panel)


async def test_a_role_above_the_bot_is_refused(casino, vip):
    await edit_role(casino, vip, position=50)
    await edit_role(casino, casino.admins, position=51)
    assert "Move my role above it" in private((await sell(casino, vip))[1])


async def test_a_deleted_role_is_hidden_and_can_be_unlisted(casino, vip, offer):
    casino.env.backend.delete_role(casino.guild.id, vip.id)
    assert "isn't for sale" in private(await order(casino, offer))
    panel = await manage(casino)
    assert "has been deleted" in text(panel)
    await pick(casino, casino.admin, panel, "shop-unlist", str(vip.id))
    assert "No roles are for sale" in text(panel)


async def test_the_fullest_shop_fits_and_takes_no_more(casino, vip):
    for number in range(MAX_ROLES):
        role = casino.guild.create_role(f"{number:*>100}")
        await casino.wait(2)
        await sell(casino, role, "1000000000000")
    assert "The shop is full" in private((await sell(casino, vip))[1])
    await casino.press(casino.ana, "Roles", panel := await enter(casino))
    assert text(panel).count("<@&") == MAX_ROLES


@pytest.fixture
async def rented(casino, vip):
    """The role, which Ana has just bought for two days."""
    await sell(casino, vip, days="2")
    panel = await look_at(casino, vip)
    assert "It lasts 2 days" in text(panel)
    await order(casino, panel)
    return vip


def holds(casino, role):
    return role.id in casino.env.backend.get_member(casino.guild.id, casino.ana.id).role_ids


async def test_a_role_sold_for_a_time_lapses_and_can_be_bought_again(casino, rented):
    assert "300 / 2 days" in await says(casino, casino.admin, "casino log")
    assert "until it lapses" in text(await look_at(casino, rented))
    await skip(casino, 2 * DAY - 300)
    await casino.restart()
    await casino.wait(200)
    assert holds(casino, rented)
    await casino.wait(200)
    assert await outcome(casino, rented) == (False, 700)
    await order(casino, await look_at(casino, rented))
    await casino.wait(130)
    assert await outcome(casino, rented) == (True, 400)


async def test_a_role_lapses_though_its_buyer_has_deleted_their_data(casino, rented):
    await delete(casino, casino.ana)
    await casino.wait(130)
    assert holds(casino, rented)
    await skip(casino, 2 * DAY)
    await casino.wait(61)
    assert not holds(casino, rented)
    assert await rows_with(casino, casino.ana.id) == []


async def test_a_lapse_is_tried_again_after_a_failure_and_a_restart(casino, rented):
    casino.env.inject_error("DELETE", GIVING[1], status=403, code=50013, times=1)
    await skip(casino, 2 * DAY)
    await casino.wait(61)
    assert holds(casino, rented)
    await casino.restart()
    await casino.wait(61)
    assert not holds(casino, rented)


async def test_admins_are_told_of_a_role_that_cannot_be_taken_back_which_raises_no_daily_claim(casino, rented):
    await casino.services.database.run(economy.change, casino.guild.id, daily_roles=((rented.id, 5000),))
    assert "collect 250" in await says(casino, casino.ana, "daily")
    await let_the_bot_manage_roles(casino, may=False)
    await skip(casino, 4 * DAY)
    await casino.wait(61)
    assert f"can't take back {rented.mention}" in text(await manage(casino))
    assert "collect 200" in await says(casino, casino.ana, "daily")
    await let_the_bot_manage_roles(casino)
    await casino.wait(61)
    assert not holds(casino, rented)


async def test_a_role_that_was_lost_and_then_bought_for_good_does_not_lapse(casino, rented):
    casino.env.backend.remove_member_role(casino.guild.id, casino.ana.id, rented.id)
    await sell(casino, rented, days="")
    await order(casino, await look_at(casino, rented))
    await skip(casino, 3 * DAY)
    await casino.wait(61)
    assert await outcome(casino, rented) == (True, 400)


async def test_a_length_that_changed_is_not_charged_for(casino, vip, offer):
    await sell(casino, vip, days="1")
    assert "lasts has changed" in private(await order(casino, offer))
    assert await outcome(casino, vip) == (False, 1000)


async def test_history_names_a_role_that_was_bought_and_refunded(casino, vip, offer, monkeypatch):
    lose_the_request(monkeypatch)
    await order(casino, offer)
    await skip(casino, GIVE_UP_SECONDS)
    await casino.wait(62)
    said = await says(casino, casino.ana, "history", show="movements")
    assert f"Shop · <@&{vip.id}>" in said and f"Refund · <@&{vip.id}>" in said
