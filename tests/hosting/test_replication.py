"""The real Litestream, on a replica in a folder, with every wait cut short."""

import asyncio
import os
import shutil
import time
from contextlib import AsyncExitStack

import psutil
import pytest
from click.testing import CliRunner

from bot.cli import blackjack_bot
from bot.cli.additions import STEPS, STORED
from bot.hosting.replica.address import Address
from bot.hosting.replica.claim import Claim, Taken, Timing
from bot.hosting.replica.litestream import Litestream, ReplicaFailed
from bot.hosting.replica.replication import Conflict, Replication
from bot.store import facts
from bot.store.database import MAX_LOG_BYTES, Database
from bot.store.disk import files
from bot.store.disk.files import DatabaseProblem
from tests.support import s3
from tests.support.loopback.process import eventually

pytestmark = pytest.mark.skipif(not s3.LITESTREAM, reason="Litestream is not installed (conda-forge has it)")

QUICK = Timing(upload=0.05, beat=0.1, settle=0.05, retry=0.05, alert=0.5)


class Machine:
    def __init__(self, folder, litestream, timing):
        folder.mkdir(exist_ok=True)
        self.database, self.told = Database(folder / "blackjack.db", time.time, STORED.faults), []
        self.replication = Replication(litestream, self.database, STORED, STEPS, timing)
        self.keeping_up = None

    def keep_up(self):
        async def tell(text):
            self.told.append(text)
            return True

        self.keeping_up = asyncio.create_task(self.replication.keep_up(tell))

    async def write(self, text):
        await self.database.run(facts.write, "note", text)

    async def read(self):
        return await self.database.run(facts.read, "note")

    async def caught_up(self):
        asked_at = time.monotonic()
        await eventually(lambda: time.monotonic() - self.replication.lag > asked_at + 0.001)

    async def stop(self):
        if self.keeping_up:
            self.keeping_up.cancel()
            await asyncio.wait([self.keeping_up])
        await self.database.close()


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    return folder


@pytest.fixture
def litestream(disk):
    return Litestream(Address.parse((disk / "replica").as_uri()), s3.ENVIRONMENT)


@pytest.fixture
async def start(tmp_path, litestream):
    async def started(name, timing=QUICK, **options):
        machine = Machine(tmp_path / name, litestream, timing)
        stack.push_async_callback(machine.stop)
        try:
            await machine.replication.start(**options)
        except Exception:
            await machine.stop()
            raise
        return machine

    async with AsyncExitStack() as stack:
        yield started


async def run_once(start, name, note):
    await (machine := await start(name)).write(note)
    await machine.stop()


async def test_going_back_behind_the_replica_takes_an_order(start, litestream, tmp_path, monkeypatch):
    await (machine := await start("first")).write("old")
    files.copy(machine.database.path, tmp_path / "old.db")
    await machine.write("new")
    await machine.stop()
    monkeypatch.chdir(tmp_path / "first")
    monkeypatch.setattr("os.environ", s3.ENVIRONMENT | {"REPLICA_URL": str(litestream.address)})

    def restore(*flags):
        return CliRunner().invoke(blackjack_bot, ["restore", "../old.db", *flags])

    refused = await asyncio.to_thread(restore)
    assert refused.exit_code == 2 and "--replace-replica" in refused.output
    assert (await asyncio.to_thread(restore, "--replace-replica")).exit_code == 0
    await (await start("first")).stop()
    assert await (await start("second")).read() == "old"


async def test_neither_an_older_nor_an_unrelated_database_replaces_the_replica(start, tmp_path):
    await (machine := await start("first")).write("old")
    (tmp_path / "older").mkdir()
    files.copy(machine.database.path, tmp_path / "older/blackjack.db")
    await machine.write("new")
    await machine.stop()
    await (unrelated := Database(tmp_path / "unrelated/blackjack.db", time.time, STORED.faults)).open()
    await unrelated.close()
    for name in ("older", "unrelated"):
        with pytest.raises(Conflict, match="has play that"):
            await start(name)
    assert await (await start("elsewhere")).read() == "new"


