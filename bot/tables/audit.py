"""Checks that the stakes in the ledger are exactly the chips that lie on the tables."""

from collections import Counter
from collections.abc import Iterator

from bot.game.chips import in_chips
from bot.store import audit, ledger, table_rows
from bot.store.database import Txn
from bot.store.ledger import Account, Spot
from bot.tables import steps
from bot.tables.state import Table


def _lying_on(table: Table) -> Iterator[tuple[Account | None, Spot, int]]:
    for user_id, wager in table.bets.items():
        yield table.account(user_id), table.spot(1), wager.total
    if table.deal:
        deal, game = table.replay()
        for player, wager, seat in zip(deal.players, deal.wagers, game.seats, strict=True):
            yield table.account(player.id), table.spot(), seat.staked if deal.sides else wager.total
    if table.tournament:
        for player in table.tournament.entrants:
            yield Account(table.place.guild_id, player.id), table.buy_in_spot, table.tournament.buy_in


def faults(tx: Txn) -> Iterator[str]:
    """Everything that is wrong with the database: its file, its balances and its stakes."""
    yield from audit.faults(tx.connection)
    owed: Counter[tuple[Account, Spot]] = Counter()
    for place in table_rows.on_show(tx):
        try:
            table = steps.read(place, table_rows.load(tx, place.channel_id))
            owed.update({(account, spot): amount for account, spot, amount in _lying_on(table) if account})
        except (ValueError, AssertionError):
            yield f"{place}: the table cannot be read"
    held = {(account, spot): amount for account, spot, amount in ledger.stakes(tx)}
    for account, spot in sorted(held.keys() | owed.keys()):
        if (in_ledger := held.get((account, spot), 0)) != owed[account, spot]:
            yield (
                f"server={account.guild_id} channel={spot.channel_id} round={spot.round} player={account.user_id}: "
                f"the ledger holds a stake of {in_chips(in_ledger)}, but the table has {in_chips(owed[account, spot])}"
            )
