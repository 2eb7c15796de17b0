"""A strategy chart for any rules: the best first move, averaged over the two-card hands that share a cell."""

from collections import defaultdict

from bot.game.hand import Move
from bot.game.rules import Rules
from bot.odds.cells import LETTERS, Cell, Chart, Entry, Valued, held_as
from bot.odds.openings import Opening, openings


def valued_chart(rules: Rules) -> Chart:
    cells: defaultdict[Cell, list[Opening]] = defaultdict(list)
    for opening in sorted(openings(rules), key=lambda opening: -opening.chance):
        if opening.values:
            cells[Cell(held_as(opening.hand.cards), opening.up)].append(opening)
    return {cell: _entry(dealt) for cell, dealt in cells.items()}


def _entry(dealt: list[Opening]) -> Entry:
    chance = sum(opening.chance for opening in dealt)
    means = {move: sum(each.chance * each.values[move] for each in dealt) / chance for move in dealt[0].values}
    ranked = sorted(means, key=means.__getitem__, reverse=True)
    hands = [Valued(tuple(card.points for card in each.hand.cards), each.values) for each in dealt]
    typical = [hand for hand in hands if hand.best is ranked[0]]
    return Entry(_letters(ranked), means[ranked[0]] - means[ranked[1]], chance, tuple(typical or hands))


def _letters(ranked: list[Move]) -> str:
    """The best move's. After a double or a surrender, a small letter says what to do when that is not allowed."""
    best, *others = (LETTERS[move] for move in ranked)
    instead = {"D": "HS", "R": "HSP"}.get(best, "")
    return best + next((letter.lower() for letter in others if letter in instead), "")
