"""What a server's admins do to its chips and settings. Each action goes in the log."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, assert_never

from bot.features import chips, shop, standings
from bot.features.staff import refusals
from bot.game.chips import MAX_CHIPS, Amount, in_chips
from bot.place import Place
from bot.store import jobs, ledger
from bot.store.casinos import admin_log, economy, house
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.economy import Economy, economy_of
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.ledger import Reason
from bot.store.transactions import Txn

MAX_DAILY_ROLES = 10

Adjustment = Literal[AdminAction.GRANT, AdminAction.TAKE, AdminAction.SET]


def _log_note(changes: Mapping[str, Any], amounts: Collection[str]) -> str:
    """Write changed settings as the log keeps them, in no particular language."""
    return ", ".join(f"{name}={in_chips(int(value)) if name in amounts else value}" for name, value in changes.items())


def choose_preset(tx: Txn, admin: Admin, place: Place, name: str) -> None:
    """Take up a preset's rules. Its bet limits replace only the default ones, never any that an admin chose."""
    jobs.refuse_if_paused(tx, admin.guild_id)
    preset, in_force = house.PRESETS[name], house.limits_in(house.house_at(tx, place).written())
    sets_limits = house.limits_in(house.House().written()) == in_force != house.limits_in(preset)
    before = house.overrides(tx, place)
    house.change(tx, place, preset if sets_limits else house.without_limits(preset))
    if house.overrides(tx, place) != before:
        admin_log.add(tx, admin, AdminAction.RULES, name, channel_id=place.channel_id)


def change_house(tx: Txn, admin: Admin, place: Place, wanted: Mapping[str, str]) -> None:
    """Save the settings that differ from those in force, so that a channel goes on following its server in the rest."""
    before = house.house_at(tx, place)
    after, in_force = before.changed(wanted), before.written()
    if not after.min_bet <= after.max_bet <= house.MAX_ALLOWED_BET:
        raise refusals.LimitsCrossed(house.MAX_ALLOWED_BET)
    jobs.refuse_if_paused(tx, admin.guild_id)
    if changes := {name: word for name, word in wanted.items() if word != in_force[name]}:
        house.change(tx, place, changes)
        admin_log.add(tx, admin, AdminAction.RULES, _log_note(changes, house.AMOUNTS), channel_id=place.channel_id)


def reset_house(tx: Txn, admin: Admin, place: Place) -> None:
    jobs.refuse_if_paused(tx, admin.guild_id)
    if house.overrides(tx, place):
        house.reset(tx, place)
        admin_log.add(tx, admin, AdminAction.RULES, "reset", channel_id=place.channel_id)


def change_economy(tx: Txn, admin: Admin, wanted: Mapping[str, Any]) -> Economy:
    """Save the settings that differ from the stored ones, and return the economy as it then is."""
    jobs.refuse_if_paused(tx, admin.guild_id)
    before = economy_of(tx, admin.guild_id)
    if changes := {name: value for name, value in wanted.items() if value != getattr(before, name)}:
        staff_roles = filter(None, map(changes.get, ("moderator_role", "organiser_role")))
        if any(shop.is_or_was_sold(tx, admin.guild_id, role_id) for role_id in staff_roles):
            raise refusals.RoleWasSold
        if zone := changes.get("time_zone"):
            standings.carry_week_into(tx, admin.guild_id, zone)
        economy.change(tx, admin.guild_id, **changes)
        admin_log.add(tx, admin, AdminAction.ECONOMY, _log_note(changes, economy.AMOUNTS))
    return economy_of(tx, admin.guild_id)


def note_deleted(tx: Txn, guild_id: int, gone: Collection[tuple[str, int]]) -> None:
    """Store which settings' roles and channels are gone, by name and id, and tell of each in the log once."""
    jobs.refuse_if_paused(tx, guild_id)
    known = economy_of(tx, guild_id).deleted
    economy.change(tx, guild_id, deleted=tuple(chosen for _, chosen in gone))
    for setting in dict.fromkeys(name for name, chosen in gone if chosen not in known):
        admin_log.add(tx, Admin(guild_id, 0), AdminAction.DELETED, setting)


def set_daily_bonus(tx: Txn, admin: Admin, role_id: int, amount: int, existing: Collection[int]) -> None:
    """Set what a role adds to the daily claim, or take its bonus away with 0. Deleted roles are dropped."""
    bonuses = dict(economy_of(tx, admin.guild_id).daily_roles) | {role_id: amount}
    kept = tuple((each, bonus) for each, bonus in bonuses.items() if bonus and each in existing)
    if len(kept) > MAX_DAILY_ROLES:
        raise refusals.TooManyDailyRoles(MAX_DAILY_ROLES)
    change_economy(tx, admin, {"daily_roles": kept})


def adjust(tx: Txn, admin: Admin, action: Adjustment, player: Player, amount: Amount, reason: str) -> tuple[int, int]:
    """Grant, take or set chips, and return the change and the new balance. A share is of the player's balance."""
    account = enrol(tx, admin.guild_id, player)
    has = ledger.balance(tx, account)
    asked = min(chips.portion(amount, has), MAX_CHIPS)  # or granting `all` would double it until it overflowed
    if not asked and action is not AdminAction.SET:
        raise chips.NothingToMove
    match action:
        case AdminAction.GRANT:
            change = asked
        case AdminAction.TAKE:
            change = -asked
        case AdminAction.SET:
            change = asked - has
        case _:
            assert_never(action)
    if change > 0:
        chips.check_can_receive(tx, account)
    ledger.post(tx, account, change, Reason.ADMIN, note=reason)
    admin_log.add(tx, admin, action, reason, user_id=player.id, amount=asked)
    return change, ledger.balance(tx, account)
