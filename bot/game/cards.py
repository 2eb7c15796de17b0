"""Cards, and the one-line notation for them: `As Th 8`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "shdc"

_POINTS = {rank: min(place, 10) for place, rank in enumerate(RANKS, 1)}
_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_LETTERS = str.maketrans("♠♥♦♣", SUITS, "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}")
_NOTATION = re.compile(r"(10|[a2-9tjqk])([shdc]?)")


class NotACard(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(f"{text!r} is not a card: write a rank (A 2-9 T J Q K), then a suit (s h d c) if you like")
        self.text = text


class Card(NamedTuple):
    rank: str
    suit: str = ""  # a card that someone typed may have none

    @property
    def points(self) -> int:
        """The card's points, with an ace as 1. `count` decides when it is 11."""
        return _POINTS[self.rank]

    @property
    def is_red(self) -> bool:
        return self.suit in ("h", "d")

    @property
    def face(self) -> str:
        """The rank as a card's corner shows it."""
        return "10" if self.rank == "T" else self.rank

    @property
    def code(self) -> str:
        return self.rank + self.suit

    def __str__(self) -> str:
        return self.face + _SYMBOLS.get(self.suit, "")


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """Return the best total of the cards, and whether it is soft, with an ace in it counted as 11."""
    hard, ace = 0, False
    for card in cards:
        points = _POINTS[card.rank]
        hard += points
        if points == 1:
            ace = True
    return (hard + 10, True) if ace and hard <= 11 else (hard, False)


def is_natural(cards: tuple[Card, ...]) -> bool:
    """Tell whether these are two cards that make 21."""
    return len(cards) == 2 and count(cards)[0] == 21


def parse_card(text: str) -> Card:
    if not (found := _NOTATION.fullmatch(text.strip().lower().translate(_LETTERS))):
        raise NotACard(text)
    return Card("T" if found[1] == "10" else found[1].upper(), found[2])


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.replace(",", " ").split()))


def notation(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])
