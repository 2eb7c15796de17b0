"""The board that /leaderboard opens on, and when its week turns."""

from datetime import UTC, datetime

import pytest

from tests.support.panels import LOSS, PUSH, WIN, play, ranks, says, skip

pytestmark = pytest.mark.no_pictures


def january(day, hour):
    """A time in UTC. The simulation begins on Thursday the 1st, so the 5th and the 12th are Mondays."""
    return datetime(2026, 1, day, hour, tzinfo=UTC).timestamp()


async def go_to(casino, moment):
    await skip(casino, moment - casino.services.clock.now())


async def set_zone(casino, zone):
    assert zone in await says(casino, casino.admin, "casino tournaments", time_zone=zone)


async def standing(casino, **options):
    return ranks(await casino.slash(casino.ana, "leaderboard", **options))


async def test_it_opens_on_everyone_who_played_this_week_and_on_nobody_who_only_collects(casino):
    idle = casino.member("idle")
    await casino.slash(idle, "daily")
    for who, cards in ((casino.ana, WIN), (casino.ben, LOSS), (casino.cy, PUSH)):
        await play(casino, cards, who=who, channel=casino.guild.create_text_channel(who.name))
    await casino.slash(idle, "give", player=casino.ben, amount="all")
    await casino.slash(casino.ben, "daily")
    assert await standing(casino) == [(1, casino.ana.id, "+100"), (2, casino.cy.id, "0"), (3, casino.ben.id, "−100")]
    said = await says(casino, idle, "leaderboard")
    assert "Winnings this week" in said and "aren't on this board" in said
    assert f"This week ⏳ <t:{january(5, 0):.0f}:R>" in said


async def test_the_board_by_balance_counts_chips_on_tables(casino):
    await casino.slash(casino.ben, "daily")
    await casino.slash(casino.cy, "give", player=casino.ana, amount="900")
    await casino.deal(WIN, bet="1800")
    assert await casino.balance(casino.ana) == 100
    worth = [(1, casino.ana.id, "1,900"), (2, casino.ben.id, "1,200"), (3, casino.cy.id, "100")]
    assert await standing(casino, by="chips") == worth
    assert "**#1** of 3, with 1,900" in await says(casino, casino.ana, "leaderboard", by="chips")
    assert "Balance today: 1,900" in await says(casino, casino.ana, "stats")


async def test_an_earlier_season_opens_on_its_winnings(casino):
    await play(casino, WIN)
    await go_to(casino, january(6, 0))
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, "Start the new season", question)
    assert await standing(casino, season=1) == [(1, casino.ana.id, "+100")]


@pytest.mark.parametrize(
    ("zone", "changed", "ends"),
    [
        ("America/New_York", january(2, 0), january(5, 5)),
        ("Asia/Tokyo", january(2, 0), january(4, 15)),
        ("Asia/Tokyo", january(4, 14), january(5, 0)),  # it would have ended in an hour
        ("Asia/Tokyo", january(4, 20), january(5, 0)),  # it is Monday there already
        ("America/New_York", january(4, 23), january(5, 0)),  # no extra time for whoever is behind
        ("America/New_York", january(5, 2), january(12, 5)),  # it is still Sunday there
    ],
)
async def test_a_change_of_time_zone_keeps_the_week_and_never_moves_an_end_that_is_near(casino, zone, changed, ends):
    await go_to(casino, changed - 600)
    await play(casino, LOSS)
    await go_to(casino, changed)
    await set_zone(casino, zone)
    await play(casino, WIN, bet="30")
    await casino.restart()
    await go_to(casino, ends - 60)
    assert await standing(casino) == [(1, casino.ana.id, "−70")]
    await go_to(casino, ends + 1)
    assert await standing(casino) == []
    await play(casino, WIN, bet="10")
    await go_to(casino, ends + 6 * 86400)
    assert await standing(casino) == [(1, casino.ana.id, "+10")]


async def test_a_week_that_is_over_cannot_be_brought_back(casino):
    await play(casino, WIN)
    await go_to(casino, january(5, 1))
    for zone in ("Pacific/Honolulu", "Pacific/Kiritimati", "America/New_York"):
        await set_zone(casino, zone)
        assert await standing(casino) == []


async def test_the_week_turns_at_local_midnight_when_the_clocks_have_changed(casino):
    await set_zone(casino, "America/New_York")
    await go_to(casino, datetime(2026, 3, 6, tzinfo=UTC).timestamp())
    assert f"<t:{datetime(2026, 3, 9, 4, tzinfo=UTC).timestamp():.0f}:R>" in await says(
        casino, casino.ana, "leaderboard"
    )
