"""What standing, hitting and doubling are worth on every hand that a player's cards can grow into.

The hole card is treated as if it were drawn after the player's cards, which changes no chance. Where the dealer
peeks, a deal that ends in a dealer's blackjack counts as nothing here; dividing by `play_chance` then gives the
value to a player who has seen the peek, with its effect on their own draws included.
"""

from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bot.game.rules import Rules
from bot.odds import hands
from bot.odds.dealer import Floats, standing_chances
from bot.odds.nets import CHARLIE, nets_under
from bot.odds.unseen import POINTS, ShoeTooShort, Unseen, blackjack_hole

Flags = NDArray[np.bool_]


class Outlook:
    """The values of all the hands that one hand can become.

    Each array has a row for each hand, fewest cards first, so row 0 is the starting hand.
    """

    def __init__(self, start: int, up: int, unseen: Unseen, rules: Rules, among: Flags | None = None) -> None:
        """Start from the hand numbered `start`. `among` narrows the hands that are looked at."""
        drawn = hands.COPIES - hands.COPIES[start]
        most_cards = rules.charlie or 21
        to_draw = np.minimum(unseen, 21).astype(drawn.dtype)  # or the comparison would widen the whole table
        possible = ((drawn >= 0) & (drawn <= to_draw)).all(axis=1) & (most_cards >= hands.SIZE)
        self.numbers = np.flatnonzero(possible if among is None else possible & among)
        size = hands.SIZE[self.numbers]
        self._by_size = [slice(*ends) for ends in pairwise(np.searchsorted(size, range(size[0], size[-1] + 2)))]
        self._is_charlie = size == (rules.charlie or -1)
        self.may_draw = (hands.TOTAL[self.numbers] < 21) & ~self._is_charlie

        # A bust, or a hand that is not looked at, leads to one more row that is worth nothing.
        self._rows = np.full(hands.BUST + 1, len(self.numbers))
        self._rows[self.numbers] = np.arange(len(self.numbers))
        self.after_draw = self._rows.take(becomes := hands.AFTER_DRAW.take(self.numbers, axis=0))

        shoes = np.array(unseen, float) - drawn[self.numbers]
        left = shoes.sum(axis=1)
        if (shoes * POINTS).sum(axis=1).min() < 17 - up or (left[self.may_draw] < 2).any():
            raise ShoeTooShort
        self.draw_chances: Floats = shoes / left[:, None]
        self._nets = nets_under(rules)
        self._by_busting = self._nets.bust * self._bust_chances(becomes == hands.BUST, up, shoes, rules)
        self.stand = self._standing(up, shoes, rules)

    def row(self, number: int) -> int:
        return int(self._rows[number])

    @cached_property
    def double(self) -> Floats:
        return self._nets.doubled_stake * self._draw(np.append(self.stand, 0), slice(None))

    @cached_property
    def hit(self) -> Floats:
        return self.hit_by(None)

    def hit_by(self, plan: Flags | None) -> Floats:
        """Value a hit after which the player hits just the hands whose numbers `plan` flags.

        With no plan, they go on with the best play.
        """
        hit = np.empty_like(self.stand)
        played = np.append(self.stand, 0)
        for rows in reversed(self._by_size):
            hit[rows] = self._draw(played, rows)
            hits = hit[rows] > played[rows] if plan is None else plan[self.numbers[rows]]
            np.copyto(played[rows], hit[rows], where=hits & self.may_draw[rows])
        return hit

    def _draw(self, values: Floats, rows: slice) -> Floats:
        drawn: Floats = np.einsum("hc,hc->h", self.draw_chances[rows], values[self.after_draw[rows]])
        return drawn + self._by_busting[rows]

    def _bust_chances(self, is_bust: Flags, up: int, shoes: Floats, rules: Rules) -> Floats:
        busts = self.draw_chances * is_bust
        chances: Floats = busts.sum(axis=1)
        if rules.peek and (hole := blackjack_hole(up)):
            chances -= (chances * shoes[:, hole - 1] - busts[:, hole - 1]) / np.maximum(shoes.sum(axis=1) - 1, 1)
        return chances

    def _standing(self, up: int, shoes: Floats, rules: Rules) -> Floats:
        hole = blackjack_hole(up)
        blackjack = self.draw_chances[:, hole - 1] if hole else np.zeros(len(shoes))
        nets, totals = self._nets, np.where(self._is_charlie, CHARLIE, hands.TOTAL[self.numbers])
        # Count a bust whenever the dealer has no blackjack, then correct that for each total that they may stand on.
        values: Floats = (1 - blackjack) * nets.against_bust[totals]
        values += (nets.corrections.take(totals, axis=1) * standing_chances(up, shoes, rules)).sum(axis=0)
        return values if rules.peek else values + blackjack * nets.against_blackjack[totals]
