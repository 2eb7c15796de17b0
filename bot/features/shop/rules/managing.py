"""What a server's admins do to its shop. Each change goes in the log."""

from bot.features.shop.refusals import TooManyRoles
from bot.features.shop.store import shops
from bot.features.shop.store.shops import RolePrice
from bot.store import jobs
from bot.store.casinos import admin_log
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.transactions import Txn

MAX_ROLES = 20  # which one menu and one message can hold
MAX_ROLE_DAYS = 365


def set_open(tx: Txn, admin: Admin, is_open: bool) -> None:
    jobs.refuse_if_paused(tx, admin.guild_id)
    if (before := shops.shop_of(tx, admin.guild_id)).is_open != is_open:
        shops.save(tx, admin.guild_id, before._replace(is_open=is_open))
        admin_log.add(tx, admin, AdminAction.OPEN_SHOP if is_open else AdminAction.CLOSE_SHOP)


def set_lowest_price(tx: Txn, admin: Admin, price: int) -> None:
    jobs.refuse_if_paused(tx, admin.guild_id)
    if (before := shops.shop_of(tx, admin.guild_id)).lowest_price != price:
        shops.save(tx, admin.guild_id, before._replace(lowest_price=price))
        admin_log.add(tx, admin, AdminAction.PRICE_SHOP, amount=price)


def list_role(tx: Txn, admin: Admin, role_id: int, price: RolePrice) -> None:
    jobs.refuse_if_paused(tx, admin.guild_id)
    listed = shops.role_prices(tx, admin.guild_id)
    if role_id not in listed and len(listed) >= MAX_ROLES:
        raise TooManyRoles(MAX_ROLES)
    if listed.get(role_id) != price:
        shops.list_role(tx, admin.guild_id, role_id, price)
        note = f"{role_id} {price.days}" if price.days else str(role_id)
        admin_log.add(tx, admin, AdminAction.LIST_ROLE, note, amount=price.chips)


def unlist_role(tx: Txn, admin: Admin, role_id: int) -> None:
    jobs.refuse_if_paused(tx, admin.guild_id)
    if price := shops.role_prices(tx, admin.guild_id).get(role_id):
        shops.unlist_role(tx, admin.guild_id, role_id)
        admin_log.add(tx, admin, AdminAction.UNLIST_ROLE, str(role_id), amount=price.chips)
