"""A bet that a table turned away goes along with the buttons that lead to another table."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction

from bot.game.chips import Amount, Share
from bot.game.side_bets import SideBet
from bot.refusal import Carries, Offer, Refusal

_MAX_DENOMINATOR = 10**6  # of a share, so that three fit in a button's id


def _written(amount: Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    return "{}/{}".format(*amount.part.limit_denominator(_MAX_DENOMINATOR).as_integer_ratio())


def read(code: str) -> tuple[Amount, dict[SideBet, Amount]]:
    """Return the main bet and the side bets that a button carries."""
    main, *sides = (Share(Fraction(each)) if "/" in each else int(each) for each in code.split(","))
    return main, dict(zip(SideBet, sides, strict=False))


@contextmanager
def carrying(main: Amount | None, sides: Mapping[SideBet, Amount]) -> Iterator[None]:
    """Add this bet to those buttons of a refusal that can place one."""

    def with_bet(offer: Offer) -> Offer:
        if not main or offer.carries is not Carries.NO_BET_YET:
            return offer
        code = ",".join(map(_written, (main, *(sides.get(bet, 0) for bet in SideBet))))
        return offer._replace(route=f"{offer.route}:{code}", carries=Carries.A_BET)

    try:
        yield
    except Refusal as refusal:
        refusal.offering(*map(with_bet, refusal.offers))
        raise
