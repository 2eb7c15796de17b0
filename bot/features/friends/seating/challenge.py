"""A challenge that waits for its answer. Nothing is staked on it."""

from dataclasses import dataclass, replace

from bot.features import breaks, chips
from bot.features.chips import NothingToMove
from bot.features.friends import refusals
from bot.features.friends.rules import challenges
from bot.features.friends.rules import duels as rules
from bot.features.friends.seating.duel import DUEL_TABLE, ROUNDS, SEATS, Duel, DuelTable, bout_at
from bot.features.friends.store import duels
from bot.features.friends.store.duels import Bout, Progress
from bot.game.chips import Amount, whole_chips
from bot.refusal import Refusal
from bot.store import ledger
from bot.store.casinos import players
from bot.store.casinos.house import House
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.transactions import Txn
from bot.tables import flow, shuffling
from bot.tables.flow import Opening
from bot.tables.refusals import OldButton
from bot.tables.state import Click, News, Stage
from bot.tables.table import Table
from bot.tables.traits import Traits

ANSWER_SECONDS = 120


@dataclass
class Challenge(DuelTable):
    kind: str = duels.TABLE_KIND

    @property
    def traits(self) -> Traits:
        return DUEL_TABLE

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        return replace(house, seats=SEATS)

    def await_bets(self, tx: Txn, table: Table) -> None:
        table.stage, table.deadline = Stage.SIGN_UP, tx.now + ANSWER_SECONDS

    def restart_clock(self, tx: Txn, table: Table) -> None:
        """Give no time back. A challenger who had long gone would lose their stake by forfeit."""
        table.deadline = max(tx.now, min(table.deadline, tx.now + ANSWER_SECONDS))

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        raise OldButton

    def time_up(self, tx: Txn, table: Table) -> None:
        _end(tx, table, Progress.LAPSED)

    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        """Call the challenge off, as one of the two is banned, on a break or being deleted."""
        _end(tx, table, Progress.CALLED_OFF)
        return 0

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        rules.end_without_result(tx, bout_at(tx, table), Progress.CALLED_OFF)


def _end(tx: Txn, table: Table, progress: Progress) -> None:
    rules.end_without_result(tx, bout_at(tx, table), progress)
    flow.close(tx, table, News.CANCELLED)


def send(tx: Txn, table: Table, opening: Opening, click: Click, opponent_id: int, asked: Amount) -> None:
    wallet = enrol(tx, opening.place.guild_id, click.player)
    flow.open_table(tx, table, opening, Challenge())
    challenges.check_may_challenge(tx, opening.place, wallet, opponent_id)
    stake = whole_chips(chips.portion(asked, ledger.balance(tx, wallet)))
    if asked:
        rules.check_stakes_allowed(tx, table.audience, opponent_id)
        if not stake:
            raise NothingToMove
        rules.check_can_stake(tx, wallet, stake)
    duels.add(tx, table.id, wallet, opponent_id, stake)
    shuffling.add_click(table, click)


def _on_offer(tx: Txn, table: Table) -> Bout:
    if (bout := bout_at(tx, table)).progress is not Progress.OFFERED or tx.now >= table.deadline:
        raise refusals.ChallengeOver
    return bout


def _check_answerer(user_id: int, meant_for: int) -> None:
    if user_id != meant_for:
        raise refusals.NotYoursToAnswer(meant_for)


def _challenger_can_play(tx: Txn, table: Table, challenger: Account, stake: int) -> bool:
    try:
        if stake:
            rules.check_can_stake(tx, challenger, stake)
    except Refusal:  # whose facts are for the challenger's eyes only
        return False
    return challenges.may_duel(tx, challenger) and not challenges.is_playing(tx, table.place, challenger.user_id)


def accept(tx: Txn, table: Table, click: Click) -> Bout | None:
    """Start the duel and return it, or return None for a second click. Both players are checked again."""
    _check_answerer(click.player.id, bout_at(tx, table).opponent_id)
    if isinstance(table.seating, Duel) and table.stage is not Stage.CLOSED:
        return None
    bout = _on_offer(tx, table)
    challenger, opponent = bout.wallets[0], enrol(tx, bout.guild_id, click.player)
    breaks.refuse_if_on_a_break(tx, opponent)
    if challenges.is_playing(tx, table.place, opponent.user_id):
        raise refusals.OneAtATime
    if bout.stake:
        rules.check_stakes_allowed(tx, table.audience, challenger.user_id)
        rules.check_can_stake(tx, opponent, bout.stake)
    if not _challenger_can_play(tx, table, challenger, bout.stake):
        raise refusals.ChallengerCannotPlay(challenger.user_id)
    rules.start(tx, bout)
    shuffling.add_click(table, click)
    # The second seat has the edge in three rounds of five, so it goes to the one who did not choose the moment.
    Duel(rounds=ROUNDS).begin(tx, table, [players.named(tx, *challenger[:2]), click.player])
    return bout


def decline(tx: Txn, table: Table, user_id: int) -> None:
    _check_answerer(user_id, _on_offer(tx, table).opponent_id)
    _end(tx, table, Progress.DECLINED)


def withdraw(tx: Txn, table: Table, user_id: int) -> None:
    _check_answerer(user_id, _on_offer(tx, table).challenger_id)
    _end(tx, table, Progress.WITHDRAWN)
