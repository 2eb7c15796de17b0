"""/tournament."""

import re
from decimal import Decimal

import pytest

from bot.ui.words import Words
from tests.support.casino import buttons, parts, private, raw_text
from tests.support.panels import play, ranks, says, set_balance


async def sign_up(casino, count, **options):
    """Ana hosts, and it starts with the last to join."""
    players = [casino.ana, casino.ben, casino.cy, *(casino.member(f"p{n}") for n in range(3, count))][:count]
    await casino.slash(casino.ana, "tournament", **{"players": count, "rounds": 1} | options)
    for who in players[1:]:
        await casino.press(who, "Join")
    await casino.wait(1)
    return players


async def bet(casino, amounts):
    for who, amount in amounts.items():
        await casino.slash(who, "blackjack", bet=str(amount))
    await casino.wait(2)


def stack_round(casino, results):
    """By seat, `w` wins, `p` pushes and `l` loses against the dealer's 19."""
    seconds = [{"w": "T", "p": "9", "l": "8"}[result] for result in results]
    casino.stack(" ".join(["T"] * len(results) + ["9", *seconds, "T"]))


async def play_round(casino, results, amounts):
    """`amounts` is in seat order."""
    stack_round(casino, results)
    await bet(casino, amounts)
    for who in amounts:
        await casino.press(who, "Stand")
    await casino.wait(3)


async def balances(casino, players):
    return [await casino.balance(who) for who in players]


async def test_seven_players_reach_their_prizes_with_a_restart_in_every_stage(casino):
    players = [casino.member(f"p{n}") for n in range(7)]

    async def restart(label):
        await casino.wait(0.7)
        await casino.restart()
        await casino.wait(0.1)
        assert label in casino.text()
        assert await casino.audit() == []

    await casino.slash(players[0], "tournament", buy_in="101", rounds=2)
    for who in players[1:6]:
        await casino.press(who, "Join")
    await restart("6/7")
    await casino.press(players[6], "Join")
    await restart("Standings")

    casino.stack("T T T T T T 6 A  T T T 9 8 8 5 2  9  2 4")
    await bet(casino, dict(zip(players[:6], (500, 300, 100, 100, 100, 200), strict=False)))
    await restart(f"Waiting for {players[6].mention}")
    await casino.wait(3)
    await casino.press(players[6], "Bet 10")
    await restart("Dealing")
    await casino.until("Insurance")
    await casino.press(players[0], "Insurance")
    await restart("Insurance?")
    for who in players[1:]:
        await casino.press(who, "No insurance")
    for who in players[:6]:
        await casino.press(who, "Stand")
    await restart(f"{players[6].mention}, your move")
    await casino.press(players[6], "Double")
    await restart("The dealer")
    await casino.finish()
    await restart("Last round")
    stacks = {1: "1,300", 0: "1,250", 2: "1,100", 6: "1,020", 3: "1,000", 4: "900", 5: "800"}
    assert ranks(casino.table()) == [(rank, players[n].id, stack) for rank, (n, stack) in enumerate(stacks.items(), 1)]
    assert await balances(casino, players) == [899] * 7

    stack_round(casino, "lpppwpw")
    await bet(casino, {players[1]: 400, players[5]: 500})
    await restart("secret bet")
    await casino.wait(20)
    for who in [*players[1:], players[0]]:
        await casino.press(who, "Stand")
    await casino.wait(3)
    await restart("Final standings")
    assert [row[1] for row in ranks(casino.table())[:3]] == [players[n].id for n in (5, 0, 2)]
    prizes = [Decimal("212.1"), 0, Decimal("141.4"), 0, 0, Decimal("353.5"), 0]
    assert await balances(casino, players) == [899 + prize for prize in prizes]
    assert ranks(await casino.slash(casino.ana, "leaderboard", by="week")) == []
    assert "Tournament prize" in await says(casino, players[5], "history", show="movements")


@pytest.mark.parametrize(
    ("results", "prizes"),
    [
        ("pp", "1 1"),
        ("wwwl", "1.34 1.33 1.33 0"),
        ("lwllll", "0.6 3 0.6 0.6 0.6 0.6"),
        ("lwwwwww", "0 1.17 1.17 1.17 1.17 1.16 1.16"),
        ("pppwwll", "0.47 0.47 0.46 2.8 2.8 0 0"),
    ],
)
async def test_ties_share_their_places_prizes_to_the_last_hundredth(casino, results, prizes):
    players = await sign_up(casino, len(results), buy_in="1")
    await play_round(casino, results, dict.fromkeys(players, 100))
    paid = [balance - 999 for balance in await balances(casino, players)]
    assert paid == [Decimal(prize) for prize in prizes.split()]
    assert sum(paid) == len(players)


