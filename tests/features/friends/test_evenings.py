"""An evening at a shared table: the nets between rounds, and the recap."""

import io
import json

import pytest
from PIL import Image

from bot.features.friends.rules import evenings
from tests.features.friends.test_rivals import rivals
from tests.support.casino import buttons, parts, private, text
from tests.support.evenings import kill_the_next_post, leave, play_round, recap, recaps
from tests.support.panels import DAY, WIN, delete, downloaded, rows_with, set_balance, skip
from tests.support.rivals import duel

ANA_WINS = "T T T T 8 9"  # 20 and 18 against 19
BEN_WINS = "T T T 8 T 9"
BOTH_LOSE = "T T T 8 8 T"
OF_THREE = "T T T T T 8 T 9"  # the first and the third win
IDLE = 5 * 60 + 1


async def play_three(casino, cards=ANA_WINS, players=None, channel=None):
    for _ in range(3):
        await play_round(casino, cards, dict.fromkeys(players or (casino.ana, casino.ben), 100), channel=channel)


async def evening_of_three(casino):
    await play_three(casino, OF_THREE, (casino.ana, casino.ben, casino.cy))


async def take_a_break(casino, who):
    panel = (await casino.slash(who, "break")).response
    await casino.press(who, next(iter(buttons(panel))), panel)
    await casino.press(who, next(iter(buttons(panel))), panel)


async def ban(casino, who):
    await casino.slash(casino.admin, "casino ban", player=who, reason="test")


def failing(casino, method, path, status, code=0, times=1):
    casino.env.inject_error(method, path, status=status, code=code, times=times)


async def test_between_rounds_each_seat_has_its_net_and_the_leader_a_crown(casino):
    ana, ben = casino.ana, casino.ben
    await play_round(casino, ANA_WINS, {ana: 100, ben: 100})
    assert ["👑" in casino.hands(who)[0] for who in (ana, ben)] == [True, False]
    await play_round(casino, BEN_WINS, {ana: 100, ben: 100})
    assert "👑" not in casino.text() and casino.text().count("Evening **0**") == 2
    await play_round(casino, BEN_WINS, {ana: 50, ben: 200})
    assert ["👑" in casino.hands(who)[0] for who in (ana, ben)] == [False, True]
    assert "Evening **−50** · Balance 950" in casino.text() and "Evening **+200** · Balance 1,200" in casino.text()


@pytest.mark.parametrize("seats", [1, 3, 4, 7])
async def test_the_nets_add_no_line_to_the_table(casino, monkeypatch, seats):
    bets = {casino.member(f"p{nth}"): 10 + nth for nth in range(seats)}
    cards = " ".join(["T"] * (2 * seats + 1) + ["9"])
    await play_round(casino, cards, bets)
    await play_round(casino, cards, bets)
    with_nets = casino.text()
    monkeypatch.setattr(evenings.evenings, "nets", lambda tx, table_id: {})
    await play_round(casino, cards, bets)
    assert "Evening" in with_nets and "Evening" not in casino.text()
    assert all(f"+{2 * bet}" in with_nets for bet in bets.values())
    assert len(with_nets.splitlines()) <= len(casino.text().splitlines()) + with_nets.count("🏅")


