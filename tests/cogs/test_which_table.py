"""/rules and /fair in a channel with several tables."""

import json

import pytest

from tests.cogs.tables.test_solo import solo
from tests.features.crowd.test_crowd import choose
from tests.support.casino import parts, private, text
from tests.support.panels import WIN, downloaded, fill_in, says

pytestmark = pytest.mark.usefixtures("any_edge")


def menu_of(shown):
    return {option["label"]: option["value"] for part in parts(shown) for option in part.get("options", ())}


@pytest.fixture
async def idle_solo(casino):
    await casino.press(casino.ana, "Stand", table := await solo(casino, WIN, private=True))
    await casino.wait(5)
    return table


async def test_after_a_solo_hand_the_rules_are_the_channels_with_the_admins_change(casino, idle_solo):
    panel = (await casino.slash(casino.admin, "casino rules")).response
    await fill_in(casino, panel, "Bets and seats", seats="3")
    shown = (await casino.slash(casino.ana, "rules")).response
    assert "Rules · This channel" in text(shown) and "3 seats" in text(shown)
    await casino.select(casino.ana, shown, [menu_of(shown)["Solo table"]])
    assert "Rules · Solo table" in text(shown) and "1 seat" in text(shown)


async def test_a_round_in_play_says_that_it_keeps_its_rules_and_offers_the_new_ones(casino):
    await casino.deal(WIN)
    await casino.set_house(blackjack="6:5")
    shown = (await casino.slash(casino.ana, "rules")).response
    assert all(said in text(shown) for said in ("Table with ana", "pays 3:2", "keeps the rules"))
    await casino.select(casino.ana, shown, [menu_of(shown)["This channel"]])
    assert "pays 6:5" in text(shown)


async def test_nobody_is_offered_anothers_solo_table(casino, idle_solo):
    await casino.slash(casino.ben, "crowd")
    assert list(menu_of((await casino.slash(casino.ben, "rules")).response)) == ["This channel", "Crowd"]
    assert not menu_of((await casino.slash(casino.ben, "fair")).response)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_crowd_players_phrase_goes_into_the_crowds_shoe(casino, idle_solo, restarts):
    casino.stack(WIN)
    await casino.slash(casino.ana, "crowd", bet="10")
    if restarts:
        await casino.restart()
    assert "### Crowd" in await says(casino, casino.ana, "fair", phrase="for the crowd")
    await casino.until("Stand")
    await choose(casino, [casino.ana], "Stand")
    await casino.slash(casino.admin, "casino close")
    proven = await casino.slash(casino.ana, "fair")
    assert "for the crowd" in json.loads(downloaded(casino, proven))["mix"]
    assert "### Solo table" in text(proven) and "The retired shoe of round 1** · Another table" in text(proven)


async def test_the_table_meant_is_the_one_last_played_at_or_picked(casino, idle_solo):
    await casino.slash(casino.ana, "crowd")
    casino.stack(WIN)
    await casino.press(casino.ana, "Rebet", idle_solo)
    shown = (await casino.slash(casino.ana, "fair")).response
    assert "### Solo table" in text(shown)
    assert "### Crowd" in private(await casino.select(casino.ana, shown, [menu_of(shown)["Crowd"]]))
    assert "### Crowd" in await says(casino, casino.ana, "fair", phrase="mine")


async def test_a_players_name_in_a_heading_stays_text(casino):
    await casino.slash(who := casino.member("**x**"), "blackjack", bet="10")
    for command in ("rules", "fair"):
        assert r"Table with \*\*x\*\*" in await says(casino, who, command)
