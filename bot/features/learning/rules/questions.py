"""Deals the cards for each kind of question. Every answer is the odds engine's."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from bot.features.learning.rules.schedule import SET_SIZE
from bot.features.learning.store.drills import Depleted, MoveQuestion, RunningCountQuestion, TrueCountQuestion
from bot.game.cards import DECK, Card, notation
from bot.game.hand import Move
from bot.odds import hi_lo
from bot.odds.cells import Cell, Chart, Valued
from bot.odds.hi_lo import CountPlay

OPTIONS = 5  # the buttons that fit one row
SEATS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 3)  # in each batch of a running count, beside the dealer
SEATS_FROM_ONE_DECK = (1, 1, 1, 1, 1, 1, 1, 1, 2, 2)
TRUE_COUNTS = -5, 8  # the lowest and highest that are asked
MIN_FROM_HALF = 0.1  # or a true count could fairly be rounded either way
CHANGED_PLAYS = 6  # of the eight that are not about insurance


def _move_question(hand: Valued, up: int, shoe: Depleted | None, random: Random) -> MoveQuestion:
    deck = random.sample(DECK, len(DECK))
    *cards, upcard = (
        deck.pop(next(at for at, card in enumerate(deck) if card.points == points))
        for points in (*random.sample(hand.points, 2), up)
    )
    return MoveQuestion(notation(cards), upcard.code, dict(hand.values), shoe)


def about_cells(chart: Chart, cells: Iterable[Cell], random: Random) -> list[MoveQuestion]:
    return [_move_question(random.choice(chart[cell].hands), cell.up, None, random) for cell in cells]


def _around(number: int, random: Random) -> tuple[int, ...]:
    """Return consecutive answers to choose from, with the right one at a random place among them."""
    lowest = number - random.randrange(OPTIONS)
    return tuple(range(lowest, lowest + OPTIONS))


def running_counts(decks: int, random: Random) -> Iterator[RunningCountQuestion]:
    """Ask for one count, kept through ten batches of cards from one shoe."""
    shoe = random.sample(DECK * decks, len(DECK) * decks)
    dealing, seen = iter(shoe), list[Card]()
    for seats in SEATS if decks > 1 else SEATS_FROM_ONE_DECK:
        sizes = [2, *(random.choice((2, 3)) if decks > 1 else 2 for _ in range(seats))]
        hands = [list(islice(dealing, size)) for size in sizes]
        seen += (card for hand in hands for card in hand)
        count = hi_lo.running_count(seen)
        yield RunningCountQuestion(count, _around(count, random), tuple(map(notation, hands)), len(shoe) - len(seen))


def _plausible_counts(dealt: int) -> range:
    furthest = dealt // 4 + 2  # a shuffled shoe seldom strays further from nought
    return range(-furthest, furthest + 1)


def true_counts(decks: int, random: Random) -> Iterator[TrueCountQuestion]:
    """Ask for true counts.

    None lies half way between two answers, or is further from nought than the cards dealt could make it.
    """
    least, most = TRUE_COUNTS
    possible = [
        (running, left, true)
        for left in hi_lo.depths(decks)
        for running in _plausible_counts(decks * len(DECK) - left)
        if running
        and least <= (true := hi_lo.true_count(running, left)) <= most
        and abs(true % 1 - 0.5) > MIN_FROM_HALF
    ]
    for running, left, true in random.sample(possible, SET_SIZE):
        yield TrueCountQuestion(round(true), _around(round(true), random), running, left)


def count_plays(plays: Sequence[CountPlay], random: Random) -> list[MoveQuestion]:
    """Ask mostly for plays that the count changes. If all were, the chart's answer could always be ruled out."""
    shuffled = random.sample(plays, len(plays))
    insurance = [play for play in shuffled if Move.INSURE in play.hand.values]
    changed = [play for play in shuffled if play.hand.best is not play.from_a_fresh_shoe.best]
    moves = [play for play in changed if play not in insurance][:CHANGED_PLAYS]
    moves += [play for play in shuffled if play not in changed and play not in insurance]
    taken = [play for play in insurance if play in changed][:1]
    chosen = [*taken, *[play for play in insurance if play not in taken][:1], *moves][:SET_SIZE]
    return [
        _move_question(play.hand, play.up, Depleted(play.unseen, play.from_a_fresh_shoe.best), random)
        for play in random.sample(chosen, len(chosen))
    ]
