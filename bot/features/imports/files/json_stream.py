"""JSON, a window at a time. Decoding a large file whole takes ten times its size, and holds up every other thread."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

from bot.features.imports.files.records import JsonFraction
from bot.features.imports.files.refusals import BrokenJson

WINDOW = 1 << 16
DEEPEST = 20

BETWEEN_VALUES = r"(?:\s++|(?://|#|```)[^\r\n]*+)*+"  # with comments, and the fence of a block pasted from a chat
_SPACE = re.compile(BETWEEN_VALUES)


class Object(NamedTuple):
    """A JSON object. Its members are a list if it fits the window; otherwise they can be read only once, in order."""

    members: Iterable[tuple[str, "Value"]]


Value = Object | Iterable["Value"] | str | bool | None  # numbers stay text, so that an id keeps every digit

_DECODER = json.JSONDecoder(
    object_pairs_hook=Object, parse_int=str, parse_float=JsonFraction, parse_constant=str, strict=False
)


class JsonStream:
    def __init__(self, text: TextIO) -> None:
        self._text, self._window, self._at, self._lines_passed = text, "", 0, 0

    def values(self) -> Iterator[Value]:
        """Yield the one value of a JSON file, or each value of a JSON Lines file."""
        while self._peek():
            yield (value := self._value(0))
            _skip_rest(value)

    def _peek(self) -> str:
        while True:
            if len(self._window) - self._at < WINDOW and (more := self._text.read(WINDOW)):
                self._lines_passed += self._window.count("\n", 0, self._at)
                self._window, self._at = self._window[self._at :] + more, 0
            space = _SPACE.match(self._window, self._at)
            if not space or space.end() == self._at:
                return self._window[self._at : self._at + 1]
            self._at = space.end()

    def _take(self, mark: str) -> bool:
        if is_next := self._peek() == mark:
            self._at += 1
        return is_next

    def _broken(self) -> BrokenJson:
        line = self._lines_passed + self._window.count("\n", 0, self._at) + 1
        return BrokenJson(line, self._window[self._at : self._at + 40])

    def _value(self, depth: int) -> Value:
        self._peek()
        try:
            decoded: tuple[Value, int] = _DECODER.raw_decode(self._window, self._at)
        except (ValueError, RecursionError):  # it runs past the window, or has a fault that will be met on the way
            if depth < DEEPEST and self._take("{"):
                return Object(self._members(depth + 1))
            if depth < DEEPEST and self._take("["):
                return self._items(depth + 1)
            raise self._broken() from None
        value, self._at = decoded
        return value

    def _places(self, closing: str) -> Iterator[None]:
        while not self._take(closing):
            yield
            if not self._take(",") and self._peek() != closing:
                raise self._broken()

    def _items(self, depth: int) -> Iterator[Value]:
        for _ in self._places("]"):
            yield (value := self._value(depth))
            _skip_rest(value)

    def _members(self, depth: int) -> Iterator[tuple[str, Value]]:
        for _ in self._places("}"):
            if self._peek() != '"' or not isinstance(key := self._value(depth), str) or not self._take(":"):
                raise self._broken()
            yield key, (value := self._value(depth))
            _skip_rest(value)


def _skip_rest(value: Value) -> None:
    if isinstance(rest := value.members if isinstance(value, Object) else value, Iterator):
        for _ in rest:
            pass
