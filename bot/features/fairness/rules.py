"""The proof of a retired shoe, as a JSON file that anyone can check. docs/fairness.md specifies it."""

import json
import re
from itertools import pairwise
from typing import Any, NamedTuple

from bot.game.cards import Card, NotACard, notation, parse_cards
from bot.game.rules import MAX_DECKS
from bot.game.shoe import METHOD, Shoe, commitment

FORMAT = "blackjack-bot proof"
MAX_BYTES = 1_000_000
MAX_IN_A_ROUND = 700  # seven players' four hands and the dealer's cannot hold more


class BadProof(ValueError):
    """A file that is no proof, or a proof that does not hold. The message says what is wrong with it."""


class DealtRound(NamedTuple):
    number: int
    cards: tuple[Card, ...]


class Proof(NamedTuple):
    method: int
    hash: str
    shoe: Shoe
    rounds: tuple[DealtRound, ...]

    def to_json(self) -> bytes:
        document = {
            "format": FORMAT,
            "method": self.method,
            "hash": self.hash,
            "seed": self.shoe.seed,
            "decks": self.shoe.decks,
            "mix": self.shoe.mix,
            "rounds": [{"round": n, "cards": notation(cards)} for n, cards in self.rounds],
        }
        return json.dumps(document, indent=1).encode() + b"\n"

    def check(self) -> int:
        """Return how many cards were checked, or raise `BadProof` at the first thing that does not hold."""
        if (actual := commitment(self.shoe.seed)) != self.hash:
            raise BadProof(f"the seed does not match the hash: it hashes to {actual}, not {self.hash}")
        start = 0
        for number, cards in self.rounds:
            if start >= self.shoe.size:
                raise BadProof(f"round {number} begins after the shoe has run out")
            for nth, card in enumerate(cards):
                if card != (due := self.shoe.card(start, nth)):
                    raise BadProof(f"card {nth + 1} of round {number} is {card.code}, but the shoe gives {due.code}")
            start += len(cards)
        return start


def _field(holder: object, name: str, kind: type) -> Any:
    if not isinstance(holder, dict) or type(holder.get(name)) is not kind:
        raise BadProof(f'it is not a whole proof: "{name}" is missing or of the wrong kind')
    return holder[name]


def _hex(document: object, name: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", text := str(_field(document, name, str)).lower()):
        raise BadProof(f'"{name}" must be 64 hexadecimal digits')
    return text


def _round(entry: object) -> DealtRound:
    number = _field(entry, "round", int)
    try:
        cards = parse_cards(_field(entry, "cards", str))
    except NotACard as error:
        raise BadProof(f"round {number} lists {error.text[:20]!r}, which is not a card") from None
    if not 0 < len(cards) <= MAX_IN_A_ROUND:
        raise BadProof(f"round {number} lists {len(cards)} cards, which no round can have")
    return DealtRound(number, cards)


def read_proof(content: bytes) -> Proof:
    if len(content) > MAX_BYTES:
        raise BadProof(f"it is not a proof: it is over {MAX_BYTES:,} bytes")
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadProof(f"it is not a proof: it is not JSON ({error})") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadProof(f'it is not a proof: it lacks "format": "{FORMAT}"')
    if (method := _field(document, "method", int)) != METHOD:
        raise BadProof(f"it uses method {method}, and this release knows only method {METHOD}")
    if not 1 <= (decks := _field(document, "decks", int)) <= MAX_DECKS:
        raise BadProof(f'"decks" must be 1 to {MAX_DECKS}')
    mix = tuple(_field(document, "mix", list))
    if not all(isinstance(part, str) and not re.search("[\ud800-\udfff]", part) for part in mix):
        raise BadProof('"mix" must be a list of texts')
    if not (rounds := tuple(map(_round, _field(document, "rounds", list)))):
        raise BadProof("it lists no rounds")
    for earlier, later in pairwise(rounds):
        if later.number != earlier.number + 1:
            raise BadProof(f"round {later.number} follows round {earlier.number}, but a shoe's rounds have no gaps")
    return Proof(method, _hex(document, "hash"), Shoe(_hex(document, "seed"), decks, mix), rounds)
