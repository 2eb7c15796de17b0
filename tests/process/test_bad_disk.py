"""The installed program, on a database that is damaged or lost."""

import os
import time

import pytest

from benchmarks.support import history
from tests.support.damaging import empty_an_index, overwrite_a_page
from tests.support.loopback import payloads


@pytest.fixture
async def backup(bot):
    history.fill(bot.database, 1, range(2, 9), 10, time.time())
    return (await bot.run("backup")).output.split()[-1]


@pytest.mark.parametrize("team", [False, True], ids=["own app", "team's app"])
async def test_a_damaged_file_is_not_played_on_until_it_is_restored(bot, discord, backup, team):
    owner_id = discord.application["owner"]["id"]
    if team:
        owner_id = payloads.snowflake()
        discord.application["team"] = {"id": "7", "name": "T", "icon": None, "owner_user_id": owner_id, "members": []}
    (empty_an_index if team else overwrite_a_page)(bot.database)
    for _ in range(2):
        ended = await bot.run()
        assert ended.status == 1
        assert ended.output.endswith(f"restore {backup}\n") and "Traceback" not in ended.output
    assert discord.gateway.identifies == 0
    (dm,) = discord.direct_messages(owner_id)
    assert "is damaged" in dm
    assert (await bot.run("restore", backup)).status == 0
    await bot.start()


@pytest.mark.parametrize("lose", [os.remove, lambda path: os.truncate(path, 0)], ids=["missing", "empty"])
async def test_a_lost_database_does_not_become_a_new_casino_unless_on_purpose(bot, backup, lose):
    lose(bot.database)
    for command in ([], ["doctor"], ["audit"], ["backup"]):
        ended = await bot.run(*command)
        assert ended.status == 1
        assert f"restore {backup} (to begin afresh on purpose, move the folder backups away" in ended.output
    assert not (bot.database.exists() and bot.database.stat().st_size)
    (bot.folder / "backups").rename(bot.folder / "earlier")
    await bot.start()


async def test_doctor_reports_growth_and_suggests_a_limit(bot):
    history.fill(bot.database, 1, range(2, 9), 1000, time.time() - 2 * 86_400)
    said = (await bot.run("doctor")).output
    assert "about 0.70 MB a day" in said and "ROUNDS_KEPT_DAYS=90 would" in said
    bot.settings["ROUNDS_KEPT_DAYS"] = "10"
    assert "With ROUNDS_KEPT_DAYS=10, rounds level off near 7.0 MB" in (await bot.run("doctor")).output
