"""/casino economy: the admins' panel, its forms, and the reading of what they enter."""

from collections.abc import Mapping

from discord import ChannelType

from bot.features.staff.messages.economy_fields import IN_FORMS, SECTIONS, Switch
from bot.store.casinos.economy import Economy
from bot.ui.house_fields import ON_OFF
from bot.ui.parts import GOLD, Form, Message, button, channel_menu, message, route, row, text
from bot.ui.settings_forms import Entry, settings_form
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
        row(*(button(_(section.title), route("economy-form", key)) for key, section in SECTIONS.items())),
        text(_, _("Channels where I may post tables, gifts and shares, along with their threads:")),
        row(channel_menu(route("economy-channels"), _TABLE_CHANNELS, economy.channels, _("Any channel"))),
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
        )
        for name, (label, kind, hint, required) in SECTIONS[key].fields.items()
    ]
    return settings_form(_(SECTIONS[key].title), route("economy-set"), entries)


def read_economy_form(_: Words, entered: Mapping[str, str]) -> dict[str, object]:
    return {name: IN_FORMS[name].kind.read(_, value) for name, value in entered.items()}
