"""What the table needs in order to draw the things that a player wears. The shop has the designs.

Sprites are cached by their art, so each design is made once and compared by identity.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from bot.picture.art.felt import Rail
from bot.picture.drawing.colours import Colour
from bot.picture.drawing.sprite import Sprite
from bot.store.outfits import Outfit


@dataclass(frozen=True, eq=False)
class NameplateArt:
    sprite: Callable[[int, int], Sprite]  # of a width and a height, about its centre
    ink: Colour  # of the name
    shadow: Colour  # under the name


@dataclass(frozen=True, eq=False)
class BadgeArt:
    sprite: Callable[[int], Sprite]  # of a size, about its centre
    emoji: str  # stands for it in text


@dataclass(frozen=True, eq=False)
class BackArt:
    image: Callable[[float], Image.Image]  # at a scale, of which 1 is 100 pixels wide


@dataclass(frozen=True, eq=False)
class FeltArt:
    cloth: Callable[[], Image.Image]
    rail: Rail
    pool: Colour  # the light under the hand whose turn it is


class OutfitArt(NamedTuple):
    """How an outfit looks. None is the house's own."""

    nameplate: NameplateArt | None = None
    badge: BadgeArt | None = None
    back: BackArt | None = None
    felt: FeltArt | None = None


ArtOf = Callable[[Outfit], OutfitArt]


def no_art(outfit: Outfit) -> OutfitArt:
    """Dress everyone in the house's own things, whatever they wear."""
    return OutfitArt()
