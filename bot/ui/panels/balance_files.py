"""An export of balances, and the preview of an import."""

from discord import ButtonStyle

from bot.store.transfers import Preview
from bot.ui.parts import GOLD, Attached, Message, button, download, message, route, row, text
from bot.ui.people import Names
from bot.ui.words import Words, when


def export_message(_: Words, players: int, file: Attached) -> Message:
    care = _("To edit it in a spreadsheet, import the `user_id` column as Text, or the ids get rounded.")
    counted = _.ngettext("The balance of {count} player.", "The balances of {count} players.", players)
    return message(text(_, counted, f"-# {care}"), download(file), colour=GOLD, attached=[file])


def import_message(_: Words, preview: Preview, people: Names) -> Message:
    first = [
        _(
            "{player}: {old} becomes **{new}**",
            player=_.name_and_mention(user_id, people.get(user_id)),
            old=_.number(old),
            new=_.number(new),
        )
        if old is not None
        else _(
            "{player}: starts with **{new}**",
            player=_.name_and_mention(user_id, people.get(user_id)),
            new=_.number(new),
        )
        for user_id, old, new in preview.first
    ]
    again = (
        f"{_('These same balances have been imported before.')} · {when(preview.imported_at)}"
        if preview.imported_at
        else None
    )
    return message(
        text(
            _,
            "### " + _("Import these balances?"),
            _(
                "Players: {players}, of whom new here: {new}.",
                players=_.count(preview.players),
                new=_.count(preview.new_players),
            ),
            _(
                "Together they have {before} now, and will have {after}.",
                before=_.number(preview.before),
                after=_.number(preview.after),
            ),
            again and f"⚠️ {again}",
        ),
        text(_, *first, "…" if preview.players > len(first) else None),
        text(_, "-# " + _("Each balance is replaced. Stakes on tables, and players not in the file, are left alone.")),
        row(
            button(_("Import"), route("import", preview.id), ButtonStyle.success),
            button(_("Cancel"), route("drop-import", preview.id)),
        ),
        colour=GOLD,
    )
