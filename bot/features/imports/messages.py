"""An export of balances, and the preview of an import with its menus."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice

from discord import ButtonStyle, SelectOption, ui

from bot.exhaustive import covering
from bot.features.imports.files.balances import Balances, Note, Skipped
from bot.features.imports.files.reading import Reading
from bot.features.imports.store import Preview
from bot.translatable import Nn_
from bot.ui.connection.people import Names
from bot.ui.parts import GOLD, GREY, Attached, Item, Message, button, divider, message, route, row, text
from bot.ui.refusals import explain
from bot.ui.user_text import one_line, quoted
from bot.ui.words import Words, when

LEFT_OUT_SHOWN, SKIPPED_SHOWN, EXAMPLES_SHOWN, COLUMNS_SHOWN = 50, 4, 3, 5
MAX_CELL_LENGTH = 20  # enough for a Discord id

_NOTES = covering(
    Note,
    {
        Note.LOOKS_ROUNDED: Nn_(
            "{count} id looks rounded by a spreadsheet or a script, and may be nobody's: {examples}",
            "{count} ids look rounded by a spreadsheet or a script, and may be nobody's: {examples}",
        ),
        Note.DEBT: Nn_(
            "{count} negative balance (a debt) becomes 0: {examples}",
            "{count} negative balances (debts) become 0: {examples}",
        ),
        Note.EMPTY_PART: Nn_(
            "For {count} player an empty column counts as 0: {examples}",
            "For {count} players an empty column counts as 0: {examples}",
        ),
        Note.SHORTENED: Nn_(
            "{count} balance is written short, like `1.2E+11`, and may have been rounded: {examples}",
            "{count} balances are written short, like `1.2E+11`, and may have been rounded: {examples}",
        ),
        Note.ROUNDED: Nn_(
            "{count} balance is rounded to two decimals: {examples}",
            "{count} balances are rounded to two decimals: {examples}",
        ),
    },
)


def _first(items: Iterable[str], most: int) -> list[str]:
    """List the first few, and an ellipsis if there are more."""
    return [item if at < most else "…" for at, item in enumerate(islice(items, most + 1))]


def export_message(_: Words, players: int, file: Attached) -> Message:
    care = _("To edit it in a spreadsheet, import the `user_id` column as Text, or the ids get rounded.")
    counted = _.ngettext("The balance of {count} player.", "The balances of {count} players.", players)
    return message(text(_, counted, f"-# {care}"), file, colour=GOLD)


def _first_rows(_: Words, file: Reading) -> Item:
    kept = list(dict.fromkeys((file.choice.player or file.ids[0], *file.choice.amounts, *file.first_rows)))
    columns = [(name, *cells) for name, cells in file.first_rows.items() if name in kept[:COLUMNS_SHOWN]]
    header, *rows = (
        " ".join(quoted(cell or "–", MAX_CELL_LENGTH) for cell in cells) for cells in zip(*columns, strict=True)
    )
    return text(
        _, "### " + _("Import these balances?"), _("The file begins:"), f"- **{header}**", *(f"- {it}" for it in rows)
    )


def _menu(_: Words, label: str, to: str, hints: Mapping[str, str], chosen: Collection[object], most: int) -> list[Item]:
    options = [
        SelectOption(label=name, description=one_line(hint)[:100] or None, default=name in chosen)
        for name, hint in hints.items()
    ]
    select: Item = ui.Select(custom_id=to, options=options, placeholder=_("Choose…"), max_values=most)
    return [text(_, f"-# {label}"), ui.ActionRow(select)]


def _menus(_: Words, file: Reading, upload: int) -> Iterator[Item]:
    def examples(names: list[str]) -> dict[str, str]:
        return {name: " · ".join(filter(None, file.first_rows[name])) for name in names}

    player, amounts, server = file.choice
    to_player, to_amounts, to_server = (route("import-pick", upload, part) for part in file.choice._fields)
    yield from _menu(_, _("The column with the player's id"), to_player, examples(file.ids), [player], 1)
    label = _("The balance's column, or several to add up")
    yield from _menu(_, label, to_amounts, examples(file.amounts), amounts, len(file.amounts))
    if file.servers:
        sizes = {each: _.ngettext("{count} row", "{count} rows", rows) for each, rows in file.servers.items()}
        yield from _menu(_, _("The file has several servers. The one to import"), to_server, sizes, [server], 1)


def _changes(_: Words, preview: Preview, people: Names) -> Iterator[str]:
    players, new = _.count(preview.players), _.count(preview.new_players)
    yield _("Players: {players}, of whom new here: {new}.", players=players, new=new)
    before, after = _.number(preview.before), _.number(preview.after)
    yield _("Together they have {before} now, and will have {after}.", before=before, after=after)
    yield _("Balances that change: **{count}**", count=_.count(preview.changed))
    for user_id, old, amount in preview.largest_changes:
        new, name = _.number(amount), people.get(user_id)
        player = _.name_and_mention(user_id, name) if name else f"`{user_id}`"  # a mention would say "unknown user"
        if old is None:
            yield "- " + _("{player}: starts with **{new}**", player=player, new=new)
        else:
            yield "- " + _("{player}: {old} becomes **{new}**", player=player, old=_.number(old), new=new)
    if preview.changed > len(preview.largest_changes):
        yield "- …"


def _warnings(_: Words, preview: Preview, file: Reading, balances: Balances) -> Iterator[str]:
    if preview.imported_at and preview.players:
        yield f"{_('These same balances have been imported before.')} · {when(preview.imported_at)}"
    for note, user_ids in balances.notes.items():
        examples = _first(map("`{}`".format, user_ids), EXAMPLES_SHOWN)
        yield _.ngettext(*_NOTES[note], len(user_ids), examples=", ".join(examples))
    if file.pages > 1:
        yield _("The leaderboard has more than one page ({pages}). Import each.", pages=_.count(file.pages))
    if count := balances.skipped_count:
        heading = _.ngettext("{count} row is left out:", "{count} rows are left out:", count)
        listed = _first((_skipped(_, each, file.is_json) for each in balances.skipped), SKIPPED_SHOWN)
        yield "\n- ".join((heading, *listed))


def _not_counted(_: Words, file: Reading) -> Iterator[str]:
    if others := [quoted(name, MAX_CELL_LENGTH) for name in file.amounts if name not in file.choice.amounts]:
        yield _("Columns that are not counted: {columns}", columns=", ".join(_first(others, COLUMNS_SHOWN)))


def _skipped(_: Words, skipped: Skipped, is_json: bool) -> str:
    cause = explain(_, skipped.cause)
    if is_json:  # its entries have no numbers to find them by
        return f"{quoted(skipped.player, MAX_CELL_LENGTH)}: {cause}"
    return _("Row {number}: {cause}", number=_.count(skipped.row), cause=cause)


def _stakes(_: Words, preview: Preview, balances: Balances) -> Iterator[str]:
    if not balances.includes_stakes:
        yield "-# " + _("Each balance is replaced. Stakes on tables, and players not in the file, are left alone.")
        return
    if balances.on_tables:
        yield _(
            "On tables or in tournaments at the export: {amount}. That is added to its owners' balances.",
            amount=_.chips(balances.on_tables),
        )
    if preview.staked:
        yield _(
            "On tables or in tournaments now: {amount}. That stays in play, and comes off its owners' new balances "
            "so that it is not counted twice.",
            amount=_.chips(preview.staked),
        )
    yield "-# " + _(
        "Each player gets what they had at the export, counting any chips on tables. "
        "Players not in the file are left alone."
    )


def preview_message(_: Words, preview: Preview, file: Reading, upload: int, people: Names) -> Message:
    said, skipped = [_("Choose from the menus, and I will show what would change.")], 0
    if balances := file.balances:
        warnings, skipped = (f"⚠️ {line}" for line in _warnings(_, preview, file, balances)), balances.skipped_count
        changes = (*_not_counted(_, file), *_changes(_, preview, people))
        said = ["\n".join(lines) for lines in (changes, warnings, _stakes(_, preview, balances))]
    label = _("Import the rest") if skipped else _("Import")
    return message(
        _first_rows(_, file),
        *_menus(_, file, upload),
        divider(),
        *(text(_, part) for part in said if part),
        row(
            button(label, route("import", preview.id), ButtonStyle.success, enabled=bool(preview.players)),
            button(_("Cancel"), route("drop-import", preview.id)),
            button(_("Rows left out"), route("import-skipped", upload)) if skipped > SKIPPED_SHOWN else None,
        ),
        colour=GOLD,
    )


def skipped_message(_: Words, balances: Balances, file: Attached) -> Message:
    listed, count = _.count(len(balances.skipped)), _.count(balances.skipped_count)
    return message(text(_, _("Rows left out: {listed} of {count}.", listed=listed, count=count)), file, colour=GREY)


def imported_message(_: Words, players: int, left_out: list[int]) -> Message:
    said = _.ngettext("Imported {count} balance.", "Imported {count} balances.", players)
    who = " ".join(_first(map("<@{}>".format, left_out), LEFT_OUT_SHOWN))
    why = _("Left out, as their data is about to be deleted: {players}", players=who)
    return message(text(_, said, why if left_out else None))
