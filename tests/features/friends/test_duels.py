"""A duel, from its first bet to its rematch, and what cuts one short."""

import re

import pytest

from bot.features.friends.store import duels
from bot.store.casinos import economy
from tests.features.breaks.test_breaks import ON_A_BREAK, later, take
from tests.features.friends.test_challenges import ban
from tests.features.friends.test_rivals import rivals
from tests.features.standings.test_seasons import end_season
from tests.support.casino import buttons, parts, private, text
from tests.support.duelling import balances, begin, challenge, on_show, open_challenges, play_rounds, stack_round
from tests.support.panels import delete, other_server, ranks, rows_with, says, set_balance, skip

ANA_WINS, BEN_WINS = "wpppp", "lpppp"


async def set_economy(casino, **changes):
    await casino.services.database.run(economy.change, casino.guild.id, **changes)


async def test_the_winner_takes_both_stakes_and_it_counts_as_no_play(casino):
    await begin(casino, 250)
    await play_rounds(casino, "wlwpw")
    assert "🏆 ana wins the duel" in casino.text() and "Duels won: ana **1** · ben **0**" in on_show(casino)
    assert ranks(casino.table()) == [(1, casino.ana.id, "1,200"), (2, casino.ben.id, "1,000")]
    assert "🏅 ana" in casino.text() and list(buttons(casino.table())) == ["Rematch"]
    assert await balances(casino) == [1250, 750]
    for board in ("week", "winnings", "titles"):
        assert ranks(await casino.slash(casino.cy, "leaderboard", by=board)) == []
    history = await says(casino, casino.ana, "history", show="movements")
    assert "**+500** Prize from a duel" in history and "250** Stake in a duel" in history
    assert f"won by ana ({casino.ana.mention}): 250" in await says(casino, casino.admin, "moderate", player=casino.ben)
    assert f"lost by ben ({casino.ben.mention}): 250" in await says(casino, casino.admin, "moderate", player=casino.ana)


async def test_a_restart_in_every_stage_loses_nothing(casino):
    async def restart(said):
        await casino.wait(0.7)
        await casino.restart()
        await casino.wait(0.1)
        assert said in casino.text() and await casino.audit() == []

    await challenge(casino, 100)
    await restart("do you accept")
    await casino.press(casino.ben, "Accept")
    stack_round(casino, "lw")
    await casino.press(casino.ana, "Bet 100")
    await restart(f"Waiting for {casino.ben.mention}")
    await casino.press(casino.ben, "Bet 50")
    await casino.until("Stand")
    await casino.press(casino.ana, "Stand")
    await restart(f"{casino.ben.mention}, your move")
    await casino.press(casino.ben, "Stand")
    await casino.finish()
    await play_rounds(casino, "pppp", after=1)
    await restart("ben wins the duel")
    await casino.press(casino.ana, "Rematch")
    assert await balances(casino) == [900, 1100] and open_challenges(casino)


async def test_the_last_bets_are_secret_and_so_are_those_of_a_tie_break(casino):
    await begin(casino)
    await play_rounds(casino, "pppp")
    for number in (4, 5):
        typed = await casino.slash(casino.ana, "blackjack", bet="437")
        await casino.wait(2)
        assert "secret bet" in casino.text() and "437" in private(typed)
        assert not re.search(r"\b(437|563)\b", on_show(casino))
        await play_rounds(casino, "p", after=number)
    assert "draw" in casino.text()


@pytest.mark.parametrize(("last", "left"), [("w", [1101, 899]), ("l", [899, 1101]), ("p", [1000, 1000])])
async def test_a_tie_plays_one_more_round_and_then_splits(casino, last, left):
    await begin(casino, 101)
    await play_rounds(casino, "wlppp")
    assert "one more round" in casino.text() and "Duel round 6 of 6" in casino.text()
    await play_rounds(casino, last, after=5)
    assert "Rematch" in buttons(casino.table()) and await balances(casino) == left


@pytest.mark.parametrize(("results", "left"), [("lp", [900, 1100]), ("ll", [1000, 1000])])
async def test_it_ends_early_when_a_stack_is_gone(casino, results, left):
    await begin(casino, 100)
    casino.stack("5 5 9 5 5 T 2 2" if results == "ll" else "5 T 9 5 9 T 2")
    for who in (casino.ana, casino.ben):
        await casino.slash(who, "blackjack", bet="500")
    await casino.until("Double")
    await casino.press(casino.ana, "Double")
    await casino.press(casino.ben, "Double" if results == "ll" else "Stand")
    await casino.until("Rematch")
    assert "nothing was bet" in await says(casino, casino.ana, "blackjack", bet="500")
    assert await balances(casino) == left


