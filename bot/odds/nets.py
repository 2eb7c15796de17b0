"""What finished hands win or lose, in opening bets, found by putting samples through the code that pays them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.game.cards import Card, parse_cards
from bot.game.chips import CHIP
from bot.game.drawing import after_move
from bot.game.hand import Hand, Move, Seat
from bot.game.payouts import payout
from bot.game.rules import Rules
from bot.odds.dealer import STANDING_TOTALS, Floats
from bot.odds.unseen import card_worth

CHARLIE = 22  # stands for a Charlie among a player's totals


class Net(NamedTuple):
    """The net of a hand that is paid the same whatever total the dealer draws to."""

    usually: float
    against_blackjack: float

    def expected(self, blackjack_chance: float) -> float:
        return self.usually + blackjack_chance * (self.against_blackjack - self.usually)


class Nets(NamedTuple):
    """The nets under one set of rules.

    The arrays are of a hand that stands, with a column for each total up to 21 and one for `CHARLIE`.
    """

    against_bust: Floats
    corrections: Floats  # to add to `against_bust` where the dealer stands: a row for each of `STANDING_TOTALS`
    against_blackjack: Floats
    bust: float
    blackjack: Net
    surrender: Net
    doubled_stake: float


def _cards_making(total: int) -> tuple[Card, ...]:
    """Return at most three cards of that total, so never a Charlie, and never a blackjack.

    Any total under 2 is paid as 2 is.
    """
    tens, rest = divmod(max(total, 2), 10)
    points = [10] * (tens - 1) + [9, 2] if rest == 1 else [10] * tens + [rest]
    return tuple(card_worth(each) for each in points if each)


@lru_cache(maxsize=64)
def nets_under(rules: Rules) -> Nets:
    natural, bust, twenty = parse_cards("A T"), _cards_making(22), Hand(_cards_making(20), CHIP)
    standing = [Hand(_cards_making(total), CHIP) for total in range(CHARLIE)]
    standing.append(Hand((card_worth(2),) * (rules.charlie or 2), CHIP))

    def net(hand: Hand, dealer: tuple[Card, ...]) -> float:
        return payout(Seat(CHIP, (hand,)), dealer, rules).net / CHIP

    def against(dealer: tuple[Card, ...]) -> Floats:
        return np.array([net(hand, dealer) for hand in standing])

    def whatever_the_total(hand: Hand) -> Net:
        return Net(net(hand, twenty.cards), net(hand, natural))

    def after(move: Move) -> Hand:
        return after_move((twenty,), 0, move, lambda: card_worth(1))[0]

    return Nets(
        against_bust=against(bust),
        corrections=np.array([against(_cards_making(total)) for total in STANDING_TOTALS]) - against(bust),
        against_blackjack=against(natural),
        bust=net(Hand(bust, CHIP), twenty.cards),
        blackjack=whatever_the_total(Hand(natural, CHIP)),
        surrender=whatever_the_total(after(Move.SURRENDER)),
        doubled_stake=after(Move.DOUBLE).stake / CHIP,
    )
