"""What a tournament's public table does in every part."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from bot.features.tournaments import refusals
from bot.features.tournaments.rules import pool
from bot.features.tournaments.rules.overview import Overview, overview
from bot.features.tournaments.rules.prizes import FINALISTS
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.tournaments import Tournament
from bot.refusal import Refusal
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.ledger import Account, TableRound
from bot.store.transactions import Txn
from bot.tables.refusals import OldButton
from bot.tables.seatings.competition import Competition
from bot.tables.seatings.match import BETS
from bot.tables.state import News
from bot.tables.table import Table
from bot.tables.traits import Limit, Traits

PUBLIC_TABLE = Traits(Limit.SET_BY_ITS_FEATURE, stack_bets=BETS)  # `organising` limits tournaments


def event_at(tx: Txn, table: Table) -> Tournament:
    if not (event := tournaments.at_table(tx, table.id)):
        raise refusals.TournamentOver
    return event


class PublicTable(Competition):
    @abstractmethod
    def end_early(self, tx: Txn, table: Table, event: Tournament) -> None:
        """Pay or refund the tournament, as its table is closing though nobody has cancelled it."""

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        """Keep the rules that players paid to enter under, and follow the admins only in how the table looks."""
        return replace(house, rules=event_at(tx, table).plan.rules, seats=FINALISTS)

    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        table.house = house

    def details(self, tx: Txn, table: Table) -> Overview | None:
        return overview(tx, event) if (event := tournaments.at_table(tx, table.id)) else None

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        raise OldButton

    def refusal_for_onlooker(self, tx: Txn, table: Table, user_id: int) -> Refusal:
        return refusals.NotInTournament()

    def has_place(self, tx: Txn, table: Table, user_id: int) -> bool:
        event = tournaments.at_table(tx, table.id)
        return bool(event and not event.has_ended and entrants.find(tx, event.id, user_id))

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        if (event := event_at(tx, table)).has_ended:
            return
        if why in (News.CLOSED_BY_ADMIN, News.CANCELLED):
            pool.refund(tx, event)
        else:
            self.end_early(tx, table, event)

    def abandoned(self, tx: Txn, table: Table) -> None:
        if (event := tournaments.at_table(tx, table.id)) and not event.has_ended:
            pool.settle(tx, event)

    def held(self, tx: Txn, table: Table) -> Iterator[tuple[Account | None, TableRound, int]]:
        if event := tournaments.at_table(tx, table.id):
            yield from pool.held(tx, event)
