"""Who may hold a tournament, when it starts, and what its buy-in may not get round."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.features.tournaments.test_large_tournament import pinged
from tests.features.tournaments.test_tournament import balances, play_round, sign_up
from tests.support.casino import buttons, parts, private, text
from tests.support.panels import DAY, says, set_balance, set_economy, skip

ROLE_MENU = 6


def start_shown(casino):
    return int(re.search(r"<t:(\d+):F>", casino.text())[1])


async def wait_until(casino, moment):
    await skip(casino, moment - casino.services.clock.now())


async def choose(casino, values, kind=3):
    panel = (await casino.slash(casino.admin, "casino tournaments")).response
    menu = next(part for part in parts(panel) if part["type"] == kind)
    await casino.select(casino.admin, panel, values, custom_id=menu["custom_id"])


async def test_an_organiser_who_does_not_play_sets_a_start_in_the_servers_zone(casino):
    assert "Asia/Tokyo" in await says(casino, casino.admin, "casino tournaments", time_zone="tokyo")
    await casino.slash(casino.cy, "tournament", start="friday 20:00", play=False, rounds=1)
    starts = start_shown(casino)
    assert f"{datetime.fromtimestamp(starts, ZoneInfo('Asia/Tokyo')):%A %H:%M}" == "Friday 20:00"
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Join")
    await casino.restart()
    await wait_until(casino, starts - 5)
    assert "Signed up (2/500)" in casino.text() and not pinged(casino)
    await casino.wait(8)
    assert pinged(casino) == [[casino.ana.id, casino.ben.id]]
    assert "Bet 10" in buttons(casino.table())


@pytest.mark.parametrize("typed", ["friday 20:00", "tomorrow at 8", "20h", "2026-01-02T20:00", "today 00:00"])
async def test_on_a_server_with_no_zone_a_time_of_day_must_name_one(casino, typed):
    assert "no time zone" in await says(casino, casino.ana, "tournament", start=typed, buy_in="10")
    assert casino.table() is None and await casino.balance(casino.ana) == 1000
    question, value = next(iter((await suggested(casino, typed)).items()))
    assert "Add your time zone" in question and value == typed


@pytest.mark.parametrize("typed", ["friday 20:00 UTC", "friday 3pm ET", "in 44h", "2026-01-02 20:00 UTC"])
async def test_a_wait_or_a_time_with_its_zone_needs_none_from_the_server(casino, typed):
    await casino.slash(casino.ana, "tournament", start=typed)
    assert start_shown(casino) == pytest.approx(datetime(2026, 1, 2, 20, tzinfo=ZoneInfo("UTC")).timestamp(), abs=59)


async def test_an_admin_can_choose_utc(casino):
    assert "No time zone is set" in await says(casino, casino.admin, "casino tournaments")
    assert "read in `Etc/UTC`" in await says(casino, casino.admin, "casino tournaments", time_zone="UTC")
    await casino.slash(casino.ana, "tournament", start="friday 20:00")
    assert start_shown(casino) == datetime(2026, 1, 2, 20, tzinfo=ZoneInfo("UTC")).timestamp()


async def test_a_start_that_cannot_be_used_opens_nothing(casino):
    for typed, said in {"soonish": "can't read", "in 15 days": "two weeks ahead", "<t:1000>": "two weeks"}.items():
        assert said in await says(casino, casino.ana, "tournament", start=typed, buy_in="10")
        await casino.wait(2)
    assert "needs a time" in await says(casino, casino.ana, "tournament", weekly=True)
    assert casino.table() is None
    assert await casino.balance(casino.ana) == 1000


async def test_a_weekly_tournament_comes_round_and_stops_after_three_that_nobody_played(casino):
    await casino.slash(casino.admin, "tournament", start="in 2h", weekly=True, play=False)
    first = start_shown(casino)
    for week in range(3):
        assert start_shown(casino) == first + week * 7 * DAY
        await wait_until(casino, start_shown(casino) + 1)
        await casino.wait(62)
    assert "is cancelled" in casino.text()


async def test_only_an_admin_adds_chips_from_the_house_and_the_log_shows_it(casino):
    ana, ben = casino.ana, casino.ben
    assert "Manage Server" in await says(casino, ana, "tournament", house="500")
    await casino.slash(casino.admin, "tournament", house="500", players=2, rounds=1, play=False)
    assert "Manage Server" in private(await casino.press(ana, "Add to the pool"))
    await casino.admin.submit_modal(await casino.press(casino.admin, "Add to the pool"), {"amount": "1k"})
    await casino.wait(2)
    assert "Prize pool **1,500**" in casino.text()
    for who in (ana, ben):
        await casino.press(who, "Join")
    await casino.wait(1)
    await play_round(casino, "wl", {ana: 10, ben: 10})
    assert await balances(casino, (ana, ben)) == [2500, 1000]
    assert re.findall(r"added ([\d,]+)", await says(casino, casino.admin, "casino log")) == ["1,000", "500"]


async def test_admins_say_who_may_organise(casino):
    role = casino.guild.create_role("Hosts")
    host = casino.member("host", roles=[role])
    await choose(casino, ["officials"])
    assert "only admins and their organisers" in await says(casino, host, "tournament")
    await choose(casino, [role], ROLE_MENU)
    assert "Signed up" in text(await casino.slash(host, "tournament"))


async def test_one_person_has_two_open_at_most_and_an_admins_cancel_works(casino):
    for _ in range(2):
        await casino.slash(casino.ana, "tournament", buy_in="10")
        await casino.wait(3)
    assert "2 tournaments open already" in await says(casino, casino.ana, "tournament", buy_in="10")
    await casino.press(casino.admin, "Cancel")
    assert await casino.balance(casino.ana) == 990
    assert "Signed up" in text(await casino.slash(casino.ana, "tournament", buy_in="10"))


async def test_with_gifts_off_only_an_admins_tournament_has_a_buy_in(casino):
    await set_economy(casino, "Gifts", gifts="no")
    assert "Gifts are off" in await says(casino, casino.ana, "tournament", buy_in="1000")
    await casino.slash(casino.admin, "tournament", buy_in="1000")
    await casino.press(casino.ana, "Join")
    assert await casino.balance(casino.ana) == 0


async def test_a_buy_in_counts_against_the_cap_on_gifts_until_it_is_taken_back(casino):
    await set_economy(casino, "Gifts", gift_cap="150")
    await casino.slash(casino.ana, "tournament", buy_in="100")
    await casino.slash(casino.ben, "give", player=casino.cy, amount="100")
    assert "counts as a gift" in private(await casino.press(casino.ben, "Join"))
    assert "still give 50" in await says(casino, casino.ana, "give", player=casino.cy, amount="100")
    await casino.press(casino.ana, "Cancel")
    await casino.slash(casino.ana, "give", player=casino.cy, amount="100")
    assert await casino.balance(casino.cy) == 1200


async def test_losing_a_buy_in_on_purpose_earns_no_top_up(casino):
    ana, ben = await sign_up(casino, 2, buy_in="1000")
    await play_round(casino, "wl", {ana: 10, ben: 10})
    await casino.wait(60)
    refused = await casino.slash(ben, "solo", bet="10")
    assert "Top me up" not in buttons(refused.response)
    assert await balances(casino, (ana, ben)) == [2000, 0]


async def test_a_top_up_cannot_be_paid_in(casino):
    await set_balance(casino, casino.ben, 0)
    await casino.press(casino.ben, "Top me up", (await casino.slash(casino.ben, "solo", bet="10")).response)
    await casino.slash(casino.ana, "tournament", buy_in="50")
    assert "top-up from the house is for playing" in private(await casino.press(casino.ben, "Join"))


async def test_a_scheduled_tournament_is_cancelled_only_after_a_question_and_no_command_moves_it(casino):
    await casino.slash(casino.ana, "tournament", start="in 2h", weekly=True)
    scheduled = casino.table()
    await casino.slash(casino.ben, "tournament")
    assert [each.id for each in casino.messages()] == [scheduled.id, casino.table().id]
    question = (await casino.press(casino.ana, "Cancel", scheduled)).response
    assert "Starts" in text(scheduled)
    await casino.press(casino.ana, "Cancel the tournament", question)
    await casino.wait(70)
    assert "is cancelled" in text(scheduled) and len(casino.messages()) == 2


async def test_an_admin_who_leaves_their_sign_up_still_runs_it(casino):
    await casino.slash(casino.admin, "tournament", house="500")
    await casino.press(casino.admin, "Leave")
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Join")
    assert "Only the organiser" in private(await casino.press(casino.ana, "Start"))


async def test_a_buy_in_paid_days_ahead_still_follows_the_gift_rules_at_the_start(casino):
    await casino.slash(casino.ana, "tournament", start="in 2 days", buy_in="1000")
    await casino.press(casino.ben, "Join")
    await set_economy(casino, "Gifts", gifts="no")
    await wait_until(casino, start_shown(casino) + 5)
    assert "is cancelled" in casino.text()
    assert await balances(casino, (casino.ana, casino.ben)) == [1000, 1000]


async def test_players_own_tournaments_give_one_title_a_day(casino):
    players = [casino.ana, casino.ben, casino.cy, casino.member("dee")]
    for _ in range(2):
        await casino.slash(casino.ana, "tournament", players=4, rounds=5)
        for who in players[1:]:
            await casino.press(who, "Join")
        await casino.wait(1)
        for turn in range(5):
            await play_round(casino, "pppp", dict.fromkeys(players[turn % 4 :] + players[: turn % 4], 10))
        await casino.wait(31)
    assert "1 tournament title" in await says(casino, casino.ana, "stats")


async def test_the_organisers_role_cannot_be_the_one_that_everyone_has(casino):
    panel = (await casino.slash(casino.admin, "casino tournaments")).response
    refused = await casino.select(casino.admin, panel, [casino.guild.default_role], custom_id="bj:organiser-role")
    assert "Everyone has that role" in private(refused)


async def suggested(casino, typed):
    offered = await casino.ana.autocomplete(casino.channel, "tournament", "start", typed)
    return {each["name"]: each["value"] for each in offered}


async def test_the_option_shows_how_a_start_will_be_read_and_two_readings_are_a_question(casino):
    await casino.slash(casino.admin, "casino tournaments", time_zone="tokyo")  # where it is 09:00 on a Thursday
    assert await suggested(casino, "1d12h") == {"2026-01-02 21:00 Asia/Tokyo · Friday · ⏳ 1 day 12 hours": "1d12h"}
    offered = await suggested(casino, "tomorrow at 8")
    assert list(offered.values()) == ["tomorrow at 8", "2026-01-02 20:00 Asia/Tokyo", "2026-01-02 08:00 Asia/Tokyo"]
    asked = await says(casino, casino.ana, "tournament", start="tomorrow at 8", buy_in="10")
    assert "`2026-01-02 20:00 Asia/Tokyo` `2026-01-02 08:00 Asia/Tokyo`" in asked and casino.table() is None
    await casino.slash(casino.ana, "tournament", start=list(offered.values())[1])
    assert start_shown(casino) == datetime(2026, 1, 2, 20, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
    await casino.set_house(language="de")
    assert "morgen 20 Uhr" in await suggested(casino, "")
    assert "Freitag" in next(iter(await suggested(casino, "morgen 20 Uhr")))


@pytest.mark.parametrize(("zone", "named"), [("America/New_York", ""), ("UTC", " ET")])
async def test_a_weekly_tournament_keeps_its_local_time_after_the_clocks_have_skipped_it(casino, zone, named):
    new_york, shown = ZoneInfo("America/New_York"), []
    await casino.slash(casino.admin, "casino tournaments", time_zone=zone)
    await wait_until(casino, datetime(2026, 2, 27, 12, tzinfo=new_york).timestamp())
    await casino.slash(casino.admin, "tournament", start="sunday 02:30" + named, weekly=True, play=False)
    for _ in range(3):
        shown.append(f"{datetime.fromtimestamp(start_shown(casino), new_york):%d %H:%M}")
        await wait_until(casino, start_shown(casino) + 1)
        await casino.wait(62)
    assert shown == ["01 02:30", "08 03:30", "15 02:30"]
