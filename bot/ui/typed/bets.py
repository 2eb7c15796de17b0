"""Bets as players type them, with examples and suggestions that this table would take."""

from collections.abc import Mapping
from typing import Any

from bot.game.chips import CHIP, Amount
from bot.game.side_bets import SideBet
from bot.tables.stakes import Terms
from bot.ui.typed.amounts import read_amount, share_words
from bot.ui.words import Words


def _amounts(least: int, most: int, multiples: tuple[int, ...]) -> list[str]:
    return [str(least * times // CHIP) for times in multiples if least * times <= most]


def bet_suggestions(terms: Terms, available: int) -> list[str]:
    shares = [word for word, part in (("half", available // 2), ("all", available)) if part >= terms.min_bet]
    return _amounts(terms.min_bet, min(terms.max_bet, available), (1, 2, 5, 10, 50, 100)) + shares


def side_bet_suggestions(terms: Terms, bet: SideBet) -> list[str]:
    """Suggest amounts for a side bet, none of them more than the smallest main bet."""
    return _amounts(CHIP, terms.min_bet, (1, 5, 10, 25, 100)) if bet in terms.side_bets else []


def read_bet(_: Words, typed: str, terms: Terms) -> Amount:
    everything = share_words(_)[1].partition(",")[0]
    return read_amount(_, typed, examples=(*_amounts(terms.min_bet, terms.max_bet, (1, 2)), everything))


def read_side_bets(_: Words, typed: Mapping[Any, str | None], terms: Terms) -> dict[SideBet, Amount]:
    """Read the amount of every side bet. One that is blank or left out is 0."""
    examples = ("0", *_amounts(CHIP, terms.min_bet, (1, 5, 10)))
    texts = {bet: (typed.get(bet) or "").strip() for bet in SideBet}
    return {bet: read_amount(_, text, zero=True, examples=examples) if text else 0 for bet, text in texts.items()}
