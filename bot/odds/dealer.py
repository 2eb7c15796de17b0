"""The chance of each total that the dealer stands on, for many shoes at once.

Every order of the same cards is equally likely, so the dealer's finishes are listed once as sets of cards, each with
the number of orders that a dealer could draw it in. Sorted, the sets share their beginnings and form a tree in which
a node's chance is its parent's times one draw.

There is no matrix product here: BLAS would start threads that spin, and these small steps each release the GIL.
"""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.game.cards import count
from bot.game.rules import Rules
from bot.odds.unseen import POINTS, card_worth

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
Points = tuple[int, ...]  # cards by their points, lowest first

STANDING_TOTALS = range(17, 22)
_TABLE_CELLS = 80_000  # nodes times shoes weighed at once: small enough to stay in the processor's cache


class _Level(NamedTuple):
    """The nodes that hold equally many cards."""

    nodes: slice
    parents: Indexes
    last_draws: Indexes


class _Tree(NamedTuple):
    size: int
    draws: Indexes  # rows of: the kind of card, copies of it already drawn, all cards already drawn
    levels: list[_Level]
    finishes: list[tuple[Indexes, Floats]]  # for each standing total: its nodes, and the orders of each


def standing_chances(up: int, shoes: Floats, rules: Rules) -> Floats:
    """Return the dealer's chances, with a row for each of 17 to 21 and a column for each shoe.

    What is missing from 1 is the chance of a blackjack or a bust.
    """
    tree = _tree(up, rules.soft17)
    batches = np.array_split(shoes, 1 + len(shoes) * tree.size // _TABLE_CELLS)
    space = np.empty(tree.size * len(batches[0]))  # shared, as the system is slow to hand out fresh memory
    return np.hstack([_weigh(tree, batch, space[: tree.size * len(batch)]) for batch in batches])


def _weigh(tree: _Tree, shoes: Floats, space: Floats) -> Floats:
    kinds, copies_gone, cards_gone = tree.draws.T
    # Past a shoe's last card the chance is zero already, so any divisor will do.
    draws = (shoes.T[kinds] - copies_gone[:, None]) / np.maximum(shoes.sum(axis=1) - cards_gone[:, None], 1)
    chances = space.reshape(tree.size, len(shoes))
    chances[0] = 1
    for nodes, parents, last_draws in tree.levels:
        np.multiply(chances.take(parents, axis=0), draws.take(last_draws, axis=0), out=chances[nodes])
    return np.array([np.einsum("n,ns->s", orders, chances.take(nodes, axis=0)) for nodes, orders in tree.finishes])


def _finishes(up: int, rules: Rules) -> dict[int, Counter[Points]]:
    """Find, for each standing total, the sets of cards that reach it and in how many orders."""
    finishes: dict[int, Counter[Points]] = {total: Counter() for total in STANDING_TOTALS}
    cards = {points: card_worth(points) for points in POINTS}
    drawing: Counter[Points] = Counter({(): 1})
    while drawing:
        before, drawing = drawing, Counter()
        for held, orders in before.items():
            hand = [cards[points] for points in (up, *held)]
            for points, card in cards.items():
                total, soft = count([*hand, card])
                if rules.dealer_draws(total, soft):
                    drawing[tuple(sorted((*held, points)))] += orders
                elif total < 21 or (total == 21 and held):
                    finishes[total][tuple(sorted((*held, points)))] += orders
    return finishes


@lru_cache(maxsize=20)
def _tree(up: int, soft17: Literal["stand", "hit"]) -> _Tree:
    finishes = _finishes(up, Rules(soft17=soft17)).values()
    beginnings = {held[:length] for sets in finishes for held in sets for length in range(len(held) + 1)}
    nodes = sorted(beginnings, key=lambda held: (len(held), held))
    place = {held: index for index, held in enumerate(nodes)}
    draws: dict[tuple[int, int, int], int] = {}
    levels = []
    for gone in range(len(nodes[-1])):
        level = [held for held in nodes if len(held) == gone + 1]
        parents = [place[held[:-1]] for held in level]
        last = [draws.setdefault((held[-1] - 1, held.count(held[-1]) - 1, gone), len(draws)) for held in level]
        levels.append(_Level(slice(place[level[0]], place[level[-1]] + 1), np.array(parents), np.array(last)))
    ends = [(np.array([place[held] for held in sets]), np.array(list(sets.values()), float)) for sets in finishes]
    return _Tree(len(nodes), np.array(list(draws)), levels, ends)
