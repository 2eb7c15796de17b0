"""Grants, the log, closing a table, seasons, and who may do all that."""

import re

from simcord.interactions import command_leaves

from tests.support.casino import buttons, parts, private, raw_text, text
from tests.support.panels import WIN, play, ranks, says, set_balance, set_economy, submit

REFUSED = "Manage Server|moderators and admins"


async def test_chips_are_granted_taken_and_set_with_a_reason_in_the_log(casino):
    ana, admin = casino.ana, casino.admin
    for deed, amount, balance in [("grant", "1k", 2000), ("take", "25%", 1500), ("set", "0", 0), ("set", "42", 42)]:
        await casino.slash(admin, f"casino {deed}", player=ana, amount=amount, reason=f"why {balance}")
        assert await casino.balance(ana) == balance
    lines = list(filter(None, (await says(casino, admin, "casino log")).splitlines()))[1:]
    for line, facts in zip(
        lines, [("to 42", "why 42"), ("to 0", "why 0"), ("took 500",), ("granted 1,000",)], strict=True
    ):
        assert all(fact in line for fact in (admin.mention, ana.mention, *facts))


async def test_a_bad_adjustment_changes_and_logs_nothing(casino):
    robot = casino.guild.add_member(casino.env.create_user("robot", bot=True))
    await casino.slash(casino.ana, "blackjack", bet="600")
    for deed, player, amount, reason, said in [
        ("take", casino.ana, "401", "x", "only 400"),
        ("grant", casino.ana, "-1", "x", "more than zero"),
        ("grant", casino.ana, "9" * 20, "x", "No amount can be more"),
        ("grant", casino.ana, "1", "\u200b", "needs some text"),
        ("grant", robot, "1", "x", "Bots"),
    ]:
        assert said in await says(casino, casino.admin, f"casino {deed}", player=player, amount=amount, reason=reason)
    assert await casino.balance(casino.ana) == 400
    assert "Nothing yet" in await says(casino, casino.admin, "casino log")


async def test_granting_all_again_and_again_cannot_overflow_a_balance(casino):
    await set_balance(casino, casino.ana, "1000000m")
    for _ in range(18):
        assert "now has" in await says(
            casino, casino.admin, "casino grant", player=casino.ana, amount="all", reason="x"
        )


async def test_a_reason_or_a_nickname_cannot_ping_link_or_break_the_layout(casino):
    nasty = "`\n# @everyone [a](https://evil.example)"
    eve = casino.member("eve", nick=nasty[:32])
    await casino.slash(casino.admin, "casino grant", player=eve, amount="1", reason=nasty)
    for said in (await says(casino, casino.admin, "casino log"), await says(casino, eve, "history", show="movements")):
        before, inside, after = said.split("`")
        assert "evil.example" in inside
        assert "\n" not in inside
        assert "@everyone" not in said
        assert not re.search(r"https://|(?<!\\)[\[#] ?[a@＠]", before + after)
    await play(casino, WIN, who=eve)
    assert "everyone" not in casino.text()
    for listed in (await says(casino, eve, "leaderboard", by="chips"), await says(casino, eve, "stats")):
        assert r"' \# ＠everyone \[a\]\(https\:\/\/evil" in listed


async def test_the_fullest_log_is_paged_and_fits(casino):
    for n in range(11):
        await casino.slash(casino.admin, "casino set", player=casino.ana, amount="1000000m", reason=f"{n:w<150}")
    log = (await casino.slash(casino.admin, "casino log")).response
    assert len(raw_text(log)) <= 4000
    assert len(parts(log)) <= 40
    assert "`0w" not in text(log)
    await casino.press(casino.admin, "Next", log)
    assert "`0w" in text(log)


async def test_closing_a_table_pays_dealt_hands_and_returns_waiting_bets(casino):
    players = ana, ben, cy = casino.ana, casino.ben, casino.cy
    assert "no open table" in await says(casino, casino.admin, "casino close")
    await casino.deal("T 6 9 T 5 9 K", ana, ben)
    await casino.slash(cy, "blackjack", bet="300")
    await casino.press(ana, "Stand")
    await casino.press(ben, "Double")
    await casino.slash(casino.admin, "casino close")
    await casino.wait(2)
    assert [await casino.balance(who) for who in players] == [1100, 1200, 1000]
    assert "An admin closed" in casino.text()
    assert casino.channel.mention in await says(casino, casino.admin, "casino log")


