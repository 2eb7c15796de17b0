"""A crowd for benchmarks that skip Discord and take steps at its table directly. Everyone chooses at random."""

import random
from collections.abc import Iterator
from functools import partial
from time import process_time

from benchmarks.support.script import BET, ids
from bot.cli.additions import STEPS
from bot.features.crowd import seating as crowd
from bot.features.crowd import store as crowds
from bot.features.crowd.seating import Crowd
from bot.game.hand import Move
from bot.place import Place
from bot.store.casinos.players import Player
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables import flow, steps
from bot.tables.flow import Opening
from bot.tables.state import Click, Stage
from bot.tables.steps import Action
from bot.tables.view import TableView


class ScriptedCrowd:
    def __init__(self, tx: Txn, size: int, seed: int) -> None:
        self.choice_seconds: list[float] = []  # of processor time
        self._tx, self._random = tx, random.Random(seed)
        self._players = [Player(next(ids), f"Player {number}", f"player{number}") for number in range(size)]
        place = Place(next(ids), next(ids))
        self._table_id = table_rows.find_or_add(tx, place, Crowd.kind)
        self._step(lambda tx, table: flow.open_table(tx, table, Opening(place), Crowd()))

    def _step(self, action: Action[object]) -> None:
        self._view = STEPS.take_step(self._tx, self._table_id, action)[1].view

    def _choices(self) -> Iterator[tuple[Player, Move, int]]:
        table = STEPS.read(steps.load(self._tx, self._table_id))
        assert isinstance(table.seating, Crowd) and table.seating.deal
        acting, step = table.seating.deal.replay(table).acting, len(table.seating.deal.steps)
        for player in self._players if acting else ():
            if branch := acting.get(crowds.member(self._tx, table.id, player.id).path):
                yield player, self._random.choice(branch.moves), step

    def play_a_round(self) -> Iterator[TableView]:
        """The view once the bets are in, and after each deadline."""
        for player in self._players:
            self._step(partial(crowd.bet, click=Click(player, next(ids)), amount=BET))
        yield self._view
        while True:
            self._tx.now = self._view.deadline
            self._step(flow.tick)
            yield self._view
            if self._view.stage is Stage.BETTING:
                return
            for player, move, step in self._choices():
                click, began = Click(player, next(ids)), process_time()
                self._step(partial(crowd.choose, click=click, move=move, number=self._view.number, step=step))
                self.choice_seconds.append(process_time() - began)