async def test_an_onlooker_can_neither_bet_nor_move(casino):
    await begin(casino)
    assert "aren't in this duel" in private(await casino.press(casino.cy, "Bet 10"))
    stack_round(casino, "pp")
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Bet 10")
    await casino.until("Stand")
    assert "aren't in this duel" in private(await casino.press(casino.cy, "Stand"))


async def miss_a_round(casino):
    """Ben plays the second round, while Ana lets her time run out."""
    stack_round(casino, "pp")
    await casino.press(casino.ben, "Bet 10")
    await casino.until("Stand")
    await casino.press(casino.ben, "Stand")
    await casino.finish()


async def test_a_leader_who_stops_playing_is_warned_and_forfeits(casino):
    await begin(casino, 100)
    await play_rounds(casino, "w")
    await miss_a_round(casino)
    assert f"{casino.ana.mention} must bet now" in casino.text() and f"{casino.ben.mention} must" not in casino.text()
    await casino.wait(20)
    assert "ana stopped playing, and forfeits" in casino.text()
    assert await balances(casino) == [900, 1100] and "ben **1** · ana **0**" in on_show(casino)


async def test_one_missed_round_is_no_forfeit(casino):
    await begin(casino, 100)
    await play_rounds(casino, "w")
    await miss_a_round(casino)
    await play_rounds(casino, "ppp", after=2)
    assert await balances(casino) == [1100, 900]


@pytest.mark.parametrize(("played", "said", "left"), [("", "called off", [1000, 1000]), ("w", "Both", [1100, 900])])
async def test_if_both_stop_the_stacks_decide_unless_neither_ever_played(casino, played, said, left):
    await begin(casino, 100)
    await play_rounds(casino, played)
    stack_round(casino, "pp")
    await casino.wait(150)
    assert said in on_show(casino) and await balances(casino) == left


async def test_a_rematch_needs_both_and_keeps_the_score(casino):
    ana, ben = casino.ana, casino.ben
    await begin(casino, 100)
    await play_rounds(casino, ANA_WINS)
    end = casino.table()
    assert "aren't in this duel" in private(await casino.press(casino.cy, "Rematch", end))
    await casino.press(ben, "Rematch", end)
    assert "open already" in private(await casino.press(ben, "Rematch", end))
    assert await balances(casino) == [1100, 900] and "Each stakes **100**" in casino.text()
    await casino.press(ana, "Rematch", end)
    await casino.wait(2)
    await play_rounds(casino, "wpppp", pair=(ben, ana))
    assert await balances(casino) == [1000, 1000] and "ben **1** · ana **1**" in on_show(casino)
    assert "ana wins the duel" in text(end)


async def test_both_pressing_rematch_at_once_start_one_duel(casino):
    await begin(casino, 100)
    await play_rounds(casino, ANA_WINS)
    end = casino.table()
    clicks = [casino.emit_click(who, buttons(end)["Rematch"], end) for who in (casino.ana, casino.ben)]
    await casino.wait(2)
    assert await balances(casino) == [1000, 800] and "Duel round 1 of 5" in casino.text()
    assert all(each.acknowledged for each in clicks)


async def test_rematch_never_accepts_another_stake(casino):
    await begin(casino, 10)
    await play_rounds(casino, ANA_WINS)
    end = casino.table()
    await challenge(casino, 900)
    assert "has challenged you already" in private(await casino.press(casino.ben, "Rematch", end))
    assert await balances(casino) == [1010, 990]


async def test_after_a_week_only_the_score_is_kept(casino):
    await begin(casino)
    await play_rounds(casino, ANA_WINS)
    end = casino.table()
    await casino.wait(5)
    assert not await later(casino, 6.9, duels.sweep_some)
    while await later(casino, 7.1, duels.sweep_some):
        pass
    assert await rows_with(casino, 'INTO "duels"') == await rows_with(casino, 'INTO "tables"') == []
    assert "no longer on offer" in private(await casino.press(casino.ben, "Rematch", end))
    await challenge(casino)
    assert "ana **1** · ben **0**" in text(casino.table()).replace("\N{NO-BREAK SPACE}", " ")


async def test_a_stake_counts_against_the_cap_on_gifts_for_a_day(casino):
    await set_economy(casino, gift_cap=15_000)
    assert "counts as a gift" in private(await challenge(casino, 151))
    await begin(casino, 100)
    await play_rounds(casino, ANA_WINS)
    for who in (casino.ana, casino.ben):
        assert "still give 50 chips" in private(await casino.press(who, "Rematch"))
    assert "still give 50 chips" in await says(casino, casino.ben, "give", player=casino.cy, amount="51")
    await delete(casino, casino.ben)
    await set_balance(casino, casino.ben, 1000)
    await challenge(casino, 100, who=casino.cy)
    assert "still give 50 chips" in private(await casino.press(casino.ben, "Accept"))
    await skip(casino, 86400)
    await begin(casino, 150)
    assert await balances(casino) == [950, 850]


