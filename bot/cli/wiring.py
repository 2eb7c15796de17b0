"""The whole bot: its parts put together, started and stopped."""

from pathlib import Path

import aiohttp
import discord

from bot.cli.additions import ART_OF, KINDS, STEPS, STORED, WATCHERS, WHEN_GRADED
from bot.features.learning.messages.hints_on_show import Hints
from bot.features.learning.rules.charts import Charts
from bot.features.learning.rules.coach import Coach
from bot.features.learning.rules.grader import Grader
from bot.picture.table import warm_up
from bot.place import Place
from bot.runtime.clock import Clock
from bot.runtime.executor import BoundedExecutor
from bot.store.database import Database
from bot.tables.open_tables import OpenTables
from bot.tables.state import News
from bot.ui.connection.client import Client
from bot.ui.connection.commands import CommandSync
from bot.ui.connection.emojis import CardEmojis
from bot.ui.connection.gateway import Gateway
from bot.ui.connection.pause import RequestPause
from bot.ui.connection.people import People
from bot.ui.rates import Rate
from bot.ui.requests.admission import Admission
from bot.ui.requests.router import Router
from bot.ui.requests.uploads import Uploads
from bot.ui.writing.context import WriterContext
from bot.ui.writing.frame_maker import FrameMaker
from bot.ui.writing.picture_gauge import PictureGauge
from bot.ui.writing.writers import Writers
from cogs import COGS
from cogs.services import Services


class BlackjackBot(Client):
    def __init__(
        self,
        database_path: Path,
        clock: Clock,
        pictures: bool = True,
        backups_kept: int = 0,
        rounds_kept_days: int = 0,
        http_trace: aiohttp.TraceConfig | None = None,
    ) -> None:
        super().__init__(http_trace)
        database, gateway = Database(database_path, clock.now, STORED.faults), Gateway(self, clock)
        pause, gauge = RequestPause(self, clock), PictureGauge(clock)
        emojis = CardEmojis(self, database, clock, pause)
        frames = FrameMaker(KINDS, ART_OF, emojis, pictures)
        people = People(self, database, clock, pause)
        writers = Writers(
            WriterContext(self, database, STEPS, clock, frames, gauge, pause, people, self._close_table), WATCHERS
        )
        admission, tables = (
            Admission(database, clock),
            OpenTables(STEPS, database, clock, writers.show, self._can_click),
        )
        self.services = Services(
            client=self,
            clock=clock,
            database=database,
            stored=STORED,
            router=Router(database, clock, gateway, writers, admission, Uploads(self, clock, gauge)),
            admission=admission,
            gateway=gateway,
            pause=pause,
            command_sync=CommandSync(self.tree, database, clock),
            tables=tables,
            writers=writers,
            frames=frames,
            people=people,
            coach=Coach(),
            grader=Grader(database, tables.show_again, WHEN_GRADED),
            charts=Charts(),
            emojis=emojis,
            gauge=gauge,
            new_charts=Rate(1 / 10, 6),
            public_posts=Rate(1 / 10, 5),
            confirmations=Rate(1 / 10, 1),
            shares=Rate(1 / 3600, 1),
            drawing=BoundedExecutor("drawing", 16),
            pictures=pictures,
            backups_kept=backups_kept,
            rounds_kept_days=rounds_kept_days,
        )
        self.tree.error(self._on_command_error)

    def _can_click(self, place: Place, at: float) -> bool:
        return not self.services.pause.is_on and self.services.gateway.confirm_alive(place, at)

    async def _close_table(self, table_id: int, why: News) -> None:
        await self.services.tables.close(table_id, why)

    async def _on_command_error(self, interaction: discord.Interaction["BlackjackBot"], error: Exception) -> None:
        """Answer a command that never reached its cog, as when a client still has an old list of them."""
        if interaction.type is discord.InteractionType.application_command:
            await self.services.router.fail(interaction, error)

    async def on_interaction(self, interaction: discord.Interaction["BlackjackBot"]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.services.router.dispatch(interaction)

    async def setup_hook(self) -> None:
        services = self.services
        await services.database.open()
        for feature in COGS:
            await self.add_cog(cog := feature(services))
            services.router.add(cog, cog.clearance)
        await services.command_sync.run_if_due()
        if services.pictures:
            warm_up()
        await services.emojis.start()
        await services.writers.watcher(Hints).delete_those_left_over()
        await services.tables.resume()

    async def close(self) -> None:
        try:
            await self.stop_services()
        finally:
            await super().close()

    async def stop_services(self) -> None:
        """Stop everything but the connection. Tables stay as they are stored, and go on at the next start."""
        services = self.services
        for name in list(self.cogs):
            await self.remove_cog(name)
        for worker in (services.coach, services.grader, services.charts, services.drawing, services.emojis):
            worker.stop()
        await services.tables.stop()
        await services.writers.stop()
        services.gateway.stop()
        services.pause.stop()
        await services.database.close()
