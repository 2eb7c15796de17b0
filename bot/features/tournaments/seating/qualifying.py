"""The public table while a qualifier is played: it shows the standings, and makes the cut."""

from dataclasses import dataclass

from bot.features.tournaments.rules import pool, scoring
from bot.features.tournaments.seating import final
from bot.features.tournaments.seating.public import PUBLIC_TABLE, PublicTable, event_at
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.tournaments import Progress, Tournament
from bot.store.transactions import Txn
from bot.tables import flow
from bot.tables.state import News, Stage
from bot.tables.table import Table
from bot.tables.traits import Traits

FRAME_SECONDS = 3  # every round of every entrant changes the standings
MIN_SECONDS = 5 * 60  # that are left after time has been lost; half of it all, if the deadline was missed
CUT_CHECK_SECONDS, MAX_CUT_CHECKS = 2, 30  # then a table that cannot be closed is left behind


@dataclass
class Qualifying(PublicTable):
    kind: str = "qualifying"
    since: float = 0
    cut_checks: int = 0

    @property
    def traits(self) -> Traits:
        return PUBLIC_TABLE._replace(
            frame_seconds=FRAME_SECONDS,
            outlives_its_message=True,
            closes_with_the_channels_tables=False,
            announced_at=self.since,
        )

    def await_bets(self, tx: Txn, table: Table) -> None:
        table.stage, table.deadline = Stage.QUALIFYING, tx.now
        if (event := event_at(tx, table)).progress is Progress.QUALIFYING:
            left = event.plan.qualifier_seconds / 2 if event.due_at <= tx.now else MIN_SECONDS
            table.deadline = tournaments.change(tx, event, due_at=max(event.due_at, tx.now + left)).due_at

    def time_up(self, tx: Txn, table: Table) -> None:
        event = tournaments.change(tx, event_at(tx, table), progress=Progress.CUTTING)
        tx.tables_affected.update(entrants.open_tables(tx, event.id))
        table.deadline, self.cut_checks = tx.now + CUT_CHECK_SECONDS, self.cut_checks + 1

    def move_on(self, tx: Txn, table: Table) -> None:
        pool.drop_the_banned(tx, event := event_at(tx, table))
        counts = entrants.counts(tx, event.id)
        is_cut = self.cut_checks and (self.cut_checks > MAX_CUT_CHECKS or not entrants.open_tables(tx, event.id))
        is_over = is_cut or counts.done == counts.field
        if (is_over and len(entrants.leading(tx, event.id, 2)) < 2) or counts.field < 2:
            flow.close(tx, table, News.FINISHED if counts.have_played else News.UNPLAYED)
        elif is_over:
            final.begin(tx, table, event, tx.now)

    def end_early(self, tx: Txn, table: Table, event: Tournament) -> None:
        pool.settle(tx, event)


def begin(tx: Txn, table: Table, event: Tournament, announced_at: float) -> None:
    scoring.open_qualifier(tx, event)
    table.seating = Qualifying(since=announced_at)
    table.seating.await_bets(tx, table)
