import logging
from functools import partial

import pytest
from hypothesis import settings

from bot.cli.simulated import simulated
from bot.features.learning.rules import grader
from bot.odds import deferred
from bot.odds.edges import Edges
from tests.support.casino import Casino
from tests.support.stacked import Stacker

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def grading_at_the_usual_priority(monkeypatch):
    """Simulated time waits for the grader, which a busy machine would otherwise starve past simcord's patience."""
    monkeypatch.setattr(grader, "side_process", partial(grader.side_process, niceness=0))


@pytest.fixture
def stacker(monkeypatch):
    return Stacker(monkeypatch)


@pytest.fixture
async def casino(request, tmp_path, stacker, caplog):
    """The real bot on a simulated server. Afterwards nothing may have been logged as an error, and the ledger adds up.

    Pictures are on, as players have them, unless the test is marked `no_pictures`.
    One marked `first_start` has no card emojis yet. One marked `errors` expects error logs.
    """
    marked = request.node.get_closest_marker
    async with simulated(
        tmp_path / "casino.db", not marked("no_pictures"), has_emojis=not marked("first_start")
    ) as env:
        playing = Casino(env, stacker)
        yield playing
        assert await playing.audit() == []
        env.raise_errors()
    errors = [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert bool(errors) == bool(marked("errors")), errors


@pytest.fixture
def any_edge(monkeypatch):
    """Stand in for the house edge, which takes seconds for each set of rules."""
    monkeypatch.setattr(deferred, "edges", lambda rules, side_bets: Edges(0.01, dict.fromkeys(side_bets, -0.5)))
