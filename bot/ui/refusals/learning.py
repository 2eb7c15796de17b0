"""Why `/odds` or `/train` cannot answer."""

from bot.trainer import refusals
from bot.ui.refusals.said import Said
from bot.ui.typed import hands as typed_hands
from bot.ui.typed import rules as typed_rules
from bot.ui.words import N_

SAID: Said = {
    typed_hands.NotAHand: N_("I can't read {typed} as a hand. Try `16`, `soft 18`, `8s`, `A 7` or `10 3 3`."),
    typed_hands.OneCardOnly: N_("{typed} is one card. Add the rest of your hand, as in `A 7`."),
    typed_hands.HandMissing: N_("Your hand is missing. Fill in `hand` too, or neither for the whole chart."),
    typed_hands.UpcardMissing: N_("The dealer's card is missing. Fill in `upcard` to see how to play {typed}."),
    typed_hands.NotAnUpcard: N_("I can't read {typed} as the dealer's card. Pick one in `upcard`."),
    typed_hands.TwoUpcards: N_("{typed} names another card than `upcard` does. Keep one."),
    typed_hands.NothingToPlay: N_("That hand has no decision left: it is 21, bust, or a Charlie."),
    typed_rules.NotRules: N_("I can't read {typed} as a rule. Try one of these: {examples}"),
    typed_rules.NoSuchValue: N_("The rule {name} takes values such as these: {examples}"),
    typed_rules.RuleGivenTwice: N_("The rule {name} is given in two ways. Keep one."),
    refusals.DrillReplaced: N_("That set is over: a newer one has taken its place."),
    refusals.NoLeaks: N_("You have no leaks to drill. Play some hands, or a strategy set, to find them."),
}
