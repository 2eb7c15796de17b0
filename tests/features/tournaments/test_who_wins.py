"""Tournaments pay those who play."""

from decimal import Decimal

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.features.tournaments.test_large_tournament import open_qualifier, pinged, play_hand, qualify, sit
from tests.features.tournaments.test_tournament import balances, bet, sign_up, stack_round
from tests.support.casino import private, text
from tests.support.panels import LOSS, PUSH, ranks, says


def leave_the_server(casino, who):
    casino.env.backend.remove_member(casino.guild.id, who.id)


@pytest.mark.parametrize("rounds", [1, 2])
async def test_a_short_tournament_that_nobody_plays_pays_none_of_the_houses_chips(casino, rounds):
    await casino.slash(casino.admin, "tournament", players=2, rounds=rounds, buy_in="100", house="5000", play=False)
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Join")
    await casino.wait(300)
    assert "is cancelled" in casino.text()
    assert await balances(casino, (casino.ana, casino.ben)) == [1000, 1000]


@pytest.mark.parametrize("field", [2, 8])
async def test_an_entrant_who_plays_alone_wins_the_buy_ins_and_none_of_the_houses_chips(casino, field):
    if field == 8:
        ana, *_ = await open_qualifier(casino, field, house="5000")
        await qualify(casino, [ana])
    else:
        await casino.slash(casino.admin, "tournament", players=2, rounds=1, buy_in="100", house="5000", play=False)
        for who in (ana := casino.ana, casino.ben):
            await casino.press(who, "Join")
        await bet(casino, {ana: 10})
    await casino.wait(700)
    assert "only if at least two play" in casino.text()
    assert await casino.balance(ana) == 900 + 100 * field


@pytest.mark.parametrize("has_left", [False, True])
async def test_an_entrant_who_never_bets_or_moves_wins_nothing_even_with_the_largest_stack(casino, has_left):
    ana, ben, cy = await sign_up(casino, 3, buy_in="100")
    if has_left:
        leave_the_server(casino, cy)
    stack_round(casino, "llw")
    await bet(casino, {ana: 10, ben: 20})
    await casino.wait(200)
    assert ranks(casino.table()) == [(1, ana.id, "990 · **wins 300**"), (2, ben.id, "980"), (3, cy.id, "didn't play")]
    assert await balances(casino, (ana, ben)) == [1200, 900]


async def test_an_entrant_who_bets_and_then_leaves_the_server_wins_nothing(casino):
    ana, ben, cy = await sign_up(casino, 3, buy_in="100")
    stack_round(casino, "llw")
    await bet(casino, {ana: 10, ben: 20, cy: 500})
    leave_the_server(casino, cy)
    await casino.wait(200)
    assert ranks(casino.table())[-1] == (3, cy.id, "1,500 · left the server")
    assert await balances(casino, (ana, ben)) == [1200, 900]


async def test_two_who_play_among_forty_share_the_whole_pool(casino):
    players = await open_qualifier(casino, 40)
    await qualify(casino, players[:2])
    await casino.wait(900)
    assert await balances(casino, players) == [Decimal("2233.33"), Decimal("3566.67"), *[900] * 38]


async def test_a_leader_who_has_left_the_server_takes_no_seat_in_the_final(casino):
    players = await open_qualifier(casino, 9)
    await qualify(casino, players[:8])
    leave_the_server(casino, players[7])
    await casino.wait(600)
    assert sorted(pinged(casino)[-1]) == [who.id for who in players[:7]]


async def test_a_finalist_who_stays_away_ranks_below_those_who_came(casino):
    players = await open_qualifier(casino, 8)
    await qualify(casino, players[:2])
    await casino.wait(570)
    await casino.until("Bet 10")
    stack_round(casino, "wl")
    await bet(casino, {players[0]: 500})
    await casino.wait(200)
    assert await balances(casino, players[:2]) == [Decimal("1433.34"), Decimal("1166.66")]


async def test_a_player_tied_at_the_cut_is_told_the_place_that_decides_it(casino):
    players = await open_qualifier(casino, 9)
    await qualify(casino, players[:5])
    for who in players[5:8]:
        await play_hand(casino, who, await sit(casino, who), PUSH, 10)
    await casino.wait(4)
    assert "**#7** of 9" in private(await casino.press(players[6], "My place"))
    place = private(await casino.press(players[7], "My place"))
    assert "**#8** of 9" in place and "whoever got there first" in place
    assert ranks(casino.table())[-1] == (8, players[7].id, "1,000")
    await casino.wait(600)
    assert sorted(pinged(casino)[-1]) == [who.id for who in players[:7]]


@pytest.mark.parametrize("where", ["its channel", "their open table"])
async def test_a_typed_bet_in_the_qualifier_comes_from_the_stack(casino, where):
    ana, *_ = await open_qualifier(casino, 8)
    channel = casino.channel
    if where == "their open table":
        channel = casino.guild.create_text_channel("elsewhere")
        await casino.press(ana, "Play", (await casino.slash(ana, "tournament", channel)).response)
    assert "to 500" in await says(casino, ana, "blackjack", channel, bet="501")
    casino.stack(LOSS)
    table = (await casino.slash(ana, "blackjack", channel, bet="300")).response
    assert table.ephemeral
    await casino.press(ana, "Stand", table)
    await casino.wait(3)
    assert "with 700" in text(table)
    assert "nothing was bet" in await says(casino, ana, "blackjack", channel, bet="300")
    assert await casino.balance(ana) == 900


async def test_the_last_to_qualify_can_type_a_bet_for_the_final_at_once(casino):
    players = await open_qualifier(casino, 8)
    await qualify(casino, players)
    await bet(casino, {players[7]: 123})
    assert "secret bet" in casino.text()
    assert await casino.balance(players[7]) == 900


async def schedule(casino, **options):
    await casino.slash(casino.admin, "tournament", start="in 48h", buy_in="100", play=False, **options)
    await casino.press(casino.ana, "Join")
    return casino.guild.create_text_channel("elsewhere")


@pytest.mark.parametrize("is_seen", [True, False])
async def test_deleting_a_scheduled_sign_ups_channel_returns_the_buy_ins(casino, is_seen):
    elsewhere = await schedule(casino, weekly=True)
    if not is_seen:
        await casino.bot.remove_cog("LostSignUps")
    casino.env.backend.delete_channel(casino.channel.id)
    await casino.wait(1)
    if not is_seen:
        await casino.restart()
        await casino.wait(61)
    assert await casino.balance(casino.ana, elsewhere) == 1000
    await casino.wait(130)
    assert "No tournament is open" in await says(casino, casino.admin, "casino tournaments", elsewhere)


async def test_a_sign_up_in_a_channel_that_was_hidden_can_be_left_from_another(casino):
    elsewhere = await schedule(casino)
    hidden = Overwrite(casino.guild.id, 0, 0, discord.Permissions(view_channel=True, send_messages=True).value)
    casino.env.backend.edit_channel(casino.channel.id, {"overwrites": [hidden]})
    await casino.wait(61)
    await casino.press(casino.ana, "Leave", (await casino.slash(casino.ana, "tournament", elsewhere)).response)
    assert await casino.balance(casino.ana, elsewhere) == 1000
