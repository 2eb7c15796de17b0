"""A seat for everyone: more tables in a channel, who may open how many, and players who hold a table up."""

import pytest

from tests.support.casino import buttons, text
from tests.support.panels import WIN, says


def tables(casino):
    return [each for each in casino.messages() if buttons(each)]


@pytest.fixture
async def full_house(casino):
    """Four tables of two, taken by people who all asked at once."""
    await casino.set_house(seats=2, betting_seconds=600)
    people = [casino.member(f"p{n}") for n in range(8)]
    for who in people:
        casino.emit_slash(who, "blackjack", {"bet": "10"})
    await casino.wait(3)
    return people


async def test_a_full_table_leads_to_another_up_to_four_and_then_to_solo(casino, full_house):
    assert [text(each).count("bets **10**") for each in tables(casino)] == [2] * 4
    refusal = (await casino.slash(casino.ana, "blackjack", bet="10")).response
    casino.stack(WIN)
    table = (await casino.press(casino.ana, "Play solo", refusal)).response
    assert await casino.balance(casino.ana) == 990
    assert "Stand" in buttons(table)


async def test_blackjack_finds_the_players_own_table_first_and_then_one_with_room(casino, full_house):
    def table_of(who):
        return next(each for each in tables(casino) if f"{who.mention} bets" in text(each))

    first, *_, last = sorted(full_house, key=lambda who: table_of(who).id)
    freed, own = table_of(first).id, table_of(last).id
    await casino.press(first, "Leave", table_of(first))
    await casino.slash(last, "blackjack", bet="20")
    await casino.slash(casino.ana, "blackjack", bet="30")
    await casino.wait(2)
    assert (table_of(last).id, table_of(casino.ana).id, len(tables(casino))) == (own, freed, 4)


async def test_join_at_a_full_table_offers_another(casino):
    await casino.set_house(seats=1)
    await casino.deal(WIN)
    await casino.press(casino.ben, "Join another table", (await casino.press(casino.ben, "Join")).response)
    assert len(tables(casino)) == 2


async def test_tables_follow_the_chat_down_once_and_never_chase_each_other(casino, full_house):
    def posts():
        return sum(each.method == "POST" and each.path.endswith("/messages") for each in casino.env.http_requests)

    for _ in range(8):
        await casino.cy.send(casino.channel, "hello")
    await casino.wait(800)
    assert posts() == 4


async def test_fair_is_about_the_askers_own_table(casino, full_house):
    for who in full_house:
        own = next(text(each) for each in tables(casino) if who.mention in text(each))
        assert own.rpartition("Next shoe ")[2].rstrip("`") in await says(casino, who, "fair")


async def test_one_persons_empty_tables_give_way_to_their_next(casino):
    channels = [casino.guild.create_text_channel(f"c{n}") for n in range(6)]
    for channel in channels:
        await casino.slash(casino.ana, "blackjack", channel)
        await casino.wait(2)
    assert ["make room" in casino.text(each) for each in channels] == [True] * 3 + [False] * 3


async def test_one_person_cannot_hold_more_with_bets_but_tables_that_friends_joined_do_not_count(casino):
    channels = [casino.guild.create_text_channel(f"c{n}") for n in range(4)]
    for channel in channels[:3]:
        await casino.slash(casino.ana, "blackjack", channel, bet="10")
    for command in ("blackjack", "crowd"):
        assert "opened 3 tables" in await says(casino, casino.ana, command, channels[3])
    await casino.slash(casino.ben, "blackjack", channels[0], bet="10")
    assert not (await casino.slash(casino.ana, "blackjack", channels[3])).ephemeral


async def test_at_the_servers_limit_an_empty_table_gives_way_and_solo_ones_never_count(casino, monkeypatch):
    monkeypatch.setattr("bot.tables.limits.MAX_ON_A_SERVER", 1)
    await casino.slash(casino.ana, "blackjack")
    other = casino.guild.create_text_channel("other")
    assert not (await casino.slash(casino.ben, "blackjack", other, bet="10")).ephemeral
    assert not (await casino.slash(casino.cy, "solo", other)).ephemeral
    await casino.wait(2)
    assert "make room" in casino.text()


async def test_someone_who_timed_out_has_a_short_timer_until_they_move(casino):
    ana, ben = casino.ana, casino.ben

    async def next_round():
        await casino.finish()
        casino.stack("2 T 9 2 T 9 2")
        for who in (ana, ben):
            await casino.press(who, "Rebet")
        await casino.until("Stand")

    await casino.deal("T T 9 T T 9", ana, ben)
    await casino.wait(30)
    await casino.press(ben, "Stand")
    await next_round()
    assert "timer is short" in casino.text()
    await casino.wait(8)
    await casino.wait(25)
    await casino.press(ben, "Stand")
    await next_round()
    await casino.press(ana, "Hit")
    await casino.wait(25)
    assert "▶" in casino.hands(ana)[0]


async def test_a_tournament_does_not_wait_long_for_an_idle_entrants_bet(casino):
    ana, ben = casino.ana, casino.ben
    casino.stack("T T 9 T T 9", "T T 9 T T 9")
    await casino.slash(ana, "tournament", players=2)
    await casino.press(ben, "Join")
    await casino.press(ana, "Bet 10")
    await casino.until("Stand")
    await casino.press(ana, "Stand")
    await casino.wait(32)
    await casino.press(ana, "Rebet")
    await casino.wait(8)
    assert "Rebet" not in buttons(casino.table())


async def test_blackjack_brings_a_player_back_to_the_hand_that_they_left_at_a_second_table(casino):
    await casino.set_house(seats=2)
    dee = casino.member("dee")
    for who in (casino.cy, dee):
        await casino.slash(who, "blackjack", bet="10")
    first = casino.table()
    await casino.deal("T T 9 8 8 9", casino.ben, casino.ana)
    await casino.press(dee, "Leave", first)
    await casino.press(casino.ana, "Leave")
    await casino.slash(casino.ana, "blackjack")
    await casino.press(casino.ben, "Stand")
    await casino.press(casino.ana, "Hit")
    assert len(casino.hands(casino.ana)[0].split("`")[1::2]) == 3


async def test_a_full_table_does_not_wait_for_friends(casino):
    await casino.set_house(seats=2)
    await casino.slash(casino.ana, "blackjack", bet="10")
    await casino.wait(2)
    assert "wait for friends" in casino.text()
    await casino.press(casino.ben, "Bet 10")
    await casino.wait(2)
    assert "The table is full. Press **Deal**." in casino.text()
