"""What a bet is made of decides whose purse it comes from, and on what terms."""

from typing import NamedTuple, assert_never

from bot.game.chips import chips
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.refusal import Refusal
from bot.store.casinos.house import House
from bot.store.ledger import WALLET
from bot.store.refusals import NotEnoughChips, StackTooSmall

PRACTICE_BET = chips(100)  # never shown or taken: the engine and the coach count in parts of a bet


class BetRange(NamedTuple):
    least: int
    most: int


class Terms(NamedTuple):
    """What a table offers. The house's own settings stay as the admins made them."""

    stakes: Stakes
    min_bet: int
    max_bet: int
    side_bets: tuple[SideBet, ...]
    hints: bool
    together: bool

    def too_few(self, has: int, needs: int) -> Refusal:
        return (StackTooSmall if self.stakes is Stakes.TOURNAMENT else NotEnoughChips)(has, needs)


def stakes_at(house: House, stack_bets: BetRange | None = None) -> Stakes:
    return Stakes.TOURNAMENT if stack_bets else Stakes.PRACTICE if house.practice else Stakes.CHIPS


def terms_of(stakes: Stakes, house: House, stack_bets: BetRange | None) -> Terms:
    """Stacks are bet on the same terms everywhere: with no help, and in turn, as a later seat's edge is rotated."""
    if stack_bets and stakes is Stakes.TOURNAMENT:
        return Terms(stakes, *stack_bets, (), hints=False, together=False)
    return Terms(stakes, house.min_bet, house.max_bet, house.side_bets, house.hints, house.together)


def ordinary_terms(house: House) -> Terms:
    return terms_of(stakes_at(house), house, None)


def stack_purse(table_id: int) -> str:
    return f"stack:{table_id}"


def purse(stakes: Stakes, table_id: int) -> str | None:
    """Return the name of the purse that bets come from, or None where nothing is bet."""
    match stakes:
        case Stakes.CHIPS:
            return WALLET
        case Stakes.TOURNAMENT:
            return stack_purse(table_id)
        case Stakes.PRACTICE:
            return None
        case _:
            assert_never(stakes)
