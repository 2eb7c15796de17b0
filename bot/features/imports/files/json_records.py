"""Finds the players in whatever JSON a bot keeps: a list of them, a map by id, or either inside other things."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from bot.features.imports.files import names
from bot.features.imports.files.cells import SNOWFLAKE, is_like_an_id
from bot.features.imports.files.json_stream import BETWEEN_VALUES, JsonStream, Object, Value
from bot.features.imports.files.limits import MAX_COLUMNS
from bot.features.imports.files.records import Record, Source, open_text
from bot.features.imports.files.refusals import NoPlayersInJson, TwoColumns

# A spreadsheet's title may begin with a bracket too.
_OPENING = re.compile(rf"""{BETWEEN_VALUES}(\{{{BETWEEN_VALUES}["'}}]|\[{BETWEEN_VALUES}[\[\]{{"])""")
_IN_KEY = re.compile(rf"(?<![0-9A-Za-z]){SNOWFLAKE}(?![0-9A-Za-z])|(?<=[a-z]){SNOWFLAKE}$")
_MEANT_AS_ID = re.compile(r"\d[\d.]*(e\+?\d+)?", re.IGNORECASE)

_LISTS_OF_PLAYERS = {"users", "members", "players", "accounts", "leaderboard"}
_LISTS_OF_BALANCES = {"", "user", "member", "balances", "data", "economy", "eco", *_LISTS_OF_PLAYERS}
_RED_SETTINGS = {"GLOBAL", "GUILD"}  # Red-DiscordBot keeps these beside the accounts
_PAIR_KEYS, _PAIR_VALUES = {"id", "key"}, {"data", "value", "json"}  # quick.db, Enmap and Keyv

Members = Iterable[tuple[str, Value]]


class _Path(NamedTuple):
    """What the keys above a value say about it."""

    ids: tuple[str, ...] = ()
    label: str = ""
    ends_in_id: bool = False
    ends_in_list: bool = False

    def under(self, key: str) -> "_Path":
        if ids := _IN_KEY.findall(key):
            return _Path((*self.ids, *ids), _IN_KEY.sub("", key).strip("_-:.<@!> ") or self.label, ends_in_id=True)
        if _MEANT_AS_ID.fullmatch(key):
            return _Path((*self.ids, key), self.label, ends_in_id=True)
        return _Path(self.ids, key)


def is_json(content: bytes) -> bool:
    return bool(_OPENING.match(open_text(content).read(1000)))


def _cell(value: Value) -> str:
    return value if isinstance(value, str) else "" if value is None else str(value) if isinstance(value, bool) else "…"


def _flattened(members: Members, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in members:
        if _IN_KEY.search(key):
            continue
        name = prefix[:-1] if prefix and key.startswith("$") else prefix + key  # MongoDB's {"$numberLong": "5"}
        if isinstance(value, Object):
            yield from _flattened(value.members, f"{name}.")
        elif not (isinstance(value, list) and names.plain(name) in names.KNOWN):
            yield name, _cell(value)


def _as_pair(value: Value) -> tuple[str, Value] | None:
    if isinstance(value, list) and len(value) == 2 and isinstance(value[0], str) and _IN_KEY.search(value[0]):
        return None if isinstance(value[1], str) and _IN_KEY.fullmatch(value[1]) else (value[0], value[1])
    if isinstance(value, Object) and isinstance(value.members, list) and len(value.members) == 2:
        (key_name, key), (value_name, held) = sorted(value.members, key=lambda each: each[0].lower() in _PAIR_VALUES)
        if key_name.lower() in _PAIR_KEYS and value_name.lower() in _PAIR_VALUES and isinstance(key, str):
            return key, held
    return None


def _is_player(members: Members, path: _Path, cells: list[tuple[str, str]]) -> bool:
    """Say whether an object is a player's. A server can have an id and a bank too."""
    found = {names.plain(name) for name, _ in cells}
    has_players = any(names.plain(key) in _LISTS_OF_PLAYERS and not isinstance(held, str) for key, held in members)
    return bool((path.ends_in_id or found & names.ANY_ID) and found & names.ANY_AMOUNT and not has_players)


class _Walk:
    """One reading of the file. A value that belongs to no player is a record numbered 0."""

    def __init__(self, this_server: int) -> None:
        self._this_server, self._found = str(this_server), 0

    def records(self, value: Value, path: _Path) -> Iterator[Record]:
        if path.ends_in_list and (pair := _as_pair(value)):
            yield from self.records(pair[1], path.under(pair[0]))
        elif isinstance(value, Object):
            yield from self._in_object(value.members, path)
        elif not (value is None or isinstance(value, str | bool)):
            for item in value:
                yield from self.records(item, _Path(path.ids, path.label, ends_in_list=True))
        elif path.ends_in_id:
            column = "balance" if names.plain(path.label) in _LISTS_OF_BALANCES else path.label
            yield self._record([(column, _cell(value))], path)._replace(is_partial=True)
        elif path.label:
            yield Record(0, {path.label: _cell(value)})

    def _in_object(self, members: Members, path: _Path) -> Iterator[Record]:
        cells = list(_flattened(members)) if isinstance(members, list) else []
        if cells and _is_player(members, path, cells):
            yield self._record(cells, path)
            return
        found_before, loose = self._found, list[Record]()
        inside = self._on_server(path, islice(cells, MAX_COLUMNS))
        for key, value in members:
            if isinstance(value, str) and not isinstance(members, list) and names.plain(key) in names.KNOWN:
                cells.append((key, value))
                inside = self._on_server(inside, cells[-1:])
            for record in () if key in _RED_SETTINGS else self.records(value, inside.under(key)):
                if record.number:
                    yield record
                elif len(loose) < MAX_COLUMNS:
                    loose.append(record)
        found = {names.plain(name) for name, _ in cells}
        has_an_id = any(names.plain(name) in names.ANY_ID and is_like_an_id(cell) for name, cell in cells)
        is_listed = path.ends_in_list and (has_an_id or found & names.ANY_AMOUNT)
        is_half_a_player = path.ends_in_id or is_listed
        if self._found == found_before and is_half_a_player:
            yield self._record(cells, path)
        else:
            yield from loose

    @staticmethod
    def _on_server(path: _Path, cells: Iterable[tuple[str, str]]) -> _Path:
        for name, cell in cells:
            if names.plain(name) in (*names.SERVERS, "id") and _IN_KEY.fullmatch(cell):
                return path._replace(ids=(cell,))
        return path

    def _record(self, cells: list[tuple[str, str]], path: _Path) -> Record:
        self._found += 1
        ids, user, by_name, flaw = list(path.ids), None, dict(cells), None
        if path.ends_in_id:
            user = ids.pop(-2 if len(ids) > 1 and ids[-1] == self._this_server else -1)
        if len(by_name) < len(cells):
            twice = (name for name, cell in cells if by_name[name] != cell and names.plain(name) in names.KNOWN)
            flaw = next((TwoColumns(name, name) for name in twice), None)
        return Record(self._found, by_name, user, ids[-1] if ids else None, flaw=flaw)


def json_source(content: bytes, this_server: int) -> Source:
    def records() -> Iterator[Record]:
        walk = _Walk(this_server)
        try:
            for value in JsonStream(open_text(content)).values():
                yield from walk.records(value, _Path(ends_in_list=True))
        except RecursionError:
            raise NoPlayersInJson from None

    return Source(records)
