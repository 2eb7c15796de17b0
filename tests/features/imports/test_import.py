"""/casino export and /casino import."""

import csv
import io
import json
from decimal import Decimal

import pytest

from bot.features.imports.files import limits
from bot.features.imports.files.limits import MAX_BYTES
from tests.support.casino import buttons, parts, private, raw_text, text
from tests.support.panels import BLACKJACK, downloaded, play, says, set_balance, skip


async def upload(casino, content):
    return (await casino.slash(casino.admin, "casino import", file=("balances.csv", content.encode()))).response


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


async def test_a_bad_file_is_refused_whole_with_its_row_and_the_cause(casino):
    good = f"Balances\nuser_id,balance\n{casino.ana.id},5\n\n"
    for content, facts in [
        (good + "1.23E+17,5", ["Row 5", "`1.23E+17`", "spreadsheet has rounded"]),
        (good + f"{casino.ben.id},lots", ["Row 5", "`lots`"]),
        (good + f"{casino.ben.id},1.500", ["Row 5", "could mean 1,500"]),
        (good + f"{casino.ben.id},1,500", ["Row 5", "quotes"]),
        (good + f"{casino.ana.id},6", ["Row 5", "row 3"]),
        (good + "@everyone" * 999 + ",6", ["Row 5", "not a Discord user id"]),
        ("user_id,cash,points\n", ["`cash` or `points`"]),
        ('[{"id": "ben", "cash": 5}]', ["Entry 1", "`ben`"]),
        ('[\n{"id": oops}]', ["JSON is broken", "line 2", "oops"]),
        ("user_id,balance\n", ["no rows"]),
        ("hello", ["no header"]),
        (good + " " * MAX_BYTES, ["20 MB", "200,000 rows"]),
    ]:
        refusal = await upload(casino, content)
        assert [fact for fact in facts if fact not in text(refusal)] == []
        assert not buttons(refusal)
    assert await casino.balance(casino.ana) == 1000


async def test_cash_and_bank_both_arrive_and_the_preview_says_what_it_did(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    rows = [f"1,{ana.id},500,2000000", f"2,{ben.id},1.250E+03,0", f"3,{cy.id},-80,30", ",Total,1670,2000030"]
    preview = await upload(casino, "\n".join(["rank,user_id,cash,bank", *rows]))
    for fact in ("`cash` + `bank`", "ignored: `rank`", f"becomes 0: {cy.mention}", "Total row: row 5"):
        assert fact in text(preview)
    await casino.press(casino.admin, "Import", preview)
    assert [await casino.balance(who) for who in (ana, ben, cy)] == [2_000_500, 1250, 0]


async def test_a_page_of_unbelievaboats_leaderboard(casino):
    ana, ben = casino.ana, casino.ben
    users = [
        {"rank": "1", "user_id": str(ben.id), "cash": "Infinity", "bank": 0, "total": "Infinity"},
        {"rank": "2", "user_id": ana.id, "cash": 5, "bank": 70, "total": 75},
    ]
    preview = await upload(casino, json.dumps({"users": users, "page": 1, "total_pages": 3}))
    for fact in ("`total` (= `cash` + `bank`) for the balance", "balance is Infinity", ben.mention, "page (3)"):
        assert fact in text(preview)
    await casino.press(casino.admin, "Import", preview)
    assert [await casino.balance(who) for who in (ana, ben)] == [75, 1000]


async def test_all_bad_rows_come_at_once_in_a_file_that_runs_no_formula(casino):
    rows = "".join(f"=cmd{n};=1+{'x' * 200},5\n" for n in range(300))
    answer = await casino.slash(casino.admin, "casino import", file=("a.csv", f"id,chips\n{rows}".encode()))
    assert all(fact in private(answer) for fact in ("300 rows", "Row 2:", "Row 11:", "attached"))
    assert len(raw_text(answer.response)) <= 4000
    report = downloaded(casino, answer).decode("utf-8-sig")
    assert [row["row"] for row in csv.DictReader(io.StringIO(report))] == [str(n) for n in range(2, 302)]
    for delimiter in ",;":
        assert not any(cell[0] == "=" for row in csv.reader(io.StringIO(report), delimiter=delimiter) for cell in row)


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


async def test_the_preview_with_every_note_fits(casino):
    people = [casino.member(f"p{n}", nick="*" * 32) for n in range(8)]
    for who in people:
        await set_balance(casino, who, 10**12)
    header = ",".join(["user_id", "cash", "bank", "total", *(f"{n}{'x' * 99}" for n in range(300))])
    rows = [f"{who.id},,,999999999999.99" for who in people]
    for n, cells in enumerate([",,-5", ",,inf", "1,2,9", ",2,", ",,1E+9"] * 5):
        rows += [f"{9 * 10**18 + n},{cells}", "Total,,,", ",units,,"]
    preview = await upload(casino, "\n".join([header, *rows]))
    assert "Import" in buttons(preview)
    assert len(raw_text(preview)) <= 3500  # with room for a longer language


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


async def test_the_fullest_preview_and_leaderboard_fit(casino):
    user_ids = [*(casino.member(f"{n}{'w' * 30}").id for n in range(10)), *range(9 * 10**18, 9 * 10**18 + 490)]
    content = "user_id,balance\n" + "".join(f"{user_id},999999999999.99\n" for user_id in user_ids)
    await casino.press(casino.admin, "Import", await upload(casino, content))
    for shown in (await upload(casino, content), (await casino.slash(casino.ana, "leaderboard", by="chips")).response):
        assert "999,999,999,999.99" in text(shown)
        assert len(raw_text(shown)) <= 4000
        assert len(parts(shown)) <= 40
