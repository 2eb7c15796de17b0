"""Files that a release wrote open whole, and their tables play on.

A numbered file is what scripts/format_sample.py made in that format. `1-evening.db` is a longer evening, with a
table in each state; the JSON beside it has what that release showed then: messages, buttons, balances and results.
"""

import json
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest
import simcord

from bot.cli.additions import STEPS, STORED
from bot.cli.simulated import simulated
from bot.features.fairness.rules import read_proof
from bot.hosting import restoring
from bot.store import upgrades
from bot.store.disk import files
from bot.store.play import rounds
from bot.store.transactions import Txn
from tests.support.auditing import examine
from tests.support.casino import Casino, private, text
from tests.support.panels import downloaded

FORMATS = Path(__file__).with_name("formats")
THEN = json.loads((FORMATS / "1-evening.json").read_text("utf-8"))


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [connection.execute("PRAGMA user_version").fetchone(), *connection.iterdump()]


@pytest.fixture
def old(tmp_path):
    return shutil.copy(FORMATS / "1-evening.db", tmp_path / "old.db")


async def test_the_first_sample_opens_whole_and_its_round_in_flight_is_paid(tmp_path):
    """Its channels are gone, so its tables stand, pay and close."""
    async with simulated(shutil.copy(FORMATS / "1.db", tmp_path / "old.db"), pictures=False) as env:
        await env.advance_time(10)
        run = env.bot.services.database.run
        sql = "SELECT guild_id, user_id, name, balance FROM accounts JOIN players USING (guild_id, user_id)"
        held = await run(lambda tx: tx.rows(sql))
        assert {name: balance for *_, name, balance in held} == {"ana": 112_750, "ben": 102_000, "cy": 105_000}
        plays = await run(rounds.recent, *next(row[:2] for row in held if row[2] == "ana"), 0, 10)
        assert [len(play.record.seats[play.seat].hands) for play in plays] == [2, 1]
        assert await Casino(env, None).audit() == []


async def test_the_sample_of_format_9_opens_whole_and_every_kind_of_table_is_paid(tmp_path):
    async with simulated(shutil.copy(FORMATS / "9.db", tmp_path / "old.db"), pictures=False) as env:
        env.create_guild()  # through which the bot can ask whether its connection is alive
        for seconds in (10, 700):  # the qualifier runs to its deadline
            await env.advance_time(seconds)
        run = env.bot.services.database.run
        sql = "SELECT name, balance FROM accounts JOIN players USING (guild_id, user_id)"
        held = dict(await run(lambda tx: tx.rows(sql)))
        assert [held[name] for name in ("ana", "ben", "cy", "dee", "eli")] == [
            139_750,
            92_000,
            115_000,
            558_000,
            101_000,
        ]
        assert (held["s"], sum(held[name] for name in "stuvwxyz")) == (107_000, 800_000)
        for kept in ("purchases", "bans", "drills", "skills"):
            assert await run(Txn.number, f"SELECT count(*) FROM {kept}"), kept
        assert await Casino(env, None).audit() == []


async def test_the_sample_of_format_22_opens_whole_and_its_duels_stakes_go_back(tmp_path):
    async with simulated(shutil.copy(FORMATS / "22.db", tmp_path / "old.db"), pictures=False) as env:
        env.create_guild()
        for seconds in (10, 700):
            await env.advance_time(seconds)
        run = env.bot.services.database.run
        sql = "SELECT name, balance FROM accounts JOIN players USING (guild_id, user_id)"
        held = dict(await run(lambda tx: tx.rows(sql)))
        assert [held[name] for name in ("ana", "dee", "eli", "s")] == [122_750, 562_000, 105_000, 107_000]
        assert [held[name] for name in ("gus", "hal", "ida")] == [100_000] * 3  # neither duel had been dealt a card
        assert await run(Txn.number, "SELECT count(*) FROM stakes") == 0
        for kept in ("purchases", "bans", "drills", "skills", "breaks"):
            assert await run(Txn.number, f"SELECT count(*) FROM {kept}"), kept
        assert await Casino(env, None).audit() == []


