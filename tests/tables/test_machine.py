"""Tables, timers, restarts and the ledger together, driven at random on a real SQLite file."""

import itertools
import random
import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from benchmarks.support import scratch
from bot.cli.additions import STEPS, STORED
from bot.features.chips import rules as bank
from bot.features.crowd import seating as crowd
from bot.features.crowd.rules import round as crowd_round
from bot.features.crowd.seating import Crowd
from bot.features.tournaments.rules.organising import Authority, Request
from bot.features.tournaments.seating import qualifier, sign_up
from bot.features.tournaments.seating.sign_up import SignUp
from bot.features.tournaments.store import entrants, tournaments
from bot.game.chips import Share, chips
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.refusal import Refusal
from bot.store.casinos import house
from bot.store.casinos.admin_log import Admin
from bot.store.casinos.house import PRESETS
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.play import rounds, table_rows
from bot.store.transactions import commit
from bot.tables import betting, dealing, flow, leaving
from bot.tables.flow import Opening
from bot.tables.seatings import shared
from bot.tables.seatings.shared import Shared
from bot.tables.state import Click, News, Outlet, Stage

PLACES = [Place(1, 10), Place(1, 11)]
places = st.sampled_from(PLACES)
EVERYONE = [Player(user_id) for user_id in range(1, 10)]
ADMIN = Admin(1, 1, "admin")
indexes = st.integers(0, 11)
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
        self.patch.setattr(crowd_round, "PAID_AT_ONCE", 2)
        self.run(house.change, Place(1, 0), {"perfect_pairs": "yes"})

    def connect(self):
        self.connection = scratch.connect(self.path)
        self.connection.execute("PRAGMA synchronous = OFF")

    def run(self, job, *arguments):
        with suppress(Refusal):
            return commit(self.connection, [lambda tx: job(tx, *arguments)], lambda: self.now)[0][0]

    def step(self, table_id, action, *arguments):
        if taken := self.run(STEPS.take_step, table_id, lambda tx, table: action(tx, table, *arguments)):
            self.views[table_id] = taken[1].view
            for affected in taken[1].tables_affected:
                self.step(affected, flow.redraw)

    def table(self, place, seating=Shared):
        return self.run(table_rows.find_or_add, place, seating.kind)

    def click(self, player):
        return Click(player, next(self.ids))

    def open_views(self):
        return [view for view in self.views.values() if view.stage is not Stage.CLOSED]

    def any_table(self, index, *kinds):
        views = [view for view in self.open_views() if view.seating.kind in kinds or not kinds]
        return views[index % len(views)] if views else None

    @rule(place=places, who=st.lists(players, min_size=1, max_size=3), main=amounts, side=st.none() | amounts)
    def bet(self, place, who, main, side):
        for player in who:
            sides = {SideBet.PERFECT_PAIRS: side} if side else {}
            self.step(self.table(place), shared.open_or_fetch, Opening(place))
            self.step(self.table(place), betting.place_bet, self.click(player), main, sides)

    @rule(place=places, bets=st.lists(st.none() | amounts, min_size=1, max_size=len(EVERYONE)))
    def bet_in_a_crowd(self, place, bets):
        self.step(table_id := self.table(place, Crowd), flow.open_table, Opening(place), Crowd())
        for player, amount in zip(EVERYONE, bets, strict=False):
            self.step(table_id, crowd.bet, self.click(player), amount)

    @rule(index=indexes, choices=st.lists(st.lists(st.sampled_from(Move), max_size=12), min_size=1, max_size=4))
    def play_in_a_crowd(self, index, choices):
        """In each step a player tries up to three moves, of which the first that is legal counts."""
        if view := self.any_table(index, "crowd"):
            for moves in choices:
                self.run_out_the_clock(self.views[view.id])
                view = self.views[view.id]
                step = len(view.seating.deal.steps) if view.seating.deal else 0
                for nth, player in enumerate(EVERYONE):
                    for move in moves[nth : nth + 3]:
                        self.step(view.id, crowd.choose, self.click(player), move, view.number, step)

    def run_out_the_clock(self, view):
        self.now = max(self.now, view.deadline)
        self.step(view.id, flow.tick)

    @rule(picks=st.lists(indexes, min_size=3, max_size=12))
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

    @rule(index=indexes, player=players, is_mistake=st.booleans())
    def leave(self, index, player, is_mistake):
        if view := self.any_table(index):
            self.step(view.id, leaving.leave, player.id)
            if is_mistake:
                self.step(view.id, lambda tx, table: shared.come_back(table, player))

    @rule(
        place=places,
        field=st.sampled_from([1, 2, 4, 8, 9]),
        is_full=st.booleans(),
        buy_in=st.sampled_from([0, chips(33)]),
        house_chips=st.sampled_from([0, chips(101)]),
        starts_in=st.sampled_from([None, None, 600]),
    )
    def hold_a_tournament(self, place, field, is_full, buy_in, house_chips, starts_in):
        size, starts_at = max(2, field + (not is_full)), starts_in and self.now + starts_in
        asked = Request(
            buy_in,
            rounds=2,
            size=size,
            starts=starts_at and datetime.fromtimestamp(starts_at, UTC),
            house_chips=house_chips,
        )
        table_id = self.run(table_rows.add, 1, place.channel_id, SignUp.kind)
        self.step(table_id, sign_up.announce, Opening(place), EVERYONE[0], Authority.ADMIN, asked, True)
        if event := self.run(tournaments.at_table, table_id):
            for player in EVERYONE[1:field]:
                self.step(table_id, sign_up.enter, player, event.id)

    @rule(index=indexes, who=st.lists(st.sampled_from(EVERYONE), min_size=1, max_size=4), main=amounts)
    def bet_from_a_stack(self, index, who, main):
        if not (view := self.any_table(index, "qualifying", "final")):
            return
        event = self.run(tournaments.at_table, view.id)
        for player in who:
            table_id = self.run(qualifier.table_for, Account(1, player.id), event.id)
            if isinstance(table_id, int):
                self.step(table_id, qualifier.sit, Opening(view.place, Outlet.PRIVATE), player, event.id)
            self.step(
                table_id if isinstance(table_id, int) else view.id, betting.place_bet, self.click(player), main, {}
            )

    @rule(index=indexes, cancels=st.booleans())
    def add_to_a_pool_or_cancel(self, index, cancels):
        if view := self.any_table(index, "tournament", "qualifying", "final"):
            event = self.run(tournaments.at_table, view.id)
            if cancels:
                self.step(view.id, sign_up.cancel, ADMIN, True, event.id, True)
            else:
                self.step(view.id, sign_up.add_to_pool, ADMIN, event.id, chips(7))

    @rule(giver=players, receiver=players, amount=amounts)
    def give(self, giver, receiver, amount):
        self.run(bank.give, 1, giver, receiver, amount)
        self.run(bank.top_up, PLACES[0], giver)

    @rule(place=places, written=changes)
    def change_the_rules(self, place, written):
        self.run(house.change, place, written)

    @rule(index=indexes, why=st.sampled_from([News.CLOSED_BY_ADMIN, News.UNREACHABLE]))
    def close(self, index, why):
        if view := self.any_table(index):
            self.step(view.id, flow.close, why)

    @rule()
    def restart(self):
        self.connection.close()
        self.connect()
        self.now += 100
        for table_id in self.run(table_rows.on_show):
            before = self.views[table_id]
            self.step(table_id, flow.restart_clock)
            after = self.views[table_id]
            assert after.deadline > self.now or after.stage in (Stage.PAYING, Stage.QUALIFYING, Stage.CLOSED)
            if isinstance(before.seating, Crowd):
                assert after.details == before.details
            if before.round and not before.round.round_id:
                assert [seat.seat for seat in after.round.seats] == [seat.seat for seat in before.round.seats]

    @invariant()
    def every_balance_is_its_entries_and_every_stake_is_on_a_table(self):
        assert self.run(lambda tx: list(STORED.faults(tx))) == []

    def teardown(self):
        """Left alone, every table ends by itself, and play has moved exactly what the recorded rounds say."""
        for _ in range(400):
            self.time_passes()
        assert not self.open_views()
        for rows in ("stakes", "crowd_players", "tournaments WHERE ended_at IS NULL"):
            assert not self.connection.execute(f"SELECT * FROM {rows}").fetchall()
        assert not self.connection.execute("SELECT * FROM accounts WHERE purse != 'chips'").fetchall()
        moved = Counter()
        for user_id, reason, amount, in_play in self.connection.execute(
            "SELECT user_id, reason, amount, in_play FROM entries JOIN accounts ON accounts.id = account_id"
        ):
            moved[user_id if in_play else "free" if reason in ("starting chips", "top-up") else "among players"] += (
                amount
            )
        paid = self.connection.execute("SELECT id, house_chips FROM tournaments WHERE progress = 'paid'").fetchall()
        assert moved["among players"] == sum(house_chips for _, house_chips in paid)
        for event_id, house_chips in paid:
            field, buy_in = self.run(entrants.everyone, event_id), self.run(tournaments.by_id, event_id).plan.buy_in
            assert sum(each.prize for each in field) == buy_in * len(field) + house_chips
        for user_id in (player.id for player in EVERYONE):
            plays = self.run(rounds.recent, 1, user_id, 0, 1000)
            assert moved[user_id] == sum(
                each.record.net(each.seat) for each in plays if each.record.stakes is Stakes.CHIPS
            )
        self.connection.close()
        self.patch.undo()
        shutil.rmtree(self.path.parent)


TestCasino = Casino.TestCase
TestCasino.settings = settings(settings.get_profile("seeded"), max_examples=60, stateful_step_count=30)
