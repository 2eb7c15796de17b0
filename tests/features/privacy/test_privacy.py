"""/privacy, and what happens to a server's data once it removes the bot."""

import json

from simcord.backend.serializers import guild_create_payload

from tests.support.casino import buttons, private, text
from tests.support.panels import DAY, WIN, delete, downloaded, other_server, play, ranks, rows_with, says, skip


async def leave_traces(casino, who):
    """Something of this player in every table that can hold it."""
    await casino.slash(who, "daily")
    await casino.slash(who, "settings", ping=False)
    await casino.slash(casino.admin, "casino grant", player=who, amount="5", reason="asked nicely")
    await casino.press(
        casino.admin, "Start the new season", (await casino.slash(casino.admin, "casino season")).response
    )
    await casino.slash(who, "give", player=casino.ben, amount="10")
    await casino.slash(casino.ben, "give", player=who, amount="30")
    await play(casino, "T 9 2 9", who=who)
    await casino.slash(who, "fair", phrase="lucky")
    await casino.slash(who, "stats")
    await casino.slash(casino.admin, "casino import", file=("old.csv", f"user_id,balance\n{who.id},5".encode()))


async def test_a_player_reads_what_is_stored_and_downloads_it(casino):
    await leave_traces(casino, casino.ana)
    panel = (await casino.slash(casino.ana, "privacy")).response
    assert panel.ephemeral
    assert "30 days" in text(panel)
    copy = await casino.press(casino.ana, "Download my data", panel)
    data = json.loads(downloaded(casino, copy))
    assert copy.ephemeral
    assert [(each["user_id"], each["name"]) for each in data["players"]] == [(casino.ana.id, "ana")]
    assert sum(each["amount"] for each in data["movements"] + data["bets"]) == data["accounts"][0]["balance"] == 92_000
    assert [len(data[kind]) for kind in ("rounds", "stats", "habits", "standings", "admin_log")] == [1] * 5
    assert "a moment ago" in private(await casino.press(casino.ana, "Download my data", panel))


async def test_nothing_is_deleted_without_a_confirmation(casino):
    await casino.slash(casino.ana, "daily")
    assert "Nothing has changed" in await delete(casino, casino.ana, "Cancel")
    await casino.wait(61)
    assert await casino.balance(casino.ana) == 1200


async def test_deletion_leaves_the_id_and_name_nowhere_and_other_players_whole(casino):
    zelda = casino.member("zelda")
    await leave_traces(casino, zelda)
    assert await rows_with(casino, zelda.id)
    assert "has been deleted" in await delete(casino, zelda)
    assert await rows_with(casino, zelda.id) == await rows_with(casino, "zelda") == []
    await casino.wait(2)
    assert zelda.mention not in casino.text()
    assert await casino.balance(casino.ben) == 980
    assert "from a former player" in await says(casino, casino.ben, "history", show="movements")
    for season in (1, 2):
        assert zelda.mention not in await says(casino, casino.ben, "leaderboard", by="chips", season=season)


async def test_of_an_admin_only_the_log_is_kept(casino):
    await casino.slash(casino.admin, "casino grant", player=casino.ana, amount="5", reason="welcome")
    assert "has been deleted" in await delete(casino, casino.admin)
    (kept,) = await rows_with(casino, casino.admin.id)
    assert "admin_log" in kept
    assert "welcome" in await says(casino, casino.admin, "casino log")
    assert await casino.balance(casino.admin) == 1000


async def test_deletion_brings_no_new_starting_chips_daily_claim_or_top_up(casino):
    ana = casino.ana
    await casino.slash(ana, "daily")
    await casino.slash(ana, "give", player=casino.ben, amount="all")
    for _ in range(2):
        await delete(casino, ana)
        await casino.wait(5)
        assert await casino.balance(ana) == 0
        assert "had today's" in await says(casino, ana, "daily")
        assert "must wait for the next" in await says(casino, ana, "blackjack", bet="10")


