"""An entrant's private table for the qualifier. It may close and open again: the tournament keeps their stack."""

from dataclasses import dataclass, replace

from bot.features.tournaments import refusals
from bot.features.tournaments.rules import overview, scoring
from bot.features.tournaments.rules.overview import Position
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.tournaments import Progress, Tournament
from bot.game.record import Record
from bot.store import jobs, ledger
from bot.store.casinos.house import House
from bot.store.casinos.players import Player, set_absent
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables import flow
from bot.tables.flow import Opening
from bot.tables.refusals import NotYourTable, RoundUnderWay
from bot.tables.seatings.match import BETS
from bot.tables.seatings.own import OWN_TABLE, OwnTable, fetch
from bot.tables.stakes import stack_purse
from bot.tables.state import News, Stage
from bot.tables.table import Table
from bot.tables.traits import Claim, Traits

# It is private, and paid for, so it opens in any channel.
_TRAITS = OWN_TABLE._replace(stack_bets=BETS, obeys_channel_limit=False, claim_of_the_seated=Claim.COMPETING)


@dataclass
class Qualifier(OwnTable):
    kind: str = "qualifier"
    tournament_id: int = 0

    @property
    def traits(self) -> Traits:
        return _TRAITS

    def _event(self, tx: Txn) -> Tournament | None:
        return tournaments.by_id(tx, self.tournament_id)

    def _may_play(self, tx: Txn) -> bool:
        event, entrant = self._event(tx), entrants.find(tx, self.tournament_id, self.player_id)
        return bool(event and event.progress is Progress.QUALIFYING and entrant and not entrant.is_done)

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        event = self._event(tx)
        return replace(super().adapt(tx, table, house), rules=event.plan.rules if event else house.rules)

    def details(self, tx: Txn, table: Table) -> Position | None:
        """Return where the entrant stands, or None once the tournament is cancelled."""
        if not entrants.find(tx, self.tournament_id, self.player_id):
            return None
        return overview.position(tx, table.place.guild_id, self.tournament_id, self.player_id)

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        if player.id != self.player_id:
            raise NotYourTable
        if not self._may_play(tx):
            raise refusals.QualifierOver
        if table.deal:
            raise RoundUnderWay

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        if (event := self._event(tx)) and (entrant := entrants.find(tx, event.id, self.player_id)):
            stack = ledger.balance(tx, table.stack(self.player_id))
            scoring.report_qualifier(tx, event, self.player_id, stack, entrant.played + 1)

    def await_bets(self, tx: Txn, table: Table) -> None:
        super().await_bets(tx, table)
        self._close_if_over(tx, table)

    def move_on(self, tx: Txn, table: Table) -> None:
        self._close_if_over(tx, table)
        super().move_on(tx, table)

    def _close_if_over(self, tx: Txn, table: Table) -> None:
        if not self._may_play(tx):
            flow.close(tx, table, News.FINISHED)

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        ledger.close_purse(tx, table.place.guild_id, stack_purse(table.id))
        if event := self._event(tx):
            tx.tables_affected.add(event.table_id)

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        return table.stage is Stage.CLOSED


def table_for(tx: Txn, account: Account, tournament_id: int) -> int | Position:
    """Return an entrant's table or, if they have no round left to play, where they stand."""
    jobs.refuse_if_paused(tx, account.guild_id)
    position = overview.position(tx, account.guild_id, tournament_id, account.user_id)
    event, entrant = position.event, position.entrant
    if event.progress is not Progress.QUALIFYING or entrant.is_done:
        return position
    table_id = entrant.table_id or table_rows.add(tx, account.guild_id, 0, Qualifier.kind, account.user_id)
    entrants.change(tx, event.id, account.user_id, table_id=table_id)
    return table_id


def sit(tx: Txn, table: Table, opening: Opening, player: Player, tournament_id: int) -> None:
    """Bring the table here, or open it."""
    set_absent(tx, table.place.guild_id, [player.id], False)
    if fetch(tx, table, opening):
        return
    seating = Qualifier(player_id=player.id, tournament_id=tournament_id)
    flow.open_table(tx, table, opening, seating)
    if table.stage is Stage.CLOSED or not (entrant := entrants.find(tx, tournament_id, player.id)):
        raise refusals.QualifierOver
    ledger.open_account(tx, table.stack(player.id), entrant.stack)
    seating.seat(tx, table, player)
