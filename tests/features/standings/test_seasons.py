"""Standings that reward play, and what a season leaves behind."""

import json
from datetime import UTC, datetime

import pytest

from tests.support.casino import buttons, parts, private, text
from tests.support.panels import DAY, LOSS, WIN, delete, downloaded, play, ranks, rows_with, says, set_balance, skip


async def end_season(casino):
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, "Start the new season", question)
    await casino.wait(1)


async def solo(casino, who, cards, bet, move="Stand"):
    casino.stack(cards)
    table = (await casino.slash(who, "solo", bet=str(bet), private=True)).response
    for each in move.split(", "):
        await casino.press(who, each, table)
    await casino.wait(5)
    return table


async def a_season(casino):
    await set_balance(casino, casino.member("idle"), 58_200)
    for who, cards, bet in ((casino.ana, WIN, 300), (casino.ben, WIN, 100), (casino.cy, LOSS, 50)):
        await solo(casino, who, cards, bet)


async def test_winnings_rank_play_alone_and_a_loss_earns_no_medal(casino):
    await a_season(casino)
    board = await casino.slash(casino.ana, "leaderboard", by="winnings")
    assert [row[1:] for row in ranks(board)] == [
        (casino.ana.id, "+300"),
        (casino.ben.id, "+100"),
        (casino.cy.id, "−50"),
    ]
    assert "🥈" in text(board) and "🥉" not in text(board)


async def test_someone_who_has_left_and_a_bot_are_not_ranked_and_chips_wait(casino):
    await set_balance(casino, casino.ben, 5000)
    file = "old.csv", f"user_id,balance\n{casino.bot.user.id},9000\n{casino.cy.id},7".encode()
    await casino.press(casino.admin, "Import", (await casino.slash(casino.admin, "casino import", file=file)).response)
    casino.guild.remove_member(casino.ben)
    assert [row[:2] for row in ranks(await casino.slash(casino.ana, "leaderboard", by="chips"))] == [(1, casino.cy.id)]
    back = casino.guild.add_member(casino.ben.user)
    assert ranks(await casino.slash(back, "leaderboard", by="chips"))[0] == (1, back.id, "5,000")


async def test_the_same_play_has_the_same_accuracy_whatever_is_bet(casino):
    for who, bet in ((casino.ana, "all"), (casino.ben, 10)):
        await solo(casino, who, "6 6 5 T 9 T", bet, "Hit, Stand")
        assert "(1 of 2)" in await says(casino, who, "stats")
    history = (await casino.slash(casino.ana, "history")).response
    assert "your bet had left too little" in private(await casino.press(casino.ana, "Review", history))


async def test_a_side_bet_counts_as_playing_a_top_up(casino):
    await casino.set_house(perfect_pairs="yes")
    await set_balance(casino, casino.ana, 0)
    await casino.press(casino.ana, "Top me up", (await casino.slash(casino.ana, "solo", bet="10")).response)
    await play(casino, "T 9 Q 9", bet="50", pairs="50")
    await casino.slash(casino.ana, "give", player=casino.ben, amount="all")
    assert await casino.balance(casino.ben) == 1100


async def test_the_end_is_announced_with_its_podium_and_leaves_badges_and_lifetime_figures(casino):
    await a_season(casino)
    await end_season(casino)
    (announced,) = casino.messages()
    assert f"🥇 ana ({casino.ana.mention}) · +300" in text(announced) and "cy" not in text(announced).split("\n", 2)[2]
    assert any("items" in part for part in parts(announced))
    await solo(casino, casino.ana, LOSS, 20)
    said = await says(casino, casino.ben, "stats", player=casino.ana)
    assert "🥇 Season 1" in said and "Rounds **1** · Net **−20**" in said and "Rounds **2** · Net **+280**" in said

    copy = await casino.press(casino.ana, "Download my data", (await casino.slash(casino.ana, "privacy")).response)
    assert [len(json.loads(downloaded(casino, copy))[kind]) for kind in ("careers", "honours")] == [1, 1]
    await delete(casino, casino.ana)
    assert await rows_with(casino, casino.ana.id) == []


async def test_a_podium_that_could_not_be_posted_comes_after_a_restart(casino):
    await a_season(casino)
    casino.env.inject_error("POST", f"/channels/{casino.channel.id}/messages", status=429, code=0, times=1)
    await end_season(casino)
    await casino.restart()
    await casino.wait(125)
    assert ["Season 1 is over" in text(each) for each in casino.messages()] == [True]


@pytest.mark.parametrize(("status", "code"), [(400, 400001), (403, 400001), (413, 40005), (403, 50013), (400, 200000)])
async def test_a_podium_whose_picture_is_refused_is_announced_as_text(casino, status, code):
    await a_season(casino)
    casino.env.inject_error("POST", f"/channels/{casino.channel.id}/messages", status=status, code=code)
    await end_season(casino)
    await casino.wait(125)
    (announced,) = casino.messages()
    assert f"🥇 ana ({casino.ana.mention}) · +300" in text(announced) and not announced.attachments


async def test_a_podium_that_is_refused_as_text_too_is_given_up(casino):
    await a_season(casino)
    casino.env.inject_error("POST", f"/channels/{casino.channel.id}/messages", status=403, code=50013, times=2)
    await end_season(casino)
    await casino.wait(125)
    assert casino.messages() == []


async def test_seasons_can_end_each_month_in_the_servers_time_zone(casino):
    await casino.slash(casino.admin, "casino tournaments", time_zone="Tokyo")
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, "Make seasons monthly", question)
    assert "Stop monthly seasons" in buttons(question)
    await a_season(casino)
    ends = datetime(2026, 1, 31, 15, tzinfo=UTC).timestamp()
    assert f"<t:{ends:.0f}:R>" in await says(casino, casino.ana, "leaderboard", by="winnings")
    await skip(casino, ends - casino.services.clock.now() - 100)
    await casino.wait(61)
    assert await casino.balance(casino.ana) == 1300
    await casino.wait(125)
    assert await casino.balance(casino.ana) == 1000
    assert "Season 1 is over" in text(casino.messages()[-1])
    await skip(casino, 28 * DAY)
    await casino.wait(61)
    assert "The month ended, and season 3 began" in await says(casino, casino.admin, "casino log")


@pytest.mark.parametrize(("command", "said"), [("leaderboard", "ana · +300"), ("stats", "Net **+300**")])
async def test_standings_and_statistics_can_be_shared(casino, command, said):
    await a_season(casino)
    await casino.share(casino.ana, "Share", (await casino.slash(casino.ana, command)).response)
    (shared,) = casino.messages()
    assert said in text(shared) and "Shared by ana" in text(shared) and not buttons(shared)


async def test_cancel_after_making_seasons_monthly_says_that_they_are(casino):
    question = (await casino.slash(casino.admin, "casino season")).response
    for label in ("Make seasons monthly", "Cancel"):
        await casino.press(casino.admin, label, question)
    assert "Seasons end each month" in text(question) and "goes back to 1,000" in text(question)
    assert "Nothing has changed" not in text(question)
    for label in ("Stop monthly seasons", "Cancel"):
        await casino.press(casino.admin, label, question)
    assert "only when an admin starts a new one" in text(question)
