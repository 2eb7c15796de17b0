"""/crowd."""

import json
import re
from decimal import Decimal

from bot.store import jobs
from tests.features.fairness.test_fair import proof
from tests.features.privacy.test_pruning import keep_rounds_for, pass_days
from tests.support.casino import buttons, parts, private
from tests.support.panels import delete, downloaded, rows_with, says, set_balance


async def gather(casino, cards, bets):
    """A player for each bet, up to the first choice. The cards go: crowd, upcard, crowd, hole card, then draws."""
    casino.stack(cards)
    players = [casino.member(f"fan{n}") for n in range(len(bets))]
    for who, bet in zip(players, bets, strict=True):
        await casino.slash(who, "crowd", bet=str(bet))
    await casino.until("My hand")
    await casino.wait(19)
    return players


async def choose(casino, players, labels):
    for who, label in zip(players, labels.split(", "), strict=False):
        assert not (await casino.press(who, label)).ephemeral
    await casino.wait(2)


def hands(casino):
    """As (how many hold it, its ranks)."""
    lines = [line for line in casino.text().splitlines() if "Crowd" in line]
    return {(int(re.search(r"×(\d+)", line)[1]), " ".join(re.findall(r"(\w+)[♠♥♦♣]", line))) for line in lines}


async def balances(casino, players):
    return [await casino.balance(who) for who in players]


async def test_the_room_splits_the_same_card_falls_for_all_and_each_is_paid_on_their_own_bet(casino):
    players = await gather(casino, "6 9 5 T  4  6", [10, 20, 30, 40, 50])
    assert hands(casino) == {(5, "6 5")}
    await choose(casino, players, "Hit, Hit, Hit, Stand, Double")
    assert "3 hit, 1 doubled, 1 stood" in casino.text()
    assert hands(casino) == {(3, "6 5 4"), (1, "6 5 4"), (1, "6 5")}
    await choose(casino, players, "Hit, Hit, Stand")
    await casino.finish()
    assert "Biggest wins: fan1 **+20** · fan0 **+10**" in casino.text()
    assert await balances(casino, players) == [1010, 1020, 970, 960, 900]
    assert len(casino.messages()) == 1


async def test_nothing_tells_how_anyone_chose_or_what_falls_until_all_have(casino):
    ana, ben, _ = await gather(casino, "6s 9s 5s Kd 4c", [10] * 3)
    earlier = len(casino.env.http_requests)
    await choose(casino, [ana, ben], "Hit, Double")
    assert "2 of 3" in casino.text()
    assert "You chose **Double**" in private(await casino.press(ben, "My hand"))
    assert not re.search("K♦|4♣|doubled|1 hit", casino.all_sent(earlier))
    await casino.wait(16)
    assert "4♣" in casino.text() and "K♦" not in casino.text()


async def test_a_choice_is_final_a_second_tap_counts_once_and_silence_stands(casino):
    ana, ben = await gather(casino, "6 9 5 T T", [100, 100])
    first = buttons(casino.table())
    await choose(casino, [ana, ana], "Double, Double")
    assert "chosen **Double** already" in private(await casino.press(ana, "Stand"))
    assert "aren't in this round" in private(await casino.press(casino.cy, "Hit"))
    assert await casino.balance(ana) == 800
    await casino.wait(14)
    late = casino.emit_click(ben, first["Hit"])
    await casino.finish()
    assert "Time ran out" in private(late)
    assert await balances(casino, (ana, ben)) == [1200, 900]


async def test_insurance_surrender_and_a_split_follow_the_house_rules(casino):
    await casino.set_house(surrender="late")
    players = await gather(casino, "8 A 8 7  8  T", [15, 15, 15])
    await choose(casino, players, "Insurance, No insurance, Insurance")
    await choose(casino, players, "Surrender, Split, Stand")
    assert "Split" not in buttons(casino.table())
    await choose(casino, players[1:], "Stand")
    await choose(casino, players[1:], "Stand")
    await casino.finish()
    assert await balances(casino, players) == [985, 985, Decimal("977.5")]


