"""A gateway that dies without closing, and a Discord that refuses every request."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from simcord.http.client import FakeWebhookAdapter

from bot.ui.writing.table_message import TableMessage
from tests.cogs.tables.test_solo import solo
from tests.support.casino import buttons
from tests.support.panels import WIN


@pytest.fixture
def silence(casino, monkeypatch):
    """Once this is called, nothing that is asked over the gateway is answered."""

    async def unanswered(*_, **__):
        await casino.services.clock.wait(asyncio.Event(), None)

    return lambda: monkeypatch.setattr(discord.Guild, "query_members", unanswered)


async def test_a_turn_waits_while_the_gateway_is_silent_and_starts_again_once_it_is_back(casino, silence, monkeypatch):
    await casino.deal(WIN)
    silence()
    await casino.wait(60)
    assert "Stand" in buttons(casino.table())
    casino.bot.dispatch("shard_disconnect", 0)
    await casino.wait(1)
    casino.bot.dispatch("shard_resumed", 0)
    await casino.wait(25)
    assert "Stand" in buttons(casino.table())
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert "Time ran out" not in casino.text()


async def test_after_a_stall_a_player_has_their_time_again(casino, silence):
    await casino.deal("5 9 6 9 T")
    silence()
    await casino.wait(55)
    await casino.slash(casino.ben, "balance")
    await casino.wait(20)
    await casino.press(casino.ana, "Hit")
    await casino.finish()
    assert await casino.balance(casino.ana) == 1100


async def test_a_heartbeat_proves_a_connection_that_cannot_be_asked(casino, silence, monkeypatch):
    await casino.deal(WIN)
    silence()
    await casino.wait(40)
    assert "Stand" in buttons(casino.table())
    monkeypatch.setattr(discord.ShardInfo, "latency", 0.123)
    await casino.wait(4)
    assert "Time ran out" in casino.text()


@pytest.mark.no_pictures
@pytest.mark.parametrize(("retry_after", "most_refused"), [("100", 12), ("1", 24), ("soon", 24)])
async def test_a_429_that_is_raised_pauses_every_table_and_costs_nobody_a_turn(
    casino, monkeypatch, retry_after, most_refused
):
    await casino.deal(WIN)
    people = [casino.member(f"p{number}") for number in range(12)]
    tables = [await solo(casino, "T 2 T 2 2 2 2 8", who) for who in people]
    for who, table in zip(people, tables, strict=True):
        await casino.press(who, "Stand", table)
    refused = []

    async def refuse(*_, **__):
        refused.append(casino.services.clock.now())
        response = SimpleNamespace(status=429, reason="", headers={"Retry-After": retry_after})
        raise discord.HTTPException(response, "banned")

    with monkeypatch.context() as ban:
        ban.setattr(FakeWebhookAdapter, "request", refuse)
        await casino.wait(100)
    assert 1 <= len(refused) <= most_refused
    assert retry_after != "100" or refused[-1] - refused[0] < 1
    for _ in range(70):
        if not all("Rebet" in buttons(table) for table in tables):
            await casino.wait(1)
    assert all("Rebet" in buttons(table) for table in tables)
    assert await casino.balance(casino.ana) == 900 and "Stand" in buttons(casino.messages()[0])


@pytest.mark.no_pictures
async def test_one_table_that_is_always_refused_does_not_hold_up_the_others(casino, monkeypatch):
    await casino.deal(WIN)
    table = await solo(casino, "T 2 T 2 2 2 2 8", casino.ben)
    await casino.press(casino.ben, "Stand", table)
    write = TableMessage.write

    async def refuse_the_solo_table(message, *arguments):
        if message.id == table.id:
            raise discord.HTTPException(SimpleNamespace(status=429, reason="", headers={"Retry-After": "5"}), "")
        return await write(message, *arguments)

    monkeypatch.setattr(TableMessage, "write", refuse_the_solo_table)
    await casino.wait(70)
    assert await casino.balance(casino.ana) == 1100


async def test_an_edit_with_the_bots_own_token_pings_nobody(casino):
    await casino.deal(WIN)
    casino.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await casino.wait(40)
    edits = [each for each in casino.env.http_requests if each.method == "PATCH" and each.path.startswith("/channels")]
    assert edits and all(each.json["allowed_mentions"] == {"parse": []} for each in edits)
