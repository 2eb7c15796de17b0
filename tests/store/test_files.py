"""The database file: its formats, its migrations and its guards."""

import asyncio
import sqlite3

import pytest

from bot.cli.additions import STORED
from bot.store import ledger
from bot.store.casinos import members
from bot.store.casinos.players import Player
from bot.store.database import Database
from bot.store.ledger import Reason, TableRound
from bot.store.refusals import NotEnoughChips


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "bank.db", lambda: 1e9, STORED.faults)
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