async def test_deletion_waits_for_a_live_hand_even_across_a_restart(casino):
    ana, ben = casino.ana, casino.ben
    await casino.deal("T T 9 T T 9", ana, ben)
    assert "will be deleted" in await delete(casino, ana)
    await casino.restart()
    for who in (ana, ben):
        await casino.press(who, "Stand")
    await casino.finish()
    assert "about to be deleted" in private(await casino.press(ana, "Rebet"))
    await casino.wait(60)
    assert await rows_with(casino, ana.id) == []
    assert await casino.balance(ben) == 1100
    assert "Win **+100**" in await says(casino, ben, "history")


async def test_deletion_waits_for_a_tournament_and_its_prize_pool_stays_whole(casino):
    ana, ben = casino.ana, casino.ben
    casino.stack("T T 9 7 T 9")
    await casino.slash(ana, "tournament", buy_in="100", rounds=1, players=2)
    await casino.press(ben, "Join")
    await casino.press(ben, "Bet 10")
    assert "will be deleted" in await delete(casino, ana)
    await casino.wait(150)
    assert await rows_with(casino, ana.id) == []
    assert await casino.balance(ben) == 1100


async def test_deletion_takes_up_an_undealt_bet_and_a_place_in_a_sign_up(casino):
    other = casino.guild.create_text_channel("other")
    await casino.slash(casino.ana, "blackjack", other, bet="100")
    await casino.slash(casino.ana, "tournament", buy_in="100")
    await casino.press(casino.ben, "Join")
    assert "has been deleted" in await delete(casino, casino.ana)
    assert await rows_with(casino, casino.ana.id) == []
    await casino.wait(2)
    assert "when ben says" in casino.text()


async def test_a_bet_that_races_a_deletion_leaves_no_stake_behind(casino):
    ana = casino.ana
    await casino.slash(ana, "blackjack", bet="10")
    *_, smaller, larger = (to for label, to in buttons(casino.table()).items() if label.startswith("Bet "))
    panel = (await casino.slash(ana, "privacy")).response
    await casino.press(ana, "Delete my data", panel)
    clicks = [casino.emit_click(ana, larger)]
    clicks += [casino.emit_click(ana, buttons(panel)["Delete on this server"], panel) for _ in range(2)]
    clicks += [casino.emit_click(ana, smaller)]
    await casino.settle()
    assert all(click.acknowledged for click in clicks)
    assert await casino.balance(ana) == 0
    assert "On tables" not in await says(casino, ana, "balance")


async def test_deletion_is_for_one_server_or_for_all_as_asked(casino):
    channel, ana_there, _ = other_server(casino)
    await casino.balance(casino.ana)
    await casino.slash(ana_there, "daily", channel)
    await delete(casino, casino.ana)
    assert await casino.balance(ana_there, channel) == 1200
    await delete(casino, casino.ana, "Delete everywhere")
    assert await rows_with(casino, casino.ana.id) == []


async def test_a_server_is_purged_thirty_days_after_it_removes_the_bot(casino):
    channel, ana_there, _ = other_server(casino)
    await play(casino, WIN, who=ana_there, channel=channel)
    await casino.set_house(seats=5)
    await leave_traces(casino, casino.ana)
    await casino.balance(casino.cy)
    await delete(casino, casino.cy)
    await casino.slash(casino.ben, "blackjack", bet="100")
    casino.env.backend.remove_guild(casino.guild.id)
    await casino.wait(61)
    await skip(casino, 29 * DAY)
    await casino.wait(61)
    assert await rows_with(casino, casino.ben.id)
    await skip(casino, DAY)
    await casino.wait(61)
    for gone in (casino.guild, casino.channel, casino.ben):
        assert await rows_with(casino, gone.id) == []
    assert ranks(await casino.slash(ana_there, "leaderboard", channel, by="chips")) == [(1, ana_there.id, "1,100")]


async def test_a_server_that_has_the_bot_back_in_time_keeps_everything(casino):
    backend, guild = casino.env.backend, casino.guild
    await casino.slash(casino.ana, "daily")
    backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await casino.wait(61)
    await skip(casino, 29 * DAY)
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(guild.id)))
    await casino.wait(61)
    await skip(casino, 2 * DAY)
    await casino.wait(61)
    assert await casino.balance(casino.ana) == 1200
