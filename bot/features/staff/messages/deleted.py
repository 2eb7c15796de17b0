"""Which settings name a role or a channel, and the warning when one of those has been deleted."""

from collections.abc import Iterator

from bot.features.staff.messages.economy_fields import CHANNEL, FIELDS, ROLE, Channels
from bot.store.casinos.economy import Economy
from bot.translatable import N_
from bot.ui.parts import Message, button, divider, message, route, row, text
from bot.ui.words import Words

WAS_DELETED = N_("A role or channel that was chosen for **{setting}** has been deleted.")


def named_in(economy: Economy) -> Iterator[tuple[str, int, bool]]:
    """Yield each setting's name with an id that it holds, and whether that is a role's."""
    for name, field in FIELDS.items():
        if isinstance(field.kind, Channels):
            yield from ((name, channel_id, False) for channel_id in getattr(economy, name))
        elif field.kind in (ROLE, CHANNEL) and (chosen := getattr(economy, name)):
            yield name, chosen, field.kind == ROLE


def to_mend(economy: Economy) -> list[str]:
    return list(dict.fromkeys(name for name, chosen, _is_role in named_in(economy) if chosen in economy.deleted))


def with_warning(_: Words, panel: Message, economy: Economy) -> Message:
    """Head a panel of settings with what needs mending, if anything does."""
    if not (names := to_mend(economy)):
        return panel
    how = _("Choose another, or drop it from the setting. A limit that is left with no role or channel is lifted.")
    warning = text(_, *("⚠️ " + _(WAS_DELETED, setting=_(FIELDS[name].label)) for name in names), f"-# {how}")
    drop = row(button(_("Drop what was deleted"), route("drop-deleted")))
    return message(warning, drop, divider(), *panel.parts, colour=panel.colour)
