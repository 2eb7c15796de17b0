"""A ban begins and ends only as asked, outlives kills and deletion, and keeps its player from moving a chip."""

import math
from collections import Counter
from typing import NamedTuple

from tests.simulation.broken import require
from tests.simulation.count.changes import BAN_ENDED, BANNED, Change
from tests.simulation.count.requests import Requests
from tests.simulation.count.stored import WALLET, Stored, Wallet

_PLAYERS_OWN_DOING = ("bet", "buy-in", "duel stake", "daily", "top-up", "gift sent", "purchase")


class Play(NamedTuple):
    """Something at a shared or solo table that a ban ends."""

    what: str
    table_id: int
    round: int


class Ban(NamedTuple):
    reason: str
    until: float
    interrupts: set[Play]


def plays_of(stored: Stored, wallet: Wallet) -> set[Play]:
    (guild_id, user_id), plays = wallet, set()
    for table_id, table in stored.tables.items():
        if table["place"]["guild_id"] != guild_id or table["seating"]["kind"] not in ("shared", "solo"):
            continue
        if str(user_id) in table["bets"]:
            plays.add(Play("a bet waiting", table_id, table["round"]))
        if (deal := table["deal"]) and table["stage"] in ("insurance", "playing"):
            present = [each["id"] for seat, each in enumerate(deal["players"]) if seat not in deal["gone"]]
            if user_id in present:
                plays.add(Play("a hand open", table_id, table["round"]))
    return plays


class Bans:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self.stored: dict[Wallet, Ban] = {}
        self._recent: set[Wallet] = set()  # banned in this life, so that a request admitted earlier may yet land
        self.tally: Counter[str] = Counter()

    def in_force(self, wallet: Wallet, now: float) -> Ban | None:
        return ban if (ban := self.stored.get(wallet)) and now < ban.until else None

    def is_recent(self, wallet: Wallet) -> bool:
        return wallet in self._recent

    def write_off(self, guild_id: int) -> None:
        self.stored = {wallet: ban for wallet, ban in self.stored.items() if wallet[0] != guild_id}

    def commit(self, changes: list[Change], stored: Stored, now: float) -> None:
        for change in changes:
            if change.kind == BANNED:
                self._ban(change, stored)
            elif change.kind == BAN_ENDED and change.wallet in self.stored:
                self._end(change.wallet, now)
            elif change.kind in _PLAYERS_OWN_DOING and change.purse == WALLET:
                self._check_allowed(change)

    def after_crash(self, stored: Stored) -> None:
        for wallet in self._recent & self.stored.keys():
            left = self.stored[wallet].interrupts & plays_of(stored, wallet)
            self.tally.update({f"bans that a crash left with {play.what}" for play in left})
        self._recent.clear()

    def _check_allowed(self, change: Change) -> None:
        if self.in_force(change.wallet, change.facts["at"]):
            require(self.is_recent(change.wallet), f"a banned player moved chips: {change}")
            self.tally["chips moved by a request that a ban overtook"] += 1

    def _ban(self, change: Change, stored: Stored) -> None:
        facts, wallet = change.facts, change.wallet
        seconds = self._requests.serve("ban", *wallet, facts["reason"])
        require(
            math.isclose(facts["until"] or 0, seconds and facts["at"] + seconds, rel_tol=0, abs_tol=1),
            f"a ban of {seconds} s was stored as {change}",
        )
        self.stored[wallet] = ban = Ban(facts["reason"], facts["until"] or math.inf, plays_of(stored, wallet))
        self._recent.add(wallet)
        self.tally.update(["bans", *{f"bans with {play.what}" for play in ban.interrupts}])

    def _end(self, wallet: Wallet, now: float) -> None:
        if is_early := bool(self.in_force(wallet, now + 1)):
            require(self._requests.is_open("unban", *wallet), f"the ban on {wallet} was lifted unasked")
            self._requests.serve("unban", *wallet)
        del self.stored[wallet]
        self.tally["bans lifted" if is_early else "bans run out"] += 1
