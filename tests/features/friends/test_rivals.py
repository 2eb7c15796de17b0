"""Rivalries, as /stats shows them."""

import json

import pytest

from bot.features.achievements import Achievement
from bot.features.friends.rules import rivalries
from bot.features.profiles.messages import achievements_message
from bot.place import PERSONAL
from bot.store.casinos.players import Player
from bot.ui.parts import MAX_TEXT
from bot.ui.words import LANGUAGES, Words
from tests.support.casino import buttons, private, text
from tests.support.panels import DAY, delete, downloaded, other_server, rows_with, says, set_balance, skip
from tests.support.rivals import ban, duel, evening, take_a_break

pytestmark = pytest.mark.no_pictures


@pytest.fixture(autouse=True)
async def players(casino):
    for who in (casino.ana, casino.ben, casino.cy):
        await casino.slash(who, "daily")


async def rivals(casino, who, channel=None, **options):
    """The part of /stats that is about rivals, in one line."""
    said = (await says(casino, who, "stats", channel, **options)).replace("\xa0", " ").replace("**", "")
    return " / ".join(said.partition("⚔️ ")[2].splitlines())


async def earned(casino, who):
    listed = text(await casino.press(who, "Achievements", (await casino.slash(who, "stats")).response))
    return {line.split("**")[1] for line in listed.splitlines() if line.startswith("🏅")}


async def test_each_sees_the_same_record_from_their_own_side(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await evening(casino, {ana: -10, ben: -50, cy: -10})
    await duel(casino, ben, ana)
    await evening(casino, {ana: 5, ben: 5})
    await duel(casino, ben, ana)
    await casino.restart()
    assert await rivals(casino, ana, player=ben) == (
        "ana against ben / Evenings finished ahead 1 – 0 / Duels won 0 – 2 / Ties 1 / 🔥 ben has won 2 in a row"
    )
    assert "ahead 0 – 1 / Duels won 2 – 0 / Ties 1 / 🔥 ben has won 2" in await rivals(casino, ben, player=ana)
    assert await rivals(casino, ben, player=cy) == (
        "ben against cy / Evenings finished ahead 0 – 1 / The latest win went to cy"
    )
    assert await casino.services.database.run(rivalries.duel_score, casino.guild.id, ana.id, ben.id) == (0, 2)


async def test_those_who_have_not_met_here_have_no_record(casino):
    await duel(casino, casino.ana, casino.ben)
    channel, ana, _admin = other_server(casino)
    await casino.slash(ana, "daily", channel)
    assert await rivals(casino, casino.ana, player=casino.cy) == await rivals(casino, casino.cy) == ""
    assert await rivals(casino, ana, channel) == ""


async def test_the_closest_rival_has_the_most_meetings_for_the_smallest_gap(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    for winner, loser in [(ana, ben)] * 5 + [(ben, ana), (ana, cy), (cy, ana)]:
        await duel(casino, winner, loser)
    assert "Closest rival: cy / -# ana against cy / Duels won 1 – 1" in await rivals(casino, ana)
    for _ in range(3):
        await duel(casino, ben, ana)
    assert "Closest rival: ben / -# ana against ben / Duels won 5 – 4" in await rivals(casino, ana, player=ana)


@pytest.mark.parametrize("hide", [ban, take_a_break])
async def test_a_ban_or_a_break_hides_a_record_until_it_ends(casino, hide):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    for winner, loser in ((ana, ben), (ben, ana), (ana, cy)):
        await duel(casino, winner, loser)
    await hide(casino, ben)
    assert await rivals(casino, ana, player=ben) == ""
    assert "Closest rival: cy" in await rivals(casino, ana)
    await skip(casino, DAY + 1)
    assert "Closest rival: ben / -# ana against ben / Duels won 1 – 1" in await rivals(casino, ana)


@pytest.mark.parametrize("names", [("ana", "ben"), ("ben", "ana")])
async def test_a_record_is_downloaded_and_deleted_and_its_defeats_come_back(casino, names):
    leaver, other = (getattr(casino, name) for name in names)
    for winner, loser in [(other, leaver)] * 3 + [(leaver, other)]:
        await duel(casino, winner, loser)
    panel = (await casino.slash(leaver, "privacy")).response
    (record,) = json.loads(downloaded(casino, await casino.press(leaver, "Download my data", panel)))["rivalries"]
    assert sorted((record["duels_won"], record["duels_lost"])) == [1, 3]
    await delete(casino, leaver)
    await duel(casino, other, leaver)  # which a deleted player has no part in
    assert await rows_with(casino, leaver.id) == []
    assert await rivals(casino, other) == ""
    await set_balance(casino, leaver, 100)
    await duel(casino, leaver, other)
    assert "Duels won 1 – 3" in await rivals(casino, leaver)


async def test_a_record_outlasts_a_season(casino):
    await duel(casino, casino.ana, casino.ben)
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, "Start the new season", question)
    assert "Duels won 1 – 0" in await rivals(casino, casino.ana)


async def test_away_from_a_server_only_the_record_between_you_is_shown(casino):
    channel, ana, ben, cy = casino.abroad(casino.ana, casino.ben, casino.cy)
    for who in (ana, ben, cy):
        await casino.slash(who, "daily", channel)
    await duel(casino, ana, ben, PERSONAL)
    said = await says(casino, ana, "stats", channel, player=ben)
    assert "ana against ben" in said and "Balance" not in said
    assert "only your own" in await says(casino, ana, "stats", channel, player=cy)
    own = await casino.slash(ana, "stats", channel)
    assert "Closest rival: ben" in private(own)
    assert "ben" not in text(await casino.share(ana, "Share", own.response))


async def test_defeats_outlast_a_deletion_in_the_personal_casino_too(casino):
    channel, ana, ben = casino.abroad(casino.ana, casino.ben)
    for who in (ana, ben):
        await casino.slash(who, "daily", channel)
    await duel(casino, ana, ben, PERSONAL)
    panel = (await casino.slash(ben, "privacy", channel)).response
    await casino.press(ben, next(each for each in buttons(panel) if each.startswith("Delete")), panel)
    await casino.press(ben, "Delete my personal casino", panel)
    await skip(casino, DAY)
    await casino.slash(ben, "daily", channel)
    assert await rivals(casino, ana, channel) == ""
    await duel(casino, ben, ana, PERSONAL)
    assert "Duels won 1 – 1" in await rivals(casino, ana, channel)


async def test_an_evening_is_won_only_by_finishing_ahead_of_everyone(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await evening(casino, {ana: 10, ben: 10, cy: 0})
    await evening(casino, {ben: 20, cy: 30})
    assert [await earned(casino, who) for who in (ana, ben, cy)] == [set(), set(), {"Your night"}]


async def test_payback_takes_three_defeats_in_a_row_and_old_rivals_ten_meetings(casino):
    ana, ben = casino.ana, casino.ben
    for winner, loser in [(ana, ben), (ana, ben), (ben, ana)] * 2 + [(ana, ben)] * 3:
        await duel(casino, winner, loser)
    assert await earned(casino, ana) == await earned(casino, ben) == {"Quick on the draw"}
    await duel(casino, ben, ana)
    assert await earned(casino, ana) == {"Quick on the draw", "Old rivals"}
    assert await earned(casino, ben) == {"Quick on the draw", "Old rivals", "Payback"}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_list_of_achievements_fits_in_a_message(language):
    for earned in ([], list(Achievement)):
        assert achievements_message(Words(language), Player(1, "W" * 32), earned).view.content_length() <= MAX_TEXT