async def test_the_log_says_when_an_empty_replica_begins_a_new_casino(start, caplog):
    await (await start("first")).stop()
    await start("second")
    assert caplog.text.count("is empty, so a new casino begins") == 1


async def test_a_replica_on_a_disk_that_is_not_mounted_is_not_empty(start, disk, tmp_path):
    await run_once(start, "first", "kept")
    disk.rename(tmp_path / "unmounted")
    with pytest.raises(ReplicaFailed, match="is its disk mounted"):
        await start("second")
    assert not (tmp_path / "second/blackjack.db").exists()
    with pytest.raises(ReplicaFailed):
        await start("first", is_only_copy=True)


async def test_a_replica_that_is_cut_short_or_has_lost_its_beginning_is_not_empty(start, disk, tmp_path):
    await run_once(start, "first", "kept")
    for snapshot in disk.glob("replica/ltx/[1-8]/*"):
        snapshot.unlink()
    (last := max(disk.glob("replica/ltx/0/*.ltx"))).write_bytes(b"")
    with pytest.raises(ReplicaFailed, match=f"delete file://{last}"):
        await start("second")
    for file in disk.glob("replica/ltx/*/0000000000000001-*"):
        file.unlink()
    with pytest.raises(ReplicaFailed):
        await start("second")
    assert not (tmp_path / "second/blackjack.db").exists()


@pytest.mark.parametrize("is_seen_in_play", [True, False])
async def test_a_replica_that_is_emptied_in_play_is_filled_again(start, litestream, disk, monkeypatch, is_seen_in_play):
    (machine := await start("first")).keep_up()
    await eventually(lambda: list(disk.glob("replica/ltx/9/*.ltx")))
    shutil.rmtree((disk / "replica").rename(disk / "gone"))
    await machine.write("since")
    await machine.caught_up()
    if is_seen_in_play:
        monkeypatch.setattr("bot.hosting.replica.replication.CHECK_CLAIM_EVERY_SECONDS", 0)
        await eventually((disk / "replica/claim").exists)
    await machine.stop()
    assert await (await start("second")).read() == "since"


async def test_files_that_a_wrong_clock_dated_in_the_future_are_brought_back(start, disk):
    await run_once(start, "first", "note")
    for file in disk.glob("replica/ltx/*/*.ltx"):
        os.utime(file, (time.time() + 30 * 86400,) * 2)
    await (await start("first")).stop()
    assert max(file.stat().st_mtime for file in disk.glob("replica/ltx/*/*.ltx")) <= time.time()


async def test_a_replica_that_fails_the_audit_is_not_played_on(start, tmp_path):
    machine = await start("first")
    forge = "INSERT INTO accounts (guild_id, user_id, purse, balance) VALUES (1, 2, 'chips', 100)"
    await machine.database.run(lambda tx: tx.run(forge).close())
    await machine.stop()
    with pytest.raises(DatabaseProblem, match=r"the replica file://.* is not sound"):
        await start("second")
    assert not (tmp_path / "second/blackjack.db").exists()


async def test_play_goes_on_through_an_outage_and_the_owner_is_told(start, disk, tmp_path):
    await run_once(start, "first", "before")
    disk.rename(tmp_path / "unmounted")
    (machine := await start("first")).keep_up()
    await machine.write("during")
    await eventually(lambda: machine.told)
    assert "behind: there is no folder" in machine.told[0]
    (tmp_path / "unmounted").rename(disk)
    await eventually(lambda: "caught up" in machine.told[-1])
    await machine.stop()
    assert await (await start("second")).read() == "during"


