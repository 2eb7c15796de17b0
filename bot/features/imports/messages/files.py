"""An export of balances, the preview of an import, and the rows that stop one."""

from discord import ButtonStyle

from bot.features.imports.files import BalanceFile
from bot.features.imports.files.refusals import BadRow, BadRows
from bot.features.imports.messages.notes import column_lines, note_lines, stake_lines
from bot.features.imports.store import Preview
from bot.ui.connection.people import Names
from bot.ui.parts import GOLD, GREY, Attached, Message, button, message, route, row, text
from bot.ui.refusals import explain
from bot.ui.user_text import quoted
from bot.ui.words import Words, when

LEFT_OUT_SHOWN = 50
BAD_ROWS_SHOWN = 10
MAX_USER_LENGTH = 20  # enough for a Discord id


def export_message(_: Words, players: int, file: Attached) -> Message:
    care = _("To edit it in a spreadsheet, import the `user_id` column as Text, or the ids get rounded.")
    counted = _.ngettext("The balance of {count} player.", "The balances of {count} players.", players)
    return message(text(_, counted, f"-# {care}"), file, colour=GOLD)


def _bad_row(_: Words, bad: BadRow, is_json: bool) -> str:
    number, cause = _.count(bad.number), explain(_, bad.cause)
    if is_json:  # its entries have no numbers to find them by
        return _("Entry {number}, {user}: {cause}", number=number, user=quoted(bad.user, MAX_USER_LENGTH), cause=cause)
    return _("Row {number}: {cause}", number=number, cause=cause)


def bad_rows_message(_: Words, bad: BadRows, first: list[BadRow], file: Attached | None = None) -> Message:
    heading = _.ngettext(
        "Nothing was imported: {count} row can't be read. Fix or delete it, and send the file again.",
        "Nothing was imported: {count} rows can't be read. Fix or delete them, and send the file again.",
        bad.count,
    )
    lines = [f"- {_bad_row(_, each, bad.is_json)}" for each in first]
    if not file:
        return message(text(_, heading, *lines, "…" if bad.count > len(first) else None), colour=GREY)
    said = text(_, heading, *lines, _("The full list is attached.")) if first else text(_, _("The list goes on."))
    return message(said, file, colour=GREY)


def _new_balance(_: Words, user_id: int, old: int | None, new: int, people: Names) -> str:
    player = _.name_and_mention(user_id, people.get(user_id))
    if old is None:
        return _("{player}: starts with **{new}**", player=player, new=_.number(new))
    return _("{player}: {old} becomes **{new}**", player=player, old=_.number(old), new=_.number(new))


def import_message(_: Words, preview: Preview, file: BalanceFile, people: Names) -> Message:
    first = [_new_balance(_, user_id, old, new, people) for user_id, old, new in preview.first]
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
            *column_lines(_, file.columns),
            *(f"⚠️ {line}" for line in (again, *note_lines(_, file)) if line),
        ),
        text(_, *first, "…" if preview.players > len(first) else None),
        text(_, *stake_lines(_, preview, file)),
        row(
            button(_("Import"), route("import", preview.id), ButtonStyle.success),
            button(_("Cancel"), route("drop-import", preview.id)),
        ),
        colour=GOLD,
    )


def imported_message(_: Words, players: int, left_out: list[int]) -> Message:
    said = _.ngettext("Imported {count} balance.", "Imported {count} balances.", players)
    who = " ".join(f"<@{user_id}>" for user_id in left_out[:LEFT_OUT_SHOWN]) + " …" * (len(left_out) > LEFT_OUT_SHOWN)
    why = _("Left out, as their data is about to be deleted: {players}", players=who)
    return message(text(_, said, why if left_out else None))