@pytest.fixture
def same_ids(monkeypatch):
    """simcord numbers things in turn, so each command added since that evening would shift every id by one."""
    create_guild = simcord.Env.create_guild

    def create_as_then(env):
        allocate = env.backend._allocate_at
        shift = env.backend.snowflake() + 1 - THEN["ids"]["guild"]
        env.backend._allocate_at = lambda milliseconds: allocate(milliseconds) - shift
        return create_guild(env)

    monkeypatch.setattr(simcord.Env, "create_guild", create_as_then)


@pytest.fixture
async def upgraded(same_ids, casino, old):
    """The evening's server, channels and messages, as they were when the old release stopped."""
    casino.channels = {"casino": casino.channel} | {
        name: casino.guild.create_text_channel(name) for name in ("closed", "practice", "sign-up", "arena", "between")
    }
    backend = casino.env.backend
    for name, shown in THEN["messages"].items():
        assert casino.channels[name].id == shown["channel"]
        only = {"type": 2, "style": 1, "label": "as the old release left it", "custom_id": "old"}
        components = [{"type": 1, "components": [only]}]
        message = backend.prepare_message(shown["channel"], backend.bot_user.id, components=components, flags=1 << 15)
        message.id = shown["id"]
        backend.commit_message(message, broadcast=False)
    await casino.wait(THEN["now"] - casino.services.clock.now())
    await casino.bot.stop_services()
    shutil.copy(old, casino.services.database.path)
    await casino.restart()
    await casino.wait(2)
    return casino


async def press(casino, who, channel, label):
    click = await casino.press(who, label, casino.table(casino.channels[channel]))
    await casino.wait(2)
    return click


def cards(said):
    return re.findall(r"\w+[♠♥♦♣]", said)


async def test_every_balance_round_table_and_proof_is_as_it_was(upgraded):
    for name, balance in THEN["balances"].items():
        who = getattr(upgraded, name)
        plays = await upgraded.services.database.run(rounds.recent, upgraded.guild.id, who.id, 0, 100)
        assert await upgraded.balance(who) == Decimal(balance)
        assert [play.record.net(play.seat) for play in plays] == THEN["nets"][name]
    for name, shown in THEN["messages"].items():
        (now,) = upgraded.messages(upgraded.channels[name])
        assert now.id == shown["id"]
        assert name == "closed" or cards(text(now)) == cards(shown["text"])
    proof = read_proof(downloaded(upgraded, await upgraded.slash(upgraded.ana, "fair", upgraded.channels["closed"])))
    assert proof.check() and proof.rounds[-1].number == 25
    assert "Luck and skill" in private(await upgraded.slash(upgraded.ben, "stats"))


async def test_a_round_in_play_can_be_finished(upgraded):
    ana, ben, cy = upgraded.ana, upgraded.ben, upgraded.cy
    assert "best move" in private(await press(upgraded, ana, "casino", "Hint"))
    await press(upgraded, ana, "casino", "Surrender")
    await press(upgraded, ben, "casino", "Leave")
    await upgraded.finish()
    assert await upgraded.balance(ana) == Decimal(THEN["balances"]["ana"]) + Decimal("7.5")
    assert f"{cy.mention} bets **40**" in upgraded.text()


async def test_a_table_between_rounds_takes_bets(upgraded):
    ana, ben, channels = upgraded.ana, upgraded.ben, upgraded.channels
    assert "Round 3" in private(await press(upgraded, ana, "between", "Review"))
    assert (await press(upgraded, ana, "between", "Bet…")).modal
    await press(upgraded, ana, "between", "Rebet")
    await press(upgraded, ben, "between", "Bet 50")
    assert "Round 4" in upgraded.text(channels["between"])
    await press(upgraded, ana, "practice", "Join the next hand")
    assert f"{ana.mention} is in." in upgraded.text(channels["practice"])


async def test_a_button_that_names_no_table_is_refused_as_old(upgraded):
    click = upgraded.emit_click(upgraded.ana, THEN["messages"]["casino"]["buttons"]["Surrender"])
    await upgraded.wait(2)
    assert "moved on since that button" in private(click)


