"""A table with no seats: up to a thousand people bet on one hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from msgspec import structs

from bot.features.crowd import store
from bot.features.crowd.rules import round, view
from bot.features.crowd.rules.branches import crowd_rules
from bot.features.crowd.rules.round import FRAME_SECONDS, STEP_SECONDS, CrowdDeal
from bot.features.crowd.rules.view import CrowdView, OwnHand
from bot.features.crowd.store import Member
from bot.game.chips import Amount
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.store import ledger
from bot.store.casinos.house import House
from bot.store.casinos.players import NOBODY, Player
from bot.store.ledger import Account, TableRound
from bot.store.transactions import Txn, rehearse
from bot.tables import betting, flow, refusals, shuffling
from bot.tables.betting import Placed, Sides
from bot.tables.carried_bets import carrying
from bot.tables.stakes import PRACTICE_BET, Terms, ordinary_terms
from bot.tables.state import Click, News, Note, Stage, Wager
from bot.tables.table import Seating, Table
from bot.tables.traits import IDLE_SECONDS, QUIET_SECONDS, RESULT_SECONDS, Limit, Traits

MAX_PLAYERS = 1000
LULL_SECONDS = 3  # with no new bet, before the cards come
MAX_EXTRA_SECONDS = 30  # for which new bets can hold the cards back

_TRAITS = Traits(Limit.IN_CHANNELS, is_watched_by_all=True, frame_seconds=FRAME_SECONDS)


@dataclass
class Crowd(Seating):
    kind: str = "crowd"
    deal: CrowdDeal | None = None
    bettors: int = 0  # on the next round
    regulars: int = 0  # who were dealt the latest round, and have not bet again or left
    opener_id: int | None = None  # until someone else bets
    betting_since: float = 0
    clock_ends_at: float = 0
    lull_ends_at: float = 0

    @property
    def traits(self) -> Traits:
        return _TRAITS

    @property
    def owner_id(self) -> int | None:
        return self.opener_id

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        return replace(
            house.without_side_bets(),
            rules=crowd_rules(house.rules),
            seats=MAX_PLAYERS,
            together=True,
            hints=False,
            turn_seconds=STEP_SECONDS,
            insurance_seconds=STEP_SECONDS,
        )

    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        terms = ordinary_terms(house)
        for member in store.waiting(tx, table.id):
            if not betting.is_still_allowed(table, Wager(member.next_bet), terms):
                self.leave(tx, table, member.user_id)
                table.notes = [Note(News.BETS_RETURNED)]
        if terms.stakes is not table.stakes:  # or Rebet would stake real chips at the size of a practice bet
            store.remove_everyone(tx, table.id)
            self.regulars = 0
        flow.apply_house(tx, table, house)

    def details(self, tx: Txn, table: Table) -> CrowdView | None:
        return view.for_everyone(table, self.deal) if self.deal else None

    def gives_way(self, table: Table, now: float) -> bool:
        is_quiet = not self.deal or now >= self.betting_since + QUIET_SECONDS
        return table.stage is Stage.BETTING and not self.bettors and is_quiet

    # The clock.

    def await_bets(self, tx: Txn, table: Table) -> None:
        table.stage, self.betting_since, self.lull_ends_at = Stage.BETTING, tx.now, tx.now + RESULT_SECONDS
        self.clock_ends_at = self.lull_ends_at + table.house.betting_seconds
        self._set_deadline(tx, table)

    def _set_deadline(self, tx: Txn, table: Table) -> None:
        """Set when cards come: early once the last round's players are all back, and late while bets pour in."""
        if table.stage is not Stage.BETTING:
            return
        if not self.bettors:
            table.deadline = tx.now + IDLE_SECONDS
            return
        due = self.lull_ends_at if self.deal and not self.regulars else max(self.lull_ends_at, self.clock_ends_at)
        table.deadline = min(due, self.clock_ends_at + MAX_EXTRA_SECONDS)

    def asked_for(self, tx: Txn, table: Table) -> None:
        self._set_deadline(tx, table)

    def restart_clock(self, tx: Txn, table: Table) -> None:
        if self.deal and table.stage.is_in_round:
            round.restart_clock(tx, table, self.deal, self.deal.replay(table))
        else:
            self.await_bets(tx, table)

    def time_up(self, tx: Txn, table: Table) -> None:
        if self.deal and table.stage.is_in_round:
            if round.advance(tx, table, self.deal):
                self.await_bets(tx, table)
        elif self.bettors:
            self.deal = round.start(tx, table)
            self.bettors, self.regulars = 0, self.deal.players
        else:
            flow.close(tx, table, News.IDLE)

    # Coming and going.

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        """Refuse everyone, as a crowd takes its bets through `bet`, and never from a seat's buttons."""
        raise refusals.OldButton

    def available_to(self, tx: Txn, table: Table, player: Player, member: Member) -> int | None:
        if self.bettors >= MAX_PLAYERS and not member.next_bet:
            raise refusals.CrowdFull(MAX_PLAYERS)
        return betting.funds(tx, table, player, member.next_bet)

    def route_to_bet(self, table: Table) -> str:
        return "crowd-offer"

    def _set_bet(self, tx: Txn, table: Table, member: Member, bet: int) -> None:
        if account := table.account(member.user_id):
            if member.next_bet:
                ledger.unstake(tx, account, table.next_round, member.next_bet)
            if bet:
                ledger.stake(tx, account, table.next_round, bet)
        store.save(tx, table.id, member._replace(next_bet=bet))
        self.bettors += bool(bet) - bool(member.next_bet)

    def take_bet(self, tx: Txn, table: Table, click: Click, member: Member, amount: Amount) -> Placed:
        with carrying(amount if table.stakes is Stakes.CHIPS else None, {}):
            available = self.available_to(tx, table, click.player, member)
        wager = Wager(PRACTICE_BET)
        if available is not None:
            with betting.offering_less(table, available):
                wager = betting.wager_within(table.terms, available, amount, {})
        if not member.next_bet:
            is_regular = bool(self.deal) and member.round == table.round
            if not self.bettors:
                self.clock_ends_at = max(self.clock_ends_at, tx.now + table.house.betting_seconds)
            self.regulars = max(0, self.regulars - is_regular)
            self.lull_ends_at = max(
                self.lull_ends_at, tx.now + (LULL_SECONDS if self.regulars or not is_regular else 0)
            )
            self.opener_id = self.opener_id if self.opener_id == member.user_id else None
        if wager.main != member.next_bet:
            self._set_bet(tx, table, member, wager.main)
            shuffling.add_click(table, click)
            self._set_deadline(tx, table)
        return Placed(wager, Sides.AS_BEFORE)

    def has_place(self, tx: Txn, table: Table, user_id: int) -> bool:
        member = store.member(tx, table.id, user_id)
        return bool(member.next_bet or member.round)

    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        """Return a player's waiting bet. A hand that has been dealt stands, as any does whose player is silent."""
        member = store.member(tx, table.id, user_id)
        self._set_bet(tx, table, member, 0)
        if not member.is_owed:
            self.regulars = max(0, self.regulars - (member.round == table.round and not member.next_bet))
            store.remove(tx, table.id, user_id)
        self._set_deadline(tx, table)
        return member.next_bet if table.account(user_id) else 0

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        if store.member(tx, table.id, user_id).is_owed:
            return False
        self.opener_id = None if self.opener_id == user_id else self.opener_id
        if deal := self.deal:
            deal.winners = [
                structs.replace(each, player=NOBODY) if each.player.id == user_id else each for each in deal.winners
            ]
        return True

    def wind_down(self, tx: Txn, table: Table) -> bool:
        if waiting := store.waiting(tx, table.id, round.PAID_AT_ONCE):
            for member in waiting:
                self._set_bet(tx, table, member, 0)
            self._set_deadline(tx, table)
        elif self.deal and table.stage.is_in_round:
            self.time_up(tx, table)
        return len(waiting) < round.PAID_AT_ONCE and not table.stage.is_in_round

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        while not self.wind_down(tx, table):
            pass
        table.notes, self.opener_id = [], None
        store.remove_everyone(tx, table.id)

    def abandoned(self, tx: Txn, table: Table) -> None:
        store.remove_everyone(tx, table.id)

    def held(self, tx: Txn, table: Table) -> Iterator[tuple[Account | None, TableRound, int]]:
        for member in store.waiting(tx, table.id):
            yield table.account(member.user_id), table.next_round, member.next_bet
        if self.deal:
            yield from round.held(tx, table, self.deal)


