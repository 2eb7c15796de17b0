"""/daily, /give and the house's top-up."""

import re
from decimal import Decimal

import pytest

from tests.support.casino import buttons, private, text
from tests.support.panels import BLACKJACK, DAY, LOSS, WIN, play, says, set_balance, set_economy, skip


async def top_up_offer(casino, who):
    return (await casino.slash(who, "blackjack", bet="10")).response


async def top_up(casino, who):
    return private(await casino.press(who, "Top me up", await top_up_offer(casino, who)))


async def test_the_daily_claim_counts_down_to_the_next_one(casino):
    assert "is waiting" in await says(casino, casino.ana, "balance")
    answers = [await says(casino, casino.ana, command) for command in ("daily", "daily", "balance")]
    assert "200 chips" in answers[0]
    assert "had today's" in answers[1]
    (due,) = {int(re.search(r"<t:(\d+):R>", answer)[1]) for answer in answers}
    await skip(casino, due - casino.services.clock.now() - 5)
    assert "had today's" in await says(casino, casino.ana, "daily")
    await casino.wait(5)
    await casino.slash(casino.ana, "daily")
    assert await casino.balance(casino.ana) == 1420


async def test_the_streak_bonus_stops_growing_and_a_missed_day_ends_it(casino):
    claimed = []
    for days in (1, 1, 1, 1, 1, 1, 2, 1):
        claimed.append(int(re.search(r"\d+", await says(casino, casino.ana, "daily"))[0]))
        await skip(casino, days * DAY)
    assert claimed == [200, 220, 240, 260, 280, 300, 300 + 200, 200]  # the seventh day is a milestone
    assert await casino.balance(casino.ana) == 1000 + sum(claimed)


async def test_ten_simultaneous_claims_pay_once(casino):
    claims = [casino.emit_slash(casino.ana, "daily") for _ in range(10)]
    await casino.settle()
    assert sum("had today's" in private(claim) for claim in claims) == 9
    assert await casino.balance(casino.ana) == 1200


async def test_a_gift_arrives_at_once_and_in_public(casino):
    gift = await casino.slash(casino.ana, "give", player=casino.ben, amount="25%")
    assert not gift.ephemeral
    assert f"ana ({casino.ana.mention}) gave ben ({casino.ben.mention}) **250 chips**" in text(gift)
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [750, 1250]


async def test_a_bad_gift_is_refused_in_private_and_moves_nothing(casino):
    robot = casino.guild.add_member(casino.env.create_user("robot", bot=True))
    for player, amount, said in [
        (casino.ana, "1", "yourself"),
        (robot, "1", "Bots"),
        (casino.ben, "-5", "more than zero"),
        (casino.ben, "0", "more than zero"),
        (casino.ben, "0.01%", "nothing"),
        (casino.ben, "1001", "only 1,000"),
    ]:
        assert said in await says(casino, casino.ana, "give", player=player, amount=amount)
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [1000, 1000]


async def test_chips_on_a_table_cannot_be_given(casino):
    await casino.slash(casino.ana, "blackjack", bet="600")
    assert "only 400" in await says(casino, casino.ana, "give", player=casino.ben, amount="401")
    await casino.slash(casino.ana, "give", player=casino.ben, amount="all")
    await casino.press(casino.ana, "Leave")
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [600, 1400]


async def test_giving_all_includes_half_a_chip(casino):
    await play(casino, BLACKJACK, "", bet="15")
    await casino.slash(casino.ana, "give", player=casino.ben, amount="all")
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [0, Decimal("2022.5")]


async def test_ten_simultaneous_gifts_cannot_overdraw(casino):
    gifts = [casino.emit_slash(casino.ana, "give", {"player": casino.ben, "amount": "300"}) for _ in range(10)]
    await casino.settle()
    assert sum("gave" in text(gift) for gift in gifts) == 3
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [100, 1900]


async def test_ten_gifts_round_a_ring_neither_make_nor_lose_a_chip(casino):
    ring = [casino.member(f"p{n}") for n in range(10)]
    gifts = [casino.emit_slash(who, "give", {"player": ring[n - 1], "amount": "all"}) for n, who in enumerate(ring)]
    await casino.settle()
    assert all("gave" in text(gift) for gift in gifts)
    assert sum([await casino.balance(who) for who in ring]) == 10_000


