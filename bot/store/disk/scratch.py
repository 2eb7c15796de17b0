"""Folders for unfinished files. Each is locked while in use, so an unlocked one was left by a killed process."""

import fcntl
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PREFIX = ".blackjack-partial-"


def sweep(parent: Path) -> None:
    """Delete the scratch folders in `parent` that no process is using."""
    for each in parent.glob(f"{PREFIX}*"):
        with suppress(OSError), (each / "lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(each)


@contextmanager
def folder(parent: Path) -> Iterator[Path]:
    """Make a scratch folder that only this user can open, and delete it afterwards with all that it holds."""
    parent.mkdir(parents=True, exist_ok=True)
    sweep(parent)
    while True:  # another's sweep can take it before it is locked
        made = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent))
        try:
            lock = (made / "lock").open("a")
        except FileNotFoundError:
            continue
        with lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if (made / "lock").exists():
                try:
                    yield made
                finally:
                    shutil.rmtree(made, ignore_errors=True)
                return
