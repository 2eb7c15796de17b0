"""One step of a table is one transaction: read it, act, let it move on, write it, and only then show it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError, convert, json

from bot.place import Place
from bot.store import jobs, ledger
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.play.table_rows import Posted, Row
from bot.store.transactions import Txn, rehearse
from bot.tables import flow, outfits, seatings, shuffling
from bot.tables.refusals import TableClosed
from bot.tables.seating import Seating
from bot.tables.stakes import stack_purse
from bot.tables.state import Audience, News, Note, Outlet, Stage, Table, new_seed
from bot.tables.view import TableView, view_of

T = TypeVar("T")
Action = Callable[[Txn, Table], T]


def _seating(_: type, stored: Any) -> Seating:
    return convert(stored, seatings.KINDS.get(stored["kind"], Seating), str_keys=True)


_TABLE = json.Decoder(Table, dec_hook=_seating)


class Step(NamedTuple):
    """What a step has left."""

    view: TableView
    posted: Posted
    at: float
    chips_moved: set[tuple[int, int]]
    tables_affected: set[int]


def _blank(row: Row) -> Table:
    return Table(row.id, row.place, new_seed(), seatings.KINDS[row.seating](), round=row.round)


def read(row: Row) -> Table:
    return _TABLE.decode(row.state) if row.state else _blank(row)


def load(tx: Txn, table_id: int) -> Row:
    if not (row := table_rows.load(tx, table_id)):
        raise TableClosed
    return row


def _write(tx: Txn, table: Table, old: str | None) -> None:
    is_open = table.stage is not Stage.CLOSED
    if (is_open or old) and (state := json.encode(table).decode()) != old:
        table_rows.save(tx, table.id, is_open, table.round, state)


def take_step(tx: Txn, table_id: int, action: Action[T]) -> tuple[T, Step]:
    table = read(row := load(tx, table_id))
    if row.is_paused:
        jobs.refuse_if_paused(tx, row.place.guild_id)
    before, owner_id, audience, posted = table.stage, table.seating.owner_id, table.audience, row.posted
    flow.keep_up_with_admins(tx, table)
    result = action(tx, table)
    if table.stage is not before:
        flow.keep_up_with_admins(tx, table)
    flow.move_on(tx, table)
    if before is Stage.CLOSED:  # the shop tells only open tables of a change
        outfits.look_up_again(tx, table)
    outfits.keep_up(tx, table)
    _write(tx, table, row.state)
    if table.seating.owner_id != owner_id:
        table_rows.set_owner(tx, table_id, table.seating.owner_id)
    if (before is Stage.CLOSED and table.stage is not Stage.CLOSED) or table.audience != audience:  # a new message
        table_rows.set_message(tx, table_id, None)
        posted = Posted(ping_id=posted.ping_id)
    return result, Step(view_of(tx, table), posted, tx.now, tx.chips_moved, tx.tables_affected)


def abandon(tx: Txn, table_id: int) -> tuple[int, Step]:
    """Close a table that cannot go on, without reading it. Returns how many stakes went back."""
    table = _blank(row := load(tx, table_id))
    table.seating.abandoned(tx, table)
    refunded = ledger.refund_all(tx, table_id)
    ledger.close_purse(tx, row.place.guild_id, stack_purse(table_id))
    if table.seating.stays_in_channel:
        table_rows.set_owner(tx, table_id, None)
    else:
        table.outlet = Outlet.TOKENS  # only its state said which channel its message is in
    table.round, table.notes = row.round + 1, [Note(News.REFUNDED)]
    _write(tx, table, row.state)
    return refunded, Step(view_of(tx, table), row.posted, tx.now, tx.chips_moved, tx.tables_affected)


def after_restore(tx: Txn) -> None:
    for table_id in table_rows.ever_opened(tx):
        with suppress(DecodeError):  # its dealer will refund it
            shuffling.distrust_seeds(tx, table := read(row := load(tx, table_id)))
            _write(tx, table, row.state)


def note_message(tx: Txn, table_id: int, audience: Audience, message_id: int | None, token: str | None) -> None:
    """Unless the table has meanwhile gone to another audience."""
    with suppress(DecodeError):  # its dealer will refund it
        if read(load(tx, table_id)).audience == audience:
            table_rows.set_message(tx, table_id, message_id, token)


def put_away(tx: Txn, table_id: int) -> None:
    """Once its message says that it is closed, a table keeps no names."""
    if (table := read(row := load(tx, table_id))).stage is Stage.CLOSED:
        flow.clear(table)
        outfits.keep_up(tx, table)
        _write(tx, table, row.state)
        table_rows.set_message(tx, table_id, None)


def add_own(tx: Txn, account: Account, seating: str, first: Action[object]) -> int:
    """A player's own table. If its first action would be refused, that is raised now, and nothing is stored."""
    table_id = table_rows.find_or_add_own(tx, account, seating)
    rehearse(tx, first, read(load(tx, table_id)))
    return table_id


def add_new(tx: Txn, place: Place, seating: str, first: Action[object]) -> int:
    """The same for a table that is used once."""
    table_id = table_rows.add(tx, place.guild_id, place.channel_id, seating)
    rehearse(tx, first, read(load(tx, table_id)))
    return table_id
