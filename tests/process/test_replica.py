"""The installed program, with the real Litestream and a real S3 server."""

import asyncio
import json
import shutil
import signal
from contextlib import AsyncExitStack
from urllib.parse import quote

import psutil
import pytest

from tests.support import s3
from tests.support.loopback.players import Party
from tests.support.loopback.process import Bot, eventually

pytestmark = pytest.mark.skipif(not s3.LITESTREAM, reason="Litestream is not installed (conda-forge has it)")


@pytest.fixture
def s3_port(tmp_path_factory):
    if not s3.WEED:
        pytest.skip("SeaweedFS is not installed (conda-forge has it)")
    with s3.serving(tmp_path_factory.mktemp("s3")) as port:
        yield port


@pytest.fixture
async def elsewhere(bot, discord, tmp_path_factory):
    """Makes a bot with the same settings, in an empty folder."""
    made = []

    async def make():
        made.append(await stack.enter_async_context(Bot(discord, tmp_path_factory.mktemp("elsewhere"))))
        made[-1].settings = dict(bot.settings)
        return made[-1]

    async with AsyncExitStack() as stack:
        yield make
    for each in (bot, *made):
        assert not any(never in each.log() for never in ("Traceback", s3.KEY_ID, s3.SECRET, "secret%2Bkey"))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def two_more_uploads(bot):
    """Wait until all that has been played is in the replica. Litestream begins a file only once the last is there."""
    folder = bot.folder / ".blackjack.db-litestream/ltx/0"
    before = set(folder.glob("*.ltx"))
    await eventually(lambda: len(set(folder.glob("*.ltx")) - before) >= 2)


async def play_on(parties, before):
    for party, old in zip(parties, before, strict=True):
        new = await party.see(lambda now, old=old: now["edited_timestamp"] != old["edited_timestamp"], "a fresh frame")
        assert (new["id"], party.cards(new)) == (old["id"], party.cards(old))
    await asyncio.gather(*map(Party.play, parties))
    await asyncio.gather(*map(Party.check_books, parties))


async def test_a_machine_lost_in_mid_hand_costs_no_hand_and_no_balance(bot, parties, s3_port, elsewhere):
    bot.settings |= s3.ENVIRONMENT | {"REPLICA_URL": s3.url(s3_port)}
    await bot.start()
    await asyncio.gather(*map(Party.sit, parties))
    await asyncio.gather(*map(Party.play, parties))
    await asyncio.gather(*map(Party.rebet, parties))
    before = await asyncio.gather(*map(Party.reach_a_turn, parties))
    await two_more_uploads(bot)
    assert json.loads((await bot.run("status", "--json")).output)["replica_lag_seconds"] >= 0

    (litestream,) = bot.litestreams()
    await bot.stop(signal.SIGKILL)
    await eventually(lambda: is_gone(litestream))
    shutil.rmtree(bot.folder)
    (moved := await elsewhere()).settings["AWS_SECRET_ACCESS_KEY"] = "mistyped"
    refused = await moved.run()
    assert refused.status == 1 and "cannot use the replica s3://casino/blackjack" in refused.output
    assert "mistyped" not in refused.output and not moved.database.exists()
    moved.settings = bot.settings
    await moved.start()

    await play_on(parties, before)
    assert "fetched the database" in moved.log()
    assert (await moved.run("audit")).status == 0


async def test_an_overlapping_deploy_waits_for_the_old_bot_and_loses_nothing(bot, discord, parties, s3_port, elsewhere):
    keys = f"s3://{s3.KEY_ID}:{quote(s3.SECRET, safe='')}@"
    bot.settings |= {name: s3.ENVIRONMENT[name] for name in ("PATH", "AWS_EC2_METADATA_DISABLED")}
    bot.settings |= {"REPLICA_URL": s3.url(s3_port).replace("s3://", keys), "DYNO": "worker.1"}
    await bot.start()
    await (new := await elsewhere()).launch()
    await eventually(lambda: "waiting for the last bot" in new.log())
    await (party := parties[0]).sit()
    before = await party.reach_a_turn()
    assert discord.gateway.identifies == 1 and not new.database.exists()

    bot.litestreams()[0].terminate()  # as Heroku signals every process
    assert await bot.stop() == 0
    await eventually(discord.gateway.ready.is_set)
    await play_on([party], [before])


async def test_a_folder_that_cannot_be_made_is_not_blamed_on_discord(bot, tmp_path_factory):
    bot.settings |= s3.ENVIRONMENT | {"REPLICA_URL": (tmp_path_factory.mktemp("disk") / "replica").as_uri()}
    await bot.start()
    await bot.stop()
    bot.settings["DATABASE_PATH"] = "blackjack.db/data/chips.db"
    refused = await bot.run()
    assert refused.status == 1 and "Not a directory" in refused.output and "Discord" not in refused.output
