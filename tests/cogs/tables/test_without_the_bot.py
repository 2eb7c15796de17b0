"""A server that added the commands and no bot, where only interaction tokens reach a table."""

import pytest

from tests.support.casino import buttons, parts, private, text
from tests.support.panels import DAY, WIN, play, skip


@pytest.fixture(autouse=True)
async def no_bot(casino):
    casino.env.create_guild("Has the bot")
    casino.env.backend.emit("GUILD_DELETE", {"id": str(casino.guild.id)})
    await casino.settle()
    yield
    assert not [request.path for request in casino.env.http_requests if request.path.startswith("/channels/")]


async def test_friends_play_and_blackjack_fetches_the_table_from_under_the_chat(casino):
    await casino.slash(casino.ben, "settings", ping=True)
    await casino.deal("T T 9 T T 9", casino.ana, casino.ben)
    first = casino.table().id
    said = await casino.cy.send(casino.channel, "hello")
    await casino.slash(casino.ana, "blackjack")
    assert [each.id for each in casino.messages()] == [said.id, casino.table().id]
    assert casino.table().id != first
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Stand")
    await casino.finish()
    assert await casino.balance(casino.ben) == 1100


async def test_a_deleted_table_comes_back_as_a_follow_up(casino):
    await casino.deal("T 9 T 9")
    await casino.admin.delete(casino.table())
    await casino.wait(35)
    assert "Win **+100**" in casino.text()


async def test_a_table_is_settled_and_says_so_before_its_last_token_dies(casino):
    await casino.set_house(turn_seconds=3600)
    await casino.deal("T 9 T 9")
    await casino.wait(13 * 60)
    assert "Stand" in buttons(casino.table())
    await casino.wait(60)
    assert "nobody had clicked for too long" in casino.text()
    assert await casino.balance(casino.ana) == 1100


async def test_a_table_whose_command_could_not_be_answered_takes_no_bet(casino):
    casino.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)
    casino.emit_slash(casino.ana, "blackjack", {"bet": "100"})
    await casino.wait(60)
    assert casino.table() is None
    assert await casino.balance(casino.ana) == 1000


async def test_with_no_token_left_even_a_stale_click_shows_the_table_as_it_is(casino):
    await casino.deal("T 9 T 9")
    casino.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=1)
    await casino.wait(40)
    assert "Stand" in buttons(casino.table())
    stale = await casino.press(casino.ana, "Stand")
    assert "Win **+100**" in casino.text()
    assert "moved on" in text(stale.followups[0])


async def test_its_chips_are_kept_while_it_plays_and_for_a_year_after(casino):
    async def pass_days(days):
        await casino.wait(61)
        await skip(casino, days * DAY)
        await casino.wait(61)

    await play(casino, WIN)
    await pass_days(364)
    assert await casino.balance(casino.ana) == 1100
    await pass_days(364)
    assert await casino.balance(casino.ana) == 1100
    await pass_days(366)
    assert await casino.balance(casino.ana) == 1000


@pytest.mark.parametrize(
    ("command", "setting"), [("casino access", "moderator_role"), ("casino tournaments", "organiser-role")]
)
async def test_no_role_can_be_chosen_as_the_bot_cannot_see_who_has_it(casino, command, setting):
    panel = (await casino.slash(casino.admin, command)).response
    menu = next(part["custom_id"] for part in parts(panel) if setting in part.get("custom_id", ""))
    refused = await casino.select(casino.admin, panel, [casino.admins], custom_id=menu)
    assert "I must be a member of this server" in private(refused)
