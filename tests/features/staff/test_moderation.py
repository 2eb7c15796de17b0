"""Bans, roles, and what a moderator sees and undoes."""

import json
import re

import discord
import pytest

from bot.features.shop.store import shops as shop
from bot.features.standings.store import stats
from bot.store.refusals import Paused, StorageFailed
from bot.tables import leaving
from tests.features.standings.test_seasons import end_season
from tests.features.tournaments.test_large_tournament import open_qualifier, qualify
from tests.features.tournaments.test_tournament import balances, play_round, sign_up
from tests.support.casino import buttons, parts, private, text
from tests.support.panels import (
    DAY,
    WIN,
    delete,
    downloaded,
    other_server,
    play,
    ranks,
    rows_with,
    says,
    set_balance,
    set_economy,
    skip,
    submit,
)


async def set_access(casino, which, chosen):
    panel = (await casino.slash(casino.admin, "casino access")).response
    menu = next(part for part in parts(panel) if which in part.get("custom_id", ""))
    return await casino.select(casino.admin, panel, chosen, custom_id=menu["custom_id"])


@pytest.fixture
async def moderator(casino):
    await set_access(casino, "moderator_role", [role := casino.guild.create_role("Floor")])
    (command,) = (each for each in await casino.bot.tree.fetch_commands() if each.name == "casino")
    casino.guild.set_command_permissions(command.id, {role: True})
    return casino.member("mo", roles=[role])


async def ban(casino, who, **options):
    return await says(casino, casino.admin, "casino ban", player=who, **{"reason": "second accounts"} | options)


async def look_at(casino, moderator, who):
    return (await casino.slash(moderator, "moderate", player=who)).response


async def test_a_ban_stands_the_hand_stops_buttons_and_commands_and_keeps_the_chips(casino):
    ana, ben = casino.ana, casino.ben
    await casino.deal("T T 9 T 8 T", ana, ben)
    assert "is banned" in await ban(casino, ana)
    await casino.wait(1)
    assert "banned" in private(await casino.press(ana, "Hit"))
    await casino.press(ben, "Stand")
    await casino.finish()
    assert "`second accounts`" in private(await casino.press(ana, "Rebet"))
    await casino.restart()
    for command in ("solo", "crowd", "daily", "balance", "shop", "tournament"):
        assert "banned" in await says(casino, ana, command)
    assert "Blackjack" in await says(casino, ana, "help") and "Your data" in await says(casino, ana, "privacy")
    assert [row[1] for row in ranks(await casino.slash(ben, "leaderboard", by="chips"))] == [ben.id]

    await casino.slash(casino.admin, "casino unban", player=ana)
    assert await casino.balance(ana) == 1100
    assert "isn't banned" in await says(casino, casino.admin, "casino unban", player=ana)


@pytest.mark.parametrize("refusal", [Paused(0), StorageFailed("disk full")], ids=["paused", "failed write"])
async def test_nobody_waits_for_a_banned_player_whom_the_table_could_not_eject_at_once(casino, monkeypatch, refusal):
    def refuse(*_):
        raise refusal

    await casino.deal("T T 9 T 8 T", casino.ana, casino.ben)
    with monkeypatch.context() as trouble:
        trouble.setattr(leaving, "eject", refuse)
        assert "is banned" in await ban(casino, casino.ana)
        await casino.wait(3)
    await casino.wait(3)
    assert "▶" in casino.hands(casino.ben)[0]


async def test_a_ban_ends_a_solo_hand_and_returns_a_crowd_bet_and_a_buy_in(casino):
    ana = casino.ana
    casino.stack(WIN)
    await casino.slash(ana, "solo", bet="100")
    await casino.slash(ana, "crowd", bet="200")
    await casino.slash(casino.ben, "tournament", buy_in="300")
    await casino.press(ana, "Join")
    await ban(casino, ana)
    assert "Balance 1,100" in text(view := await look_at(casino, casino.admin, ana))
    assert "On tables" not in text(view)


