"""What the page does so that a visitor can follow it: language, pings and the keyboard's place."""

import pytest
from playwright.async_api import expect

from bot.ui.words import Words

pytestmark = pytest.mark.parametrize("width", [1280, 390])

_GAPS = """(line) => {
  const text = document.createRange();
  text.selectNodeContents(line);
  const [inner, outer] = [text, line].map((each) => each.getBoundingClientRect());
  return [inner.left - outer.left, outer.right - inner.right].map(Math.round);
}"""


async def test_countdowns_and_commands_follow_the_language_and_arabic_starts_at_the_right(evening, tab):
    await tab.press("Bet 100")
    countdown, line = tab.last.locator("time[data-until]"), tab.last.locator(".markdown > *").first
    await expect(countdown).to_contain_text("seconds")
    assert (await line.evaluate(_GAPS))[0] == 0

    for language, seconds in (("de", "Sekunden"), ("ja", "秒後"), ("ar", "خلال")):
        async with evening.channel.turn():
            await evening.casino.set_house(language=language)
        await tab.send("/solo 10")
        await expect(tab.page.locator("time[data-until]").first).to_contain_text(seconds)
        if language == "de":
            await tab.box.fill("/blackj")
            described = Words("de")("Open a blackjack table in this channel, or join one")
            await expect(tab.page.get_by_role("option")).to_contain_text(described)
    await tab.send("/balance")
    left, right = await line.evaluate(_GAPS)
    assert left > right == 0


async def test_a_ping_out_of_sight_shows_a_bar_and_one_for_another_player_a_dot(evening, tab):
    await tab.send("/tournament start:in 1 min")
    await tab.press("Ben")
    await tab.press("Join")
    for _ in range(2):
        await tab.send("/rules")
    await tab.page.locator("article").first.scroll_into_view_if_needed()
    await evening.wait(2)
    bar, ping = tab.page.locator("#unseen"), tab.page.locator("article.pinged")
    await expect(bar).to_be_hidden()
    async with evening.channel.turn():
        await evening.casino.wait(60)
    await expect(bar).to_contain_text("You were mentioned")
    await expect(ping).not_to_be_in_viewport()
    await tab.press(bar)
    await expect(ping).to_be_in_viewport()
    await expect(bar).to_be_hidden()

    await expect(tab.button("Ana")).to_have_attribute("title", "Ana was mentioned")
    await expect(tab.button("Cleo")).to_have_attribute("title", "")


async def test_hands_are_played_by_keyboard_without_finding_the_table_again(evening, tab, stacker):
    stacker(*["T 6 T T T 5 5 8 9 4"] * 3)
    focused, keyboard = tab.page.locator(":focus"), tab.page.keyboard

    async def enter():
        await keyboard.press("Enter")
        await tab.answered()

    await tab.button("Bet 10").focus()
    await enter()
    await evening.until(lambda: evening.may_act(evening.ana), within=20)
    for _ in range(2):
        await expect(focused).to_have_text("Hit")
        await keyboard.press("Tab")
        await expect(focused).to_have_text("Stand")
        await enter()
        await evening.until(lambda: not evening.offers("Stand"), within=10)
        await expect(tab.page.locator("article:focus")).to_contain_text("Dealer")
        for line in range(8):  # so that the table moves down
            async with evening.channel.turn():
                await evening.ben.send(evening.channel.handle, f"chat {line}")
        await evening.until(lambda: evening.offers("Rebet"), within=10)
        await expect(focused).to_have_text("Bet 10")
        await enter()
        await evening.until(lambda: evening.offers("Stand") or evening.offers("No insurance"), within=10)
