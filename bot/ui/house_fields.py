"""What each house rule and setting is called, and the values that it can take.

A new one takes a field of `House` and a `Field` in `SECTIONS`. This module fails at import if either is missing.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from bot.exhaustive import covering
from bot.game.rules import CHOICES, MAX_PENETRATION, Rules
from bot.game.side_bets import SideBet
from bot.store.casinos.house import AMOUNTS, MAX_SEATS, SIDE_BET_SWITCHES, House, Pace, SoloPlay
from bot.translatable import N_
from bot.ui.names import SIDE_BETS
from bot.ui.typed.amounts import read_exact, read_whole
from bot.ui.words import LANGUAGES, Words, language_name

MAX_FIELDS = 5  # Discord's limit for a form


@dataclass(frozen=True)
class Menu:
    """A value that is picked from a list. `options` returns the label of each, by how it is written."""

    options: Callable[[Words], dict[str, str]]


@dataclass(frozen=True)
class Chips:
    """An amount of chips that is typed."""


@dataclass(frozen=True)
class Percent:
    """A whole percentage that is typed."""

    highest: int


def _labelled(labels: Mapping[str, str]) -> Menu:
    return Menu(lambda _: {value: _(label) for value, label in labels.items()})


def _plain(values: Iterable[object]) -> Menu:
    return Menu(lambda _: {str(value): str(value) for value in values})


def _seconds(*values: int) -> Menu:
    return Menu(lambda _: {str(value): _.ngettext("{count} second", "{count} seconds", value) for value in values})


def _charlies(_: Words) -> dict[str, str]:
    return {"off": _("Off")} | {
        str(cards): _.ngettext("{count}-card Charlie", "{count}-card Charlie", cards) for cards in (5, 6, 7)
    }


def _languages(_: Words) -> dict[str, str]:
    return {"auto": _("Same as Discord")} | {code: language_name(code) for code in LANGUAGES}


ON_OFF = _labelled({"yes": N_("On"), "no": N_("Off")})
_PACES = covering(
    set(Pace) - {Pace.INSTANT},
    {
        Pace.NORMAL: N_("Normal"),
        Pace.BRISK: N_("Brisk"),
        Pace.RELAXED: N_("Relaxed"),
        Pace.STILL: N_("Reduced motion: one step for the deal, one for the dealer"),
    },
)
_SOLO_PLAY = covering(
    SoloPlay, {SoloPlay.ANYWHERE: N_("On"), SoloPlay.PRIVATE: N_("Private only"), SoloPlay.OFF: N_("Off")}
)


class Field(NamedTuple):
    label: str
    kind: Menu | Chips | Percent


@dataclass(frozen=True)
class Section:
    """A button on the admins' panel, and the form that it opens."""

    title: str
    fields: dict[str, Field]

    def __post_init__(self) -> None:
        if len(self.fields) > MAX_FIELDS:
            raise TypeError(f"{self.title!r} has more than the {MAX_FIELDS} fields that fit a form: add a section")


def _switch(bet: SideBet) -> dict[str, Field]:
    return {SIDE_BET_SWITCHES[bet]: Field(SIDE_BETS[bet], ON_OFF)}


SECTIONS = {
    "shoe": Section(
        N_("Shoe and dealer"),
        {
            "decks": Field(N_("Decks"), _plain(CHOICES["decks"])),
            "penetration": Field(N_("Percent dealt before a shuffle (0 to 85)"), Percent(MAX_PENETRATION)),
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
            "hands": Field(N_("Most hands after splits"), _plain(CHOICES["hands"])),
            "resplit_aces": Field(N_("Split aces again"), ON_OFF),
            "surrender": Field(N_("Late surrender"), _labelled({"late": N_("On"), "no": N_("Off")})),
        },
    ),
    "extras": Section(
        N_("Extras"),
        {
            "charlie": Field(N_("Charlie"), Menu(_charlies)),
            **_switch(SideBet.PERFECT_PAIRS),
            **_switch(SideBet.TWENTY_ONE_THREE),
            "hints": Field(N_("Hints"), ON_OFF),
            "solo": Field(N_("Solo play"), _labelled({play.value: label for play, label in _SOLO_PLAY.items()})),
        },
    ),
    "table": Section(
        N_("Bets and seats"),
        {
            "min_bet": Field(N_("Smallest bet"), Chips()),
            "max_bet": Field(N_("Largest bet"), Chips()),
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
            "language": Field(N_("Language"), Menu(_languages)),
        },
    ),
}
FIELDS = {name: field for section in SECTIONS.values() for name, field in section.fields.items()}
covering(House().written(), FIELDS)
covering(SIDE_BET_SWITCHES.values(), {name: FIELDS[name] for name in SIDE_BET_SWITCHES.values() if name in FIELDS})
covering(AMOUNTS, {name: field for name, field in FIELDS.items() if isinstance(field.kind, Chips)})


def shown_value(_: Words, name: str, written: str) -> str:
    """Put a setting's value, as `House.written` gives it, into the reader's words."""
    match kind := FIELDS[name].kind:
        case Menu(options):
            return options(_).get(written, written)
        case Chips():
            return _.number(int(written))
        case Percent():
            return written
        case _:
            assert_never(kind)


def read_value(_: Words, name: str, entered: str) -> str:
    """Turn what an admin entered for a setting into what `House.changed` takes, or refuse it."""
    match kind := FIELDS[name].kind:
        case Menu():
            return entered
        case Chips():
            return str(read_exact(_, entered))
        case Percent(highest):
            return str(read_whole(_, entered.strip("% "), 0, highest))
        case _:
            assert_never(kind)


def rules_summary(_: Words, rules: Rules) -> str:
    """Name the three rules that every table states, and any other that is unusual."""
    written, usual = rules.written(), Rules().written()
    decks = _.ngettext("{count} deck", "{count} decks", rules.decks)
    unusual = [
        f"{_(FIELDS[name].label)}: {shown_value(_, name, word)}"
        for name, word in written.items()
        if word != usual[name] and name not in ("decks", "blackjack", "soft17", "penetration")
    ]
    return " · ".join([decks, rules.blackjack, shown_value(_, "soft17", rules.soft17), *unusual])
