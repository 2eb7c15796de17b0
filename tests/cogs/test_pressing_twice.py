"""No button posts twice, whether its presses come together or apart."""

import discord
import pytest

from tests.features.staff.test_moderation import set_access
from tests.support import drilling
from tests.support.casino import buttons, private, text
from tests.support.panels import WIN, fill_in, play

pytestmark = pytest.mark.usefixtures("any_edge")


async def sharable(casino, what):
    """Returns someone, a private message of theirs, and its button that posts."""
    await play(casino, WIN)
    match what:
        case "replay":
            return casino.ana, (await casino.press(casino.ana, "Review")).response, "Share replay"
        case "today's ten":
            await drilling.finish(casino, shown := await drilling.train(casino, "today"))
            return casino.ana, shown, "Share"
        case "podium":
            rights = {casino.guild.default_role: False, casino.admins: True}
            overwrites = {role: discord.PermissionOverwrite(send_messages=may) for role, may in rights.items()}
            casino.channel = casino.guild.create_text_channel("where-the-bot-is-mute", overwrites=overwrites)
            question = (await casino.slash(casino.admin, "casino season")).response
            await casino.press(casino.admin, "Start the new season", question)
            await casino.wait(1)
            return casino.admin, question, "Share the podium"
        case command:
            return casino.ana, (await casino.slash(casino.ana, command)).response, "Share"


@pytest.mark.parametrize("what", ["stats", "leaderboard", "replay", "today's ten", "podium"])
async def test_two_questions_about_one_share_make_one_post(casino, what):
    who, shown, label = await sharable(casino, what)
    before = len(casino.messages())
    first, second = [(await casino.press(who, label, shown)).response for _ in range(2)]
    await casino.press(who, "Post it", first)
    await casino.wait(40)
    assert "shared here already" in private(await casino.press(who, "Post it", second))
    assert "shared here already" in private(await casino.press(who, label, shown))
    assert len(casino.messages()) == before + 1


async def test_a_tables_replay_is_posted_once_whoever_asks(casino):
    await casino.deal("T T 9 T T 9", casino.ana, casino.ben)
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Stand")
    await casino.finish()
    table = casino.table()
    assert "isn't in your history" in private(await casino.press(casino.cy, "Share replay", table))
    for who in (casino.ana, casino.ben, casino.ana):
        await casino.press(who, "Share replay", table)
        await casino.wait(31)
    assert sum("shared a replay" in text(each) for each in casino.messages()) == 1


async def test_a_share_that_failed_can_be_tried_again_and_so_can_a_newer_profile(casino):
    who, shown, label = await sharable(casino, "stats")
    question = (await casino.press(who, label, shown)).response
    casino.env.inject_error("POST", "/webhooks/*", status=404, code=10015, times=1)
    assert not (await casino.press(who, "Post it", question)).followups
    for each in (shown, (await casino.slash(who, "stats")).response):
        assert "Shared by" in text(await casino.share(who, label, each))


@pytest.mark.parametrize("is_together", [False, True])
@pytest.mark.parametrize("label", ["Play solo", "Open a table", "Join the crowd"])
async def test_a_button_that_opens_a_table_leaves_one(casino, label, is_together):
    guide = (await casino.slash(casino.ana, "help")).response
    for _ in range(2):
        casino.emit_click(casino.ana, buttons(guide)[label], guide)
        if not is_together:
            await casino.wait(2)
    await casino.wait(3)
    assert len(casino.messages()) == 1


async def test_a_reset_or_a_preset_is_in_the_logs_channel_once(casino):
    await set_access(casino, "access-log", [log := casino.guild.create_text_channel("log")])
    panel = (await casino.slash(casino.admin, "casino rules")).response
    await fill_in(casino, panel, "Bets and seats", seats="3")
    for _ in range(2):
        await casino.select(casino.admin, panel, ["european"])
    reset = buttons(panel)["Reset"]
    for _ in range(2):
        casino.emit_click(casino.admin, reset, panel)
    await casino.wait(62)
    posted = "\n".join(map(text, casino.messages(log)))
    assert posted.count("chose the preset") == posted.count("reset the house rules") == 1
