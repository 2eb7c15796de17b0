"""Amounts are integers in hundredths of a chip, so that no payout is ever rounded."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated

CHIP = 100
MAX_CHIPS = 10**12 * CHIP  # the largest amount that anyone may type, grant or import

# The type of a setting that is an amount of chips, which tells it from one that is a count.
Hundredths = Annotated[int, "hundredths of a chip"]


def chips(whole: int) -> int:
    return whole * CHIP


def in_chips(amount: int) -> Decimal:
    """Convert hundredths to chips, exactly."""
    return Decimal(amount) / CHIP


def whole_chips(amount: int) -> int:
    """Round an amount down to what can be bet."""
    return amount - amount % CHIP


@dataclass(frozen=True, slots=True)
class Share:
    """`half`, `all` or a percentage, of chips that are counted only when it is spent."""

    part: Fraction

    def of(self, available: int) -> int:
        return int(available * self.part)


Amount = int | Share


def from_chips(written: str) -> int:
    """Read an amount that was written out from `in_chips`, as hundredths."""
    return int(Decimal(written) * CHIP)
