"""What the shop's goods are called."""

from typing import assert_never

from bot.exhaustive import covering
from bot.features.shop.picture.badges import badge_art
from bot.features.shop.store.goods import GOODS, CardBack, Felt, Good, Nameplate, SeatBadge
from bot.features.shop.store.purchases import Bought
from bot.store.days import DAY
from bot.translatable import N_
from bot.ui import names
from bot.ui.words import Words

_NAMES: dict[Good, str] = {
    Nameplate.WALNUT: N_("Walnut"),
    Nameplate.OCEAN: N_("Ocean"),
    Nameplate.MARBLE: N_("Marble"),
    Nameplate.NEON: N_("Neon"),
    Nameplate.INFERNO: N_("Inferno"),
    Nameplate.ROYAL: N_("Royal"),
    SeatBadge.CHERRIES: N_("Cherries"),
    SeatBadge.CLOVER: N_("Lucky clover"),
    SeatBadge.MOON: N_("Moon"),
    SeatBadge.LIGHTNING: N_("Lightning"),
    # Translators: the gem, not the suit.
    SeatBadge.DIAMOND: N_("Diamond"),
    SeatBadge.CROWN: N_("Crown"),
    CardBack.HARLEQUIN: N_("Harlequin"),
    CardBack.BLOSSOM: N_("Blossom"),
    CardBack.SUNSET: N_("Sunset"),
    CardBack.STAINED_GLASS: N_("Stained glass"),
    CardBack.PEACOCK: N_("Peacock"),
    CardBack.ART_DECO: N_("Art deco"),
    Felt.SAPPHIRE: N_("Sapphire"),
    Felt.CLARET: N_("Claret"),
    Felt.LAGOON: N_("Lagoon"),
    Felt.ARCADE: N_("Arcade"),
    Felt.GALAXY: N_("Galaxy"),
    Felt.HIGH_ROLLER: N_("High roller"),
}
covering(GOODS.values(), _NAMES)


def name_of(_: Words, good: Good) -> str:
    return f"{badge_art(good).emoji} {_(_NAMES[good])}" if isinstance(good, SeatBadge) else _(_NAMES[good])


def bought_name(_: Words, bought: Bought) -> str:
    """Name a purchase for somewhere outside the shop, where no shelf says what kind of thing it is."""
    match thing := bought.thing:
        case Nameplate():
            return _("{name} (nameplate)", name=name_of(_, thing))
        case SeatBadge():
            return _("{name} (badge)", name=name_of(_, thing))
        case CardBack():
            return _("{name} (card back)", name=name_of(_, thing))
        case Felt():
            return _("{name} (felt)", name=name_of(_, thing))
        case int():
            return f"<@&{thing}>" + (f" ({names.duration(_, bought.days * DAY)})" if bought.days else "")
        case _:
            assert_never(thing)
