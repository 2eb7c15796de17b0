"""The charts and count plays of the rules in use. Each takes a second or so to work out, so they are kept."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from bot.game.rules import Rules, any_penetration
from bot.odds import deferred
from bot.odds.cells import Chart
from bot.odds.hi_lo import CountPlay
from bot.runtime.executor import BoundedExecutor

T = TypeVar("T")

MAX_WAITING = 8
MAX_KEPT = 8  # of about 300 kB each


class ByRules(Generic[T]):
    """A cache of something that is slow to work out for a set of rules.

    Those who ask while it is being worked out wait for the same work.
    """

    def __init__(self, work: Callable[[Rules], Awaitable[T]]) -> None:
        self._work = work
        self._kept: dict[Rules, T] = {}  # the longest unused first
        self._pending: dict[Rules, asyncio.Task[T]] = {}

    def has(self, rules: Rules) -> bool:
        key = any_penetration(rules)
        return key in self._kept or key in self._pending

    async def get(self, rules: Rules) -> T:
        if (key := any_penetration(rules)) in self._kept:
            self._kept[key] = self._kept.pop(key)
            return self._kept[key]
        if key not in self._pending:
            self._pending[key] = asyncio.create_task(self._work_out(key))
        return await asyncio.shield(self._pending[key])

    async def _work_out(self, key: Rules) -> T:
        try:
            self._kept[key] = made = await self._work(key)
        finally:
            del self._pending[key]
        if len(self._kept) > MAX_KEPT:
            del self._kept[next(iter(self._kept))]
        return made


class Charts:
    def __init__(self) -> None:
        self._executor = BoundedExecutor("charts", MAX_WAITING)
        self.strategy, self.count_plays = ByRules(self._new_chart), ByRules(self._new_count_plays)

    async def _new_chart(self, rules: Rules) -> Chart:
        return await self._executor.run(lambda: deferred.valued_chart(rules))

    async def _new_count_plays(self, rules: Rules) -> tuple[CountPlay, ...]:
        chart = await self.strategy.get(rules)
        return await self._executor.run(lambda: deferred.count_plays(chart, rules))

    def stop(self) -> None:
        self._executor.stop()
