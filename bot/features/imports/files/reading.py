"""A file's bytes, as what the admin may choose from, and the balances that a choice gives."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.features.imports.files import guessing
from bot.features.imports.files.balances import Balances, read_rows
from bot.features.imports.files.cells import ID_WITHIN
from bot.features.imports.files.csv_table import add_csv
from bot.features.imports.files.json_table import OPENING, add_json, json_values
from bot.features.imports.files.refusals import NoBalances
from bot.features.imports.files.table import Column, Table
from bot.runtime.decoding import decoded

MAX_OFFERED = 25  # in one of Discord's menus
ROWS_SHOWN = 3
# One emoji makes Python keep a whole text at four bytes a character, so a large file loses those in its names.
LARGE, _EMOJI = 5_000_000, re.compile(rb"\xf0[\x80-\xbf]{3}")


class Choice(NamedTuple):
    """The columns to read, and the server whose rows count. What the admin has not picked is guessed, if it can be."""

    player: str | None = None
    amounts: tuple[str, ...] = ()
    server: str | None = None


class Reading(NamedTuple):
    is_json: bool
    first_rows: dict[str, list[str]]  # by column, for those on offer
    ids: list[str]
    amounts: list[str]
    servers: dict[str, int]  # how many rows each has, where there are several
    pages: int  # of a leaderboard, of which this is one
    choice: Choice
    balances: Balances | None  # once the choice is whole


def _table(content: bytes, here: str, picked: Choice) -> Table:
    table = Table(here, is_wanted=lambda name: name in picked.amounts or guessing.may_be_guessed(name))
    text = decoded(_EMOJI.sub(b"??", content) if len(content) > LARGE else content)
    if OPENING.match(text):
        values = json_values(text)
        del text  # so that it can be freed once it is parsed
        add_json(table, values)
    else:
        add_csv(table, text)
    return table


def _rows_in(table: Table, names: Iterable[str]) -> list[int]:
    return sorted(set[int]().union(*(table.columns[name] for name in names)))


def _servers_of(table: Table, known: list[str], player: str | None, rows: list[int]) -> Column:
    """Return each row's server, from a column known to hold them, or else from a part of a key that is no player."""
    players = table.columns[player] if player and player not in known else {}
    for name in (*known, *(sorted(table.key_parts) if player else ())):
        if table.columns[name] is not players and any(
            table.columns[name].get(row) not in (None, players.get(row)) for row in rows
        ):
            bare = {cell: found[0] for cell in set(table.columns[name].values()) if (found := ID_WITHIN.search(cell))}
            return {row: bare[cell] for row, cell in table.columns[name].items() if cell in bare}
    return {}


def _rows_to_read(table: Table, player: str, rows: list[int]) -> list[int]:
    """Add the rows that have no balance but are worth a word. JSON holds much that is not meant as a player."""
    if not table.is_json:
        return _rows_in(table, table.columns)
    players = table.columns[player]
    have_one = set(map(players.get, rows))
    return sorted({*rows, *{cell: row for row, cell in players.items() if cell not in have_one}.values()})


def read_file(content: bytes, picked: Choice, guild_id: int, guild_ids: Collection[int]) -> Reading:
    """Read a file for a server. `guild_ids` are the others that the bot knows of."""
    table = _table(content, here := str(guild_id), picked)
    ids = guessing.id_columns(table)[:MAX_OFFERED]
    if not (offered := guessing.amount_columns(table, ids)[:MAX_OFFERED]):
        raise NoBalances
    amounts = list(picked.amounts) or guessing.guess_amounts(table, offered)
    rows = _rows_in(table, amounts or offered[:1])
    of_servers = guessing.server_columns(table, ids, amounts, rows, here)
    player = picked.player or guessing.guess_player(table, (it for it in ids if it not in of_servers), amounts, rows)

    server_of = _servers_of(table, of_servers, player, rows)
    sizes = Counter(server_of[row] for row in rows if row in server_of and amounts)
    largest = sorted(sizes, key=lambda each: (each != here, -sizes[each]))[:MAX_OFFERED] if len(sizes) > 1 else []
    server = next((each for each in (picked.server, here) if each in largest), None)

    balances = None
    if player and amounts and (server or not largest):
        ours = (row for row in _rows_to_read(table, player, rows) if not server or server_of.get(row, server) == server)
        in_file = {cell for name in of_servers for cell in table.columns[name].values()}
        servers = {guild_id, *guild_ids, *map(int, filter(str.isdecimal, in_file))}
        balances = read_rows(table, ours, player, amounts, servers)

    first = [row for row in rows if any(row in table.columns[name] for name in ids)][:ROWS_SHOWN]
    shown = {name: [it.get(row, "") for row in first] for name, it in table.columns.items() if name in ids + offered}
    pages = next((int(it) for it in table.columns["total_pages"].values() if it.isdecimal() and len(it) < 9), 1)
    choice = Choice(player, tuple(amounts), server)
    return Reading(table.is_json, shown, ids, offered, {each: sizes[each] for each in largest}, pages, choice, balances)
