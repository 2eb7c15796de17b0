"""Up to seven entrants at one table, who bet from equal stacks for a set number of rounds."""

from dataclasses import dataclass, field

from bot.features import achievements
from bot.features.achievements import Achievement
from bot.features.tournaments import refusals
from bot.features.tournaments.rules import pool, scoring
from bot.features.tournaments.seating.public import PUBLIC_TABLE, PublicTable, event_at
from bot.features.tournaments.store import entrants
from bot.features.tournaments.store.tournaments import Tournament
from bot.game.record import Record
from bot.refusal import Refusal
from bot.store.casinos.players import Player, set_absent
from bot.store.ledger import Account
from bot.store.transactions import Txn
from bot.tables import betting, dealing, flow
from bot.tables.seatings.match import Match
from bot.tables.state import News
from bot.tables.table import Table
from bot.tables.traits import Traits

MAX_QUIET_ROUNDS = 2  # in a row with nobody betting or moving; the next does not get dealt


@dataclass
class Final(Match, PublicTable):
    kind: str = "final"
    quiet_rounds: int = 0
    yet_to_play: list[int] = field(default_factory=list)  # the finalists who have neither bet nor moved
    since: float = 0
    follows_qualifier: bool = False

    @property
    def traits(self) -> Traits:
        return self.competing(PUBLIC_TABLE)._replace(
            closes_with_the_channels_tables=not self.follows_qualifier, announced_at=self.since
        )

    def has_ended(self, tx: Txn, table: Table) -> bool:
        return event_at(tx, table).has_ended

    def refusal_for_onlooker(self, tx: Txn, table: Table, user_id: int) -> Refusal:
        if not (entrant := entrants.find(tx, event_at(tx, table).id, user_id)):
            return refusals.NotInTournament()
        return refusals.OutOfTournament() if entrant.out_in else refusals.NotInFinal()

    def note_playing(self, tx: Txn, table: Table, user_id: int, number: int) -> None:
        self.quiet_rounds, self.yet_to_play = 0, [each for each in self.yet_to_play if each != user_id]
        entrants.change(tx, event_at(tx, table).id, user_id, has_played=True)
        if self.follows_qualifier:
            achievements.award_at(tx, Account(table.place.guild_id, user_id), [Achievement.FINAL_TABLE], table.id)

    def note_stack(self, tx: Txn, table: Table, user_id: int, stack: int) -> None:
        scoring.report_final(tx, event_at(tx, table), user_id, stack, self.played)

    def seat(self, tx: Txn, table: Table, player: Player) -> None:
        set_absent(tx, table.place.guild_id, [player.id], False)
        super().seat(tx, table, player)

    def move_on(self, tx: Txn, table: Table) -> None:
        self._drop_the_banned(tx, table)
        super().move_on(tx, table)

    def time_up(self, tx: Txn, table: Table) -> None:
        self.quiet_rounds += not table.bets
        if self.quiet_rounds > MAX_QUIET_ROUNDS:
            flow.close(tx, table, News.UNPLAYED)
        else:
            super().time_up(tx, table)

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        super().round_paid(tx, table, players, record)
        if self.is_played_out(table):
            self._settle(tx, event_at(tx, table))

    def _drop_the_banned(self, tx: Txn, table: Table) -> None:
        if not (dropped := pool.drop_the_banned(tx, event_at(tx, table))):
            return
        for user_id in dropped:
            if user_id in table.bets:
                betting.withdraw(tx, table, user_id)
            table.unseat(user_id)
            self.yet_to_play = [each for each in self.yet_to_play if each != user_id]
            if table.deal and (seat := table.deal.seat_of(user_id)) is not None:
                dealing.walk_away(tx, table, seat)
        if len(table.seated) < 2 and not table.deal:
            flow.close(tx, table, News.FINISHED)

    def _settle(self, tx: Txn, event: Tournament) -> None:
        qualifier_decides = self.follows_qualifier and not self.played
        for entrant in entrants.finalists(tx, event.id):
            if qualifier_decides or entrant.player.id in self.yet_to_play:
                scoring.void_final(tx, event, entrant.player.id)
        pool.settle(tx, event, self.played)

    def before_closing(self, tx: Txn, table: Table, why: News) -> None:
        if why in (News.UNREACHABLE, News.OUT_OF_REACH):
            self.play_the_rest(tx, table)

    def end_early(self, tx: Txn, table: Table, event: Tournament) -> None:
        self._settle(tx, event)

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        super().closing(tx, table, why)
        self.yet_to_play = []


def begin(tx: Txn, table: Table, event: Tournament, announced_at: float) -> None:
    finalists = scoring.open_final(tx, event)
    final = Final(
        rounds=event.plan.rounds,
        yet_to_play=[player.id for player in finalists],
        since=announced_at,
        follows_qualifier=event.has_qualifier,
    )
    final.begin(tx, table, finalists)
