"""Keeps the data safe: a checked backup each day, no play on a damaged file, and a word to the owner about trouble."""

import asyncio
import logging
import math
from collections.abc import Iterable
from contextlib import suppress

from bot.store import facts
from bot.store.days import DAY, next_midnight
from bot.store.disk import backup_names, backups, checks, damage, space
from bot.store.disk.files import DatabaseProblem
from bot.store.disk.stopping import Stop
from bot.store.refusals import StorageFailed
from bot.ui.connection.owner import tell_owner
from cogs.background.chores import Chore, Chores
from cogs.services import Services

log = logging.getLogger(__name__)

HOUR = 3600
ALERT_EVERY_SECONDS = 23 * HOUR  # under a day, so that a daily failure is told of each day
CHECKED_AT_START_BYTES = 50_000_000  # a larger file would hold the start up, so is checked a minute after it
SET_ASIDE_SECONDS = 28 * DAY  # the privacy policy gives deleted data 30 days to leave these copies


class Safekeeping(Chores):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._database, self._path, self._clock = services.database, services.database.path, services.clock
        self._stop = Stop()
        self._next_backup = 0.0 if services.backups_kept else math.inf
        self._next_check = 0.0
        self._next_alert: dict[str, float] = {}

    def chores(self) -> Iterable[Chore]:
        return [self._look_after_the_file, self._heed_the_note]

    async def cog_load(self) -> None:
        if fault := self._database.damage or await asyncio.to_thread(self._damage_at_start):
            damage.record(self._path, fault)
            if damage.owner_is_to_be_told(self._path):
                await self._tell_of_damage(fault)
            raise DatabaseProblem(damage.advice(self._path, fault))
        self._database.on_damage(self._on_damage)
        await super().cog_load()

    async def cog_unload(self) -> None:
        self._stop.ask()
        self._stop = Stop()
        await super().cog_unload()

    def _damage_at_start(self) -> str | None:
        with suppress(OSError):
            backups.sweep(self._path)
        if space.size(self._path) > CHECKED_AT_START_BYTES:
            return damage.recorded(self._path)
        if not (fault := checks.damage_in(self._path)):
            damage.forget(self._path)
        return fault

    def _on_damage(self, fault: str) -> None:
        log.error("%s", damage.advice(self._path, fault))
        damage.record(self._path, fault)
        self._tasks.append(asyncio.create_task(self._tell_until_heard(fault)))

    async def _tell_of_damage(self, fault: str) -> bool:
        if is_settled := await tell_owner(self.services.client, f"The database {damage.advice(self._path, fault)}"):
            damage.record_owner_told(self._path)
        return is_settled

    async def _tell_until_heard(self, fault: str) -> None:
        while not await self._tell_of_damage(fault):
            await self._clock.sleep(HOUR)

    async def _heed_the_note(self) -> None:
        """Stop play if `audit`, `doctor` or `backup` has left a note of damage beside the database."""
        if not self._database.damage and (fault := await asyncio.to_thread(damage.recorded, self._path)):
            self._database.mark_damaged(fault)

    async def _look_after_the_file(self) -> None:
        """Take the backup when it is due, which checks the file too. Without one, check after a start and daily."""
        await self._watch_the_disk()  # never during a backup, whose own copy would look like a lack of room
        now = self._clock.now()
        if not self._database.damage and now >= self._next_backup:
            await self._back_up(now)
        if not self._database.damage and now >= self._next_check:
            await self._check(now)

    def _take_backup(self, now: float, stop: Stop) -> bool:
        if backup_names.has_todays(self._path, now):
            return False
        backups.sweep(self._path)
        if (free := space.free_for_backups(self._path)) < (needed := space.for_backups(self._path, 1)):
            raise DatabaseProblem(f"it needs {needed / 1e6:,.0f} MB, and {free / 1e6:,.0f} MB are free")
        taken = backups.take_daily(self._path, now, self.services.backups_kept, self._database.audit, stop)
        log.info("backed up to %s", taken)
        if self._clock.is_date_confirmed:
            for old in backup_names.set_aside_before(self._path, now - SET_ASIDE_SECONDS):
                old.unlink()
                log.info("deleted %s, which was kept for four weeks", old)
        return True

    async def _back_up(self, now: float) -> None:
        self._next_backup = now + HOUR
        try:
            if await asyncio.to_thread(self._take_backup, now, self._stop):
                self._next_check = next_midnight(now)
            self._next_backup = next_midnight(now)
        except backups.Unsound as unsound:
            self._next_backup = self._next_check = next_midnight(now)
            await self._act_on(unsound.verdict)
        except Exception as error:  # whatever it is, the owner must hear that there is no backup
            await self._alert("backup", f"the daily backup failed, and is tried again every hour: {error}")

    async def _check(self, now: float) -> None:
        self._next_check = next_midnight(now)
        try:
            verdict = await asyncio.to_thread(
                checks.examine, self._path, self._database.audit, self._path.parent, self._stop
            )
        except Exception as error:
            await self._alert("check", f"the daily check of {self._path} failed: {error}. Run: blackjack-bot doctor")
        else:
            await self._act_on(verdict)

    async def _act_on(self, verdict: checks.Verdict) -> None:
        """Stop play for damage, but only tell the owner of a wrong sum, which spreads no further."""
        if verdict.damage:
            self._database.mark_damaged(verdict.damage)
        elif verdict.faults:
            await self._alert(
                "ledger",
                f"the ledger does not add up ({verdict.faults[0]}). Play goes on, but no backup is taken or deleted "
                "until it does. Run: blackjack-bot audit",
            )

    def _lack_of_space(self) -> str | None:
        with suppress(OSError):  # the backup or the check will meet it too, and say so
            return space.lacking(self._path, min(1, self.services.backups_kept))
        return None

    async def _watch_the_disk(self) -> None:
        if lack := await asyncio.to_thread(self._lack_of_space):
            await self._alert(
                "disk", f"the disk is nearly full: {lack}. Free some, lower BACKUPS_KEPT, or set ROUNDS_KEPT_DAYS"
            )

    async def _alert(self, about: str, text: str) -> None:
        """Tell the owner, about once a day for each kind of trouble. The time is stored, so restarts add no alerts."""
        now, name = self._clock.now(), f"alerted: {about}"
        if about not in self._next_alert:
            with suppress(StorageFailed):
                stored = await self.run(facts.read, name)
                self._next_alert[about] = float(stored or 0)
        if now < self._next_alert.get(about, 0):
            return
        log.warning("%s", text)
        is_settled = await tell_owner(self.services.client, f"{text[0].upper()}{text[1:]}")
        self._next_alert[about] = now + (ALERT_EVERY_SECONDS if is_settled else HOUR)
        with suppress(StorageFailed):
            await self.run(facts.write, name, str(self._next_alert[about]))
