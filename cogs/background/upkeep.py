"""The chores that keep the database tidy."""

from collections.abc import Iterable
from functools import partial

from bot.features.breaks import store as breaks
from bot.features.friends.store import duels
from bot.features.imports import store as import_files
from bot.features.privacy.store import deletion as privacy
from bot.features.privacy.store import deletion_log, pruning, servers
from bot.features.standings.store import week_stats
from bot.features.tournaments.refusals import TournamentOver
from bot.features.tournaments.seating import sign_up
from bot.features.tournaments.seating.sign_up import SignUp
from bot.features.tournaments.store import tournaments
from bot.store.casinos import bans, erased, gifts, holdovers
from bot.store.days import DAY
from bot.store.refusals import Paused
from bot.tables.refusals import NoChannelLeft, TooManyTables, WrongChannel
from cogs import long_changes
from cogs.background.chores import Chore, Chores

PRUNE_EVERY_SECONDS = DAY / 4


class Upkeep(Chores):
    _next_pruning = 0.0

    def chores(self) -> Iterable[Chore]:
        yield from (self._drop_previews, self._erase_players, self._finish_jobs, self._repeat_tournaments)
        yield from (self.services.grader.sweep, self.services.command_sync.run_if_due)

    def chores_on_a_sure_date(self) -> Iterable[Chore]:
        return [self._purge_servers, self._purge_personal, self._prune, self._sweep]

    def chores_at_start(self) -> Iterable[Chore]:
        return [self._finish_jobs]

    async def _finish_jobs(self) -> None:
        await long_changes.finish_every_job(self.services)

    async def _drop_previews(self) -> None:
        while await self.services.database.run_slice(import_files.sweep_some):
            pass

    async def _repeat_tournaments(self) -> None:
        for event in await self.run(tournaments.to_repeat):
            step = partial(sign_up.repeat, tournament_id=event.id)
            try:
                await self.tables.do(await self.tables.add_new(event.plan.place, SignUp.kind, step), step)
            except (TournamentOver, WrongChannel, NoChannelLeft):
                await self.run(tournaments.change, event, will_repeat=False)
            except (Paused, TooManyTables):
                continue

    async def _sweep(self) -> None:
        for sweep_some in (
            tournaments.sweep_some,
            duels.sweep_some,
            bans.sweep_some,
            breaks.sweep_some,
            gifts.sweep_some,
            holdovers.sweep_some,
            week_stats.sweep_some,
        ):
            while await self.services.database.run_slice(sweep_some):
                pass

    async def _erase_players(self) -> None:
        database = self.services.database
        for account in await self.run(privacy.awaiting_erasure):
            await long_changes.erase(self.services, account)
        await database.clear_log_between_reads()  # each time, as a backup or a kill may have kept it from a deletion
        await database.read(deletion_log.update_copy, database.path)

    async def _purge_servers(self) -> None:
        # Until the bot is ready, its list of servers is not whole. One that is having an outage stays on it.
        if (client := self.services.client).is_ready():
            await self.run(servers.note_memberships, {guild.id for guild in client.guilds})
            for guild_id in await self.run(servers.overdue):
                async with self.tables.all_closed(guild_id):
                    await self.services.database.run_slice(servers.start_purge, self.services.stored, guild_id)
                await long_changes.finish(self.services, guild_id)

    async def _purge_personal(self) -> None:
        while await self.services.database.run_slice(servers.sweep_personal_casino):
            pass

    async def _prune(self) -> None:
        database, now, days = self.services.database, self.services.clock.now(), self.services.rounds_kept_days
        if now < self._next_pruning:
            return
        while marks := await database.scan(erased.spent_marks, now - DAY):
            await database.run_slice(erased.drop_marks, marks)
        for prune in (pruning.prune_rounds, pruning.fold_entries, gifts.prune) if days else ():
            cursor: int | None = 0
            while cursor is not None:
                cursor = await database.run_slice(prune, cursor, now - days * DAY)
        self._next_pruning = now + PRUNE_EVERY_SECONDS
