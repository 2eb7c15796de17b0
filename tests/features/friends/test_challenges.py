"""Sending and answering a challenge, and the guards against pestering."""

import json

import discord
import pytest

from bot.store.casinos import economy
from bot.ui.undocumented import commands_as_json
from tests.features.breaks.test_breaks import ON_A_BREAK, take
from tests.support.casino import buttons, private, text
from tests.support.duelling import balances, begin, challenge, on_show, open_challenges, play_rounds
from tests.support.panels import LOSS, delete, downloaded, play, rows_with, says, set_balance, skip

pytestmark = pytest.mark.no_pictures

REST = 15 * 60


def pinged(casino):
    """Whom the bot has notified, in order."""
    sent = (request.json for request in casino.env.http_requests if isinstance(request.json, dict))
    return [int(user_id) for each in sent for user_id in (each.get("allowed_mentions") or {}).get("users", ())]


async def ban(casino, who):
    await casino.slash(casino.admin, "casino ban", player=who, reason="test")


async def test_a_challenge_states_its_terms_pings_only_the_opponent_and_takes_nothing(casino):
    await challenge(casino, 100)
    assert "Each stakes **100**, and the winner takes **200**." in casino.text()
    assert pinged(casino) == [casino.ben.id]
    assert await balances(casino) == [1000, 1000]
    await casino.press(casino.ben, "Accept")
    assert await balances(casino) == [900, 900]
    assert {"Bet 10", "Bet 50", "Bet 100"} <= buttons(casino.table()).keys() and "Leave" not in buttons(casino.table())
    assert pinged(casino) == [casino.ben.id] and len(casino.messages()) == 1


async def test_a_challenger_who_has_waited_is_pinged_at_the_start(casino):
    await challenge(casino)
    await casino.wait(60)
    await casino.press(casino.ben, "Accept")
    assert pinged(casino) == [casino.ben.id, casino.ana.id]


async def test_the_menu_on_a_name_challenges_for_the_score(casino):
    await casino.ana.context_menu(casino.channel, "Challenge", casino.ben)
    assert "for the score alone" in casino.text()
    await casino.press(casino.ben, "Accept")
    assert "Duel round 1 of 5" in casino.text()