async def test_a_new_season_starts_everyone_again_and_keeps_the_old_standings(casino):
    ana, ben, admin = casino.ana, casino.ben, casino.admin
    await set_balance(casino, ben, 5)
    await set_economy(casino, "Amounts and currency", starting="700")
    await casino.deal(WIN)
    question = (await casino.slash(admin, "casino season")).response
    assert await casino.balance(ben) == 5
    clicks = [casino.emit_click(admin, buttons(question)["Start the new season"], question) for _ in range(2)]
    await casino.settle()
    assert sum("done already" in text(click) for click in clicks) == 1
    assert "Season 2" in await says(casino, ana, "leaderboard", by="chips")
    assert [await casino.balance(who) for who in (ana, ben)] == [700, 700]
    assert "No rounds" in await says(casino, ana, "stats")
    assert "**+695** New season" in await says(casino, ben, "history", show="movements")
    old = (await casino.slash(ana, "leaderboard", by="chips", season=1)).response
    assert ranks(old) == [(1, ana.id, "800"), (2, ben.id, "5")]
    await casino.select(ana, old, ["win"])
    assert ranks(old) == [(1, ana.id, "100")]


async def test_a_season_can_be_left_as_it_is(casino):
    await set_balance(casino, casino.ana, 5)
    await casino.press(casino.admin, "Cancel", (await casino.slash(casino.admin, "casino season")).response)
    assert await casino.balance(casino.ana) == 5


async def test_manage_server_is_checked_again_on_every_button_menu_and_form(casino):
    admin, file = casino.admin, ("a.csv", f"user_id,balance\n{casino.ana.id},5".encode())
    asked = {"rules": {}, "economy": {}, "log": {}, "season": {}, "import": {"file": file}}
    panels = [(await casino.slash(admin, f"casino {name}", **options)).response for name, options in asked.items()]
    forms = [
        await casino.press(admin, label, panel)
        for panel in panels[:2]
        for label, to in buttons(panel).items()
        if "form" in to
    ]
    assert len(forms) == 8
    casino.env.backend.get_guild(casino.guild.id).members[admin.id].role_ids.clear()

    refused = []
    for panel in panels:
        for part in parts(panel):
            if part.get("custom_id") not in (None, "bj:never-mind"):
                data = {"custom_id": part["custom_id"], "component_type": part["type"], "values": ["european"]}
                refused.append(casino.emit(admin, 3, data, panel))
                await casino.wait(1)
    for form in forms:
        refused.append(await submit(admin, form))
        await casino.wait(1)
    assert len(refused) >= 25
    assert all(re.search(REFUSED, private(each)) for each in refused)
    assert await casino.balance(casino.ana) == 1000


async def synced(casino):
    return {command.name: command for command in await casino.bot.tree.fetch_commands()}


async def test_being_handed_the_command_is_not_enough(casino):
    ana, command = casino.ana, (await synced(casino))["casino"]
    assert command.default_member_permissions.manage_guild
    casino.guild.set_command_permissions(command.id, {ana: True})
    filled = {"player": ana, "amount": "5", "reason": "mine", "file": ("a.csv", b"x")}
    for path, leaf in command_leaves(command.to_dict()):
        options = {option["name"]: filled[option["name"]] for option in leaf["options"] if option["required"]}
        assert re.search(REFUSED, await says(casino, ana, " ".join(path), **options))
    assert await casino.balance(ana) == 1000


async def test_the_command_list_is_short_and_every_option_helps_to_fill_itself(casino):
    commands = casino.bot.tree.get_commands()
    assert len(commands) <= 23
    for command in casino.bot.tree.walk_commands():
        for option in getattr(command, "parameters", ()):
            assert len(option.description) > 5, option.name
            if option.type.name == "string" and option.name not in ("reason", "phrase"):
                assert option.choices or option.autocomplete, option.name
    offered = await casino.ana.autocomplete(casino.channel, "give", "amount", "5")
    assert [each["value"] for each in offered] == ["5", "50", "500"]
