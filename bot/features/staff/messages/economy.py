"""The panels of /casino economy and /casino access, and the economy's forms."""

from collections.abc import Mapping

from discord import ChannelType

from bot.features.staff.messages.deleted import with_warning
from bot.features.staff.messages.economy_fields import IN_FORMS, SECTIONS, CurrencyName, Switch
from bot.store.casinos.economy import Economy
from bot.ui.house_fields import ON_OFF
from bot.ui.parts import (
    GOLD,
    USUAL_BOX_LENGTH,
    Form,
    Message,
    button,
    channel_menu,
    message,
    role_menu,
    route,
    row,
    text,
)
from bot.ui.settings_forms import Entry, settings_form
from bot.ui.user_text import MAX_EMOJI_LENGTH
from bot.ui.words import Words

_TABLE_CHANNELS = [
    *(ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice),
    *(ChannelType.forum, ChannelType.media),
    *(ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread),
]


def economy_message(_: Words, economy: Economy) -> Message:
    values = [(field.label, field.kind.shown(_, getattr(economy, name))) for name, field in IN_FORMS.items()]
    return message(
        text(
            _,
            "### " + _("This server's economy"),
            *(f"- {_(label)}: **{value}**" for label, value in values if value),
        ),
        row(
            *(button(_(section.title), route("economy-form", key)) for key, section in SECTIONS.items()),
            button(_("Roles that raise the daily claim"), route("daily-roles")),
        ),
        text(_, _("Channels where I may post tables, gifts and shares, along with their threads:")),
        row(channel_menu(route("economy-channels"), _TABLE_CHANNELS, economy.existing_channels, _("Any channel"))),
        colour=GOLD,
    )


def economy_form(_: Words, key: str, economy: Economy) -> Form:
    entries = [
        Entry(
            name,
            _(label),
            kind.prefilled(_, getattr(economy, name)),
            _(hint) if hint else None,
            required,
            ON_OFF.options(_) if isinstance(kind, Switch) else None,
            MAX_EMOJI_LENGTH if isinstance(kind, CurrencyName) else USUAL_BOX_LENGTH,
        )
        for name, (label, kind, hint, required) in SECTIONS[key].fields.items()
    ]
    return settings_form(_(SECTIONS[key].title), route("economy-set"), entries)


def read_economy_form(_: Words, entered: Mapping[str, str]) -> dict[str, object]:
    return {name: IN_FORMS[name].kind.read(_, value) for name, value in entered.items()}


def access_message(_: Words, economy: Economy) -> Message:
    """Build the panel that says who moderates, who may play, and where the log goes."""
    log_channel = filter(None, [economy.unless_deleted(economy.log_channel)])
    moderators, players = map(economy.unless_deleted, (economy.moderator_role, economy.player_role))
    panel = message(
        text(_, "### " + _("Roles and the log")),
        text(
            _,
            "**" + _("Moderators' role") + "**",
            "-# " + _("With `/moderate`, they can close tables, look at a player, ban, and undo gifts and titles."),
        ),
        row(role_menu(route("access-role", "moderator_role"), moderators, _("Admins only"))),
        text(_, "**" + _("Role needed to play") + "**"),
        row(role_menu(route("access-role", "player_role"), players, _("Anyone may play"))),
        text(
            _,
            "**" + _("Channel for the log") + "**",
            "-# " + _("Everyone who can see it reads what admins and moderators do, and their reasons."),
        ),
        row(channel_menu(route("access-log"), [ChannelType.text], log_channel, _("No channel"), most=1)),
        colour=GOLD,
    )
    return with_warning(_, panel, economy)
