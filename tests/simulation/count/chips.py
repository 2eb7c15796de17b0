"""No chip is made or lost: a second set of books, which moves only for a cause and must always match the file.

It counts what an account is worth, on tables too, so placing a bet changes nothing and a round changes it by what
`payouts` says. A new way to move chips fails here until `_apply` is told what justifies it.
"""

from collections import Counter

from tests.simulation.broken import Broken, require
from tests.simulation.count import payouts
from tests.simulation.count.changes import Change
from tests.simulation.count.crowds import Crowds
from tests.simulation.count.long_changes import LongChanges
from tests.simulation.count.requests import Requests
from tests.simulation.count.stored import CHIP, DELETED, WALLET, Account, Stored, Wallet
from tests.simulation.virtual_time import DAY

USUAL_ECONOMY = {"starting": 1000 * CHIP, "daily": 200 * CHIP, "top_up": 100 * CHIP}
WORTH_NOTHING = ("bet", "bet returned", "payout", "side payout", "buy-in", "duel stake")


class Chips:
    def __init__(self, requests: Requests, long_changes: LongChanges, crowds: Crowds) -> None:
        self._requests, self._long_changes, self._crowds = requests, long_changes, crowds
        self._worth: Counter[Account] = Counter()
        self._started_in: dict[Wallet, int] = {}  # which season
        self._dailies: dict[Wallet, list[float]] = {}  # when each was claimed
        self._daily_streak: dict[Wallet, int] = {}
        self._may_go: set[Wallet] = set()
        self._may_be_purged: set[int] = set()
        self._in_transit: Counter[tuple[object, ...]] = Counter()  # within one commit

    def allow_deletion(self, wallet: Wallet) -> None:
        self._may_go.add(wallet)
        self._long_changes.may_be_left_out.add(wallet)

    def allow_purge(self, guild_id: int) -> None:
        self._may_be_purged.add(guild_id)
        for kept in (self._started_in, self._dailies):
            for wallet in [each for each in kept if each[0] == guild_id]:
                del kept[wallet]

    def forbid_purge(self, guild_id: int) -> None:
        self._may_be_purged.discard(guild_id)

    def write_off(self, guild_id: int) -> None:
        require(guild_id in self._may_be_purged, f"server {guild_id} is being purged before its time")
        self._worth = Counter({account: worth for account, worth in self._worth.items() if account[0] != guild_id})

    def commit(self, changes: list[Change]) -> None:
        for change in changes:
            if change.purse != DELETED and change.kind not in WORTH_NOTHING:
                self._apply(change)
        require(not any(self._in_transit.values()), f"chips left one place and reached no other: {self._in_transit}")
        self._in_transit.clear()

    def check(self, stored: Stored) -> None:
        found = Counter(stored.balances)
        found.update(stored.staked)
        for table in stored.tables.values():  # side bets are paid at the deal, and counted with their round
            if deal := table["deal"]:
                for player, sides in zip(deal["players"], deal["sides"], strict=False):
                    found[table["place"]["guild_id"], player["id"], WALLET] -= sum(side["net"] for side in sides)
        for account in found.keys() | self._worth.keys():
            if (has := found[account]) != (counted := self._worth[account]) and stored.busy.get(account[0]) != "purge":
                raise Broken(f"chips were made or lost: {account} is worth {has / CHIP}, and not {counted / CHIP}")

    def _apply(self, change: Change) -> None:
        facts, wallet, account = change.facts, change.wallet, change[1:4]
        amount, economy = facts.get("amount", 0), USUAL_ECONOMY | facts.get("economy", {})
        match change.kind:
            case "played":
                purse = {"chips": WALLET, "tournament": f"stack:{facts['table']}"}.get(facts["record"]["stakes"])
                if purse and not facts["record"]["seats"][facts["seat"]].get("free"):
                    self._worth[*wallet, purse] += payouts.net(facts["record"], facts["seat"])
                return
            case "played in a crowd":
                if facts["record"]["stakes"] == "chips":
                    self._worth[*wallet, WALLET] += self._crowds.net(change)
                return
            case "closed":
                self._close(change)
                return
            case "starting chips" if change.purse != WALLET:
                require(account not in self._worth, f"a second stack: {change}")
            case "starting chips":
                is_due = self._started_in.get(wallet) != facts["season"] and account not in self._worth
                require(is_due and amount == economy["starting"], f"a wrong or second start: {change}")
                self._started_in[wallet] = facts["season"]
            case "daily":
                self._requests.serve("daily", *wallet)
                claims = self._dailies.setdefault(wallet, [])
                due = max(
                    (at + max(20 / 24, back - 0.5) * DAY for back, at in enumerate(reversed(claims), 1)), default=0
                )
                require(facts["at"] >= due - 0.001, f"daily chips more than once a day: {change}")
                claims.append(facts["at"])
                streak = self._daily_streak[wallet] = self._daily_streak[wallet] + 1 if facts["at"] < due + DAY else 1
                most = 1.5 + (streak % 7 == 0) + 5 * (streak % 30 == 0)
                of_role = max((bonus for _, bonus in economy.get("daily_roles", ())), default=0)
                require(economy["daily"] <= amount <= economy["daily"] * most + of_role, f"wrong daily chips: {change}")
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
            case "left the pool" | "left the duel":  # `tournaments` and `duels` check these and the next
                amount = -amount
            case "refund" | "prize" | "duel refund" | "duel prize":
                pass
            case "purchase" | "shop refund" | "gift taken back":  # `shop` and `gifts` check these
                pass
            case "import" | "new season":
                self._long_changes.entry(change, economy["starting"])
            case _:
                raise Broken(f"chips moved for a reason that the count does not know: {change}")
        self._worth[account] += amount

    def _close(self, change: Change) -> None:
        self._worth.pop(change[1:4], 0)
        if change.purse == WALLET:
            require(change.wallet in self._may_go, f"an account was deleted unasked: {change}")
            self._may_go.remove(change.wallet)
