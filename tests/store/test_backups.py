"""A backup counts only once it has passed the audit, and the newest that has is never deleted."""

import gzip
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.additions import STORED
from bot.store import upgrades
from bot.store.disk import backup_names, backups, files
from bot.store.disk.stopping import Stop, Stopped
from tests.support.auditing import examine
from tests.support.damaging import empty_an_index, forge_a_chip, lose_a_stake, overwrite_a_page

NOW, DAY = 1e9, 86_400


@pytest.fixture
def old(tmp_path):
    return shutil.copy(Path(__file__).with_name("formats") / "1-evening.db", tmp_path / "bank.db")


@pytest.fixture
def path(old):
    upgrades.bring_up_to_date(old, STORED.faults)
    backup_names.newest(old).unlink()
    return old


def kept(path):
    return sorted(files.backup_folder(path).iterdir())


def take_daily(path, day, most=3):
    return backups.take_daily(path, NOW + day * DAY, most, STORED.faults)


def test_daily_backups_come_once_a_day_and_rotate_with_the_plain_ones_of_earlier_releases(path):
    manual = backups.take(path, 0, "manual", STORED.faults)
    files.copy(path, backup_names.named(path, "daily", backup_names.stamp(NOW - DAY)))
    taken = [take_daily(path, halves / 2) for halves in range(10)]
    assert kept(path) == [*list(filter(None, taken))[-3:], manual]
    assert sum(map(bool, taken)) == 5
    assert gzip.decompress(manual.read_bytes()).startswith(b"SQLite format 3")


@pytest.mark.parametrize("harm", [overwrite_a_page, empty_an_index, forge_a_chip, lose_a_stake])
def test_a_week_of_failed_backups_leaves_the_good_one(path, harm):
    good = take_daily(path, 0, most=1)
    harm(path)
    for day in range(1, 9):
        with pytest.raises(backups.Unsound) as raised:
            take_daily(path, day, most=1)
    assert bool(raised.value.verdict.damage) == (harm in (overwrite_a_page, empty_an_index))
    assert kept(path) == [good]
    assert examine(good)[0] == []


def test_a_clock_that_went_back_does_not_rotate_out_the_new_backup(path):
    take_daily(path, 9, most=1)
    assert [take_daily(path, 0, most=1)] == kept(path)


def test_a_copy_that_its_disk_spoiled_does_not_condemn_the_database(path, monkeypatch):
    copy_pages = files.copy_pages
    monkeypatch.setattr(files, "copy_pages", lambda *given: (copy_pages(*given), overwrite_a_page(given[1])))
    with pytest.raises(files.DatabaseProblem, match="is sound, but its copy was not"):
        take_daily(path, 0)
    assert kept(path) == []


def test_backups_in_the_same_second_each_get_a_file(path):
    with ThreadPoolExecutor(4) as threads:
        taken = list(threads.map(lambda _: backups.take(path, NOW, "manual", STORED.faults), range(4)))
    assert sorted(taken) == kept(path)
    assert [examine(each)[0] for each in taken] == [[]] * 4


def test_commits_during_a_copy_do_not_start_it_again(path, monkeypatch):
    monkeypatch.setattr(files, "SYNC_EVERY_BYTES", 4096)
    with closing(files.connect(path)) as bot:
        (pages,) = bot.execute("PRAGMA page_count").fetchone()
        steps = []

        class Committing(Stop):
            def check(self):
                steps.append(bot.execute("INSERT INTO facts (name, value) VALUES (?, '')", [len(steps)]))
                assert len(steps) <= pages

        files.copy_pages(path, path.with_name("copy.db"), Committing())
    assert examine(path.with_name("copy.db"))[0] == []


def test_a_backup_can_be_stopped_in_each_part_and_leaves_nothing(path):
    class After(Stop):
        def __init__(self, looks):
            super().__init__()
            self.looks = looks

        def check(self):
            self.looks -= 1
            if self.looks < 0:
                raise Stopped

    backups.take(path, NOW, "manual", STORED.faults, whole := After(1000)).unlink()
    for looks in range(1000 - whole.looks):
        with pytest.raises(Stopped):
            backups.take(path, NOW, "manual", STORED.faults, After(looks))
        assert kept(path) == []


def test_a_stop_ends_a_statement_that_would_never_end(path):
    stop = Stop()

    def endless(tx):
        stop.ask()
        yield tx.row("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n")

    with pytest.raises(Stopped):
        backups.take(path, NOW, "manual", endless, stop)


DIES_IN_MID_BACKUP = """
import os, sys
from pathlib import Path
from bot.store.disk import backups
backups.take(Path(sys.argv[1]), 0, "daily", lambda tx: os.kill(os.getpid(), 9))
"""


def test_what_kills_leave_does_not_pile_up(path):
    for _ in range(2):
        assert subprocess.run([sys.executable, "-c", DIES_IN_MID_BACKUP, path]).returncode == -signal.SIGKILL
        assert len(kept(path)) == 1
    assert backup_names.newest(path) is None
    backups.sweep(path)
    assert kept(path) == []


def test_an_upgrade_of_a_damaged_file_does_not_replace_a_good_copy(old):
    files.copy(old, good := backup_names.named(old, "format", 1))
    empty_an_index(old)
    with pytest.raises(files.DatabaseProblem, match="damaged"):
        upgrades.bring_up_to_date(old, STORED.faults)
    assert (kept(old), examine(good)[0]) == ([good], [])


def test_another_databases_backups_do_not_stop_a_new_one(path):
    take_daily(path, 0)
    upgrades.bring_up_to_date(new := path.with_name("ban.db"), STORED.faults)
    with closing(sqlite3.connect(new)) as connection:
        assert upgrades.format_version(connection, new)
