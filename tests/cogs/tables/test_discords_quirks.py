"""Ordinary things that Discord does to a bot."""

import discord
import pytest

from bot.ui.requests.clearance import Clearance
from bot.ui.requests.router import handles
from cogs import COGS
from cogs.base import BaseCog
from tests.support.casino import buttons, private, text
from tests.support.panels import play, says


@pytest.mark.parametrize("code", [50001, 400001])
async def test_a_refused_repost_leaves_the_table_where_it_is_and_is_not_tried_for_ever(casino, code):
    await casino.deal("T T 9 T T 9", casino.ana, casino.ben)
    old = casino.table().id
    for _ in range(8):
        await casino.cy.send(casino.channel, "hello")
    casino.env.inject_error("POST", "/channels/*/messages", status=403, code=code, times=None)
    for who in (casino.ana, casino.ben):
        await casino.press(who, "Stand")
        await casino.wait(3)
    await casino.finish()
    assert casino.table().id == old
    assert sum(each.method == "POST" and each.path.endswith("/messages") for each in casino.env.http_requests) <= 2


@pytest.mark.parametrize(
    ("who", "command", "options"),
    [("ana", "give", {"amount": "100"}), ("admin", "casino grant", {"amount": "100", "reason": "a prize"})],
)
async def test_a_command_that_was_shown_as_failed_moves_no_chips(casino, who, command, options):
    casino.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)
    await getattr(casino, who).slash(casino.channel, command, player=casino.ben, **options)
    assert [await casino.balance(each) for each in (casino.ana, casino.ben)] == [1000, 1000]


async def test_lists_name_people_even_those_who_were_only_imported(casino):
    admin, dee = casino.admin, casino.member("dee")
    await casino.slash(casino.ana, "give", player=casino.ben, amount="1")
    file = ("old.csv", f"user_id,balance\n{dee.id},5000\n{casino.ana.id},7".encode())
    preview = (await casino.slash(admin, "casino import", file=file)).response
    assert "dee (" in text(preview) and "ana (" in text(preview)
    await casino.press(admin, "Import", preview)
    await casino.slash(admin, "casino take", player=casino.ben, amount="1", reason="x")
    assert "**#1** dee · 5,000" in await says(casino, casino.cy, "leaderboard", by="chips")
    assert f"boss ({admin.mention}) took 1 from ben (" in await says(casino, admin, "casino log")


async def outage(casino, seconds):
    casino.bot.dispatch("shard_disconnect", 0)
    await casino.wait(seconds)


async def test_no_hand_times_out_while_the_gateway_is_down(casino):
    await casino.deal("T 9 6 9 5")
    await outage(casino, 100)
    casino.bot.dispatch("shard_resumed", 0)
    await casino.wait(25)
    await casino.press(casino.ana, "Hit")
    await casino.finish()
    assert await casino.balance(casino.ana) == 1100


async def test_the_dealer_draws_on_through_an_outage(casino):
    await casino.deal("T 2 T 2 2 2 K")
    await casino.press(casino.ana, "Stand")
    await outage(casino, 10)
    assert "Win **+100**" in casino.text()


async def test_a_click_that_a_reconnection_brings_too_late_does_nothing(casino):
    await casino.deal("T 9 6 9 K")
    made_then = discord.utils.time_snowflake(casino.env.now())
    await outage(casino, 10)
    late = casino.emit_click(casino.ana, buttons(casino.table())["Hit"], id=str(made_then))
    casino.bot.dispatch("shard_resumed", 0)
    await casino.wait(3)
    assert not late.acknowledged
    assert "**16**" in casino.hands(casino.ana)[0]


async def test_a_second_handler_of_a_route_fails_at_start_up(casino):
    class Careless(BaseCog):
        @handles("leave")
        async def other(self, reply):
            pass

    with pytest.raises(ValueError, match="second handler of the route 'leave'"):
        casino.services.router.add(Careless(casino.services), Clearance.PLAYER)


async def test_every_button_of_an_admins_cog_refuses_a_player(casino):
    panel = (await casino.slash(casino.ana, "privacy")).response
    methods = [each for cog in COGS if cog.clearance is Clearance.ADMIN for each in vars(cog).values()]
    routes = [each.route.name for each in methods if hasattr(each, "route")]
    assert {"season", "house-set", "import"} <= set(routes)
    for name in routes:
        click = casino.emit_click(casino.ana, f"bj:{name}@1:1", panel)
        await casino.wait(1)
        assert "Manage Server" in private(click)


async def test_a_bet_sent_again_after_it_was_shown_as_failed_is_staked_once(casino):
    await play(casino, "T T T T")
    casino.stack("T 9 6 9")
    casino.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)
    for _ in range(2):
        await casino.ana.slash(casino.channel, "blackjack", bet="400")
        await casino.wait(3)
    assert await casino.balance(casino.ana) == 600


async def test_where_the_bots_own_token_is_barred_a_table_outlives_a_restart_and_is_never_there_twice(casino):
    """As in a private thread that the bot has not joined."""
    for method in ("PATCH", "POST", "DELETE"):
        casino.env.inject_error(method, "/channels/*", status=403, code=50001, times=None)
    await casino.deal("T 9 6 9 5")
    await casino.restart()
    await casino.wait(5)
    await casino.slash(casino.ana, "rules")
    await casino.slash(casino.ana, "blackjack")
    assert len(casino.messages()) == 1
    await casino.press(casino.ana, "Hit")
    await casino.finish()
    assert await casino.balance(casino.ana) == 1100
