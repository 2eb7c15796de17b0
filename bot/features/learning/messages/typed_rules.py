"""Rules as players type them: a preset, the shorthand of casino guides, or `name=value`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.game.rules import CHOICES, BadRule, Rules
from bot.refusal import Examples, Refusal
from bot.store.casinos.house import PRESETS, House
from bot.translatable import N_
from bot.ui import names
from bot.ui.user_text import folded
from bot.ui.words import Words

EXAMPLES = ("european", "6:5 h17", "2 decks, surrender", "double=10-11")
SUGGESTED = (*PRESETS, "h17", "6:5 h17", "2 decks", "surrender", "no das")
MAX_EXAMPLES = 8

_SPELLED = "one two three four five six seven eight"
_PREFIX = r"(?:(?:dealer|the|with|and|rules|(?:blackjack|bj)(?! ?=)|pays)\b|[\s,;+·.])*"
_SHORTHAND = {  # the first that matches is taken
    r"(\w+) ?= ?([\w:-]+)": r"\1=\2",
    r"6 ?(?:[:/-]|to) ?5": "blackjack=6:5",
    r"3 ?(?:[:/-]|to) ?2": "blackjack=3:2",
    r"h ?17|hits? (?:on )?soft ?17|soft ?17 hits?": "soft17=hit",
    r"s ?17|stands? (?:on )?(?:soft |all )?17s?|soft ?17 stands?": "soft17=stand",
    r"(\d+)[ -]?(?:decks?|d)": r"decks=\1",
    r"double[ -]deck": "decks=2",
    **{rf"{word}[ -]decks?": f"decks={decks}" for decks, word in enumerate(_SPELLED.split(), 1)},
    r"ndas|no (?:das|double after (?:a )?split)": "das=no",
    r"das|double after (?:a )?split": "das=yes",
    r"no (?:ls|surrender)": "surrender=no",
    r"ls|(?:late )?surrender": "surrender=late",
    r"enhc|no (?:peek|hole card)": "peek=no",
    r"peeks?": "peek=yes",
    r"rsa|resplit aces": "resplit_aces=yes",
    r"d(9|10)|double (?:on )?(9|10)-11": r"double=\1\2-11",
    r"(\d)[ -]card charlie": r"charlie=\1",
}
_MATTERS = [name for name in CHOICES if name != "penetration"]


class NotRules(Refusal):
    typed: str
    examples: Examples
    said = N_("I can't read {typed} as a rule. Try one of these: {examples}")


class NoSuchValue(Refusal):
    name: str
    examples: Examples
    said = N_("The rule {name} takes values such as these: {examples}")


class RuleGivenTwice(Refusal):
    name: str
    said = N_("The rule {name} is given in two ways. Keep one.")


def preset(key: str) -> Rules:
    return House().changed(PRESETS[key]).rules


def _settings(_: Words, typed: str) -> Iterator[tuple[str, str]]:
    called = {folded(_(label)): key for key, label in names.PRESETS.items()} | {key: key for key in PRESETS}
    presets = {re.escape(name).replace(r"\ ", "[ _-]"): f"preset={key}" for name, key in called.items()}
    phrases = presets | {"classic": "preset=default"} | _SHORTHAND
    while typed := re.sub(f"^{_PREFIX}", "", typed):
        matches = ((re.match(rf"(?:{pattern})(?!\w)", typed), meaning) for pattern, meaning in phrases.items())
        found, meaning = next((pair for pair in matches if pair[0]), (None, ""))
        if not found:
            raise NotRules(typed, EXAMPLES)
        name, _equals, word = found.expand(meaning).partition("=")
        yield name, word
        typed = typed[found.end() :]


def read_rules(_: Words, typed: str | None, in_force: Rules) -> Rules:
    """Read typed rules. What is not named stays as in the preset or, with none, as it is in force."""
    written: dict[str, str] = {}
    for name, word in _settings(_, folded(typed or "")):
        if written.setdefault(name, word) != word:
            raise RuleGivenTwice(name)
    if (key := written.pop("preset", None)) and key not in PRESETS:
        raise NoSuchValue("preset", tuple(PRESETS))
    rules = preset(key) if key else in_force
    for name, word in written.items():
        try:
            rules = rules.changed({name: word})
        except BadRule:
            if name not in CHOICES:
                raise NotRules(name, EXAMPLES) from None
            raise NoSuchValue(name, tuple(CHOICES[name])[:MAX_EXAMPLES]) from None
    return rules


def code_of(rules: Rules) -> str:
    """Write rules short enough for a button's id, leaving out the penetration, on which no answer depends."""
    return "".join(str([*CHOICES[name].values()].index(getattr(rules, name))) for name in _MATTERS)


def from_code(code: str) -> Rules:
    values = {name: [*CHOICES[name].values()][int(digit)] for name, digit in zip(_MATTERS, code, strict=True)}
    return replace(Rules(), **values)
