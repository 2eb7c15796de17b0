"""What the preview of an import says about how the file was read."""

from collections.abc import Iterator

from bot.exhaustive import covering
from bot.features.imports.files import BalanceFile
from bot.features.imports.files.columns import Columns
from bot.features.imports.files.notes import Note
from bot.features.imports.store import Preview
from bot.translatable import Nn_
from bot.ui.user_text import quoted
from bot.ui.words import Words

IGNORED_SHOWN, MAX_NAME_LENGTH = 10, 24

_NOTES = covering(
    Note,
    {
        Note.DEBT: Nn_(
            "{count} negative balance (a debt) becomes 0: {examples}",
            "{count} negative balances (debts) become 0: {examples}",
        ),
        Note.INFINITE: Nn_(
            "Skipped {count} player whose balance is Infinity. Give them one with `/casino set`: {examples}",
            "Skipped {count} players whose balance is Infinity. Give them one with `/casino set`: {examples}",
        ),
        Note.NO_BALANCE: Nn_(
            "Skipped {count} player with no balance in the file: {examples}",
            "Skipped {count} players with no balance in the file: {examples}",
        ),
        Note.EMPTY_PART: Nn_(
            "For {count} player an empty column counts as 0: {examples}",
            "For {count} players an empty column counts as 0: {examples}",
        ),
        Note.TOTAL_DIFFERS: Nn_(
            "For {count} player the total is not the sum of its parts, and the total is used: {examples}",
            "For {count} players the total is not the sum of its parts, and the total is used: {examples}",
        ),
        Note.SHORTENED: Nn_(
            "{count} balance is written short, like `1.2E+11`, and may have been rounded: {examples}",
            "{count} balances are written short, like `1.2E+11`, and may have been rounded: {examples}",
        ),
        Note.ROUNDED: Nn_(
            "{count} balance is rounded to two decimals: {examples}",
            "{count} balances are rounded to two decimals: {examples}",
        ),
        Note.TOTAL_ROW: Nn_("Skipped {count} Total row: row {examples}", "Skipped {count} Total rows: rows {examples}"),
        Note.REMARK: Nn_(
            "Skipped {count} row that lists no player: row {examples}",
            "Skipped {count} rows that list no player: rows {examples}",
        ),
        Note.OTHER_SERVER: Nn_("Skipped {count} row from another server.", "Skipped {count} rows from other servers."),
    },
)


def _listed(items: list[str], count: int) -> str:
    return ", ".join(items + ["…"] * (count > len(items)))


def column_lines(_: Words, columns: Columns) -> Iterator[str]:
    amounts = " + ".join(quoted(name, MAX_NAME_LENGTH) for name in columns.added)
    if columns.parts_of_total:
        amounts += f" (= {' + '.join(quoted(name, MAX_NAME_LENGTH) for name in columns.parts_of_total)})"
    if columns.user:
        user = quoted(columns.user, MAX_NAME_LENGTH)
        yield _("Columns used: {user} for the player, {amounts} for the balance.", user=user, amounts=amounts)
    else:
        yield _("Columns used: each key for the player, {amounts} for the balance.", amounts=amounts)
    if ignored := [quoted(name, MAX_NAME_LENGTH) for name in columns.ignored[:IGNORED_SHOWN]]:
        yield _("Columns ignored: {columns}", columns=_listed(ignored, len(columns.ignored)))


def note_lines(_: Words, file: BalanceFile) -> Iterator[str]:
    for note, words in _NOTES.items():
        if tally := file.notes.get(note):
            examples = [str(each) if note in (Note.TOTAL_ROW, Note.REMARK) else _.mention(each) for each in tally.first]
            yield _.ngettext(*words, tally.count, examples=_listed(examples, tally.count))
    if file.pages > 1:
        yield _("The leaderboard has more than one page ({pages}). Import each.", pages=_.count(file.pages))


def stake_lines(_: Words, preview: Preview, file: BalanceFile) -> Iterator[str]:
    if not file.balances.includes_stakes:
        yield "-# " + _("Each balance is replaced. Stakes on tables, and players not in the file, are left alone.")
        return
    if file.on_tables:
        yield _(
            "On tables or in tournaments at the export: {amount}. That is added to its owners' balances.",
            amount=_.chips(file.on_tables),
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
