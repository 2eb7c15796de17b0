"""What a hint may be worked out from: only cards that everyone at the table has seen."""

from typing import NamedTuple

from bot.economy.refusals import TurnedOff
from bot.game.cards import Card
from bot.game.hand import Move, Seat
from bot.game.rules import Rules
from bot.store import ledger
from bot.store.transactions import Txn
from bot.tables.dealing import open_turn
from bot.tables.refusals import OldButton
from bot.tables.state import Table


class Question(NamedTuple):
    round: int
    rules: Rules
    seat: Seat
    hand: int
    moves: tuple[Move, ...]
    upcard: Card
    on_table: list[Card]
    discards: list[Card]  # a hole card is always turned before its round ends, so all of these were seen
    too_dear: tuple[Move, ...]


def ask(tx: Txn, table: Table, user_id: int) -> Question:
    if not table.terms.hints:
        raise TurnedOff
    _, game, turn = open_turn(table, user_id)
    assert table.shoe
    public, account = game.public(), table.account(user_id)
    seat = public.seats[turn.seat]
    return Question(
        round=table.round,
        rules=game.rules,
        seat=seat,
        hand=turn.hand,
        moves=turn.moves,
        upcard=public.dealer[0],
        on_table=public.cards,
        discards=table.shoe.discards(table.dealt),
        too_dear=seat.too_dear(turn.moves, ledger.balance(tx, account), game.rules) if account else (),
    )


def give(tx: Txn, table: Table, user_id: int, asked: Question) -> None:
    """Once there is an answer, the journal notes the hint, so that the decision is left out of the player's grades."""
    deal, game, turn = open_turn(table, user_id)
    if (table.round, game.seats[turn.seat], turn.moves) != (asked.round, asked.seat, asked.moves):
        raise OldButton
    if turn.seat not in deal.hinted:
        deal.hinted.append(turn.seat)
