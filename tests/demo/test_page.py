import asyncio
import re
from datetime import UTC, datetime

import discord
import pytest
from playwright.async_api import expect

from bot.demo.channel import set_calendar
from bot.demo.lag import FAR_AWAY, lagging
from tests.support.casino import buttons


async def test_a_reload_keeps_the_player_and_their_private_replies(tab):
    await tab.press("Ben")
    await tab.send("/balance")
    await tab.page.reload()
    await expect(tab.button("Ben")).to_have_attribute("aria-pressed", "true")
    await expect(tab.private).to_contain_text("Ben used /balance")
    await tab.press("Cleo")
    assert await tab.private.count() == 0


async def test_a_typed_bet_starts_a_countdown_that_follows_the_bots_clock(evening, tab):
    await tab.press("Bet…")
    await tab.page.get_by_role("dialog").get_by_role("textbox").first.fill("250")
    await tab.press("Submit")
    await expect(tab.page.get_by_role("dialog")).to_be_hidden()
    await expect(tab.last).to_contain_text("250")
    # While the test holds the bot's clock still, the page counts on for two seconds.
    await expect(tab.last.locator("time[data-until]")).to_have_text("in 13 seconds")
    await evening.wait(5)
    await expect(tab.last.locator("time[data-until]")).to_have_text("in 8 seconds")


async def test_a_click_goes_to_the_button_that_was_pressed_although_the_chat_moves(evening, tab, address):
    arrived = asyncio.Event()
    tab.page.on("websocket", lambda ws: ws.on("framereceived", lambda data: "move up" in data and arrived.set()))
    await tab.open(address)
    await tab.button("Bet 100").hover()
    await tab.page.mouse.down()
    async with evening.channel.turn():
        await evening.ben.send(evening.channel.handle, "move up")
    await asyncio.wait_for(arrived.wait(), 60)
    await tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    await tab.page.mouse.up()
    await expect(tab.last).to_contain_text("move up")
    await tab.answered()
    assert "Deal" in buttons(evening.casino.table())


async def test_a_slash_lists_the_ways_to_play_first_and_the_admins_commands_last(tab):
    await tab.box.press_sequentially("/")
    listed = tab.page.locator("#suggestions b")
    await expect(listed.first).to_have_text("/help")
    names = await listed.all_inner_texts()
    assert names[1:4] == ["/solo", "/blackjack", "/crowd"]
    assert names.index("/stats") < names.index("/casino rules")


async def test_a_command_is_built_from_suggestions(evening, tab):
    await tab.box.press_sequentially("/giv")
    await tab.page.keyboard.press("Tab")
    for name in ("@Ben", "amount:"):
        await tab.press(tab.page.get_by_role("option", name=name))
    await tab.press(tab.page.get_by_role("option", name="100").first)
    await expect(tab.box).to_have_value("/give player:@Ben amount:100 ")
    await tab.press("Send")
    await tab.press("Ben")
    await tab.box.press_sequentially("/balance\n")
    await expect(tab.private).to_contain_text("1,100")

    await tab.send("/give Zed 5")
    await expect(tab.notice).to_contain_text("player is one of")
    await expect(tab.box).to_have_value("/give Zed 5")


async def test_balances_are_downloaded_and_imported(evening, tab):
    await tab.send("/daily")  # only looking at a balance opens no account
    await tab.send("/casino export")
    async with tab.page.expect_download() as download:
        await tab.last.get_by_role("link").click()
    assert str(evening.ana.id) in (await (await download.value).path()).read_text()

    async with tab.page.expect_file_chooser() as chooser:
        await tab.send("/casino import")
    rows = f"user_id,balance\n{evening.ana.id},4321\n".encode()
    await (await chooser.value).set_files({"name": "my chips.csv", "mimeType": "text/csv", "buffer": rows})
    await expect(tab.box).to_have_value("/casino import file:my chips.csv ")
    await tab.press("Send")
    await tab.press(tab.last.get_by_role("button", name=re.compile("^Import")))
    await evening.wait(1)
    await tab.send("/balance")
    await expect(tab.last).to_contain_text("4,321")


