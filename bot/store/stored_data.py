"""What the core or a feature stores, as the audit, a player's download and deletion, and a server's purge need it.

The SQL declared here may use the parameters `:guild_id`, `:user_id` and `:limit`, the most rows that a slice may
change. Tables are purged and deleted from in the order of their declaration, so one comes before any that it refers to.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.store import jobs
from bot.store.jobs import JobKind, LongJob, Slice
from bot.store.transactions import Txn

OF_THE_PLAYER = "guild_id = :guild_id AND user_id = :user_id"
HERE_OR_EVERYWHERE = "coalesce(:guild_id, guild_id) = guild_id"


class DeletionStage(Enum):
    """When a statement runs in a player's deletion."""

    FIRST = auto()  # all in one transaction, after which nobody sees the player
    SLICED = auto()  # again and again, until it changes no row
    OUTSIDE_PLAY = auto()  # likewise, also for someone who never played; a `:guild_id` of NULL means every server
    LAST = auto()  # all in one transaction, which ends the deletion


@dataclass(frozen=True)
class Exempt:
    """Says why a table needs no SQL of its own for the download, the deletion or the purge."""

    reason: str


IMPERSONAL = Exempt("It holds nothing about any player.")


@dataclass(frozen=True)
class StoredTable:
    name: str
    download: Mapping[str, str] | Exempt  # the query of each section, by the section's name
    deletion: Mapping[DeletionStage, tuple[str, ...]] | Exempt
    purge: tuple[str, ...] | Exempt  # run together as one slice, until the last of them changes no row


def purge_by_key(table: str, key: str) -> tuple[str]:
    """Return the purge of a table that has a `guild_id`. `key` lists the columns that identify a row."""
    some = f"SELECT {key} FROM {table} WHERE guild_id = :guild_id LIMIT :limit"
    return (f"DELETE FROM {table} WHERE ({key}) IN ({some})",)


def download_whole(table: str) -> dict[str, str]:
    """Return a section, named as the table is, with every column of the player's rows."""
    return {table: f"SELECT * FROM {table} WHERE {OF_THE_PLAYER}"}


def player_table(name: str, key: str) -> StoredTable:
    """Declare a table with few enough rows for each player that they can be deleted at once."""
    deletion = {DeletionStage.FIRST: (f"DELETE FROM {name} WHERE {OF_THE_PLAYER}",)}
    return StoredTable(name, download_whole(name), deletion, purge_by_key(name, key))


def server_table(name: str, key: str) -> StoredTable:
    """Declare a table that holds nothing about any player."""
    return StoredTable(name, IMPERSONAL, IMPERSONAL, purge_by_key(name, key))


@dataclass(frozen=True)
class StoredData:
    tables: tuple[StoredTable, ...] = ()
    audits: tuple[Callable[[Txn], Iterator[str]], ...] = ()  # each yields a sentence for every fault that it finds
    long_jobs: Mapping[JobKind, Slice] = field(default_factory=dict)

    def faults(self, tx: Txn) -> Iterator[str]:
        for audit in self.audits:
            yield from audit(tx)

    def sections(self) -> dict[str, str]:
        downloads = (table.download for table in self.tables if not isinstance(table.download, Exempt))
        return {name: query for download in downloads for name, query in download.items()}

    def deletions(self, stage: DeletionStage) -> list[str]:
        staged = (table.deletion for table in self.tables if not isinstance(table.deletion, Exempt))
        return [statement for stages in staged for statement in stages.get(stage, ())]

    def purge_slice(self, tx: Txn, job: LongJob) -> LongJob | None:
        """Delete part of a server's data, and return the job if there may be more."""
        values = {"guild_id": job.guild_id, "limit": jobs.max_rows()}
        for table in self.tables:
            if not isinstance(table.purge, Exempt):
                changed = [tx.connection.execute(statement, values).rowcount for statement in table.purge]
                if changed[-1]:
                    return job
        tx.run("DELETE FROM guilds WHERE guild_id = ?", job.guild_id)
        return None

    def continue_job(self, tx: Txn, guild_id: int) -> LongJob | None:
        """Do the next slice of the server's long job, if it has one, and return the job if there is more."""
        if not (job := jobs.under_way(tx, guild_id)):
            return None
        return jobs.advance(tx, job, self.purge_slice if job.kind is JobKind.PURGE else self.long_jobs[job.kind])


def combined(parts: Iterable[StoredData]) -> StoredData:
    whole = StoredData()
    for part in parts:
        whole = StoredData(
            whole.tables + part.tables, whole.audits + part.audits, {**whole.long_jobs, **part.long_jobs}
        )
    return whole
