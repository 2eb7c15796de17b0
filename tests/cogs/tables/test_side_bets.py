"""Perfect Pairs and 21+3 at a table."""

from tests.support.casino import private, text
from tests.support.panels import fill_in, play, prefilled, says


async def offer_both(casino):
    await casino.set_house(perfect_pairs="yes", twenty_one_three="yes")


async def test_side_bets_are_off_until_an_admin_turns_one_on(casino):
    ana = casino.ana
    assert "Perfect Pairs" not in await says(casino, ana, "rules")
    assert "turned off" in await says(casino, ana, "blackjack", bet="100", pairs="5")
    await casino.slash(ana, "blackjack")
    assert list(prefilled((await casino.press(ana, "Bet…")).modal)) == ["bet"]
    await fill_in(casino, (await casino.slash(casino.admin, "casino rules")).response, "Extras", perfect_pairs="yes")
    assert "turned off" in await says(casino, ana, "blackjack", bet="100", plus3="5")
    await ana.submit_modal(await casino.press(ana, "Bet…"), {"bet": "100", "perfect_pairs": "5"})
    await casino.wait(1)
    assert "Perfect Pairs" in casino.text()
    assert await casino.balance(ana) == 895


async def test_each_line_of_both_pay_tables_pays(casino):
    await offer_both(casino)
    balance = 1000
    for cards, pairs, plus3 in [  # every hand is a push, so only the side bets move chips
        ("9s 9s 9s 9", 25, 100),
        ("9h 9s 9d 9", 12, 30),
        ("9h 8s 9s T", 6, -1),
        ("9c 8c Tc A", -1, 40),
        ("9c 8c Th A", -1, 10),
        ("9d 8d Kd A", -1, 5),
        ("Ks 8d Qs 2 T", -1, -1),
    ]:
        await play(casino, cards, bet="10", pairs="1", plus3="10")
        balance += pairs + 10 * plus3
        assert await casino.balance(casino.ana) == balance
    assert "Perfect Pairs −1" in await says(casino, casino.ana, "history")
    assert f"Net **+{balance - 1000:,}**" in await says(casino, casino.ana, "stats")


async def test_they_are_settled_after_the_deal_once_whatever_becomes_of_the_hand(casino):
    await offer_both(casino)
    casino.stack("8s 9h 8s T K")
    await casino.slash(casino.ana, "blackjack", bet="100", pairs="10", plus3="20")
    await casino.press(casino.ana, "Deal")
    assert await casino.balance(casino.ana) == 870
    for _ in range(2):
        await casino.restart()
        await casino.wait(2)
        assert "Perfect Pairs +250" in casino.text()
        assert "21+3 −20" in casino.text()
        assert await casino.balance(casino.ana) == 1130
    await casino.press(casino.ana, "Hit")
    await casino.finish()
    assert "This round +130" in casino.text()
    assert await casino.balance(casino.ana) == 1130


async def test_rebet_repeats_them_while_they_are_on_offer(casino):
    await offer_both(casino)
    nothing = "Ks Td Qh Tc"
    await play(casino, nothing, pairs="10", plus3="20")
    for balance in (940, 930):
        casino.stack(nothing)
        await casino.press(casino.ana, "Rebet")
        await casino.until("Stand")
        await casino.press(casino.ana, "Stand")
        await casino.finish()
        assert await casino.balance(casino.ana) == balance
        await casino.set_house(twenty_one_three="no")


async def test_a_side_bet_needs_a_main_bet_as_large_and_goes_back_with_it(casino):
    ana = casino.ana
    await offer_both(casino)
    for wager, said in [
        ({"pairs": "5"}, "main bet"),
        ({"bet": "10", "pairs": "11"}, "more than your main bet"),
        ({"bet": "1000", "pairs": "1"}, "takes 1,001"),
        ({"bet": "10", "plus3": "-1"}, "more than zero"),
    ]:
        assert said in await says(casino, ana, "blackjack", **wager)
    await casino.slash(ana, "blackjack", bet="all", pairs="25", plus3="0")
    assert "**975**" in casino.text()
    await casino.press(ana, "Bet 50")
    assert await casino.balance(ana) == 925
    assert "left out this time is back" in await says(casino, ana, "blackjack", bet="50", plus3="50")
    assert "back in your balance" in private(await casino.press(ana, "Leave"))
    assert await casino.balance(ana) == 1000


async def test_the_rules_give_each_pay_table_and_edge_and_the_panel_warns_of_a_steep_one(casino):
    await offer_both(casino)
    said = await says(casino, casino.ana, "rules")
    for fact in ("6.11%", "4.62%", *(f" {pays}:1" for pays in (25, 12, 6, 100, 40, 30, 10, 5))):
        assert fact in said
    panel = (await casino.slash(casino.admin, "casino rules")).response
    assert "steep" not in text(panel)
    await fill_in(casino, panel, "Shoe and dealer", decks="1")
    assert "Perfect Pairs is steep" in text(panel)
    assert "47.06%" in await says(casino, casino.ana, "rules")