async def test_a_blackjack_pays_to_the_half_chip_and_practice_moves_nothing(casino):
    players = await gather(casino, "A 9 K 9", [15])
    await casino.finish()
    assert await balances(casino, players) == [Decimal("1022.5")]
    await casino.set_house(practice="yes")
    casino.stack("A 9 K 9")
    await casino.press(players[0], "Rebet")
    await casino.wait(30)
    assert "Round 2" in casino.text()
    assert await balances(casino, players) == [Decimal("1022.5")]


async def test_someone_who_cannot_afford_a_double_is_told_and_may_choose_again(casino):
    (ana,) = await gather(casino, "6 9 5 T T", [600])
    assert "only 400" in private(await casino.press(ana, "Double"))
    await choose(casino, [ana], "Hit")
    await casino.finish()
    assert await casino.balance(ana) == 1600


async def test_a_newcomers_bet_waits_for_the_next_round_and_leaving_returns_it(casino):
    (ana,) = await gather(casino, "T 9 T T", [100])
    assert "next round" in private(
        await casino.ben.submit_modal(await casino.press(casino.ben, "Join next round"), {"bet": "1k"})
    )
    await choose(casino, [ana], "Stand")
    await casino.finish()
    assert await casino.balance(casino.ben) == 0
    await casino.press(casino.ben, "Leave")
    assert await balances(casino, (ana, casino.ben)) == [1100, 1000]


async def test_cards_come_soon_after_everyone_has_bet_again(casino):
    players = await gather(casino, "T 9 T T", [100, 50])
    await choose(casino, players, "Stand, Stand")
    await casino.finish()
    casino.stack("T 9 8 T")
    await choose(casino, players, "Rebet, Rebet")
    await casino.wait(3)
    assert hands(casino) == {(2, "10 8")}
    assert await balances(casino, players) == [1000, 1000]


async def test_one_too_many_is_told_why_and_offered_a_solo_hand(casino, monkeypatch):
    monkeypatch.setattr("bot.features.crowd.seating.MAX_PLAYERS", 2)
    for who in (casino.ana, casino.ben, casino.ana):
        await casino.slash(who, "crowd", bet="10")
    refused = await casino.slash(casino.cy, "crowd", bet="10")
    assert "full, with 2 players" in private(refused)
    assert "Play solo" in buttons(refused.response)
    assert await balances(casino, (casino.ana, casino.cy)) == [990, 1000]


async def test_a_restart_at_every_step_loses_no_choice_and_pays_once(casino, monkeypatch):
    monkeypatch.setattr("bot.features.crowd.rules.round.PAID_AT_ONCE", 2)
    players = await gather(casino, "6 6 5 T  9  T", [10, 20, 30, 40])
    for who, label in zip(players, ("Double", "Double", "Stand", "Double"), strict=True):
        await casino.press(who, label)
        await casino.restart()
        await casino.wait(0.2)
    for _ in range(5):
        await casino.wait(2.5)
        await casino.restart()
        assert await casino.audit() == []
    await casino.finish()
    assert await balances(casino, players) == [1020, 1040, 1030, 1080]


async def test_closing_the_table_stands_and_pays_its_hands_and_returns_waiting_bets(casino):
    ana, ben = await gather(casino, "6 9 5 T T", [100, 100])
    await choose(casino, [ana], "Double")
    await casino.slash(casino.cy, "crowd", bet="100")
    await casino.slash(casino.admin, "casino close")
    await casino.wait(2)
    assert await balances(casino, (ana, ben, casino.cy)) == [1200, 900, 1000]
    await casino.press(ana, "Join a new table")
    await casino.until("Bet 10")


async def test_each_players_round_is_in_their_history_statistics_and_review_and_the_shoe_has_a_proof(casino):
    players = [casino.ana, casino.ben]
    for who in players:
        await casino.slash(who, "crowd", bet="10")
    await casino.wait(80)
    await casino.finish()
    shown = re.findall(r"\w+[♠♥♦♣]", casino.text())
    history = await says(casino, casino.ana, "history")
    assert all(card in history for card in shown)
    await casino.wait(300)
    (recorded,) = (await proof(casino))["rounds"]
    assert len(recorded["cards"].split()) == len(shown)


async def test_a_move_is_graded_for_the_player_who_made_it(casino):
    ana, ben = await gather(casino, "T 6 T T  A  T", [100, 100])
    await choose(casino, [ana, ben], "Stand, Hit")
    await casino.finish()
    await casino.wait(61)
    reviews = [private(await casino.press(who, "Review")) for who in (ana, ben)]
    assert "✓" in reviews[0] and "✗" in reviews[1]
    assert ["(1 of 1)" in await says(casino, who, "stats") for who in (ana, ben)] == [True, False]


