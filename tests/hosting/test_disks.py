"""The bot begins no casino that a deploy would wipe."""

import asyncio
import os
from pathlib import Path

import click
import pytest

from bot.cli.settings import Settings
from bot.cli.storage import refuse_if_it_would_vanish, replica_faults
from bot.hosting.disks import why_it_vanishes
from bot.hosting.replica.address import Address

RAILWAY = {"RAILWAY_SERVICE_ID": "1", "BLACKJACK_IMAGE": "1"}


@pytest.mark.parametrize(
    ("environment", "folder", "advice"),
    [
        ({"DYNO": "worker.1"}, "/volume", "REPLICA_URL"),
        (RAILWAY, "/data", "attach a volume"),
        (RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/volume"}, "/volume2", "DATABASE_PATH=/volume/blackjack.db"),
        (RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/data"}, "/data/casino", None),
        ({"RENDER": "true"}, "/app", "Render"),
        ({"RENDER": "true"}, "/volume", None),
        ({"FLY_MACHINE_ID": "1"}, "/app", "Fly"),
        ({"FLY_MACHINE_ID": "1"}, "/volume/casino", None),
        ({"BLACKJACK_IMAGE": "1"}, "/data", "-v blackjack:/data"),
        ({"BLACKJACK_IMAGE": "1"}, "/volume", None),
        ({"container": "docker", "KUBERNETES_SERVICE_HOST": "any"}, "/app", None),
    ],
)
def test_which_disks_vanish(monkeypatch, environment, folder, advice):
    monkeypatch.setattr(os.path, "ismount", lambda path: str(path) in ("/", "/volume"))
    reason = why_it_vanishes(Path(folder), environment)
    assert advice in reason if advice else reason is None


@pytest.mark.parametrize(
    ("environment", "settings", "said"),
    [
        ({"DYNO": "worker.1"}, Settings(), "every chip would be lost: Heroku"),
        ({"DYNO": "worker.1"}, Settings(replica_url=Address.parse("file:///app/copy")), "a disk that this host wipes"),
        ({}, Settings(database_path=Path("unmounted/blackjack.db")), "unmounted, does not exist"),
        ({"PATH": "."}, Settings(replica_url=Address.parse("file:///mnt/copy")), "litestream.io/install"),
    ],
)
def test_the_start_is_refused_as_a_wrong_setting(tmp_path, monkeypatch, environment, settings, said):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr("sys.executable", str(tmp_path / "python"))
    with pytest.raises(click.UsageError, match=said), replica_faults(settings.replica_url):
        asyncio.run(refuse_if_it_would_vanish(settings))
    assert not list(tmp_path.iterdir())
