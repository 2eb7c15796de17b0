"""The cards never wait for a file, and pictures follow while uploads are quick."""

from itertools import groupby, pairwise

import pytest

from bot.ui.writing import picture_gauge
from tests.support import drilling
from tests.support.casino import buttons, parts, text
from tests.support.panels import WIN, play

LONG_HAND = "2 2 2 2  2 2 2 2  2 2 2 2 2 2 2"  # room for four hits, and then the dealer draws seven
QUICK, SLOW = (0.15, 0.3), (0.15, 4)  # seconds for a request, and for an upload


def picture_on(shown):
    return next((part["items"][0]["media"]["attachment_id"] for part in parts(shown) if "items" in part), None)


def uploads(casino, since=0):
    """Each request that brought a file."""
    return [each for each in casino.env.http_requests[since:] if "'attachments': [{'id': 0," in str(each.json)]


async def watch(casino, seconds, look):
    """Each different thing that is seen, with when it was first seen."""
    seen = []
    for _ in range(round(seconds / 0.05)):
        seen.append((look(), casino.services.clock.now()))
        await casino.wait(0.04)
    return [next(same) for _, same in groupby(seen, key=lambda each: each[0])]


def dealers_cards(casino):
    return len(drilling.CARD.findall(casino.text().splitlines()[0]))


async def seconds_to_show(casino, label, who=None):
    await casino.steady(who or casino.ana)
    began, before = casino.services.clock.now(), casino.text()
    await casino.press(who or casino.ana, label)
    assert casino.text() != before
    return casino.services.clock.now() - began


async def test_no_answer_carries_a_file_and_every_file_arrives(casino):
    await play(casino, WIN)
    await casino.press(casino.ana, "Share replay")
    await casino.press(casino.ana, "Leave")
    await casino.wait(301)
    asked = [await casino.slash(casino.ana, name) for name in ("solo", "train", "stats", "odds", "shop", "fair")]
    asked += [await casino.slash(casino.ana, "train", drill="chart"), await casino.slash(casino.admin, "casino export")]
    asked += [await casino.press(casino.ana, "Download my data", (await casino.slash(casino.ana, "privacy")).response)]
    await casino.press(casino.ana, "Badges", asked[4].response)
    assert all(each.response.attachments for each in asked)
    assert len(uploads(casino)) > len(asked)
    assert not [each.path for each in uploads(casino) if each.path.endswith("/callback")]


async def test_an_answer_keeps_the_old_picture_and_the_new_one_follows_within_a_second(casino):
    await casino.deal(LONG_HAND)
    with casino.network(*QUICK):
        old = picture_on(casino.table())
        assert await seconds_to_show(casino, "Hit") < 0.25
        (kept, answered_at), (new, arrived_at) = await watch(casino, 2, lambda: picture_on(casino.table()))
    assert kept == old != new and new and arrived_at - answered_at < 0.5


async def test_an_unchanged_picture_is_not_uploaded_again(casino):
    await casino.deal("T T 9 T T 9", casino.ana, casino.ben)
    before, shown = len(casino.env.http_requests), picture_on(casino.table())
    await casino.slash(casino.cy, "blackjack", bet="10")
    await casino.wait(2)
    assert "In the next round" in casino.text()
    assert (uploads(casino, before), picture_on(casino.table())) == ([], shown)


async def test_a_click_during_an_upload_is_answered_with_its_cards_and_nothing_goes_back(casino):
    await casino.deal(LONG_HAND)
    with casino.network(0.15, 0.55):
        await casino.press(casino.ana, "Hit")
        second = casino.emit_click(casino.ana, buttons(casino.table())["Hit"])
        hands = await watch(casino, 3, lambda: len(drilling.CARD.findall(casino.hands(casino.ana)[0])))
    assert [cards for cards, _ in hands] == [3, 4] and hands[1][1] - hands[0][1] < 0.8
    assert second.acknowledged and picture_on(casino.table())


