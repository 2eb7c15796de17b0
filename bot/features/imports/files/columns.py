"""Which columns say who a player is, and what they have."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.features.imports.files import names
from bot.features.imports.files.refusals import NoHeader, NoPlayersInJson, TwoColumns
from bot.features.imports.files.survey import Column, Survey


class Columns(NamedTuple):
    user: str | None  # none, where ids are the keys of a map
    added: list[str]  # these make up a balance
    parts_of_total: list[str]  # where `added` is one total
    on_tables: str | None  # only in this bot's own exports, and among those added
    ignored: list[str]
    decimal_marks: set[str]


def _first_group(columns: Sequence[Column], groups: Iterable[set[str]]) -> list[Column]:
    return next(filter(None, ([each for each in columns if each.plain in group] for group in groups)), [])


def _at_most_one(found: list[Column]) -> list[Column]:
    if len(found) > 1:
        raise TwoColumns(found[0].name, found[1].name)
    return found


def _amounts(columns: Sequence[Column]) -> tuple[list[Column], list[Column]]:
    """Choose the columns to add up, and the parts that a total stands for."""
    numeric = [each for each in columns if each.has_numbers]
    balance = _at_most_one(_first_group(columns, names.BALANCES))
    cash = _first_group(columns, [names.CASH]) or _first_group(numeric, [names.RARER_CASH])
    total = _first_group(numeric, names.TOTALS)
    banks = [bank for name in sorted(names.BANKS) for bank in _at_most_one(_first_group(numeric, [{name}]))]
    if total and banks:
        return _at_most_one(total), (cash or balance) + banks
    if balance:  # beside both cash and a bank, it is their total
        return (balance, cash + banks) if cash and banks else (balance + banks, [])
    if total and all(each.plain in ("cash", "wallet", *names.RARER_CASH) for each in cash):
        return _at_most_one(total), []
    if in_hand := _at_most_one(cash + [each for each in total if each.plain == "total"]):
        return in_hand + banks, []
    return banks or _at_most_one(_first_group(columns, [*names.TOTALS, names.NET_WORTH, names.ANY_AMOUNT])), []


def choose_columns(survey: Survey, is_json: bool) -> Columns:
    columns = survey.columns
    ids = _first_group([each for each in columns if each.has_ids], names.IDS)
    if not survey.has_ids_in_keys:
        ids = _at_most_one(ids or _first_group(columns, names.IDS))
    added, parts = _amounts(columns)
    if not (added and (ids or survey.has_ids_in_keys)):
        raise NoPlayersInJson if is_json else NoHeader
    on_tables = _at_most_one(_first_group(columns, [names.ON_TABLES])) if added[0].plain == "balance" else []
    parts = parts if len(parts) > 1 else []
    used = {each.name for each in ids[:1] + added + parts + on_tables}
    if len(survey.servers) > 1:
        used |= {each.name for each in columns if each.plain in names.SERVERS}
    every_name = dict.fromkeys([*(each.name for each in columns), *survey.loose])
    return Columns(
        user=ids[0].name if ids else None,
        added=[each.name for each in added + on_tables],
        parts_of_total=[each.name for each in parts],
        on_tables=on_tables[0].name if on_tables else None,
        ignored=[name for name in every_name if name.strip() and name not in used],
        decimal_marks={mark for each in added + on_tables for mark in each.decimal_marks},
    )
