"""How a scripted player plays a hand: by the part of basic strategy that people remember, or by temperament."""

from enum import Enum, auto
from random import Random
from typing import assert_never

from bot.demo.reading import Label

Cards = tuple[int, ...]


class Style(Enum):
    BY_THE_BOOK = auto()
    CAUTIOUS = auto()
    BOLD = auto()
    ON_A_HUNCH = auto()


def _total(cards: Cards) -> int:
    return sum(cards) + 10 if 1 in cards and sum(cards) <= 11 else sum(cards)


def _by_the_book(cards: Cards, upcard: int) -> dict[Label, bool]:
    hard, dealer_is_weak = sum(cards), 2 <= upcard <= 6
    is_soft = _total(cards) != hard
    return {
        Label.SPLIT: cards in ((1, 1), (8, 8)),
        Label.DOUBLE: not is_soft and (hard == 11 or (hard == 10 and dealer_is_weak)),
        Label.HIT: _total(cards) < (18 if is_soft else 12 if dealer_is_weak else 17),
    }


def _cautious(cards: Cards, upcard: int) -> dict[Label, bool]:
    return {
        Label.INSURE: True,
        Label.SURRENDER: sum(cards) in (14, 15, 16) and upcard in (9, 10, 1),
        Label.HIT: sum(cards) < 12 and _total(cards) < 17,
    }


def _bold(cards: Cards) -> dict[Label, bool]:
    return {Label.SPLIT: True, Label.DOUBLE: 7 <= sum(cards) <= 12 and _total(cards) < 20, Label.HIT: sum(cards) < 17}


def _on_a_hunch(cards: Cards, dice: Random) -> dict[Label, bool]:
    return {
        Label.INSURE: dice.random() < 0.5,
        Label.SPLIT: dice.random() < 0.5,
        Label.DOUBLE: sum(cards) < 16 and dice.random() < 0.3,
        Label.HIT: dice.random() < (20.5 - _total(cards)) / 9,
    }


def preferred_moves(style: Style, cards: Cards, dealer: Cards, dice: Random) -> list[Label]:
    """List moves best first, whatever is being asked.

    The rules, the hand or a short balance may forbid any but the last two.
    """
    match style:
        case Style.BY_THE_BOOK:
            wishes = _by_the_book(cards, dealer[0])
        case Style.CAUTIOUS:
            wishes = _cautious(cards, dealer[0])
        case Style.BOLD:
            wishes = _bold(cards)
        case Style.ON_A_HUNCH:
            wishes = _on_a_hunch(cards, dice)
        case _:
            assert_never(style)
    return [*(move for move, is_wanted in wishes.items() if is_wanted), Label.DECLINE, Label.STAND]
