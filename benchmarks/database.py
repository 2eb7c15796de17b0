"""What each request costs with a long history on disk, beside an empty database.

Each figure is the store's part, with its durable commit. `stalls` has the long ones.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.support import history, script
from bot.cli.additions import STEPS, STORED
from bot.features.chips import rules as bank
from bot.features.chips.messages.history import MOVEMENTS_A_PAGE, ROUNDS_A_PAGE
from bot.features.circulation import rules as circulation
from bot.features.profiles import store as profiles
from bot.features.standings.store import leaderboards
from bot.features.standings.store.leaderboards import Board
from bot.place import Place
from bot.store import audit, ledger
from bot.store.casinos.players import Player
from bot.store.database import Database
from bot.store.disk import backups, checks, files
from bot.store.ledger import Account
from bot.store.play import rounds, table_rows
from bot.store.transactions import Txn
from bot.tables import flow
from bot.tables.seatings.shared import Shared
from bot.tables.state import News

REPEATS = 9
LAST_PAGE = 10**9


class Trial:
    """The first of `user_ids` plays, then asks for everything."""

    def __init__(self, path: Path, guild_id: int, user_ids: Sequence[int]) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self._now = time.time()
        self._database = Database(path, lambda: self._now, STORED.faults)
        self._guild_id, self._user_ids = guild_id, user_ids
        self._player = Player(user_ids[0], "Ana", "ana")

    @contextmanager
    def _timing(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.seconds[name].append(time.perf_counter() - began)

    async def _play(self) -> None:
        run, place = self._database.run, Place(self._guild_id, next(script.ids))
        table_id = await run(table_rows.find_or_add, place, Shared.kind)
        view = (await run(STEPS.take_step, table_id, script.opening(place)))[1].view
        while not (view.number == script.ROUNDS_A_SITTING and script.is_result(view)):
            if not (click := script.next_click(view, [self._player])):
                self._now = view.deadline
            began, before = time.perf_counter(), view
            view = (await run(STEPS.take_step, table_id, click or flow.tick))[1].view
            if click or script.is_result(view):
                name = "a payout" if not click else "a move" if before.acting else "a bet"
                self.seconds[name].append(time.perf_counter() - began)
        await run(STEPS.take_step, table_id, lambda tx, table: flow.close(tx, table, News.IDLE))

    async def _ask(self) -> None:
        run, whose = self._database.run, (self._guild_id, self._player.id)
        with self._timing("/balance"):
            await run(bank.holdings, Account(*whose))
        with self._timing("/stats"):
            await run(rounds.ungraded, 1, Account(*whose))
            await run(profiles.profile_of, Account(*whose))
        with self._timing("/history, rounds"):
            await run(ledger.holding, Account(*whose))
            await run(rounds.recent, *whose, 0, ROUNDS_A_PAGE + 1)
        with self._timing("/history, movements"):
            await run(ledger.movements, Account(*whose), 0, MOVEMENTS_A_PAGE + 1)
        with self._timing("/casino economy"):
            await run(circulation.report, whose[0])
        for board in Board:
            for name, number in (("first", 0), ("last", LAST_PAGE)):
                with self._timing(f"/leaderboard {board}, {name} page"):
                    await run(leaderboards.page, *whose, board, None, number)

    async def run(self) -> dict[str, float]:
        await self._database.open()
        try:
            await self._play()
            for _ in range(REPEATS):
                await self._ask()
        finally:
            await self._database.close()
        with self._timing("audit (holds up no table)"):
            found = checks.examine(self._database.path, STORED.faults, self._database.path.parent).faults
        assert not found, found[0]
        with self._timing("checked backup (holds up no table)"):
            taken = backups.take(self._database.path, self._now, "manual", STORED.faults)
        print(f"A backup is {taken.stat().st_size / self._database.path.stat().st_size:.0%} of the file's size")
        return {name: median(each) for name, each in self.seconds.items()}


async def measure(players: int, count: int) -> None:
    guild_id, user_ids = next(script.ids), [next(script.ids) for _ in range(players)]
    # Not the usual place for scratch files, which may be in memory and would make commits free.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
        history.fill(path := Path(folder, "big.db"), guild_id, user_ids, count, time.time())
        with closing(files.read_only(path)) as connection:
            accounts, entries, _ = audit.totals(connection)
            size = Txn(connection, 0).number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        print(f"{accounts:,} players on one server, {count:,} rounds of 1 to 3 seats, {entries:,} ledger entries")
        print(f"{size / 1e6:,.0f} MB: {size / count:,.0f} bytes a round")
        empty = await Trial(Path(folder, "empty.db"), guild_id, user_ids).run()
        big = await Trial(path, guild_id, user_ids).run()
    print(f"{'ms':38}{'empty':>10}{'big':>10}")
    for name, seconds in big.items():
        print(f"{name:38}{empty[name] * 1000:10,.1f}{seconds * 1000:10,.1f}")
