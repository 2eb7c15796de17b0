"""One step of a table is one transaction: read it, act, let it move on, write it, and only then show it."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msgspec import DecodeError, json

from bot.store import ledger, table_rows
from bot.store.database import Txn
from bot.store.house import Place
from bot.tables import flow, shuffling
from bot.tables.state import News, Note, Stage, Table, new_seed
from bot.tables.view import TableView, view_of

T = TypeVar("T")
Action = Callable[[Txn, Table], T]

_TABLE = json.Decoder(Table)


class Shown(NamedTuple):
    """A table's view, and where Discord was showing that table when the step began."""

    view: TableView
    message_id: int | None
    ping_id: int | None


def read(place: Place, row: table_rows.Row) -> Table:
    return _TABLE.decode(row.state) if row.state else Table(place, new_seed())


def _write(tx: Txn, table: Table, old: str | None) -> None:
    is_open = table.stage is not Stage.CLOSED
    if (is_open or old) and (state := json.encode(table).decode()) != old:
        table_rows.save(tx, table.place, is_open, table.round, state)


def take_step(tx: Txn, place: Place, action: Action[T]) -> tuple[T, Shown]:
    row = table_rows.load(tx, place.channel_id)
    table = read(place, row)
    before = table.stage
    flow.keep_up_with_admins(tx, table)
    result = action(tx, table)
    if table.stage is not before:
        flow.keep_up_with_admins(tx, table)
    flow.deal_if_ready(tx, table)
    _write(tx, table, row.state)
    reopened = before is Stage.CLOSED and table.stage is not Stage.CLOSED
    return result, Shown(view_of(tx, table), None if reopened else row.message_id, row.ping_id)


def abandon(tx: Txn, place: Place) -> tuple[int, Shown]:
    """Close a table that cannot go on, without reading it. Returns how many stakes went back."""
    row = table_rows.load(tx, place.channel_id)
    refunded = ledger.refund_all(tx, place.channel_id)
    table = Table(place, new_seed(), round=row.round + 1, notes=[Note(News.REFUNDED)])
    ledger.close_purse(tx, place.guild_id, table.stack_purse)
    _write(tx, table, row.state)
    return refunded, Shown(view_of(tx, table), row.message_id, row.ping_id)


def after_restore(tx: Txn) -> None:
    for place in table_rows.every_place(tx):
        row = table_rows.load(tx, place.channel_id)
        with suppress(DecodeError):  # its dealer will refund it
            shuffling.distrust_seeds(tx, table := read(place, row))
            _write(tx, table, row.state)


def put_away(tx: Txn, place: Place) -> None:
    """Once its message says that it is closed, a table keeps no names."""
    row = table_rows.load(tx, place.channel_id)
    if (table := read(place, row)).stage is Stage.CLOSED:
        flow.clear(table)
        _write(tx, table, row.state)
        table_rows.set_message(tx, place.channel_id, None)
