"""/shop as a player sees it: a shelf of each kind, and a preview of each thing."""

from collections.abc import Mapping
from typing import NamedTuple, assert_never

from discord import ButtonStyle

from bot.features.shop.messages.goods import name_of
from bot.features.shop.rules.buying import Visit, price_of
from bot.features.shop.store.goods import KINDS, Good, has_on, kind_of
from bot.features.shop.store.purchases import ROLE, Delivery, RolePurchase
from bot.features.shop.store.shops import RolePrice
from bot.store.days import DAY
from bot.store.refusals import GET_CHIPS
from bot.translatable import N_
from bot.ui import names
from bot.ui.parts import (
    GOLD,
    Item,
    Message,
    Picture,
    button,
    divider,
    menu,
    message,
    picture,
    route,
    row,
    text,
)
from bot.ui.user_text import one_line
from bot.ui.words import Words, timed

FIRST_SHELF = next(iter(KINDS))

_MAX_ROLE_NAME = 50  # leaves room in a menu's option for the price
_SHELVES = {
    "nameplate": (N_("Nameplates"), N_("A nameplate marks your seat in the table's picture.")),
    "badge": (N_("Badges"), N_("A badge is pinned to your seat, and shows beside your name in the text.")),
    "back": (N_("Card backs"), N_("A card back is for the deck at your solo table.")),
    "felt": (N_("Felts"), N_("A felt covers your solo table.")),
    ROLE: (N_("Roles"), N_("These are this server's own roles.")),
}


class RoleOffer(NamedTuple):
    id: int
    name: str
    price: RolePrice
    is_held: bool


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def role_label(name: str) -> str:
    """Write a role's name for a menu, which takes no mention and no empty label."""
    return one_line(name)[:_MAX_ROLE_NAME] or "…"


def price_label(_: Words, price: RolePrice) -> str:
    return _.chips(price.chips) + (f" / {names.duration(_, price.days * DAY)}" if price.days else "")


def _lasts(_: Words, days: int) -> str | None:
    if not days:
        return None
    return _("It lasts {length}. Then it lapses, and can be bought again.", length=names.duration(_, days * DAY))


def _heading(_: Words, title: str, visit: Visit, *lines: str | None) -> Item:
    closed = None if visit.is_open else _("The shop is closed here. You can still wear what you own.")
    return text(_, f"### {title}", *lines, closed)


def _balance(_: Words, visit: Visit) -> str:
    return _("You have {amount}.", amount=_.chips(visit.balance))


def _picture(drawn: bytes | None, description: str) -> Picture | None:
    return picture("shop.jpg", drawn, description) if drawn else None


def _tabs(_: Words, showing: str, visit: Visit, can_manage: bool) -> list[Item | None]:
    def tab(shelf: str) -> Item:
        style = ButtonStyle.primary if shelf == showing else ButtonStyle.secondary
        return button(_(_SHELVES[shelf][0]), route("shop", shelf), style)

    roles = tab(ROLE) if visit.role_prices and visit.is_open else None
    manage = button(_("Manage"), route("shop-manage")) if can_manage else None
    return [divider(), row(*map(tab, KINDS)), row(roles, manage)]


def _standing(_: Words, good: Good, visit: Visit) -> str:
    if good in visit.owned:
        return _("In use") if has_on(visit.outfit, good) else _("Owned")
    return _.chips(price_of(good, visit.lowest_price))


def on_shelf(kind: str, visit: Visit) -> tuple[Good, ...]:
    return tuple(good for good in KINDS[kind] if visit.is_open or good in visit.owned)


def _picker(_: Words, kind: str, visit: Visit, chosen: Good | None = None) -> Item | None:
    options = {good.value: f"{name_of(_, good)} · {_standing(_, good, visit)}" for good in on_shelf(kind, visit)}
    return row(menu(route("shop-preview"), options, chosen, _("Pick one to preview"))) if options else None


def shelf_message(_: Words, kind: str, visit: Visit, drawn: bytes | None, can_manage: bool) -> Message:
    (title, purpose), goods = _SHELVES[kind], on_shelf(kind, visit)
    shown = _picture(drawn, ", ".join(name_of(_, good) for good in goods))
    listed = [f"`{at}` **{name_of(_, good)}** · {_standing(_, good, visit)}" for at, good in enumerate(goods, 1)]
    promise = _("What you buy outlasts the season, and never changes the odds.")
    return message(
        _heading(_, f"{_('Shop')} · {_(title)}", visit, _(purpose)),
        shown,
        text(_, *listed, f"-# {_balance(_, visit)} {promise}"),
        _picker(_, kind, visit),
        *_tabs(_, kind, visit, can_manage),
        colour=GOLD,
    )


