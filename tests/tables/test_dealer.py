"""A dealer by itself, on a real database and a clock that moves only when it is pushed."""

import asyncio
import logging

import pytest

from benchmarks.memory import PushedClock
from bot.cli.additions import STEPS, STORED
from bot.game.chips import chips
from bot.game.hand import Move
from bot.place import Place
from bot.store import ledger
from bot.store.casinos.players import Player
from bot.store.database import Database
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.refusals import StorageFailed
from bot.tables import betting, dealing, flow, refusals
from bot.tables.dealer import MAX_WAITING, Dealer
from bot.tables.flow import Opening
from bot.tables.seatings import shared
from bot.tables.seatings.shared import Shared
from bot.tables.state import Click, News, Stage

PLACE, ANA = Place(1, 2), Click(Player(3), 4)


class Bench:
    def __init__(self, path):
        self.clock, self.views, self.is_online = PushedClock(), [], True
        self.database = Database(path, self.clock.now, STORED.faults)
        self.was_shown = asyncio.Event()

    def show(self, step):
        self.views.append(step.view)
        self.was_shown.set()

    async def deal(self):
        await self.database.open()
        table_id = await self.database.run(table_rows.find_or_add, PLACE, Shared.kind)
        self.dealer = Dealer(table_id, STEPS, self.database, self.clock, self.show, lambda place, at: self.is_online)

        def bet_and_deal(tx, table):
            shared.open_or_fetch(tx, table, Opening(PLACE))
            betting.place_bet(tx, table, ANA, chips(100), {})
            shared.deal_now(tx, table, ANA, 1)

        dealt = self.dealer.submit(bet_and_deal)
        self.task = asyncio.create_task(self.dealer.run())
        await dealt

    @property
    def stage(self):
        return self.views[-1].stage

    async def settle(self):
        for _ in range(4):
            await asyncio.sleep(0)
            await self.database.run(lambda tx: None)

    async def wait(self, seconds):
        for _ in range(seconds):
            self.clock.push(1)
            await self.settle()

    def stand(self):
        return self.dealer.submit(lambda tx, table: dealing.decide(tx, table, ANA, Move.STAND, 1, None))


@pytest.fixture
async def bench(tmp_path):
    made = Bench(tmp_path / "dealer.db")
    yield made
    made.task.cancel()
    await made.database.close()


async def at_a_turn(bench, stacker):
    stacker("T 9 T 9")
    await bench.deal()
    await bench.wait(1)
    assert bench.stage is Stage.PLAYING


async def test_left_alone_it_stands_pays_closes_and_returns(bench, stacker):
    await at_a_turn(bench, stacker)
    await bench.wait(335)
    assert list(dict.fromkeys(view.stage for view in bench.views)) == [
        *(Stage.DEALING, Stage.PLAYING, Stage.REVEAL, Stage.BETTING, Stage.CLOSED)
    ]
    assert bench.task.done()


async def test_a_click_that_came_before_the_deadline_is_served_first_however_late(bench, stacker):
    await at_a_turn(bench, stacker)
    stood = bench.stand()
    bench.clock.push(60)
    await stood
    assert not bench.views[-1].round.log[0].forced


@pytest.mark.parametrize("slow_job", ["before", "behind"])
async def test_a_slow_job_in_the_same_commit_takes_none_of_a_new_deadline(bench, stacker, monkeypatch, slow_job):
    stacker("T A T 9")
    await bench.deal()
    take_step = STEPS.take_step

    def beside_a_slow_job(tx, *arguments):
        if slow_job == "before":
            tx.now, bench.clock._now = tx.now + 12, tx.now + 12
        taken = take_step(tx, *arguments)
        if slow_job == "behind":
            bench.clock._now += 12
        return taken

    with monkeypatch.context() as patch:
        patch.setattr(STEPS, "take_step", beside_a_slow_job)
        await bench.wait(1)
    assert bench.views[-1].deadline == bench.clock.now() + 10
    await bench.dealer.submit(flow.redraw)
    await bench.wait(9)
    assert bench.stage is Stage.INSURANCE
    await bench.wait(1)
    assert bench.stage is Stage.PLAYING


async def test_a_turn_is_held_while_no_click_can_come_and_then_starts_again(bench, stacker):
    await at_a_turn(bench, stacker)
    bench.is_online = False
    await bench.wait(90)
    bench.is_online = True
    bench.dealer.clicks_are_back(was_brief=True)
    await bench.settle()
    await bench.wait(29)
    assert bench.stage is Stage.PLAYING
    await bench.wait(1)
    assert bench.stage is Stage.REVEAL


async def test_a_brief_reconnection_leaves_a_running_turn_alone(bench, stacker):
    await at_a_turn(bench, stacker)
    await bench.wait(20)
    bench.dealer.clicks_are_back(was_brief=True)
    await bench.wait(10)
    assert bench.stage is Stage.REVEAL


async def test_a_move_that_could_not_be_saved_is_given_its_time_again(bench, stacker):
    def full_disk(tx, table):
        raise StorageFailed("full")

    await at_a_turn(bench, stacker)
    with pytest.raises(StorageFailed):
        await bench.dealer.submit(full_disk)
    await bench.wait(45)
    assert bench.stage is Stage.PLAYING


async def test_a_mistake_in_sql_is_a_bug_and_the_table_is_refunded_not_retried_for_ever(bench, stacker, monkeypatch):
    await at_a_turn(bench, stacker)
    monkeypatch.setattr(dealing, "run_out_of_time", lambda tx, table: tx.run("SELECT nonsense FROM tables"))
    await bench.wait(40)
    assert bench.views[-1].notes[-1].news is News.REFUNDED
    assert await bench.database.run(ledger.balance, Account(1, 3)) == chips(1000)


async def test_a_table_that_cannot_even_be_refunded_is_left_for_the_next_start(bench, stacker, caplog):
    await at_a_turn(bench, stacker)
    await bench.database.run(lambda tx: tx.run("ALTER TABLE tables RENAME COLUMN state TO lost"))
    await bench.wait(60)
    assert bench.task.done()
    assert sum(each.levelno == logging.ERROR for each in caplog.records) == 4


async def test_a_full_inbox_refuses_at_once(bench, stacker):
    await at_a_turn(bench, stacker)
    waiting = [bench.dealer.submit(flow.redraw) for _ in range(MAX_WAITING)]
    with pytest.raises(refusals.TableBusy):
        bench.dealer.submit(flow.redraw)
    await asyncio.gather(*waiting)


async def test_a_click_goes_on_after_its_step_is_shown_and_before_the_writer_that_this_wakes(bench, stacker):
    await at_a_turn(bench, stacker)
    bench.was_shown.clear()
    writer = asyncio.create_task(bench.was_shown.wait())
    await asyncio.sleep(0)
    await bench.stand()
    assert bench.stage is Stage.REVEAL and not writer.done()
    await writer
