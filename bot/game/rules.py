"""The rules of a table, under the names that settings, docs and `--rules` share."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, assert_never

from bot.exhaustive import covering

MAX_DECKS = 8
MAX_PENETRATION = 85  # percent

_MAX_LISTED = 4  # a rule with more values than this is described as a range
_YES_NO = {"yes": True, "no": False}


def _numbers(first: int, last: int) -> dict[str, int]:
    return {str(number): number for number in range(first, last + 1)}


def _words(*words: str) -> dict[str, str]:
    return {word: word for word in words}


# Each rule's values, by how they are written.
CHOICES: dict[str, Mapping[str, Any]] = {
    "decks": _numbers(1, MAX_DECKS),
    "soft17": _words("stand", "hit"),
    "blackjack": _words("3:2", "6:5"),
    "double": _words("any", "9-11", "10-11"),
    "das": _YES_NO,
    "hands": _numbers(1, 4),
    "resplit_aces": _YES_NO,
    "surrender": _words("no", "late"),
    "peek": _YES_NO,
    "charlie": {"off": None, **_numbers(5, 7)},
    "penetration": _numbers(0, MAX_PENETRATION),
}


class BadRule(ValueError):
    """A rule that does not exist, or a value that it cannot take."""


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int = 6
    soft17: Literal["stand", "hit"] = "stand"
    blackjack: Literal["3:2", "6:5"] = "3:2"
    double: Literal["any", "9-11", "10-11"] = "any"
    das: bool = True
    hands: int = 3
    resplit_aces: bool = False
    surrender: Literal["no", "late"] = "no"
    peek: bool = True
    charlie: int | None = None
    penetration: int = 75

    def blackjack_win(self, stake: int) -> int:
        match self.blackjack:
            case "3:2":
                return stake * 3 // 2
            case "6:5":
                return stake * 6 // 5
            case _:
                assert_never(self.blackjack)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")

    def doubles_on(self, total: int, soft: bool) -> bool:
        match self.double:
            case "any":
                return True
            case "9-11":
                return not soft and 9 <= total <= 11
            case "10-11":
                return not soft and 10 <= total <= 11
            case _:
                assert_never(self.double)

    def written(self) -> dict[str, str]:
        """Return each rule's value as the word that `changed` reads."""
        return {
            name: next(word for word, value in choices.items() if value == getattr(self, name))
            for name, choices in CHOICES.items()
        }

    def changed(self, written: Mapping[str, str]) -> "Rules":
        return replace(self, **{name: _value(name, word) for name, word in written.items()})


covering(Rules.__annotations__, CHOICES)


def _value(name: str, word: str) -> Any:
    if name not in CHOICES:
        raise BadRule(f"there is no rule {name!r}; the rules are {', '.join(CHOICES)}")
    if word not in CHOICES[name]:
        words = list(CHOICES[name])
        allowed = f"{words[0]} to {words[-1]}" if len(words) > _MAX_LISTED else " or ".join(words)
        raise BadRule(f"{name} must be {allowed}, not {word!r}")
    return CHOICES[name][word]


def any_penetration(rules: Rules) -> Rules:
    """Return one cache key for all the rules that differ only in where the cut card is."""
    return replace(rules, penetration=0)


def parse_rules(text: str) -> Rules:
    """Return the default rules, changed by a list such as `decks=1,soft17=hit`."""
    written: dict[str, str] = {}
    for pair in re.sub(r"\s*=\s*", "=", text.lower()).replace(",", " ").split():
        name, equals, word = pair.partition("=")
        if not equals:
            raise BadRule(f"{pair!r} needs a value, as in decks=6")
        if written.setdefault(name, word) != word:
            raise BadRule(f"{name} is given twice, as {written[name]} and {word}")
    return Rules().changed(written)