async def test_a_gift_and_a_bet_cannot_spend_the_same_chips(casino):
    casino.emit_slash(casino.ana, "blackjack", {"bet": "700"})
    casino.emit_slash(casino.ana, "give", {"player": casino.ben, "amount": "700"})
    await casino.settle()
    assert await casino.balance(casino.ana) == 300
    assert await casino.balance(casino.ben) == (1000 if casino.table() else 1700)


async def test_the_cap_on_gifts_holds_in_a_race_and_lifts_after_a_day(casino):
    await set_economy(casino, "Gifts", gift_cap="250")
    for _ in range(10):
        casino.emit_slash(casino.ana, "give", {"player": casino.ben, "amount": "100"})
    await casino.settle()
    assert "still give 50" in await says(casino, casino.ana, "give", player=casino.cy, amount="51")
    await skip(casino, DAY)
    await casino.slash(casino.ana, "give", player=casino.ben, amount="250")
    assert await casino.balance(casino.ben) == 1450


async def test_admins_can_require_rounds_before_a_gift(casino):
    await set_economy(casino, "Gifts", gift_rounds="1")
    assert "Play 1 more round" in await says(casino, casino.ana, "give", player=casino.ben, amount="100")
    await play(casino, WIN)
    await casino.slash(casino.ana, "give", player=casino.ben, amount="100")
    assert await casino.balance(casino.ben) == 1100


@pytest.mark.parametrize("amount", ["all", "995"])
async def test_giving_chips_away_earns_no_top_up(casino, amount):
    await casino.slash(casino.ana, "give", player=casino.ben, amount=amount)
    assert "gave away" in text(await top_up_offer(casino, casino.ana))
    assert await casino.balance(casino.ana) < 10


async def test_a_top_up_must_be_played_before_it_is_given(casino):
    await play(casino, LOSS, bet="all")
    assert "100 chips" in await top_up(casino, casino.ana)
    assert "is for playing" in await says(casino, casino.ana, "give", player=casino.ben, amount="1")
    await play(casino, WIN)
    await casino.slash(casino.ana, "give", player=casino.ben, amount="all")
    assert await casino.balance(casino.ben) == 1200
    await skip(casino, DAY / 2)
    assert "gave away" in text(await top_up_offer(casino, casino.ana))


async def test_a_top_up_cannot_be_passed_on_as_a_buy_in(casino):
    await set_balance(casino, casino.ana, 0)
    await top_up(casino, casino.ana)
    assert "is for playing" in await says(casino, casino.ana, "tournament", buy_in="100")
    await casino.slash(casino.ben, "tournament", buy_in="100")
    assert "is for playing" in private(await casino.press(casino.ana, "Join"))
    assert await casino.balance(casino.ana) == 100


async def test_ten_simultaneous_top_ups_pay_once(casino):
    await set_balance(casino, casino.ana, 3)
    offer = await top_up_offer(casino, casino.ana)
    clicks = [casino.emit_click(casino.ana, buttons(offer)["Top me up"], offer) for _ in range(10)]
    await casino.settle()
    assert all(click.acknowledged for click in clicks)
    assert await casino.balance(casino.ana) == 100


@pytest.mark.parametrize(("command", "option"), [("blackjack", "bet"), ("tournament", "buy_in")])
async def test_chips_parked_on_a_table_do_not_make_a_player_broke(casino, command, option):
    await set_balance(casino, casino.ana, 0)
    offer = await top_up_offer(casino, casino.ana)
    await set_balance(casino, casino.ana, 500)
    await casino.slash(casino.ana, command, **{option: "all"})
    assert "still have 500" in private(await casino.press(casino.ana, "Top me up", offer))


@pytest.mark.parametrize("typed", ["1k", "all"])
async def test_1k_and_all_are_a_thousand_in_every_command_that_takes_an_amount(casino, typed):
    bettor, giver, host, granted, taken, reset = everyone = [casino.member(f"p{n}") for n in range(6)]
    await casino.slash(bettor, "blackjack", bet=typed)
    await casino.slash(giver, "give", player=casino.ana, amount=typed)
    await casino.slash(host, "tournament", casino.guild.create_text_channel("arena"), buy_in=typed)
    for command, player in (("grant", granted), ("take", taken), ("set", reset)):
        await casino.slash(casino.admin, f"casino {command}", player=player, amount=typed, reason="test")
    assert [await casino.balance(who) for who in everyone] == [0, 0, 0, 2000, 0, 1000]