def _crowd_at(table: Table) -> Crowd:
    if table.stage is Stage.CLOSED or not isinstance(table.seating, Crowd):
        raise refusals.TableClosed
    return table.seating


def bet(tx: Txn, table: Table, click: Click, amount: Amount | None, for_round: int | None = None) -> Placed | None:
    """Bet the amount, or else the player's last. Return None for a second click whose round is already dealt."""
    crowd, member = _crowd_at(table), store.member(tx, table.id, click.player.id)
    if for_round == table.button_number and member.round == table.round:
        return None
    if for_round not in (None, table.button_number, table.button_number + 1):
        raise refusals.OldButton
    if not (amount := amount or member.next_bet or member.bet) and table.stakes is not Stakes.PRACTICE:
        crowd.available_to(tx, table, click.player, member)
        raise refusals.NoEarlierBet().offering(*betting.bets_on_offer(table))
    return crowd.take_bet(tx, table, click, member, amount)


def terms_for_form(tx: Txn, table: Table, player: Player) -> tuple[Terms, Wager | None]:
    """Return the terms, and the bet that the form opens on. Refuse someone whose bet could not be taken."""
    crowd, member = _crowd_at(table), store.member(tx, table.id, player.id)
    rehearse(tx, crowd.available_to, table, player, member)
    return table.terms, Wager(last) if (last := member.next_bet or member.bet) else None


def choose(tx: Txn, table: Table, click: Click, move: Move, number: int, step: int) -> None:
    if not (deal := _crowd_at(table).deal):
        raise refusals.OldButton
    round.choose(tx, table, deal, click, move, number, step)


def own_hand(tx: Txn, table: Table, player: Player) -> OwnHand:
    return view.for_player(tx, table, _crowd_at(table).deal, player)
