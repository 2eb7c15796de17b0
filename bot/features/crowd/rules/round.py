"""A crowd's round at a live table. A click touches one player's row; only the deal and a step's end touch them all."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from bot.features.crowd import store
from bot.features.crowd.rules.branches import LETTERS, MOVES, Branch, CrowdRound
from bot.features.crowd.store import Mark, Member
from bot.game.cards import notation, parse_cards
from bot.game.hand import Move
from bot.game.payouts import payout
from bot.game.record import Logged, Record, Stakes
from bot.game.rules import Rules
from bot.store.casinos import players
from bot.store.casinos.house import Pace
from bot.store.casinos.players import NOBODY, Player
from bot.store.ledger import Account, TableRound
from bot.store.play import rounds
from bot.store.transactions import Txn
from bot.tables import dealing, refusals, shuffling
from bot.tables.state import Click, Stage
from bot.tables.table import Table

STEP_SECONDS = 15  # for each choice
FRAME_SECONDS = 1  # between edits, however many click
PAID_AT_ONCE = 100  # players in one transaction, so that other tables do not wait for a whole crowd
WINNERS_SHOWN = 3
MIN_TO_GO_AGAINST = 5  # players facing the same choice, for one of them to count as going against the crowd


class Winner(Struct, frozen=True):
    player: Player
    net: int


@dataclass
class CrowdDeal:
    """The journal of a crowd's latest round. Cards enter it once all are shown, and choices once all are made."""

    stakes: Stakes
    rules: Rules
    players: int
    steps: list[dict[str, int]] = field(default_factory=list)
    chosen: int = 0  # how many have, in the open step
    shown: int = 1  # of the dealer's cards
    cards: str = ""
    round_id: int | None = None
    winners: list[Winner] = field(default_factory=list)

    def replay(self, table: Table) -> CrowdRound:
        if self.cards:
            game = CrowdRound(self.rules, self.players, parse_cards(self.cards).__getitem__)
        else:
            shoe, start = table.shoe, table.dealt
            assert shoe
            game = CrowdRound(self.rules, self.players, lambda nth: shoe.card(start, nth))
        for step in self.steps:
            game.step(step)
        return game


class PlayersPart(NamedTuple):
    """Where one player is in the round."""

    branch: Branch
    choice: Move | None  # in the open step


def part_of(game: CrowdRound, member: Member) -> PlayersPart:
    if branch := game.branches.get(member.path):
        return PlayersPart(branch, None)
    return PlayersPart(game.branches[member.path[:-1]], MOVES[member.path[-1]])


def start(tx: Txn, table: Table) -> CrowdDeal:
    table.round, table.notes = table.round + 1, []
    shuffling.load_shoe(table)
    deal = CrowdDeal(table.stakes, table.house.rules, store.deal_in(tx, table.this_round))
    _go_on(tx, table, deal, deal.replay(table))
    return deal


def _go_on(tx: Txn, table: Table, deal: CrowdDeal, game: CrowdRound) -> None:
    deal.chosen = 0
    dealing.follow_phase(table, game.phase, game.dealer[0])
    restart_clock(tx, table, deal, game)


def _awaited(game: CrowdRound) -> int:
    return sum(branch.players for branch in game.acting.values())


def restart_clock(tx: Txn, table: Table, deal: CrowdDeal, game: CrowdRound) -> None:
    if table.stage is Stage.PAYING:
        table.deadline = tx.now
    elif table.stage is Stage.REVEAL:  # the first pause is for reading how the room split
        table.deadline = tx.now + max(FRAME_SECONDS, dealing.PAUSES[table.house.pace]) * (2 if deal.shown == 1 else 1)
    elif deal.chosen == _awaited(game):
        table.deadline = tx.now
    else:
        table.deadline = tx.now + STEP_SECONDS + FRAME_SECONDS


def choose(tx: Txn, table: Table, deal: CrowdDeal, click: Click, move: Move, number: int, step: int) -> None:
    """Choose in that step of round `number`. The chips for it leave the balance at once."""
    member = store.member(tx, table.id, click.player.id)
    if member.round != number:
        raise refusals.NotInRound if number == table.button_number else refusals.OldButton
    if len(member.path) > step:
        if member.marks[step] == Mark.FORCED:
            raise refusals.ChoseTooLate
        if (made := MOVES[member.path[step]]) is not move:
            raise refusals.AlreadyChosen(made)
        return
    if (number, step) != (table.button_number, len(deal.steps)):
        raise refusals.NothingToDecide if number == table.button_number else refusals.OldButton
    game = deal.replay(table)
    if not (branch := game.acting.get(member.path)):
        raise refusals.NothingToDecide
    if move not in branch.moves:
        raise refusals.MoveNotAllowed(move)
    is_short = dealing.stake_move(tx, table, member.user_id, branch.seat_for(member.bet), move, branch.moves)
    mark = Mark.SHORT if is_short else Mark.FREELY
    store.save(tx, table.id, member._replace(path=member.path + LETTERS[move], marks=member.marks + mark))
    shuffling.add_click(table, click)
    deal.chosen += 1
    if deal.chosen == _awaited(game):
        table.deadline = tx.now


