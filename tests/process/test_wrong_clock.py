"""The machine's date is wrong, at the start or from mid-run. The stand-in for Discord keeps the true one."""

import re
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.support import scratch
from bot.place import PERSONAL
from bot.store.casinos import members, players
from bot.store.days import DAY
from bot.store.disk import backup_names
from bot.store.transactions import Txn
from tests.support.loopback import process
from tests.support.loopback.process import eventually
from tests.support.loopback.reading import text

HOUR = 3600
WRONG_CLOCK_BOT = (sys.executable, "-P", str(Path(process.__file__).with_name("wrong_clock_bot.py")))


@pytest.fixture
def set_clock(bot):
    def set_offset(seconds):
        (new := bot.folder / "new-offset").write_text(str(seconds))
        new.replace(bot.folder / "clock-offset")

    bot.command = WRONG_CLOCK_BOT
    set_offset(0)
    return set_offset


def stored(bot, sql):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as connection:
        return [value for (value,) in connection.execute(sql)]


async def answer_to(party, command):
    made = await party.discord.slash(party.players[0], party.channel_id, command)

    def said():
        return "".join(text(party.discord.messages.by_id[each]) for each in made.replies)

    await eventually(said)
    return said()


async def chores_have_run(bot):
    """Wait until the chore that drops stale previews of imports has come round twice, and so every other once."""
    for _ in range(2):
        stored(bot, "INSERT INTO imports (guild_id, at, digest) SELECT max(guild_id), 0, '' FROM guilds")
        await eventually(lambda: not stored(bot, "SELECT id FROM imports"))


async def test_set_back_an_hour_nobody_is_too_fast_and_a_turn_keeps_its_length(bot, parties, set_clock):
    party = parties[0]
    await bot.start()
    await answer_to(party, "balance")
    set_clock(-HOUR)
    assert "1,000" in await answer_to(party, "balance")
    await party.sit()
    turn_ends = int(re.search(r"<t:(\d+):R>", text(await party.reach_a_turn()))[1])
    assert 0 < turn_ends - time.time() < 605


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_400_days_ahead_deletes_no_personal_account(bot, parties, set_clock, from_the_start):
    with closing(scratch.connect(bot.database)) as connection:
        members.enrol(Txn(connection, time.time()), PERSONAL, players.Player(2, "Ana"))
    set_clock(400 * DAY * from_the_start)
    await bot.start()
    set_clock(400 * DAY)
    await chores_have_run(bot)
    assert stored(bot, "SELECT name FROM players WHERE NOT erasing") == ["Ana"]


async def test_an_account_that_has_truly_lapsed_goes_only_once_the_machine_agrees(bot, parties, set_clock):
    with closing(scratch.connect(bot.database)) as connection:
        members.enrol(Txn(connection, time.time() - 400 * DAY), PERSONAL, players.Player(2, "Ana"))
    set_clock(-400 * DAY)
    await bot.start()
    await chores_have_run(bot)
    assert stored(bot, "SELECT name FROM players WHERE NOT erasing") == ["Ana"]
    set_clock(0)
    await eventually(lambda: not stored(bot, "SELECT name FROM players"))


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_30_days_ahead_dates_no_backup_and_no_daily_claim_in_the_future(bot, parties, set_clock, from_the_start):
    set_clock(30 * DAY * from_the_start)
    await bot.start()
    set_clock(30 * DAY)
    await answer_to(parties[0], "daily")
    await chores_have_run(bot)
    await eventually(lambda: backup_names.dailies(bot.database))
    (claimed_at,) = stored(bot, "SELECT daily_at FROM players")
    assert claimed_at < time.time() + 5
    assert backup_names.newest(bot.database).name < f"blackjack-daily-{backup_names.stamp(time.time() + DAY)}"


async def test_a_start_brings_back_what_an_earlier_run_left_in_the_future(bot, parties):
    with closing(scratch.connect(bot.database)) as connection:
        account = members.enrol(tx := Txn(connection, time.time() + 30 * DAY), PERSONAL, players.Player(2, "Ana"))
        players.set_free_chips(tx, account, players.FreeChips(daily_at=tx.now))
    await bot.start()
    await eventually(lambda: "were in the future" in bot.log())
    assert stored(bot, "SELECT daily_at FROM players")[0] < time.time() + 5
