"""doctor, audit, backup and restore."""

from contextlib import closing

import pytest

from benchmarks.support import scratch
from bot.store.casinos import members, players
from bot.store.disk import files
from bot.store.transactions import Txn
from tests.support.damaging import forge_a_chip
from tests.support.loopback.server import TOKEN


@pytest.fixture
def ledger(bot):
    """A database in which one player has their starting chips."""
    with closing(scratch.connect(bot.database)) as connection:
        members.enrol(Txn(connection, 0), 1, players.Player(2, "Ana"))


async def test_doctor_finds_nothing_wrong(bot, ledger):
    ended = await bot.run("doctor")
    assert ended.status == 0, ended.output
    assert [line.split(":")[0].split() for line in ended.output.splitlines() if line[:4] != "note"] == [
        ["ok", check] for check in ("settings", "token", "database", "disk", "bot")
    ]
    assert TOKEN not in ended.output


async def test_doctor_lists_everything_to_fix(bot, ledger):
    bot.settings["DISCORD_TOKEN"] = "wrong"
    (bot.folder / ".env").write_text("DATABSE_PATH=elsewhere.db\n")
    forge_a_chip(bot.database)
    ended = await bot.run("doctor")
    assert ended.status == 1
    for advice in ("did you mean DATABASE_PATH?", "does not accept DISCORD_TOKEN", "restore a backup", "3 to fix"):
        assert advice in ended.output


async def test_audit_fails_on_a_mismatch(bot, ledger):
    forge_a_chip(bot.database)
    ended = await bot.run("audit")
    assert ended.status == 1
    assert "server=1 player=2 purse=chips: the balance is 1001, but its entries add up to 1000" in ended.output


async def test_a_backup_of_a_running_bot_restores_the_round_in_flight(bot, parties):
    party = parties[0]
    await bot.start()
    await party.sit()
    saved, books = await party.reach_a_turn(), dict(party.books)
    assert (await bot.run("backup")).status == 0
    (backup,) = files.backup_folder(bot.database).glob("*-manual-*.db.gz")
    assert backup.stat().st_mode & 0o777 == 0o600
    await party.play()

    refused = await bot.run("restore", str(backup))
    assert refused.status == 1
    assert "stop it first" in refused.output
    await party.check_books()

    await bot.stop()
    assert (await bot.run("restore", str(backup))).status == 0
    assert list(backup.parent.glob("*-replaced-*.db"))
    await bot.start()
    back = await party.see(party.turn, "the saved round")
    assert (back["id"], party.cards(back)) == (saved["id"], party.cards(saved))
    assert "not clean" not in bot.log()
    party.books = books
    await party.play()
    await party.check_books()


def cut_short(path):
    path.write_bytes(path.read_bytes()[:10_000])


@pytest.mark.parametrize("damage", [cut_short, forge_a_chip])
async def test_a_damaged_backup_is_refused(bot, ledger, damage):
    files.copy(bot.database, backup := bot.folder / "copy.db")
    damage(backup)
    before = bot.database.read_bytes()
    ended = await bot.run("restore", backup.name)
    assert ended.status == 1
    (line,) = ended.output.splitlines()
    assert "copy.db is not" in line
    assert bot.database.read_bytes() == before


async def test_doctor_reads_the_apps_install_settings(bot, discord):
    commands_only = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.application |= {"integration_types_config": {"0": commands_only}, "approximate_guild_count": 90}
    ended = await bot.run("doctor")
    assert ended.status == 0
    assert "adds the commands and no bot" in ended.output
    assert "unverified app at 100" in ended.output
    assert "turn Public Bot off" in ended.output
    assert "tick User Install" in ended.output
    discord.application["integration_types_config"] = {"0": {}, "1": {}}
    assert "integration_type=1" in (await bot.run("doctor")).output
    discord.application["integration_types_config"] = {"1": {}}
    assert "tick Guild Install" in (await bot.run("doctor")).output
