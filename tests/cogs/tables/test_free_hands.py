"""Nobody sits out: free hands, and the buttons under a refusal for want of chips."""

import pytest
from discord import ButtonStyle

from tests.support.casino import BUTTON, buttons, parts, private, text
from tests.support.panels import play, set_balance

pytestmark = pytest.mark.no_pictures


async def lose_everything(casino):
    await casino.deal("T T 9 8 9 T", casino.ana, casino.ben, bet="1000")
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Stand")
    await casino.finish()


async def test_a_broke_player_keeps_their_seat_and_doubles_for_nothing_beside_a_friends_bet(casino):
    await lose_everything(casino)
    rebet = buttons(casino.table())["Rebet"]
    casino.stack("6 T 9 5 T T T")
    await casino.press(casino.ana, "Free hand")
    assert f"{casino.ana.mention} plays a free hand." in casino.text()
    assert buttons(casino.table())["Rebet"] == rebet
    await casino.press(casino.ben, "Bet 100")
    await casino.until("Double")
    await casino.restart()
    await casino.wait(1)
    assert "Free hand" in casino.text() and casino.text().count("Staked") == 1
    await casino.press(casino.ana, "Double")
    await casino.press(casino.ben, "Stand")
    await casino.finish()
    assert "+200" not in casino.text() and "Free hand" in buttons(casino.table())
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [0, 1100]
    latest = private(await casino.slash(casino.ana, "history")).split("Round 1")[0]
    assert "Free hand" in latest and "Staked" not in latest


async def test_a_free_blackjack_counts_for_no_statistic_or_achievement(casino):
    await set_balance(casino, casino.ana, 5)
    before = private(await casino.slash(casino.ana, "stats"))
    refusal = (await casino.slash(casino.ana, "solo")).response
    casino.stack("As 9 Js 9")
    await casino.press(casino.ana, "Free hand", refusal)
    await casino.wait(5)
    assert "Blackjack" in casino.text() and "Free hand" in casino.text() and "🏅" not in casino.text()
    assert private(await casino.slash(casino.ana, "stats")) == before
    assert await casino.balance(casino.ana) == 5
    casino.stack("T 9 T 9")
    await casino.press(casino.ana, "Free hand")
    await casino.until("Stand")


async def test_someone_who_can_bet_gets_no_free_hand(casino):
    await lose_everything(casino)
    refused = await casino.press(casino.ben, "Free hand")
    assert "you have" in private(refused)
    await casino.press(casino.ben, "Bet 10", refused.response)
    assert await casino.balance(casino.ben) == 990


async def test_a_free_hand_that_was_asked_for_while_all_in_goes_once_that_bet_wins(casino):
    await casino.deal("T 9 T 9", bet="1000")
    await casino.press(casino.ana, "Free hand", (await casino.press(casino.ana, "Join")).response)
    await casino.wait(1)
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    await casino.wait(20)
    assert "Place your bets" in casino.text() and "free hand" not in casino.text().lower()


@pytest.mark.parametrize("command", ["solo", "blackjack", "crowd"])
async def test_a_bet_that_is_too_dear_offers_those_that_are_not(casino, command):
    await set_balance(casino, casino.ana, 100)
    refusal = (await casino.slash(casino.ana, command, bet="1010")).response
    assert list(buttons(refusal)) == ["Bet 10", "Bet 100"]
    casino.stack("T 9 T 9")
    await casino.press(casino.ana, "Bet 100", refusal)
    assert await casino.balance(casino.ana) == 0


@pytest.mark.parametrize("command", ["solo", "blackjack", "crowd"])
async def test_a_broke_player_is_offered_a_free_hand_at_every_kind_of_table(casino, command):
    await set_balance(casino, casino.ana, 0)
    casino.stack("T 9 T 9")
    await casino.press(casino.ana, "Free hand", (await casino.slash(casino.ana, command, bet="10")).response)
    await casino.until("Stand")
    assert "Free hand" in casino.text()


async def test_rebet_after_a_top_up_offers_a_bet_that_works(casino):
    await lose_everything(casino)
    await casino.press(casino.ana, "Top me up", (await casino.press(casino.ana, "Rebet")).response)
    await casino.press(casino.ana, "Bet 10", (await casino.press(casino.ana, "Rebet")).response)
    assert await casino.balance(casino.ana) == 90


async def test_an_offer_under_a_private_solo_hand_is_dealt_in_private(casino):
    refusal = (await casino.slash(casino.ana, "solo", bet="2000", private=True)).response
    casino.stack("T 9 T 9")
    assert "Dealer" in private(await casino.press(casino.ana, "Bet 10", refusal))
    assert not casino.messages()


async def test_a_bet_beyond_a_tournament_stack_offers_one_within_it(casino):
    await casino.slash(casino.ana, "tournament", players=2, rounds=3)
    await casino.press(casino.ben, "Join")
    await casino.wait(1)
    casino.stack("T T 9 8 8 T")
    for who in (casino.ana, casino.ben):
        await casino.slash(who, "blackjack", bet="500")
    await casino.until("Stand")
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Stand")
    await casino.finish()
    casino.stack("T T 9 8 8 T")
    for who in (casino.ana, casino.ben):
        await casino.slash(who, "blackjack", bet="300")
    await casino.until("Stand")
    for who in (casino.ben, casino.ana):
        await casino.press(who, "Stand")
    await casino.finish()
    await casino.press(casino.ana, "Bet 200", (await casino.press(casino.ana, "Rebet")).response)
    await casino.wait(1)
    assert f"{casino.ana.mention} has placed a secret bet" in casino.text()
    assert await casino.balance(casino.ana) == 1000


async def test_a_buy_in_that_is_too_dear_leads_to_more_chips(casino):
    await casino.slash(casino.admin, "tournament", buy_in="500")
    await set_balance(casino, casino.ana, 400)
    refusal = (await casino.press(casino.ana, "Join")).response
    ways = (await casino.press(casino.ana, "Get more chips", refusal)).response
    assert "Play solo" in buttons(ways)
    assert "You collect" in text(await casino.press(casino.ana, "Collect today's chips", ways))
    await casino.press(casino.ana, "Join")
    assert await casino.balance(casino.ana) == 100


async def test_a_newcomer_is_led_to_an_amount_and_not_to_rebet(casino):
    await play(casino, "T 9 T 9")
    styles = {part["label"]: part["style"] for part in parts(casino.table()) if part["type"] == BUTTON}
    assert next(iter(styles)) == "Bet 10" and styles["Rebet"] == ButtonStyle.secondary.value
    await casino.press(casino.cy, "Bet 10", (await casino.press(casino.cy, "Rebet")).response)
    assert await casino.balance(casino.cy) == 990


async def test_an_item_that_is_too_dear_leads_a_broke_player_to_a_free_hand(casino):
    await set_balance(casino, casino.ana, 0)
    shop = (await casino.slash(casino.ana, "shop")).response
    first = next(part for part in parts(shop) if "options" in part)["options"][0]["value"]
    item = (await casino.select(casino.ana, shop, [first])).response
    ways = (await casino.press(casino.ana, "Get more chips", item)).response
    casino.stack("T 9 T 9")
    await casino.press(casino.ana, "Free hand", ways)
    assert "Free hand" in casino.text()


async def test_a_gift_that_is_too_dear_leads_to_more_chips(casino):
    await play(casino, "T 9 T 9")
    refusal = (await casino.slash(casino.ana, "give", player=casino.ben, amount="5000")).response
    assert "Play solo" in buttons((await casino.press(casino.ana, "Get more chips", refusal)).response)
