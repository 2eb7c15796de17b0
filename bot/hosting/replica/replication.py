"""Fetches the replica at a start that finds no database, and keeps it up to date from then on."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from bot.hosting import restoring
from bot.hosting.replica import lineage
from bot.hosting.replica.claim import Claim, Signs, Taken, Timing, instant
from bot.hosting.replica.litestream import Daemon, Garbled, Litestream, ReplicaFailed
from bot.store import upgrades
from bot.store.database import Database
from bot.store.days import DAY
from bot.store.disk import checks, scratch
from bot.store.disk.files import DatabaseProblem
from bot.store.refusals import StorageFailed
from bot.store.stored_data import StoredData
from bot.tables.steps import Steps

log = logging.getLogger(__name__)

CHECK_CLAIM_EVERY_SECONDS = 60
LAST_UPLOAD_SECONDS = 20  # systemd, Heroku and our compose file all allow 30 for a stop
MAX_HOLD_SECONDS = 5  # for Litestream to read the log, which takes milliseconds; it is then taken to be stuck
REFETCH_SECONDS = 300  # each try at a garbled replica downloads all of it
RETELL_SECONDS = 600  # when the DM itself could not be sent

Tell = Callable[[str], Awaitable[bool]]


class Conflict(Exception):
    """This database must not be played on or uploaded, and only the owner can say which casino is the real one."""


class Replication:
    """Call `start` in place of `Database.open`, and run `keep_up` beside the bot. It stops as the database closes."""

    def __init__(
        self, litestream: Litestream, database: Database, stored: StoredData, steps: Steps, timing: Timing
    ) -> None:
        self._litestream, self._database, self._timing = litestream, database, timing
        self._stored, self._steps = stored, steps
        self._address, self._path = litestream.address, database.path
        self._claim = Claim(litestream, database.path.parent, timing)
        self._has_given_up = False
        self._session = AsyncExitStack()
        self._daemon: Daemon | None = None
        self._uploaded_at = self._beaten_at = time.monotonic()
        self._failure = "it is still uploading"

    @property
    def lag(self) -> float:
        """The seconds of play that the replica may lack. Before the first upload, the seconds since the start."""
        return time.monotonic() - self._uploaded_at

    async def start(self, is_only_copy: bool = False) -> None:
        """Open the database, after fetching it if there is none.

        A database that is here is played on even if the replica cannot be reached, unless the disk will not last.
        """
        if is_missing := _is_missing(self._path):
            await self._fetch()
        await self._database.open()
        if not is_missing and (fault := await asyncio.to_thread(checks.damage_in, self._path)):
            self._database.mark_damaged(fault)
            log.error("the replica is left as it is; to play on from it, move %s away and start again", self._path)
            return
        self._database.before_closing(self._stop)
        try:
            await self._begin_session()
        except (ReplicaFailed, StorageFailed) as failure:
            await self._note(failure)
            if is_only_copy:
                self._has_given_up = True
                raise ReplicaFailed(self._failure) from None
        else:
            log.info("replicating to %s", self._address)

    async def keep_up(self, tell_owner: Tell) -> None:
        """Upload until cancelled, through any outage. Raises `Conflict` if another bot takes the replica."""
        telling = asyncio.create_task(self._tell_of_lag(tell_owner))
        try:
            while not self._database.damage:
                try:
                    await self._upload_for_a_day()
                except (ReplicaFailed, StorageFailed, OSError) as failure:
                    await self._note(failure)
                    await asyncio.sleep(REFETCH_SECONDS if isinstance(failure, Garbled) else self._timing.retry)
            await telling
        except Conflict as conflict:
            await self._end_session()
            await tell_owner(f"The bot has stopped: {conflict}")
            raise
        finally:
            telling.cancel()

    async def _stop(self) -> None:
        """Upload what is left, and hand the replica to whichever bot starts next."""
        try:
            if not (self._has_given_up or self._database.damage):
                async with asyncio.timeout(LAST_UPLOAD_SECONDS):
                    await self._upload_the_rest()
        except (ReplicaFailed, StorageFailed, OSError, Conflict, Taken) as failure:  # a TimeoutError is an OSError
            log.error("the replica lacks the last %.0f s of play: %s", self.lag, str(failure) or "it did not answer")
        finally:
            await self._end_session()

    async def _upload_the_rest(self) -> None:
        try:
            await self._upload(must_beat=True)
            await self._claim.check()
        except ReplicaFailed:  # Heroku, for one, signals every process, and so ends Litestream before its time
            await self._end_session()
            await self._begin_session()
        await self._end_session()
        await self._claim.release()

    async def _note(self, failure: Exception) -> None:
        await self._end_session()
        if (said := str(failure) or type(failure).__name__) != self._failure:
            log.warning("the replica %s cannot be brought up to date: %s", self._address, said)
        self._failure = said

    async def _tell_of_lag(self, tell_owner: Tell) -> None:
        next_telling: float | None = None
        while True:
            await asyncio.sleep(self._timing.upload)
            if self.lag < self._timing.alert and next_telling is not None:
                log.info("the replica has caught up")
                await tell_owner("The replica has caught up.")
                next_telling = None
            elif self.lag >= self._timing.alert and time.monotonic() >= (next_telling or 0):
                is_settled = await tell_owner(
                    f"The replica {self._address} is {self.lag:,.0f} s behind: {self._failure}. Play goes on, but "
                    "would be lost with this machine. Run: blackjack-bot doctor"
                )
                next_telling = time.monotonic() + (DAY if is_settled else RETELL_SECONDS)

    async def _is_free(self, signs: Signs) -> bool:
        return not signs.holder or signs.holder.has_released or await self._claim.watch(signs) == signs

    async def _fetch(self) -> None:
        """Wait for whichever bot has the replica to stop, claim it, and put its database here if it has one."""
        has_said = False
        while True:
            signs = await self._claim.look()
            if signs.holder and not signs.holder.has_released and not has_said:
                log.info("waiting for the last bot on %s to stop, or to have been silent for a while", self._address)
                has_said = True
            if await self._is_free(signs):
                with suppress(Taken), scratch.folder(self._path.parent) as folder:
                    has_casino = await self._litestream.fetch(fetched := folder / "replica.db")
                    await self._claim.take(signs)
                    if has_casino:
                        await self._install(fetched, is_complete=bool(signs.holder and signs.holder.has_released))
                    else:
                        log.warning("the replica %s is empty, so a new casino begins", self._address)
                    return

    async def _install(self, fetched: Path, is_complete: bool) -> None:
        try:
            await asyncio.to_thread(
                restoring.restore, self._path, fetched, time.time(), self._stored, self._steps, is_complete=is_complete
            )
        except DatabaseProblem as problem:
            raise DatabaseProblem(str(problem).replace(str(fetched), f"the replica {self._address}")) from None
        log.info("fetched the database from %s, and it passed the audit", self._address)

    async def _claim_for_this_database(self) -> None:
        """Claim the replica, unless it holds play that this database lacks or another bot is using it."""
        while True:
            signs, ours = await self._claim.look(), await self._database.read(lineage.beats)
            holder = signs.holder
            if not holder or holder.run != self._claim.run:
                has_died_here = (
                    holder and holder.run in ours and holder.folder == self._claim.folder
                )  # its lock is ours
                if not has_died_here and not await self._is_free(signs):
                    raise Taken
                # Emptied under this run, it has only our later uploads, which cannot be restored to compare.
                was_emptied = not holder and self._claim.was_won and not await self._litestream.has_beginning()
                if not was_emptied and not await self._database.read(lineage.overrules_replica):
                    await self._refuse_if_behind(ours)
            with suppress(Taken):  # what changed may be an upload of our own, landing after an outage
                return await self._claim.take(signs)

    async def _refuse_if_behind(self, ours: dict[str, int]) -> None:
        with scratch.folder(self._path.parent) as folder:
            if await self._litestream.fetch(copy := folder / "replica.db") and not lineage.descends_from(ours, copy):
                raise Conflict(
                    f"the replica {self._address} has play that {self._path} lacks, and is left as it is. To play on "
                    f"from the replica, move {self._path} away. To keep this database, give REPLICA_URL a new folder"
                )

    @asynccontextmanager
    async def _as_sole_writer(self) -> AsyncIterator[None]:
        try:
            yield
        except Conflict:
            self._has_given_up = True
            raise
        except Taken:
            self._has_given_up = True
            raise Conflict(
                f"another bot is using the replica {self._address}. Run only one, or give each its own REPLICA_URL"
            ) from None

    async def _begin_session(self) -> None:
        """Upload the whole database, and start Litestream on what follows."""
        async with self._as_sole_writer():
            if not self._claim.is_fresh:
                await self._claim_for_this_database()
            else:
                await self._claim.check()
        await self._database.clear_log_between_reads()
        await self._session.enter_async_context(self._database.lending_the_log())
        await self._beat()  # first, so that nothing is ever uploaded without this run's name in it
        await self._within_the_lease(lambda: self._litestream.upload_whole(self._path))
        self._daemon = await self._session.enter_async_context(self._litestream.replicating(self._path))
        await self._upload(must_beat=True)
        await self._database.run(lineage.set_overrules_replica, False)
        self._failure = "an upload has not finished"

    async def _end_session(self) -> None:
        self._daemon = None
        await self._session.aclose()

    async def _upload_for_a_day(self) -> None:
        """Upload for a day. The next session clears deleted data from the write-ahead log, and takes a snapshot."""
        if not self._daemon:
            await self._begin_session()
        began = checked_at = time.monotonic()
        while (now := time.monotonic()) < began + DAY:
            if now >= checked_at + CHECK_CLAIM_EVERY_SECONDS:
                async with self._as_sole_writer():
                    await self._claim.check()
                checked_at = now
            await self._upload()
            await asyncio.sleep(now + self._timing.upload - time.monotonic())
        await self._end_session()

    async def _beat(self) -> None:
        await self._database.run(lineage.beat, self._claim.run)
        self._beaten_at = time.monotonic()

    @asynccontextmanager
    async def _writes_held(self) -> AsyncIterator[None]:
        async with self._database.holding_writes(), asyncio.timeout(MAX_HOLD_SECONDS):
            yield

    async def _upload(self, must_beat: bool = False) -> None:
        begun_at = instant()
        if is_beat := must_beat or time.monotonic() >= self._beaten_at + self._timing.beat:
            await self._beat()
        if not (daemon := self._daemon):
            raise ReplicaFailed("Litestream is not running")
        await self._within_the_lease(lambda: daemon.upload(self._writes_held()))
        self._uploaded_at = begun_at[0]
        if is_beat:
            self._claim.note_sign_of_life(begun_at)

    async def _within_the_lease(self, upload: Callable[[], Awaitable[None]]) -> None:
        """Run an upload, renewing the claim if it takes long, and giving up before the lease ends."""
        if self._claim.age >= self._timing.lease:
            raise ReplicaFailed("the bot was held up, and must claim the replica again")
        uploading = asyncio.ensure_future(upload())
        try:
            while not (await asyncio.wait([uploading], timeout=self._timing.upload))[0]:
                if self._claim.age >= self._timing.renew:
                    async with self._as_sole_writer(), asyncio.timeout(self._timing.lease - self._claim.age):
                        await self._claim.renew()
            uploading.result()
        except TimeoutError:
            raise ReplicaFailed("it does not answer") from None
        finally:
            uploading.cancel()
            await asyncio.gather(uploading, return_exceptions=True)


def _is_missing(path: Path) -> bool:
    try:
        return upgrades.is_blank(path)
    except DatabaseProblem:  # it is lost, but has backups; the replica is newer than those
        return True
