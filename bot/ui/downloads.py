"""Files that grow with history. They are written to disk as they are made, in as many parts as Discord needs."""

import gzip
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from bot.ui.parts import Attached

PART_BYTES = 8_000_000  # Discord takes 10 MiB
MAX_UNZIPPED_BYTES = 2_000_000
_COMPRESSION = 6  # zlib's usual level; gzip's own default of 9 is slower


class Parts:
    """The files of one download. They have no names on disk, so a kill leaves nothing behind."""

    def __init__(self, folder: Path, stem: str, suffix: str) -> None:
        self._folder, self._stem, self._suffix = folder, stem, suffix
        self._files: list[IO[bytes]] = []

    def __enter__(self) -> "Parts":
        return self

    def __exit__(self, *_: object) -> None:
        for file in self._files:
            file.close()

    def __len__(self) -> int:
        return len(self._files)

    def add(self) -> IO[bytes]:
        self._files.append(tempfile.TemporaryFile(dir=self._folder))  # noqa: SIM115
        return self._files[-1]

    def attached(self) -> Iterator[Attached]:
        """Read the files one at a time, so that only one is in memory. A single small one is unzipped."""
        for number, file in enumerate(self._files, 1):
            file.seek(0)
            name, content = f"{self._stem}{f'-{number}' if len(self) > 1 else ''}{self._suffix}", file.read()
            # A gzip file ends with its size unzipped.
            if name.endswith(".gz") and len(self) == 1 and int.from_bytes(content[-4:], "little") <= MAX_UNZIPPED_BYTES:
                name, content = name.removesuffix(".gz"), gzip.decompress(content)
            yield Attached(name, content)


def write_lines(parts: Parts, header: bytes, lines: Iterable[bytes], most_in_a_part: int) -> int:
    """Write the lines, with the header at the top of each part, and return how many there were."""
    (file := parts.add()).write(header)
    count = size = in_part = 0
    for count, line in enumerate(lines, 1):  # noqa: B007
        size, in_part = size + len(line), in_part + 1
        if size > PART_BYTES or in_part > most_in_a_part:
            (file := parts.add()).write(header)
            size, in_part = len(line), 1
        file.write(line)
    return count


def write_json(parts: Parts, sections: Iterable[tuple[str, Iterable[str]]]) -> None:
    """Write named lists as zipped JSON.

    Each part is a whole object, which goes on with the list that the last one broke off.
    """
    zipped = gzip.GzipFile("", "wb", _COMPRESSION, file := parts.add())
    before_list = "{"
    for name, rows in sections:
        zipped.write(f'{before_list}"{name}": ['.encode())
        before_list, before_row = "],\n", "\n"
        for row in rows:
            if file.tell() > PART_BYTES:
                zipped.write(b"]}\n")
                zipped.close()
                zipped, before_row = gzip.GzipFile("", "wb", _COMPRESSION, file := parts.add()), f'{{"{name}": [\n'
            zipped.write(f"{before_row}{row}".encode())
            before_row = ",\n"
    zipped.write(b"]}\n")
    zipped.close()
