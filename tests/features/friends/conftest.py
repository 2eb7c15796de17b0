import pytest

from bot.features.learning.rules.grader import Grader


@pytest.fixture
def starved_side_process(monkeypatch):
    """It grades nothing, as on a host with no time to spare. List this before `casino`."""

    async def sweep(self):
        pass

    monkeypatch.setattr(Grader, "sweep", sweep)
