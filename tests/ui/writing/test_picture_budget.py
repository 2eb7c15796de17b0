import asyncio

from bot.ui.writing.picture_budget import PictureBudget


class SteppedClock:
    time = 1000.0

    def now(self):
        return self.time


async def with_pictures(budget, clock, lag, turns):
    """How many of 500 tables keep their pictures after so many turns of the event loop, each this long."""
    for _ in range(turns):
        allowed = sum(map(budget.allows, range(0, 500 * 7919, 7919)))
        clock.time += lag
        await asyncio.sleep(0)
    return allowed


async def test_pictures_are_shed_under_lasting_overload_and_come_back():
    budget = PictureBudget(clock := SteppedClock())
    await with_pictures(budget, clock, 1, 1)
    assert await with_pictures(budget, clock, 0.001, 10) == 500
    assert 0 < await with_pictures(budget, clock, 0.05, 15) < 500
    assert await with_pictures(budget, clock, 0.05, 60) < 20
    clock.time += 20
    assert await with_pictures(budget, clock, 0.001, 2) == 500
