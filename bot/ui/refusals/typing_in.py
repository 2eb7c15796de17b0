"""Why something that was typed cannot be read."""

from bot.ui import user_text
from bot.ui.refusals.said import Said
from bot.ui.typed import amounts, start_times
from bot.ui.words import N_, Nn_

SAID: Said = {
    amounts.OutOfRange: N_("{typed} isn't a whole number from {lowest} to {highest}. Nothing was changed."),
    user_text.BadCurrency: Nn_(
        "A currency's name can have up to {count} character: letters, spaces and emoji, and nothing else.",
        "A currency's name can have up to {count} characters: letters, spaces and emoji, and nothing else.",
    ),
    user_text.NothingTyped: N_("That needs some text in it."),
    amounts.NotAnAmount: N_("I can't read {typed} as an amount. Try one of these: {examples}"),
    amounts.AmbiguousAmount: N_(
        "{typed} could mean {as_thousands} or a thousandth of that. Write it with no separator."
    ),
    amounts.NotPositive: N_("An amount must be more than zero. Try one of these: {examples}"),
    amounts.AbsurdAmount: N_("No amount can be more than {most}."),
    amounts.FractionOfChip: N_("Use a whole number. Try one of these: {examples}"),
    amounts.BadPercentage: N_("A percentage must be above 0 and at most 100."),
    start_times.NotATime: N_(
        "I can't read {typed} as a day and a time. Try a Discord timestamp, or one of these: {examples}"
    ),
    start_times.StartOutOfRange: N_("A start must be from a minute to two weeks ahead. I read yours as this:"),
    start_times.NotATimeZone: N_(
        "I don't know the time zone {typed}. Type a large city near you, and pick from the list."
    ),
}
