"""Rows of integers, packed. A list of tuples is eight times the size, and sorting it holds up every other thread."""

import heapq
from collections.abc import Iterator
from struct import Struct

RUN = 2000


class SortedRows:
    def __init__(self, layout: str) -> None:
        self._struct = Struct(layout)
        self._runs: list[bytes] = []
        self._latest: list[tuple[int, ...]] = []

    def add(self, *row: int) -> None:
        self._latest.append(row)
        if len(self._latest) == RUN:
            self._runs.append(b"".join(self._struct.pack(*each) for each in sorted(self._latest)))
            self._latest.clear()

    def __len__(self) -> int:
        return RUN * len(self._runs) + len(self._latest)

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter(heapq.merge(sorted(self._latest), *map(self._struct.iter_unpack, self._runs)))
