import pytest

from bot.runtime.clock import SteadyClock
from bot.store.days import DAY

START = 1_800_000_000


class Machine:
    """Its monotonic clock, its own date and the true one, which can each be moved."""

    def __init__(self, out_by=0):
        self.monotonic, self.true_date, self.out_by = 5.0, START, out_by
        self.clock = SteadyClock(lambda: self.monotonic, lambda: self.true_date + self.out_by)

    def run_for(self, seconds):
        self.monotonic += seconds
        self.true_date += seconds

    def hear_discord(self, out_by=0):
        self.clock.note_discords_date(self.true_date + out_by, self.true_date + out_by + 1)


@pytest.fixture
def machine():
    logged_in = Machine()
    logged_in.hear_discord()
    return logged_in


@pytest.mark.parametrize("out_by", [-3600, 400 * DAY])
def test_setting_the_machines_date_moves_nothing_but_puts_deletions_off(machine, out_by):
    machine.out_by = out_by
    machine.run_for(30)
    assert (machine.clock.now(), machine.clock.is_date_confirmed) == (START + 30, False)
    machine.out_by = 0
    assert machine.clock.is_date_confirmed


def test_the_machines_word_alone_confirms_nothing():
    assert not Machine().clock.is_date_confirmed


@pytest.mark.parametrize("out_by", [-400 * DAY, 400 * DAY])
def test_a_machine_that_stays_wrong_gets_discords_date_at_once_and_deletes_after_a_day(out_by):
    machine = Machine(out_by)
    machine.hear_discord()
    assert (machine.clock.now(), machine.clock.is_date_confirmed) == (START, False)
    machine.run_for(DAY)
    machine.hear_discord()
    assert machine.clock.is_date_confirmed


@pytest.mark.parametrize("seconds", [20, 3 * DAY])
def test_it_catches_up_after_a_suspend(machine, seconds):
    machine.true_date += seconds
    machine.hear_discord()
    assert (machine.clock.now(), machine.clock.is_date_confirmed) == (START + seconds, True)


def test_it_catches_up_after_a_pause_that_the_machines_date_missed_too(machine):
    machine.true_date, machine.out_by = START + DAY, -DAY
    for _ in range(3):
        machine.hear_discord()
    assert (machine.clock.now(), machine.clock.is_date_confirmed) == (START + DAY, False)


@pytest.mark.parametrize("out_by", [-400 * DAY, 20, 400 * DAY])
def test_a_stray_date_from_discord_is_ignored(machine, out_by):
    for _ in range(5):
        machine.hear_discord(out_by)
        machine.hear_discord()
    assert (machine.clock.now(), machine.clock.is_date_confirmed) == (START, True)


def test_a_count_that_has_run_fast_slows_down_and_never_goes_back(machine):
    machine.monotonic += 10
    readings = [machine.clock.now()]
    for _ in range(300):
        machine.hear_discord()
        readings.append(machine.clock.now())
        machine.run_for(1)
    assert readings == sorted(readings)
    assert 0 <= machine.clock.now() - machine.true_date <= 2


def test_a_count_that_has_leapt_ahead_deletes_nothing(machine):
    machine.run_for(2 * DAY)
    machine.hear_discord()
    machine.monotonic += 400 * DAY
    assert not machine.clock.is_date_confirmed
    for _ in range(3):
        machine.hear_discord()
    assert not machine.clock.is_date_confirmed
