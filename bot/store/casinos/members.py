"""How someone becomes a player on a server. Only doing something makes a player; looking never does."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from bot.store import jobs, ledger
from bot.store.casinos import erased, gifts, players
from bot.store.casinos.economy import economy_of
from bot.store.casinos.guilds import current_season
from bot.store.casinos.players import FreeChips, Player, Preferences
from bot.store.ledger import Account, Holding
from bot.store.refusals import BeingErased
from bot.store.transactions import Txn


class Finances(NamedTuple):
    """A player's chips, and when they may next have free ones."""

    holding: Holding
    free: FreeChips


def _on_arrival(tx: Txn, guild_id: int, user_id: int) -> Finances:
    """Return what a newcomer starts with.

    Deleting one's data is no way to starting chips before the next season, nor ever to free chips sooner.
    """
    kept = erased.find(tx, guild_id, user_id)
    has_had_them = kept and kept.season >= current_season(tx, guild_id)
    starting = 0 if has_had_them else economy_of(tx, guild_id).starting
    return Finances(Holding(starting, 0), kept.free if kept else FreeChips())


def finances_of(tx: Txn, account: Account) -> Finances:
    """Return what someone has, or would have on first playing."""
    jobs.refuse_if_paused(tx, account.guild_id)
    if not players.known(tx, *account[:2]):
        holding, free = _on_arrival(tx, *account[:2])
        return Finances(Holding(holding.balance + gifts.held_for(tx, account), 0), free)
    return Finances(ledger.holding(tx, account), players.free_chips(tx, account))


def _add(tx: Txn, guild_id: int, player: Player) -> None:
    holding, free = _on_arrival(tx, guild_id, player.id)
    erased.save(tx, guild_id, player.id, None)
    players.add(tx, guild_id, player, free)
    ledger.open_account(tx, Account(guild_id, player.id), holding.balance)
    gifts.resume(tx, Account(guild_id, player.id))


def enrol(tx: Txn, guild_id: int, player: Player) -> Account:
    """Return the wallet of someone who is about to use it, making them a player if they are new."""
    jobs.refuse_if_paused(tx, guild_id)
    if not (known := players.known(tx, guild_id, player.id)):
        _add(tx, guild_id, player)
    elif known.is_erasing:
        raise BeingErased
    elif player.name and player != known.player:
        players.rename(tx, guild_id, player)
    if known and known.is_absent:
        players.set_absent(tx, guild_id, [player.id], False)
    return Account(guild_id, player.id)


def enrol_many(tx: Txn, guild_id: int, user_ids: Collection[int]) -> None:
    """Give an empty wallet to each of these people who has none."""
    for user_id in erased.among(tx, guild_id, user_ids):
        if not players.known(tx, guild_id, user_id):
            _add(tx, guild_id, Player(user_id))
            players.set_absent(tx, guild_id, [user_id], players.UNASKED)
    players.add_unnamed(tx, guild_id, user_ids)


def prefer(tx: Txn, guild_id: int, player: Player, changes: Mapping[str, Any]) -> Preferences:
    """Change a player's preferences. Someone who changes nothing does not become a player."""
    before = players.preferences(tx, guild_id, player.id)
    chosen = before._replace(**changes)
    if chosen != before:
        enrol(tx, guild_id, player)
        players.set_preferences(tx, guild_id, player.id, chosen)
    return chosen
