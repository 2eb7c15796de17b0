"""Which columns hold the player, the server and the balance. Where that is in doubt there is no guess."""

import re
from collections.abc import Iterable
from itertools import islice

from bot.features.imports.files.cells import ID_WITHIN, LIKE_A_NUMBER, LIKE_AN_ID
from bot.features.imports.files.table import SAMPLE, Table

# Where there are several groups, the first that any column belongs to decides.
_PLAYERS = (
    {"userid", "discordid", "discorduserid", "memberid", "playerid"},
    {"id"},
    {"user", "member", "player", "uid", "discord", "accountid", "snowflake"},
    {"key"},
)
_SERVERS = {"guildid", "serverid", "guild", "server", "gid"}
_WHOLE = {"balance", "chips"}
_IN_HAND = {"cash", "wallet", "pocket", "purse", "cashbalance", "walletbalance", "coinsinwallet"}
_CASH = _IN_HAND | {"coins", "credits", "money", "amount", "points", "bal", "currency", "currencyamount", "gold"}
_BANKS = {"bank", "bankbalance", "bankamount", "bankmoney", "bankcoins", "coinsinbank", "inbank", "savings", "vault"}
_TOTALS = {"total", "totalbalance"}
_MAPS = {"value", "balances", "users", "members", "players", "accounts", "economy", "data"}  # of ids to amounts
_AMOUNTS = _WHOLE | _CASH | _BANKS | _TOTALS
_KNOWN = _AMOUNTS.union(*_PLAYERS)
_LIKE_A_BANK = re.compile("ban[kcq]|deposit")
ON_TABLES = "ontables"  # in this bot's own exports


def plain(name: str) -> str:
    """Reduce a column's name to its letters, less any note in brackets."""
    return re.sub(r"\([^()]*\)|[^a-z]", "", name[:100].casefold())


def _own_name(name: str) -> str:
    return plain(re.split(r"\.(?=\w)", name)[-1])


def is_known_name(name: str) -> bool:
    return plain(name) in _KNOWN


def may_be_guessed(name: str) -> bool:
    return _own_name(name) in _AMOUNTS | _MAPS | {ON_TABLES}


def id_columns(table: Table) -> list[str]:
    return [name for name, cells in table.columns.items() if any(map(LIKE_AN_ID.fullmatch, cells.values()))]


def amount_columns(table: Table, ids: list[str]) -> list[str]:
    """List the columns with numbers beside ids, the likeliest first."""

    def has_amounts(name: str) -> bool:
        return any(
            LIKE_A_NUMBER.match(cell) and not ID_WITHIN.search(cell) and any(row in table.columns[it] for it in ids)
            for row, cell in islice(table.columns[name].items(), SAMPLE)
        )

    found = filter(has_amounts, table.columns)
    return sorted(found, key=lambda name: (_own_name(name) not in _AMOUNTS, -len(table.columns[name])))


def guess_amounts(table: Table, offered: list[str]) -> list[str]:
    """Choose the columns whose sum is the balance."""

    def among(*groups: set[str]) -> list[str]:
        return [name for group in groups for name in offered if _own_name(name) in group]

    whole, cash, banks, total = among(_WHOLE), among(_CASH), among(_BANKS), among(_TOTALS)
    places = {re.sub(r"(^|\.)[^.]*$", "", name) for name in among(_AMOUNTS) if table.is_json}
    if table.is_in_doubt or len(places) > 1 or len(total) > 1 or len(set(map(_own_name, banks))) < len(banks):
        return []  # as with `wallet` and `items.gold`, or `Bank (old)` and `Bank (new)`
    others = [name for name in offered if _own_name(name) not in _AMOUNTS]
    lacks_a_half = not whole + cash if banks else any(_LIKE_A_BANK.search(plain(name)) for name in others)
    if others and lacks_a_half and not total:
        return []  # as with `dinheiro` and `bank`, or `money` and `banco`
    if total and (banks or not whole) and (banks or cash == among(_IN_HAND)):
        parts = (cash or whole) + banks
        is_filled = all(table.columns[name].keys() <= table.columns[total[0]].keys() for name in parts)
        return total if is_filled else parts if len(cash or whole) == 1 else []
    if len(whole) == 1:
        return whole if cash and banks else whole + banks + among({ON_TABLES})
    if whole or len(cash + total) > 1:
        return []
    return cash + banks or (maps if len(maps := among(_MAPS)) == 1 else [])


def _beside(name: str, amounts: list[str]) -> str:
    """Reduce a name, leaving out the objects that the balance lies in too."""
    path, shared = name.split("."), amounts[0].split(".")[:-1] if amounts else []
    return plain("".join(part for at, part in enumerate(path) if path[: at + 1] != shared[: at + 1]))


def server_columns(table: Table, ids: list[str], amounts: list[str], rows: list[int], here: str) -> list[str]:
    """List the columns that are named for servers, or that have this one's id beside another id."""

    def has_this_server(name: str) -> bool:
        column = table.columns[name]
        found = (row for row in rows if column.get(row) == here)
        return any(table.columns[other].get(row, here) != here for row in found for other in ids)

    return [name for name in ids if _beside(name, amounts) in _SERVERS or has_this_server(name)]


def guess_player(table: Table, ids: Iterable[str], amounts: list[str], rows: list[int]) -> str | None:
    """Choose the player's column, from those that are not known to be a server's."""
    rows = rows[:SAMPLE]
    seen = {name: set(filter(LIKE_AN_ID.fullmatch, (table.columns[name].get(row, "") for row in rows))) for name in ids}
    most = max(map(len, seen.values()), default=0)
    # An id that never varies is a server's, unless it is named a user's: a spreadsheet rounds many ids to one.
    likely = [it for it in seen if seen[it] and (len(seen[it]) >= min(most, 2) or _beside(it, amounts) in _PLAYERS[0])]
    named = ([name for name in likely if _beside(name, amounts) in group] for group in _PLAYERS)
    if len(best := next(filter(None, named), likely)) != 1:
        return None
    # Unless it comes first, a column with some other name, such as `invited_by`, may hold other people.
    is_nameless = best[0] in table.key_parts or len(plain(best[0].rpartition(".")[2])) < 2
    return best[0] if best is not likely or is_nameless or best[0] == next(iter(table.columns)) else None
