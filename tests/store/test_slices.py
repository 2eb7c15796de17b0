"""A long change gives way to whatever else needs the disk."""

import asyncio
import time
from contextlib import closing

from bot.cli.additions import STORED
from bot.store.database import MAX_LOG_BYTES, Database
from bot.store.disk import files


def write_a_megabyte(tx):
    tx.run("INSERT INTO filler VALUES (zeroblob(1000000))")


async def test_slices_wait_for_a_reader_that_keeps_the_log_from_draining_and_then_all_land(tmp_path, monkeypatch):
    database = Database(tmp_path / "casino.db", time.time, STORED.faults)
    await database.open()
    await database.run(lambda tx: tx.run("CREATE TABLE filler (bytes)").close())
    held_back, clear_log = asyncio.Event(), database.clear_log

    async def note_a_refusal():
        if not (is_clear := await clear_log()):
            held_back.set()
        return is_clear

    monkeypatch.setattr(database, "clear_log", note_a_refusal)
    with closing(files.read_only(database.path)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM filler;")
        writing = asyncio.gather(*(database.run_slice(write_a_megabyte) for _ in range(12)))
        await asyncio.wait([writing, asyncio.create_task(held_back.wait())], return_when=asyncio.FIRST_COMPLETED)
        assert await database.run(lambda tx: tx.number("SELECT count(*) FROM filler")) < 12
        assert files.log_bytes(database.path) < MAX_LOG_BYTES + 1_100_000
    await writing
    assert await database.run(lambda tx: tx.number("SELECT count(*) FROM filler")) == 12
    await database.close()
