"""A table's message as a person reads it: cards, mentions, countdowns and the labels of its buttons."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from discord import ComponentType
from simcord.components import walk_components

from bot.ui.parts import GREY
from bot.ui.words import LANGUAGES, Words

_CARD = re.compile(r"(10|[2-9AJQK])[♠♥♦♣]|<:(10|[2-9]|ace|jack|queen|king)_of_")
_MAY_ACT = re.compile("[▶◀]")
_MENTION = re.compile(r"<@!?(\d+)>")
_COUNTDOWN = re.compile(r"<t:(\d+):R>")
_PLACES_TAKEN = re.compile(r"\d+/(\d+)")
_SOLO_STEPS = ("(½)", "(×2)")  # of one player's last bet, so they say nothing of the house's smallest
_AMOUNT = "\N{OBJECT REPLACEMENT CHARACTER}"


class Label(Enum):
    """How a button's label begins in English, which is also its key in the catalogues."""

    BET = "Bet {amount}"
    TYPED_BET = "Bet…"
    JOIN = "Join"
    JOIN_NEXT = "Join the next hand"
    LEAVE = "Leave"
    HIT = "Hit"
    STAND = "Stand"
    DOUBLE = "Double"
    SPLIT = "Split"
    SURRENDER = "Surrender"
    INSURE = "Insurance"
    DECLINE = "No insurance"
    PLAY = "Play"
    MY_HAND = "My hand"
    CANCEL = "Cancel"
    ACCEPT = "Accept"
    REFUSE = "Decline"
    REMATCH = "Rematch"


class Button(NamedTuple):
    label: Label
    custom_id: str
    enabled: bool
    amount: int  # of a quick bet


class Hand(NamedTuple):
    owner: int | None
    cards: tuple[int, ...]  # an ace is 1, a court card 10
    may_act: bool


@dataclass(frozen=True)
class Table:
    dealer: tuple[int, ...]
    hands: tuple[Hand, ...]
    mentioned: frozenset[int]
    addressed: int | None  # who is mentioned last, as in a challenge's question
    deadlines: tuple[int, ...]
    buttons: tuple[Button, ...]
    places: int  # that a sign-up has in all, and 0 for any other message
    seated: frozenset[int] | None = None  # at a shared table

    def has(self, *labels: Label) -> bool:
        return any(button.label in labels for button in self.buttons)

    @property
    def is_crowd(self) -> bool:
        return self.has(Label.MY_HAND)

    @property
    def is_in_round(self) -> bool:
        return self.has(Label.STAND, Label.DECLINE)

    def usable(self, *labels: Label) -> list[Button]:
        """Return the enabled buttons with these labels, in the order of the labels."""
        return [button for label in labels for button in self.buttons if button.label is label and button.enabled]


def _cards(line: str) -> tuple[int, ...]:
    ranks = (written or named for written, named in _CARD.findall(line))
    return tuple(int(rank) if rank.isdigit() else 1 if rank in ("A", "ace") else 10 for rank in ranks)


def _label(words: Words, written: str) -> Label | None:
    said = {label: words(label.value, amount=_AMOUNT) for label in Label}
    if re.match(re.escape(said.pop(Label.BET)).replace(_AMOUNT, r"\d[\d\W]*"), written):
        return None if written.endswith(_SOLO_STEPS) else Label.BET
    for whole in (Label.PLAY, Label.JOIN):  # not Play solo, or Join another table
        if written == said.pop(whole):
            return whole
    begun = [label for label, start in said.items() if written.startswith(start)]
    return max(begun, key=lambda label: len(said[label]), default=None)


@lru_cache(maxsize=256)
def _labels(written: tuple[str, ...]) -> tuple[Words, list[Label | None]]:
    """Read the labels in the language that makes sense of most of them."""
    readings = [(words, [_label(words, each) for each in written]) for words in map(Words, LANGUAGES)]
    return min(readings, key=lambda reading: reading[1].count(None))


def read(components: list[dict[str, Any]]) -> Table:
    parts = list(walk_components(components))
    text = "\n".join(part["content"] for part in parts if part["type"] == ComponentType.text_display.value)
    drawn = [part for part in parts if part["type"] == ComponentType.button.value and part.get("custom_id")]
    words, labels = _labels(tuple(part.get("label") or "" for part in drawn))
    buttons = [
        Button(label, part["custom_id"], not part.get("disabled"), int(re.sub(r"\D", "", part["label"]) or 0))
        for part, label in zip(drawn, labels, strict=True)
        if label
    ]
    dealer: tuple[int, ...] = ()
    hands = []
    for line in text.splitlines():
        if not (cards := _cards(line)):
            continue
        if mention := _MENTION.search(line):
            hands.append(Hand(int(mention[1]), cards, bool(_MAY_ACT.search(line))))
        elif not dealer:
            dealer = cards
        elif words("Crowd") in line:
            hands.append(Hand(None, cards, bool(_MAY_ACT.search(line))))
    mentioned, deadlines = [*map(int, _MENTION.findall(text))], map(int, _COUNTDOWN.findall(text))
    places = int(found[1]) if Label.CANCEL in labels and (found := _PLACES_TAKEN.search(text)) else 0
    addressed = mentioned[-1] if mentioned else None
    return Table(dealer, tuple(hands), frozenset(mentioned), addressed, tuple(deadlines), tuple(buttons), places)


def is_refusal(components: list[dict[str, Any]]) -> bool:
    """Tell a refusal in any language by its grey edge. A closed table has one too, but shows cards."""
    return any(part.get("accent_color") == GREY for part in components) and not read(components).dealer


def cards_to_play(components: list[dict[str, Any]]) -> tuple[int, ...]:
    """Read the cards from the private answer to My hand. There are none once the player has stood or bust."""
    return next((hand.cards for hand in read(components).hands if hand.may_act), ())