async def test_the_sign_up_states_the_rule_for_ties(casino):
    await casino.slash(casino.ana, "tournament", buy_in="10")
    assert re.search(r"\btie", casino.text(), re.IGNORECASE)


async def test_only_the_last_rounds_bets_are_secret_and_only_until_the_deal(casino):
    ana, ben = await sign_up(casino, 2, rounds=2)
    stack_round(casino, "pp")
    await bet(casino, {ana: 123})
    assert "**123**" in casino.text()
    await bet(casino, {ben: 10})
    for who in (ana, ben):
        await casino.press(who, "Stand")
    await casino.finish()

    stack_round(casino, "pp")
    earlier = len(casino.env.http_requests)
    await casino.ana.submit_modal(await casino.press(ana, "Bet…"), {"bet": "437"})
    await casino.wait(2)
    assert "secret bet" in casino.text()
    assert {stack for *_, stack in ranks(casino.table())} == {"1,000"}
    await casino.slash(ben, "stats", player=ana)
    await casino.slash(ben, "leaderboard")
    assert not re.search(r"\b(437|563)\b", casino.all_sent(earlier))
    await bet(casino, {ben: 10})
    assert f"{ana.mention}\n-# Staked 437" in casino.text()


async def test_the_first_seat_rotates_and_standings_follow_every_round(casino):
    order = await sign_up(casino, 3, rounds=4)
    for number in range(3):
        await play_round(casino, "wpp", dict.fromkeys(order, 10 + number))
        assert ranks(casino.table())[0] == (1, order[0].id, f"1,01{number}")
        order = [*order[1:], order[0]]


async def test_idle_players_bet_the_minimum_and_stand_to_the_end(casino):
    ana, ben = await sign_up(casino, 2, rounds=2, buy_in="50")
    stack_round(casino, "wl")
    stack_round(casino, "lw")
    await bet(casino, {ana: 10, ben: 10})
    await casino.wait(200)
    assert ranks(casino.table()) == [(1, ana.id, "1,020 · **wins 100**"), (2, ben.id, "980")]
    assert await balances(casino, (ana, ben)) == [1050, 950]


async def test_who_cannot_cover_the_minimum_is_out_and_the_last_one_left_wins(casino):
    ana, ben, cy = await sign_up(casino, 3, rounds=10, buy_in="10")
    await play_round(casino, "llp", {ana: 500, ben: 500, cy: 10})
    await play_round(casino, "ppl", {ben: 10, cy: 10, ana: 495})
    assert ranks(casino.table())[-1] == (3, ana.id, "out")
    assert "out of this tournament" in private(await casino.press(ana, "Bet 10"))
    await play_round(casino, "pl", {cy: 10, ben: "all"})
    assert [row[:2] for row in ranks(casino.table())] == [(1, cy.id), (2, ben.id), (3, ana.id)]
    assert await balances(casino, (ana, ben, cy)) == [990, 990, 1020]


async def test_stacks_are_apart_from_balances_with_no_hints_side_bets_or_outsiders(casino):
    await casino.set_house(perfect_pairs="yes", min_bet=5000)
    await set_balance(casino, casino.ben, 0)
    ana, ben = await sign_up(casino, 2)
    assert "aren't in this tournament" in private(await casino.press(casino.cy, "Bet 10"))
    assert "has a tournament already" in await says(casino, casino.cy, "tournament")
    assert "turned off" in await says(casino, ana, "blackjack", bet="100", pairs="5")
    assert "10 chips to 500" in await says(casino, ana, "blackjack", bet="501")
    casino.stack("T 6 9 9 5 T K")
    await bet(casino, {ana: 10, ben: 500})
    assert "Hint" not in buttons(casino.table()) | buttons(casino.table(), disabled=True)
    hint = casino.emit_click(ana, "bj:hint@1")
    await casino.settle()
    assert "turned off" in private(hint)
    await casino.press(ana, "Stand")
    await casino.press(ben, "Double")
    await casino.wait(5)
    assert ranks(casino.table())[0] == (1, ben.id, "2,000")
    assert await balances(casino, (ana, ben)) == [1000, 0]

    await casino.wait(30)
    await play(casino, "T 9 T 9")
    assert "Bets 50 to 10,000" in casino.text()
    assert await casino.balance(ana) == 1100


async def test_only_the_host_starts_it_early_and_not_alone(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ana, "tournament", buy_in="100")
    alone = casino.emit_click(ana, buttons(casino.table(), disabled=True)["Start"])
    await casino.settle()
    assert "at least two" in private(alone)
    await casino.press(ben, "Join")
    for label in ("Start", "Cancel"):
        assert "Only the organiser" in private(await casino.press(ben, label))
    sign_up_buttons = buttons(casino.table())
    await casino.press(ana, "Start")
    late = [casino.emit_click(ana, sign_up_buttons[label]) for label in ("Cancel", "Leave")]
    await casino.settle()
    assert all(click.ephemeral for click in late)
    assert "round 1 of 10" in casino.text()
    assert await balances(casino, (ana, ben)) == [900, 900]


