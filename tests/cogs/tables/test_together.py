"""Tables where everyone plays at once."""

import re

import pytest

from tests.support.casino import buttons, private


@pytest.fixture(autouse=True)
async def together(casino):
    await casino.set_house(together="yes")


def cards(casino, who):
    return [" ".join(re.findall(r"\w+[♠♥♦♣]", line)) for line in casino.hands(who)]


async def test_each_acts_on_their_own_hand_and_cards_go_out_in_the_order_of_the_clicks(casino):
    players = ana, ben, cy = casino.ana, casino.ben, casino.cy
    await casino.deal("2s 2h 2d 9c 3s 3h 3d Tc  4c 5c 6c", *players)
    assert casino.text().count("▶") == 3
    hit = buttons(casino.table())["Hit"]
    clicks = [casino.emit_click(who, hit) for who in (cy, ana, ben)]
    await casino.wait(2)
    assert all(click.acknowledged and not click.ephemeral for click in clicks)
    assert [cards(casino, who) for who in players] == [["2♠ 3♠ 5♣"], ["2♥ 3♥ 6♣"], ["2♦ 3♦ 4♣"]]
    before = [casino.hands(who) for who in players]
    await casino.restart()
    await casino.wait(2)
    assert [casino.hands(who) for who in players] == before


async def test_a_double_click_counts_once_and_a_later_click_counts_again(casino):
    ana, ben = casino.ana, casino.ben
    await casino.deal("2s 2h 9c 3s 3h Tc  2c 2d 2s 2h", ana, ben)
    hit = buttons(casino.table())["Hit"]
    clicks = [casino.emit_click(ana, hit, slips=True) for _ in range(2)]
    await casino.wait(0.2)
    clicks += [casino.emit_click(who, hit, slips=True) for who in (ana, ben)]
    await casino.wait(2)
    assert all(click.acknowledged and not click.ephemeral for click in clicks)
    assert [cards(casino, who) for who in (ana, ben)] == [["2♠ 3♠ 2♣"], ["2♥ 3♥ 2♦"]]
    await casino.press(ana, "Hit")
    assert cards(casino, ana) == ["2♠ 3♠ 2♣ 2♠"]


async def test_a_double_click_neither_splits_twice_nor_stands_the_second_hand(casino):
    await casino.deal("8 9 8 T 8 8")
    for label, balance, playing in [("Split", 800, 0), ("Stand", 800, 1)]:
        for _ in range(2):
            casino.emit_click(casino.ana, buttons(casino.table())[label])
        await casino.wait(2)
        assert await casino.balance(casino.ana) == balance
        assert "▶" in casino.hands(casino.ana)[playing]


async def test_a_move_that_is_only_a_friends_is_refused_and_costs_no_time(casino):
    ana, ben = casino.ana, casino.ben
    await casino.deal("8 T 9 8 7 9", ana, ben)
    assert "isn't allowed" in private(await casino.press(ben, "Split"))
    await casino.press(ben, "Stand")
    await casino.wait(2)
    assert casino.text().count("▶") == 1
    assert "nothing to decide" in private(await casino.press(ben, "Hit"))
    assert "aren't in this round" in private(await casino.press(casino.cy, "Hit"))


async def test_a_seven_seat_round_takes_as_long_as_its_slowest_player(casino):
    seven = [casino.member(f"p{n}") for n in range(7)]
    await casino.deal("T " * 7 + "9 " + "T " * 7 + "9", *seven)
    await casino.wait(10)
    for who in seven[2:]:
        casino.emit_click(who, buttons(casino.table())["Stand"])
    await casino.wait(18)
    assert casino.text().count("▶") == 2
    await casino.wait(5)
    assert f"Time ran out for {seven[0].mention}, {seven[1].mention}" in casino.text()
    assert [await casino.balance(who) for who in seven] == [1100] * 7