def _end_step(tx: Txn, table: Table, deal: CrowdDeal, game: CrowdRound) -> None:
    deal.steps.append(store.close_step(tx, table.id, game.acting, LETTERS[game.move_of_the_silent]))
    game.step(deal.steps[-1])
    table.notes = []
    _go_on(tx, table, deal, game)


def _start_paying(tx: Txn, table: Table, deal: CrowdDeal, game: CrowdRound) -> None:
    record = Record(deal.stakes, deal.rules, True, tuple(game.cards), (), game.dealer, (), (), ())
    deal.round_id = rounds.add(tx, table.recorded_place, table.this_round, record, ())
    deal.cards, deal.shown = notation(game.cards), len(game.dealer)
    table.stage, table.deadline = Stage.PAYING, tx.now


def _was_alone(deal: CrowdDeal, path: str) -> bool:
    """Return whether the choice that ends this path went against most of those who faced it."""
    alike = sum(count for other, count in deal.steps[len(path) - 1].items() if other[:-1] == path[:-1])
    return alike >= MIN_TO_GO_AGAINST and 2 * deal.steps[len(path) - 1][path] < alike


def _record(deal: CrowdDeal, game: CrowdRound, member: Member, discards: tuple[int, ...]) -> Record:
    branch = game.branches[member.path]
    seat = branch.seat_for(member.bet)
    log = tuple(
        Logged(*made, forced=mark == Mark.FORCED, short=mark == Mark.SHORT, alone=_was_alone(deal, member.path[:step]))
        for step, (made, mark) in enumerate(zip(branch.made, member.marks, strict=True), 1)
    )
    paid, cards = payout(seat, game.dealer, deal.rules), game.cards_of(branch)
    return Record(deal.stakes, deal.rules, False, cards, log, game.dealer, (seat,), (paid,), ((),), discards)


def _pay_some(tx: Txn, table: Table, deal: CrowdDeal, game: CrowdRound) -> bool:
    """Pay the next slice of the crowd. Return True once everyone is paid."""
    assert deal.round_id
    assert table.shoe
    discards = table.shoe.discards_by_points(table.dealt)
    owed, guild_id = store.owed(tx, table.id, PAID_AT_ONCE), table.place.guild_id
    for member in owed:
        record = _record(deal, game, member, discards)
        balance = dealing.pay_seat(tx, table, record, 0, member.user_id)
        rounds.add_to_crowd(tx, Account(guild_id, member.user_id), deal.round_id, record, balance)
        store.save(tx, table.id, member._replace(is_owed=False))
        to_beat = deal.winners[-1].net if len(deal.winners) == WINNERS_SHOWN else 0
        if deal.stakes is Stakes.CHIPS and record.net(0) > to_beat:
            known = players.known(tx, guild_id, member.user_id)
            winner = Winner(known.player if known else NOBODY, record.net(0))
            deal.winners = sorted([*deal.winners, winner], key=lambda each: -each.net)[:WINNERS_SHOWN]
    if is_over := len(owed) < PAID_AT_ONCE:
        shuffling.discard(tx, table, len(game.cards))
    return is_over


def advance(tx: Txn, table: Table, deal: CrowdDeal) -> bool:
    """Take the round one step on, as its deadline has come. Return True once it is paid."""
    game = deal.replay(table)
    if game.acting:
        _end_step(tx, table, deal, game)
        return False
    if table.stage is Stage.REVEAL:
        deal.shown += 1
        if deal.shown < len(game.dealer) and table.house.pace is not Pace.STILL:
            restart_clock(tx, table, deal, game)
            return False
        _start_paying(tx, table, deal, game)
    return _pay_some(tx, table, deal, game)


def held(tx: Txn, table: Table, deal: CrowdDeal) -> Iterator[tuple[Account | None, TableRound, int]]:
    game = deal.replay(table)
    for member in store.owed(tx, table.id):
        branch, choice = part_of(game, member)
        seat = branch.seat_for(member.bet)
        yield (
            table.account(member.user_id),
            table.this_round,
            seat.staked + (seat.cost(choice, deal.rules) if choice else 0),
        )
