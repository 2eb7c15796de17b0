"""Rounds at a table, through the real cogs."""

from decimal import Decimal

import discord
import pytest

from tests.support.casino import buttons, parts, private, text


async def test_three_friends_play_a_round_with_a_split_a_double_and_a_blackjack(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await casino.deal("8s 6h As 6d 8h 5c Kd Tc  3s 9h Th  9c  7d", ana, ben, cy, bet="15")
    assert "`6♦` `??`" in casino.text()
    assert "▶" in casino.hands(ana)[0]
    for who, move in [(ana, "Split"), (ana, "Hit"), (ana, "Stand"), (ana, "Stand"), (ben, "Double")]:
        await casino.press(who, move)
    await casino.finish()

    assert "The dealer busts with 23!" in casino.text()
    assert "This round +30 · Balance 1,030" in casino.text()
    assert [await casino.balance(who) for who in (ana, ben, cy)] == [1030, 1030, Decimal("1022.5")]
    assert [each.content_type for each in casino.table().attachments] == ["image/jpeg"]
    (gallery,) = (part for part in parts(casino.table()) if "items" in part)
    assert "cy: A♠ K♦ 21, +22.5" in gallery["items"][0]["description"]


@pytest.mark.no_pictures
async def test_with_pictures_off_a_whole_round_has_no_attachment(casino):
    await casino.deal("T 9 T 9", bet="20")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert "Win **+20**" in casino.text()
    assert await casino.balance(casino.ana) == 1020
    assert not casino.table().attachments
    assert "attachment://" not in casino.all_sent()


async def test_the_dealer_reveals_and_draws_a_card_a_second_and_pays_at_the_end(casino):
    await casino.deal("T 5s T 7h 2d 4c")
    await casino.press(casino.ana, "Stand")
    assert "`5♠` `7♥` **12** · Dealer" in casino.text() and "turns the hole card and has 12" in casino.text()
    await casino.wait(1)
    assert "`7♥` `2♦` **14** · Dealer" in casino.text() and "draws and has 14" in casino.text()
    assert await casino.balance(casino.ana) == 900
    await casino.wait(1)
    assert "The dealer stands on 18." in casino.text()
    assert await casino.balance(casino.ana) == 1100


async def test_the_hole_card_is_in_no_request_until_it_is_turned(casino):
    await casino.deal("2s 9s 3s Qh 4s")
    await casino.press(casino.ana, "Hit")
    assert "Q♥" not in casino.all_sent()
    await casino.press(casino.ana, "Stand")
    assert "Q♥" in casino.text()


async def test_the_dealer_draws_nothing_when_everyone_has_bust(casino):
    await casino.deal("T 5s 6 7h K")
    await casino.press(casino.ana, "Hit")
    await casino.finish()
    assert "`5♠` `7♥` **12** · Dealer" in casino.text()
    assert await casino.balance(casino.ana) == 900


async def test_playing_on_alone_is_one_click_a_round(casino):
    await casino.deal("T 9 T 9")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    casino.stack("5 9 5 9")
    await casino.press(casino.ana, "Rebet")
    assert "Dealing…" in casino.text()
    assert await casino.balance(casino.ana) == 1000


async def test_everyone_answers_insurance_at_once_and_it_pays_two_to_one(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await casino.deal("T T T A 9 9 9 K", ana, ben, cy)
    assert casino.text().count("▶") == 3
    await casino.press(ben, "Insurance")
    await casino.press(ana, "No insurance")
    await casino.wait(10)
    await casino.finish()
    assert [await casino.balance(who) for who in (ana, ben, cy)] == [900, 1000, 900]


async def test_even_money_needs_no_spare_chips(casino):
    await casino.deal("A A K K", bet="all")
    await casino.press(casino.ana, "Insurance (even money)")
    await casino.finish()
    assert await casino.balance(casino.ana) == 2000


async def test_a_split_that_cannot_be_afforded_is_not_offered_and_the_table_says_why(casino):
    await casino.slash(casino.ana, "give", player=casino.ben, amount="850")
    await casino.deal("8 T 8 9")
    assert set(buttons(casino.table(), disabled=True)) == {"Double", "Split"}
    assert "would take another 100" in casino.text()
    late = casino.emit_click(casino.ana, buttons(casino.table(), disabled=True)["Split"])
    await casino.settle()
    assert "takes 100 chips, but the balance is only 50 chips" in private(late)
    assert await casino.balance(casino.ana) == 50


async def test_a_chip_given_in_mid_hand_is_kept(casino):
    await casino.deal("T 9 6 9 K")
    await casino.slash(casino.ben, "give", player=casino.ana, amount="1")
    await casino.press(casino.ana, "Hit")
    await casino.finish()
    assert await casino.balance(casino.ana) == 901


async def test_pressing_out_of_turn_or_from_outside_is_refused_in_private(casino):
    await casino.deal("T T 9 6 6 9", casino.ana, casino.ben)
    before = casino.text()
    assert f"{casino.ana.mention} is playing" in private(await casino.press(casino.ben, "Hit"))
    assert "aren't in this round" in private(await casino.press(casino.cy, "Hit"))
    assert casino.text() == before


async def test_a_new_bet_replaces_the_old_and_a_double_click_doubles_once(casino):
    casino.stack("6 9 5 9 2 K")
    await casino.slash(casino.ana, "blackjack", bet="500")
    await casino.press(casino.ana, "Bet 100")
    await casino.press(casino.ana, "Bet 100")
    assert await casino.balance(casino.ana) == 900
    await casino.press(casino.ana, "Deal")
    await casino.until("Double")
    clicks = [casino.emit_click(casino.ana, buttons(casino.table())["Double"]) for _ in range(2)]
    await casino.settle()
    assert all(click.acknowledged and not click.ephemeral for click in clicks)
    assert casino.hands(casino.ana)[0].count("`") == 6
    assert await casino.balance(casino.ana) == 800


async def test_a_double_click_on_rebet_does_not_bet_on_the_round_after(casino):
    await casino.deal("T 9 T 9")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    for _ in range(2):
        casino.emit_click(casino.ana, buttons(casino.table())["Rebet"])
    await casino.settle()
    assert await casino.balance(casino.ana) == 1000


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("0", "more than zero"),
        ("-1", "more than zero"),
        ("12.5", "whole number"),
        ("1.000", "could mean 1,000"),
        ("lots", "can't read `lots`"),
        ("9" * 30, "No amount can be more"),
        ("5", "from 10 chips to 10,000 chips"),
        ("2k", "balance is only 1,000"),
    ],
)
async def test_a_bad_bet_says_what_is_allowed_and_opens_no_table(casino, typed, said):
    assert said in private(await casino.slash(casino.ana, "blackjack", bet=typed))
    assert casino.table() is None
    assert await casino.balance(casino.ana) == 1000


