"""Who the people on the page are: their rights, their roles, and the menu on their names."""

import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.parametrize("width", [1280, 390])


async def roles_of(tab, name):
    await tab.open_members()
    await tab.press(f"{name}'s menu")
    held = await tab.page.get_by_role("dialog").locator(".roles span").all_inner_texts()
    await tab.press("Close")
    await tab.close_members()
    return held


async def skip(tab, label):
    await tab.open_members()
    await tab.press(label)
    await tab.close_members()


async def test_a_role_is_sold_shown_and_taken_back_when_its_day_is_up(evening, tab):
    await tab.send("/shop")
    await tab.press("Manage")
    await evening.wait(0.5)
    await tab.choose("Sell or reprice a role", "@High rollers")
    await tab.page.get_by_role("dialog").get_by_role("textbox").first.fill("300")
    await tab.page.get_by_label("Days until it lapses").fill("1")
    await tab.press("Submit")

    await tab.press("Ben")
    assert await roles_of(tab, "Ben") == ["Regulars"]
    await tab.send("hello")
    name = tab.page.locator("article", has_text="hello").locator(".name")
    await tab.send("/shop")
    await tab.press("Roles")
    await evening.wait(0.5)
    await tab.last.get_by_role("combobox").select_option(index=1)
    await tab.answered()
    await evening.wait(0.5)
    await tab.press(tab.last.get_by_role("button", name=re.compile("^Buy")))
    await evening.wait(2)
    await expect(name).to_have_css("color", "rgb(212, 156, 255)")
    assert await roles_of(tab, "Ben") == ["High rollers", "Regulars"]

    await skip(tab, "Skip a week")
    assert await roles_of(tab, "Ben") == ["Regulars"]


async def test_only_ana_is_an_admin_until_she_names_the_moderators(evening, tab):
    await tab.press("Cleo")
    await tab.box.fill("/ca")
    await expect(tab.page.get_by_role("option", name="/casino")).to_have_count(0)
    await tab.send("/casino rules")
    await expect(tab.notice).to_contain_text("Play as Ana")
    await tab.send("/moderate")
    await expect(tab.last).to_contain_text("Only")

    await tab.press("Ana")
    await tab.send("/casino access")
    await tab.last.get_by_role("combobox").first.select_option(label="@Moderators")
    await tab.answered()
    await tab.press("Cleo")
    await tab.send("/moderate")
    await expect(tab.last.get_by_role("combobox").first).to_be_visible()


async def test_a_skipped_day_brings_the_next_daily_claim(evening, tab):
    await tab.send("/daily")
    await skip(tab, "Skip a day")
    await tab.send("/daily")
    await expect(tab.page.locator("#today")).to_have_text("January 2, 2026")
    await tab.send("/balance")
    await expect(tab.last).to_contain_text(re.compile(r"1,4\d\d"))


async def test_a_friend_is_challenged_from_the_menu_on_his_name(evening, tab):
    await tab.press(tab.page.locator(".byline").get_by_text("Milo"))
    await tab.press("Challenge")
    await expect(tab.page.get_by_role("dialog")).to_be_hidden()
    duel = tab.page.locator("article", has_text="Ana used Challenge").first
    await expect(duel).to_contain_text("challenges @Milo")
    await evening.wait(4)
    await expect(tab.page.locator("#chat")).to_contain_text("Duel round 1 of 5")


async def test_a_skipped_week_is_posted_and_its_winner_is_the_champion(evening, tab, stacker):
    stacker("A A A 9 K K K 9")
    await tab.send("/casino week")
    await tab.choose("No channel", "#casino")
    await evening.wait(0.5)
    await tab.choose("No role", "@Champion")
    await tab.press("Bet 100")
    await evening.until(lambda: evening.offers("Rebet"), within=25)
    await skip(tab, "Skip a week")
    await expect(tab.last).to_contain_text(re.compile(r"Ana.*\+150.*Milo.*\+75"))
    assert await roles_of(tab, "Ana") == ["Admins", "Champion", "Regulars"]
