"""Amounts are integers in hundredths of a chip, so that no payout is ever rounded."""

from decimal import Decimal

CHIP = 100
MOST_CHIPS = 10**12 * CHIP  # the largest amount that anyone may type, grant or import


def chips(whole: int) -> int:
    return whole * CHIP


def in_chips(amount: int) -> Decimal:
    return Decimal(amount) / CHIP


def whole_chips(amount: int) -> int:
    """The amount, rounded down to what can be bet."""
    return amount - amount % CHIP
