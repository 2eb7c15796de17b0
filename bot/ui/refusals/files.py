"""Why a file of balances cannot be read."""

from bot.ui.balance_files import refusals
from bot.ui.refusals.said import Said
from bot.ui.words import N_, Nn_

SAID: Said = {
    refusals.FileTooBig: Nn_(
        "A file may have up to {megabytes} MB and {count} row. Split it up.",
        "A file may have up to {megabytes} MB and {count} rows. Split it up.",
    ),
    refusals.NoHeader: N_(
        "I found no header row with a `user_id` column and a `balance` column. Add one, and save as CSV (UTF-8)."
    ),
    refusals.TwoColumns: N_(
        "I can't tell whether to use the column {first} or {second}. Name just one `user_id` and one `balance`."
    ),
    refusals.NoBalances: N_("The file has no rows with a balance that I can import."),
    refusals.BrokenCsv: N_("I can't read the file from row {row} on. Is a quotation mark there left open?"),
    refusals.BrokenJson: N_("The JSON is broken or cut short on line {line}, at {near}. Export it again."),
    refusals.NoPlayersInJson: N_(
        "I found no balances in this JSON. It needs a list of players who each have a `user_id` and a `balance`, "
        "or a map from ids to balances."
    ),
    refusals.OnlyOtherServers: N_(
        "The file has balances from several servers, and none is this one. Keep only the server that you want."
    ),
    refusals.RoundedId: N_(
        "A spreadsheet has rounded the id to {cell}, or a script has, and its last digits are lost. "
        "Go back to the original file, and keep the ids as Text."
    ),
    refusals.NotAnId: N_("{cell} is not a Discord user id."),
    refusals.NoId: N_("It has no user id."),
    refusals.ListedTwice: N_("This player is on row {earlier_row} too."),
    refusals.RaggedRow: N_("Its columns don't match the header's. Does a number with a comma need quotes?"),
    refusals.OpenQuote: N_("A quotation mark is left open, and hides the rows after it."),
    refusals.BadBalance: N_("{cell} is not a balance: give a number with at most two decimals."),
    refusals.BlankBalance: N_("Its balance is empty. Write 0 for none."),
}
