"""Finds things by keys that change."""

from collections.abc import Hashable, Set
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Thing = TypeVar("Thing", bound=Hashable)


class Index(Generic[Key, Thing]):
    def __init__(self) -> None:
        self._keys: dict[Thing, Set[Key]] = {}
        self._things: dict[Key, set[Thing]] = {}

    def __getitem__(self, key: Key) -> list[Thing]:
        return list(self._things.get(key, ()))

    def file_under(self, thing: Thing, keys: Set[Key]) -> None:
        """Make the thing findable by these keys alone. With none, it is forgotten."""
        if (old := self._keys.get(thing, frozenset())) == keys:
            return
        for key in old - keys:
            self._things[key].remove(thing)
            if not self._things[key]:
                del self._things[key]
        for key in keys - old:
            self._things.setdefault(key, set()).add(thing)
        self._keys[thing] = keys
        if not keys:
            del self._keys[thing]
