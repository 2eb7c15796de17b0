"""The week's post, and the champion's role."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.features import standings
from bot.features.friends.rules import the_week
from tests.support.casino import buttons, private, text
from tests.support.evenings import kill_the_next_post
from tests.support.panels import BLACKJACK, DAY, LOSS, WIN, delete, ranks, rows_with, says, skip
from tests.support.rivals import ban, duel, evening, take_a_break
from tests.support.shopping import edit_role, let_the_bot_manage_roles, pick

FIVE_CARD_21 = "2s 9h 3d Tc 4h 5c 7s", ["Hit"] * 3
POSTING, GIVING = ("POST", "/channels/*/messages"), ("PUT", "/guilds/*/members/*/roles/*")
COULD_NOT_POST, COULD_NOT_MOVE = "I couldn't post the week", "I couldn't move the champion's role"

quick = pytest.mark.no_pictures


async def panel(casino):
    return (await casino.slash(casino.admin, "casino week")).response


async def choose(casino, what, *chosen):
    return await casino.select(casino.admin, await panel(casino), list(chosen), custom_id=f"bj:week-{what}")


@pytest.fixture
async def news(casino):
    channel = casino.guild.create_text_channel("news")
    await casino.settle()
    await choose(casino, "channel", channel)
    return channel


@pytest.fixture
async def role(casino):
    await edit_role(casino, casino.admins, permissions=discord.Permissions(manage_guild=True, manage_roles=True).value)
    await let_the_bot_manage_roles(casino)
    champion = casino.guild.create_role("Champion", permissions=discord.Permissions.none())
    await casino.settle()
    await choose(casino, "role", champion)
    return champion


async def hand(casino, who, cards, moves=("Stand",), bet=100, is_private=False):
    casino.stack(cards)
    table = (await casino.slash(who, "solo", bet=str(bet), private=is_private)).response
    for move in moves:
        await casino.wait(1)
        await casino.press(who, move, table)
    await casino.wait(6)


async def ana_wins(casino):
    await hand(casino, casino.ana, WIN, bet=200)
    await hand(casino, casino.ben, WIN)


async def go_to_the_turn(casino, seconds=1):
    now = casino.services.clock.now()
    week = await casino.services.database.run(standings.week_at, casino.guild.id, now)
    await skip(casino, week.ends_at - now + seconds)


async def minutes(casino, count):
    for _ in range(count):
        await casino.wait(60)


async def turn(casino):
    await go_to_the_turn(casino)
    await minutes(casino, 4)


def posts(casino, channel):
    return [text(each).replace("**", "").replace("\xa0", " ") for each in casino.messages(channel)]


def holders(casino, role):
    members = casino.env.backend.guilds[casino.guild.id].members
    return {who.name for who in (casino.ana, casino.ben, casino.cy) if role.id in members[who.id].role_ids}


async def deny(casino, channel, **rights):
    casino.env.backend.set_overwrite(channel.id, Overwrite(casino.guild.id, 0, 0, discord.Permissions(**rights).value))
    await casino.settle()


async def test_the_week_is_posted_once_with_its_four_parts_and_pings_nobody(
    starved_side_process, casino, news, role, monkeypatch
):
    monkeypatch.setattr(the_week, "MIN_DECISIONS", 2)
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await hand(casino, ana, BLACKJACK, [], bet=200)
    await hand(casino, ben, *FIVE_CARD_21, bet=10)
    await hand(casino, cy, "5 T 4 T")
    await hand(casino, cy, LOSS)
    await evening(casino, {ana: 1, ben: 2, cy: 3})
    await duel(casino, ben, ana)
    await go_to_the_turn(casino)
    await hand(casino, ana, LOSS, bet=500)  # in the new week, before the post
    await minutes(casino, 4)
    await casino.restart()
    await minutes(casino, 2)
    (said,) = posts(casino, news)
    assert f"🥇 ana · +300 · {role.mention}\n🥈 ben · +10\n🎯 Best played · ben\nAccuracy 100.0% (3 of 3)" in said
    assert "Hand of the week · ben · +10\n`2♠` `3♦` `4♥` `5♣` `7♠` 21" in said
    assert "Busiest rivalry · 2 evenings and duels\nben 2 – 0 ana" in said
    (post,) = casino.messages(news)
    assert post.attachments and not post._message.ping_role_ids
    assert "−500" in private(await casino.press(cy, "This week", post))
    assert holders(casino, role) == {"ana"}


async def test_the_hand_is_replayed_in_private_until_its_player_is_hidden(casino, news):
    await ana_wins(casino)
    await turn(casino)
    await casino.restart()
    (post,) = casino.messages(news)
    shown = (await casino.press(casino.cy, "Watch the hand", post)).response
    assert "Hand of the week" in text(shown)
    assert shown.ephemeral and shown.attachments[0].filename.endswith(".gif")
    await take_a_break(casino, casino.ana)
    assert not (await casino.press(casino.ben, "Watch the hand", post)).response.attachments


@quick
async def test_nothing_is_posted_or_kept_until_an_admin_chooses(casino):
    await ana_wins(casino)
    assert await rows_with(casino, '"week_hands"') == []
    await turn(casino)
    await choose(casino, "channel", casino.channel)
    await minutes(casino, 2)
    assert "The week" not in " ".join(posts(casino, casino.channel))


@quick
async def test_a_quiet_week_posts_nothing_and_leaves_the_role(casino, news, role):
    await ana_wins(casino)
    await turn(casino)
    await hand(casino, casino.cy, WIN)
    await turn(casino)
    await turn(casino)
    assert len(posts(casino, news)) == 1 and holders(casino, role) == {"ana"}
    await turn(casino)
    await turn(casino)
    assert await rows_with(casino, '"week_hands"') == await rows_with(casino, '"week_stats"') == []


@quick
async def test_the_role_moves_to_all_who_tie_and_stays_when_nobody_wins(casino, news, role):
    await ana_wins(casino)
    await turn(casino)
    for who in (casino.ben, casino.cy):
        await hand(casino, who, WIN)
    await turn(casino)
    assert holders(casino, role) == {"ben", "cy"}
    for who in (casino.ana, casino.ben):
        await hand(casino, who, LOSS)
    await turn(casino)
    assert "Nobody beat the house" in posts(casino, news)[-1] and holders(casino, role) == {"ben", "cy"}
    await hand(casino, casino.ana, LOSS)
    await hand(casino, casino.ben, WIN)
    await turn(casino)
    assert holders(casino, role) == {"ben"}
    await choose(casino, "role")
    await minutes(casino, 1)
    assert holders(casino, role) == set()


@quick
async def test_a_role_that_the_winner_had_already_is_never_taken(casino, role):
    casino.env.backend.add_member_role(casino.guild.id, casino.ana.id, role.id)
    await ana_wins(casino)
    await turn(casino)
    await hand(casino, casino.ana, LOSS)
    await hand(casino, casino.ben, WIN)
    await turn(casino)
    assert holders(casino, role) == {"ana", "ben"}


@quick
async def test_a_private_hand_is_not_shown_nor_someone_who_played_only_in_private(casino, news):
    await hand(casino, casino.cy, *FIVE_CARD_21, bet=900, is_private=True)
    await hand(casino, casino.ben, *FIVE_CARD_21, is_private=True)
    await hand(casino, casino.ben, LOSS, bet=10)
    await hand(casino, casino.ana, WIN, bet=10)
    await turn(casino)
    (said,) = posts(casino, news)
    assert "🥇 ben · +90" in said and "Hand of the week · ana" in said and "cy" not in said


@quick
async def test_private_hands_give_the_post_no_figure_that_any_member_could_not_see(casino, news, monkeypatch):
    monkeypatch.setattr(the_week, "MIN_DECISIONS", 2)
    await hand(casino, casino.ben, *FIVE_CARD_21, is_private=True)
    await ana_wins(casino)
    accuracy = "Accuracy 100.0% (4 of 4)"
    assert accuracy in (await says(casino, casino.cy, "stats", player=casino.ben)).replace("**", "")
    assert (1, casino.ben.id, "+200") in ranks(await casino.slash(casino.cy, "leaderboard"))
    await turn(casino)
    (said,) = posts(casino, news)
    assert "🥇 ben · +200" in said and accuracy in said


async def leave(casino, who):
    casino.guild.remove_member(who)
    await casino.settle()


@quick
@pytest.mark.parametrize("hide", [ban, take_a_break, delete, leave])
async def test_the_next_takes_the_place_of_someone_who_is_hidden(casino, news, role, hide):
    await hand(casino, casino.cy, *FIVE_CARD_21, bet=900)
    await ana_wins(casino)
    await duel(casino, casino.cy, casino.ana)
    await go_to_the_turn(casino, -60)
    await hide(casino, casino.cy)
    await minutes(casino, 5)
    (said,) = posts(casino, news)
    assert "🥇 ana" in said and "Hand of the week · ana" in said
    assert "cy" not in said and "rivalry" not in said


@quick
@pytest.mark.parametrize(("act", "left"), [(ban, set()), (delete, set()), (take_a_break, {"ana"})])
async def test_a_ban_or_a_deletion_ends_a_reign_and_a_break_is_not_given_away(casino, role, act, left):
    await ana_wins(casino)
    await turn(casino)
    await act(casino, casino.ana)
    await minutes(casino, 1)
    assert holders(casino, role) == left
    assert bool(await rows_with(casino, '"champions"')) == bool(left)


@quick
async def test_a_season_that_begins_as_the_week_turns_does_not_lose_the_week(casino, news):
    await ana_wins(casino)
    await go_to_the_turn(casino)
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, "Start the new season", question)
    await minutes(casino, 4)
    assert "🥇 ana · +200" in posts(casino, news)[0]


@quick
@pytest.mark.parametrize(("days", "count"), [(6, 1), (8, 0)])
async def test_a_bot_that_was_off_posts_only_the_week_that_has_just_ended(casino, news, days, count):
    await ana_wins(casino)
    await go_to_the_turn(casino, days * DAY)
    await minutes(casino, 2)
    assert len(posts(casino, news)) == count


async def kill_while_posting(casino, monkeypatch, has_arrived):
    await ana_wins(casino)
    await kill_the_next_post(casino, monkeypatch, turn(casino), has_arrived)


@quick
@pytest.mark.parametrize("has_arrived", [False, True])
async def test_a_kill_in_mid_post_leaves_one_post(casino, news, monkeypatch, has_arrived):
    await kill_while_posting(casino, monkeypatch, has_arrived)
    for _ in range(101):  # more than one request brings
        await casino.cy.send(news, "morning")
    await minutes(casino, 3)
    assert sum("The week" in each for each in posts(casino, news)) == 1


@quick
async def test_without_the_history_a_post_that_cannot_have_arrived_is_sent(casino, news, monkeypatch):
    await deny(casino, news, read_message_history=True)
    await kill_while_posting(casino, monkeypatch, has_arrived=False)
    await minutes(casino, 3)
    assert len(posts(casino, news)) == 1


@quick
async def test_without_the_history_a_post_that_may_have_arrived_is_left_to_an_admin(casino, news, monkeypatch):
    await deny(casino, news, read_message_history=True)
    await kill_while_posting(casino, monkeypatch, has_arrived=True)
    await minutes(casino, 3)
    assert len(posts(casino, news)) == 1
    assert "never confirmed" in text(await panel(casino))


@quick
async def test_a_refused_post_is_sent_again_only_when_an_admin_asks(casino, news):
    await ana_wins(casino)
    casino.env.inject_error(*POSTING, status=403, code=50013, times=1)
    await turn(casino)
    await minutes(casino, 2)
    assert posts(casino, news) == [] and COULD_NOT_POST in await says(casino, casino.admin, "casino log")
    await casino.press(casino.admin, "Post last week", await panel(casino))
    await minutes(casino, 2)
    assert len(posts(casino, news)) == 1 and not buttons(await panel(casino))


@quick
async def test_a_deleted_channel_is_told_of_once_and_the_post_waits_for_another(casino, news):
    await ana_wins(casino)
    casino.env.backend.delete_channel(news.id)
    await turn(casino)
    await minutes(casino, 2)
    assert (await says(casino, casino.admin, "casino log")).count(COULD_NOT_POST) == 1
    assert "That channel has been deleted" in text(await panel(casino))
    other = casino.guild.create_text_channel("other")
    await casino.settle()
    await choose(casino, "channel", other)
    await minutes(casino, 1)
    assert len(posts(casino, other)) == 1 and "⚠️" not in text(await panel(casino))


async def test_the_post_waits_for_the_right_to_send_and_goes_without_the_right_to_attach(casino, news):
    await ana_wins(casino)
    await deny(casino, news, send_messages=True)
    await turn(casino)
    assert "I can't post in that channel" in text(await panel(casino))
    await deny(casino, news, attach_files=True)
    await minutes(casino, 1)
    (post,) = casino.messages(news)
    assert not post.attachments and "Watch the hand" not in buttons(post)


@quick
async def test_a_role_that_gains_power_is_not_given_until_it_loses_it(casino, news, role):
    await ana_wins(casino)
    await edit_role(casino, role, permissions=discord.Permissions(ban_members=True).value)
    await turn(casino)
    assert holders(casino, role) == set() and COULD_NOT_MOVE in posts(casino, news)[0]
    assert "Ban Members" in text(await panel(casino))
    assert (await says(casino, casino.admin, "casino log")).count(COULD_NOT_MOVE) == 1
    await edit_role(casino, role, permissions=0)
    await minutes(casino, 1)
    assert holders(casino, role) == {"ana"} and "⚠️" not in text(await panel(casino))


@quick
async def test_a_deleted_role_is_told_of_and_the_week_is_still_posted(casino, news, role):
    await ana_wins(casino)
    casino.env.backend.delete_role(casino.guild.id, role.id)
    await turn(casino)
    assert COULD_NOT_MOVE in posts(casino, news)[0] and role.mention not in posts(casino, news)[0]
    assert "That role has been deleted" in text(await panel(casino))


@quick
async def test_a_role_that_cannot_be_taken_back_is_named_with_a_link(casino, role):
    await ana_wins(casino)
    await turn(casino)
    await let_the_bot_manage_roles(casino, may=False)
    await choose(casino, "role")
    assert f"can't take back {role.mention}" in (said := text(await panel(casino))) and "Grant Manage Roles" in said
    await let_the_bot_manage_roles(casino)
    await minutes(casino, 1)
    assert holders(casino, role) == set()


@quick
async def test_a_role_that_discord_forbids_is_tried_again_after_an_hour(casino, role):
    await ana_wins(casino)
    casino.env.inject_error(*GIVING, status=403, code=50013, times=1)
    await turn(casino)
    await minutes(casino, 3)
    assert holders(casino, role) == set() and "keep trying" in text(await panel(casino))
    await skip(casino, 3600)
    await minutes(casino, 1)
    assert holders(casino, role) == {"ana"}


@quick
async def test_an_admin_cannot_choose_what_is_unsafe_or_would_not_work(casino, news):
    plain = casino.guild.create_role("Plain", permissions=discord.Permissions.none())
    await deny(casino, casino.channel, send_messages=True)
    assert "I can't post in that channel" in private(await choose(casino, "channel", casino.channel))
    assert "You need the Manage Roles" in private(await choose(casino, "role", plain))
    await edit_role(casino, casino.admins, permissions=discord.Permissions(manage_guild=True, manage_roles=True).value)
    await let_the_bot_manage_roles(casino, may=False)
    shown = await panel(casino)
    await pick(casino, casino.admin, shown, "week-role", plain)
    assert "Grant Manage Roles" in text(shown)
    assert "champion's role" not in await says(casino, casino.admin, "casino log")
    await edit_role(casino, casino.admins, permissions=0)
    assert "Manage Server" in private(await pick(casino, casino.admin, shown, "week-channel", news))


@quick
async def test_each_choice_is_logged_and_a_week_that_is_turned_off_is_not_posted(casino, news, role):
    await ana_wins(casino)
    await choose(casino, "channel")
    await choose(casino, "role")
    await turn(casino)
    logged = await says(casino, casino.admin, "casino log")
    for line in (
        f"is posted · {news.mention}",
        f"{role.mention} the champion's",
        "stopped the week",
        "stopped the cha",
    ):
        assert line in logged
    assert posts(casino, news) == [] and holders(casino, role) == set()