@pytest.mark.parametrize("width", [1280, 390])
async def test_an_imports_columns_are_picked_from_its_menus(evening, tab):
    async with tab.page.expect_file_chooser() as chooser:
        await tab.send("/casino import")
    rows = f"membro,carteira,banco\n{evening.ana.id},500,12000\n".encode()
    await (await chooser.value).set_files({"name": "saldo.csv", "mimeType": "text/csv", "buffer": rows})
    await expect(tab.box).to_have_value("/casino import file:saldo.csv ")
    await tab.press("Send")
    await tab.press(tab.last.locator("summary"))
    for column in ("carteira", "banco"):
        await tab.last.get_by_role("checkbox", name=column).press("Space")
    await tab.button("Done").press("Enter")
    await expect(tab.last).to_contain_text("will have 12,500")
    await expect(tab.last.locator("summary")).to_be_focused()
    await evening.wait(0.5)
    await tab.press("Import")
    await evening.wait(1)
    await tab.send("/balance")
    await expect(tab.last).to_contain_text("12,500")


async def test_a_private_solo_table_is_edited_dismissed_and_fetched_again(evening, tab, stacker, caplog):
    stacker("2 T 3 8 4")
    await tab.send("/solo bet:100 private:true")
    await tab.press("Hit")
    await evening.wait(1)
    await expect(tab.private.locator("strong", has_text="9")).to_be_visible()
    await tab.press("Dismiss message")
    assert await tab.private.count() == 0
    await tab.send("/solo")
    await evening.wait(1)
    await expect(tab.private.locator("strong", has_text="9")).to_be_visible()
    assert "Unknown Message" not in caplog.text
    await tab.press("Ben")
    assert await tab.private.count() == 0


async def test_menus_and_a_form_change_the_rules(evening, tab):
    await tab.send("/casino rules")
    await tab.last.get_by_role("combobox").select_option(label="Single deck")
    await expect(tab.last).to_contain_text("hits soft 17")
    await evening.wait(0.5)
    await tab.press("Look and language")
    await tab.page.get_by_label("Look", exact=True).select_option(label="Compact, with no picture")
    await tab.press("Submit")
    await expect(tab.last).to_contain_text("Compact")

    await evening.wait(0.5)
    await tab.send("/casino economy")
    await tab.last.locator("summary").click()
    await tab.last.get_by_label("#casino").check()
    await tab.press("Done")
    await expect(tab.last.locator("summary")).to_have_text("#casino")

    await tab.send("/blackjack 100")
    await evening.wait(18)
    await expect(tab.page.locator("img.emoji").first).to_be_visible()


async def test_a_tournament_is_set_for_a_friday_and_its_organisers_are_given_a_role(evening, tab):
    set_calendar(evening.casino.env, datetime(2027, 3, 1, 12, tzinfo=UTC))
    await tab.send("/tournament start:friday 20:00 UTC weekly:true play:false qualifier:1 hour")
    sign_up = tab.page.locator("article", has_text="Join").last
    await expect(sign_up).to_contain_text(re.compile(r"Friday, March 5, 2027 at 8:00\sPM.*in 4 days"))

    await tab.send("/casino tournaments")
    for label in ("@Organisers", "No role"):
        await evening.wait(0.5)
        await tab.last.get_by_role("combobox", name="No role").select_option(label=label)
        await tab.answered()
        await expect(tab.last.get_by_role("combobox", name="No role").locator(":checked")).to_have_text(label)


@pytest.mark.parametrize("width", [1280, 390])
async def test_a_start_typed_key_by_key_shows_its_readings_and_one_is_picked(evening, tab):
    set_calendar(evening.casino.env, datetime(2027, 3, 1, 12, tzinfo=UTC))
    await tab.box.press_sequentially("/tournament start:wednesday at 8:30 Europe/Berlin")
    await expect(tab.page.get_by_role("option", name="2027-03-03")).to_have_count(2)
    await tab.press(tab.page.get_by_role("option", name="20:30"))
    await tab.press("Send")
    await expect(tab.last).to_contain_text(re.compile(r"Wednesday, March 3, 2027 at 7:30\sPM"))


