"""Players for benchmarks that skip Discord and take steps at a table directly."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support import scratch
from bot.cli.additions import STEPS
from bot.game.chips import chips
from bot.game.hand import Move
from bot.game.record import Record
from bot.place import Place
from bot.store.casinos.players import Player
from bot.store.play import records, table_rows
from bot.store.transactions import Txn
from bot.tables import betting, dealing, flow
from bot.tables.flow import Opening
from bot.tables.seatings import shared
from bot.tables.seatings.shared import Shared
from bot.tables.state import Click, Stage
from bot.tables.steps import Action
from bot.tables.view import SeatView, TableView
from tests.support.loopback.players import NAMES

BET = chips(10)
ROUNDS_A_SITTING = 20  # too few for anyone to run out of chips

ids = itertools.count(1_300_000_000_000_000_000)  # as long as Discord's, since the length shows in the file's size


def new_party(size: int) -> list[Player]:
    return [Player(next(ids), name, name.lower()) for name in NAMES[:size]]


def opening(place: Place) -> Action[object]:
    return lambda tx, table: shared.open_or_fetch(tx, table, Opening(place))


def is_result(view: TableView) -> bool:
    """True once a round: when it has been paid, and nobody has bet again."""
    return bool(view.round and view.round.round_id) and not any(each.has_bet for each in view.waiting)


def _move(seat: SeatView) -> Move:
    assert seat.turn
    total = seat.seat.hands[seat.turn.hand].total
    wishes = {Move.DECLINE: True, Move.SPLIT: True, Move.DOUBLE: total in (10, 11), Move.HIT: total < 16}
    return next((move for move, wanted in wishes.items() if wanted and move in seat.turn.moves), Move.STAND)


def next_click(view: TableView, party: Sequence[Player]) -> Action[object] | None:
    """Nothing while it is the dealer's go."""
    if view.acting:
        click, move = Click(view.acting[0].player, next(ids)), _move(view.acting[0])
        return lambda tx, table: dealing.decide(tx, table, click, move, view.number, None)
    if view.stage is not Stage.BETTING:
        return None
    have_bet = [each.player for each in view.waiting if each.has_bet]
    click = Click(next((player for player in party if player not in have_bet), party[0]), next(ids))
    if click.player in have_bet:
        return lambda tx, table: shared.deal_now(tx, table, click, view.number + 1)
    return lambda tx, table: betting.place_bet(tx, table, click, BET, {})


def sitting(tx: Txn, size: int) -> Iterator[TableView]:
    """Every view of a new party's rounds at a new table, with no waiting."""
    place, party = Place(next(ids), next(ids)), new_party(size)
    table_id = table_rows.find_or_add(tx, place, Shared.kind)
    view = STEPS.take_step(tx, table_id, opening(place))[1].view
    while not (view.number == ROUNDS_A_SITTING and is_result(view)):
        if not (click := next_click(view, party)):
            tx.now = view.deadline
        yield (view := STEPS.take_step(tx, table_id, click or flow.tick)[1].view)


@contextmanager
def scratch_transaction() -> Iterator[Txn]:
    with TemporaryDirectory() as folder, closing(scratch.connect(Path(folder, "samples.db"))) as connection:
        tx = Txn(connection, 0)
        tx.run("BEGIN")
        yield tx


def samples(sizes: Sequence[int]) -> tuple[list[TableView], list[Record]]:
    """The views and the records of one sitting for each size of party."""
    with scratch_transaction() as tx:
        views = [view for size in sizes for view in sitting(tx, size)]
        stored = tx.rows("SELECT record FROM rounds ORDER BY id")
        return views, [records.read(record) for (record,) in stored]
