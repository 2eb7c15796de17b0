"""Achievements, the profile and the daily streak."""

import io

import pytest
from PIL import Image

from bot.features.achievements import Achievement, rules
from bot.ui.words import LANGUAGES, Words
from tests.features.crowd.test_crowd import choose, gather
from tests.features.standings.test_seasons import end_season
from tests.features.tournaments.test_large_tournament import open_qualifier, qualify
from tests.support.casino import alt_text, parts, private, raw_text, text
from tests.support.drilling import finish, tap, train
from tests.support.panels import BLACKJACK, DAY, LOSS, WIN, downloaded, play, says, skip


def told(casino):
    return {line.split("**")[1] for line in casino.text().splitlines() if line.startswith("🏅")}


async def earned(casino, who=None):
    who = who or casino.ana
    listed = private(await casino.press(who, "Achievements", (await casino.slash(who, "stats")).response))
    return {line.split("**")[1] for line in listed.splitlines() if line.startswith("🏅")}


@pytest.mark.parametrize(
    ("cards", "moves", "names"),
    [
        ("Ah 9 Js 9", "", {"Natural"}),
        ("As 9 Js 9", "", {"Natural", "The original"}),
        ("7 9 7 9 7", "Hit", {"Lucky sevens"}),
        ("7 T 7 T 7", "Hit", {"Lucky sevens", "Photo finish"}),
        ("7 T 7 6 7 5", "Hit", set()),
        ("6 9 8 9 7", "Hit", {"Staircase"}),
        ("2 9 3 9 4 5 7", "Hit, Hit, Hit", {"High five"}),
        ("2 9 3 9 2 3 4 5", "Hit, Hit, Hit, Hit, Stand", {"The long way"}),
        ("T 9 6 9 5", "Hit", {"Great escape"}),
        ("8 7 8 T T T", "Split, Stand, Stand", {"Clean sweep"}),
        ("8 7 8 T T 9", "Split, Stand, Stand", set()),
        ("A 7 A T T K", "Split", {"Clean sweep", "Twin peaks"}),
        ("8 7 8 T 3 T 9", "Split, Double, Stand", {"Pressing on", "Bullseye"}),
        ("A 7 6 T 2", "Double", {"Soft touch"}),
        (LOSS, "Stand", set()),
    ],
)
async def test_a_feat_is_told_at_its_table_in_one_line(casino, cards, moves, names):
    await play(casino, cards, moves)
    assert told(casino) == names
    assert len(casino.messages()) == 1


async def test_it_is_awarded_once_and_kept_across_seasons_and_restarts(casino):
    await play(casino, BLACKJACK, "")
    await casino.restart()
    await play(casino, BLACKJACK, "")
    assert told(casino) == set()
    await end_season(casino)
    await play(casino, BLACKJACK, "")
    assert (told(casino), await earned(casino)) == (set(), {"Natural"})


async def test_five_wins_in_a_row_and_a_whole_table_winning(casino):
    for nth in range(5):
        await play(casino, WIN)
        assert told(casino) == ({"On a roll"} if nth == 4 else set())
    await casino.slash(casino.admin, "casino close")
    players = [casino.ana, casino.ben, casino.cy]
    assert len(players) == rules.MIN_SEATS_TO_SWEEP
    await casino.deal("T T T 9 T T T 9", *players)
    for who in players:
        await casino.wait(1)
        await casino.press(who, "Stand")
    await casino.finish()
    assert "🏅 ana, ben, cy · **All together**" in casino.text()


async def test_skill_at_a_table_is_told_there_once_it_is_graded(casino):
    await play(casino, "A 9 7 T 2", "Hit, Stand")
    await casino.wait(60)
    assert told(casino) == {"Never settle"}


@pytest.mark.parametrize(("upcard", "is_right"), [("6", True), ("T", False)])
async def test_standing_against_the_crowd_counts_only_when_it_is_right(casino, upcard, is_right):
    players = await gather(casino, f"T {upcard} 3 T T 9", [10] * 5)
    await choose(casino, players, "Stand, Hit, Hit, Hit, Hit")
    await casino.finish()
    assert await earned(casino, players[0]) == ({"Lone voice"} if is_right else set())
    assert await earned(casino, players[1]) == set()


async def test_a_final_table_is_for_those_who_qualify_and_play_it(casino):
    players = await open_qualifier(casino)
    await qualify(casino, players)
    await casino.until("Bet 10")
    await casino.press(players[-1], "Bet 10")
    assert "Final table" in await earned(casino, players[-1])
    assert "Final table" not in await earned(casino, players[-2])


async def test_a_hundred_right_decisions_in_a_row(casino):
    shown = await train(casino)
    for _ in range(10):
        assert "By the book" not in text(shown)
        await finish(casino, shown)
        last = text(shown)
        await tap(casino, shown, "Again")
    assert "By the book" in last
    assert "Most right in a row: 100" in alt_text(await casino.slash(casino.ana, "stats"))


async def test_the_daily_streak_is_in_the_balance_and_pays_at_7_and_30_days(casino):
    paid = []
    for day in range(1, 31):
        before, said = await casino.balance(casino.ana), await says(casino, casino.ana, "daily")
        paid.append(await casino.balance(casino.ana) - before)
        assert ("Regular" in said, "Part of the furniture" in said) == (day == 7, day == 30)
        await skip(casino, DAY)
    assert [paid[day - 1] for day in (6, 7, 8, 14, 30)] == [300, 500, 300, 500, 1300]
    assert "**30 days** · 5 days to a milestone" in await says(casino, casino.ana, "balance")
    await skip(casino, DAY)
    assert "streak" not in await says(casino, casino.ana, "balance")


async def test_the_profile_is_a_picture_with_todays_balance_and_can_be_shared(casino):
    await play(casino, BLACKJACK, "")
    await says(casino, casino.ana, "daily")
    result = await casino.slash(casino.ana, "stats")
    assert Image.open(io.BytesIO(downloaded(casino, result))).format == "JPEG"
    (gallery,) = [part["items"][0] for part in parts(result.response) if "items" in part]
    assert "Balance today: 1,350" in gallery["description"]
    await casino.share(casino.ana, "Share", result.response)
    assert "Achievements: 1 of 36 · Natural" in text(shared := casino.messages()[-1])
    assert shared.attachments


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_list_fits_in_every_language(casino, language):
    await says(casino, casino.ana, "settings", language=language)
    profile = (await casino.slash(casino.ana, "stats")).response
    listed = raw_text((await casino.press(casino.ana, Words(language)("Achievements"), profile)).response)
    assert listed.count("-# ") == len(Achievement)
    assert len(listed) <= 4000


@pytest.mark.parametrize("command", ["crowd", "blackjack"])
async def test_a_reopened_table_tells_of_none_from_before(casino, command):
    casino.stack(BLACKJACK)
    await casino.slash(casino.ana, command, bet="10")
    await casino.wait(30)
    assert told(casino) == {"Natural"}
    await casino.slash(casino.admin, "casino close")
    await casino.wait(2)
    await casino.slash(casino.ben, command)
    assert "Place your bets" in casino.text() and not told(casino)


async def test_nor_of_one_that_is_graded_after_it_has_reopened(casino):
    await play(casino, "A T 7 T 3", "Hit")
    await casino.slash(casino.admin, "casino close")
    await casino.wait(2)
    await casino.slash(casino.ben, "blackjack")
    assert "Never settle" in await earned(casino)
    await casino.wait(2)
    assert not told(casino)
