"""/leaderboard and /stats."""

import io

from PIL import Image

from tests.support.casino import buttons, parts, text
from tests.support.panels import BLACKJACK, DAY, LOSS, PUSH, WIN, downloaded, play, ranks, says, set_balance, skip


async def board(casino, who, **options):
    return (await casino.slash(who, "leaderboard", **options)).response


async def test_the_board_is_paged_and_always_has_the_callers_rank(casino):
    crowd = [casino.member(f"p{n}") for n in range(22)]
    for n, who in enumerate(crowd):
        await set_balance(casino, who, 5000 - n)
        await casino.wait(0.5)
    await set_balance(casino, casino.ana, 1000)
    shown, seen = await board(casino, casino.ana, by="chips"), []
    for usable in (["Next"], ["Previous", "Next"], ["Previous"]):
        assert list(buttons(shown)) == [*usable, "Share"]
        assert "**#23** of 23" in text(shown)
        seen += ranks(shown)
        await casino.press(casino.ana, usable[-1], shown)
    assert [row[:2] for row in seen] == [(n, who.id) for n, who in enumerate([*crowd, casino.ana], 1)]
    assert ranks(shown) == seen[10:20]


async def test_equal_balances_share_a_rank_across_pages(casino):
    for n in range(11):
        await set_balance(casino, casino.member(f"p{n}"), 1000)
    await set_balance(casino, casino.ana, 2000)
    await set_balance(casino, casino.ben, 5)
    shown = await board(casino, casino.ben, by="chips")
    assert [rank for rank, *_ in ranks(shown)] == [1, *[2] * 9]
    await casino.press(casino.ben, "Next", shown)
    assert [rank for rank, *_ in ranks(shown)] == [2, 2, 13]


async def test_the_week_counts_only_play_and_starts_again_on_monday(casino):
    ana, ben = casino.ana, casino.ben
    await play(casino, WIN, bet="300")
    await play(casino, LOSS)
    await play(casino, LOSS, who=ben, channel=casino.guild.create_text_channel("other"), bet="50")
    await casino.slash(ben, "daily")
    await casino.slash(casino.cy, "give", player=ben, amount="900")
    shown = await board(casino, ben, by="week")
    assert ranks(shown) == [(1, ana.id, "+200"), (2, ben.id, "−50")]
    await casino.select(ben, shown, ["win"])
    assert ranks(shown) == [(1, ana.id, "300")]
    assert "aren't on this board" in text(shown)

    await skip(casino, (6 - casino.env.now().weekday()) * DAY)
    assert len(ranks(await board(casino, ben, by="week"))) == 2
    await skip(casino, DAY)
    assert ranks(await board(casino, ben, by="week")) == []
    await play(casino, WIN, bet="10")
    assert ranks(await board(casino, ben, by="week")) == [(1, ana.id, "+10")]


async def test_an_empty_board_and_a_season_to_come_say_so(casino):
    assert "Nobody yet" in await says(casino, casino.ana, "leaderboard", by="titles")
    assert "season 1" in await says(casino, casino.ana, "leaderboard", season=2)


async def test_statistics_count_rounds_streaks_and_net_for_anyone_to_see(casino):
    assert "No rounds" in await says(casino, casino.ana, "stats")
    for cards in (WIN, PUSH, BLACKJACK, WIN, LOSS, LOSS):
        await play(casino, cards, "" if cards == BLACKJACK else "Stand")
    said = await says(casino, casino.ben, "stats", player=casino.ana)
    for fact in ("Rounds **6**", "Net **+150**", "Won 3", "Pushed 1", "Lost 2", "Blackjacks 1", "Biggest win 150"):
        assert fact in said
    assert "3 wins, 2 losses" in said
    assert "2 losses in a row" in said


async def test_statistics_chart_the_bankroll(casino):
    await play(casino, WIN)
    await play(casino, LOSS, bet="300")
    shown = await casino.slash(casino.ana, "stats")
    assert Image.open(io.BytesIO(downloaded(casino, shown))).width > 400
    (gallery,) = (part for part in parts(shown.response) if "items" in part)
    assert "last 2 rounds: 1,000–800" in gallery["items"][0]["description"]
