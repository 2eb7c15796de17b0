"""ROUNDS_KEPT_DAYS."""

from dataclasses import replace

import pytest

from bot.features.fairness.rules import read_proof
from bot.store import jobs
from tests.support.casino import private
from tests.support.panels import DAY, LOSS, WIN, downloaded, play, rows_with, says, skip

LOOKS = [("balance", {}), ("stats", {}), ("leaderboard", {"by": "chips"}), ("leaderboard", {"by": "win"})]


@pytest.fixture(autouse=True)
def small_slices(monkeypatch):
    monkeypatch.setattr(jobs, "SLICE", 4)


def keep_rounds_for(casino, days):
    upkeep = casino.bot.get_cog("Upkeep")
    upkeep.services = replace(upkeep.services, rounds_kept_days=days)


async def pass_days(casino, days):
    await casino.wait(61)
    await skip(casino, days * DAY)
    await casino.wait(61)


async def an_evening(casino):
    await casino.slash(casino.ana, "daily")
    await casino.slash(casino.ana, "give", player=casino.ben, amount="7")
    for cards in (WIN, LOSS, WIN, WIN):
        await play(casino, cards)


async def count(casino, table):
    return len(await rows_with(casino, f'INTO "{table}"'))


async def test_nothing_is_pruned_unless_the_owner_asks(casino):
    await an_evening(casino)
    await pass_days(casino, 1000)
    assert await count(casino, "rounds") == 4


async def test_old_rounds_and_entries_go_and_every_figure_stays(casino):
    await an_evening(casino)
    await pass_days(casino, 20)
    for _ in range(2):
        await play(casino, WIN)
    await pass_days(casino, 20)
    before = [await says(casino, casino.ana, command, **options) for command, options in LOOKS]
    keep_rounds_for(casino, 30)
    await pass_days(casino, 0.5)

    assert [await says(casino, casino.ana, command, **options) for command, options in LOOKS] == before
    assert [await count(casino, table) for table in ("rounds", "plays", "shoes", "entries")] == [2, 2, 1, 2 + 4]
    assert "**+1,393** Carried forward" in await says(casino, casino.ana, "history", show="movements")
    assert (await says(casino, casino.ana, "history")).count("**Round") == 2


async def test_the_file_levels_off(casino):
    keep_rounds_for(casino, 7)
    sizes = []
    for _ in range(4):
        await an_evening(casino)
        await pass_days(casino, 5)
        sizes.append([await count(casino, table) for table in ("rounds", "plays", "shoes", "entries")])
    assert sizes[1] == sizes[2] == sizes[3]


async def test_a_shoe_stays_whole_while_any_of_its_rounds_is_recent(casino):
    async def deal_from_the_real_shoe():
        await casino.slash(casino.ana, "blackjack", bet="10")
        await casino.wait(70)

    await deal_from_the_real_shoe()
    await casino.bot.stop_services()
    await casino.wait(6 * DAY)
    await casino.restart()
    await deal_from_the_real_shoe()
    keep_rounds_for(casino, 7)
    await pass_days(casino, 2)
    proof = read_proof(downloaded(casino, await casino.slash(casino.ana, "fair")))
    assert len(proof.rounds) == 2 and proof.check()
    await pass_days(casino, 6)
    assert "No shoe has been retired" in private(await casino.slash(casino.ana, "fair"))
