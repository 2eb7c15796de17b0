"""What is in a database's backups folder, going by the files' names."""

import itertools
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.store.days import DAY, next_midnight
from bot.store.disk import files


def stamp(now: float) -> str:
    return f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}"


def taken_at(backup: Path) -> float | None:
    """Return the time in a backup's name, if it has one."""
    with suppress(ValueError):
        if found := re.search(r"\d{4}-\d\d-\d\d-\d{6}", backup.name):
            return datetime.strptime(found[0], "%Y-%m-%d-%H%M%S").replace(tzinfo=UTC).timestamp()
    return None


def named(path: Path, kind: str, mark: object) -> Path:
    return files.backup_folder(path) / f"{path.stem}-{kind}-{mark}.db"


def _listed(path: Path, kinds: str) -> list[Path]:
    """List the backups of these kinds, oldest first.

    A name is trusted before a file's own time, which a copy from another machine loses.
    """
    pattern = re.compile(rf"{re.escape(path.stem)}-({kinds})-(?P<mark>[\d-]+)\.db(\.gz)?")
    found = [
        (stamp(each.stat().st_mtime) if name[1] == "format" else name["mark"], each)
        for each in files.backup_folder(path).glob("*")
        if (name := pattern.fullmatch(each.name))
    ]
    return [each for _, each in sorted(found)]


def dailies(path: Path) -> list[Path]:
    return _listed(path, "daily")


def set_aside_before(path: Path, moment: float) -> list[Path]:
    """List what upgrades and restores put aside before this moment, with the logs of replaced databases."""
    pattern = re.compile(rf"{re.escape(path.stem)}-(format|replaced)-[\d-]+\.db(-wal|-shm)?")
    found = [each for each in files.backup_folder(path).glob("*") if pattern.fullmatch(each.name)]
    return [each for each in found if (taken_at(each) or each.stat().st_mtime) < moment]


def has_todays(path: Path, now: float) -> bool:
    return any(each.name.startswith(f"{path.stem}-daily-{stamp(now)[:10]}") for each in dailies(path))


def newest(path: Path) -> Path | None:
    return next(reversed(_listed(path, "daily|manual|format")), None)


def bring_back_from_the_future(path: Path, now: float) -> int:
    """Rename the backups that are dated after today, and return how many. They would pass for the newest.

    They become yesterday's last, in the same order, so that today's is still taken.
    """
    yesterday, moved = stamp(next_midnight(now) - DAY - 1), 0
    for each in _listed(path, "daily|manual"):
        kind, _, rest = each.name.removeprefix(f"{path.stem}-").partition("-")
        if rest >= stamp(next_midnight(now))[:10]:
            suffix = rest.partition(".db")[2]
            names = (Path(f"{named(path, kind, f'{yesterday}-{number:03}')}{suffix}") for number in itertools.count(1))
            each.rename(next(name for name in names if not name.exists()))
            moved += 1
    return moved


def refuse_if_lost(path: Path) -> None:
    """Raise if a missing or empty database has backups, which show that it once held data."""
    if backup := newest(path) or next(reversed(_listed(path, "replaced")), None):
        raise files.DatabaseProblem(
            f"{path} is {'empty' if path.exists() else 'missing'}, but it has backups. To bring back the newest, run: "
            f"blackjack-bot restore {backup} (to begin afresh on purpose, move the folder {backup.parent} away instead)"
        )
