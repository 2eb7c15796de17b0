"""A gift is taken back once, in its own season: never more than it was, and all of it for its giver."""

from collections import Counter
from typing import NamedTuple

from tests.simulation.broken import require
from tests.simulation.count.changes import GIFT, GIFT_OWED, Change
from tests.simulation.count.requests import Requests
from tests.simulation.count.stored import WALLET, Wallet


class Gift(NamedTuple):
    giver: Wallet
    receiver: Wallet
    amount: int
    season: int


class Gifts:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self.standing: dict[int, Gift] = {}  # by the id of the receiver's entry
        self._debts: dict[int, Gift] = {}  # likewise, each with the amount that is still owed
        self._due: Counter[tuple[Wallet, int]] = Counter()  # to a giver in a season
        self._deleted: set[Wallet] = set()  # only these may be kept waiting for what is due
        self.tally: Counter[str] = Counter()

    def write_off(self, guild_id: int) -> None:
        self.standing = {key: gift for key, gift in self.standing.items() if gift.receiver[0] != guild_id}

    def commit(self, changes: list[Change]) -> None:
        for change in changes:
            facts = change.facts
            if change.kind == GIFT:
                giver = change.guild_id, facts["other"]
                self.standing[facts["gift"]] = Gift(giver, change.wallet, facts["amount"], facts["season"])
            elif change.kind == GIFT_OWED:
                self._take_back(change)
            elif change.kind == "closed" and change.purse == WALLET:
                self._deleted.add(change.wallet)
            elif change.kind == "gift taken back" and facts["amount"] < 0:
                self._collect(change)
            elif change.kind == "gift taken back":
                self._due[change.wallet, facts["season"]] -= facts["amount"]
        wrong = {key: due for key, due in self._due.items() if due < 0 or (due and key[0] not in self._deleted)}
        require(not wrong, f"a gift did not go back to its giver: {wrong}")

    def _take_back(self, change: Change) -> None:
        gift_id = change.facts["gift"]
        require(gift_id in self.standing, f"a gift was taken back twice, or never given: {change}")
        self._requests.serve("taking back", change.guild_id, gift_id)
        self._debts[gift_id] = self.standing.pop(gift_id)
        self.tally["gifts taken back"] += 1

    def _collect(self, change: Change) -> None:
        gift_id, taken = int(change.facts["key"].partition(":")[0]), -change.facts["amount"]
        require(gift_id in self._debts, f"a gift was taken back twice, or never given: {change}")
        debt = self._debts[gift_id]
        is_due = (debt.receiver, debt.season) == (change.wallet, change.facts["season"])
        require(is_due and taken <= debt.amount, f"{debt} was taken back as {change}")
        self._debts[gift_id] = debt._replace(amount=debt.amount - taken)
        self._due[debt.giver, debt.season] += taken
        self.tally["gifts taken back in part"] += taken < debt.amount
