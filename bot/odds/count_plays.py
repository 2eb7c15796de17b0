"""The common decisions that a count can change, each valued exactly in shoes of several counts."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle

from bot.game.chips import CHIP
from bot.game.hand import Hand
from bot.game.rules import Rules
from bot.odds import hi_lo
from bot.odds.cells import Cell, Chart, Held, Kind, Valued
from bot.odds.hi_lo import CountPlay
from bot.odds.unseen import NotInShoe, ShoeTooShort, Unseen, card_worth, full_shoe, insurance_moves, without
from bot.odds.values import move_values

CELLS = 24  # how many of the chart's cells are asked about
MARGIN_PADDING = 0.03  # keeps a rare toss-up from outranking a common close call
TRUE_COUNTS = (-5, -3, -1, 2, 4, 6, 8)
MIN_MARGIN = 0.004  # below it, the answer would turn on ranks that Hi-Lo does not tell apart
_INSURED = Cell(Held(Kind.HARD, 17), 1)


def _shoes(points: tuple[int, ...], up: int, decks: int, turn: int) -> Iterator[Unseen]:
    """Yield the unseen cards at each true count that the shoe can hold beside the cards on the table.

    `turn` varies how deep into the shoe they are.
    """
    room, depths = without(full_shoe(decks), map(card_worth, (*points, up))), list(hi_lo.depths(decks))
    depths = depths[turn % len(depths) :] + depths[: turn % len(depths)]
    for true, cards_left in zip(TRUE_COUNTS, cycle(depths)):
        unseen = hi_lo.typical_shoe(round(true * cards_left / (4 * hi_lo.SUIT)), cards_left)
        if all(0 <= left <= most for left, most in zip(unseen, room, strict=True)):
            yield unseen


def _insurance(points: tuple[int, ...], unseen: Unseen) -> Valued:
    return Valued(points, insurance_moves(unseen))


def _plays(chart: Chart, rules: Rules) -> Iterator[CountPlay]:
    likely_to_change = sorted(chart, key=lambda cell: (chart[cell].margin + MARGIN_PADDING) / chart[cell].chance)
    for turn, cell in enumerate(likely_to_change[:CELLS]):
        usual = chart[cell].hands[0]
        hand = Hand(tuple(map(card_worth, usual.points)), CHIP)
        for unseen in _shoes(usual.points, cell.up, rules.decks, turn):
            with suppress(NotInShoe, ShoeTooShort):
                values = move_values(hand, card_worth(cell.up), unseen, rules)
                yield CountPlay(Valued(usual.points, values), cell.up, unseen, usual)
    for turn, (points, _) in enumerate(chart[_INSURED].hands * 2):
        usual = _insurance(points, without(full_shoe(rules.decks), map(card_worth, (*points, 1))))
        for unseen in _shoes(points, 1, rules.decks, turn):
            yield CountPlay(_insurance(points, unseen), 1, unseen, usual)


def _is_clear(play: CountPlay) -> bool:
    best, next_best, *_ = sorted(play.hand.values.values(), reverse=True)
    return best - next_best >= MIN_MARGIN


def count_plays(chart: Chart, rules: Rules) -> tuple[CountPlay, ...]:
    return tuple(filter(_is_clear, _plays(chart, rules)))
