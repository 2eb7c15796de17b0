"""What the coach may work from: only cards that everyone at the table has seen."""

from contextlib import suppress
from typing import NamedTuple

from bot.game.hand import Move
from bot.game.record import Logged, Stakes
from bot.odds.grade import Position
from bot.refusal import Refusal
from bot.store import ledger
from bot.store.casinos import players
from bot.store.refusals import TurnedOff
from bot.store.transactions import Txn
from bot.tables.dealing import open_turn
from bot.tables.refusals import OldButton
from bot.tables.seatings.solo import Solo
from bot.tables.table import Table


class Request(NamedTuple):
    """A decision on which a player has asked for a hint."""

    round: int
    position: Position
    moves: tuple[Move, ...]
    too_dear: tuple[Move, ...]


class Watched(NamedTuple):
    """A move by someone who has asked to be told of mistakes."""

    position: Position
    logged: Logged
    stakes: Stakes


def _request(tx: Txn, table: Table, user_id: int) -> Request:
    _, game, turn = open_turn(tx, table, user_id)
    assert table.shoe
    public, account = game.public(), table.account_in_round(user_id)
    seat, discards = public.seats[turn.seat], table.shoe.discards_by_points(table.dealt)
    position = Position(game.rules, seat, turn.hand, public.dealer[0], public.cards, discards)
    too_dear = seat.too_dear(turn.moves, ledger.balance(tx, account), game.rules) if account else ()
    return Request(table.round, position, turn.moves, too_dear)


def ask(tx: Txn, table: Table, user_id: int) -> Request:
    if not table.terms.hints:
        raise TurnedOff
    return _request(tx, table, user_id)


def give(tx: Txn, table: Table, user_id: int, asked: Request) -> None:
    """Note the hint in the journal, so that the decision is left out of accuracy.

    It is refused if the table has moved on since the hint was asked for.
    """
    deal, game, turn = open_turn(tx, table, user_id)
    if (table.round, game.seats[turn.seat], turn.moves) != (asked.round, asked.position.seat, asked.moves):
        raise OldButton
    if turn.seat not in deal.hinted:
        deal.hinted.append(turn.seat)


def watched_position(tx: Txn, table: Table, user_id: int) -> Position | None:
    """Return the decision that a player is about to make, if they want mistakes told at such a table."""
    is_for_learning = isinstance(table.seating, Solo) or table.stakes is Stakes.PRACTICE
    if is_for_learning and players.preferences(tx, table.place.guild_id, user_id).coach:
        with suppress(Refusal):  # the move itself will say what is wrong
            return _request(tx, table, user_id).position
    return None