async def test_only_the_opponent_answers_and_only_the_challenger_withdraws(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await challenge(casino, 100)
    for who, label, meant_for in [
        *((who, label, ben) for who in (ana, cy, casino.admin) for label in ("Accept", "Decline")),
        *((who, "Withdraw", ana) for who in (ben, cy)),
    ]:
        assert f"is for {meant_for.mention}" in private(await casino.press(who, label))
    await casino.press(ana, "Withdraw")
    assert "withdrew" in on_show(casino) and not open_challenges(casino)


async def test_accepting_twice_stakes_once_and_an_answer_cannot_be_taken_back(casino):
    await challenge(casino, 100)
    offer, routes = casino.table(), buttons(casino.table())
    for who, label in [(casino.ben, "Accept")] * 2 + [(casino.ben, "Decline"), (casino.ana, "Withdraw")]:
        casino.emit_click(who, routes[label], offer)
    await casino.wait(2)
    assert await balances(casino) == [900, 900] and "Duel round 1 of 5" in casino.text()


async def test_it_lapses_in_two_minutes_whatever_a_restart_does(casino):
    await challenge(casino, 100)
    offer, accept = casino.table(), buttons(casino.table())["Accept"]
    await casino.wait(100)
    await casino.restart()
    await casino.wait(15)
    assert open_challenges(casino)
    await casino.wait(6)
    assert "didn't answer" in text(offer)
    late = casino.emit_click(casino.ben, accept, offer)
    await casino.settle()
    assert "no longer on offer" in private(late)
    assert await balances(casino) == [1000, 1000]


async def test_nobody_duels_themselves_a_bot_or_someone_who_cannot_see_it(casino):
    robot = casino.guild.add_member(casino.env.create_user("robot", bot=True))
    for whom in (casino.ana, robot):
        assert "two people" in private(await challenge(casino, whom=whom))
    blind = {"user": {"id": "77", "username": "x", "discriminator": "0", "avatar": None}, "roles": [], "flags": 0}
    blind["permissions"] = str(discord.Permissions(send_messages=True).value)
    data = {"id": "1", "name": "duel", "type": 1, "options": [{"name": "opponent", "type": 6, "value": "77"}]}
    asked = casino.emit(casino.ana, 2, data | {"resolved": {"users": {"77": blind["user"]}, "members": {"77": blind}}})
    await casino.settle()
    assert "who can see this channel" in private(asked) and not casino.messages()


@pytest.mark.parametrize(
    ("stake", "said"), [("1001", "1,000"), ("0.01%", "nothing"), ("lots", "lots"), ("-5", "more than zero")]
)
async def test_a_bad_stake_is_refused_in_private(casino, stake, said):
    assert said in private(await challenge(casino, stake)) and not casino.messages()


async def test_someone_without_the_players_role_is_not_pinged(casino):
    role = casino.guild.create_role("Players")
    one, other = (casino.member(name, roles=[role]) for name in ("one", "other"))
    await casino.services.database.run(economy.change, casino.guild.id, player_role=role.id)
    assert "isn't taking challenges" in private(await challenge(casino, who=one))
    await challenge(casino, who=one, whom=other)
    assert pinged(casino) == [other.id]


async def test_the_menus_name_is_translated_and_a_commands_is_not(casino):
    sent = await commands_as_json(casino.bot.tree, casino.bot.tree.translator)
    names = {each["name"]: each.get("name_localizations", {}).get("de") for each in sent}
    assert (names["Challenge"], names["duel"]) == ("Herausfordern", None)


async def test_a_person_has_one_challenge_to_answer_and_sends_one_at_a_time(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await challenge(casino)
    assert "has a challenge to answer" in private(await challenge(casino, who=cy))
    for whom in (ben, cy):
        assert "open already" in private(await challenge(casino, whom=whom))
    assert "has challenged you already" in private(await challenge(casino, who=ben, whom=ana))
    assert len(open_challenges(casino)) == 1 and pinged(casino) == [ben.id]


async def test_challenges_sent_together_make_one(casino):
    for who in (casino.ana, casino.ana, casino.cy):
        casino.emit_slash(who, "duel", {"opponent": casino.ben})
    await casino.wait(2)
    assert len(open_challenges(casino)) == 1 and pinged(casino) == [casino.ben.id]


async def test_nobody_is_in_two_duels(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await challenge(casino, who=ben, whom=cy)
    await challenge(casino, who=cy, whom=ana)
    await challenge(casino)
    to_cy, to_ana, to_ben = open_challenges(casino)
    await casino.press(ben, "Accept", to_ben)
    assert "can't play this duel" in private(await casino.press(cy, "Accept", to_cy))
    assert "open already" in private(await casino.press(ana, "Accept", to_ana))


async def test_a_refusal_brings_a_rest_from_that_challenger_alone_through_a_restart(casino):
    await challenge(casino)
    await casino.press(casino.ben, "Decline")
    assert "declined" in on_show(casino)
    await casino.restart()
    await skip(casino, REST - 20)
    assert "must wait" in private(await challenge(casino))
    await challenge(casino, who=casino.cy)
    await casino.press(casino.cy, "Withdraw")
    await casino.wait(20)
    await challenge(casino)
    assert len(open_challenges(casino)) == 1


async def test_a_duel_that_the_other_asks_for_ends_the_rest(casino):
    await challenge(casino)
    await casino.press(casino.ben, "Decline")
    await challenge(casino, who=casino.ben, whom=casino.ana)
    await casino.press(casino.ana, "Accept")
    await play_rounds(casino, "wpppp", pair=(casino.ben, casino.ana))
    await casino.press(casino.ana, "Rematch")
    assert len(open_challenges(casino)) == 1


async def test_withdrawing_or_being_ignored_is_no_way_to_keep_pinging(casino):
    await challenge(casino)
    await casino.press(casino.ana, "Withdraw")
    await challenge(casino)
    await casino.wait(121)
    assert "must wait" in private(await challenge(casino))
    for number in range(3):
        await challenge(casino, whom=casino.member(f"p{number}"))
        await casino.press(casino.ana, "Withdraw")
    assert "must wait" in private(await challenge(casino, whom=casino.cy))
    assert len(pinged(casino)) == 5


async def test_deleting_ones_data_does_not_end_a_rest(casino):
    await challenge(casino)
    await casino.press(casino.ben, "Decline")
    for _ in range(2):
        await delete(casino, casino.ana)
        assert await rows_with(casino, casino.ana.id) == []
        assert "must wait" in private(await challenge(casino))
        await casino.slash(casino.ana, "daily")
    await skip(casino, REST)
    await challenge(casino)
    assert open_challenges(casino)


async def test_the_setting_a_ban_and_a_break_all_get_the_same_answer(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    assert "Nobody can challenge you" in await says(casino, ben, "settings", duels=False)
    await ban(casino, cy)
    await take(casino)
    for whom in (ana, ben, cy):
        said = private(await challenge(casino, who=casino.admin, whom=whom))
        assert said == f"{whom.mention} isn't taking challenges."
    assert ON_A_BREAK in private(await challenge(casino, whom=casino.admin))
    assert "Nobody can challenge you" in await says(casino, ben, "settings")
    assert "Others can challenge you" in await says(casino, ben, "settings", duels=True)
    await challenge(casino, who=casino.admin)
    assert open_challenges(casino)


@pytest.mark.parametrize("side", ["ana", "ben"])
@pytest.mark.parametrize("event", [ban, delete])
async def test_a_ban_or_a_deletion_of_either_calls_it_off(casino, side, event):
    await casino.slash(casino.ben, "daily")
    await challenge(casino, 100)
    await event(casino, who := getattr(casino, side))
    await casino.wait(2)
    assert "called off" in on_show(casino) and not open_challenges(casino)
    assert event is ban or await rows_with(casino, who.id) == []


async def test_a_break_calls_it_off_and_does_not_say_why(casino):
    await challenge(casino, 100)
    await take(casino)
    await casino.wait(2)
    assert not open_challenges(casino) and "break" not in on_show(casino)


async def test_being_challenged_makes_nobody_a_player_and_their_id_can_be_deleted(casino):
    await challenge(casino)
    assert len(await rows_with(casino, casino.ben.id)) == 1
    await delete(casino, casino.ben)
    assert await rows_with(casino, casino.ben.id) == []
    await casino.wait(121)
    assert not open_challenges(casino)


async def test_the_download_has_a_players_duels_and_their_setting(casino):
    await begin(casino, 100)
    await casino.slash(casino.ben, "settings", duels=False)
    panel = (await casino.slash(casino.ben, "privacy")).response
    label = next(each for each in buttons(panel) if each.startswith("Download"))
    data = json.loads(downloaded(casino, await casino.press(casino.ben, label, panel)))
    assert len(data["duels"]) == len(data["no_challenges"]) == 1


async def test_chips_that_have_gone_since_the_challenge_stake_nothing(casino):
    await challenge(casino, "all")
    await set_balance(casino, casino.ben, 999)
    assert "999" in private(await casino.press(casino.ben, "Accept"))
    await set_balance(casino, casino.ben, 1000)
    offer = casino.table()
    await play(casino, LOSS)
    said = private(await casino.press(casino.ben, "Accept", offer))
    assert "can't play this duel" in said and "900" not in said
    assert await balances(casino) == [900, 1000]
