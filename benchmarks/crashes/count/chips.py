"""No chip is made or lost: a second set of books, which moves only for a cause and must always match the file.

It counts what an account is worth, on tables too, so placing a bet changes nothing and a round changes it by what
`payouts` says. A new way to move chips fails here until `_apply` is told what justifies it.
"""

from collections import Counter, defaultdict

from benchmarks.crashes.broken import Broken, require
from benchmarks.crashes.count import payouts
from benchmarks.crashes.count.changes import Change
from benchmarks.crashes.count.long_changes import LongChanges
from benchmarks.crashes.count.requests import Requests
from benchmarks.crashes.count.stored import DELETED, WALLET, Account, Stored, Wallet
from benchmarks.crashes.virtual_time import DAY

CHIP = 100
STACK, LEAST_STACK = 1000 * CHIP, 10 * CHIP
USUAL_ECONOMY = {"starting": 1000 * CHIP, "daily": 200 * CHIP, "top_up": 100 * CHIP}
WORTH_NOTHING = ("bet", "bet returned", "payout", "side payout", "buy-in")


class Chips:
    def __init__(self, requests: Requests, long_changes: LongChanges) -> None:
        self._requests, self._long_changes = requests, long_changes
        self._worth: Counter[Account] = Counter()
        self._started_in: dict[Wallet, int] = {}  # which season
        self._daily_on: dict[Wallet, float] = {}
        self._may_go: set[Wallet] = set()
        self._may_be_purged: set[int] = set()
        self._in_transit: Counter[tuple[object, ...]] = Counter()  # within one commit
        self._pools: defaultdict[int, list[Change]] = defaultdict(list)
        self._prizes: Counter[tuple[int, Wallet]] = Counter()  # by table
        self._pool_table = 0  # whose buy-in was lifted last
        self._last_stacks: dict[Account, int] = {}

    def allow_deletion(self, wallet: Wallet) -> None:
        self._may_go.add(wallet)

    def allow_purge(self, guild_id: int) -> None:
        self._may_be_purged.add(guild_id)
        for kept in (self._started_in, self._daily_on):
            for wallet in [each for each in kept if each[0] == guild_id]:
                del kept[wallet]

    def forbid_purge(self, guild_id: int) -> None:
        self._may_be_purged.discard(guild_id)

    def commit(self, changes: list[Change]) -> None:
        for change in changes:
            if change.purse != DELETED and change.kind not in WORTH_NOTHING:
                self._apply(change)
        require(not any(self._in_transit.values()), f"chips left one place and reached no other: {self._in_transit}")
        for table_id, entrants in self._pools.items():
            self._check_prizes(table_id, entrants)
        for each in (self._in_transit, self._pools, self._prizes, self._last_stacks):
            each.clear()

    def check(self, stored: Stored) -> None:
        found = Counter(stored.balances)
        found.update(stored.staked)
        for table in stored.tables.values():  # side bets are paid at the deal, and counted with their round
            if deal := table["deal"]:
                for player, sides in zip(deal["players"], deal["sides"], strict=False):
                    found[table["place"]["guild_id"], player["id"], WALLET] -= sum(side["net"] for side in sides)
        for account in found.keys() | self._worth.keys():
            if (has := found[account]) != (counted := self._worth[account]):
                raise Broken(f"chips were made or lost: {account} is worth {has / CHIP}, and not {counted / CHIP}")

    def _apply(self, change: Change) -> None:
        facts, wallet, account = change.facts, change.wallet, change[1:4]
        amount, economy = facts.get("amount", 0), USUAL_ECONOMY | facts.get("economy", {})
        match change.kind:
            case "played":
                purse = {"chips": WALLET, "tournament": f"stack:{facts['table']}"}.get(facts["record"]["stakes"])
                if purse:
                    self._worth[*wallet, purse] += payouts.net(facts["record"], facts["seat"])
                return
            case "closed":
                self._close(change)
                return
            case "starting chips" if change.purse != WALLET:
                require(amount == STACK and account not in self._worth, f"a wrong or second stack: {change}")
            case "starting chips":
                is_due = self._started_in.get(wallet) != facts["season"] and account not in self._worth
                require(is_due and amount == economy["starting"], f"a wrong or second start: {change}")
                self._started_in[wallet] = facts["season"]
            case "daily":
                self._requests.serve("daily", *wallet)
                require(self._daily_on.get(wallet) != facts["at"] // DAY, f"daily chips twice in a day: {change}")
                require(economy["daily"] <= amount <= economy["daily"] * 1.5, f"wrong daily chips: {change}")
                self._daily_on[wallet] = facts["at"] // DAY
            case "top-up":
                self._requests.serve("top-up", *wallet)
                require(0 < amount <= economy["top_up"] - facts["before"], f"too large a top-up: {change}")
            case "gift sent":
                self._requests.serve("gift", *wallet, facts["other"], -amount)
                self._in_transit["gift", *wallet, facts["other"]] += amount
            case "gift received":
                self._in_transit["gift", change.guild_id, facts["other"], change.user_id] += amount
            case "admin":
                deed, asked = self._requests.serve("admin", *wallet, facts["note"])
                due = {"grant": asked, "take": -asked, "set": asked - facts["before"]}[deed]
                require(amount == due, f"an admin asked to {deed} {asked / CHIP}: {change}")
            case "left the pool":
                self._pool_table = facts["table"]
                self._pools[self._pool_table].append(change)
                self._in_transit["pool", change.guild_id] += (amount := -amount)
            case "refund" | "prize":
                self._prizes[self._pool_table, wallet] += amount if change.kind == "prize" else 0
                self._in_transit["pool", change.guild_id] += amount
            case "import" | "new season":
                self._long_changes.entry(change, economy["starting"])
            case _:
                raise Broken(f"chips moved for a reason that the count does not know: {change}")
        self._worth[account] += amount

    def _close(self, change: Change) -> None:
        worth = self._worth.pop(change[1:4], 0)
        if change.purse != WALLET:
            self._last_stacks[change[1:4]] = worth
        elif change.guild_id not in self._may_be_purged:
            require(change.wallet in self._may_go, f"an account was deleted unasked: {change}")
            self._may_go.remove(change.wallet)

    def _check_prizes(self, table_id: int, entrants: list[Change]) -> None:
        """A larger stack never wins less. Of those who are out, it is who lasted longer that counts."""
        stacks = {each.wallet: self._last_stacks.get((*each.wallet, f"stack:{table_id}"), 0) for each in entrants}
        for ahead, stack in stacks.items():
            for behind in (each for each in stacks if stack > stacks[each] and stack >= LEAST_STACK):
                is_fair = self._prizes[table_id, ahead] >= self._prizes[table_id, behind]
                require(is_fair, f"prizes {self._prizes} for stacks {stacks}")
