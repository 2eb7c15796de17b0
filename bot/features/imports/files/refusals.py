"""What can be wrong with a file, or with one of its rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.refusal import Count, Refusal
from bot.translatable import N_, Nn_


class FileTooBig(Refusal):
    megabytes: int
    max_rows: Count
    said = Nn_(
        "A file may have up to {megabytes} MB and {count} row. Split it up.",
        "A file may have up to {megabytes} MB and {count} rows. Split it up.",
    )


class NoHeader(Refusal):
    said = N_("I found no header row with a `user_id` column and a `balance` column. Add one, and save as CSV (UTF-8).")


class BrokenCsv(Refusal):
    row: int
    said = N_("I can't read the file from row {row} on. Is a quotation mark there left open?")


class BrokenJson(Refusal):
    line: int
    near: str
    said = N_("The JSON is broken or cut short on line {line}, at {near}. Export it again.")


class NoPlayersInJson(Refusal):
    said = N_(
        "I found no balances in this JSON. It needs a list of players who each have a `user_id` and a `balance`, "
        "or a map from ids to balances."
    )


class TwoColumns(Refusal):
    first: str
    second: str
    said = N_("I can't tell whether to use the column {first} or {second}. Name just one `user_id` and one `balance`.")


class OnlyOtherServers(Refusal):
    said = N_("The file has balances from several servers, and none is this one. Keep only the server that you want.")


class NoBalances(Refusal):
    said = N_("The file has no rows with a balance that I can import.")


class RoundedId(Refusal):
    cell: str
    said = N_(
        "A spreadsheet has rounded the id to {cell}, or a script has, and its last digits are lost. "
        "Go back to the original file, and keep the ids as Text."
    )


class NotAnId(Refusal):
    cell: str
    said = N_("{cell} is not a Discord user id.")


class NoId(Refusal):
    said = N_("It has no user id.")


class ListedTwice(Refusal):
    earlier_row: int
    said = N_("This player is on row {earlier_row} too.")


class RaggedRow(Refusal):
    said = N_("Its columns don't match the header's. Does a number with a comma need quotes?")


class OpenQuote(Refusal):
    said = N_("A quotation mark is left open, and hides the rows after it.")


class BadBalance(Refusal):
    cell: str
    said = N_("{cell} is not a balance: give a number with at most two decimals.")


class BlankBalance(Refusal):
    said = N_("Its balance is empty. Write 0 for none.")


class BadRow(NamedTuple):
    number: int
    user: str  # as the file has it
    cause: Refusal


@dataclass
class BadRows(Exception):
    """Some rows cannot be read. There may be too many to hold, so `rows` reads the file again."""

    count: int
    rows: Iterator[BadRow]
    is_json: bool
