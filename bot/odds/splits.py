"""The value of a split, over all the hands that come of it.

The player resplits whenever allowed, and plays every hand by one plan: the best for the cards unseen at the split.
Under a fixed plan, what the other hands draw does not change a hand's average, so only their second cards matter,
and only in whether they pair up again.
"""

from collections.abc import Iterator
from math import comb, perm
from typing import NamedTuple

import numpy as np

from bot.game.rules import Rules
from bot.odds import hands
from bot.odds.outlook import Flags, Outlook
from bot.odds.unseen import POINTS, ShoeTooShort, Unseen


class _Plan(NamedTuple):
    """How every hand of a split is played, as flags by hand number."""

    hits: Flags
    doubles: Flags
    reached: Flags
    most_points: int  # that one hand can take out of the shoe


class _HandValue(NamedTuple):
    """One hand's value, counting only the deals in which its second card is as named."""

    any_card: float
    no_pair: float


def split_value(pair: int, up: int, unseen: Unseen, rules: Rules, hands_held: int = 1) -> float:
    """Value a split as an `Outlook` values other moves: not yet divided by the chance of passing the peek."""
    resplits = min(rules.hands - hands_held - 1, unseen[pair - 1]) if pair != 1 or rules.resplit_aces else 0
    start = hands.hand_number([pair])
    first = Outlook(start, up, unseen, rules, among=hands.SIZE <= 2 if pair == 1 else None)
    plan = _best_plan(first, pair, rules)
    points_left = sum(points * copies for points, copies in zip(POINTS, unseen, strict=True))
    if points_left - (2 + resplits) * plan.most_points - resplits * pair < 17 - up:
        raise ShoeTooShort

    # By how many cards elsewhere are pair cards, and weighted by the chance that they are.
    values = [_hand_value(first, plan, pair, 1)]
    for taken in range(1, min(2 * resplits, unseen[pair - 1]) + 1):
        shoe = tuple(copies - taken * (points == pair) for points, copies in zip(POINTS, unseen, strict=True))
        chance = perm(unseen[pair - 1], taken) / perm(sum(unseen), taken)
        values.append(_hand_value(Outlook(start, up, shoe, rules, among=plan.reached), plan, pair, chance))

    any_card, no_pair = zip(*values, strict=True)
    return sum(
        others * _given(no_pair, pairs, others - 1) + waiting * _given(any_card, pairs, others)
        for pairs, others, waiting in _second_cards(resplits)
    )


def _second_cards(resplits: int, pairs: int = 0, others: int = 0, waiting: int = 2) -> Iterator[tuple[int, int, int]]:
    """Yield each way that resplitting can end.

    A way is how many second cards paired, how many did not, and how many hands are still without one.
    """
    if pairs == resplits or not waiting:
        yield pairs, others, waiting
    else:
        yield from _second_cards(resplits, pairs + 1, others, waiting + 1)
        yield from _second_cards(resplits, pairs, others + 1, waiting - 1)


def _given(values: tuple[float, ...], pairs: int, others: int) -> float:
    """Value only the deals in which `pairs` cards elsewhere are pair cards and `others` are not.

    This is done by inclusion and exclusion.
    """
    terms = zip(range(others + 1), values[pairs:], strict=False)
    return sum(comb(others, more) * (-value if more % 2 else value) for more, value in terms)


def _best_plan(outlook: Outlook, pair: int, rules: Rules) -> _Plan:
    numbers = outlook.numbers
    hits, doubles, played, reached = np.zeros((4, hands.BUST + 1), bool)
    if pair != 1:
        hit, double = outlook.hit, outlook.double
        hits[numbers] = outlook.may_draw & (hit > outlook.stand)
        for row in np.flatnonzero((hands.SIZE[numbers] == 2) & outlook.may_draw):
            number = numbers[row]
            if rules.das and rules.doubles_on(hands.TOTAL[number], hands.IS_SOFT[number]):
                doubles[number] = double[row] > max(hit[row], outlook.stand[row])
        hits &= ~doubles
    played[numbers[0]] = hits[numbers[0]] = True
    for size in range(1, 21):
        if not (drawing := np.flatnonzero((played & hits)[:-1] & (size == hands.SIZE))).size:
            break
        played[hands.AFTER_DRAW[drawing]] = True
    reached[hands.AFTER_DRAW[np.flatnonzero(played & doubles)]] = True

    draws = (played & (hits | doubles))[numbers]
    totals = (hands.HARD_TOTAL[numbers[draws], None] + np.array(POINTS))[outlook.draw_chances[draws] > 0]
    return _Plan(hits, doubles, (reached | played)[:-1], int(totals.max()) - pair)


def _hand_value(outlook: Outlook, plan: _Plan, pair: int, weight: float) -> _HandValue:
    hits, doubles = plan.hits[outlook.numbers], plan.doubles[outlook.numbers]
    played = np.where(doubles, outlook.double, np.where(hits, outlook.hit_by(plan.hits), outlook.stand))
    by_second_card = weight * outlook.draw_chances[0] * np.append(played, 0)[outlook.after_draw[0]]
    return _HandValue(float(by_second_card.sum()), float(by_second_card.sum() - by_second_card[pair - 1]))
