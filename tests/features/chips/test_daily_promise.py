"""The same hour each day always works, and no way of claiming gives more than one a day."""

import random
from datetime import UTC, datetime, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest

from bot.cli.additions import STORED
from bot.features.chips import refusals, rules
from bot.features.privacy.store import deletion
from bot.store.casinos import erased, players
from bot.store.casinos.members import enrol
from bot.store.casinos.players import FreeChips, Player
from bot.store.days import DAY, HOUR, next_midnight
from bot.store.ledger import Account
from bot.store.transactions import Txn
from tests.support.panels import says, skip

ZONES = "America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "Asia/Kolkata", "Pacific/Auckland", "UTC"
NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
GUILD = 1

pytestmark = pytest.mark.no_pictures


def claim(tx, player, moment):
    """The streak after a claim at this moment, or None if it is refused."""
    try:
        return rules.claim_daily(Txn(tx.connection, moment), GUILD, player).streak
    except refusals.DailyClaimed:
        return None


def a_years_habit(chance, zone):
    first = datetime(2027, 1, 1, chance.randrange(24), chance.randrange(60), tzinfo=ZoneInfo(zone))
    return [
        (first + timedelta(days=day)).timestamp() + HOUR * chance.choice((-1, 1, chance.uniform(-1, 1)))
        for day in range(366)
    ]


async def test_about_the_same_hour_is_never_refused_through_a_year_of_clock_changes(casino):
    def live(tx):
        for seed in range(24):
            habit = a_years_habit(random.Random(seed), ZONES[seed % len(ZONES)])
            assert [claim(tx, Player(seed + 1), moment) for moment in habit] == list(range(1, 367)), seed

    await casino.services.database.run(live)


async def test_a_streak_from_an_earlier_release_carries_over(casino):
    def live(tx):
        for seed in range(60):
            last, *habit = a_years_habit(random.Random(seed), ZONES[seed % len(ZONES)])[:10]
            on_time, at_the_last_second = Player(seed + 1), Player(seed + 1001)
            for player in (on_time, at_the_last_second):
                players.set_free_chips(tx, enrol(tx, GUILD, player), FreeChips(daily_at=last, daily_streak=12))
            assert [claim(tx, on_time, moment) for moment in habit] == list(range(13, 22)), seed
            assert claim(tx, at_the_last_second, next_midnight(last) + DAY - 1) == 13, seed

    await casino.services.database.run(live)


def delete_and_outlast_the_season(tx, player):
    deletion.ask_for_erasure(tx, player.id, GUILD)
    while deletion.erase_some(tx, STORED, Account(GUILD, player.id)):
        pass
    tx.run("UPDATE guilds SET season = season + 1 WHERE guild_id = ?", GUILD)


async def test_nobody_gets_more_than_one_a_day_and_deleting_data_changes_no_answer(casino):
    def live(tx):
        for seed in range(8):
            chance, moment, paid = random.Random(seed), NEW_YEAR, []
            stays, deletes = Player(seed + 1), Player(seed + 1001)
            while moment < NEW_YEAR + 40 * DAY:
                then = Txn(tx.connection, moment)
                erased.drop_marks(then, erased.spent_marks(then, moment - DAY))
                is_paid = bool(claim(tx, stays, moment))
                assert bool(claim(tx, deletes, moment)) == is_paid, seed
                if is_paid:
                    paid.append(moment)
                    delete_and_outlast_the_season(then, deletes)
                moment += HOUR * chance.uniform(0, (1, 4, 12, 30)[seed % 4])
            assert len(paid) > 20
            for (first, began), (last, ended) in combinations(enumerate(paid), 2):
                assert last - first <= (ended - began) / DAY + 0.501, seed

    await casino.services.database.run(live)


async def test_eight_in_the_evening_in_new_york_works_on_either_side_of_midnight_utc(casino):
    now = casino.services.clock.now
    eight = next_midnight(now()) + DAY
    for day, minutes in enumerate((55, -55, -30, 55, -55)):
        await skip(casino, eight + day * DAY + 60 * minutes - now())
        assert f"Daily streak: **{day + 1} day" in await says(casino, casino.ana, "daily")
    await skip(casino, 2 * HOUR)
    assert "had today's" in await says(casino, casino.ana, "daily")
    assert await casino.balance(casino.ana) == 1000 + 200 + 220 + 240 + 260 + 280


async def test_one_late_night_does_not_move_the_usual_hour_for_good(casino):
    for day, hours in enumerate((30, 21, 21, 24, 24, 0), 1):
        assert f"Daily streak: **{day} day" in await says(casino, casino.ana, "daily")
        await skip(casino, hours * HOUR)
