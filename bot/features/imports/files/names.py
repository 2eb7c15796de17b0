"""What other bots call their columns. Where there are several groups, the first that matches any column decides."""

import re
from functools import lru_cache

IDS = (
    {"userid", "discordid", "discorduserid", "memberid", "playerid"},
    {"id"},
    {"user", "member", "player"},
    {"uid", "discord", "accountid", "snowflake"},
)
SERVERS = {"guildid", "serverid", "guild", "server", "gid"}

BALANCES = {"balance"}, {"chips"}
CASH = {"coins", "credits", "cash", "money", "amount", "points", "wallet"}
RARER_CASH = {
    *("bal", "currency", "currencyamount", "funds", "pocket", "purse", "gold", "tokens"),
    *("cashbalance", "walletbalance", "walletamount", "coinsinwallet", "userbalance", "currentbalance"),
}
BANKS = {"bank", "bankbalance", "bankamount", "bankmoney", "bankcoins", "coinsinbank", "inbank", "savings", "vault"}
TOTALS = {"total"}, {"totalbalance"}
NET_WORTH = {"networth"}  # which may count a player's items too
ON_TABLES = {"ontables"}

ANY_ID = set[str]().union(*IDS)
ANY_AMOUNT = set[str]().union(*BALANCES, CASH, RARER_CASH, BANKS, *TOTALS, NET_WORTH)
KNOWN = ANY_ID | SERVERS | ANY_AMOUNT | ON_TABLES

_WRAPPER = r"^(?:(?:bal|balances?|money|currency|economy|eco|data|account|profile)\.)+(?=\w)"


@lru_cache(maxsize=256)
def _letters(name: str) -> str:
    """Keep only the letters and any NUL, so that a UTF-16 file has no header and its sender is told how to save it."""
    return re.sub(rf"{_WRAPPER}|\([^()]*\)|[^a-z\0]", "", name.casefold())


def plain(name: str) -> str:
    """Reduce a column's name to its letters, less any note in brackets and the `economy.` of `economy.cash`."""
    return _letters(name[:200])
