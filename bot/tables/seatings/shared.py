"""A table that anyone in the channel may sit at, while it has a seat."""

from dataclasses import dataclass, field
from enum import Enum, auto

from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.transactions import Txn
from bot.tables import betting, dealing, flow, leaving, refusals, shuffling
from bot.tables.flow import Opening
from bot.tables.stakes import ordinary_terms
from bot.tables.state import Click, News, Note, Stage
from bot.tables.table import Seating, Table
from bot.tables.traits import IDLE_SECONDS, QUIET_SECONDS, RESULT_SECONDS, Claim, Limit, Traits

_TRAITS = Traits(Limit.IN_CHANNELS, claim_of_the_seated=Claim.SEATED, claim_of_others=Claim.OPEN_TO_ALL)


class DealTrigger(Enum):
    CLOCK_OR_BUTTON = auto()  # nobody is left from a last round, so cards wait for the clock or for Deal
    REGULARS_HAVE_BET = auto()  # cards come as soon as those who are left have bet


@dataclass
class Shared(Seating):
    kind: str = "shared"
    regulars: list[int] = field(default_factory=list)  # who played the last round and is still here
    opener_id: int | None = None  # until someone else sits down
    betting_since: float = 0
    no_deal_before: float = 0  # so that a result stays on show when bets were already waiting

    @property
    def traits(self) -> Traits:
        return _TRAITS

    @property
    def deal_trigger(self) -> DealTrigger:
        return DealTrigger.REGULARS_HAVE_BET if self.regulars else DealTrigger.CLOCK_OR_BUTTON

    @property
    def owner_id(self) -> int | None:
        return self.opener_id

    def gives_way(self, table: Table, now: float) -> bool:
        is_quiet = not table.seated or now >= self.betting_since + QUIET_SECONDS
        return table.stage is Stage.BETTING and not table.bets and is_quiet

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        self.opener_id = None if self.opener_id == user_id else self.opener_id
        return True

    def asked_for(self, tx: Txn, table: Table) -> None:
        if table.stage is Stage.BETTING and not table.bets:
            table.deadline = tx.now + IDLE_SECONDS  # it must not close on someone who has just asked for it

    def await_bets(self, tx: Txn, table: Table) -> None:
        betting.drop_needless_free_hands(tx, table)
        table.stage, self.betting_since = Stage.BETTING, tx.now
        self.no_deal_before = tx.now + RESULT_SECONDS if table.bets else 0
        table.deadline = tx.now + (RESULT_SECONDS + table.house.betting_seconds if table.bets else IDLE_SECONDS)

    def route_to_bet(self, table: Table) -> str:
        return "shared-offer"

    def route_to_free_hand(self, table: Table) -> str:
        return "shared-free"

    def _seat_to_take(self, tx: Txn, table: Table) -> Player | None:
        """Return a player who has had the time to bet and has not, and so must give up their seat at a full table."""
        waited = table.stage is Stage.BETTING and tx.now >= self.betting_since + table.house.betting_seconds
        return next((each for each in reversed(table.seated) if waited and each.id not in table.bets), None)

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        is_full = len(table.seated) >= table.house.seats
        if is_full and not (table.is_seated(player.id) or self._seat_to_take(tx, table)):
            raise refusals.TableFull

    def seat(self, tx: Txn, table: Table, player: Player) -> None:
        come_back(table, player)
        self.opener_id = self.opener_id if self.opener_id == player.id else None
        if table.is_seated(player.id):
            table.seated = [player if each.id == player.id else each for each in table.seated]
        else:
            if len(table.seated) >= table.house.seats and (idle := self._seat_to_take(tx, table)):
                self.leave(tx, table, idle.id)
            table.seated.append(player)
            table.notes = [note for note in table.notes if note != Note(News.LEFT, player.id)]
        if table.stage is Stage.BETTING and not table.bets:
            table.deadline = tx.now + table.house.betting_seconds

    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        had_bet, was_regular = user_id in table.bets, user_id in self.regulars
        returned = betting.withdraw(tx, table, user_id)
        table.unseat(user_id)
        self.regulars = [each for each in self.regulars if each != user_id]
        if table.stage is Stage.BETTING and had_bet and not table.bets:
            table.deadline = tx.now + IDLE_SECONDS
        elif (
            table.stage is Stage.BETTING
            and table.bets
            and was_regular
            and self.deal_trigger is DealTrigger.CLOCK_OR_BUTTON
        ):
            table.deadline = tx.now + table.house.betting_seconds
        return returned

    def move_on(self, tx: Txn, table: Table) -> None:
        if table.stage is not Stage.BETTING or self.deal_trigger is DealTrigger.CLOCK_OR_BUTTON:
            return
        if not all(each in table.bets for each in self.regulars):
            return
        if tx.now < self.no_deal_before:
            table.deadline = self.no_deal_before
        else:
            self.deal(tx, table)

    def time_up(self, tx: Txn, table: Table) -> None:
        if table.bets:
            self.deal(tx, table)
        else:
            flow.close(tx, table, News.IDLE)

    def deal(self, tx: Txn, table: Table) -> None:
        dealing.start_round(tx, table)
        self.regulars = [player.id for player in table.seated]

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        self.regulars, self.opener_id, table.last_bets = [], None, {}

    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        """Take up the admins' latest rules, and return the bets that those no longer allow."""
        terms = ordinary_terms(house)
        unfit = [user_id for user_id, wager in table.bets.items() if not betting.is_still_allowed(table, wager, terms)]
        staying = sorted(
            (each.id for each in table.seated if each.id not in unfit), key=lambda id: id not in table.bets
        )
        for user_id in (*unfit, *staying[house.seats :]):
            if user_id in table.bets:
                table.notes.append(Note(News.BET_RETURNED, user_id))
            self.leave(tx, table, user_id)
        flow.apply_house(tx, table, house)


def open_or_fetch(tx: Txn, table: Table, opening: Opening, user_id: int | None = None) -> None:
    """Fetch an open table of any kind, or open a shared one, as `/blackjack` does."""
    if table.stage is Stage.CLOSED and not isinstance(table.seating, Shared):
        raise refusals.TableClosed
    flow.open_table(tx, table, opening, Shared(opener_id=user_id))


def deal_now(tx: Txn, table: Table, click: Click, for_round: int) -> None:
    """Deal without waiting for the clock, for a player who has bet and pressed Deal."""
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    if for_round == table.button_number:
        return
    if for_round != table.button_number + 1 or table.stage is not Stage.BETTING:
        raise refusals.OldButton
    if not (isinstance(seating := table.seating, Shared) and seating.deal_trigger is DealTrigger.CLOCK_OR_BUTTON):
        raise refusals.OldButton
    if click.player.id not in table.bets:
        raise refusals.BetFirst
    shuffling.add_click(table, click)
    seating.deal(tx, table)


def come_back(table: Table, player: Player) -> bool:
    """Give a player who left in mid-round their seat and the rest of their hand. Return False for anyone else."""
    deal, seating = table.deal, table.seating
    if not (deal and isinstance(seating, Shared)) or (seat := deal.seat_of(player.id)) not in deal.gone:
        return False
    deal.gone = [each for each in deal.gone if each != seat]
    if len(table.seated) < table.house.seats:
        table.seated.append(player)
        seating.regulars.append(player.id)
    leaving.tell(table, News.CAME_BACK, player.id)
    return True
