"""Players who bet from equal stacks for a set number of rounds, as in a tournament's final or a duel."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from bot.game.cards import Card
from bot.game.chips import chips, whole_chips
from bot.game.hand import Hand
from bot.game.record import Record
from bot.store import ledger
from bot.store.casinos.players import Player
from bot.store.transactions import Txn
from bot.tables import betting, dealing, flow
from bot.tables.refusals import RoundUnderWay
from bot.tables.seatings.competition import Competition
from bot.tables.stakes import BetRange, stack_purse
from bot.tables.state import News, Stage, Wager
from bot.tables.table import Table
from bot.tables.traits import RESULT_SECONDS, Claim, Traits

STACK, MIN_BET, MAX_BET = chips(1000), chips(10), chips(500)
BETS = BetRange(MIN_BET, MAX_BET)
ARRIVAL_SECONDS = 30  # the least time to bet on the first round, for players who have just been pinged


def _hits(hand: Hand, upcard: Card) -> bool:
    """Choose between hitting and standing by basic strategy."""
    if hand.is_soft:
        return hand.total < (18 if 2 <= upcard.points <= 8 else 19)
    return hand.total < {2: 13, 3: 13, 4: 12, 5: 12, 6: 12}.get(upcard.points, 17)


def _bet_from(stack: int, stacks: Iterable[int]) -> int:
    """Choose a bet that leaves a player about the chance that good play on both sides would.

    The leader bets the lead, and anyone else enough to pass the leader even if both win.
    """
    *_, second, first = sorted(stacks)
    wanted = min(first - second, second) if stack == first else 2 * (first - stack) + MIN_BET
    return whole_chips(max(MIN_BET, min(wanted, stack, MAX_BET)))


@dataclass
class Match(Competition):
    """The first seat rotates, the last bets are secret, the idle bet the least, and whoever cannot is out."""

    rounds: int = 0
    played: int = 0

    @abstractmethod
    def has_ended(self, tx: Txn, table: Table) -> bool:
        """Return whether no further round is to be dealt."""

    @abstractmethod
    def note_playing(self, tx: Txn, table: Table, user_id: int, number: int) -> None:
        """Take note that a player has bet or moved for themselves in the round of this number."""

    @abstractmethod
    def note_stack(self, tx: Txn, table: Table, user_id: int, stack: int) -> None:
        """Store a player's stack after a round. The ledger's figure would give a secret bet away."""

    def competing(self, traits: Traits) -> Traits:
        """Return these traits with those that every match has."""
        is_last_round = self.played == self.rounds - 1
        return traits._replace(stack_bets=BETS, claim_of_the_seated=Claim.COMPETING, hides_bets=is_last_round)

    def begin(self, tx: Txn, table: Table, players: list[Player]) -> None:
        """Become the table's seating, and give these players their seats and stacks."""
        table.seating, table.seated = self, players
        for player in players:
            ledger.open_account(tx, table.stack(player.id), STACK)
        self.await_bets(tx, table)

    def await_bets(self, tx: Txn, table: Table) -> None:
        if self.has_ended(tx, table):
            flow.close(tx, table, News.FINISHED)
        else:
            seconds = max(table.house.betting_seconds, 0 if self.played else ARRIVAL_SECONDS)
            table.stage, table.deadline = Stage.BETTING, tx.now + RESULT_SECONDS + seconds

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        if not table.is_seated(player.id):
            raise self.refusal_for_onlooker(tx, table, player.id)
        if table.deal:
            raise RoundUnderWay

    def seat(self, tx: Txn, table: Table, player: Player) -> None:
        self.note_playing(tx, table, player.id, self.played + 1)

    def move_on(self, tx: Txn, table: Table) -> None:
        if table.stage is Stage.BETTING:
            awaited = [player.id for player in table.seated if player.id not in table.bets]
            dealing.hurry_if_only_the_idle(tx, table, awaited)
            if not awaited:
                dealing.start_round(tx, table)

    def time_up(self, tx: Txn, table: Table) -> None:
        for player in table.seated:
            if player.id not in table.bets:
                betting.put_down(tx, table, player.id, Wager(MIN_BET))
        dealing.start_round(tx, table)

    def play_the_rest(self, tx: Txn, table: Table) -> None:
        """Bet and move for everyone until the match is over, if a card has been dealt.

        A player may be able to close the table, as by deleting its thread. A refund would then save whoever is behind,
        and the stacks as they stand would make a lead safe. A waiting bet goes back, since it could have been chosen
        to beat the bets that the bot is known to make.
        """
        while (self.played or table.deal) and not self.is_played_out(table):
            if not table.deal:
                self._bet_for_everyone(tx, table)
                dealing.start_round(tx, table)
            dealing.decide_for_everyone(tx, table, _hits)
            dealing.pay(tx, table)

    def _bet_for_everyone(self, tx: Txn, table: Table) -> None:
        for player in table.seated:
            betting.withdraw(tx, table, player.id)
        stacks = {player.id: ledger.balance(tx, table.stack(player.id)) for player in table.seated}
        for user_id, stack in stacks.items():
            betting.put_down(tx, table, user_id, Wager(_bet_from(stack, stacks.values())))

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        self.played += 1
        table.seated = table.seated[1:] + table.seated[:1]
        for seat, player in enumerate(players):
            if any(logged.seat == seat and not logged.forced for logged in record.log):
                self.note_playing(tx, table, player.id, self.played)
            self.note_stack(tx, table, player.id, stack := ledger.balance(tx, table.stack(player.id)))
            if stack < MIN_BET:
                table.unseat(player.id)

    def is_played_out(self, table: Table) -> bool:
        return self.played == self.rounds or len(table.seated) < 2

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        super().closing(tx, table, why)
        ledger.close_purse(tx, table.place.guild_id, stack_purse(table.id))
        table.last_bets = {}