async def test_when_uploads_turn_slow_play_goes_on_in_emojis_and_pictures_return_with_a_round(casino):
    await casino.deal(LONG_HAND)
    with casino.network(*SLOW):
        await casino.press(casino.ana, "Hit")
        await casino.press(casino.ana, "Hit")  # it meets the one upload that was already on its way
        await casino.wait(3)
        assert "**8**" in casino.hands(casino.ana)[0] and not picture_on(casino.table())
        await casino.wait(picture_gauge.MIN_REST_SECONDS)
        before = len(casino.env.http_requests)
        assert max([await seconds_to_show(casino, "Hit") for _ in range(2)]) < 0.25
        await casino.wait(5)
        assert ["components" in each.json for each in uploads(casino, before)] == [False]  # a trial, which was hidden
    with casino.network(*QUICK):
        await casino.wait(picture_gauge.TRIAL_EVERY_SECONDS)
        for label in ("Hit", "Stand"):
            assert await seconds_to_show(casino, label) < 0.25
            await casino.wait(1)
            assert not picture_on(casino.table())
        await casino.finish()
        assert picture_on(casino.table())


@pytest.mark.parametrize("network", [QUICK, SLOW, (1.5, 4)])
async def test_the_dealers_cards_come_one_at_a_time_on_any_network(casino, network):
    await casino.deal("T 2 T 2 2 2 2 3 4")
    with casino.network(*network):
        await casino.press(casino.ana, "Stand")
        seen = await watch(casino, 16, lambda: dealers_cards(casino))
    assert [cards for cards, _ in seen] == [2, 3, 4, 5, 6, 7]
    assert all(later - earlier > 0.15 for (_, earlier), (_, later) in pairwise(seen))
    assert "Win **+100**" in casino.text()


async def test_a_picture_that_discord_will_not_keep_costs_the_picture_and_not_the_frame(casino):
    await casino.deal(LONG_HAND)
    casino.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035, times=1)
    await casino.press(casino.ana, "Hit")
    assert "**6**" in casino.hands(casino.ana)[0] and not picture_on(casino.table())
    assert "<:2_of_" in str(casino.table().components)


async def test_a_drill_is_answered_at_once_and_a_slow_picture_never_puts_a_question_back(casino):
    shown = await drilling.train(casino)
    first = picture_on(shown)
    with casino.network(*SLOW):
        await drilling.tap(casino, shown, "Stand")
        assert picture_on(shown) == first and text(shown).count("⬜") == 9
        await drilling.tap(casino, shown, "Stand")
        assert [left for left, _ in await watch(casino, 6, lambda: text(shown).count("⬜"))] == [9, 8]
        await drilling.tap(casino, shown, "Stand")
        assert text(shown).count("⬜") == 7 and not picture_on(shown)


async def test_a_podium_follows_its_standings_even_while_uploads_are_slow(casino):
    await casino.deal(LONG_HAND, casino.cy, channel=casino.guild.create_text_channel("other"))
    with casino.network(*SLOW):
        await casino.slash(casino.ana, "tournament", rounds=1, players=2)
        await casino.press(casino.ben, "Join")
        await casino.wait(5)
        casino.stack("T T 9 T 9 9")
        for label, who in [(label, who) for label in ("Bet 10", "Stand") for who in (casino.ana, casino.ben)]:
            await casino.until(label)
            await casino.press(who, label)
        seen = await watch(casino, 9, lambda: ("Final standings" in casino.text(), bool(picture_on(casino.table()))))
    assert [state for state, _ in seen][-2:] == [(True, False), (True, True)]


async def test_where_everyone_plays_at_once_a_tap_on_a_frame_that_is_out_of_date_draws_no_card(casino):
    await casino.set_house(together="yes", compact="yes")
    await casino.deal(LONG_HAND)
    with casino.network(1.2, 1.2):
        for _ in range(2):
            casino.emit_click(casino.ana, buttons(casino.table())["Hit"])
            await casino.wait(0.6)
        await casino.wait(5)
    assert "**6**" in casino.hands(casino.ana)[0]
