"""What an evening and its recap cost with a long history on disk, beside an empty database.

Seven players share each evening. One of them has sat in every twentieth round of the history.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.support import history, script
from bot.cli.additions import STEPS, STORED, WHEN_GRADED
from bot.features.friends.messages.recap import recap_message, recap_picture
from bot.features.friends.rules import recaps
from bot.features.friends.store import evenings
from bot.features.learning.rules.grader import Grader
from bot.place import Place
from bot.store.casinos.house import MAX_SEATS, House
from bot.store.casinos.players import Player
from bot.store.database import Database
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.tables import flow
from bot.tables.seatings.shared import Shared
from bot.tables.state import News
from bot.ui.words import Words

EVENINGS, ROUNDS = 9, 10


class Trial:
    def __init__(self, path: Path, guild_id: int, user_ids: Sequence[int]) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self._now = time.time()
        self.database = Database(path, lambda: self._now, STORED.faults)
        self.grader = Grader(self.database, lambda _: None, WHEN_GRADED)
        self._guild_id = guild_id
        self._party = [Player(user_id, f"Player {nth}") for nth, user_id in enumerate(user_ids[:MAX_SEATS])]

    @contextmanager
    def _timing(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.seconds[name].append(time.perf_counter() - began)

    async def play(self) -> None:
        run, place = self.database.run, Place(self._guild_id, next(script.ids))
        table_id = await run(table_rows.find_or_add, place, Shared.kind)
        view = (await run(STEPS.take_step, table_id, script.opening(place)))[1].view
        while not (view.number == ROUNDS and script.is_result(view)):
            if not (click := script.next_click(view, self._party)):
                self._now = view.deadline
            began = time.perf_counter()
            view = (await run(STEPS.take_step, table_id, click or flow.tick))[1].view
            if script.is_result(view):
                self.seconds["a payout, with the nets"].append(time.perf_counter() - began)
        with self._timing("the end, with its rivalries"):
            await run(STEPS.take_step, table_id, lambda tx, table: flow.close(tx, table, News.IDLE))

    async def recap(self) -> None:
        run, _ = self.database.run, Words()
        with self._timing("finding what is due"):
            (evening_id,) = await run(evenings.awaiting_recap)
            evening = await run(evenings.find, evening_id)
            assert evening
            ungraded = await run(evenings.to_be_graded, evening)
        with self._timing("grading all its rounds"):
            for user_id in ungraded:
                await self.grader.catch_up(Account(self._guild_id, user_id))
        with self._timing("reading the recap"):
            recap = await self.database.read(recaps.recap_of, evening)
            assert recap
        with self._timing("its picture and text"):
            recap_message(_, evening_id, recap, recap_picture(_, recap, House()))
        await run(evenings.delete, evening_id)


async def measure(players: int, count: int) -> None:
    guild_id, user_ids = next(script.ids), [next(script.ids) for _ in range(players)]
    # Not the usual place for scratch files, which may be in memory and would make commits free.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
        history.fill(Path(folder, "big.db"), guild_id, user_ids, count, time.time())
        empty, big = trials = [Trial(Path(folder, name), guild_id, user_ids) for name in ("empty.db", "big.db")]
        try:
            for trial in trials:
                await trial.database.open()
            for trial in trials * EVENINGS:  # in turn, so that neither has the warmer caches
                await trial.play()
                await trial.recap()
        finally:
            for trial in trials:
                trial.grader.stop()
                await trial.database.close()
    print(f"{players:,} players on one server, {count:,} rounds; medians of {EVENINGS} evenings of {ROUNDS} rounds")
    print(f"{'ms':30}{'empty':>10}{'big':>10}")
    for name, seconds in big.seconds.items():
        print(f"{name:30}{median(empty.seconds[name]) * 1000:10,.1f}{median(seconds) * 1000:10,.1f}")
