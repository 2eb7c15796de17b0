"""/casino economy."""

import discord
import pytest

from tests.support.casino import buttons, parts, private, raw_text, text
from tests.support.panels import WIN, fill_in, other_server, play, ranks, says, set_balance, set_economy

AMOUNTS = "Amounts and currency"


async def test_starting_chips_the_daily_amount_and_the_top_up_are_the_admins(casino):
    await set_balance(casino, casino.ana, 1000)
    await set_economy(casino, AMOUNTS, starting="5", daily="1k", top_up="40")
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [1000, 5]
    await casino.press(casino.ben, "Top me up", (await casino.slash(casino.ben, "blackjack", bet="10")).response)
    await casino.slash(casino.ben, "daily")
    assert await casino.balance(casino.ben) == 1040
    assert "Daily claim: **1,000**" in await says(casino, casino.admin, "casino log")


async def test_the_daily_claim_the_top_up_and_gifts_can_be_turned_off(casino):
    await set_balance(casino, casino.ana, 0)
    old_offer = (await casino.slash(casino.ana, "blackjack", bet="10")).response
    await set_economy(casino, AMOUNTS, daily="0", top_up="0")
    await set_economy(casino, "Gifts", gifts="no")
    assert "turned off" in await says(casino, casino.ana, "daily")
    assert "turned off" in await says(casino, casino.ben, "give", player=casino.ana, amount="5")
    assert "turned off" in private(await casino.press(casino.ana, "Top me up", old_offer))
    assert list(buttons((await casino.slash(casino.ana, "blackjack", bet="10")).response)) == ["Free hand"]
    assert "/daily" not in await says(casino, casino.ana, "balance")
    assert await casino.balance(casino.ana) == 0


async def test_the_currency_has_the_servers_name_for_it(casino):
    await set_economy(casino, AMOUNTS, currency="gold coins 🪙")
    assert "1,000 gold coins 🪙" in await says(casino, casino.ana, "balance")
    assert "5 gold coins 🪙" in text(
        await casino.slash(casino.ana, "give", player=casino.ben, amount="5 gold coins 🪙")
    )
    await set_economy(casino, AMOUNTS, currency="")
    assert "995 chips" in await says(casino, casino.ana, "balance")


async def test_a_form_with_one_bad_field_changes_nothing(casino):
    panel = (await casino.slash(casino.admin, "casino economy")).response
    for label, changes, said in [
        (AMOUNTS, {"daily": "5", "currency": "@everyone"}, "currency's name"),
        (AMOUNTS, {"daily": "5", "currency": "evil.example"}, "currency's name"),
        (AMOUNTS, {"daily": "5", "starting": "-1"}, "more than zero"),
        (AMOUNTS, {"daily": "half"}, "`half`"),
        ("Gifts", {"gifts": "no", "gift_rounds": "some"}, "0 to 10,000"),
    ]:
        assert said in private(await fill_in(casino, panel, label, **changes))
    await fill_in(casino, panel, AMOUNTS)
    assert "Nothing yet" in await says(casino, casino.admin, "casino log")


async def test_tables_open_only_in_the_chosen_channels_and_their_threads(casino):
    ana, lounge = casino.ana, casino.guild.create_text_channel("lounge")
    await casino.bot.get_channel(lounge.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    await casino.deal(WIN)
    panel = (await casino.slash(casino.admin, "casino economy")).response
    await casino.select(casino.admin, panel, [lounge])
    assert await casino.balance(ana) == 1100
    for command in ("blackjack", "tournament"):
        assert lounge.mention in await says(casino, ana, command)
    for channel in (lounge, *lounge.threads):
        assert not (await casino.slash(ana, "blackjack", channel)).ephemeral
    await casino.select(casino.admin, panel, [])
    assert not (await casino.slash(ana, "blackjack")).ephemeral


async def test_the_fullest_panel_and_its_longest_refusal_fit(casino):
    panel = (await casino.slash(casino.admin, "casino economy")).response
    await fill_in(
        casino, panel, AMOUNTS, currency="w" * 20, **dict.fromkeys(("starting", "daily", "top_up"), "1000000m")
    )
    await casino.select(casino.admin, panel, [casino.guild.create_text_channel(f"c{n}") for n in range(25)])
    refusal = (await casino.slash(casino.ana, "blackjack")).response
    assert text(refusal).count("<#") == 25
    for shown in (panel, refusal):
        assert len(raw_text(shown)) <= 4000
        assert len(parts(shown)) <= 40


async def test_servers_never_see_or_affect_each_other(casino):
    channel, ana_there, admin_there = other_server(casino)
    await casino.balance(ana_there, channel)
    await set_economy(casino, AMOUNTS, currency="gems", daily="7")
    await casino.set_house(min_bet=5000)
    await casino.slash(casino.ana, "daily")
    await play(casino, WIN)
    await set_balance(casino, casino.ben, 9999)
    review = buttons(casino.table())["Review"]
    await casino.slash(casino.admin, "casino close")
    shoe = (await casino.ana.autocomplete(casino.channel, "fair", "shoe", ""))[0]["value"]
    preview = await casino.slash(casino.admin, "casino import", file=("a.csv", f"id,chips\n{ana_there.id},1".encode()))

    await casino.slash(ana_there, "blackjack", channel, bet="10")
    theirs = casino.table(channel)
    clicks = [casino.emit_click(admin_there, buttons(preview.response)["Import"], theirs)]
    clicks += [casino.emit_click(ana_there, review, theirs)]
    await casino.settle()
    assert "expired" in private(clicks[0])
    assert "isn't in your history" in private(clicks[1])
    await casino.wait(5)
    await casino.press(
        casino.admin, "Start the new season", (await casino.slash(casino.admin, "casino season")).response
    )

    assert "200 chips" in await says(casino, ana_there, "daily", channel)
    assert "No rounds" in await says(casino, ana_there, "stats", channel)
    assert "None yet" in await says(casino, ana_there, "history", channel)
    assert "No retired shoe" in await says(casino, ana_there, "fair", channel, shoe=shoe)
    assert "Nothing yet" in await says(casino, admin_there, "casino log", channel)
    assert "1 player." in await says(casino, admin_there, "casino export", channel)
    assert ranks(await casino.slash(ana_there, "leaderboard", channel, by="chips")) == [(1, ana_there.id, "1,200")]
    assert "Deal" in buttons(theirs)


@pytest.mark.parametrize(
    "name", ["🐈‍⬛", "kudos 👍🏽", "🏴󠁧󠁢󠁳󠁣󠁴󠁿 pounds", "🇧🇷", "❤️‍🔥", "سکه\u200cها", "क्\u200dषमा", "ශ්\u200dරී", "ကျော်"]
)
async def test_a_currency_with_joiners_is_shown_as_typed(casino, name):
    await set_economy(casino, AMOUNTS, currency=name)
    assert f"1,000 {name}" in await says(casino, casino.ana, "balance")


async def test_a_stage_and_a_thread_can_be_chosen_for_tables(casino):
    panel = (await casino.slash(casino.admin, "casino economy")).response
    assert {11, 13} <= set(next(part["channel_types"] for part in parts(panel) if "channel_types" in part))


async def test_a_fraction_is_refused_with_examples_that_the_table_takes(casino):
    await casino.set_house(min_bet=50_000)
    assert "`500` `1000` `all`" in await says(casino, casino.ana, "blackjack", bet="612.5")
