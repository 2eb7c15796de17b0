"""The cards that a crowd's choices bring from its shoe. It shares no code with the bot.

A path has a letter for each of a player's moves. In each step, all who draw start from the same place in the shoe.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from tests.simulation.broken import require
from tests.simulation.count.payouts import is_natural, total
from tests.support.loopback.payloads import Json

MOVES = {"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender", "i": "insure", "n": "decline"}


@dataclass
class Hand:
    cards: list[str]
    ended_by: str | None = None


class Player:
    def __init__(self, cards: list[str], dealer: list[str], rules: Json) -> None:
        self.hands, self._rules = [Hand(cards)], rules
        self._is_offered_insurance, self._is_insured = dealer[0][0] == "A", False
        self._is_beaten_at_once = is_natural(dealer)

    @property
    def must_choose(self) -> bool:
        return self._is_offered_insurance or not (self._is_beaten_at_once or all(map(self._is_over, self.hands)))

    def move(self, move: str, shoe: Iterator[str]) -> None:
        require(self.must_choose and self._is_offered_insurance == (move in ("insure", "decline")), f"a stray {move}")
        if self._is_offered_insurance:
            self._is_offered_insurance, self._is_insured = False, move == "insure"
            return
        hand = next(each for each in self.hands if not self._is_over(each))
        if move == "split":
            require(len(self.hands) == 1, "a crowd split twice")
            self.hands = [Hand([card]) for card in hand.cards]
        if move in ("hit", "double"):
            hand.cards.append(next(shoe))
        if move in ("stand", "double", "surrender"):
            hand.ended_by = move
        for each in self.hands:
            if len(each.cards) == 1:
                each.cards.append(next(shoe))
            if not self._is_over(each):
                break

    def seat(self, bet: int) -> Json:
        """As `payouts` reads one."""
        has_blackjack = len(self.hands) == 1 and is_natural(self.hands[0].cards)
        even_money = self._is_insured and has_blackjack and self._rules["blackjack"] == "3:2"
        hands = [{"cards": " ".join(hand.cards), "ended_by": hand.ended_by} for hand in self.hands]
        return {"bet": bet, "hands": hands, "even_money": even_money, "insurance": self._is_insured and not even_money}

    def _is_over(self, hand: Hand) -> bool:
        is_split_ace = len(self.hands) == len(hand.cards) == 2 and hand.cards[0][0] == "A"
        is_charlie = len(hand.cards) == self._rules["charlie"]
        return bool(hand.ended_by) or total(hand.cards) >= 21 or is_split_ace or is_charlie


class CrowdCards:
    def __init__(self, card_at: Callable[[int], str], rules: Json, paths: Iterable[str]) -> None:
        self._card_at, self._rules = card_at, rules
        self.first_two = [card_at(0), card_at(2)]
        self.dealt_to_dealer = [card_at(1), card_at(3)] if rules["peek"] else [card_at(1)]
        self.players = {path: Player(list(self.first_two), self.dealt_to_dealer, rules) for path in paths}
        self.drawn = 2 + len(self.dealt_to_dealer)  # before the dealer plays
        for step in range(max(map(len, self.players))):
            self.drawn = max(self._move(path, step) for path in self.players if len(path) > step)

    @property
    def is_over(self) -> bool:
        return not any(player.must_choose for player in self.players.values())

    def dealers_hand(self) -> list[str]:
        """Played to its end, whether or not any hand is left to beat."""
        cards, shoe = list(self.dealt_to_dealer), map(self._card_at, count(self.drawn))
        while total(cards) < 17 or (self._rules["soft17"] == "hit" and _is_soft_17(cards)):
            cards.append(next(shoe))
        return cards

    def _move(self, path: str, step: int) -> int:
        """Returns where in the shoe it ends."""
        places = count(self.drawn)
        self.players[path].move(MOVES[path[step]], map(self._card_at, places))
        return next(places)


def _is_soft_17(cards: list[str]) -> bool:
    return total(cards) == total([*cards, "Ts"]) == 17
