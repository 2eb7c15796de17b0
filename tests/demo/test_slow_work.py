import asyncio
import threading

from bot.demo.speed import slow_work_aside


async def test_the_game_goes_on_while_a_chore_holds_a_thread(evening, casino):
    may_finish, finished = threading.Event(), asyncio.Event()

    async def chore():
        await asyncio.to_thread(may_finish.wait, 120)
        finished.set()
        await casino.services.clock.sleep(1)

    with slow_work_aside(casino.env):
        with casino.env._bot_scope():
            running = asyncio.create_task(chore())
        try:
            await evening.wait(1)
            assert await casino.balance(evening.ana) == 1000
            assert not finished.is_set()
        finally:
            may_finish.set()
        await finished.wait()
        await evening.wait(2)
    assert running.result() is None
