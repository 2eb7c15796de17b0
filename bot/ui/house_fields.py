"""What each house rule and setting is called, and the values that it can take."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from bot.game.rules import Rules
from bot.store.casinos.house import MAX_SEATS, Pace
from bot.translatable import N_
from bot.ui.words import LANGUAGES, Words, language_name

Options = Callable[[Words], dict[str, str]]


def _labelled(labels: Mapping[str, str]) -> Options:
    return lambda _: {value: _(label) for value, label in labels.items()}


def _plain(values: Iterable[object]) -> Options:
    return lambda _: {str(value): str(value) for value in values}


def _seconds(*values: int) -> Options:
    return lambda _: {str(value): _.ngettext("{count} second", "{count} seconds", value) for value in values}


def _charlies(_: Words) -> dict[str, str]:
    return {"off": _("Off")} | {
        str(cards): _.ngettext("{count}-card Charlie", "{count}-card Charlie", cards) for cards in (5, 6, 7)
    }


def _languages(_: Words) -> dict[str, str]:
    return {"auto": _("Same as Discord")} | {code: language_name(code) for code in LANGUAGES}


ON_OFF = _labelled({"yes": N_("On"), "no": N_("Off")})
_PACES = {
    Pace.NORMAL: N_("Normal"),
    Pace.BRISK: N_("Brisk"),
    Pace.RELAXED: N_("Relaxed"),
    Pace.STILL: N_("Reduced motion: one step for the deal, one for the dealer"),
}


class Field(NamedTuple):
    label: str
    options: Options | None = None  # none for a number that is typed


class Section(NamedTuple):
    title: str
    fields: dict[str, Field]  # Discord allows a form five


SECTIONS = {
    "shoe": Section(
        N_("Shoe and dealer"),
        {
            "decks": Field(N_("Decks"), _plain(range(1, 9))),
            "penetration": Field(N_("Percent dealt before a shuffle (0 to 85)")),
            "blackjack": Field(N_("Blackjack pays"), _plain(("3:2", "6:5"))),
            "soft17": Field(
                N_("Soft 17"), _labelled({"stand": N_("Dealer stands on all 17s"), "hit": N_("Dealer hits soft 17")})
            ),
            "peek": Field(
                N_("Hole card"), _labelled({"yes": N_("Dealer peeks for blackjack"), "no": N_("No hole card")})
            ),
        },
    ),
    "moves": Section(
        N_("Moves"),
        {
            "double": Field(N_("Double on"), _labelled({"any": N_("Any two cards"), "9-11": "9–11", "10-11": "10–11"})),
            "das": Field(N_("Double after a split"), ON_OFF),
            "hands": Field(N_("Most hands after splits"), _plain(range(1, 5))),
            "resplit_aces": Field(N_("Split aces again"), ON_OFF),
            "surrender": Field(N_("Late surrender"), _labelled({"late": N_("On"), "no": N_("Off")})),
        },
    ),
    "extras": Section(
        N_("Extras"),
        {
            "charlie": Field(N_("Charlie"), _charlies),
            "perfect_pairs": Field(N_("Perfect Pairs"), ON_OFF),
            "twenty_one_three": Field(N_("21+3"), ON_OFF),
            "hints": Field(N_("Hints"), ON_OFF),
            "solo": Field(
                N_("Solo play"), _labelled({"on": N_("On"), "private": N_("Private only"), "off": N_("Off")})
            ),
        },
    ),
    "table": Section(
        N_("Bets and seats"),
        {
            "min_bet": Field(N_("Smallest bet")),
            "max_bet": Field(N_("Largest bet")),
            "seats": Field(N_("Seats"), _plain(range(1, MAX_SEATS + 1))),
            "together": Field(N_("Order of play"), _labelled({"no": N_("Take turns"), "yes": N_("Everyone at once")})),
            "practice": Field(N_("Practice table"), ON_OFF),
        },
    ),
    "timers": Section(
        N_("Timers"),
        {
            "betting_seconds": Field(N_("Time to bet"), _seconds(5, 10, 15, 20, 30, 45, 60)),
            "turn_seconds": Field(N_("Time to move"), _seconds(10, 15, 20, 30, 45, 60, 90, 120)),
            "insurance_seconds": Field(N_("Time for insurance"), _seconds(5, 10, 15, 20, 30)),
            "pace": Field(N_("The dealer's pace"), _labelled({pace.value: label for pace, label in _PACES.items()})),
        },
    ),
    "look": Section(
        N_("Look and language"),
        {
            "compact": Field(
                N_("Look"), _labelled({"no": N_("Picture and text"), "yes": N_("Compact, with no picture")})
            ),
            "four_colour": Field(N_("Four-colour deck"), ON_OFF),
            "language": Field(N_("Language"), _languages),
        },
    ),
}
FIELDS = {name: field for section in SECTIONS.values() for name, field in section.fields.items()}


def shown_value(_: Words, name: str, written: str) -> str:
    if options := FIELDS[name].options:
        return options(_).get(written, written)
    return written if name == "penetration" else _.number(int(written))


def rules_summary(_: Words, rules: Rules) -> str:
    """The three rules that every table states, and any other that is unusual."""
    written, usual = rules.written(), Rules().written()
    decks = _.ngettext("{count} deck", "{count} decks", rules.decks)
    unusual = [
        f"{_(FIELDS[name].label)}: {shown_value(_, name, word)}"
        for name, word in written.items()
        if word != usual[name] and name not in ("decks", "blackjack", "soft17", "penetration")
    ]
    return " · ".join([decks, rules.blackjack, shown_value(_, "soft17", rules.soft17), *unusual])
