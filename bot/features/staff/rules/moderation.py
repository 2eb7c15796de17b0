"""What moderators do about a player. Each action goes in the log."""

from bot.features import privacy, standings
from bot.features.staff import refusals
from bot.features.staff.store import Gift, find_gift, take_back_key
from bot.store import jobs, ledger
from bot.store.casinos import admin_log, bans, players
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.bans import Ban
from bot.store.ledger import Account, Reason
from bot.store.refusals import AlreadyDone
from bot.store.transactions import Txn


def ban(tx: Txn, moderator: Admin, user_id: int, reason: str, seconds: int | None) -> Ban:
    """Ban a player, in place of any earlier ban. With no `seconds`, it is for good."""
    jobs.refuse_if_paused(tx, moderator.guild_id)
    if user_id == moderator.user_id:
        raise refusals.NotOnYourself
    bans.save(tx, moderator.guild_id, made := Ban(user_id, tx.now, tx.now + seconds if seconds else None, reason))
    admin_log.add(tx, moderator, AdminAction.BAN, reason, user_id=user_id, amount=seconds)
    return made


def unban(tx: Txn, moderator: Admin, user_id: int) -> None:
    if not bans.on(tx, account := Account(moderator.guild_id, user_id)):
        raise refusals.NotBanned
    bans.lift(tx, account)
    admin_log.add(tx, moderator, AdminAction.UNBAN, user_id=user_id)


def take_back_gift(tx: Txn, moderator: Admin, gift_id: int) -> tuple[Gift, int]:
    """Give back as much of a gift as its receiver still has, and return the gift and that amount."""
    jobs.refuse_if_paused(tx, guild_id := moderator.guild_id)
    if not (gift := find_gift(tx, guild_id, gift_id)):
        raise AlreadyDone
    if gift.giver_id == moderator.user_id:
        raise refusals.NotOnYourself
    receiver, reason = Account(guild_id, gift.receiver_id), Reason.GIFT_TAKEN_BACK
    if not (taken := min(gift.amount, ledger.balance(tx, receiver))):
        raise refusals.NothingToTakeBack
    ledger.post(tx, receiver, -taken, reason, key=take_back_key(gift.id), other_id=gift.giver_id)
    if gift.giver_id and ledger.has_wallet(tx, giver := Account(guild_id, gift.giver_id)):
        ledger.post(tx, giver, taken, reason, other_id=gift.receiver_id)
    admin_log.add(tx, moderator, AdminAction.TAKE_BACK, user_id=gift.receiver_id, other_id=gift.giver_id, amount=taken)
    return gift, taken


def strip_title(tx: Txn, moderator: Admin, user_id: int, held: int) -> None:
    """Strip a player of their latest title. Naming how many they hold makes a double click strip only one."""
    jobs.refuse_if_paused(tx, moderator.guild_id)
    account = Account(moderator.guild_id, user_id)
    if standings.count_titles(tx, account) != held or not standings.strip_latest_title(tx, account):
        raise AlreadyDone
    admin_log.add(tx, moderator, AdminAction.STRIP_TITLE, user_id=user_id)


def remove_account(tx: Txn, admin: Admin, user_id: int) -> None:
    """Have a player's account on this server erased, as if they had asked for deletion."""
    jobs.refuse_if_paused(tx, admin.guild_id)
    if not players.is_kept(tx, admin.guild_id, user_id):
        raise AlreadyDone
    worth = ledger.holding(tx, Account(admin.guild_id, user_id)).worth
    admin_log.add(tx, admin, AdminAction.REMOVE, user_id=user_id, amount=worth)
    privacy.ask_for_erasure(tx, user_id, admin.guild_id)
