"""One whole state of the table message: the picture, the same state in text, and this stage's buttons."""

from collections.abc import Iterator

from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui import names
from bot.ui.emojis import CardWriter
from bot.ui.parts import MOST_TEXT, Attached, Item, Message, divider, message, picture, text
from bot.ui.picture.scene import Scene
from bot.ui.table import buttons, narration
from bot.ui.table.hands import round_lines
from bot.ui.table.scenes import alt_text
from bot.ui.table.seatings import presenter_of
from bot.ui.words import Words


def table_words(language: str, server_locale: str) -> Words:
    """What everyone sees is in the language that the admins chose, or else the server's own."""
    return Words(server_locale if language == "auto" else language)


def _length(*texts: Item) -> int:
    return sum(len(each["content"]) for each in texts)


def _texts(_: Words, view: TableView, said: list[str], emojis: CardWriter | None) -> Iterator[tuple[Item, Item]]:
    """The hands and the narration, each time in fewer characters: seven players' splits can need them all."""
    for write in filter(None, (emojis, names.card_tiles, names.card_strip)):
        hands = round_lines(_, view.round, write)
        yield text(_, *hands), text(_, *said)
    hands, said = ([line for line in lines if not line.startswith("-# ")] for lines in (hands, said))
    yield text(_, *hands), text(_, *said)
    yield text(_, *hands), text(_, *said[-1:])


def frame(
    _: Words, view: TableView, drawn: tuple[Scene, bytes] | None, emojis: CardWriter | None, can_attach: bool | None
) -> Message:
    """`can_attach` is None where the owner has turned pictures off."""
    lacks = can_attach is False and not view.house.compact
    missing = "-# " + _("No picture: I lack the Attach Files permission here.") if lacks else None
    presenter = presenter_of(_, view)
    small = text(_, narration.small_print(_, view, presenter.round_label()), missing)
    lines = list(narration.what_happened(_, view))
    lines += narration.in_round(_, view) if view.is_in_round else presenter.between_rounds()
    hands, said = next(pair for pair in _texts(_, view, lines, emojis) if _length(*pair, small) <= MOST_TEXT)

    if view.stage is Stage.CLOSED:
        foot = [small, *buttons.closed_rows(_)]
    elif view.is_in_round:
        foot = [small, *buttons.move_rows(_, view), presenter.last_row(buttons.hint(_, view))]
    else:
        foot = presenter.rows_between_rounds(small, bool(can_attach))
    files = [Attached("table.jpg", drawn[1])] if drawn else []
    items: list[Item | None] = [picture(files[0], alt_text(_, drawn[0]))] if drawn else []
    items += [hands, divider(), said if said["content"] else None, *foot]
    return message(*items, colour=presenter.colour(), attached=files)
