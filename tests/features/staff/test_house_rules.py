"""/casino rules and /rules."""

import discord
import pytest

from bot.ui.house_fields import FIELDS, SECTIONS
from tests.support.casino import buttons, parts, private, raw_text, text
from tests.support.panels import WIN, fill_in, play, prefilled, says


async def open_panel(casino, channel=None, **options):
    return (await casino.slash(casino.admin, "casino rules", channel, **options)).response


async def change(casino, label, scope="server", **changes):
    return await fill_in(casino, await open_panel(casino, scope=scope), label, **changes)


async def test_the_edge_is_shown_and_admins_are_warned_when_it_is_the_players(casino):
    assert "House edge: 0.41%" in await says(casino, casino.ana, "rules")
    panel = await open_panel(casino)
    assert "House edge: 0.41%" in text(panel)
    assert "⚠️" not in text(panel)
    await fill_in(casino, panel, "Shoe and dealer", decks="1")
    assert "favour the player" in text(panel)
    assert "player has an edge" in await says(casino, casino.ana, "rules")


async def test_each_preset_replaces_the_one_before(casino, any_edge):
    panel = await open_panel(casino)
    for preset, facts in {
        "single deck": ["1 deck,", "every round", "hits soft 17", "No doubling after"],
        "atlantic city": ["8 decks", "Late surrender", "stands on all 17s", "4 hands"],
        "european": ["No hole card", "9 to 11", "No surrender"],
        "high roller": ["500 to 100,000", "peeks"],
        "default": ["6 decks", "75%", "500 to 100,000", "3 hands"],
    }.items():
        await casino.select(casino.admin, panel, [preset])
        said = await says(casino, casino.ana, "rules")
        assert [fact for fact in facts if fact not in said or fact not in text(panel)] == []
        assert prefilled({"components": panel.components}) == {f"bj:house-preset:server:{preset}": preset}


EVERYTHING = {
    "Shoe and dealer": {"decks": "2", "penetration": "50", "blackjack": "6:5", "soft17": "hit", "peek": "no"},
    "Moves": {"double": "10-11", "das": "no", "hands": "4", "resplit_aces": "yes", "surrender": "late"},
    "Extras": {"charlie": "5", "perfect_pairs": "yes", "twenty_one_three": "yes", "hints": "no", "solo": "private"},
    "Bets and seats": {"min_bet": "25", "max_bet": "1,000,000,000", "seats": "3", "together": "yes"},
    "Timers": {"betting_seconds": "5", "turn_seconds": "120", "insurance_seconds": "20", "pace": "still"},
    "Look and language": {"compact": "yes", "four_colour": "yes", "language": "en"},
}


async def test_every_rule_is_set_in_a_form_and_the_fullest_panel_fits(casino, any_edge):
    assert {name for fields in EVERYTHING.values() for name in fields} == FIELDS.keys() - {"practice"}
    panel = await open_panel(casino, scope="channel")
    for label, changes in EVERYTHING.items():
        await fill_in(casino, panel, label, **changes)
        assert changes.items() <= prefilled((await casino.press(casino.admin, label, panel)).modal).items()
    said = await says(casino, casino.ana, "rules")
    facts = "2 decks|50%|6:5|hits soft 17|No hole|10 or 11|No doubling after|4 hands|split again|Late surrender|Charlie"
    assert [
        fact for fact in f"{facts}|25 to 1,000,000,000|3 seats|at once|2 minutes".split("|") if fact not in said
    ] == []
    assert text(panel).count("⚠️") == 3
    assert len(raw_text(panel)) <= 4000
    assert len(parts(panel)) <= 40


async def test_a_form_sent_back_untouched_or_with_a_mistake_changes_nothing(casino, any_edge):
    panel = await open_panel(casino, scope="channel")
    before = text(panel)
    for section in SECTIONS.values():
        await fill_in(casino, panel, section.title)
    await casino.wait(10)
    for label, changes, said in [
        ("Shoe and dealer", {"decks": "2", "penetration": "86"}, "0 to 85"),
        ("Shoe and dealer", {"penetration": "half"}, "0 to 85"),
        ("Bets and seats", {"min_bet": "500", "max_bet": "100"}, "can't be above"),
        ("Bets and seats", {"max_bet": "1001m"}, "can't be above"),
        ("Bets and seats", {"min_bet": "0"}, "more than zero"),
        ("Bets and seats", {"max_bet": "all"}, "`all`"),
    ]:
        assert said in private(await fill_in(casino, panel, label, **changes))
    assert text(await open_panel(casino, scope="channel")) == before
    assert "Nothing yet" in await says(casino, casino.admin, "casino log")


