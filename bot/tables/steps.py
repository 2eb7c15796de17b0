"""One step of a table is one transaction: read it, act, let it move on, write it, and only then show it."""

from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError, convert, json

from bot.place import Place
from bot.store import jobs, ledger
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.play.table_rows import Posted, Row
from bot.store.refusals import Paused
from bot.store.transactions import Txn, rehearse
from bot.tables import flow, outfits, shuffling
from bot.tables.hooks import TableHooks
from bot.tables.refusals import TableClosed
from bot.tables.stakes import stack_purse
from bot.tables.state import Audience, News, Note, Outlet, Stage, new_seed
from bot.tables.table import Seating, Table
from bot.tables.view import TableView, view_of

T = TypeVar("T")
Action = Callable[[Txn, Table], T]


class Conditions(NamedTuple):
    """What must hold for a step to be taken, whatever its action is."""

    guild_id: int | None = None  # the casino that the table must be in: a restored backup can give an id out again
    kept_closed: Container[int] = ()  # the casinos in which no table may open


NO_CONDITIONS = Conditions()


class Step(NamedTuple):
    """The table as a step has left it, and what the step has changed elsewhere."""

    view: TableView
    posted: Posted
    at: float
    chips_moved: set[tuple[int, int]]
    tables_affected: set[int]


def load(tx: Txn, table_id: int) -> Row:
    if not (row := table_rows.load(tx, table_id)):
        raise TableClosed
    return row


def _write(tx: Txn, table: Table, old: str | None) -> None:
    is_open = table.stage is not Stage.CLOSED
    if (is_open or old) and (state := json.encode(table).decode()) != old:
        table_rows.save(tx, table.id, is_open, table.round, state)


class Steps:
    """Reads and changes stored tables, knowing every kind of table and what the features do at them."""

    def __init__(self, seatings: Iterable[type[Seating]], hooks: TableHooks) -> None:
        self._seatings, self._hooks = {seating.kind: seating for seating in seatings}, hooks
        self._limits = {kind: seating().traits.limit for kind, seating in self._seatings.items()}
        self._decoder = json.Decoder(Table, dec_hook=self._decode_seating)

    def _decode_seating(self, _: type, stored: Any) -> Seating:
        return convert(stored, self._seatings.get(stored["kind"], Seating), str_keys=True)

    def tables_keeping(self, tx: Txn, account: Account) -> list[int]:
        """List the tables of a casino that may hold something of a player."""
        of_features = (table_id for listed in self._hooks.tables_keeping for table_id in listed(tx, account))
        return sorted({*table_rows.naming(tx, account.guild_id, account.user_id), *of_features})

    def read(self, row: Row) -> Table:
        if row.state:
            table = self._decoder.decode(row.state)
        else:
            table = Table(row.id, row.place, new_seed(), self._seatings[row.seating](), round=row.round)
        table.hooks, table.limits = self._hooks, self._limits
        return table

    def take_step(
        self, tx: Txn, table_id: int, action: Action[T], conditions: Conditions = NO_CONDITIONS
    ) -> tuple[T, Step]:
        table = self.read(row := load(tx, table_id))
        if row.is_paused:
            jobs.refuse_if_paused(tx, row.place.guild_id)
        if conditions.guild_id not in (None, table.place.guild_id):
            raise TableClosed
        before, owner_id, audience, posted = table.stage, table.seating.owner_id, table.audience, row.posted
        was_occupied = table.is_occupied
        flow.keep_up_with_admins(tx, table)
        result = action(tx, table)
        if table.stage is not before:
            if before is Stage.CLOSED and table.place.guild_id in conditions.kept_closed:
                raise Paused(0)
            flow.keep_up_with_admins(tx, table)
        flow.move_on(tx, table)
        if was_occupied and not table.is_occupied:
            self._note_vacated(tx, table_id)
        if before is Stage.CLOSED:  # only open tables are told when someone changes what they wear
            outfits.look_up_again(tx, table)
        outfits.keep_up(tx, table)
        _write(tx, table, row.state)
        if table.seating.owner_id != owner_id:
            table_rows.set_owner(tx, table_id, table.seating.owner_id)
        if (before is Stage.CLOSED and table.stage is not Stage.CLOSED) or table.audience != audience:  # a new message
            table_rows.set_message(tx, table_id, None)
            posted = Posted(ping_id=posted.ping_id)
        return result, Step(view_of(tx, table), posted, tx.now, tx.chips_moved, tx.tables_affected)

    def _note_vacated(self, tx: Txn, table_id: int) -> None:
        for hook in self._hooks.when_vacated:
            hook(tx, table_id)

    def abandon(self, tx: Txn, table_id: int) -> tuple[int, Step]:
        """Close a table that cannot go on, even if it cannot be read. Return how many stakes went back."""
        row = load(tx, table_id)
        with suppress(DecodeError, ValueError):
            shuffling.salvage_shoe(tx, self.read(row))
        table = self.read(row._replace(state=None))
        table.seating.abandoned(tx, table)
        self._note_vacated(tx, table_id)
        refunded = ledger.refund_all(tx, table_id)
        ledger.close_purse(tx, row.place.guild_id, stack_purse(table_id))
        if table.seating.traits.stays_in_channel:
            table_rows.set_owner(tx, table_id, None)
        else:
            table.outlet = Outlet.TOKENS  # only its state said which channel its message is in
        table.round, table.notes = row.round + 1, [Note(News.REFUNDED)]
        _write(tx, table, row.state)
        return refunded, Step(view_of(tx, table), row.posted, tx.now, tx.chips_moved, tx.tables_affected)

    def after_restore(self, tx: Txn, skip: int) -> None:
        """Replace every seed, since players may have been shown it, and move the buttons' round numbers on."""
        for table_id in table_rows.ever_opened(tx):
            with suppress(DecodeError):  # its dealer will refund it
                shuffling.distrust_seeds(tx, table := self.read(row := load(tx, table_id)))
                table.button_offset += skip
                _write(tx, table, row.state)

    def note_message(
        self, tx: Txn, table_id: int, audience: Audience, message_id: int | None, token: str | None
    ) -> None:
        """Store which message shows a table, unless the table has meanwhile gone to another audience."""
        with suppress(DecodeError):  # its dealer will refund it
            if self.read(load(tx, table_id)).audience == audience:
                table_rows.set_message(tx, table_id, message_id, token)

    def clear_closed(self, tx: Txn, table_id: int) -> None:
        """Drop the names that a closed table kept for its last message."""
        if (table := self.read(row := load(tx, table_id))).stage is Stage.CLOSED:
            flow.clear(table)
            outfits.keep_up(tx, table)
            _write(tx, table, row.state)
            table_rows.set_message(tx, table_id, None)

    def add_own(self, tx: Txn, account: Account, kind: str, first: Action[object]) -> int:
        """Find or add a player's own table. If its first action would be refused, raise that and store nothing."""
        table_id = table_rows.find_or_add_own(tx, account, kind)
        rehearse(tx, first, self.read(load(tx, table_id)))
        return table_id

    def add_new(self, tx: Txn, place: Place, kind: str, first: Action[object]) -> int:
        """Add a table that is used once. If its first action would be refused, raise that and store nothing."""
        table_id = table_rows.add(tx, place.guild_id, place.channel_id, kind)
        rehearse(tx, first, self.read(load(tx, table_id)))
        return table_id
