"""/casino export and /casino import."""

import csv
import io
from decimal import Decimal

from bot.ui.balance_files import MOST_BYTES
from tests.casino import buttons, parts, private, raw_text, text
from tests.panels import BLACKJACK, downloaded, play, says, set_balance, skip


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
        (good + f"{casino.ben.id},-5", ["Row 5", "`-5`"]),
        (good + f"{casino.ben.id},1.500", ["Row 5", "could mean 1,500"]),
        (good + f"{casino.ben.id},1,500", ["Row 5", "quotes"]),
        (good + f"{casino.ana.id},6", ["Row 5", "row 3"]),
        (good + "@everyone" * 999 + ",6", ["Row 5", "not a Discord user id"]),
        ("user_id,cash,total\n", ["`cash` or `total`"]),
        ("user_id,balance\n", ["no rows"]),
        ("hello", ["no header"]),
        (good + " " * MOST_BYTES, ["2 MB", "20,000 rows"]),
    ]:
        refusal = await upload(casino, content)
        assert [fact for fact in facts if fact not in text(refusal)] == []
        assert not buttons(refusal)
    assert await casino.balance(casino.ana) == 1000


async def test_an_import_that_fails_half_way_applies_nothing(casino):
    await casino.deal("T 9 T 9", casino.ben)
    casino.emit_click(casino.ben, "bj:erase:here", (await casino.slash(casino.ben, "privacy")).response)
    await casino.settle()
    preview = await upload(casino, f"user_id,balance\n{casino.ana.id},5\n{casino.ben.id},5")
    assert "about to be deleted" in private(await casino.press(casino.admin, "Import", preview))
    assert await casino.balance(casino.ana) == 1000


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
    content = "user_id,balance\n" + "".join(f"{9 * 10**18 + n},999999999999.99\n" for n in range(500))
    await casino.press(casino.admin, "Import", await upload(casino, content))
    for shown in (await upload(casino, content), (await casino.slash(casino.ana, "leaderboard")).response):
        assert "999,999,999,999.99" in text(shown)
        assert len(raw_text(shown)) <= 4000
        assert len(parts(shown)) <= 40
