"""A shoe is derived from a seed, never stored. docs/fairness.md specifies the method; this is version 1."""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from bot.game.cards import DECK, Card

METHOD = 1
_WORDS = 1 << 32  # how many values a word of the stream can take
_POINTS = bytes(card.points for card in DECK).ljust(256)  # by place in the deck, padded for `bytes.translate`

T = TypeVar("T")


def commitment(seed: str) -> str:
    """Return the hash that the table shows before the first card. Seeds and hashes are in hexadecimal."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def shuffled(items: Sequence[T], stream: Iterator[int]) -> list[T]:
    """Shuffle by Fisher-Yates.

    A word from the last, partial multiple of the range is thrown away, so that no place is favoured.
    """
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        limit = _WORDS - _WORDS % (last + 1)
        while (word := next(stream)) >= limit:
            pass
        other = word % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order


@dataclass(frozen=True, slots=True)
class Shoe:
    seed: str
    decks: int
    mix: tuple[str, ...] = ()  # what the host could not know when it chose the seed: click ids and players' phrases

    @property
    def size(self) -> int:
        return self.decks * len(DECK)

    def is_spent(self, dealt: int, penetration: int) -> bool:
        """Tell whether the cut card has come out."""
        return dealt * 100 >= self.size * penetration

    def discards_by_points(self, start: int) -> tuple[int, ...]:
        """Count the first `start` cards by their points, from aces to tens."""
        return tuple(map(_order(self)[:start].translate(_POINTS).count, range(1, 11)))

    def card(self, start: int, nth: int) -> Card:
        """Return the nth card of a round that began with `start` cards already dealt."""
        if start + nth < self.size:
            return DECK[_order(self)[start + nth]]
        return DECK[next(itertools.islice(self._once_dry(start), start + nth - self.size, None))]

    def _once_dry(self, start: int) -> Iterator[int]:
        """Yield the discards, shuffled, and then fresh decks, as seven players' splits can hold more than a deck."""
        stream = self.stream()
        yield from shuffled(self._shuffle(stream)[:start], stream)
        while True:
            yield from self._shuffle(stream)

    def _shuffle(self, stream: Iterator[int]) -> list[int]:
        return shuffled(list(range(len(DECK))) * self.decks, stream)

    def stream(self) -> Iterator[int]:
        """Yield endless 32-bit words that depend on the seed and on every part of the mix."""
        parts = [part.encode() for part in self.mix]
        digest = hashlib.sha256(b"".join(len(part).to_bytes(4) + part for part in parts)).digest()
        key = bytes.fromhex(self.seed)
        for block in itertools.count():
            yield from struct.unpack(">8I", hmac.digest(key, digest + block.to_bytes(4), "sha256"))


@lru_cache(maxsize=2048)
def _order(shoe: Shoe) -> bytes:
    return bytes(shoe._shuffle(shoe.stream()))
