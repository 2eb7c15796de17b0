"""Tables, timers, restarts and the ledger together, driven at random on a real SQLite file."""

import itertools
import random
import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from benchmarks import scratch
from bot.economy import bank
from bot.game.chips import Share, chips
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.refusal import Refusal
from bot.store import house, rounds, table_rows
from bot.store.house import PRESETS
from bot.store.players import Player
from bot.store.transactions import commit
from bot.tables import audit, betting, dealing, flow, leaving, steps
from bot.tables.flow import Opening
from bot.tables.seatings import Shared, Tournament, shared, tournament
from bot.tables.state import Click, News, Stage

PLACES = [Place(1, 10), Place(1, 11)]
places = st.sampled_from(PLACES)
seatings = st.sampled_from([Shared, Shared, Tournament])
players = st.builds(Player, st.integers(1, 4))
amounts = st.sampled_from([chips(10), chips(15), chips(333), Share(Fraction(1, 2)), Share(Fraction(1))])
changes = st.sampled_from(
    [*PRESETS.values(), {"seats": "2"}, {"charlie": "5"}, {"blackjack": "6:5"}, {"pace": "still"}]
    + [{name: word} for name in ("practice", "together", "perfect_pairs") for word in ("yes", "no")]
)


class Casino(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.path = Path(tempfile.mkdtemp(), "machine.db")
        self.now, self.ids, self.views = 1e9, itertools.count(1), {}
        self.connect()

    @initialize(seed=st.integers(0, 1000))
    def seed_the_shoes(self, seed):
        chance = random.Random(seed)
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())
        self.run(house.change, Place(1, 0), {"perfect_pairs": "yes"})

    def connect(self):
        self.connection = scratch.connect(self.path)
        self.connection.execute("PRAGMA synchronous = OFF")

    def run(self, job, *arguments):
        with suppress(Refusal):
            return commit(self.connection, [lambda tx: job(tx, *arguments)], lambda: self.now)[0][0]

    def step(self, table_id, action, *arguments):
        if taken := self.run(steps.take_step, table_id, lambda tx, table: action(tx, table, *arguments)):
            self.views[table_id] = taken[1].view

    def table(self, place, seating=Shared):
        return self.run(table_rows.find_or_add, place, seating.kind)

    def click(self, player):
        return Click(player, next(self.ids))

    def open_views(self):
        return [view for view in self.views.values() if view.stage is not Stage.CLOSED]

    @rule(
        place=places,
        seating=seatings,
        who=st.lists(players, min_size=1, max_size=3),
        main=amounts,
        side=st.none() | amounts,
    )
    def bet(self, place, seating, who, main, side):
        for player in who:
            sides = {SideBet.PERFECT_PAIRS: side} if side else {}
            self.step(self.table(place), shared.open_or_fetch, Opening(place))
            self.step(self.table(place, seating), betting.place_bet, self.click(player), main, sides)

    @rule(picks=st.lists(st.integers(0, 11), min_size=3, max_size=12))
    def play_on(self, picks):
        for pick in picks:
            if not (views := self.open_views()):
                return
            view = views[pick % len(views)]
            if view.acting:
                seat = view.acting[pick % len(view.acting)]
                move = seat.turn.moves[~pick % len(seat.turn.moves)]
                self.step(view.id, dealing.decide, self.click(seat.player), move, view.number, None)
            else:
                self.time_passes()

    @rule()
    def time_passes(self):
        if views := self.open_views():
            self.now = max(self.now, min(view.deadline for view in views))
            for view in views:
                self.step(view.id, flow.tick)

    @rule(place=places, seating=seatings, player=players, is_mistake=st.booleans())
    def leave(self, place, seating, player, is_mistake):
        self.step(self.table(place, seating), leaving.leave, player.id)
        if is_mistake:
            self.step(self.table(place, seating), lambda tx, table: leaving.come_back(table, player))

    @rule(place=places, who=st.lists(players, min_size=1, max_size=4), buy_in=st.sampled_from([0, chips(33)]))
    def hold_a_tournament(self, place, who, buy_in):
        table_id = self.table(place, Tournament)
        self.step(table_id, tournament.announce, Opening(place), host := self.click(who[0]), buy_in, 2, 3)
        for player in who[1:]:
            self.step(table_id, tournament.enter, self.click(player), host.id)

    @rule(giver=players, receiver=players, amount=amounts)
    def give(self, giver, receiver, amount):
        self.run(bank.give, 1, giver, receiver, amount)
        self.run(bank.top_up, PLACES[0], giver)

    @rule(place=places, written=changes)
    def change_the_rules(self, place, written):
        self.run(house.change, place, written)

    @rule(place=places, seating=seatings)
    def close(self, place, seating):
        self.step(self.table(place, seating), flow.close, News.CLOSED_BY_ADMIN)

    @rule()
    def restart(self):
        self.connection.close()
        self.connect()
        self.now += 100
        for table_id in self.run(table_rows.on_show):
            before = self.views[table_id]
            self.step(table_id, flow.restart_clock)
            assert self.views[table_id].deadline > self.now
            if before.round and not before.round.round_id:
                assert [seat.seat for seat in self.views[table_id].round.seats] == [
                    seat.seat for seat in before.round.seats
                ]

    @invariant()
    def every_balance_is_its_entries_and_every_stake_is_on_a_table(self):
        assert self.run(lambda tx: list(audit.faults(tx))) == []

    def teardown(self):
        """Left alone, every table ends by itself, and play has moved exactly what the recorded rounds say."""
        for _ in range(400):
            self.time_passes()
        assert not self.open_views()
        assert not self.connection.execute("SELECT * FROM stakes").fetchall()
        assert not self.connection.execute("SELECT * FROM accounts WHERE purse != 'chips'").fetchall()
        moved = Counter()
        for user_id, reason, amount, in_play in self.connection.execute(
            "SELECT user_id, reason, amount, in_play FROM entries JOIN accounts ON accounts.id = account_id"
        ):
            moved[user_id if in_play else "free" if reason in ("starting chips", "top-up") else "among players"] += (
                amount
            )
        assert moved["among players"] == 0
        for user_id in range(1, 5):
            plays = self.run(rounds.recent, 1, user_id, 0, 1000)
            assert moved[user_id] == sum(
                each.record.net(each.seat) for each in plays if each.record.stakes is Stakes.CHIPS
            )
        self.connection.close()
        self.patch.undo()
        shutil.rmtree(self.path.parent)


TestCasino = Casino.TestCase
TestCasino.settings = settings(settings.get_profile("seeded"), max_examples=60, stateful_step_count=30)