async def test_a_leader_who_has_left_keeps_the_crown_from_the_others(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await play_round(casino, OF_THREE, {ana: 100, ben: 100, cy: 500})
    await leave(casino, cy)
    await play_round(casino, ANA_WINS, {ana: 100, ben: 100})
    assert "👑" not in casino.text()


async def test_the_recap_has_everyone_and_pings_nobody_and_opens_the_table_again(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await play_round(casino, OF_THREE, {ana: 100, ben: 100, cy: 50})
    await leave(casino, cy)
    await play_three(casino)
    await leave(casino, ana)
    assert recaps(casino) == []
    await leave(casino, ben)
    assert recap(casino).splitlines()[:5] == [
        "## Tonight goes to ana",
        "🥇 ana **+400**",
        "🥈 cy **+50** · 1 round",
        "🥉 ben **−400**",
        "-# 4 rounds",
    ]
    (shown,) = recaps(casino)
    assert "<@" not in text(shown) and len(casino.messages()) == 2
    assert Image.open(io.BytesIO(await shown.attachments[0].read())).width == 640
    assert await casino.services.database.run(lambda tx: tx.rows("SELECT * FROM evening_players")) == []
    await casino.press(cy, "Open the table again", shown)
    assert casino.table().id > shown.id and "Bet 10" in buttons(casino.table())
    await casino.wait(2 * IDLE)
    assert len(recaps(casino)) == 1


async def test_the_coach_tells_who_played_best_from_who_was_luckiest(casino):
    ana, ben = casino.ana, casino.ben
    for _ in range(3):  # Ana stands on 18 and loses; Ben hits 19, and draws a two
        moves = [(ana, "Stand"), (ben, "Hit")]
        await play_round(casino, "T T T 8 9 T 2", {ana: 100, ben: 100}, moves)
    await leave(casino, ana, ben)
    said = recap(casino)
    assert "**Best played** · ana\n-# Right decisions: 3 of 3" in said
    assert "**Hand of the night** · ben\n-# Drew to 21" in said
    luck = (await casino.slash(ben, "stats")).response
    figure = text(luck).partition("Luck +")[2].split()[0]
    assert f"**Luckiest** · ben\n-# From the cards alone: +{round(float(figure))}" in said and float(figure) > 300


async def test_anybody_can_watch_the_hand_in_private_until_its_player_is_gone(casino):
    await play_three(casino)
    await leave(casino, casino.ana, casino.ben)
    (shown,) = recaps(casino)
    await ban(casino, casino.ben)
    watched = await casino.press(casino.cy, "Watch the hand", shown)
    (replay,) = (item for part in parts(watched.response) for item in part.get("items", ()))
    assert "Hand of the night** · ana" in private(watched) and "ben" not in replay["description"]
    assert Image.open(io.BytesIO(await watched.response.attachments[0].read())).n_frames > 5
    assert "a moment ago" in private(await casino.press(casino.cy, "Watch the hand", shown))
    await delete(casino, casino.ana)
    assert "no longer be shown" in private(await casino.press(casino.admin, "Watch the hand", shown))


async def test_when_nobody_wins_a_hand_the_house_has_the_night(casino):
    await play_three(casino, BOTH_LOSE)
    await casino.wait(IDLE)
    said = recap(casino)
    assert "Tonight, the house wins" in said and "Least unlucky" in said and "Hand of the night" not in said
    assert list(buttons(recaps(casino)[0])) == ["Open the table again"]


async def test_each_evening_starts_from_nothing_and_adds_to_the_series(casino):
    for cards in (ANA_WINS, BEN_WINS, ANA_WINS):
        await play_three(casino, cards)
        await leave(casino, casino.ana, casino.ben)
    first, _, third = map(text, recaps(casino))
    assert "so far" not in first and "Finish an evening ahead" in first
    assert "ana **+300**" in third and "so far: ana **2\xa0–\xa01** ben" in third and "🏅" not in third


@pytest.mark.parametrize(("bet", "is_earned"), [(399, True), (400, False), (500, False)])
async def test_the_night_is_yours_only_if_you_beat_those_who_left_early_too(casino, bet, is_earned):
    await play_round(casino, OF_THREE, {casino.ana: 100, casino.ben: 100, casino.cy: bet})
    await leave(casino, casino.cy)
    await play_three(casino)
    await leave(casino, casino.ana, casino.ben)
    assert ("Finish an evening ahead" in recap(casino)) == is_earned


async def test_too_short_an_evening_has_no_recap_and_leaves_nothing(casino):
    ana, ben = casino.ana, casino.ben
    for _ in range(2):
        await play_round(casino, ANA_WINS, {ana: 100, ben: 100})
    await leave(casino, ben)
    await play_round(casino, WIN, {ana: 100})
    await casino.wait(IDLE + 60)
    assert len(casino.messages()) == 1
    assert await casino.services.database.run(lambda tx: tx.rows("SELECT * FROM evenings")) == []


async def test_a_hand_that_everyone_has_left_is_paid_before_the_evening_ends(casino):
    await play_three(casino)
    casino.stack(ANA_WINS)
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Rebet")
    await casino.until("Stand")
    await leave(casino, casino.ana, casino.ben)
    await casino.wait(5)
    assert "ana **+400**" in recap(casino)


async def test_it_survives_a_restart(casino):
    await play_round(casino, ANA_WINS, {casino.ana: 100, casino.ben: 100})
    await casino.restart()
    await play_three(casino)
    await casino.restart()
    await casino.wait(IDLE)
    await casino.restart()
    await casino.wait(61)
    assert "ana **+400**" in recap(casino)


async def test_free_hands_and_solo_hands_count_for_nothing(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await set_balance(casino, cy, 100)
    await play_round(casino, "T T T T T T 8 9", {ana: 100, ben: 100, cy: 100})
    casino.stack(WIN)
    solo = (await casino.slash(ana, "solo", bet="500", private=True)).response
    await casino.press(ana, "Stand", solo)
    for _ in range(2):
        casino.stack("T T A T T T K 9")
        for who, label in ((ana, "Rebet"), (ben, "Rebet"), (cy, "Free hand")):
            await casino.press(who, label)
        await casino.until("Stand")
        for who in (ana, ben):
            await casino.press(who, "Stand")
        await casino.finish()
    await casino.wait(IDLE)
    said = recap(casino)
    assert "Tonight ends in a tie" in said and "🥇 ana **+300**\n🥇 ben **+300**\n🥉 cy **−100** · 1 round" in said
    assert "Blackjack" not in said and "Right decisions: 3 of 3" in said and "**Luckiest** · ana, ben" in said


async def test_a_practice_table_has_no_evening(casino):
    await casino.set_house(practice="yes")
    for label in ("Join", "Join the next hand", "Join the next hand"):
        await casino.slash(casino.ana, "blackjack")
        casino.stack(ANA_WINS)
        for who in (casino.ana, casino.ben):
            await casino.press(who, label)
        await casino.until("Stand")
        for who in (casino.ana, casino.ben):
            await casino.press(who, "Stand")
        await casino.until("Join the next hand")
    assert "Evening" not in casino.text()
    await casino.wait(IDLE)
    assert recaps(casino) == []


@pytest.mark.parametrize("remove", [ban, take_a_break, delete])
async def test_the_banned_the_resting_and_the_deleted_are_left_out(casino, remove):
    await evening_of_three(casino)
    await remove(casino, casino.ana)
    await casino.wait(2)
    assert casino.text().count("Evening") == 2
    await leave(casino, casino.ben, casino.cy)
    assert "Tonight goes to cy" in recap(casino) and "ana" not in str(recaps(casino)[0].components)


async def test_there_is_no_recap_once_only_one_player_may_be_shown(casino):
    await play_three(casino)
    await ban(casino, casino.ben)
    await casino.wait(IDLE)
    assert len(casino.messages()) == 1


async def test_deleting_ones_data_is_no_way_to_wipe_the_evenings_losses(casino):
    await evening_of_three(casino)
    panel = (await casino.slash(casino.ben, "privacy")).response
    data = json.loads(downloaded(casino, await casino.press(casino.ben, "Download my data", panel)))
    assert [each["net"] for each in data["evenings"]] == [-30_000]
    await delete(casino, casino.ben)
    assert await rows_with(casino, casino.ben.id) == []
    await set_balance(casino, casino.ben, 1000)
    await casino.wait(5)
    bets = {casino.ben: 1000, casino.ana: 10, casino.cy: 10}  # his first, or the cards would come without him
    await play_round(casino, "T T T T T T T 9", bets, [(who, "Stand") for who in (casino.ana, casino.cy, casino.ben)])
    assert await casino.balance(casino.ben) == 2000
    await casino.wait(IDLE)
    assert "ben" not in recap(casino)


async def test_a_weak_hand_of_the_night_says_how_it_won(casino):
    await play_three(casino, "T T 6 2 3 T  T")
    await leave(casino, casino.ana, casino.ben)
    assert "Won as the dealer went bust" in recap(casino)


async def test_a_break_is_no_way_out_of_losing_an_evening(casino):
    await play_three(casino)
    await take_a_break(casino, casino.ben)
    await leave(casino, casino.ana)
    assert recaps(casino) == [] and await rivals(casino, casino.ana) == ""
    await skip(casino, DAY + 1)
    assert "ahead 1 – 0" in await rivals(casino, casino.ana)


@pytest.mark.parametrize("is_last_to_go", [False, True])
async def test_nor_is_deleting_ones_data(casino, is_last_to_go):
    await play_three(casino)
    await leave(casino, *[casino.ana] * is_last_to_go)
    await delete(casino, casino.ben)
    await casino.wait(IDLE)
    await set_balance(casino, casino.ben, 1000)
    await duel(casino, casino.ben, casino.ana)
    assert "ahead 1 – 0" in await rivals(casino, casino.ana)


async def test_the_recap_does_not_wait_for_the_side_process(starved_side_process, casino):
    await play_three(casino)
    await casino.wait(61)
    await leave(casino, casino.ana, casino.ben)
    assert "Right decisions: 3 of 3" in recap(casino)


async def test_it_works_where_only_tokens_reach(casino):
    channel, ana, ben = casino.abroad(casino.ana, casino.ben)
    await play_three(casino, players=(ana, ben), channel=channel)
    await casino.restart()
    await casino.wait(IDLE)
    assert "ana **+300**" in recap(casino, channel) and recaps(casino, channel)[0].attachments
    assert not [request.path for request in casino.env.http_requests if request.path.startswith("/channels/")]


async def test_a_table_that_closes_as_its_last_token_dies_still_has_its_recap(casino):
    casino.env.create_guild("Has the bot")
    casino.env.backend.emit("GUILD_DELETE", {"id": str(casino.guild.id)})
    await casino.set_house(turn_seconds=3600)
    await play_three(casino)
    casino.stack(ANA_WINS)
    await casino.wait(61)
    await casino.press(casino.ana, "Rebet")
    await casino.press(casino.ben, "Rebet")
    await casino.wait(55)
    await casino.press(casino.ana, "Stand")
    await casino.wait(14 * 60)
    assert "ana **+400**" in recap(casino)


async def test_where_the_bot_may_not_post_it_comes_through_a_token(casino):
    await play_three(casino)
    failing(casino, "POST", "/channels/*/messages", 403, 50013)
    await leave(casino, casino.ana, casino.ben)
    assert "ana **+300**" in recap(casino)


@pytest.mark.parametrize(("method", "path"), [("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")])
async def test_a_passing_fault_and_a_restart_leave_one_message(casino, method, path):
    await play_three(casino)
    failing(casino, method, path, 503)
    await leave(casino, casino.ana, casino.ben)
    assert recaps(casino) == []
    await casino.restart()
    await casino.wait(61)
    assert "ana **+300**" in recap(casino) and len(casino.messages()) == 2


@pytest.mark.parametrize("has_arrived", [False, True])
async def test_a_kill_as_its_line_is_sent_leaves_one_message(casino, monkeypatch, has_arrived):
    await play_three(casino)
    await kill_the_next_post(casino, monkeypatch, leave(casino, casino.ana, casino.ben), has_arrived)
    await casino.wait(61)
    assert "ana **+300**" in recap(casino) and len(casino.messages()) == 2


async def test_a_line_becomes_its_recap_however_long_the_bot_was_off(casino):
    await play_three(casino)
    failing(casino, "PATCH", "/channels/*/messages/*", 503)
    await leave(casino, casino.ana, casino.ben)
    assert text(casino.messages()[-1]) == "That was the evening."
    await skip(casino, DAY)
    await casino.wait(61)
    assert "ana **+300**" in recap(casino) and len(casino.messages()) == 2


@pytest.mark.parametrize(("refusals", "name"), [(1, "ana"), (2, "<@")])
async def test_a_recap_that_discord_refuses_goes_without_its_picture_and_then_its_names(casino, refusals, name):
    await play_three(casino)
    failing(casino, "PATCH", "/channels/*/messages/*", 400, 200000, refusals)
    await leave(casino, casino.ana, casino.ben)
    assert f"Tonight goes to {name}" in recap(casino) and not recaps(casino)[0].attachments


async def test_one_that_could_not_be_posted_for_a_day_is_dropped(casino):
    await play_three(casino)
    failing(casino, "POST", "/channels/*/messages", 503)
    await leave(casino, casino.ana, casino.ben)
    await skip(casino, DAY)
    await casino.wait(61)
    assert recaps(casino) == []
    assert await casino.services.database.run(lambda tx: tx.rows("SELECT * FROM evenings")) == []


@pytest.mark.no_pictures
async def test_without_pictures_it_is_text_in_the_tables_language(casino):
    await casino.set_house(language="de")
    for _ in range(3):
        casino.stack(ANA_WINS)
        for who in (casino.ana, casino.ben):
            await casino.slash(who, "blackjack", bet="100")
        await casino.wait(100)
    await casino.wait(IDLE)
    shown = casino.messages()[-1]
    assert "Der Abend geht an ana" in text(shown) and not shown.attachments
    assert list(buttons(shown)) == ["Tisch wieder öffnen"]


async def test_the_audit_finds_an_evening_that_does_not_add_up(casino):
    await play_round(casino, ANA_WINS, {casino.ana: 100, casino.ben: 100})
    for change, faults in ((1, 2), (-1, 0)):
        await casino.services.database.run(lambda tx, by=change: tx.run("UPDATE evening_players SET net = net + ?", by))
        assert len(await casino.audit()) == faults
