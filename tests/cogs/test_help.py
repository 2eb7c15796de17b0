"""/help and /rules."""

import pytest
from discord import AppCommandType

from bot.ui.words import LANGUAGES, Words
from tests.support.casino import buttons, text


@pytest.fixture
async def guide(casino):
    return (await casino.slash(casino.ana, "help")).response


@pytest.mark.parametrize("label", ["Play solo", "Open a table", "Join the crowd"])
async def test_a_button_opens_a_table_that_can_be_bet_at(casino, guide, label):
    casino.stack("T 9 6 8")
    await casino.press(casino.ana, label, guide)
    await casino.press(casino.ana, "Bet 10")
    assert await casino.balance(casino.ana) == 990


async def test_a_button_starts_a_drill_and_leaves_the_page(casino, guide):
    assert "Stand" in buttons((await casino.press(casino.ana, "Train", guide)).response)
    assert "Play solo" in buttons(guide)


async def test_a_button_collects_the_daily_chips(casino, guide):
    await casino.press(casino.ana, "Collect today's chips", guide)
    assert await casino.balance(casino.ana) == 1200


@pytest.mark.parametrize(
    ("label", "shown"), [("Collect today's chips", "You collect"), ("Rules", "House edge"), ("All commands", "/fair")]
)
async def test_every_page_that_takes_its_place_leads_back(casino, guide, label, shown):
    first = text(guide)
    await casino.press(casino.ana, label, guide)
    assert shown in text(guide)
    await casino.press(casino.ana, "Back", guide)
    assert text(guide) == first


async def test_it_explains_the_words_on_the_table(guide):
    for term in ("**blackjack** is 21", "pays 3:2", "**push**", "**Insurance**", "**7/17**", "until 17 or more."):
        assert term in text(guide)


async def test_it_explains_the_game_as_this_house_plays_it(casino):
    await casino.set_house(blackjack="6:5", soft17="hit", surrender="late", hints="no")
    said = text(await casino.slash(casino.ana, "help"))
    assert all(rule in said for rule in ("pays 6:5", "and on a soft 17", "surrender"))
    assert "Hint" not in said


async def test_it_is_short_and_its_second_page_names_every_other_command_once(casino, guide):
    assert len(text(guide)) < 800
    await casino.press(casino.ana, "All commands", guide)
    times_named = {
        each.name: text(guide).count(f"`/{each.name}`")
        for each in casino.bot.tree.get_commands(type=AppCommandType.chat_input)
    }
    assert {name: times for name, times in times_named.items() if times != 1} == {"help": 0}


async def test_away_from_a_server_it_offers_only_what_works_there(casino):
    channel, ana = casino.abroad(casino.ana)
    guide = (await casino.slash(ana, "help", channel)).response
    assert "Join the crowd" not in buttons(guide)
    await casino.press(ana, "All commands", guide)
    assert "/tournament" not in text(guide)


async def test_the_rules_give_short_timers_in_seconds_and_long_ones_in_minutes(casino):
    assert "15 seconds to bet, 30 seconds to move" in text(await casino.slash(casino.ana, "rules"))
    await casino.slash(casino.ana, "solo")
    assert "5 minutes to bet, 10 minutes to move" in text(await casino.slash(casino.ana, "rules"))


async def test_it_tells_of_free_hands_breaks_the_week_timed_roles_and_the_economys_figures(casino):
    guide = (await casino.slash(casino.ana, "help")).response
    assert "Free hand" in text(guide)
    await casino.press(casino.ana, "All commands", guide)
    for fact in ("`/break`", "this week's winnings", "for a time", "`/casino economy` the last 30 days"):
        assert fact in text(guide)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_list_of_commands_fits_a_message_in_each_language(casino, language):
    await casino.slash(casino.ana, "settings", language=language)
    guide = (await casino.slash(casino.ana, "help")).response
    await casino.press(casino.ana, Words(language)("All commands"), guide)
    assert "`/privacy`" in text(guide)
