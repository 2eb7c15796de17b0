"""A tournament is stored apart from its tables, which only report to it."""

from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import Struct, json

from bot.game.rules import Rules
from bot.place import Place
from bot.store import jobs
from bot.store.casinos import erased
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.transactions import Txn

KEPT_DAYS = 7  # after its end, for players to look up their place


class Progress(StrEnum):
    SIGNING_UP = "signing up"
    QUALIFYING = "qualifying"
    CUTTING = "cutting"  # time is up, and the qualifier's open hands are being stood
    FINAL = "final"  # the only part of a tournament whose field fits at one table
    PAID = "paid"
    CANCELLED = "cancelled"


class Plan(Struct, frozen=True):
    """What was announced. These field names are part of the stored format."""

    place: Place
    locale: str
    rules: Rules
    buy_in: int
    rounds: int
    size: int
    is_official: bool  # run by the admins or their organisers, so that a buy-in is no gift
    is_practice: bool
    starts_at: float | None = None
    qualifier_seconds: int = 600
    is_weekly: bool = False
    house_chips: int = 0
    missed_weeks: int = 0
    is_by_an_admin: bool = False
    time_zone: str | None = None  # if the start named one that is not the server's
    skipped_seconds: int = 0  # by which a change of the clocks put this start after the usual local time


class Tournament(NamedTuple):
    id: int
    guild_id: int
    table_id: int
    organiser_id: int | None
    plan: Plan
    progress: Progress
    house_chips: int
    due_at: float
    gave_title: bool
    will_repeat: bool
    organiser_mark: str | None  # in place of the id of an organiser who has deleted their data
    role_pinged_at: float | None
    is_role_ping_over: bool

    @property
    def has_qualifier(self) -> bool:
        """Whether it has a qualifier, which is known only once it has started."""
        return self.due_at > 0

    @property
    def has_ended(self) -> bool:
        return self.progress in (Progress.PAID, Progress.CANCELLED)


_PLAN = json.Decoder(Plan)


def _found(tx: Txn, condition: str, *values: object) -> list[Tournament]:
    rows = tx.rows(f"SELECT {', '.join(Tournament._fields)} FROM tournaments WHERE {condition}", *values)
    return [Tournament._make((*row[:4], _PLAN.decode(row[4]), Progress(row[5]), *row[6:])) for row in rows]


def by_id(tx: Txn, tournament_id: int) -> Tournament | None:
    return next(iter(_found(tx, "id = ?", tournament_id)), None)


def at_table(tx: Txn, table_id: int) -> Tournament | None:
    return next(iter(_found(tx, "table_id = ?", table_id)), None)


def open_in(tx: Txn, guild_id: int) -> list[Tournament]:
    return _found(tx, "guild_id = ? AND ended_at IS NULL ORDER BY id", guild_id)


def open_or_to_repeat(tx: Txn, guild_id: int) -> list[Tournament]:
    return _found(tx, "guild_id = ? AND (ended_at IS NULL OR will_repeat)", guild_id)


def is_organiser(tx: Txn, event: Tournament, user_id: int) -> bool:
    if event.organiser_id or not event.organiser_mark:
        return event.organiser_id == user_id
    return event.organiser_mark == erased.mark_of(tx, event.guild_id, user_id)


def organised_by(tx: Txn, account: Account) -> list[Tournament]:
    """List a player's tournaments that are open or will repeat, with those from before they deleted their data."""
    return [each for each in open_or_to_repeat(tx, account.guild_id) if is_organiser(tx, each, account.user_id)]


def hold_over_organised(tx: Txn, account: Account) -> None:
    for event in organised_by(tx, account):
        change(tx, event, organiser_mark=erased.mark_of(tx, *account[:2]))


def pinged_role_since(tx: Txn, guild_id: int, since: float) -> bool:
    return bool(tx.row("SELECT 1 FROM tournaments WHERE guild_id = ? AND role_pinged_at > ?", guild_id, since))


def to_repeat(tx: Txn) -> list[Tournament]:
    return _found(tx, "ended_at NOT NULL AND will_repeat")


def add(tx: Txn, table_id: int, organiser_id: int | None, plan: Plan) -> Tournament:
    tx.run(
        "INSERT INTO tournaments (guild_id, table_id, organiser_id, plan, progress, will_repeat) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        *(plan.place.guild_id, table_id, organiser_id, json.encode(plan).decode(), Progress.SIGNING_UP, plan.is_weekly),
    )
    return _found(tx, "table_id = ?", table_id)[0]


def change(tx: Txn, event: Tournament, /, **changes: Any) -> Tournament:
    changed, columns = event._replace(**changes), ", ".join(f"{name} = ?" for name in changes)
    tx.run(f"UPDATE tournaments SET {columns} WHERE id = ?", *changes.values(), event.id)
    if changed.has_ended and not event.has_ended:
        tx.run("UPDATE tournaments SET ended_at = ? WHERE id = ?", tx.now, event.id)
    return changed


def sweep_some(tx: Txn) -> bool:
    """Drop part of what has been over for a week, but not its rounds or entries. Return False once none is left."""
    before, most = tx.now - KEPT_DAYS * DAY, jobs.max_rows()
    old = "SELECT id FROM tournaments WHERE ended_at < ?1 AND NOT will_repeat LIMIT ?2"
    unused = "SELECT id FROM tables WHERE seating IN ('tournament', 'qualifier') AND NOT is_open AND used_at < ?1"
    unused += " AND NOT EXISTS (SELECT 1 FROM entrants WHERE guild_id = tables.guild_id AND user_id = owner_id "
    unused += "AND table_id = tables.id)"
    tx.run(
        "UPDATE tournaments SET organiser_mark = NULL WHERE organiser_mark NOT NULL AND ended_at AND NOT will_repeat"
    )
    return any(
        tx.run(statement, before, most).rowcount
        for statement in (
            f"DELETE FROM entrants WHERE id IN (SELECT id FROM entrants WHERE tournament_id IN ({old}) LIMIT ?2)",
            f"DELETE FROM tournaments WHERE id IN ({old})",
            f"DELETE FROM tables WHERE id IN ({unused} LIMIT ?2)",
        )
    )
