"""The table's message, when the chat moves on and when Discord says no."""

import asyncio

import discord
import pytest

from bot.ui.writing.faults import Via
from bot.ui.writing.table_message import TableMessage
from tests.support.casino import buttons, private


def requests_since(casino, count):
    return [request.path for request in casino.env.http_requests[count:]]


def fail_edits(casino, status, code, times=None):
    for path in ("/webhooks/*", "/channels/*"):
        casino.env.inject_error("PATCH", path, status=status, code=code, times=times)


async def chat(casino, messages):
    for _ in range(messages):
        await casino.cy.send(casino.channel, "hello")


async def test_the_answer_to_a_click_is_the_new_frame_and_its_picture_follows(casino):
    await casino.deal("2 9 2 9 3")
    before = len(casino.env.http_requests)
    await casino.press(casino.ana, "Hit")
    await casino.wait(5)
    assert [path.rpartition("/")[2] for path in requests_since(casino, before)] == ["callback", "@original"]
    assert "**7**" in casino.text()


async def test_the_table_follows_the_chat_down_at_the_next_turn(casino):
    await casino.deal("2 T 9 2 9 9 3", casino.ana, casino.ben)
    old = casino.table().id
    await chat(casino, 8)
    await casino.press(casino.ana, "Hit")
    await casino.wait(2)
    assert casino.table().id == old
    await casino.press(casino.ana, "Stand")
    await casino.wait(2)
    assert casino.messages()[-1].id == casino.table().id
    assert old not in [each.id for each in casino.messages()]
    await casino.press(casino.ben, "Stand")
    await casino.finish()
    assert await casino.balance(casino.ben) == 1100


async def test_blackjack_brings_the_table_to_the_bottom_unless_it_is_there(casino):
    first = (await casino.slash(casino.ana, "blackjack")).response.id
    assert "just above" in private(await casino.slash(casino.ben, "blackjack"))
    assert [each.id for each in casino.messages()] == [first]
    await chat(casino, 1)
    second = (await casino.slash(casino.ben, "blackjack")).response.id
    assert [each.id for each in casino.messages()][1:] == [second]


async def test_a_table_is_posted_anew_between_rounds_before_it_is_an_hour_old(casino):
    await casino.deal("A 9 K 9")
    first = casino.table().id
    for _ in range(12):
        await casino.wait(280)
        casino.stack("A 9 K 9")
        await casino.press(casino.ana, "Rebet")
    await casino.finish()
    assert [each.id != first for each in casino.messages()] == [True]


async def test_a_deleted_table_comes_back_and_play_goes_on(casino):
    await casino.deal("T 9 T 9")
    hands = casino.hands(casino.ana)
    await casino.admin.delete(casino.table())
    await casino.wait(2)
    assert casino.hands(casino.ana) == hands
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert await casino.balance(casino.ana) == 1100


async def test_a_403_on_a_blackjack_pays_once_frees_the_channel_and_stops_trying(casino):
    casino.stack("A 9 K 9")
    await casino.slash(casino.ana, "blackjack", bet="100")
    fail_edits(casino, 403, 50001)
    await casino.press(casino.ana, "Deal")
    await casino.wait(10)
    assert await casino.balance(casino.ana) == 1150
    before = len(casino.env.http_requests)
    await casino.wait(50)
    assert requests_since(casino, before) == []
    casino.env.backend.faults.clear()
    assert not (await casino.slash(casino.ben, "blackjack", bet="10")).ephemeral


@pytest.mark.parametrize("loss", ["channel deleted", "thread locked", "rights lost", "kicked"])
async def test_losing_the_channel_pays_dealt_hands_and_returns_the_rest(casino, loss):
    channel = casino.guild.create_text_channel("doomed")
    if loss == "thread locked":
        await casino.bot.get_channel(channel.id).create_thread(name="side", type=discord.ChannelType.public_thread)
        (channel,) = channel.threads
    await casino.deal("T 9 T 9", channel=channel)
    await casino.slash(casino.ben, "blackjack", channel, bet="50")
    await casino.wait(2)
    cached = casino.bot.get_channel(channel.id)
    match loss:
        case "channel deleted":
            await cached.delete()
        case "thread locked":
            await cached.edit(locked=True)
        case "rights lost":
            await cached.set_permissions(cached.guild.me, view_channel=False)
        case "kicked":
            casino.bot.dispatch("guild_remove", cached.guild)
    await casino.wait(2)
    assert loss != "rights lost" or "I lost access here" in casino.text(channel)
    before = len(casino.env.http_requests)
    await casino.wait(50)
    assert requests_since(casino, before) == []
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [1100, 1000]


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (503, 0)])
async def test_a_table_that_cannot_be_posted_again_goes_on_where_it_is(casino, status, code):
    await casino.deal("T 9 T 9")
    old = casino.table().id
    casino.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=None)
    await chat(casino, 8)
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert casino.table().id == old


async def test_without_attach_files_it_plays_in_text_and_says_so(casino):
    rights = discord.Permissions(view_channel=True, send_messages=True).value
    casino.emit_slash(casino.ana, "blackjack", {"bet": "100"}, app_permissions=str(rights))
    await casino.settle()
    assert "Attach Files" in casino.text()
    assert not casino.table().attachments


