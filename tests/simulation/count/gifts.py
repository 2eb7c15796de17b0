"""A gift is taken back once, when asked, in its own season: as much as its receiver has, and all of it to its giver."""

from collections import Counter
from typing import NamedTuple

from tests.simulation.broken import require
from tests.simulation.count.changes import GIFT, Change
from tests.simulation.count.requests import Requests
from tests.simulation.count.stored import WALLET, Wallet


class Gift(NamedTuple):
    giver: Wallet | None  # none once their data is deleted
    receiver: Wallet
    amount: int
    season: int


class Gifts:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self.standing: dict[int, Gift] = {}  # by the id of the receiver's entry
        self._owed: Counter[Wallet] = Counter()  # within one commit
        self.tally: Counter[str] = Counter()

    def write_off(self, guild_id: int) -> None:
        self.standing = {key: gift for key, gift in self.standing.items() if gift.receiver[0] != guild_id}

    def commit(self, changes: list[Change]) -> None:
        for change in changes:
            facts = change.facts
            if change.kind == GIFT:
                giver = change.guild_id, facts["other"]
                self.standing[facts["gift"]] = Gift(giver, change.wallet, facts["amount"], facts["season"])
            elif change.kind == "closed" and change.purse == WALLET:
                self._forget(change.wallet)
            elif change.kind == "gift taken back" and facts["amount"] < 0:
                self._take_back(change)
            elif change.kind == "gift taken back":
                self._owed[change.wallet] -= facts["amount"]
        require(not any(self._owed.values()), f"a gift did not go back to its giver: {self._owed}")
        self._owed.clear()

    def _take_back(self, change: Change) -> None:
        gift_id, taken = int(change.facts["key"].partition(":")[0]), -change.facts["amount"]
        require(gift_id in self.standing, f"a gift was taken back twice, or never given: {change}")
        self._requests.serve("taking back", change.guild_id, gift_id)
        gift = self.standing.pop(gift_id)
        is_due = (gift.receiver, gift.season) == (change.wallet, change.facts["season"])
        require(is_due and taken == min(gift.amount, change.facts["before"]), f"{gift} was taken back as {change}")
        if gift.giver:
            self._owed[gift.giver] += taken
        self.tally["gifts taken back" + (" in part" if taken < gift.amount else "")] += 1

    def _forget(self, wallet: Wallet) -> None:
        self.standing = {
            key: gift._replace(giver=None) if gift.giver == wallet else gift
            for key, gift in self.standing.items()
            if gift.receiver != wallet
        }
