"""What every shop sells. The values are stored, so each is unique among all four kinds and never changes."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct, structs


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


class Outfit(Struct, frozen=True, omit_defaults=True):
    """What a player wears: one of each kind at most."""

    nameplate: Nameplate | None = None
    badge: SeatBadge | None = None
    back: CardBack | None = None
    felt: Felt | None = None

    def wearing(self, goods: Iterable[Good]) -> "Outfit":
        return structs.replace(self, **{kind_of(good): good for good in goods})

    def has_on(self, good: Good) -> bool:
        return good in structs.astuple(self)


NO_OUTFIT = Outfit()
