"""What this feature adds to the core."""

from collections.abc import Iterator

from bot.features.achievements import messages, rules, store
from bot.store.ledger import TableRound
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn
from bot.tables.hooks import Medal, PaidSeat, TableHooks
from bot.ui.additions import Additions


def _award_feats(tx: Txn, paid: PaidSeat) -> None:
    store.award(tx, paid.wallet, rules.in_round(paid.record, paid.seat), paid.round)


def _medals(tx: Txn, guild_id: int, latest: TableRound) -> Iterator[Medal]:
    for award in store.to_tell(tx, guild_id, latest):
        yield Medal(*messages.ACHIEVEMENTS[award.achievement], award.players, award.more)


ADDITIONS = Additions(
    at_tables=TableHooks(when_paid=(_award_feats,), medals=(_medals,)),
    stored=StoredData(store.TABLES, audits=(store.faults,)),
)
