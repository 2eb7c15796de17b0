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
from bot.store import ledger
from bot.store.casinos.players import Player, set_absent
from bot.store.ledger import Account
from bot.store.transactions import Txn
from bot.tables import betting, dealing, flow
from bot.tables.refusals import RoundUnderWay
from bot.tables.stakes import stack_purse
from bot.tables.state import News, Stage, Wager
from bot.tables.table import Table
from bot.tables.traits import RESULT_SECONDS, Claim, Traits

ARRIVAL_SECONDS = 30  # the least time to bet on the first round, for finalists who have just been pinged
MAX_QUIET_ROUNDS = 2  # in a row with nobody betting or moving; the next does not get dealt


@dataclass
class Final(PublicTable):
    kind: str = "final"
    rounds: int = 0
    played: int = 0
    quiet_rounds: int = 0
    yet_to_play: list[int] = field(default_factory=list)  # the finalists who have neither bet nor moved
    since: float = 0
    follows_qualifier: bool = False

    @property
    def traits(self) -> Traits:
        return PUBLIC_TABLE._replace(
            claim_of_the_seated=Claim.COMPETING,
            hides_bets=self.played == self.rounds - 1,
            closes_with_the_channels_tables=not self.follows_qualifier,
            announced_at=self.since,
        )

    def await_bets(self, tx: Txn, table: Table) -> None:
        if event_at(tx, table).has_ended:
            flow.close(tx, table, News.FINISHED)
        else:
            seconds = max(table.house.betting_seconds, 0 if self.played else ARRIVAL_SECONDS)
            table.stage, table.deadline = Stage.BETTING, tx.now + RESULT_SECONDS + seconds

    def refusal_for_onlooker(self, tx: Txn, table: Table, user_id: int) -> Refusal:
        if not (entrant := entrants.find(tx, event_at(tx, table).id, user_id)):
            return refusals.NotInTournament()
        return refusals.OutOfTournament() if entrant.out_in else refusals.NotInFinal()

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        if not table.is_seated(player.id):
            raise self.refusal_for_onlooker(tx, table, player.id)
        if table.deal:
            raise RoundUnderWay

    def _note_playing(self, tx: Txn, table: Table, user_id: int) -> None:
        self.quiet_rounds, self.yet_to_play = 0, [each for each in self.yet_to_play if each != user_id]
        entrants.change(tx, event_at(tx, table).id, user_id, has_played=True)
        if self.follows_qualifier:
            achievements.award_at(tx, Account(table.place.guild_id, user_id), [Achievement.FINAL_TABLE], table.id)

    def seat(self, tx: Txn, table: Table, player: Player) -> None:
        set_absent(tx, table.place.guild_id, [player.id], False)
        self._note_playing(tx, table, player.id)

    def move_on(self, tx: Txn, table: Table) -> None:
        self._drop_the_banned(tx, table)
        if table.stage is Stage.BETTING:
            awaited = [player.id for player in table.seated if player.id not in table.bets]
            dealing.hurry_if_only_the_idle(tx, table, awaited)
            if not awaited:
                dealing.start_round(tx, table)

    def time_up(self, tx: Txn, table: Table) -> None:
        self.quiet_rounds += not table.bets
        if self.quiet_rounds > MAX_QUIET_ROUNDS:
            flow.close(tx, table, News.UNPLAYED)
            return
        for player in table.seated:
            if player.id not in table.bets:
                betting.put_down(tx, table, player.id, Wager(scoring.MIN_BET))
        dealing.start_round(tx, table)

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        event = event_at(tx, table)
        self.played += 1
        table.seated = table.seated[1:] + table.seated[:1]
        for seat, player in enumerate(players):
            if any(logged.seat == seat and not logged.forced for logged in record.log):
                self._note_playing(tx, table, player.id)
            if not scoring.report_final(tx, event, player.id, ledger.balance(tx, table.stack(player.id)), self.played):
                table.unseat(player.id)
        if self.played == self.rounds or len(table.seated) < 2:
            self._settle(tx, event)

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

    def end_early(self, tx: Txn, table: Table, event: Tournament) -> None:
        self._settle(tx, event)

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        super().closing(tx, table, why)
        ledger.close_purse(tx, table.place.guild_id, stack_purse(table.id))
        table.last_bets, self.yet_to_play = {}, []


def begin(tx: Txn, table: Table, event: Tournament, announced_at: float) -> None:
    table.seated = scoring.open_final(tx, event)
    table.seating = Final(
        rounds=event.plan.rounds,
        yet_to_play=[player.id for player in table.seated],
        since=announced_at,
        follows_qualifier=event.has_qualifier,
    )
    for player in table.seated:
        ledger.open_account(tx, table.stack(player.id), scoring.STACK)
    table.seating.await_bets(tx, table)
