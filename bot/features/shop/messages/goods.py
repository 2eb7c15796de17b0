"""What the shop's goods are called."""

from bot.store.outfits import CardBack, Felt, Good, Nameplate, SeatBadge
from bot.translatable import N_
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
_EMOJIS: dict[Good, str] = {
    SeatBadge.CHERRIES: "🍒",
    SeatBadge.CLOVER: "🍀",
    SeatBadge.MOON: "🌙",
    SeatBadge.LIGHTNING: "⚡",
    SeatBadge.DIAMOND: "💎",
    SeatBadge.CROWN: "👑",
}


def name_of(_: Words, good: Good) -> str:
    return f"{_EMOJIS[good]} {_(_NAMES[good])}" if good in _EMOJIS else _(_NAMES[good])


def badged_mention(_: Words, user_id: int, badge: SeatBadge | None) -> str:
    return f"{_.mention(user_id)} {_EMOJIS[badge]}" if badge else _.mention(user_id)
