"""Lets one bot at a time write to a replica.

Two Litestreams on one replica overwrite each other's files. Both report success, and the result cannot be restored.
So a bot first writes its name in the claim, a tiny database of its own in the replica's folder `claim`:

- The holder changes the replica, or failing that the claim, every few seconds.
- Another bot takes over once the claim is released, or nothing has changed for `silence` seconds.
- A holder that has shown no such sign for `lease` seconds, which is less, stops writing until it has read its own name.
- Of two that claim at once, the last to write wins: each waits `settle` seconds, and reads the claim again.

No two machines' clocks are ever compared.
"""

import asyncio
import secrets
import socket
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.hosting.replica.litestream import ANSWER_SECONDS, Garbled, Litestream, ReplicaFailed


class Timing(NamedTuple):
    """In seconds."""

    upload: float = 1  # between uploads, and so about what a lost machine costs
    beat: float = 5  # between the changes that an idle bot makes as a sign of life
    renew: float = 9  # with no sign of life for this long, as in a large upload, the claim is written again
    lease: float = 18
    silence: float = 20
    settle: float = 2
    retry: float = 5
    alert: float = 30  # the owner is told once the replica is this far behind


class Holder(NamedTuple):
    run: str
    folder: str  # tells the database's folder from any other, and from a copy of it
    has_released: bool  # it stopped cleanly, with everything uploaded
    written: str  # differs each time that the claim is written


class Signs(NamedTuple):
    """Everything that changes while a bot holds the replica."""

    holder: Holder | None
    newest: str | None


class Taken(Exception):
    """Another bot holds the replica."""


class Claim:
    def __init__(self, replica: Litestream, folder: Path, timing: Timing) -> None:
        self.run = secrets.token_hex(8)
        self.folder = f"{socket.gethostname()}:{folder.stat().st_dev}:{folder.stat().st_ino}"
        self._replica, self._claim, self._timing = replica, replica.within("claim"), timing
        self._shown_at: tuple[float, float] | None = None
        self._was_erased = False

    @property
    def was_won(self) -> bool:
        return self._shown_at is not None

    @property
    def is_fresh(self) -> bool:
        """Whether it is still ours without being taken again."""
        return self.was_won and not self._was_erased and self.age < self._timing.renew

    @property
    def age(self) -> float:
        """Seconds since the last sign of life. Only the wall clock counts the time that a machine spends asleep."""
        assert self._shown_at
        return max(now - then for now, then in zip(instant(), self._shown_at, strict=True))

    def note_sign_of_life(self, begun_at: tuple[float, float]) -> None:
        self._shown_at = max(begun_at, self._shown_at or begun_at)

    async def look(self) -> Signs:
        newest = await self._replica.newest()
        return Signs(await self._holder(), newest)

    async def watch(self, signs: Signs) -> Signs:
        """Wait for the signs to change, and return them. They are the same if the holder has gone silent."""
        ends = time.monotonic() + self._timing.silence
        while True:
            await asyncio.sleep(self._timing.settle)
            is_last_look = time.monotonic() >= ends
            if (now := await self.look()) != signs or is_last_look:
                return now

    async def take(self, signs: Signs) -> None:
        """Claim a replica that these signs showed to be free. Raises `Taken` if another bot got in first."""
        if await self.look() != signs:
            raise Taken
        begun_at = instant()
        await self._write(has_released=False)
        await asyncio.sleep(self._timing.settle)
        holder, newest = await self.look()
        if not holder or holder.run != self.run or newest != signs.newest:
            raise Taken
        self._shown_at, self._was_erased = begun_at, False

    async def renew(self) -> None:
        """Write the claim again, before the lease ends."""
        begun_at = instant()
        await self.check()
        await self._write(has_released=False)
        self.note_sign_of_life(begun_at)

    async def check(self) -> None:
        if not (holder := await self._holder()):
            self._was_erased = True
            raise ReplicaFailed("the replica has been emptied")
        if holder.run != self.run:
            raise Taken

    async def release(self) -> None:
        await self.check()
        await self._write(has_released=True)

    async def _holder(self) -> Holder | None:
        if (local := self._replica.address.folder) and not local.exists():
            return None
        with TemporaryDirectory(prefix="blackjack-") as folder:
            try:
                if not (written := await self._claim.fetch(file := Path(folder, "claim.db"), ANSWER_SECONDS)):
                    return None
            except Garbled:  # two that claim in the same instant can garble it, though not on S3
                raise ReplicaFailed(f"its claim is garbled; stop every bot, and delete {self._claim.address}") from None
            with closing(sqlite3.connect(file)) as connection:
                run, its_folder, has_released = connection.execute("SELECT * FROM claim").fetchone()
        return Holder(run, its_folder, bool(has_released), written)

    async def _write(self, has_released: bool) -> None:
        with TemporaryDirectory(prefix="blackjack-") as folder:
            with closing(sqlite3.connect(file := Path(folder, "claim.db"), isolation_level=None)) as connection:
                connection.executescript("PRAGMA synchronous = OFF; CREATE TABLE claim (run, folder, has_released);")
                connection.execute("INSERT INTO claim VALUES (?, ?, ?)", (self.run, self.folder, has_released))
            await self._claim.upload_whole(file, ANSWER_SECONDS)


def instant() -> tuple[float, float]:
    return time.monotonic(), time.time()
