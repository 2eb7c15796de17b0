"""/casino export and /casino import."""

import csv
import io
import json
from decimal import Decimal

import pytest

from bot.features.imports.files import limits
from bot.features.imports.files.limits import MAX_BYTES
from bot.features.imports.files.reading import Choice, read_file
from bot.runtime.side_process import limit_itself, side_process
from bot.ui.words import LANGUAGES
from tests.support.balance_files import AWAY, HERE
from tests.support.casino import buttons, parts, private, raw_text, text
from tests.support.panels import BLACKJACK, MENU, downloaded, play, ranks, says, set_balance, skip


async def upload(casino, content):
    return (await casino.slash(casino.admin, "casino import", file=("balances.csv", content.encode()))).response


def menus(shown):
    """The preview's menus, by what each picks."""
    return {part["custom_id"].rpartition(":")[2]: part for part in parts(shown) if part["type"] == MENU}


def picked(shown):
    return {name: [it["label"] for it in menu["options"] if it["default"]] for name, menu in menus(shown).items()}


async def pick(casino, preview, name, *values):
    return await casino.select(casino.admin, preview, list(values), custom_id=menus(preview)[name]["custom_id"])


async def test_a_spreadsheets_file_is_previewed_and_then_applied(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await casino.slash(ana, "blackjack", bet="100")
    await casino.balance(cy)
    rows = ["\ufeffOur old bot;;", ";;", "Name;USER ID;Balance", f"Ana;{ana.id};1.234,5", ";;", f"Ben;{ben.id};12.000"]
    preview = await upload(casino, "\r\n".join(rows))
    assert preview.ephemeral
    for fact in ("900 becomes **1,234.5**", "**12,000**", "13,234.5"):
        assert fact in text(preview)
    assert await casino.balance(ana) == 900
    await casino.press(casino.admin, "Import", preview)
    assert "2 balances" in text(preview)
    assert [await casino.balance(who) for who in (ana, ben, cy)] == [Decimal("1234.5"), 12_000, 1000]
    assert "imported" in await says(casino, casino.admin, "casino log")


async def test_an_import_applies_once_however_often_it_is_pressed(casino):
    content = f"user_id,balance\n{casino.ana.id},50"
    preview = await upload(casino, content)
    apply, cancel = buttons(preview).values()
    clicks = [casino.emit_click(casino.admin, apply, preview) for _ in range(3)]
    await casino.settle()
    await casino.slash(casino.ana, "daily")
    clicks += [casino.emit_click(casino.admin, each, preview) for each in (apply, cancel)]
    await casino.settle()
    assert sum("done already" in text(click) for click in clicks) == 4
    assert await casino.balance(casino.ana) == 250
    assert "imported before" in text(await upload(casino, content))


async def test_a_preview_outlives_a_restart_but_not_a_cancel_a_newer_one_or_its_time(casino):
    async def offer(balance):
        return await upload(casino, f"user_id,balance\n{casino.ana.id},{balance}")

    await casino.press(casino.admin, "Cancel", await offer(1))
    older, newer = await offer(2), await offer(3)
    assert "expired" in private(await casino.press(casino.admin, "Import", older))
    await skip(casino, 16 * 60)
    assert "expired" in private(await casino.press(casino.admin, "Import", newer))
    assert await casino.balance(casino.ana) == 1000
    preview = await offer(4)
    await casino.restart()
    await casino.press(casino.admin, "Import", preview)
    assert await casino.balance(casino.ana) == 4


async def test_a_file_that_cannot_be_used_is_refused_with_the_cause(casino):
    for content, facts in [
        ('[\n{"id": oops}]', ["JSON is broken", "line 2", "oops"]),
        ("user_id,balance\n", ["no Discord user ids"]),
        ("[" * 5000, ["too much memory or time"]),
        (" " * (MAX_BYTES + 1), ["20 MB", "200,000 rows"]),
    ]:
        refusal = await upload(casino, content)
        assert [fact for fact in facts if fact not in text(refusal)] == []
        assert not buttons(refusal)


async def test_a_file_that_would_take_too_much_memory_is_refused_and_the_next_is_read(casino):
    assert "too much memory" in text(await upload(casino, "[" + "[]," * 6_000_000 + "[]]"))
    assert "Import" in buttons(await upload(casino, f"id,chips\n{casino.ana.id},5"))


@pytest.mark.parametrize(
    ("start", "row", "end"),
    [
        (
            "user_id,name,xp,cash,bank,level,seen\n",
            '{id},Аня😀{n},{n}7,{n},"1,{n}.50",{n}9,2026-01-01T10:00:00.000Z\n',
            "",
        ),
        ("{", '"{id}":{{"name":"Аня😀{n}","wallet":{n}0,"bank":{n}9,"xp":{n}9,"level":12}},', '"version":1}'),
        ("", '{{"_id":{{"$oid":"{n}"}},"user":"{id}","cash":{n},"bank":{n},"xp":{n},"wins":1,"__v":0}}\n', ""),
    ],
    ids=["CSV", "JSON", "an object a line"],
)
def test_a_file_at_the_stated_limits_is_read_within_the_memory_cap(start, row, end):
    content = (start + "".join(row.format(id=AWAY + n, n=100 + n % 900) for n in range(limits.MAX_ROWS)) + end).encode()
    assert 0.75 * MAX_BYTES < len(content) <= MAX_BYTES
    with side_process(niceness=0) as process:
        process.call(limit_itself, limits.MAX_MEGABYTES, 10 * limits.MAX_SECONDS)
        assert len(process.call(read_file, content, Choice(), HERE, ()).balances.user_ids) == limits.MAX_ROWS


async def test_a_long_key_above_thousands_of_members_is_read_within_the_cap(casino):
    members = {f"a{n:x}": 1 for n in range(5400)}
    preview = await upload(casino, json.dumps({casino.ana.id: {"balance": 5, "😀".ljust(32_000, "k"): members}}))
    await casino.press(casino.admin, "Import", preview)
    assert await casino.balance(casino.ana) == 5


async def test_a_hundred_thousand_empty_columns_are_read_within_the_cap(casino):
    preview = await upload(casino, f"user_id,balance{',' * 130_000}\n" + f"{casino.ana.id},5\n" * 76_000)
    await casino.press(casino.admin, "Import", preview)
    assert await casino.balance(casino.ana) == 5


async def test_the_admin_picks_the_columns_of_a_file_with_no_header(casino):
    ana, ben = casino.ana, casino.ben
    preview = await upload(casino, f"{ana.id},{ben.id},7,20,300\n{ben.id},{casino.cy.id},8,40,500")
    assert f"`{ana.id}` `{ben.id}` `7` `20` `300`" in text(preview)
    assert picked(preview) == {"player": [], "amounts": []}
    await pick(casino, preview, "amounts", "D", "E")
    assert "Import" in buttons(preview, disabled=True)
    await pick(casino, preview, "player", "A")
    assert picked(preview) == {"player": ["A"], "amounts": ["D", "E"]}
    await casino.press(casino.admin, "Import", preview)
    assert [await casino.balance(who) for who in (ana, ben, casino.cy)] == [320, 540, 1000]


async def test_a_menu_corrects_a_guess_and_the_old_button_no_longer_imports_it(casino):
    preview = await upload(casino, f"user_id,points,fichas\n{casino.ana.id},7000,300")
    assert picked(preview) == {"player": ["user_id"], "amounts": ["points"]}
    assert "not counted: `fichas`" in text(preview)
    old = buttons(preview)["Import"]
    await pick(casino, preview, "amounts", "fichas")
    click = casino.emit_click(casino.admin, old, preview)
    await casino.settle()
    assert "expired" in private(click)
    await casino.press(casino.admin, "Import", preview)
    assert await casino.balance(casino.ana) == 300


async def test_the_admin_says_which_part_of_a_key_is_the_player_and_which_server_to_take(casino):
    ana, ben = casino.ana, casino.ben
    keys = {f"{ana.id}_{AWAY}": 5, f"{ben.id}_{AWAY}": 6, f"{ana.id}_{AWAY + 1}": 7}
    preview = await upload(casino, json.dumps(keys))
    await pick(casino, preview, "player", "key #1")
    await pick(casino, preview, "server", str(AWAY))
    await casino.press(casino.admin, "Import", preview)
    assert [await casino.balance(who) for who in (ana, ben)] == [5, 6]


async def test_the_menus_of_a_replaced_preview_or_of_one_from_before_a_restart_say_so(casino):
    content = f"user_id,points,fichas\n{casino.ana.id},7,300"
    older, newer = await upload(casino, content), await upload(casino, content)
    assert "Send the file again" in private(await pick(casino, older, "amounts", "fichas"))
    await casino.restart()
    assert "Send the file again" in private(await pick(casino, newer, "amounts", "fichas"))


async def test_the_preview_lists_the_balances_that_change_and_counts_them(casino):
    same = "".join(f"{AWAY + n},50\n" for n in range(20))
    await casino.press(casino.admin, "Import", await upload(casino, f"id,chips\n{same}{casino.ana.id},5"))
    said = text(await upload(casino, f"id,chips\n{same}{casino.ana.id},6\n{casino.ben.id},9"))
    assert "Balances that change: **2**" in said
    assert [line.rpartition(": ")[2] for line in said.splitlines() if line.startswith("- ") and ": " in line] == [
        "starts with **9**",
        "5 becomes **6**",
    ]


async def test_cash_and_bank_both_arrive_and_the_preview_says_what_it_did(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    rows = [f"1,{ana.id},500,2000000", f"2,{ben.id},1.250E+03,0", f"3,{cy.id},-80,30", ",Total,1670,2000030"]
    preview = await upload(casino, "\n".join(["rank,user_id,cash,bank", *rows, "4,175928847299117000,1,1"]))
    assert picked(preview)["amounts"] == ["cash", "bank"]
    for fact in (f"becomes 0: `{cy.id}`", "Row 5: `Total` is not", "rounded by a spreadsheet"):
        assert fact in text(preview)
    await casino.press(casino.admin, "Import the rest", preview)
    assert [await casino.balance(who) for who in (ana, ben, cy)] == [2_000_500, 1250, 0]


async def test_rows_that_cannot_be_taken_are_listed_and_the_rest_is_imported(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    totals = {ben.id: "Infinity", ana.id: 75, cy.id: None, AWAY: 1e30, casino.guild.id: 5}
    users = [{"user_id": str(user_id), "total": total} for user_id, total in totals.items()]
    preview = await upload(casino, json.dumps({"users": users, "page": 1, "total_pages": 3}))
    for fact in (
        "4 rows are left out",
        f"`{ben.id}`: `Infinity`",
        "no balance",
        "more than",
        "server's id",
        "page (3)",
    ):
        assert fact in text(preview)
    await casino.press(casino.admin, "Import the rest", preview)
    assert [await casino.balance(who) for who in (ana, ben, cy)] == [75, 1000, 1000]


async def test_the_rows_left_out_come_in_a_file_that_runs_no_formula(casino):
    rows = "".join(f"=cmd{n};=1+{'x' * 200},5\n" for n in range(300))
    preview = await upload(casino, f"id,chips\n{rows}{casino.ana.id},5")
    report = downloaded(casino, await casino.press(casino.admin, "Rows left out", preview)).decode("utf-8-sig")
    assert [row["row"] for row in csv.DictReader(io.StringIO(report))] == [str(n) for n in range(2, 302)]
    for delimiter in ",;":
        assert not any(cell[0] == "=" for row in csv.reader(io.StringIO(report), delimiter=delimiter) for cell in row)


async def test_only_members_are_ranked_however_many_strangers_are_imported(casino):
    strangers = "".join(f"{AWAY + n},{9000 + n}\n" for n in range(4500))
    content = f"id,chips\n{casino.ana.id},99999\n{strangers}{casino.ben.id},7\n{casino.cy.id},5"
    await casino.press(casino.admin, "Import", await upload(casino, content))

    async def ranked():
        return [who for _, who, _ in ranks(await casino.slash(casino.cy, "leaderboard", by="chips"))]

    assert await ranked() == [casino.ana.id, casino.cy.id]
    await casino.restart()
    for _ in range(2):
        await casino.wait(60)
    assert await ranked() == [casino.ana.id, casino.ben.id, casino.cy.id]


async def test_an_export_names_imported_members_and_those_who_came_later_and_only_looked(casino):
    dee = casino.env.create_user("dee")
    await casino.press(
        casino.admin, "Import", await upload(casino, f"id,chips\n{casino.ana.id},9\n{dee.id},8\n{AWAY},7")
    )
    await casino.balance(casino.guild.add_member(dee))
    (content,) = await export(casino)
    assert [row["name"] for row in csv.DictReader(io.StringIO(content))] == ["ana", "dee", ""]


async def export(casino):
    answer = await casino.slash(casino.admin, "casino export")
    sent = (answer.response, *answer.followups)
    return [casino.env.backend.cdn.get(shown.attachments[0].url).decode() for shown in sent]


async def sign_up(casino, who, buy_in):
    await casino.slash(who, "tournament", buy_in=buy_in)
    assert await casino.balance(who) == 1000 - int(buy_in)


@pytest.mark.parametrize("is_still_open", [False, True])
async def test_a_buy_in_at_the_export_is_neither_lost_nor_doubled(casino, is_still_open):
    await sign_up(casino, casino.ana, "1000")
    (content,) = await export(casino)
    if not is_still_open:
        await casino.slash(casino.admin, "casino close")
    preview = await upload(casino, content)
    assert "at the export: 1,000 chips" in text(preview)
    assert ("now: 1,000 chips" in text(preview)) == is_still_open
    await casino.press(casino.admin, "Import", preview)
    assert await casino.balance(casino.ana) == (0 if is_still_open else 1000)
    await casino.slash(casino.admin, "casino close")
    assert await casino.balance(casino.ana) == 1000


async def test_a_buy_in_made_after_the_preview_is_not_doubled_either(casino):
    await set_balance(casino, casino.ana, 1000)
    preview = await upload(casino, *await export(casino))
    await sign_up(casino, casino.ana, "400")
    await casino.press(casino.admin, "Import", preview)
    await casino.slash(casino.admin, "casino close")
    assert await casino.balance(casino.ana) == 1000


async def test_every_part_of_an_export_imports_and_so_does_a_balance_too_large_to_type(casino, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 2)
    people = casino.ana, casino.ben, casino.member("eve", nick='","\n=1;@x')
    for who in people:
        await casino.slash(casino.admin, "casino grant", player=who, amount=str(10**12), reason="test")
    files = await export(casino)
    assert len(files) == 2
    for who in people:
        await set_balance(casino, who, 0)
    for content in files:
        await casino.press(casino.admin, "Import", await upload(casino, content))
    assert [await casino.balance(who) for who in people] == [10**12 + 1000] * 3


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_fullest_preview_fits(casino, language):
    people = [casino.member(f"p{n}", nick="*" * 32) for n in range(7)]
    for who in people:
        await set_balance(casino, who, 10**12)
    await casino.slash(people[0], "blackjack", bet="10000")
    await casino.set_house(language=language)
    wide, here = ["9" * 16 + ".55555"] * 30, casino.guild.id
    rows = [
        ["guild_id", "user_id", "balance", "on_tables", "total_pages", "bank", *(f"{n}{'x' * 99}" for n in range(30))]
    ]
    rows += [[here, who.id, "111111111111.11", "111111111111.11", 9, 1, *wide] for who in people]
    rows += [[here, 9 * 10**18 + n * 10**4, cell, 0] for n, cell in enumerate(["-5", "1E+9", "1.2345"] * 5)]
    rows += [[here, "1.2345678901234568e+18", 5]] * 9 + [[AWAY + n, AWAY, 5] for n in range(30)]
    preview = await upload(casino, "\n".join(",".join(map(str, row)) for row in rows))
    assert len(buttons(preview)) == len(menus(preview)) == 3
    assert len(raw_text(preview)) <= 4000


async def test_an_import_leaves_out_a_player_who_awaits_deletion_and_says_who(casino):
    await casino.deal("T 9 T 9", casino.ben)
    casino.emit_click(casino.ben, "bj:erase:here", (await casino.slash(casino.ben, "privacy")).response)
    await casino.settle()
    preview = await upload(casino, f"user_id,balance\n{casino.ana.id},5\n{casino.ben.id},5")
    await casino.press(casino.admin, "Import", preview)
    assert f"Imported 1 balance.\nLeft out, as their data is about to be deleted: {casino.ben.mention}" in text(preview)
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [5, 900]


async def test_a_deletion_does_not_spoil_a_preview(casino):
    preview = await upload(casino, f"user_id,balance\n{casino.ana.id},5\n{casino.ben.id},5")
    casino.emit_click(casino.ben, "bj:erase:here", (await casino.slash(casino.ben, "privacy")).response)
    await casino.settle()
    await casino.press(casino.admin, "Import", preview)
    assert "Imported 1 balance." in text(preview)
    assert await casino.balance(casino.ana) == 5


async def test_an_import_gives_a_player_who_deleted_their_data_no_second_daily_claim(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ana, "daily")
    casino.emit_click(ana, "bj:erase:here", (await casino.slash(ana, "privacy")).response)
    await casino.settle()
    await casino.press(casino.admin, "Import", await upload(casino, f"user_id,balance\n{ana.id},5\n{ben.id},0"))
    assert "had today's" in await says(casino, ana, "daily")
    assert [await casino.balance(who) for who in (ana, ben)] == [5, 0]


async def test_an_export_runs_no_formula_and_imports_to_the_same_balances(casino):
    eve = casino.member("eve", nick='=HYPERLINK("x")')
    await play(casino, BLACKJACK, "", bet="15")
    await casino.slash(eve, "blackjack", casino.guild.create_text_channel("other"), bet="100")
    export = await casino.slash(casino.admin, "casino export")
    content = downloaded(casino, export).decode()
    assert export.ephemeral
    assert list(csv.reader(io.StringIO(content)))[1:] == [
        [str(casino.ana.id), "ana", "1022.5", "0"],
        [str(eve.id), '\'=HYPERLINK("x")', "900", "100"],
    ]
    await set_balance(casino, casino.ana, 0)
    await casino.press(casino.admin, "Import", await upload(casino, content))
    assert [await casino.balance(who) for who in (casino.ana, eve)] == [Decimal("1022.5"), 900]


async def test_the_fullest_leaderboard_fits(casino):
    user_ids = [*(casino.member(f"{n}{'w' * 30}").id for n in range(10)), *range(9 * 10**18, 9 * 10**18 + 490)]
    content = "user_id,balance\n" + "".join(f"{user_id},999999999999.99\n" for user_id in user_ids)
    await casino.press(casino.admin, "Import", await upload(casino, content))
    shown = (await casino.slash(casino.ana, "leaderboard", by="chips")).response
    assert text(shown).count("999,999,999,999.99") == 10
    assert len(raw_text(shown)) <= 4000
