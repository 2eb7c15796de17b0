"""What a bet is made of decides whose purse it comes from, and on what terms."""

from typing import NamedTuple

from bot.features.tournaments.rules import scoring
from bot.game.chips import chips
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.refusal import Refusal
from bot.store.casinos.house import House
from bot.store.ledger import WALLET
from bot.store.refusals import NotEnoughChips, StackTooSmall

PRACTICE_BET = chips(100)  # never shown or taken: the engine and the coach count in parts of a bet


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


def stakes_at(house: House) -> Stakes:
    return Stakes.PRACTICE if house.practice else Stakes.CHIPS


def terms_of(stakes: Stakes, house: House) -> Terms:
    if stakes is Stakes.TOURNAMENT:  # the same for all, with no help, and in turn: a later seat's edge is rotated
        return Terms(stakes, scoring.MIN_BET, scoring.MAX_BET, (), hints=False, together=False)
    return Terms(stakes, house.min_bet, house.max_bet, house.side_bets, house.hints, house.together)


def ordinary_terms(house: House) -> Terms:
    return terms_of(stakes_at(house), house)


def stack_purse(table_id: int) -> str:
    return f"stack:{table_id}"


def purse(stakes: Stakes, table_id: int) -> str | None:
    """None where nothing is bet."""
    return WALLET if stakes is Stakes.CHIPS else stack_purse(table_id) if stakes is Stakes.TOURNAMENT else None