async def test_a_ban_holds_on_one_server_through_deletion_and_runs_out(casino):
    zed = casino.member("zed")
    await casino.slash(zed, "daily")
    await ban(casino, casino.ana, length="3600")
    await ban(casino, zed)
    channel, ana_elsewhere, _ = other_server(casino)
    assert await casino.balance(ana_elsewhere, channel) == 1000
    copy = await casino.press(zed, "Download my data", (await casino.slash(zed, "privacy")).response)
    assert [each["reason"] for each in json.loads(downloaded(casino, copy))["bans"]] == ["second accounts"]
    assert "has been deleted" in await delete(casino, zed, "Delete everywhere")
    await skip(casino, 3601)
    await casino.wait(61)
    assert "banned" in await says(casino, zed, "solo")
    assert await casino.balance(casino.ana) == 1000
    assert len(await rows_with(casino, 'INTO "bans"')) == 1
    assert await rows_with(casino, "'zed'") == []


async def test_the_log_keeps_deeds_and_reasons_when_either_person_deletes_their_data(casino):
    await casino.slash(casino.admin, "casino grant", player=casino.ana, amount="5k", reason="for my friend")
    for who in (casino.ana, casino.admin):
        await delete(casino, who)
    said = await says(casino, casino.admin, "casino log")
    assert f"boss ({casino.admin.mention}) granted 5,000 to a former player · `for my friend`" in said


async def test_a_moderator_bans_closes_and_looks_but_changes_no_balance_or_rule(casino, moderator):
    assert "moderators and admins" in await says(casino, casino.ben, "moderate")
    await casino.deal(WIN)
    home = (await casino.slash(moderator, "moderate")).response
    assert "1 table is closed" in private(await casino.press(moderator, "Close this channel's tables", home))
    view = await look_at(casino, moderator, casino.ana)
    assert "Remove…" not in buttons(view)
    await submit(moderator, await casino.press(moderator, "Ban…", view), reason="@everyone spam", length="86400")
    assert "banned for 1 day" in text(view) and "@everyone" not in text(view)
    assert casino.ana.mention in await says(casino, moderator, "moderate")
    await casino.press(moderator, "Rounds", view)
    assert "+100" in text(view)
    assert "Manage Server" in await says(casino, moderator, "casino set", player=moderator, amount="5", reason="x")
    assert "Manage Server" in await says(casino, moderator, "casino rules")
    assert "someone else" in await says(casino, moderator, "casino ban", player=moderator, reason="x")
    await ban(casino, moderator)
    assert "banned" in await says(casino, moderator, "casino unban", player=moderator)


async def test_a_moderator_cannot_close_a_tournament(casino, moderator):
    await sign_up(casino, 2)
    assert "only a tournament or a duel" in await says(casino, moderator, "casino close")


async def test_an_admin_who_bans_themselves_is_not_called_a_moderator(casino):
    refusal = await ban(casino, casino.admin)
    assert "someone else" in refusal and "moderator" not in refusal


async def test_a_ban_for_a_time_says_that_privacy_still_works(casino, moderator):
    view = await look_at(casino, moderator, casino.ana)
    await submit(moderator, await casino.press(moderator, "Ban…", view), reason="spam", length="86400")
    refusal = await says(casino, casino.ana, "solo")
    assert "for a time" in refusal and "`/privacy` still works" in refusal
    assert "Your data" in await says(casino, casino.ana, "privacy")


async def test_a_role_is_needed_to_play(casino):
    role = casino.guild.create_role("Players")
    await casino.slash(casino.ana, "blackjack")
    await set_access(casino, "player_role", [role])
    assert f"role <@&{role.id}>" in private(await casino.press(casino.ana, "Bet 10"))
    assert await casino.balance(casino.member("regular", roles=[role])) == 1000
    await set_access(casino, "player_role", [])
    assert await casino.balance(casino.ana) == 1000


async def test_a_players_view_says_where_the_chips_came_from_and_a_gift_is_taken_back_once(casino, moderator):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await play(casino, WIN)
    await casino.slash(ana, "daily")
    for giver, amount in ((cy, "50"), (ben, "300"), (ben, "400")):
        await casino.slash(giver, "give", player=ana, amount=amount)
    await casino.slash(ana, "tournament", buy_in="100", players=2, rounds=1)
    await casino.press(cy, "Join")
    await casino.wait(1)
    await play_round(casino, "wl", {ana: 10, cy: 10})
    view = await look_at(casino, moderator, ana)
    for line in (
        "Play at the tables: **+100**",
        "Daily claim: **+200**",
        f"from ben ({ben.mention}): 700 (×2)",
        "Tournament and duel prizes: **+200**",
        f"lost by cy ({cy.mention}): 100 (×1)",
    ):
        assert line in text(view)
    flows = re.findall(r"\*\*([+-][\d,]+)\*\*", text(view).replace("−", "-"))
    assert sum(int(each.replace(",", "")) for each in flows) == 2150
    assert f"won by ana ({ana.mention}): 100" in text(await look_at(casino, moderator, cy))

    await set_balance(casino, ana, 250)
    await casino.press(moderator, "Take back a gift…", view)
    (menu,) = [part for part in parts(view) if "options" in part]
    assert menu["options"][0]["label"] == "400 · ben → ana"
    data = {"custom_id": menu["custom_id"], "component_type": 3, "values": [menu["options"][0]["value"]]}
    for _ in range(2):
        casino.emit(moderator, 3, data, view)
    await casino.wait(1)
    assert "Taken back: 250 of 400" in text(view)
    assert await balances(casino, (ana, ben)) == [0, 550]
    assert "took back 400 that ben" in await says(casino, moderator, "casino log")