async def test_losing_everything_on_purpose_earns_no_top_up(casino):
    await begin(casino, "all")
    await play_rounds(casino, BEN_WINS)
    assert "won't top you up" in await says(casino, casino.ana, "solo", bet="10")


async def test_a_stake_that_went_back_is_no_gift(casino):
    await set_economy(casino, gift_cap=10_000)
    await begin(casino, 100)
    await casino.slash(casino.admin, "casino close")
    await begin(casino, 100)
    assert await balances(casino) == [900, 900]


async def test_where_gifts_are_off_or_at_practice_it_is_for_the_score(casino):
    await challenge(casino, 100)
    await set_economy(casino, gifts=False)
    assert "score alone" in private(await casino.press(casino.ben, "Accept"))
    await casino.press(casino.ana, "Withdraw")
    await set_economy(casino, gifts=True)
    await casino.set_house(practice="yes")
    refusal = await challenge(casino, 100)
    await casino.press(casino.ana, "Duel for the score", refusal.response)
    await casino.press(casino.ben, "Accept")
    await play_rounds(casino, ANA_WINS)
    assert "ana wins" in casino.text() and await balances(casino) == [1000, 1000]


async def test_away_from_a_server_it_is_for_the_score_and_strangers_cannot_keep_a_player_busy(casino):
    channel, ana, ben = casino.abroad(casino.ana, casino.ben)
    elsewhere, cy, ben_elsewhere = casino.abroad(casino.cy, casino.ben)
    await challenge(casino, who=cy, whom=ben_elsewhere, channel=elsewhere)
    assert "score alone" in private(await challenge(casino, 100, ana, ben, channel))
    await challenge(casino, None, ana, ben, channel)
    await casino.press(ben, "Accept", casino.table(channel))
    await play_rounds(casino, BEN_WINS, pair=(ana, ben), channel=channel)
    assert "ben **1** · ana **0**" in on_show(casino, channel) and await casino.balance(ben, channel) == 1000
    assert not [request.path for request in casino.env.http_requests if request.path.startswith("/channels/")]


async def test_a_channel_that_only_tokens_reach_has_no_stakes(casino):
    casino.origins[casino.channel.id] = {"app_permissions": "0"}
    assert "score alone" in private(await challenge(casino, 100))


async def test_a_rematch_button_is_of_no_use_on_another_server(casino):
    await begin(casino, 100)
    await play_rounds(casino, ANA_WINS)
    channel, ana, _ = other_server(casino)
    await casino.slash(ana, "blackjack", channel)
    forged = casino.emit_click(ana, buttons(casino.table())["Rematch"], casino.table(channel))
    await casino.settle()
    assert "no longer on offer" in private(forged)


async def lose_the_channel(casino):
    casino.env.backend.emit(
        "THREAD_DELETE", {"id": str(casino.channel.id), "guild_id": str(casino.guild.id), "type": 11, "parent_id": "1"}
    )


CUT_SHORT = {
    "ana is banned": lambda casino: ban(casino, casino.ana),
    "ben is banned": lambda casino: ban(casino, casino.ben),
    "an admin closes it": lambda casino: casino.slash(casino.admin, "casino close"),
    "its channel is lost": lose_the_channel,
}
PLAYED_OUT = "I played the rest for both"


async def lift_bans(casino):
    for who in (casino.ana, casino.ben):
        await casino.slash(casino.admin, "casino unban", player=who)


@pytest.mark.parametrize("event", [*CUT_SHORT, "a season ends"])
async def test_cutting_it_short_saves_nobody_from_losing(casino, event):
    await begin(casino, 100)
    await play_rounds(casino, "wppp")
    stack_round(casino, "wl")
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Bet 100")
    await casino.until("Stand")
    await CUT_SHORT.get(event, end_season)(casino)
    await casino.wait(3)
    assert PLAYED_OUT in on_show(casino) and "other bets went back" not in on_show(casino)
    assert ("ana wins" in on_show(casino)) == (event != "ana is banned")
    await lift_bans(casino)
    assert await balances(casino) == ([1100, 900] if event in CUT_SHORT else [1000, 1000])
    assert "Duels won 1 – 0" in await rivals(casino, casino.ana)


