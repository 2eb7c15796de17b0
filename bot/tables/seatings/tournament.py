"""A table for those who have signed up, who bet from equal stacks for a set number of rounds.

Buy-ins stay on the table as stakes until the prizes are paid, so whatever returns stakes returns them too.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from msgspec import structs

from bot.economy import bank
from bot.economy.members import enrol
from bot.economy.refusals import NothingToMove
from bot.game.chips import Amount, chips, whole_chips
from bot.game.record import Record, Stakes
from bot.refusal import Refusal
from bot.store import ledger, stats
from bot.store.house import House, house_at
from bot.store.ledger import Account, Reason, TableRound
from bot.store.players import NOBODY, Player
from bot.store.transactions import Txn
from bot.tables import betting, dealing, flow, limits, prizes, refusals
from bot.tables.dealing import RESULT_SECONDS
from bot.tables.flow import Opening
from bot.tables.prizes import Standing
from bot.tables.seating import Claim, Seating
from bot.tables.stakes import STACK_MIN_BET, stack_purse
from bot.tables.state import Click, News, Note, Stage, Table, Wager

STACK = chips(1000)
SIGN_UP_SECONDS = 5 * 60


class Progress(StrEnum):
    SIGNING_UP = "signing up"
    PLAYING = "playing"
    OVER = "over"


def _wallet(table: Table, user_id: int) -> Account:
    return Account(table.place.guild_id, user_id)


def _stack(table: Table, user_id: int) -> Account:
    return Account(table.place.guild_id, user_id, stack_purse(table.id))


def _pool(table: Table) -> TableRound:
    return TableRound(table.id, 0)


@dataclass
class Tournament(Seating):
    kind: str = "tournament"
    progress: Progress = Progress.OVER
    id: int = 0
    buy_in: int = 0
    rounds: int = 0
    size: int = 0
    titled: bool = False  # not in a practice channel, which never touches the standings
    entrants: list[Player] = field(default_factory=list)  # in the order they signed up; the first is the host
    played: int = 0
    stacks: dict[int, int] = field(default_factory=dict)  # as the last round left them, so they show no secret bet
    out_in: dict[int, int] = field(default_factory=dict)  # the round in which a player went out
    podium: list[Standing] = field(default_factory=list)  # once the prizes are paid

    @property
    def hides_bets(self) -> bool:
        return self.progress is Progress.PLAYING and self.played == self.rounds - 1

    def standings(self) -> list[Standing]:
        return prizes.standings(self.entrants, self.stacks, self.out_in, self.buy_in * len(self.entrants))

    def stakes(self, house: House) -> Stakes:
        return Stakes.TOURNAMENT

    def claim(self, user_id: int, is_seated: bool, with_a_bet: bool) -> Claim:
        if is_seated and self.progress is Progress.PLAYING:
            return Claim.COMPETING
        return Claim.SIGNED_UP if is_seated and with_a_bet else Claim.NONE

    def await_bets(self, tx: Txn, table: Table) -> None:
        if self.progress is Progress.SIGNING_UP:
            table.stage, table.deadline = Stage.SIGN_UP, tx.now + SIGN_UP_SECONDS
        elif self.progress is Progress.PLAYING:
            table.stage, table.deadline = Stage.BETTING, tx.now + RESULT_SECONDS + table.house.betting_seconds
        else:
            flow.close(tx, table, News.FINISHED)

    def refusal_for_onlooker(self) -> Refusal:
        return refusals.NotInTournament()

    @property
    def owner_id(self) -> int | None:
        return self.entrants[0].id if len(self.entrants) == 1 else None

    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        """The rules stay as they were when players paid to enter. How it looks does not."""
        looks = {name: getattr(house, name) for name in ("language", "compact", "four_colour", "pace")}
        table.house = replace(table.house, **looks)

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        if self.progress is Progress.SIGNING_UP:
            raise refusals.TournamentNotStarted
        if player.id in self.out_in:
            raise refusals.OutOfTournament
        if player.id not in self.stacks:
            raise refusals.NotInTournament
        if table.deal:
            raise refusals.RoundUnderWay

    def is_ready(self, tx: Txn, table: Table) -> bool:
        awaited = [player.id for player in table.seated if player.id not in table.bets]
        dealing.hurry_if_only_the_idle(tx, table, awaited)
        return not awaited

    def time_up(self, tx: Txn, table: Table) -> None:
        if self.progress is Progress.PLAYING:
            for player in table.seated:
                if player.id not in table.bets:
                    betting.put_down(tx, table, player.id, Wager(STACK_MIN_BET))
            dealing.start_round(tx, table)
        elif len(self.entrants) > 1:
            self.start(tx, table)
        else:
            flow.close(tx, table, News.FINISHED)

    def add(self, tx: Txn, table: Table, player: Player) -> None:
        wallet = enrol(tx, table.place.guild_id, player)
        if self.buy_in:
            bank.check_can_pass_on(tx, wallet, self.buy_in)
            ledger.stake(tx, wallet, _pool(table), self.buy_in, Reason.BUY_IN)
        self.entrants.append(player)
        table.seated.append(player)
        table.notes = []
        if len(self.entrants) == self.size:
            self.start(tx, table)

    def _return_buy_in(self, tx: Txn, table: Table, user_id: int) -> None:
        if self.buy_in:
            ledger.unstake(tx, _wallet(table, user_id), _pool(table), self.buy_in, Reason.REFUND)

    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        if self.progress is not Progress.SIGNING_UP:
            raise refusals.TournamentStarted
        self._return_buy_in(tx, table, user_id)
        table.unseat(user_id)
        self.entrants = list(table.seated)
        if not self.entrants:
            flow.close(tx, table, News.FINISHED)
        return self.buy_in

    def start(self, tx: Txn, table: Table) -> None:
        self.progress, table.notes = Progress.PLAYING, []
        for player in self.entrants:
            ledger.open_account(tx, _stack(table, player.id), STACK)
            self.stacks[player.id] = STACK
        self.await_bets(tx, table)

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        self.played += 1
        for player in players:
            self.stacks[player.id] = ledger.balance(tx, _stack(table, player.id))
            if self.stacks[player.id] < STACK_MIN_BET:
                self.out_in[player.id] = self.played
        table.seated = [player for player in (*table.seated[1:], table.seated[0]) if player.id not in self.out_in]
        if self.played == self.rounds or len(table.seated) < 2:
            self._pay_prizes(tx, table)

    def _pay_prizes(self, tx: Txn, table: Table) -> None:
        self.podium = self.standings()
        for standing in self.podium:
            wallet = _wallet(table, standing.player.id)
            if self.buy_in:
                ledger.settle_buy_in(tx, wallet, _pool(table), self.buy_in, standing.prize, self.id)
            if standing.rank == 1 and self.titled:
                stats.add_title(tx, wallet.guild_id, wallet.user_id)
        self._end(tx, table)

    def closing(self, tx: Txn, table: Table) -> None:
        if self.progress is not Progress.OVER:
            for player in self.entrants:
                self._return_buy_in(tx, table, player.id)
            self._end(tx, table)
            table.notes.append(Note(News.CANCELLED))

    def _end(self, tx: Txn, table: Table) -> None:
        ledger.close_purse(tx, table.place.guild_id, stack_purse(table.id))
        self.progress, self.entrants, self.stacks, self.out_in = Progress.OVER, [], {}, {}
        table.seated, table.last_bets = [], {}

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        self.podium = [
            structs.replace(each, player=NOBODY) if each.player.id == user_id else each for each in self.podium
        ]
        return user_id not in self.stacks

    def held(self, table: Table) -> Iterator[tuple[Account, TableRound, int]]:
        return ((_wallet(table, player.id), _pool(table), self.buy_in) for player in self.entrants)


def announce(
    tx: Txn, table: Table, opening: Opening, click: Click, buy_in: Amount, rounds: int, size: int | None
) -> None:
    if table.stage is not Stage.CLOSED:
        raise refusals.TournamentUnderWay
    house, has = house_at(tx, opening.place), ledger.balance(tx, enrol(tx, opening.place.guild_id, click.player))
    price = whole_chips(bank.portion(buy_in, has))
    if buy_in and not price:
        raise NothingToMove
    if price and house.practice:
        raise refusals.NoBuyInAtPractice
    seats = max(2, house.seats)
    event = Tournament(
        progress=Progress.SIGNING_UP,
        id=click.id,
        buy_in=price,
        rounds=rounds,
        size=min(size or seats, seats),
        titled=not house.practice,
    )
    limits.check_opener(tx, opening.place, click.player.id)
    flow.open_table(tx, table, opening, event)
    event.add(tx, table, click.player)


def _signing_up(table: Table, tournament_id: int) -> Tournament:
    event = table.seating
    if not isinstance(event, Tournament) or event.id != tournament_id or event.progress is Progress.OVER:
        raise refusals.TournamentOver
    if event.progress is Progress.PLAYING:
        raise refusals.TournamentStarted
    return event


def enter(tx: Txn, table: Table, click: Click, tournament_id: int) -> None:
    if not (isinstance(table.seating, Tournament) and table.is_seated(click.player.id)):
        _signing_up(table, tournament_id).add(tx, table, click.player)


def host_says(tx: Txn, table: Table, click: Click, tournament_id: int, go: bool) -> None:
    """Start or cancel. Once it has started only an admin can cancel, or a host who was losing would."""
    event = _signing_up(table, tournament_id)
    if click.player.id != event.entrants[0].id:
        raise refusals.HostOnly(event.entrants[0].id)
    if not go:
        flow.close(tx, table, News.FINISHED)
    elif len(event.entrants) < 2:
        raise refusals.TooFewEntrants
    else:
        event.start(tx, table)
