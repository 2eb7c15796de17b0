"""Rounds with chosen cards."""

from collections import deque
from random import Random

from bot.game.cards import SUITS, Card, parse_cards
from bot.game.shoe import Shoe


class Stacker:
    """Each script is one round's cards as they leave the shoe. Past its end, and with none, the real shoe deals.

    Its seeds are the same in every run, or a test would fail now and then, as when the dealer has a blackjack.
    """

    def __init__(self, monkeypatch):
        chance = Random(0)
        monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())
        self._scripts = deque()
        self._rounds = {}
        real = Shoe.card

        def card(shoe, start, nth):
            if (shoe.seed, start) not in self._rounds:
                self._rounds[shoe.seed, start] = self._scripts.popleft() if self._scripts else ()
            script = self._rounds[shoe.seed, start]
            return script[nth] if nth < len(script) else real(shoe, start, nth)

        monkeypatch.setattr(Shoe, "card", card)

    def __call__(self, *scripts):
        for script in scripts:
            cards = parse_cards(script)
            self._scripts.append([Card(rank, suit or SUITS[at % 4]) for at, (rank, suit) in enumerate(cards)])