@pytest.mark.parametrize("ending", ["cancel", "too few", "closed in play", "new season"])
async def test_every_buy_in_goes_back_when_it_is_called_off(casino, ending):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ana, "tournament", buy_in="250")
    await casino.press(ben, "Join")
    assert await balances(casino, (ana, ben)) == [750, 750]
    if ending == "cancel":
        await casino.press(ana, "Cancel")
    elif ending == "too few":
        await casino.press(ana, "Leave")
        await casino.wait(300)
    else:
        await casino.press(ana, "Start")
        stack_round(casino, "wl")
        await bet(casino, {ana: 500, ben: 500})
        if ending == "new season":
            question = (await casino.slash(casino.admin, "casino season")).response
            await casino.press(casino.admin, "Start the new season", question)
        else:
            await casino.slash(casino.admin, "casino close")
    await casino.wait(2)
    assert "is cancelled" in casino.text()
    assert await balances(casino, (ana, ben)) == [1000, 1000]
    assert "Refund" in await says(casino, ben, "history", show="movements")
    assert "title" not in await says(casino, ana, "stats")


async def test_a_rush_for_the_last_places_charges_only_those_who_get_one(casino):
    crowd = [casino.member(f"p{n}") for n in range(9)]
    await casino.slash(casino.ana, "tournament", buy_in="100")
    join = buttons(casino.table())["Join"]
    clicks = [casino.emit_click(who, join) for who in crowd for _ in range(2)]
    await casino.wait(2)
    assert all(click.acknowledged for click in clicks)
    assert sorted(await balances(casino, crowd)) == [900] * 6 + [1000] * 3
    assert len(ranks(casino.table())) == 7


async def test_it_needs_a_buy_in_that_can_be_paid(casino):
    assert "only 1,000" in await says(casino, casino.ana, "tournament", buy_in="1001")
    assert casino.table() is None
    await set_balance(casino, casino.ben, 5)
    await casino.slash(casino.ana, "tournament", buy_in="100")
    await casino.wait(2)
    assert "only 5" in private(await casino.press(casino.ben, "Join"))
    assert casino.ben.mention not in casino.text()


async def test_the_final_standings_of_seven_split_hands_fit_in_the_table(casino):
    await casino.set_house(hands=4)
    players = await sign_up(casino, 7, buy_in="1000")
    casino.stack("8 " * 7 + "9 " + "8 " * 7 + "T " + "8 8 T T T T " * 7)
    await bet(casino, dict.fromkeys(players, 250))
    for who in players:
        for move in ["Split"] * 3 + ["Stand"] * 4:
            await casino.press(who, move)
    await casino.wait(3)
    assert [len(casino.hands(who)) for who in players] == [4] * 7
    assert len(raw_text(casino.table())) <= 4000
    assert len(parts(casino.table())) <= 40
    assert await balances(casino, players) == [1000] * 7


async def test_deleting_the_channel_does_not_make_a_lead_safe(casino):
    ana, ben, cy = players = await sign_up(casino, 3, buy_in="100", rounds=2)
    await play_round(casino, "wpl", {ana: 100, ben: 100, cy: 500})
    stack_round(casino, "wpl")  # Ben is now in the first seat, and Ana in the last
    elsewhere = casino.guild.create_text_channel("elsewhere")
    casino.env.backend.delete_channel(casino.channel.id)
    await casino.wait(5)
    held = [await casino.balance(who, elsewhere) for who in players]
    assert sum(held) == 3000 and max(held) == held[1] > held[0]


async def test_a_tournament_and_an_ordinary_table_share_a_channel(casino):
    cy = casino.cy
    await casino.deal("T 9 T 9", cy)
    ordinary = casino.table()
    ana, ben = await sign_up(casino, 2, buy_in="100")
    await play_round(casino, "wl", {ana: 500, ben: 10})
    assert ranks(casino.table())[0] == (1, ana.id, "1,500 · **wins 200**")
    await casino.press(cy, "Stand", ordinary)
    await casino.wait(2)
    assert await balances(casino, (ana, ben, cy)) == [1100, 900, 1100]