async def test_cutting_it_short_makes_no_lead_safe(casino):
    await begin(casino, 100)
    await play_rounds(casino, "wpp")
    stack_round(casino, "pp")
    casino.stack("T 5 9 9 6 T  T")  # Ana pushes, and Ben draws to 21
    await lose_the_channel(casino)
    await casino.wait(3)
    assert [each[1:] for each in ranks(casino.table())] == [(casino.ben.id, "1,210"), (casino.ana.id, "1,100")]
    assert await balances(casino) == [900, 1100]


@pytest.mark.parametrize("bet", [None, "210"])
async def test_a_leader_who_cuts_it_short_is_passed_if_both_win_whatever_they_had_bet(casino, bet):
    await begin(casino, 100)
    await play_rounds(casino, "wppp")
    casino.stack("T 2 9 T 3 T  6 T")  # Ana has 20, and Ben draws twice to 21
    if bet:
        await casino.slash(casino.ana, "blackjack", bet=bet)
    await lose_the_channel(casino)
    await casino.wait(3)
    assert [each[1:] for each in ranks(casino.table())] == [(casino.ben.id, "1,210"), (casino.ana.id, "1,200")]


async def test_a_leader_who_is_out_of_reach_is_not_made_to_risk_it(casino):
    await begin(casino, 100)
    await play_rounds(casino, "ppp")
    casino.stack("5 T 9 5 9 T 2")  # Ben, in the first seat, doubles and loses
    await casino.slash(casino.ben, "blackjack", bet="400")
    await casino.press(casino.ana, "Bet 10")
    await casino.until("Double")
    await casino.press(casino.ben, "Double")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    stack_round(casino, "lw")
    await lose_the_channel(casino)
    await casino.wait(3)
    assert [each[1:] for each in ranks(casino.table())] == [(casino.ana.id, "800"), (casino.ben.id, "400")]


@pytest.mark.parametrize("event", CUT_SHORT)
async def test_before_its_first_card_it_is_called_off(casino, event):
    await begin(casino, 100)
    await casino.press(casino.ana, "Bet 100")
    await CUT_SHORT[event](casino)
    await casino.wait(3)
    assert "called off" in on_show(casino)
    await lift_bans(casino)
    assert await balances(casino) == [1000, 1000]
    assert await rivals(casino, casino.ana) == ""


async def test_neither_a_break_nor_a_deletion_gets_a_player_out_of_losing(casino):
    await begin(casino, 100)
    await play_rounds(casino, "l")
    await take(casino)
    await delete(casino, casino.ana)
    await play_rounds(casino, "pppp", after=1)
    end = casino.table()
    assert "ben wins" in text(end) and await casino.balance(casino.ben) == 1100
    await casino.wait(61)
    assert await rows_with(casino, casino.ana.id) == await rows_with(casino, 'INTO "breaks"')
    assert "no longer on offer" in private(await casino.press(casino.ben, "Rematch", end))
    assert ON_A_BREAK in private(await challenge(casino))


async def test_it_keeps_the_rules_that_it_was_accepted_under(casino):
    await begin(casino)
    await casino.set_house(blackjack="6:5")
    casino.stack("A T 9 K 9 T")
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Bet 100")
    await casino.until("Stand")
    await casino.press(casino.ben, "Stand")
    await casino.finish()
    assert ranks(casino.table())[0] == (1, casino.ana.id, "1,150")


async def test_an_import_changes_balances_and_the_duel_goes_on(casino):
    await begin(casino, 100)
    await play_rounds(casino, "w")
    file = "balances.csv", f"user_id,balance\n{casino.ana.id},5\n{casino.ben.id},7\n".encode()
    preview = (await casino.slash(casino.admin, "casino import", file=file)).response
    await casino.press(casino.admin, next(each for each in buttons(preview) if each.startswith("Import")), preview)
    await play_rounds(casino, "pppp", after=1)
    assert await balances(casino) == [205, 7]


async def test_the_audit_finds_a_duel_without_its_table(casino):
    await challenge(casino)
    await casino.press(casino.ben, "Decline")
    run = casino.services.database.run
    await run(lambda tx: tx.run("UPDATE duels SET ended_at = NULL").rowcount)
    assert "its duel has not ended" in "".join(await casino.audit())
    await run(lambda tx: tx.run("DELETE FROM duels").rowcount)


async def test_the_end_has_a_podium(casino):
    await begin(casino, 100)
    await play_rounds(casino, BEN_WINS)
    (picture,) = (item for part in parts(casino.table()) for item in part.get("items", ()))
    assert "#1 ben: 1,000. #2 ana: 900." in picture["description"]