@pytest.mark.parametrize(("typed", "left"), [("1k", 0), ("all", 0), ("half", 500), ("33.33%", 667), ("1 000", 0)])
async def test_the_box_takes_any_amount(casino, typed, left):
    await casino.slash(casino.ana, "blackjack")
    await casino.ana.submit_modal(await casino.press(casino.ana, "Bet…"), {"bet": typed})
    assert await casino.balance(casino.ana) == left


async def test_all_rounds_down_and_stops_at_the_limit(casino):
    await casino.deal("A 9 K 9", bet="15")
    await casino.finish()
    await casino.slash(casino.ana, "blackjack", bet="all")
    assert await casino.balance(casino.ana) == Decimal("0.5")
    await casino.slash(casino.admin, "casino grant", player=casino.ben, amount="1m", reason="test")
    await casino.slash(casino.ben, "blackjack", bet="max")
    assert await casino.balance(casino.ben) == 991_000


async def test_one_person_at_two_tables_cannot_stake_the_same_chips(casino):
    channels = [casino.channel, casino.guild.create_text_channel("other")]
    results = [casino.emit_slash(casino.ana, "blackjack", {"bet": "600"}, channel) for channel in channels]
    await casino.settle()
    assert sorted(result.ephemeral for result in results) == [False, True]
    assert "On tables besides: 600" in private(await casino.slash(casino.ana, "balance"))
    assert await casino.balance(casino.ana) == 400


async def test_leaving_before_the_deal_refunds_and_leaving_on_16_stands(casino):
    await casino.slash(casino.ben, "blackjack", bet="100")
    await casino.press(casino.ben, "Leave")
    assert await casino.balance(casino.ben) == 1000
    await casino.deal("T 9 6 9")
    assert "Your hand stands" in private(await casino.press(casino.ana, "Leave"))
    await casino.wait(2)
    assert await casino.balance(casino.ana) == 900


async def test_a_player_who_leaves_before_their_turn_is_not_waited_for(casino):
    await casino.deal("T T 9 9 T 9", casino.ana, casino.ben)
    await casino.press(casino.ben, "Leave")
    await casino.press(casino.ana, "Stand")
    await casino.wait(2)
    assert await casino.balance(casino.ben) == 1100


async def test_an_idle_player_gets_one_notice_and_one_settlement_for_all_hands(casino):
    await casino.deal("9 8 9 T T T")
    await casino.press(casino.ana, "Split")
    await casino.wait(29)
    assert "Stand" in buttons(casino.table())
    await casino.wait(10)
    assert casino.text().count("Time ran out") == 1
    assert len(casino.messages()) == 1
    assert await casino.balance(casino.ana) == 1200


async def test_cards_come_fifteen_seconds_after_the_first_bet(casino):
    await casino.slash(casino.ana, "blackjack", bet="100")
    await casino.wait(10)
    await casino.press(casino.ben, "Bet 50")
    assert "Join the round first" in private(await casino.press(casino.cy, "Deal"))
    await casino.wait(4.5)
    assert not casino.hands(casino.ana)
    await casino.wait(1)
    assert casino.hands(casino.ana) and casino.hands(casino.ben)