async def test_a_timer_16_minutes_after_the_last_click_still_updates_and_an_old_button_is_refused(casino):
    await casino.set_house(turn_seconds=960)
    await casino.deal("T 9 T 9")
    hit = buttons(casino.table())["Hit"]
    casino.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await casino.wait(965)
    assert "Win **+100**" in casino.text()
    stale = casino.emit_click(casino.ana, hit)
    await casino.settle()
    assert "moved on" in private(stale)


@pytest.mark.parametrize(("status", "code"), [(503, 0), (429, 0), (404, 10015), (400, 200000)])
async def test_a_failed_edit_never_leaves_an_old_frame(casino, status, code):
    await casino.deal("T 9 T 9")
    await casino.press(casino.ana, "Stand")
    casino.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=1)
    await casino.wait(9 if status == 429 else 4)  # which pauses the whole bot
    assert "Win **+100**" in casino.text()


async def test_an_edit_that_hangs_holds_nothing_up_and_cannot_leave_its_old_frame(casino, monkeypatch):
    edit, delays = TableMessage.write, [25]

    async def hang(message, request, *arguments):
        if delays and request.via is Via.TOKEN:
            await casino.services.clock.wait(asyncio.Event(), casino.services.clock.now() + delays.pop())
        return await edit(message, request, *arguments)

    await casino.deal("T 2 T 2 2 2 2 8")
    monkeypatch.setattr(TableMessage, "write", hang)
    await casino.press(casino.ana, "Stand")
    await casino.wait(15)
    assert "Win **+100**" in casino.text()
    await casino.wait(13)
    assert "Win **+100**" in casino.text()


async def test_seven_clicks_at_once_are_all_served(casino):
    seven = [casino.member(f"p{n}") for n in range(7)]
    await casino.slash(casino.ana, "blackjack")
    clicks = [casino.emit_click(who, buttons(casino.table())["Bet 50"]) for who in seven]
    await casino.wait(1)
    assert all(click.acknowledged and not click.ephemeral for click in clicks)
    assert all(f"{who.mention} bets **50**" in casino.text() for who in seven)


async def test_one_person_flooding_is_slowed_and_hurts_nobody_else(casino):
    await casino.deal("T 9 T 9")
    flood = [casino.emit_click(casino.cy, buttons(casino.table())["Hit"]) for _ in range(200)]
    stand = casino.emit_click(casino.ana, buttons(casino.table())["Stand"])
    await casino.settle()
    assert all(click.acknowledged for click in (*flood, stand))
    assert sum(click.ephemeral for click in flood) == 21
    assert "too fast" in private(await casino.slash(casino.cy, "balance"))
    await casino.wait(2)
    assert [await casino.balance(who) for who in (casino.ana, casino.cy)] == [1100, 1000]


async def test_a_server_has_at_most_so_many_open_tables(casino, monkeypatch):
    monkeypatch.setattr("bot.tables.limits.MAX_ON_A_SERVER", 1)
    await casino.slash(casino.ana, "blackjack", bet="10")
    other = casino.guild.create_text_channel("other")
    assert "limit of 1 open table " in private(await casino.slash(casino.ben, "blackjack", other))


async def test_a_turn_ping_is_opt_in_and_cleans_up_after_itself_even_across_a_restart(casino):
    def pings():
        return [each.message for each in casino.messages() if each.content]

    await casino.slash(casino.ben, "settings", ping=True)
    await casino.deal("T 2 9 T 2 9 3", casino.ana, casino.ben)
    assert pings() == []
    await casino.press(casino.ana, "Stand")
    await casino.press(casino.ben, "Hit")
    assert [[user.id for user in ping.mentions] for ping in pings()] == [[casino.ben.id]]
    await casino.restart()
    assert len(pings()) == 1
    await casino.press(casino.ben, "Stand")
    assert pings() == []


async def test_a_slow_answer_is_acknowledged_in_time_and_then_filled_in(casino, monkeypatch):
    async def slow_edges(house):
        await casino.services.clock.sleep(5)

    monkeypatch.setattr(casino.services.coach, "edges", slow_edges)
    asked = casino.emit_slash(casino.ana, "rules")
    await casino.wait(2)
    assert asked.deferred
    await casino.wait(4)
    assert "Blackjack pays 3:2" in private(asked)


async def test_a_click_whose_picture_discord_refuses_is_answered_in_text(casino):
    await casino.deal("2 9 2 9 3")
    casino.env.inject_error("POST", "/interactions/*/callback", status=400, code=200000, times=1)
    await casino.press(casino.ana, "Hit")
    assert "**7**" in casino.text()
    assert not casino.table().attachments


async def test_a_closed_table_too_old_to_edit_is_given_up(casino):
    await casino.deal("T 9 T 9")
    fail_edits(casino, 429, 30046)
    await casino.slash(casino.admin, "casino close")
    await casino.wait(59)
    before = len(casino.env.http_requests)
    await casino.wait(59)
    assert requests_since(casino, before) == []
    assert await casino.balance(casino.ana) == 1100
