"""Fills a database with one big server's past, in bulk: the rows that play would have left, far faster."""

import itertools
import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.support import scratch, script
from bot.features.standings.store import weeks
from bot.game.chips import chips
from bot.game.record import Record
from bot.store.days import day_of
from bot.store.ledger import WALLET, Reason
from bot.store.play import records
from bot.store.transactions import Txn

CHANNELS = 50
PARTY_SIZES = (1, 2, 3) * 10
REGULAR_EVERY = 20  # rounds; the first player sits in that often, so has a long history of their own
ROUNDS_A_SHOE = 28
BATCH = 10_000


class Sample(NamedTuple):
    json: str
    seats: list[tuple[int, int]]  # each one's stake and net

    @classmethod
    def of(cls, record: Record) -> "Sample":
        seats = [(seat.staked, record.net(at)) for at, seat in enumerate(record.seats)]
        return cls(records.write(record), seats)


class Past:
    def __init__(self, tx: Txn, guild_id: int, user_ids: Sequence[int]) -> None:
        self._tx, self._guild_id, self._user_ids = tx, guild_id, user_ids
        self._chance = random.Random(0)
        self._samples = itertools.cycle([Sample.of(record) for record in script.samples(PARTY_SIZES)[1]])
        self._channels = [next(script.ids) for _ in range(CHANNELS)]
        self._opening = [chips(self._chance.randrange(50_000, 100_000)) for _ in user_ids]
        self._opening[0] = chips(100_000_000)  # the regular must not run out, however the samples fell
        self._nets: list[list[int]] = [[] for _ in user_ids]
        self._balances = list(self._opening)

    def _insert(self, table: str, rows: Sequence[tuple[object, ...]]) -> None:
        self._tx.connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)

    def add_rounds(self, round_ids: range) -> None:
        played, plays, now = [], [], self._tx.now
        entries: list[tuple[object, ...]] = []
        for round_id in round_ids:
            sample, channel_id = next(self._samples), self._channels[round_id % CHANNELS]
            number = 1 + round_id // CHANNELS
            played.append((round_id, self._guild_id, channel_id, channel_id, number, now, sample.json))
            seated = self._chance.sample(range(1, len(self._user_ids)), len(sample.seats))
            if round_id % REGULAR_EVERY == 0:
                seated[0] = 0
            for seat, (who, (staked, net)) in enumerate(zip(seated, sample.seats, strict=True)):
                self._balances[who] += net
                self._nets[who].append(net)
                key = f"{channel_id}:{number}:{self._user_ids[who]}:{Reason.PAYOUT}"
                plays.append((self._guild_id, self._user_ids[who], round_id, seat, self._balances[who], 1))
                entries.append((None, who + 1, -staked, Reason.BET.value, 1, now, None, None, None))
                entries.append((None, who + 1, staked + net, Reason.PAYOUT.value, 1, now, key, None, None))
        for table, rows in (
            ("rounds (id, guild_id, channel_id, table_id, number, at, record)", played),
            ("plays (guild_id, user_id, round_id, seat, balance, graded)", plays),
            ("entries (id, account_id, amount, reason, in_play, at, key, other_id, note)", entries),
        ):
            self._insert(table, rows)

    def add_shoes(self, count: int) -> None:
        spans = [(first, first + ROUNDS_A_SHOE - 1) for first in range(1, count // CHANNELS + 2, ROUNDS_A_SHOE)]
        shoes = [(self._guild_id, each, each, *span, 1, "0" * 64, "{}") for each in self._channels for span in spans]
        self._insert("shoes (guild_id, channel_id, table_id, first_round, last_round, method, hash, shoe)", shoes)

    def add_players(self) -> None:
        """After the rounds, when their balances are known. Everyone is on every leaderboard."""
        guild_id, now, everyone = self._guild_id, self._tx.now, list(enumerate(self._user_ids))
        self._insert("guilds (guild_id)", [(guild_id,)])
        named = [(guild_id, user_id, f"Player {who}", f"player{who}") for who, user_id in everyone]
        self._insert("players (guild_id, user_id, name, handle)", named)
        self._insert(
            "accounts (id, guild_id, user_id, purse, balance)",
            [(who + 1, guild_id, each, WALLET, self._balances[who]) for who, each in everyone],
        )
        opened = [(who + 1, self._opening[who], Reason.START.value, 0, now) for who, _ in everyone]
        self._insert("entries (account_id, amount, reason, in_play, at)", opened)
        played = guild_id, day_of(now), Reason.PAYOUT.value, 0, sum(map(sum, self._nets))  # before there were accounts
        self._insert("flows (guild_id, day, reason, billions, rest)", [played])
        pick, week = self._chance.randrange, weeks.week_at(self._tx, guild_id, now).number
        figures = [
            (guild_id, each, len(nets), sum(nets), max([1, *nets]), pick(1, 9), pick(5000, 10_000))
            for each, nets in zip(self._user_ids, self._nets, strict=True)
        ]
        self._insert("stats (guild_id, user_id, rounds, net, biggest_win, titles, accuracy)", figures)
        this_week = [(guild_id, each, week, net, rounds, rounds // 2, 1) for _, each, rounds, net, *_rest in figures]
        self._insert("week_stats (guild_id, user_id, week, net, decisions, correct, played_in_public)", this_week)


def fill(path: Path, guild_id: int, user_ids: Sequence[int], count: int, at: float) -> None:
    with closing(scratch.connect(path)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;"
            "PRAGMA cache_size = -500000; BEGIN;"
        )
        tx = Txn(connection, at)
        (trigger,) = tx.row("SELECT sql FROM sqlite_master WHERE name = 'entries_move_chips'")
        tx.run("DROP TRIGGER entries_move_chips")  # balances are written once, not once an entry
        past = Past(tx, guild_id, user_ids)
        for first in range(1, count + 1, BATCH):
            past.add_rounds(range(first, min(first + BATCH, count + 1)))
        past.add_shoes(count)
        past.add_players()
        tx.run(trigger)
        tx.run("COMMIT")
