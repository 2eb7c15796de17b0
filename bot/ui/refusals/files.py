"""Why a file of balances cannot be read."""

from bot.ui import balance_files
from bot.ui.refusals.said import Said
from bot.ui.words import N_, Nn_

SAID: Said = {
    balance_files.FileTooBig: Nn_(
        "A file may have up to {megabytes} MB and {count} row. Split it up.",
        "A file may have up to {megabytes} MB and {count} rows. Split it up.",
    ),
    balance_files.NoHeader: N_(
        "I found no header row with a `user_id` column and a `balance` column. Add one, and save as CSV (UTF-8)."
    ),
    balance_files.TwoColumns: N_(
        "I can't tell whether to use the column {first} or {second}. Name just one `user_id` and one `balance`."
    ),
    balance_files.NoBalances: N_("The file has no rows under its header."),
    balance_files.BadRow: N_("Nothing was imported. Row {row}: {cause}"),
    balance_files.RoundedId: N_(
        "A spreadsheet has rounded the id to {cell}, and its last digits are lost. "
        "Open the original file with that column set to Text, and save it again."
    ),
    balance_files.NotAnId: N_("{cell} is not a Discord user id."),
    balance_files.ListedTwice: N_("This player is on row {earlier_row} too."),
    balance_files.RaggedRow: N_("Its columns don't match the header's. Does a number with a comma need quotes?"),
    balance_files.BadBalance: N_("{cell} is not a balance: give zero or more, with at most two decimals."),
}
