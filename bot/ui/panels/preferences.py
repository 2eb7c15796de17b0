"""The reply to /settings."""

from bot.store.casinos.house import Pace
from bot.store.casinos.players import Look, Preferences
from bot.translatable import N_
from bot.ui.parts import Message, notice
from bot.ui.words import Words, language_name

AUTOMATIC = N_("Automatic")
PACES = {
    Pace.INSTANT: N_("Instant: the result comes with your last move"),
    Pace.BRISK: N_("Brisk"),
    Pace.NORMAL: N_("Normal"),
    Pace.RELAXED: N_("Relaxed"),
}
LOOKS = {
    Look.PICTURE: N_("Picture and text"),
    Look.FOUR_COLOUR: N_("Four-colour deck"),
    Look.COMPACT: N_("Compact, with no picture"),
}


def preferences_message(_: Words, chosen: Preferences, *of_features: str) -> Message:
    return notice(
        _,
        "### " + _("Your settings"),
        _(
            "Language of private replies: **{language}**",
            language=language_name(chosen.language) if chosen.language else _(AUTOMATIC),
        ),
        _("You get a ping when it's your turn.") if chosen.ping else _("You get no ping when it's your turn."),
        _("Solo pace: **{pace}**", pace=_(PACES[chosen.pace] if chosen.pace else AUTOMATIC)),
        _("Solo look: **{look}**", look=_(LOOKS[chosen.look] if chosen.look else AUTOMATIC)),
        _("Only you see your solo table.") if chosen.private else _("The channel sees your solo table."),
        _("The coach tells you of mistakes as you make them, at solo and practice tables.")
        if chosen.coach
        else _("The coach speaks only when you press Hint or Review."),
        *of_features,
        "-# " + _("Change these with the options of `/settings`, and who sees your table with `/solo private`."),
    )
