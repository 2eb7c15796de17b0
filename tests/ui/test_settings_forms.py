"""A form that was left open, even across a restart, saves only what its admin edited."""

import discord
import pytest

from bot.features.shop.store.shops import RolePrice, role_prices, shop_of
from bot.game.chips import chips
from bot.place import Place
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import house_at, overrides
from tests.support.casino import private
from tests.support.panels import fill_in, says, set_economy, submit
from tests.support.shopping import edit_role, let_the_bot_manage_roles, manage, pick, sell

pytestmark = pytest.mark.usefixtures("any_edge")


async def leave_open(casino, command, label, /, **options):
    """Return a second admin, and a form that they have opened."""
    slow = casino.member("slow", roles=[casino.admins])
    return slow, await casino.press(slow, label, (await casino.slash(slow, command, **options)).response)


async def change_rules(casino, label, /, **changes):
    await fill_in(casino, (await casino.slash(casino.admin, "casino rules")).response, label, **changes)


async def stored(casino, read):
    return await casino.services.database.run(read, casino.guild.id)


async def stored_here(casino, read):
    return await casino.services.database.run(read, Place(casino.guild.id, casino.channel.id))


async def test_the_economys_amounts(casino):
    slow, form = await leave_open(casino, "casino economy", "Amounts and currency")
    await set_economy(casino, "Amounts and currency", daily="7", currency="gems")
    await casino.restart()
    await submit(slow, form, starting="5")
    economy = await stored(casino, economy_of)
    assert (economy.starting, economy.daily, economy.currency) == (chips(5), chips(7), "gems")


async def test_the_economys_gifts(casino):
    slow, form = await leave_open(casino, "casino economy", "Gifts")
    await set_economy(casino, "Gifts", gifts="no", gift_rounds="3", account_days="9")
    await submit(slow, form, account_days="2")
    economy = await stored(casino, economy_of)
    assert (economy.gifts, economy.gift_rounds, economy.account_days) == (False, 3, 2)


async def test_the_house_rules(casino):
    slow, form = await leave_open(casino, "casino rules", "Shoe and dealer")
    await change_rules(casino, "Shoe and dealer", decks="2", penetration="50")
    await casino.restart()
    await submit(slow, form, soft17="hit")
    rules = (await stored_here(casino, house_at)).rules
    assert (rules.decks, rules.penetration, rules.soft17) == (2, 50, "hit")


async def test_a_channel_goes_on_following_a_server_that_changed_meanwhile(casino):
    slow, form = await leave_open(casino, "casino rules", "Shoe and dealer", scope="channel")
    await change_rules(casino, "Shoe and dealer", decks="2")
    await submit(slow, form, soft17="hit")
    assert await stored_here(casino, overrides) == {"soft17": "hit"}


@pytest.mark.parametrize(("typed", "least"), [("50", 50), ("500", 10)])
async def test_one_limit_is_checked_against_the_other_as_it_is_now(casino, typed, least):
    slow, form = await leave_open(casino, "casino rules", "Bets and seats")
    await change_rules(casino, "Bets and seats", max_bet="100")
    answer = await submit(slow, form, min_bet=typed)
    house = await stored_here(casino, house_at)
    assert (house.min_bet, house.max_bet) == (chips(least), chips(100))
    if least != int(typed):
        assert "can't be above the largest" in private(answer)


async def test_the_shops_lowest_price(casino):
    slow = casino.member("slow", roles=[casino.admins])
    form = await casino.press(slow, "Prices", await manage(casino, slow))
    await fill_in(casino, await manage(casino), "Prices", price="700")
    await casino.restart()
    await submit(slow, form)
    assert (await stored(casino, shop_of)).lowest_price == chips(700)


async def test_a_roles_price(casino):
    await edit_role(casino, casino.admins, permissions=discord.Permissions(manage_guild=True, manage_roles=True).value)
    await let_the_bot_manage_roles(casino)
    vip = casino.guild.create_role("VIP", permissions=discord.Permissions(attach_files=True))
    slow = casino.member("slow", roles=[casino.admins])
    await casino.settle()
    await sell(casino, vip, "300")
    form = await pick(casino, slow, await manage(casino, slow), "shop-list-form", vip)
    await sell(casino, vip, "900")
    await casino.restart()
    await submit(slow, form)
    assert await stored(casino, role_prices) == {vip.id: RolePrice(chips(900))}


async def test_a_stale_panel_of_tournaments_sets_only_what_is_picked(casino):
    slow = casino.member("slow", roles=[casino.admins])
    panel = (await casino.slash(slow, "casino tournaments")).response
    await says(casino, casino.admin, "casino tournaments", time_zone="Europe/Berlin")
    await casino.select(slow, panel, [casino.admins], custom_id="bj:organiser-role")
    economy = await stored(casino, economy_of)
    assert (economy.time_zone, economy.organiser_role) == ("Europe/Berlin", casino.admins.id)
