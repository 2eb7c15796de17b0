"""A duel starts only as both asked, and its two stakes go out once: back, or by stacks that are kept here."""

from collections import Counter
from dataclasses import dataclass, field

from tests.simulation.broken import require
from tests.simulation.count import payouts
from tests.simulation.count.bans import Bans
from tests.simulation.count.changes import (
    CHALLENGED,
    DUEL_CLOSED,
    DUEL_MOVED_ON,
    DUEL_REFUND,
    LEFT_THE_DUEL,
    SOLO_STEP,
    Change,
)
from tests.simulation.count.requests import Asked, Requests
from tests.simulation.count.stored import CHIP, WALLET
from tests.simulation.fake_discord import PERSONAL
from tests.simulation.virtual_time import MINUTE

STACK, MIN_BET, ROUNDS = 1000 * CHIP, 10 * CHIP, 5
TIME_TO_ANSWER, REST = 2 * MINUTE, 15 * MINUTE
_MOVEMENTS = ("duel stake", "duel prize", DUEL_REFUND, LEFT_THE_DUEL)


@dataclass
class Duel:
    table_id: int
    guild_id: int
    pair: tuple[int, int]  # the challenger first
    stake: int
    offered_at: float
    progress: str = "offered"
    stacks: dict[int, int] = field(default_factory=dict)
    seats_played: int = 0
    last_seen_to_play: Counter[int] = field(default_factory=Counter)  # a smallest bet may be the table's

    @property
    def rounds(self) -> int:
        return self.seats_played // 2

    @property
    def is_open(self) -> bool:
        return self.progress in ("offered", "playing")

    @property
    def leader(self) -> int | None:
        return max(self.pair, key=self.stacks.__getitem__) if len(set(self.stacks.values())) > 1 else None

    @property
    def is_played_out(self) -> bool:
        return min(self.stacks.values()) < MIN_BET or self.rounds >= ROUNDS + (self.leader is None)


