"""What moderators do about a player. Each action goes in the log."""

from bot.features import privacy, standings, tournaments
from bot.features.staff import refusals
from bot.store import jobs, ledger
from bot.store.casinos import admin_log, bans, erased, gifts, players
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.bans import Ban
from bot.store.casinos.gifts import Gift
from bot.store.ledger import Account
from bot.store.refusals import AlreadyDone
from bot.store.transactions import Txn


def ban(tx: Txn, moderator: Admin, user_id: int, reason: str, seconds: int | None) -> list[int]:
    """Ban a player, in place of any earlier ban, and return the tables of the tournaments that they organise.

    With no `seconds`, it is for good.
    """
    jobs.refuse_if_paused(tx, moderator.guild_id)
    if user_id == moderator.user_id:
        raise refusals.NotOnYourself
    bans.save(tx, moderator.guild_id, Ban(user_id, tx.now, tx.now + seconds if seconds else None, reason))
    admin_log.add(tx, moderator, AdminAction.BAN, reason, user_id=user_id, amount=seconds)
    return tournaments.stop_organising(tx, Account(moderator.guild_id, user_id))


def unban(tx: Txn, moderator: Admin, user_id: int) -> None:
    if not bans.on(tx, account := Account(moderator.guild_id, user_id)):
        raise refusals.NotBanned
    bans.lift(tx, account)
    admin_log.add(tx, moderator, AdminAction.UNBAN, user_id=user_id)


def take_back_gift(tx: Txn, moderator: Admin, gift_id: int) -> tuple[Gift, int]:
    """Take back a gift, and return it with the amount that its receiver could pay at once. They owe the rest."""
    jobs.refuse_if_paused(tx, guild_id := moderator.guild_id)
    if not (gift := gifts.find(tx, guild_id, gift_id)):
        raise AlreadyDone
    if gift.giver_id == moderator.user_id or gift.giver_mark == erased.mark_of(tx, guild_id, moderator.user_id):
        raise refusals.NotOnYourself
    taken = gifts.take_back(tx, guild_id, gift)
    admin_log.add(
        tx, moderator, AdminAction.TAKE_BACK, user_id=gift.receiver_id, other_id=gift.giver_id, amount=gift.amount
    )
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