async def test_the_rules_button_gives_the_edge_with_one_split(casino):
    await casino.slash(casino.ana, "crowd")
    said = private(await casino.press(casino.ana, "Rules"))
    await casino.set_house(hands=2)
    edge = re.compile(r"\d\.\d+%")
    assert edge.findall(said) == edge.findall(
        await says(casino, casino.ben, "rules", casino.guild.create_text_channel("x"))
    )


async def test_a_download_has_the_players_part_and_deletion_waits_for_the_hand_then_leaves_no_trace(casino):
    ana, ben = await gather(casino, "T 9 T T", [100, 50])
    copy = await casino.press(ana, "Download my data", (await casino.slash(ana, "privacy")).response)
    assert [each["bet"] for each in json.loads(downloaded(casino, copy))["crowds"]] == [10_000]
    await delete(casino, ana)
    await choose(casino, [ben], "Stand")
    await casino.wait(80)
    assert await rows_with(casino, ana.id) == await rows_with(casino, "fan0") == []
    assert "fan0" not in casino.text()
    assert "+50" in await says(casino, ben, "history")


async def test_old_crowd_rounds_are_pruned_in_slices(casino, monkeypatch):
    monkeypatch.setattr(jobs, "SLICE", 2)
    players = await gather(casino, "T 9 T T", [10] * 5)
    await casino.wait(400)
    keep_rounds_for(casino, 7)
    await pass_days(casino, 8)
    assert await rows_with(casino, 'INTO "plays"') == await rows_with(casino, 'INTO "rounds"') == []
    assert await balances(casino, players) == [1010] * 5


async def test_a_rush_of_clicks_is_all_answered_and_changes_the_message_about_once_a_second(casino):
    players = await gather(casino, "T 9 T T", [10] * 40)
    stand, earlier, clicks = buttons(casino.table())["Stand"], len(casino.env.http_requests), []
    for who in players[1:]:
        clicks.append(casino.emit_click(who, stand))
        await casino.wait(0.09)
    frames = [each for each in casino.env.http_requests[earlier:] if "Chosen so far" in str(each.json)]
    assert all(click.acknowledged for click in clicks)
    assert 2 <= len(frames) <= 5


async def test_it_has_a_picture_with_words_for_those_who_cannot_see_it(casino):
    await set_balance(casino, casino.ana, 10)
    await gather(casino, "T 9 7 T", [10, 10])
    (picture,) = [item for part in parts(casino.table()) for item in part.get("items", ())]
    assert "17" in picture["description"]


async def test_a_newcomer_is_told_that_their_bet_is_in(casino):
    await casino.slash(casino.ana, "crowd")
    assert "bet of 100 chips is in" in private(await casino.press(casino.ben, "Bet 100"))
    assert not (await casino.press(casino.ben, "Bet 10")).ephemeral


async def test_rebet_never_turns_a_practice_hand_into_real_chips(casino):
    await casino.set_house(practice="yes")
    (ana,) = await gather(casino, "A 9 K 9", [10])
    await casino.wait(6)
    await casino.set_house(practice="no")
    await casino.slash(casino.ben, "crowd")
    await casino.wait(2)
    assert "no earlier bet" in private(await casino.press(ana, "Rebet"))


async def test_someone_who_looks_away_finds_their_last_result_even_once_the_table_has_closed(casino):
    away, regular = await gather(casino, "T 9 T 9", [30, 10])
    await choose(casino, [away, regular], "Stand, Stand")
    await casino.finish()
    casino.stack("T T 8 T")
    await casino.press(regular, "Rebet")
    await casino.until("Stand")
    for _ in ("while it is open", "once it has closed"):
        said = private(mine := await casino.press(away, "My hand"))
        assert "Your last hand here" in said and "Round 1" in said and "+30" in said
        assert "Perfect play" in private(await casino.press(away, "Review", mine.response))
        assert "no hand and no bet" in private(await casino.press(casino.ana, "My hand"))
        await casino.slash(casino.admin, "casino close")
        await casino.wait(3)
