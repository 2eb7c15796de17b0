"""Recognises the hosts whose disks are wiped at a deploy. Merely running in a container is no such sign."""

import os
from collections.abc import Mapping
from pathlib import Path

_REPLICA = "set REPLICA_URL to storage elsewhere (see docs/running.md)"


def _is_on_a_volume(folder: Path) -> bool:
    return any(os.path.ismount(each) for each in (folder, *folder.parents)[:-1])


def why_it_vanishes(folder: Path, environment: Mapping[str, str]) -> str | None:
    """Say why the files in this folder will be lost, and what to do about it. Return None if nothing says so."""
    folder = folder.resolve()
    if environment.get("DYNO"):
        return f"Heroku wipes its disk at every deploy and about once a day; {_REPLICA}"
    if environment.get("RAILWAY_SERVICE_ID"):
        if not (volume := environment.get("RAILWAY_VOLUME_MOUNT_PATH")):
            return f"Railway wipes {folder} at every deploy; attach a volume at /data, or {_REPLICA}"
        if folder.is_relative_to(Path(volume).resolve()):
            return None
        return f"Railway wipes {folder} at every deploy; set DATABASE_PATH={Path(volume, 'blackjack.db')}"
    if _is_on_a_volume(folder):
        return None
    for sign, host in (("RENDER", "Render"), ("FLY_MACHINE_ID", "Fly")):
        if environment.get(sign):
            return f"{host} wipes {folder} at every deploy; mount a volume and put DATABASE_PATH on it, or {_REPLICA}"
    if environment.get("BLACKJACK_IMAGE"):
        return f"{folder} goes with this container; mount a volume there (-v blackjack:{folder}), or {_REPLICA}"
    return None