def _buy_button(_: Words, price: int, to: str, visit: Visit) -> Item:
    label = _("Buy for {amount}", amount=_.number(price))
    return button(label, to, ButtonStyle.success, visit.is_open and price <= visit.balance)


def _more_chips_row(_: Words, price: int, visit: Visit) -> Item | None:
    """Return a way forward for a player whose Buy is disabled for want of chips."""
    return row(button(_(GET_CHIPS.label), route(GET_CHIPS.route))) if visit.is_open and price > visit.balance else None


def _terms(_: Words, price: int, visit: Visit) -> str:
    return f"{_('It costs **{amount}**.', amount=_.chips(price))} {_balance(_, visit)}"


def preview_message(_: Words, good: Good, visit: Visit, drawn: bytes | None) -> Message:
    kind, price = kind_of(good), price_of(good, visit.lowest_price)
    back = button(_("Back"), route("shop", kind))
    if has_on(visit.outfit, good):
        said = f"{_('It is yours, and in use.')} {_balance(_, visit)}"
        actions = back, button(_("Take off"), route("shop-take-off", good))  # out of reach of a second tap on Buy
    elif good in visit.owned:
        said, actions = _("You own this."), (button(_("Use"), route("shop-wear", good), ButtonStyle.primary), back)
    else:
        said, actions = _terms(_, price, visit), (_buy_button(_, price, route("shop-buy", good, price), visit), back)
    shown = _picture(drawn, _("A table with {item}", item=name_of(_, good)))
    return message(
        _heading(_, name_of(_, good), visit, _(_SHELVES[kind][1])),
        shown,
        text(_, said, None if drawn else "-# " + _("I can't show a picture here.")),
        _picker(_, kind, visit, good),
        row(*actions),
        None if good in visit.owned else _more_chips_row(_, price, visit),
        colour=GOLD,
    )


def roles_message(_: Words, offers: Mapping[int, RoleOffer], visit: Visit, can_manage: bool) -> Message:
    def standing(offer: RoleOffer) -> str:
        return _("Owned") if offer.is_held else price_label(_, offer.price)

    title, purpose = _SHELVES[ROLE]
    listed = [f"- {role_mention(offer.id)} · {standing(offer)}" for offer in offers.values()]
    options = {str(offer.id): f"{role_label(offer.name)} · {standing(offer)}" for offer in offers.values()}
    return message(
        _heading(_, f"{_('Shop')} · {_(title)}", visit, _(purpose)),
        text(_, *(listed or [_("No roles are for sale.")]), f"-# {_balance(_, visit)}"),
        row(menu(route("shop-role"), options, prompt=_("Pick a role"))) if options else None,
        *_tabs(_, ROLE, visit, can_manage),
        colour=GOLD,
    )


def role_message(_: Words, offer: RoleOffer, visit: Visit, earlier_orders: int) -> Message:
    price, days = offer.price
    buy = _buy_button(_, price, route("shop-buy-role", offer.id, price, earlier_orders, days), visit)
    if offer.is_held:
        ends_at = visit.roles_end.get(offer.id)
        said = _("You already have that role."), timed(_("It is yours until it lapses."), ends_at) if ends_at else None
    else:
        said = _terms(_, price, visit), _lasts(_, days)
    return message(
        _heading(_, role_mention(offer.id), visit, *said),
        row(None if offer.is_held else buy, button(_("Back"), route("shop", ROLE))),
        None if offer.is_held else _more_chips_row(_, price, visit),
        colour=GOLD,
    )


def _delivery_sentence(state: Delivery) -> str:
    match state:
        case Delivery.PENDING:
            return N_("You paid {amount} for {role}. You'll get the role shortly, or else a refund.")
        case Delivery.DELIVERED:
            return N_("You paid {amount}, and {role} is yours.")
        case Delivery.REFUNDED:
            return N_("I couldn't give you {role}, so I have refunded {amount}.")
        case _:
            assert_never(state)


def delivery_message(_: Words, purchase: RolePurchase) -> Message:
    said = _delivery_sentence(purchase.state)
    lasts = None if purchase.state is Delivery.REFUNDED else _lasts(_, purchase.days)
    return message(
        text(_, _(said, amount=_.chips(purchase.price), role=role_mention(purchase.role_id)), lasts),
        row(button(_("Back"), route("shop", ROLE))),
        colour=GOLD,
    )
