"""What rivalries and the week cost with a long history on disk, beside a server that has just begun.

Each figure is the store's part, with its durable commit if it writes.
"""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, closing
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.support import history, scratch, script
from bot.cli.additions import STORED
from bot.features import standings
from bot.features.friends.rules import rivalries, the_week
from bot.features.friends.store import rivalries as stored
from bot.store.casinos.house import MAX_SEATS
from bot.store.database import Database
from bot.store.ledger import Account
from bot.store.transactions import Txn

REPEATS = 51
FIRST_ROUNDS = 1000
ROUNDS_AN_EVENING = 10
CIRCLE = 50  # players, among whom each evening's table is drawn


def _fill(path: Path, guild_id: int, user_ids: Sequence[int], count: int) -> tuple[int, int]:
    """Store the rounds and their evenings, all in this week. Return the number of pairs, and the regular's rivals."""
    history.fill(path, guild_id, user_ids, count, now := time.time())
    chance = random.Random(0)
    with closing(scratch.connect(path)) as connection:
        tx = Txn(connection, now)
        tx.run("PRAGMA cache_size = -500000")
        tx.run("BEGIN")
        for evening in range(count // ROUNDS_AN_EVENING):
            first = chance.randrange(0, len(user_ids) - MAX_SEATS, CIRCLE) if evening % history.REGULAR_EVERY else 0
            seated = chance.sample(user_ids[first : first + CIRCLE], chance.randint(2, 4))
            seated[0] = seated[0] if first else user_ids[0]
            rivalries.count_evening(tx, guild_id, {user_id: chance.randrange(-500, 500) for user_id in seated})
        tx.run("COMMIT")
        return tx.number("SELECT count(*) FROM rivalries"), len(stored.all_of(tx, Account(guild_id, user_ids[0])))


async def _time(paths: Sequence[Path], guild_id: int, user_ids: Sequence[int]) -> dict[str, list[float]]:
    """Return each job's median in each file. The files take turns, so that a busy machine slows them alike."""
    databases, regular = [Database(path, time.time, STORED.faults) for path in paths], Account(guild_id, user_ids[0])
    nets = {user_id: net for net, user_id in enumerate(user_ids[:MAX_SEATS])}

    def sum_up(tx: Txn) -> object:
        return the_week.summarise(tx, guild_id, standings.week_at(tx, guild_id, tx.now).number)

    jobs: dict[str, tuple[bool, Callable[[Txn], object]]] = {  # whether it writes, and the job
        "counting an evening of seven": (True, lambda tx: rivalries.count_evening(tx, guild_id, nets)),
        "counting a duel": (True, lambda tx: rivalries.count_duel(tx, guild_id, (user_ids[0], user_ids[1]), None)),
        "/stats, against a player": (False, lambda tx: rivalries.against(tx, regular, user_ids[1])),
        "/stats, the closest rival": (False, lambda tx: rivalries.closest_rival(tx, regular)),
        "summing up the week (holds up no table)": (False, sum_up),
    }
    seconds: dict[tuple[str, Database], list[float]] = defaultdict(list)
    async with AsyncExitStack() as opened:
        for database in databases:
            await database.open()
            opened.push_async_callback(database.close)
        for _, name, database in product(range(REPEATS), jobs, databases):
            (writes, job), began = jobs[name], time.perf_counter()
            await (database.run if writes else database.read)(job)
            seconds[name, database].append(time.perf_counter() - began)
    return {name: [median(seconds[name, database]) for database in databases] for name in jobs}


async def measure(players: int, count: int) -> None:
    guild_id, user_ids = next(script.ids), [next(script.ids) for _ in range(players)]
    # Not the usual place for scratch files, which may be in memory and would make commits free.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
        sizes = {Path(folder, "new"): FIRST_ROUNDS, Path(folder, "old"): count}
        for path, rounds in sizes.items():
            pairs, rivals = _fill(path, guild_id, user_ids, rounds)
            print(f"{path.name}: {players:,} players, {rounds:,} rounds, {pairs:,} pairs, {rivals} of the regular's")
        timed = await _time(list(sizes), guild_id, user_ids)
    print(f"{'ms':42}{'new':>10}{'old':>10}")
    for name, medians in timed.items():
        print(f"{name:42}" + "".join(f"{each * 1000:10,.2f}" for each in medians))
