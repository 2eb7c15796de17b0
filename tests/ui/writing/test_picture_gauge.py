"""The one measure of whether pictures go out."""

from contextlib import ExitStack

import pytest

from bot.ui.writing.picture_gauge import BUSY_CORE, MIN_REST_SECONDS, SPARE_CORE, PictureGauge


class SteppedClock:
    time, used = 1000.0, 0.0

    def now(self):
        return self.time

    def processor_seconds(self):
        return self.used


@pytest.fixture
def clock():
    return SteppedClock()


@pytest.fixture
def gauge(clock):
    return PictureGauge(clock)


def upload(gauge, clock, seconds):
    with gauge.timing_upload():
        clock.time += seconds
    return gauge.uploads_are_quick


def seconds_until_a_trial(gauge, clock):
    began = clock.time
    while not gauge.is_trial_due:
        clock.time += 1
    return round(clock.time - began)


def trial(gauge, clock, seconds):
    seconds_until_a_trial(gauge, clock)
    gauge.begin_trial()
    assert not gauge.is_trial_due
    gauge.end_trial(seconds)
    return gauge.uploads_are_quick


def test_one_upload_that_is_a_little_late_changes_nothing_but_a_run_of_them_does(gauge, clock):
    assert [upload(gauge, clock, seconds) for seconds in (0.3, 0.9, 0.3, 0.3, 0.8, 0.8, 0.8)] == [True] * 6 + [False]


def test_an_upload_counts_as_slow_before_it_has_ended(gauge, clock):
    with gauge.timing_upload():
        clock.time += 1.6
        assert not gauge.uploads_are_quick


def test_one_that_hangs_among_many_quick_ones_changes_nothing(gauge, clock):
    with gauge.timing_upload():
        for _ in range(40):
            with ExitStack() as many:
                for _ in range(20):
                    many.enter_context(gauge.timing_upload())
                clock.time += 0.25
            assert gauge.uploads_are_quick


def test_only_two_quick_trials_in_a_row_bring_pictures_back(gauge, clock):
    upload(gauge, clock, 3)
    clock.time += 3600
    assert not gauge.uploads_are_quick
    assert [trial(gauge, clock, seconds) for seconds in (0.2, 0.55, 0.2, 0.2)] == [False, False, False, True]


def test_the_rest_doubles_while_pictures_do_not_last(gauge, clock):
    rests = []
    for lasted in (0, 5, 5, 600):
        clock.time += lasted
        upload(gauge, clock, 3)
        rests.append(seconds_until_a_trial(gauge, clock) / MIN_REST_SECONDS)
        assert [trial(gauge, clock, 0.2) for _ in range(2)] == [False, True]
    assert rests == [1, 2, 4, 1]


def test_pictures_stop_if_none_can_be_kept(gauge):
    for has_worked in (False, False, True, False, False):
        gauge.note_keeping(has_worked)
    assert gauge.uploads_are_quick
    gauge.note_keeping(False)
    assert not gauge.uploads_are_quick


def test_a_busier_core_first_admits_no_more_pictures_and_then_takes_them_all(gauge, clock):
    def at(share):
        for _ in range(10):
            clock.time, clock.used = clock.time + 0.6, clock.used + 0.6 * share
            allowed = gauge.allows(has_picture=False), gauge.allows(has_picture=True)
        return allowed

    shares = 0.1, (SPARE_CORE + BUSY_CORE) / 2, 0.95, 0.1
    assert list(map(at, shares)) == [(True, True), (False, True), (False, False), (True, True)]