async def test_a_double_click_strips_one_title(casino, moderator):
    await casino.slash(casino.ana, "daily")
    for field in (4, 9):
        await casino.services.database.run(stats.add_title, casino.guild.id, casino.ana.id, field)
    view = await look_at(casino, moderator, casino.ana)
    await casino.press(moderator, "Strip a title", view)
    for _ in range(2):
        casino.emit_click(moderator, buttons(view)["Strip the title"], view)
    await casino.wait(1)
    assert "1 tournament title · in a field of 4" in await says(casino, casino.ana, "stats")


async def test_an_admin_removes_any_account(casino):
    await casino.slash(casino.ana, "daily")
    view = await look_at(casino, casino.admin, casino.ana)
    await casino.press(casino.admin, "Remove…", view)
    await casino.press(casino.admin, "Remove the account", view)
    assert ranks(await casino.slash(casino.ben, "leaderboard", by="chips")) == []
    assert "which held 1,200" in await says(casino, casino.admin, "casino log")


async def test_a_new_discord_account_waits_for_gifts_and_daily_chips_but_can_play(casino):
    await set_economy(casino, "Gifts", account_days="7")
    assert "7 days old" in await says(casino, casino.ana, "daily")
    assert "7 days old" in await says(casino, casino.ana, "give", player=casino.ben, amount="5")
    assert "7 days old" in await says(casino, casino.ana, "tournament", buy_in="5")
    assert "/daily" not in await says(casino, casino.ana, "balance")
    await play(casino, WIN)
    await skip(casino, 7 * DAY)
    assert "You collect" in await says(casino, casino.ana, "daily")


async def test_the_log_reads_as_sentences_and_reaches_its_channel_once_even_after_a_failure(casino):
    channel = casino.guild.create_text_channel("log")
    await set_access(casino, "access-log", [channel])
    panel = (await casino.slash(casino.admin, "casino rules")).response
    await submit(casino.admin, await casino.press(casino.admin, "Shoe and dealer", panel), soft17="hit")
    await set_economy(casino, "Amounts and currency", daily="1,500", currency="gems")
    casino.env.inject_error("POST", f"/channels/{channel.id}/messages", status=429, code=0, times=1)
    await ban(casino, casino.ana, length="604800")
    await casino.restart()
    await casino.wait(62)
    posted = "\n".join(map(text, casino.messages(channel)))
    for said in ("Soft 17: **Dealer hits soft 17**", "Daily claim: **1,500**", "for 7 days · `second accounts`"):
        assert posted.count(said) == 1
        assert said in await says(casino, casino.admin, "casino log")
    assert "=" not in posted


