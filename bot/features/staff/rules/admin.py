"""What a server's admins do to its chips and settings. Each deed goes in the log."""

from collections.abc import Collection, Mapping
from typing import Any

from bot.features.chips import refusals
from bot.features.chips import rules as bank
from bot.features.imports import store as import_files
from bot.features.shop.store import shops as shop
from bot.game.chips import MAX_CHIPS, Amount, in_chips
from bot.place import Place
from bot.store import jobs, ledger, long_jobs
from bot.store.casinos import admin_log, economy, house
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.economy import Economy, economy_of
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.jobs import JobKind, LongJob
from bot.store.ledger import Reason
from bot.store.transactions import Txn
from bot.ui.requests.refusals import LimitsCrossed


def _log_note(changes: Mapping[str, Any], amounts: Collection[str]) -> str:
    """Write changed settings as the log keeps them, in no particular language."""
    return ", ".join(f"{name}={in_chips(int(value)) if name in amounts else value}" for name, value in changes.items())


def choose_preset(tx: Txn, admin: Admin, place: Place, name: str) -> None:
    jobs.refuse_if_paused(tx, admin.guild_id)
    house.change(tx, place, house.PRESETS[name])
    admin_log.add(tx, admin, AdminAction.RULES, name, channel_id=place.channel_id)


def change_house(tx: Txn, admin: Admin, place: Place, wanted: Mapping[str, str]) -> None:
    """Save the settings that differ from those in force, so that a channel goes on following its server in the rest."""
    before = house.house_at(tx, place)
    after, in_force = before.changed(wanted), before.written()
    if not after.min_bet <= after.max_bet <= house.HIGHEST_BET:
        raise LimitsCrossed(house.HIGHEST_BET)
    jobs.refuse_if_paused(tx, admin.guild_id)
    if changes := {name: word for name, word in wanted.items() if word != in_force[name]}:
        house.change(tx, place, changes)
        admin_log.add(tx, admin, AdminAction.RULES, _log_note(changes, house.AMOUNTS), channel_id=place.channel_id)


def reset_house(tx: Txn, admin: Admin, place: Place) -> None:
    jobs.refuse_if_paused(tx, admin.guild_id)
    house.reset(tx, place)
    admin_log.add(tx, admin, AdminAction.RULES, "reset", channel_id=place.channel_id)


def change_economy(tx: Txn, admin: Admin, wanted: Mapping[str, Any]) -> Economy:
    jobs.refuse_if_paused(tx, admin.guild_id)
    before = economy_of(tx, admin.guild_id)
    if changes := {name: value for name, value in wanted.items() if value != getattr(before, name)}:
        staff_roles = filter(None, map(changes.get, ("moderator_role", "organiser_role")))
        if any(shop.is_or_was_sold(tx, admin.guild_id, role_id) for role_id in staff_roles):
            raise refusals.RoleWasSold
        economy.change(tx, admin.guild_id, **changes)
        admin_log.add(tx, admin, AdminAction.ECONOMY, _log_note(changes, economy.AMOUNTS))
    return economy_of(tx, admin.guild_id)


def adjust(tx: Txn, admin: Admin, deed: AdminAction, player: Player, amount: Amount, reason: str) -> tuple[int, int]:
    """Grant, take or set chips; a share is of the player's balance. Returns the change and the new balance."""
    account = enrol(tx, admin.guild_id, player)
    has = ledger.balance(tx, account)
    asked = min(bank.portion(amount, has), MAX_CHIPS)  # or granting `all` would double it until it overflowed
    if not asked and deed is not AdminAction.SET:
        raise refusals.NothingToMove
    change = {AdminAction.GRANT: asked, AdminAction.TAKE: -asked, AdminAction.SET: asked - has}[deed]
    ledger.post(tx, account, change, Reason.ADMIN, note=reason)
    admin_log.add(tx, admin, deed, reason, user_id=player.id, amount=asked)
    return change, has + change


def start_import(tx: Txn, admin: Admin, import_id: int, rows: int) -> None:
    """From here on it cannot fail or be called off: `long_jobs` carries it through, whatever happens."""
    import_files.check_open(tx, admin.guild_id, import_id)
    jobs.refuse_if_paused(tx, admin.guild_id)
    if import_files.lists_someone_erasing(tx, admin.guild_id, import_id):
        raise refusals.BeingErased
    import_files.mark_applied(tx, import_id)
    admin_log.add(tx, admin, AdminAction.IMPORT, str(rows))
    long_jobs.advance(tx, LongJob(admin.guild_id, JobKind.IMPORT, import_id, tx.now, rows))
