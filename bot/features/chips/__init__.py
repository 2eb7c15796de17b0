"""Chips away from the table: balances, free chips, gifts and history."""

from bot.features.chips.refusals import AccountTooNew, GiftOverCap, NothingToMove, TooFewRounds
from bot.features.chips.rules import check_can_pass_on, check_can_receive, check_gift_rules, portion

__all__ = [
    "AccountTooNew",
    "GiftOverCap",
    "NothingToMove",
    "TooFewRounds",
    "check_can_pass_on",
    "check_can_receive",
    "check_gift_rules",
    "portion",
]
