"""Leaving a table, and being ejected from it or forgotten by it."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from bot.game.hand import Move, legal_moves
from bot.game.record import Stakes
from bot.store.casinos import bans
from bot.store.casinos.players import NOBODY
from bot.store.ledger import TableRound
from bot.store.transactions import Txn
from bot.tables import dealing, flow, refusals
from bot.tables.state import News, Note, Stage
from bot.tables.table import Table


class HandLeft(Enum):
    NONE = auto()
    STILL_TO_PLAY = auto()  # it stands when its turn comes, unless the player is back by then
    STANDS = auto()
    SURRENDERED = auto()
    BUST = auto()

    @property
    def is_live(self) -> bool:
        return self in (HandLeft.STILL_TO_PLAY, HandLeft.STANDS, HandLeft.SURRENDERED)


class Departure(NamedTuple):
    stakes: Stakes
    hand: HandLeft
    returned: int
    round: TableRound


def tell(table: Table, news: News, user_id: int) -> None:
    table.notes = [note for note in table.notes if note.news not in (News.LEFT, News.CAME_BACK)]
    table.notes.append(Note(news, user_id))


def _hand_left(table: Table, seat: int) -> HandLeft:
    _, game = table.replay()
    hands = game.seats[seat].hands
    if all(hand.is_bust for hand in hands):
        return HandLeft.BUST
    if hands[0].ended_by is Move.SURRENDER:
        return HandLeft.SURRENDERED
    can_move = table.stage is not Stage.REVEAL and any(legal_moves(hand, game.rules, len(hands)) for hand in hands)
    return HandLeft.STILL_TO_PLAY if can_move else HandLeft.STANDS


def leave(tx: Txn, table: Table, user_id: int) -> Departure:
    """Take a player off the table. A dealt hand is never refunded: it stands, and is paid."""
    seat = table.deal.seat_of(user_id) if table.deal else None
    if not (
        table.seating.has_place(tx, table, user_id) or (table.deal and seat is not None and seat not in table.deal.gone)
    ):
        raise refusals.NotSeated
    tell(table, News.LEFT, user_id)
    returned = table.seating.leave(tx, table, user_id)
    if seat is None:
        return Departure(table.stakes, HandLeft.NONE, returned, table.this_round)
    dealing.walk_away(tx, table, seat)
    return Departure(table.stakes, _hand_left(table, seat), returned, table.this_round)


def eject(tx: Txn, table: Table, user_id: int) -> None:
    """Take a banned player off the table. A tournament that has started drops them by itself, at any step."""
    if table.stage is Stage.CLOSED:
        return
    if not table.seating.traits.stays_in_channel:
        flow.close(tx, table, News.CLOSED_BY_ADMIN)
        return
    with suppress(refusals.TournamentStarted):
        leave(tx, table, user_id)
    table.notes = [note for note in table.notes if note != Note(News.LEFT, user_id)]


def eject_the_banned(tx: Txn, table: Table) -> None:
    """Eject every banned player, since a kill or a failed write may have come between a ban and its ejection."""
    for ban in bans.in_force(tx, table.place.guild_id):
        if table.seating.has_place(tx, table, ban.user_id):
            eject(tx, table, ban.user_id)


def sit_out(tx: Txn, table: Table) -> None:
    """Free the places of those who may not bet, and say nothing. Their dealt hands are still theirs to play."""
    if table.stakes is Stakes.PRACTICE:
        return
    for user_id in (each for hook in table.hooks.sitting_out for each in hook(tx, table.place.guild_id)):
        is_among_others = table.stage is not Stage.CLOSED and table.seating.traits.stays_in_channel
        if is_among_others and table.seating.has_place(tx, table, user_id):
            with suppress(refusals.TournamentStarted):
                table.seating.leave(tx, table, user_id)


def forget(tx: Txn, table: Table, user_id: int) -> bool:
    """Take a player who asked for deletion off the table. Return False while their hand or tournament goes on."""
    if (table.deal and table.deal.seat_of(user_id) is not None) or not table.seating.forget(tx, table, user_id):
        return False
    if table.seating.has_place(tx, table, user_id):
        table.seating.leave(tx, table, user_id)
    table.last_bets.pop(user_id, None)
    table.hurried = [each for each in table.hurried if each != user_id]
    table.phrases.pop(user_id, None)
    table.notes = [note for note in table.notes if note.user_id != user_id]
    if table.last:
        table.last.players = [NOBODY if player.id == user_id else player for player in table.last.players]
    return True
