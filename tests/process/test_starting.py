import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from benchmarks.support import scratch
from bot.store import facts
from bot.store.transactions import Txn
from tests.support.loopback.payloads import APP_ID
from tests.support.loopback.server import TOKEN

PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15  # members, presences, message content


def one_line(ended, status):
    assert (ended.status, len(ended.output.splitlines())) == (status, 1), ended.output
    assert ended.output.startswith("blackjack-bot: ")
    return ended.output


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
async def test_a_signal_in_mid_round_is_a_clean_stop(bot, parties, how):
    await bot.start()
    await parties[0].sit()
    assert await bot.stop(how) == 0
    assert "stopped" in bot.log().splitlines()[-1]
    assert not bot.database.with_name("blackjack.db-wal").exists()


async def test_it_starts_from_a_dotenv_with_no_privileged_intent_and_logs_the_invite(bot, discord):
    del bot.settings["DISCORD_TOKEN"]
    (bot.folder / "data").mkdir()
    (bot.folder / ".env").write_text(f'DISCORD_TOKEN = "{TOKEN}"\r\nDATABASE_PATH=data/chips.db\r\n', "utf-8-sig")
    await bot.start()
    assert discord.gateway.intents and not discord.gateway.intents & PRIVILEGED_INTENTS
    assert f"client_id={APP_ID}" in bot.log()
    assert (bot.folder / "data/chips.db").stat().st_mode & 0o777 == 0o600


async def test_commands_sync_only_when_they_have_changed(bot, discord):
    async def syncs_after_a_start():
        await bot.start()
        await bot.stop()
        return discord.syncs

    assert await syncs_after_a_start() == 1
    assert await syncs_after_a_start() == 1
    with closing(scratch.connect(bot.database)) as connection:
        facts.write(Txn(connection, 0), "commands", "those of an earlier release")
    assert await syncs_after_a_start() == 2


async def test_no_token_and_no_terminal_explains_where_to_get_one(bot):
    del bot.settings["DISCORD_TOKEN"]
    ended = await bot.run()
    assert ended.status == 2
    assert "discord.com/developers/applications" in ended.output
    assert "DISCORD_TOKEN=" in ended.output
    assert "Traceback" not in ended.output


async def test_a_wrong_token_is_named_but_not_shown(bot):
    bot.settings["DISCORD_TOKEN"] = "yesterdays.secret"
    line = one_line(await bot.run(), 2)
    assert "does not accept DISCORD_TOKEN" in line
    assert "yesterdays" not in line


async def test_a_wrong_setting(bot):
    bot.settings["BACKUPS_KEPT"] = "many"
    bot.settings["DATABASE_PATH"] = "~blackjack.db"
    line = one_line(await bot.run(), 2)
    assert "BACKUPS_KEPT='many'" in line
    assert "DATABASE_PATH='~blackjack.db'" in line


async def test_no_network(bot):
    with socket.create_server(("127.0.0.1", 0)) as listening:
        bot.port = listening.getsockname()[1]
    assert "cannot reach Discord" in one_line(await bot.run(), 1)


async def test_a_second_process_is_refused_and_the_first_goes_on(bot, discord, parties):
    await bot.start()
    assert "another blackjack-bot is using" in one_line(await bot.run(), 1)
    assert discord.gateway.identifies == 1
    await parties[0].sit()


async def test_a_database_from_a_newer_release(bot):
    with closing(scratch.connect(bot.database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    assert "from a newer release" in one_line(await bot.run(), 1)
    with closing(sqlite3.connect(bot.database)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (999,)


async def test_a_file_that_is_no_database_is_left_alone(bot):
    bot.database.write_text(letter := "Dear diary,\n" * 100)
    assert "not a database" in one_line(await bot.run(), 1)
    assert bot.database.read_text() == letter


async def test_an_activitys_launch_command_is_kept(bot, discord):
    discord.commands["launch"] = {"id": "1", "type": 4, "name": "launch", "description": "Launch", "handler": 2}
    await bot.start()
    assert {"launch", "blackjack"} <= discord.commands.keys()
    await bot.stop()
    await bot.start()
    assert discord.syncs == 1


async def test_a_refused_sync_stops_nothing(bot, discord, parties):
    await bot.start()
    await bot.stop()
    del discord.commands["help"]
    discord.refuses_syncs = True
    await bot.start()
    await parties[0].sit()
    assert "the commands were not synced" in bot.log()


@pytest.mark.parametrize(("installs", "contexts"), [([0], [0, 1]), ([0, 1], [0, 1, 2])])
async def test_commands_are_offered_only_where_the_app_can_be_installed(bot, discord, installs, contexts):
    discord.application["integration_types_config"] = {str(kind): {} for kind in installs}
    await bot.start()
    offered = {name: (each["integration_types"], each["contexts"]) for name, each in discord.commands.items()}
    assert offered["solo"] == (installs, contexts)
    assert offered["give"] == offered["casino"] == ([0], [0])
    assert ("integration_type=1" in bot.log()) == (1 in installs)
