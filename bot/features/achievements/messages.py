"""What each achievement is called, and the line that tells of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.features.achievements.store import Achievement
from bot.translatable import N_
from bot.ui.words import Words


class Described(NamedTuple):
    name: str
    feat: str


ACHIEVEMENTS = {
    Achievement.NATURAL: Described(N_("Natural"), N_("Win with a blackjack")),
    Achievement.ACE_AND_JACK_OF_SPADES: Described(N_("The original"), N_("Win with the ace and jack of spades")),
    Achievement.THREE_SEVENS: Described(N_("Lucky sevens"), N_("Win with 7-7-7")),
    Achievement.SIX_SEVEN_EIGHT: Described(N_("Staircase"), N_("Win with 6-7-8")),
    Achievement.FIVE_CARD_21: Described(N_("High five"), N_("Win with a five-card 21")),
    Achievement.SIX_CARD_WIN: Described(N_("The long way"), N_("Win with six cards or more")),
    Achievement.SPLIT_SWEPT: Described(N_("Clean sweep"), N_("Win every hand of a split")),
    Achievement.SPLIT_ACES_TO_21: Described(N_("Twin peaks"), N_("Split aces, and win with 21 on both")),
    Achievement.DOUBLE_AFTER_SPLIT: Described(N_("Pressing on"), N_("Split, then win a double")),
    Achievement.DOUBLE_TO_21: Described(N_("Bullseye"), N_("Double to 21, and win")),
    Achievement.SOFT_DOUBLE: Described(N_("Soft touch"), N_("Win a double on a soft hand")),
    Achievement.SIXTEEN_TO_21: Described(N_("Great escape"), N_("Hit a hard 16 to 21, and win")),
    Achievement.BEAT_20: Described(N_("Photo finish"), N_("Draw to 21, and beat the dealer's 20")),
    Achievement.TABLE_SWEPT: Described(N_("All together"), N_("Win with everyone else at a table of three or more")),
    Achievement.FIVE_WINS: Described(N_("On a roll"), N_("Win five rounds for chips in a row")),
    Achievement.TEN_WINS: Described(N_("Unstoppable"), N_("Win ten rounds for chips in a row")),
    Achievement.RUN_OF_25: Described(N_("Steady hand"), N_("Make 25 right decisions in a row")),
    Achievement.RUN_OF_100: Described(N_("By the book"), N_("Make 100 right decisions in a row")),
    Achievement.SOFT_18_HIT: Described(N_("Never settle"), N_("Rightly hit a soft 18 at a table")),
    Achievement.BY_THE_COUNT: Described(N_("Sharp eyes"), N_("Make a play that only the cards left made right")),
    Achievement.AGAINST_THE_CROWD: Described(N_("Lone voice"), N_("Rightly stand when most of a crowd does not")),
    Achievement.FINAL_TABLE: Described(N_("Final table"), N_("Qualify for a tournament's final, and play it")),
    Achievement.CHAMPION: Described(N_("Champion"), N_("Win a tournament title")),
    Achievement.PERFECT_STRATEGY: Described(N_("Full marks"), N_("Get a whole strategy set right")),
    Achievement.PERFECT_RUNNING_COUNT: Described(N_("Keeping count"), N_("Get a whole running count set right")),
    Achievement.PERFECT_TRUE_COUNT: Described(N_("Long division"), N_("Get a whole true count set right")),
    Achievement.PERFECT_COUNT_PLAYS: Described(N_("Off the chart"), N_("Get a whole set of count plays right")),
    Achievement.PERFECT_TEN: Described(N_("Ten out of ten"), N_("Get all of today's ten right")),
    Achievement.WEEK_OF_TENS: Described(N_("Daily practice"), N_("Finish today's ten on seven days in a row")),
    Achievement.LEAK_PLUGGED: Described(N_("Leak plugged"), N_("Master a hand that you had missed before")),
    Achievement.WEEK_OF_DAILIES: Described(N_("Regular"), N_("Collect your daily chips on 7 days in a row")),
    Achievement.MONTH_OF_DAILIES: Described(
        N_("Part of the furniture"), N_("Collect your daily chips on 30 days in a row")
    ),
}


def described(_: Words, achievement: Achievement) -> str:
    name, feat = ACHIEVEMENTS[achievement]
    return f"**{_(name)}** · {_(feat)}"


def own_lines(_: Words, earned: Iterable[Achievement]) -> Iterator[str]:
    return (f"🏅 {described(_, each)}" for each in earned)
