"""Whether memory stays flat: real dealers, store, grading and frames in one process, on a clock that is pushed on."""

import asyncio
import itertools
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import psutil

from benchmarks.support import script
from bot.cli.additions import ART_OF, KINDS, STEPS, STORED, WHEN_GRADED
from bot.features.learning.rules.grader import Grader
from bot.picture.table import warm_up
from bot.place import Place
from bot.runtime.clock import Clock
from bot.store.casinos.players import Player
from bot.store.database import Database
from bot.store.play import table_rows
from bot.tables import steps
from bot.tables.open_tables import OpenTables
from bot.tables.seatings.shared import Shared
from bot.tables.state import News, Stage
from bot.ui.connection.emojis import CardEmojis
from bot.ui.writing.frame_maker import FrameMaker

TABLES = 30
PICTURE_EVERY = 10  # frames; drawing them all would take most of the time
GRADE_EVERY_SECONDS = 60
SAMPLES = 10


class PushedClock(Clock):
    def __init__(self) -> None:
        self._now = time.time()
        self._sleepers: dict[asyncio.Event, float | None] = {}

    def now(self) -> float:
        return self._now

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        self._sleepers[event] = until
        try:
            await event.wait()
        finally:
            del self._sleepers[event]
        event.clear()

    def push(self, seconds: float) -> None:
        self._now += seconds
        for event, until in self._sleepers.items():
            if until is not None and until <= self._now:
                event.set()


class Casino:
    """Parties come and go, each to a new channel, so anything kept for each player or channel would pile up."""

    def __init__(self, path: Path) -> None:
        self.rounds = self.frames = 0
        self.clock = PushedClock()
        self.database = Database(path, self.clock.now, STORED.faults)
        self.tables = OpenTables(STEPS, self.database, self.clock, self._show, lambda place, at: True)
        self.grader = Grader(self.database, lambda _: None, WHEN_GRADED)
        never_uploaded = CardEmojis(cast(Any, None), self.database, self.clock, cast(Any, None))
        self._frame_maker = FrameMaker(KINDS, ART_OF, never_uploaded, has_pictures=True)
        self._sizes = itertools.cycle((1, 1, 2, 1, 3, 1, 2, 1, 1, 7))
        self._parties: dict[int, tuple[Place, list[Player]]] = {}

    def _show(self, shown: steps.Step) -> None:
        self.frames += 1
        self.rounds += script.is_result(shown.view) and shown.view.stage is Stage.BETTING
        self._frame_maker.make(shown.view, can_attach=True).view.to_components()
        if not self.frames % PICTURE_EVERY and (scene := self._frame_maker.scene(shown.view)):
            self._frame_maker.draw(shown.view, scene)

    async def _go_on(self, table_id: int) -> None:
        place, party = self._parties[table_id]
        if not (view := self.tables.view(table_id)):
            await self.tables.do(table_id, script.opening(place))
        elif view.number == script.ROUNDS_A_SITTING and script.is_result(view):
            await self.tables.close(table_id, News.IDLE)
            await self.database.run(STEPS.clear_closed, table_id)
            del self._parties[table_id]
        elif click := script.next_click(view, party):
            await self.tables.do(table_id, click)

    async def one_second(self) -> None:
        while len(self._parties) < TABLES:
            place = Place(next(script.ids), next(script.ids))
            table_id = await self.database.run(table_rows.find_or_add, place, Shared.kind)
            self._parties[table_id] = place, script.new_party(next(self._sizes))
        await asyncio.gather(*map(self._go_on, self._parties))
        self.clock.push(1)
        await asyncio.sleep(0)
        await self.database.run(lambda tx: None)  # behind the steps of the dealers that have just woken
        if int(self.clock.now()) % GRADE_EVERY_SECONDS == 0:
            await self.grader.sweep()


async def measure(rounds: int) -> None:
    print(f"{rounds:,} rounds at {TABLES} tables; a picture on one frame in {PICTURE_EVERY}")
    warm_up()
    with TemporaryDirectory() as folder:
        casino = Casino(Path(folder, "memory.db"))
        await casino.database.open()
        try:
            for sample in range(1, SAMPLES + 1):
                while casino.rounds < rounds * sample / SAMPLES:
                    await casino.one_second()
                megabytes = psutil.Process().memory_info().rss / 1e6
                print(f"{casino.rounds:9,} rounds {casino.frames:11,} frames {megabytes:7.1f} MB")
        finally:
            casino.grader.stop()
            await casino.tables.stop()
            await casino.database.close()