async def test_a_newcomer_waits_for_the_next_round_and_the_result_shows_first(casino):
    ana, ben = casino.ana, casino.ben
    await casino.deal("T 9 T 9")
    await ben.submit_modal(await casino.press(ben, "Join"), {"bet": "50"})
    assert f"In the next round: {ben.mention} 50" in casino.text()
    await casino.press(ana, "Stand")
    await casino.wait(1)
    await casino.press(ana, "Rebet")
    await casino.wait(2.5)
    assert "Win **+100**" in casino.text()
    await casino.wait(1)
    assert casino.hands(ana) and casino.hands(ben)


async def test_a_player_who_places_no_bet_gives_up_the_seat(casino):
    await casino.deal("T T 9 T T 9", casino.ana, casino.ben)
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Stand")
    await casino.finish()
    await casino.press(casino.ana, "Rebet")
    assert f"Waiting for {casino.ben.mention}" in casino.text()
    await casino.wait(15)
    assert casino.hands(casino.ana)
    assert casino.ben.mention not in casino.text()


async def test_an_eighth_player_takes_a_seat_that_has_gone_idle(casino):
    seven = [casino.member(f"p{n}") for n in range(7)]
    await casino.deal("A A A A A A A 9 K K K K K K K 9", *seven)
    await casino.finish()
    await casino.wait(15)
    assert "is in" in private(await casino.slash(casino.ana, "blackjack", bet="10"))
    assert len(casino.messages()) == 1


async def test_a_thread_has_its_own_table(casino):
    await casino.deal("T 9 6 9")
    await casino.bot.get_channel(casino.channel.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    (thread,) = casino.channel.threads
    await casino.deal("T 9 T 9", casino.ben, channel=thread)
    await casino.press(casino.ben, "Stand", casino.table(thread))
    await casino.finish(thread)
    assert await casino.balance(casino.ben) == 1100
    assert "▶" in casino.hands(casino.ana)[0]


async def test_an_idle_table_closes_and_leaves_its_result_and_a_way_back(casino):
    await casino.deal("T 9 T 9")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    old = casino.table()
    rebet = buttons(old)["Rebet"]
    await casino.wait(301)
    assert "Win **+100**" in text(old)
    assert list(buttons(old)) == ["Join a new table"]
    stale = casino.emit_click(casino.ana, rebet)
    await casino.settle()
    assert "no open table" in private(stale)
    await casino.press(casino.ben, "Join a new table")
    assert "Place your bets" in casino.text()
    assert "Win **+100**" in text(old)


async def test_a_broke_player_is_topped_up_once_an_hour(casino):
    async def lose_everything():
        await casino.slash(casino.ana, "blackjack", bet="all")
        assert "Top me up" not in str(
            (await casino.slash(casino.ana, "blackjack", other, bet="10")).response.components
        )
        await casino.wait(60)
        return (await casino.slash(casino.ana, "blackjack", bet="10")).response

    other = casino.guild.create_text_channel("other")
    casino.stack("T T 7 T", "T T 7 T")
    await casino.press(casino.ana, "Top me up", await lose_everything())
    assert await casino.balance(casino.ana) == 100
    refusal = await lose_everything()
    assert "must wait for the next. ⏳ <t:" in text(refusal)
    assert "`/daily` is waiting" in text(refusal)
    assert list(buttons(refusal)) == ["Collect today's chips", "Free hand"]
    await casino.wait(3600)
    await casino.press(casino.ana, "Top me up", (await casino.slash(casino.ana, "blackjack", bet="10")).response)
    assert await casino.balance(casino.ana) == 100


async def test_buttons_keep_their_places_through_a_hand(casino):
    def labels():
        return [part["label"] for part in parts(casino.table()) if "label" in part]

    await casino.deal("2 9 2 9 3")
    before = labels()
    await casino.press(casino.ana, "Hit")
    assert labels() == before == ["Hit", "Stand", "Double", "Split", "Hint", "Leave", "Join"]


async def test_a_gift_in_mid_hand_makes_a_double_affordable(casino):
    await casino.deal("6 9 5 9 T", bet="600")
    assert "Double" not in buttons(casino.table())
    await casino.slash(casino.ben, "give", player=casino.ana, amount="200")
    await casino.until("Double")
    await casino.press(casino.ana, "Double")
    await casino.finish()
    assert await casino.balance(casino.ana) == 2400


async def test_options_suggest_values_and_put_what_is_typed_first(casino):
    async def offered(command, option, typed=""):
        return [each["value"] for each in await casino.ana.autocomplete(casino.channel, command, option, typed)]

    assert await offered("blackjack", "bet", "5") == ["5", "50", "500"]
    assert await offered("tournament", "rounds") == [5, 10, 20, 30]
    assert await offered("leaderboard", "season") == [1]


async def test_insurance_that_comes_too_late_says_so(casino):
    await casino.deal("T A T 7")
    insure = buttons(casino.table())["Insurance"]
    await casino.wait(11)
    late = casino.emit_click(casino.ana, insure)
    await casino.settle()
    assert "Insurance closed" in private(late)
