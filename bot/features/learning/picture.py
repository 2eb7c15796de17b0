"""The strategy chart, coloured by its moves or by a player's record."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from bot.exhaustive import covering
from bot.features.learning.store.skills import Mastery
from bot.odds.cells import LETTERS, UPCARDS, Row, face
from bot.picture.drawing import legible
from bot.picture.drawing.colours import BLACK, FELT_DARK, GOLD, NIGHT, WHITE, Colour
from bot.picture.drawing.files import png
from bot.picture.drawing.lettering import line_mask, squeezed
from bot.picture.drawing.panels import panel
from bot.picture.drawing.sprite import Sprite, lay, soft, tinted

_Lettering = Callable[[str, str, Colour, int], Sprite]


class _Paint(NamedTuple):
    fill: Colour
    letter: Colour
    frame: Colour | None = None


class _PaintedRow(NamedTuple):
    section: str
    hand: str
    cells: Sequence[tuple[str, _Paint]]


_UPCARDS = tuple(map(face, UPCARDS))
# A phone gives a cell 11 pixels, so its letter fills it.
_CELL, _ROW, _HEADING, _MARGIN = 40, 47, 66, 6
_GUTTER = 44  # between the halves: more than a cell, or a row of one reads on into the other
_LETTER, _SECOND_LETTER = 46, 30
_CORNER = 5  # the radius of a cell's corners
_MAX_STRETCH = 1.7  # of a row's height
_MAX_COLUMN_LENGTH = 22  # rows: Discord shrinks a tall picture to fit
# By a cell's first letter. They differ in lightness too.
_MOVES = covering(
    LETTERS.values(),
    {
        "H": _Paint((246, 244, 234), BLACK),
        "S": _Paint((246, 196, 70), BLACK),
        "D": _Paint((26, 104, 200), WHITE),
        "P": _Paint((122, 212, 150), BLACK),
        "R": _Paint((164, 26, 44), WHITE),
    },
)
# These differ in lightness too, and a miss has a frame for those who cannot tell red from green.
_RECORDS = covering(
    Mastery,
    {
        Mastery.UNSEEN: _Paint((44, 48, 54), (200, 206, 212)),
        Mastery.MISSED: _Paint((200, 26, 44), WHITE, frame=WHITE),
        Mastery.LEARNING: _Paint((255, 220, 92), BLACK),
        Mastery.MASTERED: _Paint((84, 188, 104), BLACK),
    },
)


def draw_strategy(rows: Sequence[Row]) -> bytes:
    """Draw a PNG with a block for each section, a row for each hand, and a column for each upcard."""
    return _draw(
        [_PaintedRow(section, hand, [(cell, _MOVES[cell[0]]) for cell in cells]) for section, hand, cells in rows]
    )


def draw_own_chart(rows: Sequence[Row], records: Sequence[Sequence[Mastery]]) -> bytes:
    """Draw the chart with each cell in the colour of the record at its place in `records`."""
    return _draw(
        [
            _PaintedRow(section, hand, [(cell, _RECORDS[each]) for cell, each in zip(cells, record, strict=True)])
            for (section, hand, cells), record in zip(rows, records, strict=True)
        ]
    )


def _draw(rows: Sequence[_PaintedRow]) -> bytes:
    sections = [list(section) for _, section in groupby(rows, key=lambda row: row.section)]
    columns = [sections[:1], sections[1:]] if len(rows) > _MAX_COLUMN_LENGTH and len(sections) > 1 else [sections]
    lengths = [sum(len(section) + 1 for section in column) for column in columns]
    inner = max(length * _ROW + (len(column) - 1) * _MARGIN for length, column in zip(lengths, columns, strict=True))
    pitch = _HEADING + len(_UPCARDS) * _CELL + _GUTTER
    image = Image.new("RGB", (2 * _MARGIN + pitch * len(columns) - _GUTTER, inner + 2 * _MARGIN), FELT_DARK)
    lettering = cache(_lettering)  # for this chart alone, as no other picture has these sizes
    for number, (column, length) in enumerate(zip(columns, lengths, strict=True)):
        # The shorter column's rows grow a little, so that the two end level if they can.
        row_height = min(_ROW * _MAX_STRETCH, (inner - (len(column) - 1) * _MARGIN) / max(1, length))
        top: float = _MARGIN
        for section in column:
            _draw_section(image, section, _MARGIN + number * pitch, top, row_height, lettering)
            top += (len(section) + 1) * row_height + _MARGIN
    return png(image)


def _draw_section(
    image: Image.Image, rows: Sequence[_PaintedRow], left: int, top: float, row_height: float, lettering: _Lettering
) -> None:
    columns = [left + _HEADING + _CELL * place + _CELL // 2 for place in range(len(_UPCARDS))]
    height = math.floor(row_height) - 2
    for x, upcard in zip(columns, _UPCARDS, strict=True):
        lay(image, lettering(upcard, "", GOLD, _CELL - 4), x, round(top + row_height / 2))
    for number, (_, hand, cells) in enumerate(rows, 1):
        x, y = left + _HEADING // 2, round(top + (number + 0.5) * row_height)
        lay(image, panel(_HEADING - 2, height, _CORNER, NIGHT, NIGHT), x, y)
        lay(image, lettering(legible.label(hand), "", WHITE, _HEADING - 4), x, y)
        for x, (cell, (fill, letter, frame)) in zip(columns, cells, strict=True):
            lay(image, panel(_CELL - 2, height, _CORNER, fill, frame or fill, 3 if frame else 1), x, y)
            lay(image, lettering(cell[0], cell[1:], letter, _CELL - (6 if frame else 2)), x, y)


def _lettering(large: str, small: str, colour: Colour, room: int) -> Sprite:
    """Draw large letters followed by small ones, centred. What is too wide is narrowed, and keeps its height."""
    first, second = line_mask(large, _LETTER), line_mask(small, _SECOND_LETTER)
    mask = Image.new("L", (first.width + second.width, first.height))
    mask.paste(first)
    drop = (_LETTER - _SECOND_LETTER) // 3  # to the same baseline
    mask.paste(255, (first.width - 4, (first.height - second.height) // 2 + drop), second)
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
    mask = squeezed(mask.crop((left, 0, right, mask.height)), room - 2)
    return (soft(tinted(mask, colour), -(mask.width // 2), -(mask.height // 2)),)
