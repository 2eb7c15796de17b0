"""Imports, seasons, deletions and the purge go in slices, and nobody sees one half done."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

from bot.features.privacy.store import deletion
from bot.store import jobs
from bot.store.disk import files
from bot.store.refusals import StorageFailed
from bot.store.stored_data import StoredData
from bot.ui import downloads
from tests.support.casino import private, text
from tests.support.panels import DAY, WIN, delete, other_server, play, ranks, rows_with, says, skip

STRANGERS = range(10**17 + 1, 10**17 + 10)


@pytest.fixture(autouse=True)
def small_slices(monkeypatch):
    monkeypatch.setattr(jobs, "SLICE", 2)


def stop_after(monkeypatch, module, name, slices):
    """As a kill would: the slices so far are stored, and no more are."""
    real, left = getattr(module, name), [slices]

    def some(*arguments):
        if not left[0]:
            raise StorageFailed("killed")
        left[0] -= 1
        return real(*arguments)

    monkeypatch.setattr(module, name, some)
    return lambda: monkeypatch.setattr(module, name, real)


async def preview(casino, balance, others=STRANGERS):
    listed = "".join(f"{user_id},{balance}\n" for user_id in (casino.ana.id, *others))
    return (await casino.slash(casino.admin, "casino import", file=("a.csv", f"id,chips\n{listed}".encode()))).response


async def board(casino, **options):
    await casino.wait(1)
    return [value for *_, value in ranks(await casino.slash(casino.ana, "leaderboard", **{"by": "chips"} | options))]


@pytest.mark.parametrize("slices", range(5))
@pytest.mark.parametrize("change", ["import", "season"])
async def test_a_change_cut_at_any_slice_is_seen_by_nobody_until_it_is_whole(casino, monkeypatch, change, slices):
    elsewhere, ana_there, _ = other_server(casino)
    members = [casino.member(f"p{n}").id for n in range(9)]
    await casino.press(casino.admin, "Import", await preview(casino, 5, members))
    if change == "import":
        label, question = "Import", await preview(casino, 7, members)
    else:
        label, question = "Start the new season", (await casino.slash(casino.admin, "casino season")).response
    revive = stop_after(monkeypatch, StoredData, "continue_job", slices)
    assert "finish it by myself" in private(await casino.press(casino.admin, label, question))

    for command in ("balance", "leaderboard", "stats", "history", "daily", "blackjack"):
        assert "casino is paused" in await says(casino, casino.ana, command)
    assert "casino is paused" in await says(casino, casino.admin, "casino export")
    assert await casino.balance(ana_there, elsewhere) == 1000
    assert await casino.audit() == []

    revive()
    await casino.restart()
    assert await board(casino) == ["7" if change == "import" else "1,000"] * 10
    assert change == "import" or await board(casino, season=1) == ["5"] * 10


async def test_the_admin_sees_progress_and_then_the_result(casino):
    question, earlier = await preview(casino, 5), len(casino.env.http_requests)
    await casino.press(casino.admin, "Import", question)
    assert "Working: 40% done" in casino.all_sent(earlier)
    assert "Imported 10 balances" in text(question)


async def test_a_hand_in_play_waits_for_an_import_and_is_paid_on_top_of_it(casino, monkeypatch):
    await casino.deal("T 9 T 9")
    table, question = casino.table(), await preview(casino, 5)
    revive = stop_after(monkeypatch, StoredData, "continue_job", 1)
    await casino.press(casino.admin, "Import", question)
    assert "casino is paused" in private(await casino.press(casino.ana, "Stand", table))
    await casino.wait(45)
    revive()
    await casino.wait(20)
    await casino.press(casino.ana, "Stand", table)
    await casino.finish()
    assert await casino.balance(casino.ana) == 205


@pytest.mark.parametrize("slices", [1, 2, 3])
async def test_a_deletion_cut_at_any_slice_is_finished_later(casino, monkeypatch, slices):
    for _ in range(4):
        await play(casino, WIN)
    revive = stop_after(monkeypatch, deletion, "erase_some", slices)
    assert "has been deleted" not in await delete(casino, casino.ana)
    assert ranks(await casino.slash(casino.ben, "leaderboard", by="chips")) == []
    assert await casino.audit() == []
    revive()
    await casino.restart()
    await casino.wait(61)
    assert await rows_with(casino, casino.ana.id) == []


@pytest.mark.parametrize("slices", [0, 2, 5, 8])
async def test_a_purge_cut_at_any_slice_shows_nothing_and_is_finished_later(casino, monkeypatch, slices):
    for _ in range(4):
        await play(casino, WIN)
    await preview(casino, 5)
    casino.env.backend.emit("GUILD_DELETE", {"id": str(casino.guild.id)})
    await casino.wait(61)
    revive = stop_after(monkeypatch, StoredData, "continue_job", slices)
    await skip(casino, 31 * DAY)
    await casino.wait(61)
    assert "casino is paused" in await says(casino, casino.ana, "balance")
    assert await casino.audit() == []
    revive()
    await casino.wait(61)
    assert await rows_with(casino, casino.guild.id) == await rows_with(casino, casino.ana.id) == []


async def test_looking_stores_nothing_before_or_after_a_deletion(casino):
    zelda = casino.member("zelda")
    await casino.slash(casino.ben, "blackjack")
    for _ in range(2):
        for command in ("leaderboard", "balance", "settings", "stats", "history", "rules", "fair", "blackjack"):
            await casino.slash(zelda, command)
        await casino.press(zelda, "Bet…")
        assert await rows_with(casino, zelda.id) == await rows_with(casino, "zelda") == []
        await casino.slash(zelda, "daily")
        await delete(casino, zelda)
        await casino.wait(10)


@pytest.mark.parametrize("reader", [False, True], ids=["at once", "once a reader has let go"])
async def test_a_deleted_name_is_in_no_file(casino, reader):
    def in_files():
        path = casino.services.database.path
        return b"zelda" in path.read_bytes() + Path(f"{path}-wal").read_bytes()

    await play(casino, WIN, who=(zelda := casino.member("zelda")))
    assert in_files()
    with closing(files.read_only(casino.services.database.path)) as backup:
        if reader:
            backup.executescript("BEGIN; SELECT * FROM players;")
        await delete(casino, zelda)
    await casino.wait(61 * reader)
    assert not in_files()


async def test_deleting_before_a_new_season_gives_starting_chips_and_no_second_daily(casino):
    await casino.slash(casino.ana, "daily")
    await delete(casino, casino.ana)
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, "Start the new season", question)
    await casino.wait(61)
    assert "had today's" in await says(casino, casino.ana, "daily")
    assert await casino.balance(casino.ana) == 1000
    await skip(casino, 2 * DAY)
    await casino.wait(61)
    assert await rows_with(casino, '"erased"') == []


async def test_asking_for_deletion_in_a_tournament_lets_them_play_it_out(casino):
    await casino.slash(casino.ana, "tournament", rounds=1, players=2)
    await casino.press(casino.ben, "Join")
    table = casino.table()
    assert "You can play it out" in await delete(casino, casino.ana)
    await casino.press(casino.ana, "Bet 100", table)
    assert f"{casino.ana.mention} has placed a secret bet" in casino.text()


async def download(casino, who, channel=None):
    panel = (await casino.slash(who, "privacy", channel)).response
    answer = await casino.press(who, "Download my data", panel)
    sent = [file for shown in (answer.response, *answer.followups) for file in shown.attachments]
    return {file.filename: casino.env.backend.cdn.get(file.url) for file in sent}


async def test_each_server_has_its_own_limit_on_downloads(casino):
    elsewhere, ana_there, _ = other_server(casino)
    assert list(await download(casino, casino.ana)) == list(await download(casino, ana_there, elsewhere)) != []


async def test_a_download_too_large_for_one_file_comes_in_parts_that_lose_nothing(casino, monkeypatch):
    for _ in range(3):
        await play(casino, WIN)
    (whole,) = map(json.loads, (await download(casino, casino.ana)).values())
    await casino.wait(61)
    monkeypatch.setattr(downloads, "PART_BYTES", 5)
    parts = await download(casino, casino.ana)
    assert list(parts)[:2] == ["my-data-1.json.gz", "my-data-2.json.gz"]
    read = [json.loads(gzip.decompress(content)) for content in parts.values()]
    for kind in ("rounds", "bets", "movements", "players"):
        assert [row for part in read for row in part.get(kind, ())] == whole[kind] != []


async def test_an_export_too_large_for_one_file_comes_in_parts_with_a_header_each(casino, monkeypatch):
    await casino.press(casino.admin, "Import", await preview(casino, 5))
    monkeypatch.setattr(downloads, "PART_BYTES", 140)
    answer = await casino.slash(casino.admin, "casino export")
    sent = [casino.env.backend.cdn.get(shown.attachments[0].url) for shown in (answer.response, *answer.followups)]
    assert [content.count(b"user_id") for content in sent] == [1, 1]
    assert sum(content.count(b",5,0") for content in sent) == 10
