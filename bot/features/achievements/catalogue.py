"""Every achievement, with what it is called and how it is earned."""

from enum import StrEnum

from bot.exhaustive import covering
from bot.translatable import N_


class Achievement(StrEnum):
    """The values are stored, so none may change."""

    NATURAL = "natural"
    ACE_AND_JACK_OF_SPADES = "ace and jack of spades"
    THREE_SEVENS = "three sevens"
    SIX_SEVEN_EIGHT = "six seven eight"
    FIVE_CARD_21 = "five-card 21"
    SIX_CARD_WIN = "six-card win"
    SPLIT_SWEPT = "split swept"
    SPLIT_ACES_TO_21 = "split aces to 21"
    DOUBLE_AFTER_SPLIT = "double after split"
    DOUBLE_TO_21 = "double to 21"
    SOFT_DOUBLE = "soft double"
    SIXTEEN_TO_21 = "16 to 21"
    BEAT_20 = "beat 20"
    TABLE_SWEPT = "table swept"
    FIVE_WINS = "5 wins in a row"
    TEN_WINS = "10 wins in a row"
    RUN_OF_25 = "25 right in a row"
    RUN_OF_100 = "100 right in a row"
    SOFT_18_HIT = "soft 18 hit"
    BY_THE_COUNT = "by the count"
    AGAINST_THE_CROWD = "against the crowd"
    FINAL_TABLE = "final table"
    CHAMPION = "champion"
    EVENING_WON = "evening won"
    DUEL_WON = "duel won"
    PAYBACK = "payback"
    OLD_RIVALS = "old rivals"
    PERFECT_STRATEGY = "perfect strategy"
    PERFECT_RUNNING_COUNT = "perfect running count"
    PERFECT_TRUE_COUNT = "perfect true count"
    PERFECT_COUNT_PLAYS = "perfect count plays"
    PERFECT_TEN = "perfect ten"
    WEEK_OF_TENS = "week of tens"
    LEAK_PLUGGED = "leak plugged"
    WEEK_OF_DAILIES = "7 dailies in a row"
    MONTH_OF_DAILIES = "30 dailies in a row"

    @property
    def label(self) -> str:
        """What players know it as, still to be translated."""
        return _LABELS_AND_FEATS[self][0]

    @property
    def feat(self) -> str:
        """What earns it, still to be translated."""
        return _LABELS_AND_FEATS[self][1]


_LABELS_AND_FEATS = covering(
    Achievement,
    {
        Achievement.NATURAL: (N_("Natural"), N_("Win with a blackjack")),
        Achievement.ACE_AND_JACK_OF_SPADES: (N_("The original"), N_("Win with the ace and jack of spades")),
        Achievement.THREE_SEVENS: (N_("Lucky sevens"), N_("Win with 7-7-7")),
        Achievement.SIX_SEVEN_EIGHT: (N_("Staircase"), N_("Win with 6-7-8")),
        Achievement.FIVE_CARD_21: (N_("High five"), N_("Win with a five-card 21")),
        Achievement.SIX_CARD_WIN: (N_("The long way"), N_("Win with six cards or more")),
        Achievement.SPLIT_SWEPT: (N_("Clean sweep"), N_("Win every hand of a split")),
        Achievement.SPLIT_ACES_TO_21: (N_("Twin peaks"), N_("Split aces, and win with 21 on both")),
        Achievement.DOUBLE_AFTER_SPLIT: (N_("Pressing on"), N_("Split, then win a double")),
        Achievement.DOUBLE_TO_21: (N_("Bullseye"), N_("Double to 21, and win")),
        Achievement.SOFT_DOUBLE: (N_("Soft touch"), N_("Win a double on a soft hand")),
        Achievement.SIXTEEN_TO_21: (N_("Great escape"), N_("Hit a hard 16 to 21, and win")),
        Achievement.BEAT_20: (N_("Photo finish"), N_("Draw to 21, and beat the dealer's 20")),
        Achievement.TABLE_SWEPT: (N_("All together"), N_("Win with everyone else at a table of three or more")),
        Achievement.FIVE_WINS: (N_("On a roll"), N_("Win five rounds for chips in a row")),
        Achievement.TEN_WINS: (N_("Unstoppable"), N_("Win ten rounds for chips in a row")),
        Achievement.RUN_OF_25: (N_("Steady hand"), N_("Make 25 right decisions in a row")),
        Achievement.RUN_OF_100: (N_("By the book"), N_("Make 100 right decisions in a row")),
        Achievement.SOFT_18_HIT: (N_("Never settle"), N_("Rightly hit a soft 18 at a table")),
        Achievement.BY_THE_COUNT: (N_("Sharp eyes"), N_("Make a play that only the cards left made right")),
        Achievement.AGAINST_THE_CROWD: (N_("Lone voice"), N_("Rightly stand when most of a crowd does not")),
        Achievement.FINAL_TABLE: (N_("Final table"), N_("Qualify for a tournament's final, and play it")),
        Achievement.CHAMPION: (N_("Champion"), N_("Win a tournament title")),
        Achievement.EVENING_WON: (N_("Your night"), N_("Finish an evening ahead of everyone else")),
        Achievement.DUEL_WON: (N_("Quick on the draw"), N_("Win a duel")),
        Achievement.PAYBACK: (N_("Payback"), N_("Beat a rival who has beaten you three times in a row")),
        Achievement.OLD_RIVALS: (N_("Old rivals"), N_("Meet the same rival in ten evenings or duels")),
        Achievement.PERFECT_STRATEGY: (N_("Full marks"), N_("Get a whole strategy set right")),
        Achievement.PERFECT_RUNNING_COUNT: (N_("Keeping count"), N_("Get a whole running count set right")),
        Achievement.PERFECT_TRUE_COUNT: (N_("Long division"), N_("Get a whole true count set right")),
        Achievement.PERFECT_COUNT_PLAYS: (N_("Off the chart"), N_("Get a whole set of count plays right")),
        Achievement.PERFECT_TEN: (N_("Ten out of ten"), N_("Get all of today's ten right")),
        Achievement.WEEK_OF_TENS: (N_("Daily practice"), N_("Finish today's ten on seven days in a row")),
        Achievement.LEAK_PLUGGED: (N_("Leak plugged"), N_("Master a hand that you had missed before")),
        Achievement.WEEK_OF_DAILIES: (N_("Regular"), N_("Collect your daily chips on 7 days in a row")),
        Achievement.MONTH_OF_DAILIES: (N_("Part of the furniture"), N_("Collect your daily chips on 30 days in a row")),
    },
)
