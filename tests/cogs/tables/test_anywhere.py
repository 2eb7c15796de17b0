"""The personal casino: DMs, and servers where only the player has the app."""

import json

import pytest

from tests.support.casino import buttons, private, text
from tests.support.panels import DAY, WIN, delete, downloaded, play, rows_with, says, skip

ANYWHERE = {
    *("solo", "blackjack", "balance", "daily", "stats", "history"),
    *("odds", "rules", "fair", "settings", "privacy", "help", "shop", "train", "break"),
}


@pytest.fixture
async def abroad(casino):
    yield casino.abroad(casino.ana, casino.ben)
    assert not [request.path for request in casino.env.http_requests if request.path.startswith("/channels/")]


async def test_friends_share_a_table_on_chips_that_travel_and_are_no_servers(casino, abroad):
    channel, ana, ben = abroad
    await casino.set_house(min_bet=50_000)
    await casino.deal("T T 9 T T 9", ana, ben, channel=channel)
    for who in (ana, ben):
        await casino.press(who, "Stand", casino.table(channel))
    await casino.finish(channel)
    further, ana_further = casino.abroad(casino.ana)
    said = await says(casino, ana_further, "balance", further)
    assert "1,100 chips" in said and "personal chips" in said
    said = await says(casino, casino.ana, "balance")
    assert "1,000 chips" in said and "on this server" in said


async def test_every_command_for_one_player_works_there(casino, abroad):
    channel, ana, ben = abroad
    await play(casino, WIN, who=ana, channel=channel)
    for command in ANYWHERE:
        assert "went wrong" not in text(await casino.slash(ana, command, channel))
    assert "<#" not in await says(casino, ana, "history", channel)
    assert "only your own" in await says(casino, ben, "stats", channel, player=ana)


async def test_only_those_are_offered_there(casino):
    offered = {
        each.name for each in casino.bot.tree.get_commands() if each.allowed_installs and each.allowed_installs.user
    }
    assert offered == ANYWHERE | {"duel", "Challenge"}


async def test_a_table_whose_answer_discord_hides_becomes_a_solo_one(casino, abroad, monkeypatch):
    channel, ana, _ = abroad
    monkeypatch.setattr("discord.InteractionCallbackResponse.is_ephemeral", lambda self: True)
    casino.stack(WIN)
    (table,) = (await casino.slash(ana, "blackjack", channel, bet="100")).followups
    assert table.ephemeral and "Join" not in buttons(table)
    await casino.press(ana, "Stand", table)
    await casino.wait(2)
    assert casino.messages(channel) == []
    assert await casino.balance(ana, channel) == 1100


async def test_download_and_deletion_cover_it_and_leave_a_servers_chips(casino, abroad):
    channel, ana, _ = abroad
    await casino.slash(casino.ana, "daily")
    await play(casino, WIN, who=ana, channel=channel)
    panel = (await casino.slash(ana, "privacy", channel)).response
    data = json.loads(downloaded(casino, await casino.press(ana, "Download my data", panel)))
    assert [each["balance"] for each in data["accounts"]] == [110_000]
    for label in ("Delete my data", "Delete my personal casino"):
        await casino.press(ana, label, panel)
    assert [await casino.balance(ana, channel), await casino.balance(casino.ana)] == [0, 1200]
    await casino.slash(ana, "daily", channel)
    await delete(casino, casino.ana, "Delete everywhere")
    assert await rows_with(casino, ana.id) == []


async def test_a_player_is_purged_after_a_year_away_and_one_who_comes_back_is_not(casino, abroad):
    channel, ana, ben = abroad
    await play(casino, WIN, who=ana, channel=channel)
    await casino.slash(ben, "daily", channel)
    await casino.wait(400)
    for _ in range(2):
        await skip(casino, 200 * DAY)
        await casino.wait(125)
        assert await casino.balance(ben, channel) == 1200
    assert await rows_with(casino, ana.id) == await rows_with(casino, channel.id) == []
    assert await casino.balance(ana, channel) == 1000


async def test_a_button_from_a_server_is_no_way_into_another_casino(casino, abroad):
    channel, ana, _ = abroad
    await casino.slash(casino.ben, "blackjack")
    panel = (await casino.slash(ana, "privacy", channel)).response
    click = casino.emit_click(ana, buttons(casino.table())["Bet 10"], panel)
    await casino.settle()
    assert "no open table" in private(click)


@pytest.mark.parametrize("owners", [[{"1": "1"}, {"0": "1"}], [{"0": "1"}, {"1": "1"}]])
async def test_a_table_left_from_before_a_server_added_or_removed_the_app_is_not_bet_at(casino, abroad, owners):
    channel, ana, ben = abroad
    for who, owner, bet in zip((ana, ben), owners, ("10", "500"), strict=True):
        casino.origins[channel.id]["authorizing_integration_owners"] = dict.fromkeys(owner, str(channel.guild.id))
        await casino.slash(who, "blackjack", channel, bet=bet)
    assert "500 chips" in await says(casino, ben, "balance", channel)
    assert len(casino.messages(channel)) == 2


async def test_the_mark_of_a_deletion_lapses_after_a_year(casino, abroad):
    channel, ana, _ = abroad
    await casino.slash(ana, "daily", channel)
    panel = (await casino.slash(ana, "privacy", channel)).response
    await casino.press(ana, "Delete my data", panel)
    assert "within a year" in text(panel)
    await casino.press(ana, "Delete my personal casino", panel)
    for balance in (0, 1000):
        await skip(casino, 200 * DAY)
        await casino.wait(125)
        assert await casino.balance(ana, channel) == balance