class Duels:
    def __init__(self, requests: Requests, bans: Bans) -> None:
        self._requests, self._bans = requests, bans
        self.at_table: dict[int, Duel] = {}
        self._declined_at: dict[tuple[int, int, int], float] = {}  # by casino, challenger and opponent
        self._owed: Counter[tuple[str, int, int]] = Counter()  # by reason and wallet, within one commit
        self.tally: Counter[str] = Counter()

    def asked(self, asked: Asked) -> None:
        if asked.command == "duel" or asked.custom_id.startswith(("bj:duel:", "bj:rematch:")):
            self._requests.add("challenge", *asked.wallet)
        if asked.custom_id.startswith(("bj:duel-accept@", "bj:rematch:")):
            self._requests.add("accepting", *asked.wallet)
        if asked.is_by_an_admin:
            self._requests.add("an admin's doing", asked.casino)

    def _duel_of(self, change: Change) -> Duel | None:
        if change.kind == SOLO_STEP:  # whose table is a whole state, and no id
            return None
        stack_at = change.purse.partition(":")[2]
        return self.at_table.get(int(stack_at) if stack_at else change.facts.get("table"))

    def is_of_a_duel(self, change: Change) -> bool:
        return bool(self._duel_of(change))

    def write_off(self, guild_id: int) -> None:
        for duel in self.at_table.values():
            if duel.guild_id == guild_id:
                duel.progress = "purged"

    def commit(self, changes: list[Change], now: float) -> None:
        for change in changes:
            if change.kind in _MOVEMENTS:
                self._owed[change.kind, *change.wallet] -= abs(change.facts["amount"])
            elif change.kind == CHALLENGED:
                self._challenge(change, now)
            elif change.kind == "closed" and change.purse == WALLET:  # whoever declined has deleted their data
                self._declined_at = {key: at for key, at in self._declined_at.items() if key[::2] != change.wallet}
            elif duel := self._duel_of(change):
                self._follow(duel, change)
        wrong = {whose: amount for whose, amount in self._owed.items() if amount}
        require(not wrong, f"the chips of a duel do not match its result: {wrong}")
        self._owed.clear()

    def _others(self, duel: Duel, progress: str) -> list[Duel]:
        """On a server, those at this point. The personal casino keeps its channels apart."""
        alike = duel.guild_id, progress
        found = [each for each in self.at_table.values() if (each.guild_id, each.progress) == alike and each != duel]
        return found if duel.guild_id != PERSONAL else []

    def _challenge(self, change: Change, now: float) -> None:
        self._requests.serve("challenge", *change.wallet)
        facts = change.facts
        duel = Duel(facts["table"], change.guild_id, (change.user_id, facts["opponent"]), facts["stake"], now)
        require(not (duel.stake and duel.guild_id == PERSONAL), f"a stake where there are no gifts: {duel}")
        is_second = any(each.pair[1] == duel.pair[1] for each in self._others(duel, "offered"))
        require(not is_second, f"a second open challenge to one person: {duel}")
        require(now >= self._declined_at.get((duel.guild_id, *duel.pair), 0) + REST, f"no rest before {duel}")
        self.at_table[duel.table_id] = duel

    def _follow(self, duel: Duel, change: Change) -> None:
        facts = change.facts
        if change.kind == "starting chips":
            require(duel.stacks[change.user_id] == facts["amount"] == STACK, f"an unequal stack: {change}")
        elif change.kind == "played":
            self._played(duel, change)
        elif change.kind == DUEL_CLOSED:
            self._check_closing(duel, facts["why"])
        elif change.kind == DUEL_MOVED_ON:
            require(duel.is_open, f"{duel} ended twice")
            before, duel.progress = duel.progress, facts["progress"]
            if duel.progress == "playing":
                self._start(duel, facts["at"])
            elif before == "playing":
                self._end(duel, None if facts["winner"] is None else duel.pair[facts["winner"]])
            else:
                self.tally[f"challenges {duel.progress}"] += 1
            if duel.progress == "declined":
                self._declined_at[duel.guild_id, *duel.pair] = facts["at"]

    def _start(self, duel: Duel, at: float) -> None:
        self._requests.serve("accepting", duel.guild_id, duel.pair[1])
        require(at <= duel.offered_at + TIME_TO_ANSWER, f"{duel} was accepted after it had lapsed")
        is_second = any({*each.pair} & {*duel.pair} for each in self._others(duel, "playing"))
        require(not is_second, f"someone is in two duels: {duel}")
        duel.stacks = dict.fromkeys(duel.pair, STACK)
        for pair in (duel.pair, duel.pair[::-1]):
            self._declined_at.pop((duel.guild_id, *pair), None)
        self._owed.update({("duel stake", duel.guild_id, user_id): duel.stake for user_id in duel.pair})

    def _played(self, duel: Duel, change: Change) -> None:
        record, at = change.facts["record"], change.facts["seat"]
        require(duel.progress == "playing" and (at or not duel.is_played_out), f"a round too many in {duel}")
        require(change.user_id == duel.pair[(duel.rounds + at) % 2], f"the first seat did not alternate in {duel}")
        has_moved = any(logged["seat"] == at and not logged.get("forced") for logged in record.get("log", ()))
        if has_moved or record["seats"][at]["bet"] != MIN_BET:
            duel.last_seen_to_play[change.user_id] = duel.rounds + 1
        duel.stacks[change.user_id] += payouts.net(record, at)
        duel.seats_played += 1

    def _end(self, duel: Duel, winner: int | None) -> None:
        played_last = {user_id for user_id in duel.pair if duel.last_seen_to_play[user_id] == duel.rounds}
        match duel.progress:
            case "finished" | "played out":
                require(duel.is_played_out and winner == duel.leader, f"a wrong winner of {duel}: {winner}")
            case "forfeited":
                require(winner and played_last <= {winner}, f"someone who was playing forfeited {duel}")
            case "deserted":
                require(not played_last and winner == duel.leader, f"a wrong winner of {duel}: {winner}")
        reason = DUEL_REFUND if duel.progress == "called off" else "duel prize"
        for user_id in duel.pair:
            self._owed[LEFT_THE_DUEL, duel.guild_id, user_id] += duel.stake
            self._owed[reason, duel.guild_id, user_id] += duel.stake * (2 * (user_id == winner) if winner else 1)
        self.tally[f"duels {duel.progress}"] += 1
        self.tally["duels won for a stake"] += bool(duel.stake and winner)

    def _check_closing(self, duel: Duel, why: str) -> None:
        require(not duel.is_open, f"{duel} has outlived its table")
        if duel.progress == "called off" and duel.rounds:
            is_unplayed = why == "unplayed" and not any(duel.last_seen_to_play.values())
            require(is_unplayed, f"{duel} was called off after it was played: {why}")
        if duel.progress == "played out":
            has_ban = any((duel.guild_id, user_id) in self._bans.stored for user_id in duel.pair)
            by_an_admin = why == "closed by admin" and self._requests.is_open("an admin's doing", duel.guild_id)
            is_lost = why in ("unreachable", "out of reach")
            require(has_ban or by_an_admin or is_lost, f"{duel} was taken from its players: {why}")
