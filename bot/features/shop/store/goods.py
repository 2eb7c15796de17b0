"""What every shop sells. The values are stored, so each is unique among all four kinds and never changes.

A new item also needs its price in rules/buying.py, its name in messages/goods.py and its design in picture/.
Without the first two the bot does not start, and without the last mypy fails.
"""

from enum import StrEnum

from msgspec import structs

from bot.store.outfits import Outfit


class Nameplate(StrEnum):
    WALNUT = "walnut"
    OCEAN = "ocean"
    MARBLE = "marble"
    NEON = "neon"
    INFERNO = "inferno"
    ROYAL = "royal"


class SeatBadge(StrEnum):
    CHERRIES = "cherries"
    CLOVER = "clover"
    MOON = "moon"
    LIGHTNING = "lightning"
    DIAMOND = "diamond"
    CROWN = "crown"


class CardBack(StrEnum):
    HARLEQUIN = "harlequin"
    BLOSSOM = "blossom"
    SUNSET = "sunset"
    STAINED_GLASS = "stained-glass"
    PEACOCK = "peacock"
    ART_DECO = "art-deco"


class Felt(StrEnum):
    SAPPHIRE = "sapphire"
    CLARET = "claret"
    LAGOON = "lagoon"
    ARCADE = "arcade"
    GALAXY = "galaxy"
    HIGH_ROLLER = "high-roller"


Good = Nameplate | SeatBadge | CardBack | Felt

# By the field of an outfit that each fills.
KINDS: dict[str, tuple[Good, ...]] = {
    "nameplate": tuple(Nameplate),
    "badge": tuple(SeatBadge),
    "back": tuple(CardBack),
    "felt": tuple(Felt),
}
GOODS: dict[str, Good] = {good.value: good for goods in KINDS.values() for good in goods}


def kind_of(good: Good) -> str:
    return next(kind for kind, goods in KINDS.items() if good in goods)


def wearing(outfit: Outfit, good: Good) -> Outfit:
    """Return the outfit with this in place of any other thing of its kind."""
    return structs.replace(outfit, **{kind_of(good): good})


def has_on(outfit: Outfit, good: Good) -> bool:
    return good in structs.astuple(outfit)
