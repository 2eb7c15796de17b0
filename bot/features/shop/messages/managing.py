"""The shop's Manage panel, and its forms."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.features.shop.messages.shelves import FIRST_SHELF, price_label, role_label, role_mention
from bot.features.shop.rules.buying import DEAREST
from bot.features.shop.store.shops import RolePrice, Shop
from bot.game.chips import MAX_CHIPS
from bot.refusal import Refusal
from bot.ui.parts import GOLD, Form, Message, button, divider, menu, message, role_menu, route, row, text
from bot.ui.refusals import explain
from bot.ui.settings_forms import Entry, settings_form
from bot.ui.words import Words

# A reason can run to hundreds of characters, and the whole list must fit in one message.
_MAX_EXPLAINED, _MAX_REASON_LENGTH = 3, 300
_MAX_STUCK = 5


class Listing(NamedTuple):
    role_id: int
    name: str
    price: RolePrice
    obstacle: Refusal | None


def _listed(_: Words, listings: Sequence[Listing]) -> Iterator[str]:
    explained = [each for each in listings if each.obstacle][:_MAX_EXPLAINED]
    for each in listings:
        yield f"- {role_mention(each.role_id)} · " + (_("Hidden") if each.obstacle else price_label(_, each.price))
        if each.obstacle and each in explained:
            yield "-# " + explain(_, each.obstacle)[:_MAX_REASON_LENGTH]


def cautions(_: Words, role_id: int, channel_ids: Sequence[int], outranked: Sequence[int]) -> Iterator[str]:
    """Warn an admin of what they may have overlooked about a role that they have just listed."""
    role = role_mention(role_id)
    if channel_ids:
        channels = " ".join(f"<#{channel_id}>" for channel_id in channel_ids)
        yield "⚠️ " + _("Anyone who buys {role} can see {channels}.", role=role, channels=channels)
    if outranked:
        others = " ".join(map(role_mention, outranked))
        yield "⚠️ " + _(
            "{role} is above {others}, who can't moderate its buyers. Move it down.", role=role, others=others
        )


def cannot_lapse(_: Words, role_ids: Sequence[int]) -> str:
    return "⚠️ " + _(
        "I can't take back {roles} from buyers whose time is up. I need Manage Roles, and a higher role of my own.",
        roles=" ".join(map(role_mention, role_ids[:_MAX_STUCK])),
    )


def manage_message(
    _: Words, shop: Shop, automatic_price: int, listings: Sequence[Listing], link: str | None, notes: Sequence[str]
) -> Message:
    lowest = shop.lowest_price or automatic_price
    prices = _(
        "Prices run from {least} to {most}.", least=_.number(lowest), most=_.chips(min(lowest * DEAREST, MAX_CHIPS))
    )
    state = _("The shop is **open**.") if shop.is_open else _("The shop is **closed**. Players keep what they own.")
    follows = None if shop.lowest_price else "-# " + _("They follow the daily claim and the starting balance.")
    asking = _("To sell roles I need the Manage Roles permission.")
    options = {str(each.role_id): role_label(each.name) for each in listings}
    return message(
        text(_, "### " + _("Manage the shop"), state, prices, follows),
        row(
            button(_("Close the shop"), route("shop-close"), ButtonStyle.danger)
            if shop.is_open
            else button(_("Open the shop"), route("shop-open"), ButtonStyle.success),
            button(_("Prices"), route("shop-prices-form")),
            button(_("Back"), route("shop", FIRST_SHELF)),
        ),
        divider(),
        text(_, f"**{_('Roles')}**", *(list(_listed(_, listings)) or [_("No roles are for sale.")]), *notes),
        text(_, f"{asking} [{_('Grant it')}]({link})") if link else None,
        row(role_menu(route("shop-list-form"), None, _("Sell or reprice a role"))),
        row(menu(route("shop-unlist"), options, prompt=_("Stop selling a role"))) if options else None,
        colour=GOLD,
    )


def prices_form(_: Words, shop: Shop) -> Form:
    hint = _("The other prices rise with it. Leave it empty to follow the daily claim.")
    written = _.number(shop.lowest_price) if shop.lowest_price else ""
    return settings_form(
        _("Prices"), route("shop-prices"), [Entry("price", _("Lowest price"), written, hint, required=False)]
    )


def role_form(_: Words, role_id: int, name: str, price: RolePrice | None) -> Form:
    days, hint = str(price.days) if price and price.days else "", _("Leave it empty to sell the role for good.")
    fields = [
        Entry("price", _("Price"), _.number(price.chips) if price else "", role_label(name)),
        Entry("days", _("Days until it lapses"), days, hint, required=False),
    ]
    return settings_form(_("Sell a role"), route("shop-list", role_id), fields)
