"""Becoming a player on a server, and ceasing to be one."""

from collections.abc import Collection

from bot.economy.refusals import BeingErased
from bot.store import ledger, players, privacy
from bot.store.economy import economy_of
from bot.store.ledger import Account
from bot.store.players import FreeChips, Player, Preferences
from bot.store.servers import DAY
from bot.store.transactions import Txn


def enrol(tx: Txn, guild_id: int, player: Player) -> Account:
    """A player's wallet. The first time, it is opened with the starting chips, unless they had one and deleted it."""
    account = Account(guild_id, player.id)
    if known := players.known(tx, guild_id, player.id):
        if known.is_erasing:
            raise BeingErased
        if player.name and player != known.player:
            players.rename(tx, guild_id, player)
        return account
    erased = players.take_erased(tx, guild_id, player.id)
    players.add(tx, guild_id, player, erased or FreeChips())
    ledger.open_account(tx, account, 0 if erased else economy_of(tx, guild_id).starting)
    return account


def balance_or_starting(tx: Txn, account: Account) -> int:
    """What someone could bet, without making a player of them."""
    is_new = not (players.known(tx, *account[:2]) or players.erased_among(tx, account.guild_id, [account.user_id]))
    return economy_of(tx, account.guild_id).starting if is_new else ledger.balance(tx, account)


def enrol_many(tx: Txn, guild_id: int, user_ids: Collection[int]) -> None:
    """Empty wallets for those who have none, in bulk."""
    for user_id in players.erased_among(tx, guild_id, user_ids):
        enrol(tx, guild_id, Player(user_id))
    players.add_unnamed(tx, guild_id, user_ids)


def prefer(tx: Txn, guild_id: int, player: Player, language: str | None, ping: bool | None) -> Preferences:
    """Change what is given. The language `auto` takes the player's own choice away."""
    enrol(tx, guild_id, player)
    chosen = players.preferences(tx, guild_id, player.id)
    if language is not None:
        chosen = chosen._replace(language=None if language == "auto" else language)
    if ping is not None:
        chosen = chosen._replace(ping=ping)
    players.set_preferences(tx, guild_id, player.id, chosen)
    return chosen


def erase(tx: Txn, account: Account) -> None:
    """Delete a player who asked for it, keeping only enough that deleting is no way to free chips."""
    if not ((known := players.known(tx, *account[:2])) and known.is_erasing):
        return
    kept = players.free_chips(tx, account)
    if ledger.given_since(tx, account, tx.now - DAY):  # the gifts that bar a top-up are about to be forgotten
        kept = kept._replace(top_up_from=tx.now + DAY)
    privacy.erase(tx, account, kept)
