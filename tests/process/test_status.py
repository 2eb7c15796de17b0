"""Somebody is told: by status and doctor, the heartbeat, systemd's watchdog and a DM."""

import asyncio
import json
import signal
import socket
import time
from importlib.metadata import version

import pytest
from aiohttp import web
from click.testing import CliRunner

from bot.cli.status import status
from bot.hosting import report
from bot.hosting.report import State
from tests.support.loopback.limits import Refusal
from tests.support.loopback.process import BLACKJACK, eventually

SECRET = "0f3a-secret-check"


async def becomes(bot, state):
    await eventually(lambda: report.look(bot.database).state is state)


async def status_of(bot):
    ended = await bot.run("status", "--json")
    said = json.loads(ended.output)
    assert ended.status == (0 if said["ok"] else 1)
    return said


@pytest.fixture
async def monitor(bot):
    """A server behind HEARTBEAT_URL. The list holds the status that it gives, once for each fetch and once more."""
    statuses = [200]

    async def fetched(_request):
        statuses.append(statuses[-1])
        return web.Response(status=statuses[-1])

    app = web.Application()
    app.router.add_get(f"/{SECRET}", fetched)
    await (runner := web.AppRunner(app, access_log=None)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    bot.settings["HEARTBEAT_URL"] = f"http://127.0.0.1:{runner.addresses[0][1]}/{SECRET}"
    yield statuses
    await runner.cleanup()
    assert SECRET not in bot.log()


@pytest.mark.pictures
async def test_status_tells_of_the_tables_and_the_last_hour(bot, discord, parties):
    async def refuse_one_answer(call):
        if call.request.path.endswith("/callback"):
            discord.trouble = None
            raise Refusal(429, retry_after=0.01)  # which discord.py retries by itself

    def has_seen_it_all():
        hour = report.look(bot.database).report.last_hour
        return hour.uploads.count and hour.answers.count >= 3 and hour.rate_limited

    await bot.start()
    await becomes(bot, State.WELL)
    discord.trouble = refuse_one_answer
    await parties[0].sit()
    await discord.slash(parties[0].players[0], parties[0].channel_id, "shop")  # its picture comes on a busy core too
    await eventually(has_seen_it_all)
    said = await status_of(bot)
    expected = {"ok": True, "tables": 1, "players": 2, "emojis_work": True, "date_confirmed": True}
    assert {key: said[key] for key in expected} == expected
    assert said["replica_lag_seconds"] is None
    assert "1, with 2 players" in (await bot.run("status")).output
    assert bot.log().splitlines()[0].endswith(f"blackjack-bot {version('blackjack-bot')}")
    assert await bot.stop() == 0
    assert (await status_of(bot)).keys() == said.keys()


async def test_an_answer_that_discord_has_given_up_on_is_late(bot, discord, parties):
    await bot.start()
    await becomes(bot, State.WELL)
    discord.answer_seconds = 0
    await discord.slash(parties[0].players[0], parties[0].channel_id, "balance")
    await eventually(lambda: report.look(bot.database).report.last_hour.late_answers == 1)


async def test_a_frozen_bot_is_not_well(bot, monkeypatch):
    await bot.start()
    await becomes(bot, State.WELL)
    bot.send_signal(signal.SIGSTOP)
    a_minute_on = time.monotonic() + 61
    with monkeypatch.context() as patched:
        patched.chdir(bot.folder)
        patched.setenv("DATABASE_PATH", str(bot.database))
        patched.setattr(time, "monotonic", lambda: a_minute_on)
        result = CliRunner().invoke(status)
    assert (result.exit_code, "frozen" in result.output) == (1, True)


async def test_a_death_is_shown_and_the_owner_hears_of_it_once(bot, discord):
    def messages():
        return discord.direct_messages(discord.application["owner"]["id"])

    await bot.start()
    await bot.stop()
    assert report.look(bot.database).state is State.STOPPED
    await bot.start()
    await bot.stop(signal.SIGKILL)
    assert "not clean" not in bot.log()
    assert (await status_of(bot))["state"] == "dead"
    doctor = await bot.run("doctor")
    assert (doctor.status, "FIX  bot: it is not running" in doctor.output) == (1, True)

    await bot.start()
    await eventually(messages)
    await becomes(bot, State.WELL)
    await bot.stop(signal.SIGKILL)
    await bot.start()
    await becomes(bot, State.WELL)
    (message,) = messages()
    assert "stopping uncleanly" in message


async def test_the_heartbeat_is_fetched_once_connected_and_its_address_is_never_logged(bot, monitor):
    monitor[0] = 500
    await bot.start()
    await eventually(lambda: "HEARTBEAT_URL could not be fetched (HTTP 500)" in bot.log())
    assert (await status_of(bot))["ok"]


async def test_with_no_connections_left_it_waits_and_only_the_watchdog_hears_from_it(bot, discord, monitor):
    discord.starts |= {"remaining": 0, "reset_after": 3_600_000}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{(name := f'blackjack-test-{discord.port}')}")
        systemd.setblocking(False)
        bot.settings["NOTIFY_SOCKET"] = f"@{name}"
        await bot.launch()
        await eventually(lambda: "waits 3600 s" in bot.log())
        assert [await asyncio.get_running_loop().sock_recv(systemd, 99) for _ in "12"] == [b"READY=1", b"WATCHDOG=1"]
    assert (await status_of(bot))["state"] == "disconnected"
    assert (discord.gateway.identifies, monitor) == (0, [200])
    assert await bot.stop() == 0


async def test_in_a_container_a_wrong_setting_exits_once_and_then_waits(bot):
    bot.command, bot.settings["BACKUPS_KEPT"] = (*BLACKJACK, "container"), "many"
    assert (await bot.run()).status == 2
    await bot.launch()
    await eventually(lambda: "so it waits" in bot.log())
    assert "BACKUPS_KEPT='many'" in bot.log()
    assert await bot.stop() == 2
    del bot.settings["BACKUPS_KEPT"]
    await bot.start()
