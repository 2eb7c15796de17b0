"""The day the disk goes bad, as players and the owner see it."""

import logging
import os
import shutil
from types import SimpleNamespace

import discord
import pytest

from bot.cli.simulated import make_bot, simulated
from bot.store.disk import backup_names, damage, files
from tests.support.auditing import examine
from tests.support.casino import Casino, private
from tests.support.damaging import empty_an_index, forge_a_chip, overwrite_a_page

HOUR, DAY = 3600, 86_400


@pytest.fixture
def kept():
    return 2


@pytest.fixture
async def casino(tmp_path, stacker, kept, caplog, monkeypatch):
    """Unlike the usual one it takes backups, has an owner who can be written to, and need not end sound."""
    monkeypatch.setattr("cogs.background.chores.EVERY_SECONDS", HOUR)
    free(monkeypatch, 10**12)
    async with simulated(tmp_path / "casino.db", backups_kept=kept) as env:
        playing = Casino(env, stacker)
        playing.path, playing.owner = tmp_path / "casino.db", env.create_user("owner")
        as_simcord_says = discord.Client.application_info

        async def application_info(client):
            app = await as_simcord_says(client)
            app.owner = playing.owner  # in place of the bot itself
            return app

        monkeypatch.setattr("discord.Client.application_info", application_info)
        await playing.slash(playing.ana, "daily")
        yield playing
        env.raise_errors()
    assert [each.getMessage() for each in caplog.get_records("call") if each.exc_info] == []


def free(monkeypatch, count):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=count))


def dms(casino):
    backend = casino.env.backend
    return [each.content for each in backend.messages.get(backend.dm_channels.get(casino.owner.id), {}).values()]


def logged(caplog, level):
    return [each.getMessage() for each in caplog.records if each.levelno == level]


async def forget_cached_pages(casino):
    await casino.services.database.run(lambda tx: tx.run("PRAGMA shrink_memory"))


async def test_the_running_bot_takes_its_daily_backup(casino):
    await casino.wait(HOUR)
    (backup,) = backup_names.dailies(casino.path)
    assert examine(backup) == ([], "1 accounts, 2 entries, 0 stakes")
    assert dms(casino) == []


@pytest.mark.parametrize("is_sound", [True, False])
async def test_copies_set_aside_go_after_four_weeks_if_a_new_backup_is_sound(casino, is_sound):
    files.backup_folder(casino.path).mkdir(exist_ok=True)

    def leave(kind, days, mark=None, suffix=""):
        then = casino.services.clock.now() - days * DAY
        name = backup_names.named(casino.path, kind, mark or backup_names.stamp(then))
        (copy := name.with_name(name.name + suffix)).touch()
        os.utime(copy, (then, then))
        return copy

    old = [leave("format", 29, 1), leave("replaced", 29), leave("replaced", 29, suffix="-wal")]
    others = [leave("format", 26, 9), leave("replaced", 26), leave("manual", 400)]
    if not is_sound:
        forge_a_chip(casino.path)
    await casino.wait(HOUR)
    assert [each for each in old + others if each.exists()] == (others if is_sound else old + others)


async def test_damage_met_in_play_stops_it_and_everyone_is_told_once(casino, caplog):
    await casino.wait(HOUR)
    (backup,) = backup_names.dailies(casino.path)
    await casino.deal("6 9 5 9 T")
    overwrite_a_page(casino.path)
    await forget_cached_pages(casino)
    assert "records are damaged" in private(await casino.press(casino.ana, "Double"))
    assert "records are damaged" in private(await casino.press(casino.ana, "Stand"))
    for name, options in (("blackjack", {"bet": "50"}), ("daily", {}), ("balance", {}), ("leaderboard", {})):
        assert "records are damaged" in private(await casino.slash(casino.ben, name, **options))
    await casino.wait(HOUR)
    (line,), (dm,) = logged(caplog, logging.ERROR), dms(casino)
    assert line.endswith(f"restore {backup}") and backup.name in dm
    assert logged(caplog, logging.WARNING) == []


@pytest.mark.parametrize("kept", [0, 1])
@pytest.mark.parametrize("harm", [overwrite_a_page, empty_an_index])
async def test_damage_that_no_player_meets_is_found_within_a_day(casino, caplog, harm, kept):
    await casino.wait(HOUR)
    good = backup_names.dailies(casino.path)
    harm(casino.path)
    await casino.wait(DAY)
    assert "records are damaged" in private(await casino.slash(casino.ana, "blackjack", bet="50"))
    await casino.wait(2 * DAY)
    assert len(dms(casino)) == len(logged(caplog, logging.ERROR)) == 1
    assert backup_names.dailies(casino.path) == good and len(good) == kept


async def test_damage_that_a_command_found_stops_the_running_bot(casino):
    damage.record(casino.path, "found by audit")
    await casino.wait(HOUR)
    assert "records are damaged" in private(await casino.slash(casino.ana, "balance"))


async def test_a_large_file_is_not_read_at_the_start_but_its_note_is(casino, monkeypatch):
    monkeypatch.setattr("cogs.background.safekeeping.CHECKED_AT_START_BYTES", 0)
    await casino.wait(HOUR)
    empty_an_index(casino.path)
    await casino.restart()
    await casino.wait(HOUR)
    assert casino.services.database.damage
    await casino.bot.stop_services()
    again = make_bot(casino.path, casino.services.clock)
    with pytest.raises(files.DatabaseProblem, match="is damaged"):
        await again.setup_hook()
    await again.stop_services()
    assert len(dms(casino)) == 1


async def test_a_wrong_sum_stops_backups_but_not_play(casino):
    await casino.wait(HOUR)
    good = backup_names.dailies(casino.path)
    forge_a_chip(casino.path)
    await casino.wait(2 * DAY)
    assert ["does not add up" in dm for dm in dms(casino)] == [True, True]
    assert backup_names.dailies(casino.path) == good
    assert await casino.balance(casino.ana)


async def test_a_failed_backup_is_tried_hourly_and_told_of_daily_even_through_a_restart(casino):
    files.backup_folder(casino.path).touch()  # so no folder can be made
    await casino.wait(5 * HOUR)
    await casino.bot.stop_services()
    await casino.env.restart_bot(make_bot(casino.path, casino.services.clock, False, backups_kept=2))
    await casino.wait(5 * HOUR)
    assert ["backup failed" in dm for dm in dms(casino)] == [True]
    await casino.wait(DAY)
    assert len(dms(casino)) == 2
    files.backup_folder(casino.path).unlink()
    await casino.wait(HOUR)
    assert backup_names.dailies(casino.path)


async def test_a_nearly_full_disk_is_told_of_daily(casino, monkeypatch):
    free(monkeypatch, 40_000_000)
    await casino.wait(DAY + 5 * HOUR)
    assert ["nearly full: 40 MB free" in dm for dm in dms(casino)] == [True, True]


async def test_a_backup_that_would_fill_the_disk_is_not_begun(casino, monkeypatch):
    free(monkeypatch, 1000)
    await casino.wait(HOUR)
    assert "backup failed" in dms(casino)[-1]
    assert not files.backup_folder(casino.path).exists()


@pytest.mark.parametrize(("status", "delivered"), [(403, 0), (503, 1)])
async def test_a_refused_dm_is_logged_and_only_an_outage_is_waited_out(casino, caplog, status, delivered):
    casino.env.inject_error("POST", "/channels/*/messages", status=status, code=50007)
    damage.record(casino.path, "a bad page")
    await casino.wait(5 * HOUR)
    assert ["could not be told" in line for line in logged(caplog, logging.WARNING)] == [True]
    assert len(dms(casino)) == delivered