async def test_a_channel_overrides_only_what_it_sets_and_its_threads_follow(casino, any_edge):
    other = casino.guild.create_text_channel("other")
    await casino.bot.get_channel(casino.channel.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    await change(casino, "Shoe and dealer", "channel", decks="2")
    await change(casino, "Shoe and dealer", decks="8", soft17="hit")
    for channel, decks in [(casino.channel, "2 decks"), (*casino.channel.threads, "2 decks"), (other, "8 decks")]:
        said = await says(casino, casino.ana, "rules", channel)
        assert decks in said
        assert "hits soft 17" in said
    panel = await open_panel(casino)
    assert "rules of its own" in text(panel)
    await casino.press(casino.admin, "This channel only", panel)
    await casino.press(casino.admin, "Reset", panel)
    assert "8 decks" in await says(casino, casino.ana, "rules")


async def test_a_channels_limit_and_the_servers_never_cross(casino, any_edge):
    await change(casino, "Bets and seats", "channel", min_bet="500")
    await change(casino, "Bets and seats", max_bet="100")
    assert "500 to 10,000" in await says(casino, casino.ana, "rules")


async def test_a_change_in_mid_round_starts_with_the_next(casino, any_edge):
    await casino.deal("T 6 8 A 4")
    await change(casino, "Shoe and dealer", soft17="hit")
    assert "stands on all 17s" in await says(casino, casino.ana, "rules")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert await casino.balance(casino.ana) == 1100
    assert "rules have changed" in casino.text()
    assert "hits soft 17" in await says(casino, casino.ana, "rules")
    await play(casino, "T 6 8 A 4")
    assert await casino.balance(casino.ana) == 1000


async def test_the_cloth_follows_the_rules(casino, any_edge):
    await casino.slash(casino.ana, "blackjack")
    cloths = []
    for pays in ("3:2", "6:5", "3:2"):
        await change(casino, "Shoe and dealer", blackjack=pays)
        await casino.wait(2)
        cloths.append(casino.env.backend.cdn.get(casino.table().attachments[0].url))
    assert cloths[0] == cloths[2] != cloths[1]


async def test_only_a_change_of_shoe_brings_a_new_shoe(casino, any_edge):
    await play(casino, WIN)
    await change(casino, "Moves", surrender="late")
    assert "No shoe has been retired" in await says(casino, casino.ana, "fair")
    await change(casino, "Shoe and dealer", decks="2")
    assert "Seed" in await says(casino, casino.ana, "fair")
    await casino.wait(2)
    assert "Next shoe" in casino.text()


async def test_new_limits_and_fewer_seats_return_the_bets_that_no_longer_fit(casino, any_edge):
    players = casino.ana, casino.ben, casino.cy
    for who, bet in zip(players, ("20", "100", "100"), strict=True):
        await casino.slash(who, "blackjack", bet=bet)
    await change(casino, "Bets and seats", min_bet="50", seats="1")
    await casino.wait(2)
    assert "bets went back" in casino.text()
    assert "Bet 10" not in buttons(casino.table())
    assert [await casino.balance(who) for who in players] == [1000, 900, 1000]
    await casino.slash(casino.ana, "blackjack", bet="50")
    assert len(casino.messages()) == 2


async def test_the_timers_and_the_pace_are_the_admins(casino, any_edge):
    await change(casino, "Timers", betting_seconds="5", turn_seconds="10", insurance_seconds="5", pace="still")
    casino.stack("T A T 2 2 2")
    await casino.slash(casino.ana, "blackjack", bet="100")
    for seconds, label in [(4, "Deal"), (2, "Insurance"), (3, "Insurance"), (2, "Stand"), (8, "Stand"), (4, "Rebet")]:
        await casino.wait(seconds)
        assert label in buttons(casino.table())


async def test_two_admins_changing_different_rules_at_once_both_get_their_way(casino, any_edge):
    panel = await open_panel(casino)
    for name, value in [("decks", "2"), ("surrender", "late")]:
        field = {"type": 18, "component": {"type": 3, "custom_id": name, "values": [value]}}
        who = casino.member(name, roles=[casino.admins])
        casino.emit(who, 5, {"custom_id": "bj:house-set:server", "components": [field]}, panel)
    await casino.settle()
    said = await says(casino, casino.ana, "rules")
    assert "2 decks" in said
    assert "Late surrender" in said


async def test_the_panel_warns_of_a_top_up_too_small_and_drops_a_preset_that_was_edited(casino, any_edge):
    panel = (await casino.slash(casino.admin, "casino rules")).response
    await casino.select(casino.admin, panel, ["high roller"])
    assert "top-up of 100 can't cover the smallest bet" in text(panel)
    await fill_in(casino, panel, "Bets and seats", min_bet="100")
    await fill_in(casino, panel, "Shoe and dealer", soft17="hit")
    (menu,) = [part for part in parts(panel) if "options" in part]
    assert "top-up" not in text(panel)
    assert "high roller" not in menu["custom_id"] and not any(option["default"] for option in menu["options"])


@pytest.mark.parametrize(("preset", "its_limits"), [("european", "10 to 10,000"), ("high roller", "500 to 100,000")])
async def test_a_preset_keeps_the_servers_own_bet_limits_and_asks(casino, any_edge, preset, its_limits):
    panel = await open_panel(casino)
    await fill_in(casino, panel, "Bets and seats", min_bet="25", max_bet="500")
    await casino.select(casino.admin, panel, [preset])
    assert "25 to 500" in await says(casino, casino.ana, "rules")
    assert f"Your bet limits are kept. Change them to this preset's {its_limits}?" in text(panel)
    await casino.press(casino.admin, "Use the preset's limits", panel)
    assert its_limits in await says(casino, casino.ana, "rules")
