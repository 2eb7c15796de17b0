from types import SimpleNamespace

import discord
import pytest

from bot.hosting.report import LastHour
from bot.hosting.traffic import Event, Traffic


@pytest.fixture
def clock():
    stopped = SimpleNamespace(at=1_800_000_000)
    stopped.now = lambda: stopped.at
    return stopped


def test_times_are_rounded_up_by_at_most_a_tenth(clock):
    traffic = Traffic(clock)
    for hundredths in range(1, 101):
        traffic.count(Event.UPLOAD, hundredths / 100)
    uploads = traffic.last_hour().uploads
    assert uploads.count == 100
    assert 0.5 <= uploads.median <= 0.55 and 0.95 <= uploads.p95 <= 1.045 and 1 <= uploads.slowest <= 1.1


def test_only_the_last_hour_counts(clock):
    traffic = Traffic(clock)
    for _ in range(200):
        clock.at += 60
        traffic.count(Event.RATE_LIMITED)
    assert traffic.last_hour().rate_limited == 60
    clock.at += 3600
    assert traffic.last_hour() == LastHour()


async def test_a_click_that_is_never_answered_is_late_once(clock):
    traffic = Traffic(clock)
    await traffic.on_interaction(SimpleNamespace(id=1, type=discord.InteractionType.component))
    assert traffic.last_hour().late_answers == 0
    clock.at += 4
    assert [traffic.last_hour().late_answers for _ in range(2)] == [1, 1]