@pytest.mark.parametrize("ending", ["prizes", "closed", "out"])
async def test_a_bet_meant_for_a_tournament_that_has_ended_takes_no_real_chips(casino, ending):
    await play(casino, "T T T T")
    ana, ben, cy = await sign_up(casino, 3, rounds=3 if ending == "out" else 1)
    form = await casino.press(ana, "Bet…")
    if ending == "closed":
        await casino.slash(casino.admin, "casino close")
    else:
        await play_round(casino, "lpp", {ana: 500, ben: 10, cy: 10})
    if ending == "out":
        await play_round(casino, "ppl", {ben: 10, cy: 10, ana: 500})
    assert private(await ana.submit_modal(form, {"bet": "all"}))
    assert "just ended, so nothing was bet" in await says(casino, ana, "blackjack", bet="all")
    assert await casino.balance(ana) == 1000
    await casino.slash(ana, "blackjack", bet="all")
    assert await casino.balance(ana) == 0


async def test_a_sign_up_takes_nobodys_seat_and_entrants_play_on_while_they_wait(casino):
    await casino.deal("T 9 T 9")
    table = casino.table()
    await casino.slash(casino.ana, "tournament", buy_in="50")
    await casino.press(casino.ana, "Stand", table)
    await casino.wait(4)
    assert "Rebet" in buttons(table)
    assert await casino.balance(casino.ana) == 1050


async def test_a_tournament_that_nobody_plays_ends_and_the_buy_ins_go_back(casino):
    players = await sign_up(casino, 2, rounds=30, buy_in="100")
    await casino.wait(240)
    assert "is cancelled" in casino.text()
    assert await balances(casino, players) == [1000, 1000]


async def test_one_that_everyone_has_walked_away_from_is_settled_on_the_standings(casino):
    ana, ben = await sign_up(casino, 2, rounds=30, buy_in="100")
    await play_round(casino, "wl", {ana: 500, ben: 500})
    await casino.wait(240)
    assert "Final standings" in casino.text()
    assert await balances(casino, (ana, ben)) == [1100, 900]


@pytest.mark.parametrize(("count", "rounds", "is_earned"), [(4, 5, True), (3, 5, False), (4, 4, False)])
async def test_a_title_needs_a_real_field_and_length_and_says_how_large_the_field_was(casino, count, rounds, is_earned):
    order = await sign_up(casino, count, rounds=rounds)
    for number in range(rounds):
        await play_round(casino, ("p" if number else "w") + "p" * (count - 1), dict.fromkeys(order, 10))
        order = [*order[1:], order[0]]
    assert ("in a field of 4" if is_earned else "A title takes at least 4 players and 5 rounds") in casino.text()
    assert bool(re.search("1 tournament title.* 4", await says(casino, casino.ana, "stats"))) == is_earned
    assert ranks(await casino.slash(casino.ana, "leaderboard", by="titles")) == [(1, casino.ana.id, "1")] * is_earned


async def test_stacks_show_during_a_hand_and_a_refusal_says_stack(casino):
    ana, ben = await sign_up(casino, 2, rounds=3)
    await play_round(casino, "lp", {ana: 500, ben: 10})
    casino.stack("T 6 9 T 5 T")
    await bet(casino, {ben: 10, ana: 300})
    assert "Stacks before this hand: ben\N{NO-BREAK SPACE}1,000 · ana\N{NO-BREAK SPACE}500" in casino.text()
    await casino.press(ben, "Stand")
    double = casino.emit_click(ana, (buttons(casino.table()) | buttons(casino.table(), disabled=True))["Double"])
    await casino.settle()
    assert "your stack is only 200" in private(double)


async def test_anyone_can_fetch_a_buried_sign_up(casino):
    await casino.slash(casino.ana, "tournament")
    said = await casino.cy.send(casino.channel, "hello")
    assert "has a tournament already" in await says(casino, casino.ben, "tournament")
    assert [each.id for each in casino.messages()] == [said.id, casino.table().id]


async def test_a_name_that_automod_blocks_gives_way_to_a_mention(casino):
    casino.env.inject_error("POST", "/interactions/*/callback", status=400, code=200000, times=1)
    await casino.slash(casino.member("rudeword"), "tournament")
    assert "Signed up" in casino.text() and "rudeword" not in casino.text()


async def test_a_tournament_keeps_its_rules_and_takes_up_a_new_language(casino):
    await sign_up(casino, 2, rounds=3)
    await casino.set_house(language="de", blackjack="6:5")
    await casino.press(casino.ana, "Bet 10")
    assert Words("de")("Standings") in casino.text()
    assert "3:2" in await says(casino, casino.ana, "rules")


async def test_another_tournament_can_follow_at_once(casino):
    ana, ben = await sign_up(casino, 2)
    await play_round(casino, "wl", {ana: 10, ben: 10})
    finished = casino.table()
    await casino.slash(ben, "tournament")
    await casino.wait(2)
    assert "Signed up (1/7)" in casino.text()
    assert "Final standings" in raw_text(finished)
