"""From what a player wears to its art."""

from functools import cache

from bot.features.shop.picture.backs import back_art
from bot.features.shop.picture.badges import badge_art
from bot.features.shop.picture.felts import felt_art
from bot.features.shop.picture.nameplates import nameplate_art
from bot.features.shop.store.goods import CardBack, Felt, Nameplate, SeatBadge
from bot.picture.art.outfits import OutfitArt
from bot.store.outfits import Outfit


@cache
def art_of(outfit: Outfit) -> OutfitArt:
    return OutfitArt(
        nameplate_art(Nameplate(outfit.nameplate)) if outfit.nameplate else None,
        badge_art(SeatBadge(outfit.badge)) if outfit.badge else None,
        back_art(CardBack(outfit.back)) if outfit.back else None,
        felt_art(Felt(outfit.felt)) if outfit.felt else None,
    )
