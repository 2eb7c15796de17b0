"""What can be wrong with a file, or with one of its rows."""

from bot.refusal import Count, Refusal
from bot.translatable import N_, Nn_


class FileTooBig(Refusal):
    megabytes: int
    max_rows: Count
    said = Nn_(
        "A file may have up to {megabytes} MB and {count} row. Split it up.",
        "A file may have up to {megabytes} MB and {count} rows. Split it up.",
    )


class TooCostly(Refusal):
    said = N_("That file takes too much memory or time to read. Split it up, or export only ids and balances.")


class NotDownloaded(Refusal):
    said = N_("Discord did not give me the file. Send it again.")


class NoBalances(Refusal):
    said = N_("I found no Discord user ids with numbers beside them. Send the balances as CSV or JSON.")


class BrokenCsv(Refusal):
    row: int
    said = N_("I can't read the file from row {row} on. Is a quotation mark there left open?")


class BrokenJson(Refusal):
    line: int
    near: str
    said = N_("The JSON is broken or cut short on line {line}, at {near}. Export it again.")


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


class ServersId(Refusal):
    said = N_("That is a server's id, not a player's.")


class ListedTwice(Refusal):
    said = N_("This player is listed more than once, with different balances.")


class RaggedRow(Refusal):
    said = N_("Its columns don't match the header's. Does a number with a comma need quotes?")


class SplitNumber(Refusal):
    said = N_("Something like `1,250` in it may be one number or two. Write `1250` for one, or `1.0,250` for two.")


class OpenQuote(Refusal):
    said = N_("A quotation mark is left open, and hides the rows after it.")


class BadBalance(Refusal):
    cell: str
    said = N_("{cell} is not a balance: give a number with at most two decimals.")


class NoBalance(Refusal):
    said = N_("It has no balance.")
