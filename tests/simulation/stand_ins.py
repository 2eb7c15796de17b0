"""What is changed in the bot for a whole seed, besides its threads and its way to Discord."""

import inspect
import logging
import operator
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from bot.odds.grade import Grade
from bot.odds.strategy import valued_chart
from tests.simulation.broken import Broken

SLICE = 2

_members, _chart = cache(inspect.getmembers_static), cache(valued_chart)


class _Errors(logging.Handler):
    def __init__(self, fail: Callable[[BaseException], None]) -> None:
        super().__init__(logging.ERROR)
        self._fail = fail

    def emit(self, record: logging.LogRecord) -> None:
        cause = record.exc_info[1] if record.exc_info else None
        error = Broken(f"the bot logged an error: {record.getMessage()}" + (f": {cause!r}" if cause else ""))
        error.__cause__ = cause
        self._fail(error)


async def _nothing(*_: object) -> None:
    pass


@contextmanager
def standing_in(chance: Random, fail: Callable[[BaseException], None], small_slices: bool) -> Iterator[None]:
    replaced: dict[str, object] = {
        # So that a seed repeats. Writers are kept in sets, which would order them by their addresses.
        "secrets.token_hex": lambda size: chance.randbytes(size).hex(),
        "bot.ui.writing.writer.Writer.__hash__": lambda writer: writer.view.id,
        # For speed. None of these moves a chip or a card.
        "inspect.getmembers_static": _members,  # with which the router finds its handlers at each start
        "bot.ui.connection.commands.CommandSync.run_if_due": _nothing,
        "bot.features.learning.rules.coach.Coach.edges": _nothing,
        "bot.odds.deferred.valued_chart": _chart,
        "bot.features.learning.rules.grader._grade": lambda call, play: Grade((), 0, 0),
        "bot.features.learning.rules.grader.side_process": lambda: nullcontext(SimpleNamespace(call=None)),
        "cogs.imports.side_process": lambda niceness: nullcontext(SimpleNamespace(call=operator.call)),
        "cogs.imports.limit_itself": lambda megabytes, seconds: None,
    }
    if small_slices:  # so that crashes land between them, with so few players
        replaced |= {"bot.store.jobs.SLICE": SLICE, "bot.features.crowd.rules.round.PAID_AT_ONCE": SLICE}
    with ExitStack() as stack:
        for name, value in replaced.items():
            stack.enter_context(patch(name, value))
        for logger in map(logging.getLogger, ("bot", "cogs", "discord")):
            stack.enter_context(patch.multiple(logger, handlers=[_Errors(fail)], propagate=False))
        yield
