"""One whole state of the table message: the cards, what is happening, and this stage's buttons."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from bot.tables.state import Stage
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.parts import MAX_TEXT, Message, Text, divider, message, text
from bot.ui.table import narration
from bot.ui.table.seatings.presenter import Presenter
from bot.ui.words import Words


@cache
def table_words(language: str, server_locale: str) -> Words:
    """Return the words for what everyone sees: in the language that the admins chose, or else the server's own."""
    return Words(server_locale if language == "auto" else language)


def _length(*texts: Text) -> int:
    return sum(len(each.content) for each in texts)


def _texts(_: Words, presenter: Presenter[Any], emojis: CardWriter | None) -> Iterator[tuple[Text, Text]]:
    """Yield the hands and the narration, each time in fewer characters: seven players' splits can need them all."""
    said = [*(narration.award_line(_, award) for award in presenter.view.awards), *presenter.narration()]
    for write in filter(None, (emojis, names.card_tiles, names.card_strip)):
        hands = presenter.head(write)
        yield text(_, *hands), text(_, *said)
    hands, said = ([line for line in lines if not line.startswith("-# ")] for lines in (hands, said))
    yield text(_, *hands), text(_, *said)
    yield text(_, *hands), text(_, *said[-1:])


def frame(presenter: Presenter[Any], emojis: CardWriter | None, can_attach: bool | None) -> Message:
    """Build a table's message without its picture. `can_attach` is None where the owner has turned pictures off."""
    _, view = presenter.words, presenter.view
    lacks = can_attach is False and not view.house.compact
    missing = "-# " + _("No picture: I lack the Attach Files permission here.") if lacks else None
    small = text(_, narration.small_print(_, view, presenter.round_label()), missing)
    hands, said = next(pair for pair in _texts(_, presenter, emojis) if _length(*pair, small) <= MAX_TEXT)
    rows = presenter.closed_rows() if view.stage is Stage.CLOSED else presenter.foot(bool(can_attach))
    words = [each for each in (said, small) if each.content]
    return message(hands, divider(), *words, *rows, colour=presenter.colour())
