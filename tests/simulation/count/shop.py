"""A purchase is charged once, at the price shown, and ends with the goods or a refund: never both, never neither."""

from collections import Counter
from dataclasses import dataclass

from bot.store.days import HOUR
from tests.simulation.broken import require
from tests.simulation.count.changes import ORDER_DELETED, ORDER_SETTLED, ORDERED, SHOP_REFUND, Change
from tests.simulation.count.requests import Requests
from tests.simulation.count.stored import Stored, Wallet
from tests.simulation.virtual_time import DAY


@dataclass
class Order:
    wallet: Wallet
    item: str
    price: int
    state: str
    is_given: bool = False  # by Discord, if it is a role
    is_out_of_sight: bool = False  # the bot was removed, so it cannot learn whether the role was given


class Shop:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._orders: dict[int, Order] = {}
        self._abandoned: list[Order] = []  # pending when their buyers' data went, so the role may still come
        self._given_at: dict[tuple[Wallet, int], float] = {}
        self._owed: Counter[tuple[str, Wallet]] = Counter()  # by the entry's key, within one commit
        self.tally: Counter[str] = Counter()

    def ask_to_buy(self, wallet: Wallet, item: str, price: int, earlier_orders: int) -> None:
        """However often one button is pressed, it is good only for the order that follows those it counts."""
        self._requests.add("purchase", *wallet, item, price, earlier_orders)

    def orders_of(self, wallet: Wallet, item: str) -> list[Order]:
        return [each for each in self._orders.values() if (each.wallet, each.item) == (wallet, item)]

    def role_given(self, wallet: Wallet, role_id: int, now: float) -> None:
        paid = [each for each in self.orders_of(wallet, str(role_id)) if each.state == "pending"]
        paid += [each for each in self._abandoned if (each.wallet, each.item) == (wallet, str(role_id))]
        require(paid, f"{wallet} was given role {role_id}, which is not paid for")
        paid[0].is_given = True
        self._given_at[wallet, role_id] = now

    def role_taken(self, wallet: Wallet, role_id: int, now: float) -> None:
        """No role is sold for less than a day, and one that is paid for and on its way is left alone."""
        held_for = now - self._given_at.get((wallet, role_id), 0)
        require(held_for > DAY - HOUR, f"role {role_id} was taken from {wallet} after {held_for} s")
        is_settled = all(each.state != "pending" for each in self.orders_of(wallet, str(role_id)))
        require(is_settled, f"role {role_id} was taken from {wallet}, who has just paid for it")
        self.tally["roles lapsed"] += 1

    def bot_removed(self, guild_id: int) -> None:
        for order in self._orders.values():
            order.is_out_of_sight |= order.wallet[0] == guild_id

    def write_off(self, guild_id: int) -> None:
        for order_id in [order_id for order_id, order in self._orders.items() if order.wallet[0] == guild_id]:
            self._forget(order_id)

    def commit(self, changes: list[Change], stored: Stored) -> None:
        for change in changes:
            if change.kind == ORDERED:
                self._order(change)
            elif change.kind == ORDER_SETTLED:
                self._settle(change)
            elif change.kind == ORDER_DELETED and change.facts["order"] in self._orders:
                require(not stored.has_wallet(change.wallet), f"a player lost a purchase: {change}")
                self._forget(change.facts["order"])
            elif change.kind in ("purchase", SHOP_REFUND):
                self._owed[change.facts["key"], change.wallet] -= change.facts["amount"]
        wrong = {key: amount for key, amount in self._owed.items() if amount}
        require(not wrong, f"charges and refunds do not match the purchases: {wrong}")
        self._owed.clear()

    def _order(self, change: Change) -> None:
        facts, is_role = change.facts, change.facts["kind"] == "role"
        order = Order(change.wallet, facts["item"], facts["price"], facts["state"])
        earlier = self.orders_of(order.wallet, order.item)
        self._requests.serve("purchase", *order.wallet, order.item, order.price, len(earlier))
        require(all(each.state != "pending" for each in earlier), f"a role was charged for twice: {change}")
        require(order.state == ("pending" if is_role else "delivered"), f"a purchase began wrongly: {change}")
        self._orders[facts["order"]] = order
        self._owed[f"shop:{facts['order']}:purchase", order.wallet] -= order.price
        self.tally["roles ordered" if is_role else "goods bought"] += 1

    def _settle(self, change: Change) -> None:
        order = self._orders[change.facts["order"]]
        require(order.state == "pending", f"a purchase was settled twice: {change}")
        order.state = change.facts["state"]
        if order.state == "delivered":
            require(order.is_given, f"a role was paid for and never given: {order}")
        else:
            require(not order.is_given or order.is_out_of_sight, f"a role was both given and refunded: {order}")
            self._owed[f"shop:{change.facts['order']}:refund", order.wallet] += order.price
        self.tally[f"roles {order.state}"] += 1

    def _forget(self, order_id: int) -> None:
        if (order := self._orders.pop(order_id)).state == "pending":
            self._abandoned.append(order)
            self.tally["roles pending when their buyer's data went"] += 1