async def test_a_log_channel_that_the_bot_cannot_use_is_refused(casino):
    hidden = {casino.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[casino.admins] = discord.PermissionOverwrite(view_channel=True)
    refused = await set_access(casino, "access-log", [casino.guild.create_text_channel("staff", overwrites=hidden)])
    assert "can't post in that channel" in private(refused)


async def test_the_channel_limit_covers_gifts_and_shares_and_a_flood_of_gifts_is_slowed(casino):
    general = casino.guild.create_text_channel("general")
    await play(casino, WIN)
    panel = (await casino.slash(casino.admin, "casino economy")).response
    await casino.select(casino.admin, panel, [casino.channel])
    assert "belong in" in await says(casino, casino.ana, "give", general, player=casino.ben, amount="1")
    for command in ("stats", "leaderboard"):
        shown = (await casino.slash(casino.ana, command, general)).response
        assert "belong in" in text(await casino.share(casino.ana, "Share", shown))
    assert casino.messages(general) == []
    for _ in range(8):
        await casino.slash(casino.ana, "give", player=casino.ben, amount="1")
    assert await casino.balance(casino.ben) == 1005


async def test_a_ban_takes_a_player_out_of_a_final_with_their_buy_in_and_the_rest_play_on(casino):
    ana, ben, cy = players = await sign_up(casino, 3, buy_in="500", rounds=1)
    casino.stack("T T T 9 T T 7 T")
    for who in players:
        await casino.slash(who, "blackjack", bet="100")
    await casino.wait(2)
    await ban(casino, ana)
    for who in (ben, cy):
        await casino.wait(1)
        await casino.press(who, "Stand")
    await casino.wait(10)
    assert [row[1] for row in ranks(casino.table())] == [ben.id, cy.id]
    await casino.slash(casino.admin, "casino unban", player=ana)
    assert await balances(casino, players) == [1000, 1500, 500]


@pytest.mark.parametrize("in_a_hand", [False, True])
async def test_a_final_whose_players_are_all_banned_ends_with_nothing_lost(casino, in_a_hand):
    players = await sign_up(casino, 2, buy_in="500", rounds=3)
    casino.stack("T T 9 T 8 T")
    for who in players[: 1 + in_a_hand]:
        await casino.slash(who, "blackjack", bet="100")
    await casino.wait(2)
    for who in reversed(players):
        await ban(casino, who)
    await casino.wait(10)
    for who in players:
        await casino.slash(casino.admin, "casino unban", player=who)
    assert await balances(casino, players) == [1000, 1000]


async def test_a_banned_leader_of_a_qualifier_is_not_in_its_final(casino):
    players = await open_qualifier(casino)
    await qualify(casino, players[:8])
    await ban(casino, players[7])
    await ban(casino, players[8])
    await casino.wait(5)
    assert {row[1] for row in ranks(casino.table())} == {who.id for who in players[:7]}
    assert "Balance 1,000" in text(await look_at(casino, casino.admin, players[7]))


async def test_a_ban_ends_a_players_weekly_tournament(casino):
    await casino.slash(casino.ana, "tournament", start="in 2h", weekly=True)
    await ban(casino, casino.ana)
    await skip(casino, 7200)
    await casino.wait(130)
    assert not any("Join" in buttons(each) for each in casino.messages())


async def test_a_season_badge_is_stripped_as_a_title_is(casino):
    await play(casino, WIN)
    await end_season(casino)
    view = await look_at(casino, casino.admin, casino.ana)
    assert "🥇 Season 1" in text(view)
    await casino.press(casino.admin, "Strip a title", view)
    await casino.press(casino.admin, "Strip the title", view)
    assert "🥇" not in await says(casino, casino.ana, "stats")


async def take_back(casino, whose):
    """Take back the latest gift on a player's page, and return what the page then says."""
    await casino.press(casino.admin, "Take back a gift…", view := await look_at(casino, casino.admin, whose))
    (menu,) = [part for part in parts(view) if "options" in part]
    await casino.select(casino.admin, view, [menu["options"][0]["value"]])
    return text(view)


async def test_the_rest_of_a_gift_that_lies_on_a_table_stays_owed_and_is_collected(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ben, "give", player=ana, amount="900")
    await casino.deal(WIN, bet="1800")
    assert "Taken back: 100 of 900. The rest is owed" in await take_back(casino, ana)
    assert "taken back: 800" in await says(casino, ana, "balance")
    await casino.restart()
    await casino.press(ana, "Stand")
    await casino.finish()
    assert await balances(casino, (ana, ben)) == [2800, 1000]
    assert "Owed" not in await says(casino, ana, "balance")


async def test_a_debt_spares_a_top_up_and_ends_with_the_season(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ben, "give", player=ana, amount="900")
    await set_balance(casino, ana, 0)
    await take_back(casino, ana)
    await casino.press(ana, "Top me up", (await casino.slash(ana, "blackjack", bet="10")).response)
    await casino.slash(ana, "daily")
    assert await balances(casino, (ana, ben)) == [100, 300]
    await end_season(casino)
    await play(casino, WIN)
    assert await balances(casino, (ana, ben)) == [1100, 1000]


async def test_a_top_up_goes_to_a_debt_once_it_has_been_played(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ben, "give", player=ana, amount="900")
    await set_balance(casino, ana, 0)
    await take_back(casino, ana)
    await casino.press(ana, "Top me up", (await casino.slash(ana, "blackjack", bet="10")).response)
    await play(casino, WIN)
    await casino.slash(ana, "give", player=casino.cy, amount="all")
    assert await balances(casino, (ana, ben, casino.cy)) == [0, 300, 1000]


@pytest.mark.parametrize("ring", [2, 3])
async def test_debts_that_run_in_a_ring_cancel_out(casino, ring):
    players = [casino.ana, casino.ben, casino.cy][:ring]
    for nth, giver in enumerate(players):
        await casino.slash(giver, "give", player=players[(nth + 1) % ring], amount=str(1000 - 100 * nth))
    for who in players:
        await set_balance(casino, who, 0)
    for who in (*players[:0:-1], players[0]):
        await take_back(casino, who)
    await casino.slash(casino.admin, "give", player=casino.ben, amount="1")
    assert await balances(casino, (casino.admin, *players)) == [999, 1, *[0] * (ring - 1)]
    assert f"taken back: {100 * (ring - 1) - 1}" in await says(casino, casino.ben, "balance")
    assert "taken back" not in await says(casino, casino.ana, "balance")


async def test_a_banned_player_is_given_no_chips_but_can_have_them_taken(casino):
    await ban(casino, ana := casino.ana)
    assert "can't be given chips" in await says(casino, casino.ben, "give", player=ana, amount="5")
    assert "can't be given chips" in await says(
        casino, casino.admin, "casino grant", player=ana, amount="5", reason="x"
    )
    await set_balance(casino, ana, 50)
    await casino.slash(casino.admin, "casino unban", player=ana)
    assert await balances(casino, (ana, casino.ben)) == [50, 1000]


async def test_a_ban_cancels_the_sign_ups_that_the_player_organises(casino):
    await casino.slash(casino.ana, "tournament", start="in 2h", buy_in="100")
    await casino.press(casino.ben, "Join")
    await casino.slash(casino.ana, "tournament", other := casino.guild.create_text_channel("other"), buy_in="200")
    await casino.press(casino.ben, "Join", casino.table(other))
    await ban(casino, casino.ana)
    await casino.wait(3)
    assert await casino.balance(casino.ben) == 1000
    assert "No tournament is open" in await says(casino, casino.admin, "casino tournaments")


async def test_a_role_on_sale_cannot_be_made_the_moderators(casino):
    role = casino.guild.create_role("VIP")
    await casino.services.database.run(shop.list_role, casino.guild.id, role.id, shop.RolePrice(100))
    assert "on sale in the shop" in private(await set_access(casino, "moderator_role", [role]))
    assert "moderators and admins" in await says(casino, casino.member("vip", roles=[role]), "moderate")


async def test_a_new_channel_limit_closes_a_sign_up_and_moves_the_monthly_podium(casino):
    general = casino.guild.create_text_channel("general")
    question = (await casino.slash(casino.admin, "casino season", general)).response
    await casino.press(casino.admin, "Make seasons monthly", question)
    await play(casino, WIN)
    await casino.slash(casino.ben, "tournament", general, start="in 2h", buy_in="100")
    await casino.select(casino.admin, (await casino.slash(casino.admin, "casino economy")).response, [casino.channel])
    assert await casino.balance(casino.ben) == 1000
    await skip(casino, 31 * DAY)
    await casino.wait(130)
    assert len(casino.messages(general)) == 1
    assert "Season 1" in text(casino.messages()[-1])


async def test_hundreds_who_were_imported_but_have_left_are_not_ranked(casino):
    gone = "".join(f"{175928847299117063 + 4099 * nth},{9000 + nth}\n" for nth in range(450))
    file = "a.csv", f"user_id,balance\n{gone}{casino.ben.id},50".encode()
    await casino.press(casino.admin, "Import", (await casino.slash(casino.admin, "casino import", file=file)).response)
    await casino.wait(10)
    assert [row[1] for row in ranks(await casino.slash(casino.ana, "leaderboard", by="chips"))] == [casino.ben.id]


async def test_a_new_servers_panels_name_what_they_speak_of(casino):
    tournaments = await says(casino, casino.admin, "casino tournaments")
    assert "`/casino tournaments time_zone:`" in tournaments and "No tournament is open" in tournaments
    assert "Minimum account age" in await says(casino, casino.admin, "casino economy")
