"""Practice tables."""

from tests.features.tournaments.test_tournament import play_round, sign_up
from tests.support.casino import buttons, private
from tests.support.panels import WIN, fill_in, ranks, says, set_balance


async def set_practice(casino, word):
    panel = (await casino.slash(casino.admin, "casino rules", scope="channel")).response
    await fill_in(casino, panel, "Bets and seats", practice=word)


async def test_a_broke_player_practises_every_move_with_no_effect_on_chips_or_standings(casino):
    ana = casino.ana
    await set_balance(casino, ana, 0)
    await set_practice(casino, "yes")
    assert "Practice table" in await says(casino, ana, "rules")
    await casino.slash(ana, "blackjack")
    assert not any(label.startswith("Bet") for label in buttons(casino.table()))
    casino.stack("8 A 8 6 3 T T")
    for label in ("Join", "Deal", "Insurance", "Hint", "Split", "Double", "Stand"):
        await casino.until(label)
        await casino.press(ana, label)
    await casino.until("Join the next hand")
    assert casino.text().count("🟢 Win\n") == 2
    assert "+" not in casino.text()
    assert "was better" in private(await casino.press(ana, "Review"))
    assert "Practice table" in await says(casino, ana, "history")
    assert await casino.balance(ana) == 0
    assert "No rounds" in await says(casino, ana, "stats")
    for board in ("week", "win"):
        assert ranks(await casino.slash(ana, "leaderboard", by=board)) == []


async def test_a_typed_bet_takes_nothing_and_a_friend_joins_in_mid_round(casino):
    await casino.set_house(practice="yes")
    await casino.deal(WIN, bet="5000")
    assert not (await casino.press(casino.ben, "Join")).modal
    await casino.press(casino.ana, "Stand")
    await casino.until("Join the next hand")
    await casino.press(casino.ana, "Join the next hand")
    await casino.wait(4)
    assert casino.hands(casino.ben)
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [1000, 1000]


async def test_a_hand_keeps_the_stakes_it_was_dealt_for_when_the_table_changes(casino):
    ana, ben = casino.ana, casino.ben
    await casino.deal(WIN)
    await casino.slash(ben, "blackjack", bet="300")
    await set_practice(casino, "yes")
    await casino.press(ana, "Stand")
    await casino.until("Join the next hand")
    assert [await casino.balance(who) for who in (ana, ben)] == [1100, 1000]

    casino.stack(WIN)
    await casino.press(ana, "Join the next hand")
    await casino.until("Stand")
    await casino.press(ben, "Join")
    await set_practice(casino, "no")
    await casino.press(ana, "Stand")
    await casino.finish()
    assert "no earlier bet" in private(await casino.press(ana, "Rebet"))
    assert [await casino.balance(who) for who in (ana, ben)] == [1100, 1000]


async def test_a_practice_tournament_has_no_buy_in_and_no_title(casino):
    await casino.set_house(practice="yes")
    assert "can't have a buy-in" in await says(casino, casino.ana, "tournament", buy_in="10")
    order = await sign_up(casino, 4, rounds=5)
    for results in ("wppp", *["pppp"] * 4):
        await play_round(casino, results, dict.fromkeys(order, 10))
        order = [*order[1:], order[0]]
    assert ranks(casino.table())[0] == (1, casino.ana.id, "1,010")
    assert ranks(await casino.slash(casino.ana, "leaderboard", by="titles")) == []
