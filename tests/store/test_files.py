"""The database file: its formats, its migrations, its guards and its backups."""

import asyncio
import sqlite3

import pytest

from bot.cli.audit import examine
from bot.cli.simulated import simulated
from bot.economy import members
from bot.store import backups, ledger
from bot.store.database import Database
from bot.store.ledger import Reason, TableRound
from bot.store.players import Player
from bot.store.refusals import NotEnoughChips
from bot.tables import audit
from tests.casino import Casino


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "bank.db", lambda: 1e9, audit.faults)
    await opened.open()
    yield opened
    await opened.close()


async def test_commits_are_durable(database):
    modes = await database.run(lambda tx: [tx.row(f"PRAGMA {name}")[0] for name in ("journal_mode", "synchronous")])
    assert modes == ["wal", 2]


async def test_the_schema_itself_refuses_a_negative_balance_and_a_second_payout(database):
    account = await database.run(members.enrol, 1, Player(2))
    with pytest.raises(sqlite3.IntegrityError):
        await database.run(
            lambda tx: tx.run(
                "INSERT INTO entries (account_id, amount, reason, in_play, at) VALUES (1, -100001, 'bet', 1, 0)"
            )
        )
    await database.run(ledger.stake, account, TableRound(3, 1), 200)
    await database.run(ledger.settle, account, TableRound(3, 1), 100, 250)
    with pytest.raises(sqlite3.IntegrityError):
        await database.run(ledger.settle, account, TableRound(3, 1), 100, 250)
    assert await database.run(ledger.balance, account) == 100_050


async def test_a_job_that_fails_in_a_shared_commit_undoes_only_itself(database):
    account = await database.run(members.enrol, 1, Player(2))

    def add_then_take(tx, take):
        ledger.post(tx, account, 1, Reason.ADMIN)
        ledger.post(tx, account, -take, Reason.ADMIN)

    endings = await asyncio.gather(*(database.run(add_then_take, n) for n in (11, 10**9, 101)), return_exceptions=True)
    assert [type(each) for each in endings] == [type(None), NotEnoughChips, type(None)]
    assert await database.run(ledger.balance, account) == 100_000 - 110


async def test_daily_backups_come_once_a_day_and_rotate(database):
    manual = backups.take(database.path, 0, "manual")
    taken = [backups.take_daily(database.path, 1e9 + hours * 3600, kept=3) for hours in range(0, 5 * 24, 12)]
    assert backups.dailies(database.path) == list(filter(None, taken))[-3:]
    assert sum(map(bool, taken)) == 5
    assert manual.exists()


async def test_the_running_bot_takes_its_daily_backup(tmp_path):
    async with simulated(tmp_path / "live.db", pictures=False, backups_kept=2) as env:
        casino = Casino(env, None)
        await casino.slash(casino.ana, "daily")
        await casino.wait(61)
    (backup,) = backups.dailies(tmp_path / "live.db")
    assert examine(backup) == ([], "1 accounts, 2 entries, 0 stakes")