async def test_litestream_is_restarted_and_its_late_upload_is_not_taken_for_another_bots(
    start, litestream, monkeypatch
):
    machine = await start("first", QUICK._replace(renew=0.01))
    newest, stale = litestream.newest, ["0000000000000000"]

    async def first_a_stale_answer():
        return stale.pop() if stale else await newest()

    monkeypatch.setattr(litestream, "newest", first_a_stale_answer)
    (daemon,) = (
        each for shell in psutil.Process().children() for each in shell.children() if each.name() == "litestream"
    )
    daemon.kill()
    machine.keep_up()
    await machine.caught_up()
    assert not stale and not machine.keeping_up.done()


async def test_a_bot_that_was_frozen_and_replaced_stops_without_writing(start):
    frozen = await start("first", QUICK._replace(renew=1, lease=2))
    await frozen.write("never uploaded")
    await (successor := await start("second", QUICK._replace(silence=2.1))).write("the successor's")
    await successor.stop()
    frozen.keep_up()
    with pytest.raises(Conflict):
        await frozen.keeping_up
    assert "The bot has stopped" in frozen.told[-1]
    await frozen.stop()
    assert await (await start("third")).read() == "the successor's"


async def test_a_copy_of_a_running_bots_folder_is_refused(start, tmp_path):
    (machine := await start("first")).keep_up()
    (tmp_path / "copy").mkdir()
    files.copy(machine.database.path, tmp_path / "copy/blackjack.db")
    with pytest.raises(Conflict, match="another bot is using"):
        await start("copy")


async def test_of_two_that_saw_the_replica_free_only_one_gets_it(litestream, tmp_path):
    first, second = (Claim(litestream, tmp_path, QUICK) for _ in range(2))
    signs = await first.look()
    await first.take(signs)
    with pytest.raises(Taken):
        await second.take(signs)
    await first.check()


async def test_slices_never_wait_for_litestream_and_jobs_that_read_first_are_not_refused(start, monkeypatch):
    (machine := await start("first")).keep_up()
    database, size = machine.database, MAX_LOG_BYTES // 8
    await database.run(lambda tx: tx.run("CREATE TABLE filler (bytes)").close())

    def add(tx):
        tx.number("SELECT count(*) FROM filler")
        tx.run("INSERT INTO filler VALUES (zeroblob(?))", size)

    with monkeypatch.context() as patched:
        patched.setattr(database, "clear_log", lambda: pytest.fail("a slice waited for the log to drain"))
        for _ in range(40):
            await database.run_slice(add)
    await machine.stop()
    assert await (await start("second")).database.run(lambda tx: tx.number("SELECT count(*) FROM filler")) == 40


async def test_commits_that_race_litestreams_checkpoints_all_reach_the_replica(start):
    (machine := await start("first")).keep_up()
    await machine.database.run(lambda tx: tx.run("CREATE TABLE filler (bytes)").close())
    for _ in range(1000):  # which fills the log ten times
        await machine.database.run(lambda tx: tx.run("INSERT INTO filler VALUES (zeroblob(40000))").close())
    await machine.stop()
    assert await (await start("second")).database.run(lambda tx: tx.number("SELECT count(*) FROM filler")) == 1000


async def test_a_damaged_database_is_not_uploaded(start, tmp_path):
    await run_once(start, "first", "sound")
    with (tmp_path / "first/blackjack.db").open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    assert (await start("first")).database.damage
    assert await (await start("second")).read() == "sound"


async def test_a_password_is_in_no_message():
    (port,) = s3.free_ports(1)
    host_key = "ssh-ed25519%20AAAAC3NzaC1lZDI1NTE5AAAAI" + "A" * 43
    address = Address.parse(f"sftp://ana:op%2Fen-sesame@127.0.0.1:{port}/casino?host-key={host_key}")
    litestream = Litestream(address, s3.ENVIRONMENT)
    with pytest.raises(ReplicaFailed, match="connection refused") as failure:
        await litestream.newest()
    said = f"{failure.value} {litestream.address} {litestream.address!r}"
    assert "sesame" not in said + litestream.explain(f"op/en-sesame and {litestream.address.parts.geturl()}")
