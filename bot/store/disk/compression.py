"""Compresses and expands backups as ordinary gzip files, a piece at a time."""

import gzip
import os
import shutil
import zlib
from pathlib import Path

from bot.store.disk.files import SYNC_EVERY_BYTES, DatabaseProblem
from bot.store.disk.stopping import Stop

SUFFIX = ".gz"
LEVEL = 3  # the higher ones take several times as long, for little
PIECE_BYTES = 1 << 18


def is_compressed(file: Path) -> bool:
    """Say whether the file begins as gzip does.

    Never ask it of a database that this process has open: closing any handle on a file drops SQLite's locks.
    """
    with file.open("rb") as opened:
        return opened.read(2) == b"\x1f\x8b"


def compress(plain: Path, target: Path, stop: Stop) -> None:
    """Compress the file, then read the result back, which compares it with the checksum of what went in."""
    target.touch(mode=0o600)
    with plain.open("rb") as source, target.open("wb") as raw, gzip.GzipFile("", "wb", LEVEL, raw) as packed:
        while piece := source.read(PIECE_BYTES):
            stop.check()
            packed.write(piece)
            if source.tell() % SYNC_EVERY_BYTES == 0:
                os.fsync(raw.fileno())
    try:
        with gzip.open(target) as written:
            while written.read(PIECE_BYTES):
                stop.check()
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise DatabaseProblem(f"the compressed copy did not read back: {error}") from error


def expand(packed: Path, target: Path) -> None:
    target.touch(mode=0o600)
    try:
        with gzip.open(packed) as source, target.open("wb") as plain:
            shutil.copyfileobj(source, plain, PIECE_BYTES)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise DatabaseProblem(f"{packed} is not sound: it is cut short or damaged ({error})") from error
