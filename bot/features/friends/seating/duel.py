"""Two players in a short match on a tournament's rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.features.friends import refusals
from bot.features.friends.rules import duels as rules
from bot.features.friends.rules.duels import Overview
from bot.features.friends.store import duels
from bot.features.friends.store.duels import Bout, Progress
from bot.game.record import Record
from bot.refusal import Refusal
from bot.store.casinos import bans
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.ledger import Account, TableRound
from bot.store.transactions import Txn
from bot.tables import flow
from bot.tables.seatings.match import BETS, Match
from bot.tables.state import News
from bot.tables.table import Seating, Table
from bot.tables.traits import Limit, Traits

ROUNDS = 5  # and one more after a tie
SEATS = 2
DUEL_TABLE = Traits(Limit.IN_CHANNELS, stack_bets=BETS)


def bout_at(tx: Txn, table: Table) -> Bout:
    if not (bout := duels.at_table(tx, table.id)):
        raise refusals.ChallengeOver
    return bout


class DuelTable(Seating):
    """What the table does both as a challenge and as a duel."""

    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        table.house = house

    def details(self, tx: Txn, table: Table) -> Overview | None:
        return rules.overview(tx, table.id)

    def refusal_for_onlooker(self, tx: Txn, table: Table, user_id: int) -> Refusal:
        return refusals.NotInDuel()

    def has_place(self, tx: Txn, table: Table, user_id: int) -> bool:
        bout = duels.at_table(tx, table.id)
        return bool(bout and bout.ended_at is None and user_id in bout.user_ids)

    def held(self, tx: Txn, table: Table) -> Iterator[tuple[Account | None, TableRound, int]]:
        if bout := duels.at_table(tx, table.id):
            yield from rules.held(bout)

    def abandoned(self, tx: Txn, table: Table) -> None:
        if bout := duels.at_table(tx, table.id):
            rules.end_without_result(tx, bout, Progress.CALLED_OFF)


@dataclass
class Duel(Match, DuelTable):
    kind: str = "duel"
    last_played: dict[int, int] = field(default_factory=dict)  # by player, the latest round in which they bet or moved

    @property
    def traits(self) -> Traits:
        return self.competing(DUEL_TABLE)

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        """Keep the rules that the duel was accepted under."""
        return replace(house, rules=table.house.rules, seats=SEATS)

    def has_ended(self, tx: Txn, table: Table) -> bool:
        return self.is_played_out(table)

    def note_playing(self, tx: Txn, table: Table, user_id: int, number: int) -> None:
        self.last_played[user_id] = number

    def note_stack(self, tx: Txn, table: Table, user_id: int, stack: int) -> None:
        bout = bout_at(tx, table)
        duels.change(tx, bout, **{"challenger_stack" if user_id == bout.challenger_id else "opponent_stack": stack})

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        super().round_paid(tx, table, players, record)
        if self.played == ROUNDS and len(table.seated) == SEATS and bout_at(tx, table).leader is None:
            self.rounds += 1

    def move_on(self, tx: Txn, table: Table) -> None:
        if any(bans.on(tx, wallet) for wallet in bout_at(tx, table).wallets):
            flow.close(tx, table, News.CANCELLED)
        else:
            super().move_on(tx, table)

    def has_stopped(self, user_id: int) -> bool:
        """Return whether a player neither bet nor moved in the last round, and has not bet on the next."""
        return self.last_played.get(user_id, 0) < self.played

    def time_up(self, tx: Txn, table: Table) -> None:
        if any(self.has_stopped(player.id) for player in table.seated):
            flow.close(tx, table, News.UNPLAYED)
        else:
            super().time_up(tx, table)

    def before_closing(self, tx: Txn, table: Table, why: News) -> None:
        if why is not News.UNPLAYED:
            self.play_the_rest(tx, table)

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        """Settle a duel that was played to its end or given up, and call off one that never got going."""
        bout = bout_at(tx, table)
        playing = [side for side, user_id in enumerate(bout.user_ids) if not self.has_stopped(user_id)]
        if self.is_played_out(table):
            progress = Progress.FINISHED if why is News.FINISHED else Progress.PLAYED_OUT
            rules.settle(tx, bout, progress, bout.leader, table.this_round)
        elif why is not News.UNPLAYED or not self.last_played:
            rules.end_without_result(tx, bout, Progress.CALLED_OFF)
        elif playing:
            rules.settle(tx, bout, Progress.FORFEITED, playing[0], table.this_round)
        else:
            rules.settle(tx, bout, Progress.DESERTED, bout.leader, table.this_round)
        self.last_played = {}
        super().closing(tx, table, why)
