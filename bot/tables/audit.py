"""Checks that the stakes in the ledger are exactly the chips that lie on the tables."""

from collections import Counter
from collections.abc import Iterator

from bot.game.chips import in_chips
from bot.store import ledger
from bot.store.ledger import Account, TableRound
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables.steps import Steps, load
from bot.tables.table import Table


def _lying_on(tx: Txn, table: Table) -> Iterator[tuple[Account | None, TableRound, int]]:
    for user_id, wager in table.bets.items():
        yield table.account_behind(user_id, wager), table.next_round, wager.total
    if table.deal:
        deal, game = table.replay()
        for player, wager, seat in zip(deal.players, deal.wagers, game.seats, strict=True):
            yield table.account_behind(player.id, wager), table.this_round, seat.staked if deal.sides else wager.total
    yield from table.seating.held(tx, table)


def stake_faults(steps: Steps, tx: Txn) -> Iterator[str]:
    owed: Counter[tuple[Account, TableRound]] = Counter()
    for table_id in table_rows.on_show(tx):
        row = load(tx, table_id)
        try:
            table = steps.read(row)
            owed.update({(account, where): amount for account, where, amount in _lying_on(tx, table) if account})
        except (ValueError, LookupError, AssertionError):
            yield f"{row.place} table={table_id}: the table cannot be read"
    held = {(account, where): amount for account, where, amount in ledger.stakes(tx)}
    for account, where in sorted(held.keys() | owed.keys()):
        if (in_ledger := held.get((account, where), 0)) != owed[account, where]:
            yield (
                f"server={account.guild_id} table={where.table_id} round={where.round} player={account.user_id}: "
                f"the ledger holds a stake of {in_chips(in_ledger)}, but the table has {in_chips(owed[account, where])}"
            )