async def test_a_roles_ping_reaches_its_holders(evening, tab):
    await tab.send("/casino tournaments")
    await tab.choose("Ping nobody", "@Organisers")
    await tab.send("/tournament start:in 2 min play:false")
    async with evening.channel.turn():
        await evening.casino.wait(90)
    await expect(tab.button("Cleo")).to_have_attribute("title", "Cleo was mentioned")
    assert await tab.page.locator("article.pinged").count() == 0
    await tab.press("Cleo")
    await expect(tab.page.locator("article.pinged")).to_contain_text("@Organisers")


async def test_a_ping_stands_out_only_for_those_whom_it_calls(evening, tab):
    await tab.send("/tournament start:in 1 min")
    await evening.wait(2)
    async with evening.channel.turn():
        await evening.casino.wait(60)
    await expect(tab.page.locator("article.pinged")).to_contain_text("The tournament has started")
    await tab.press("Ben")
    assert await tab.page.locator("article.pinged").count() == 0


MARKDOWN = {
    r"\*\*a\*\* \<@1> \\": r"<p>**a** &lt;@1&gt; \</p>",
    "**a *b* c** __d__ ~~e~~": "<p><strong>a <em>b</em> c</strong> <u>d</u> <s>e</s></p>",
    "`**a** <b>` snake_case_name 2 * 3 * 4": "<p><code>**a** &lt;b&gt;</code> snake_case_name 2 * 3 * 4</p>",
    "### a\n-# b\n> c": '<h4>a</h4><p class="subtext">b</p><blockquote><p>c</p></blockquote>',
    "\\# a\n\\- b": "<p># a</p><p>- b</p>",
    "a\n```py\n# b\n```\nc": "<p>a</p><pre># b</pre><p>c</p>",
    "[a](mailto:b) <i>": "<p>[a](mailto:b) &lt;i&gt;</p>",
}


async def test_chat_stays_text_while_the_bot_has_markdown_and_a_thinking_state(evening, tab):
    typed = "<b>bold</b> <img src=x> **stars** &amp;"
    await tab.send(typed)
    assert await tab.last.locator(".body").text_content() == typed

    mentions = '<p><span class="mention" data-member="Ana">@Ana</span> <span class="mention">#casino</span></p>'
    cases = MARKDOWN | {f"{evening.ana.mention} <#{evening.channel.handle.id}>": mentions}
    draw = "async (texts) => texts.map((await import('/markdown.js')).markdown).map((node) => node.innerHTML)"
    assert await tab.page.evaluate(draw, list(cases)) == list(cases.values())

    async with evening.channel.turn():
        backend = evening.casino.env.backend
        backend.create_message(
            evening.channel.handle.id, backend.bot_user.id, "…", flags=discord.MessageFlags.loading.flag
        )
        await expect(tab.last).to_contain_text("Dealer is thinking…")


async def test_on_a_slow_network_a_form_opens_and_the_cards_are_emojis_of_discords_sizes(evening, tab):
    clock = evening.casino.services.clock
    with lagging(evening.casino.env, clock, FAR_AWAY, {each.id for each in evening.friends}):
        await tab.box.fill("/solo bet:")
        await expect(tab.page.get_by_role("option", name="100", exact=True)).to_be_visible()
        for action in (tab.send("/solo bet:10"), tab.press(tab.page.get_by_role("button", name="Bet…").first)):
            acting = asyncio.create_task(action)
            while not acting.done():
                await evening.wait(0.25)
                await asyncio.sleep(0.1)
            await acting
    await expect(tab.page.get_by_label("Your bet")).to_be_visible()
    assert (await tab.last.locator("h2 img.emoji").first.bounding_box())["height"] == 33
