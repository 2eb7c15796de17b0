"""Roles that raise the daily claim."""

from bot.features.staff.rules.admin import MAX_DAILY_ROLES
from tests.support.casino import text
from tests.support.panels import says, submit


async def set_bonus(casino, role, amount):
    economy = (await casino.slash(casino.admin, "casino economy")).response
    panel = (await casino.press(casino.admin, "Roles that raise the daily claim", economy)).response
    form = await casino.select(casino.admin, panel, [role], custom_id="bj:daily-role-form")
    return text(await submit(casino.admin, form, amount=amount)) + text(panel)


async def test_the_largest_bonus_among_a_players_roles_is_added_until_it_is_turned_off(casino):
    regular, booster = casino.guild.create_role("Regular"), casino.guild.create_role("Booster")
    both, later = (casino.member(name, roles=[regular, booster]) for name in ("both", "later"))
    await set_bonus(casino, regular, "50")
    assert f"{booster.mention} · +120 chips" in await set_bonus(casino, booster, "120")
    assert f"{booster.mention} adds **120**" in await says(casino, both, "daily")
    await casino.slash(casino.ana, "daily")
    await set_bonus(casino, booster, "0")
    await casino.slash(later, "daily")
    assert [await casino.balance(who) for who in (both, casino.ana, later)] == [1320, 1200, 1250]
    assert f"{booster.mention} +120" in await says(casino, casino.admin, "casino log")


async def test_only_so_many_roles_can_raise_it(casino):
    for number in range(MAX_DAILY_ROLES):
        await set_bonus(casino, casino.guild.create_role(f"role {number}"), "5")
        await casino.wait(3)
    assert "The limit for roles" in await set_bonus(casino, casino.guild.create_role("one more"), "5")