async def test_a_tournament_in_play_and_one_being_signed_up_for_reach_their_prizes(upgraded):
    ana, ben, cy = upgraded.ana, upgraded.ben, upgraded.cy
    await press(upgraded, cy, "arena", "Stand")
    await press(upgraded, ben, "sign-up", "Join")
    await press(upgraded, ana, "sign-up", "Start")
    await press(upgraded, ana, "sign-up", "Bet 10")
    await upgraded.wait(300)
    for name, pool in (("arena", 200), ("sign-up", 60)):
        assert sum(map(int, re.findall(r"wins (\d+)", upgraded.text(upgraded.channels[name])))) == pool


async def test_an_import_that_was_being_previewed_can_be_applied(upgraded):
    panel = (await upgraded.slash(upgraded.admin, "casino log")).response
    upgraded.emit_click(upgraded.admin, "bj:import:1", panel)
    await upgraded.settle()
    assert await upgraded.balance(upgraded.cy) == 7777


DIES_IN_MID_UPGRADE = """
import os, sys
from pathlib import Path
from bot.store import upgrades

def spill_and_die(connection):
    connection.execute("PRAGMA cache_size = 1")
    connection.execute("UPDATE entries SET note = hex(randomblob(2000))")
    os.kill(os.getpid(), 9)

upgrades.MIGRATIONS.insert(2, spill_and_die)
upgrades.bring_up_to_date(Path(sys.argv[1]), None)
"""


def test_a_kill_in_the_middle_leaves_the_old_file_and_the_next_start_upgrades_it(old):
    before = dump(old)
    assert subprocess.run([sys.executable, "-c", DIES_IN_MID_UPGRADE, old]).returncode == -signal.SIGKILL
    assert Path(f"{old}-wal").stat().st_size > 100_000
    assert dump(old) == before
    upgrades.bring_up_to_date(old, STORED.faults)
    assert examine(old)[0] == []
    assert dump(old.parent / "backups" / "old-format-1.db") == before


def with_a_last_step(monkeypatch, script):
    step = lambda connection: upgrades.run_script(connection, script)  # noqa: E731
    monkeypatch.setattr(upgrades, "MIGRATIONS", [*upgrades.MIGRATIONS, step])


def test_rebuilding_accounts_keeps_the_ledger(old, monkeypatch):
    entries = sum('INTO "entries"' in str(line) for line in dump(old))
    with_a_last_step(
        monkeypatch,
        """PRAGMA legacy_alter_table = ON;
        CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, guild_id, user_id, purse, balance);
        INSERT INTO rebuilt SELECT * FROM accounts; DROP TABLE accounts; ALTER TABLE rebuilt RENAME TO accounts;""",
    )
    upgrades.bring_up_to_date(old, STORED.faults)
    assert f"{entries} entries" in examine(old)[1]


@pytest.mark.parametrize(
    ("script", "error", "said"),
    [
        ("DROP TABLE stakes; NONSENSE;", sqlite3.OperationalError, "syntax error"),
        ("DELETE FROM accounts WHERE id = 1", files.DatabaseProblem, "belongs to nothing"),
        ("DELETE FROM entries WHERE id = 1", files.DatabaseProblem, "entries add up to"),
    ],
)
def test_a_step_that_fails_or_loses_something_changes_nothing(old, monkeypatch, script, error, said):
    before = dump(old)
    with_a_last_step(monkeypatch, script)
    with pytest.raises(error, match=said):
        upgrades.bring_up_to_date(old, STORED.faults)
    assert dump(old) == before


def test_a_table_that_could_not_be_read_is_refunded(old):
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.execute("UPDATE tables SET state = '{'")
    upgrades.bring_up_to_date(old, STORED.faults)
    assert examine(old)[0] == []
    assert examine(old)[1].endswith(" 0 stakes")


def test_a_backup_in_an_older_format_restores(old, tmp_path):
    restoring.restore(tmp_path / "new.db", old, 0, STORED, STEPS)
    assert examine(tmp_path / "new.db")[0] == []


def test_every_insert_names_its_columns():
    source = Path(upgrades.__file__).parent.rglob("*.py")
    unnamed = re.compile(r"INSERT (?:OR \w+ )?INTO \w+\W+(?:VALUES|SELECT)")
    assert [path.name for path in source if unnamed.search(path.read_text("utf-8"))] == []
