"""A player's bankroll and the strategy chart, on the table's felt."""

import math
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import count, groupby

from PIL import Image, ImageChops

from bot.game.chips import CHIP
from bot.ui.picture import legible
from bot.ui.picture.colours import BLACK, BRASS, CREAM, FELT_DARK, GOLD, NIGHT, WHITE, Colour, mix
from bot.ui.picture.felt import lit_felt
from bot.ui.picture.labels import BY_SIGN, pill
from bot.ui.picture.lettering import whole, write
from bot.ui.picture.panels import panel
from bot.ui.picture.pen import Pen, Point
from bot.ui.picture.sprite import lay

StrategyRow = tuple[str, str, Sequence[str]]

_BANKROLL = (720, 420)
_PLOT_TOP, _PLOT_BOTTOM, _PLOT_RIGHT = 72, 380, 682
_BOARD = mix(FELT_DARK, NIGHT, 0.45)

_UPCARDS = (*map(str, range(2, 11)), "A")
_CELL, _ROW, _HEADING, _MARGIN = 40, 38, 70, 12
_LONGEST_COLUMN = 22  # rows: Discord shrinks a tall picture to fit
# Fill and letter, by a cell's first letter. They differ in lightness too.
_MOVES: dict[str, tuple[Colour, Colour]] = {
    "H": ((246, 244, 234), BLACK),
    "S": ((246, 196, 70), BLACK),
    "D": ((26, 104, 200), WHITE),
    "P": ((122, 212, 150), BLACK),
    "R": ((164, 26, 44), WHITE),
}


def draw_bankroll(balances: Sequence[int], label: Callable[[int], str]) -> bytes:
    """A JPEG of a balance over time. The dashed line is where it started."""
    image = lit_felt(_BANKROLL)
    lay(image, panel(image.width - 20, image.height - 20, 16, _BOARD, BRASS, 2), image.width // 2, image.height // 2)
    ticks = _ticks(min(balances), max(balances))
    names = [whole(legible.label(label(tick)), 22, CREAM, 190) for tick in ticks]
    left = 38 + max(name.width for name in names)

    def height(amount: int) -> float:
        return _PLOT_BOTTOM - (_PLOT_BOTTOM - _PLOT_TOP) * (amount - ticks[0]) / (ticks[-1] - ticks[0])

    for tick, name in zip(ticks, names, strict=True):
        y = round(height(tick))
        image.paste(mix(_BOARD, CREAM, 0.16), (left, y, _PLOT_RIGHT, y + 1))
        write(image, name, left - 12, y, align=1)
    start = round(height(balances[0]))
    for x in range(left, _PLOT_RIGHT - 8, 16):
        image.paste(mix(_BOARD, CREAM, 0.6), (x, start - 1, x + 8, start + 1))
    series = balances if len(balances) > 1 else [balances[0]] * 2
    step = (_PLOT_RIGHT - left) / (len(series) - 1)
    _plot(image, [(left + step * number, height(amount)) for number, amount in enumerate(series)])
    sign = (balances[-1] > balances[0]) - (balances[-1] < balances[0])
    now = pill(legible.label(label(balances[-1])), 26, BY_SIGN[sign], 400)
    lay(image, now.sprite, _PLOT_RIGHT + 10 - now.width // 2, 40)
    file = BytesIO()
    image.save(file, "JPEG", quality=88, subsampling="4:4:4")
    return file.getvalue()


def _ticks(low: int, high: int) -> range:
    """Round amounts that enclose a span in at most five steps."""
    if low == high:
        low, high = max(min(0, low), low - 10 * CHIP), high + 10 * CHIP
    steps = (CHIP * digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if -(-high // step) - low // step <= 5)
    return range(low // step * step, high + step, step)


def _plot(image: Image.Image, points: list[Point]) -> None:
    area = Pen("L", image.size, 1)
    area.shape([*points, (points[-1][0], _PLOT_BOTTOM), (points[0][0], _PLOT_BOTTOM)], 255)
    fade = Image.linear_gradient("L").point(lambda level: (255 - level) * 2 // 5).resize(image.size)
    image.paste(GOLD, (0, 0), ImageChops.multiply(area.image, fade))
    line = Pen("L", image.size, 3)
    line.line(points, 255, 3.4 if len(points) < 80 else 2.6)
    line.oval(*points[-1], 7, 7, 255)
    image.paste(GOLD, (0, 0), line.reduced())


def draw_strategy(rows: Sequence[StrategyRow]) -> bytes:
    """A PNG with a block for each section: a row for each hand, and a column for each upcard."""
    sections = [list(section) for _, section in groupby(rows, key=lambda row: row[0])]
    columns = [sections[:1], sections[1:]] if len(rows) > _LONGEST_COLUMN and len(sections) > 1 else [sections]
    lengths = [sum(len(section) + 1 for section in column) for column in columns]
    inner = max(length * _ROW + (len(column) - 1) * _MARGIN for length, column in zip(lengths, columns, strict=True))
    pitch = _HEADING + len(_UPCARDS) * _CELL + _MARGIN
    image = Image.new("RGB", (_MARGIN + pitch * len(columns), inner + 2 * _MARGIN), FELT_DARK)
    for number, (column, length) in enumerate(zip(columns, lengths, strict=True)):
        # The shorter column's rows grow a little, so that the two end level if they can.
        row_height = min(_ROW * 1.7, (inner - (len(column) - 1) * _MARGIN) / max(1, length))
        top: float = _MARGIN
        for section in column:
            _draw_section(image, section, _MARGIN + number * pitch, top, row_height)
            top += (len(section) + 1) * row_height + _MARGIN
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _draw_section(image: Image.Image, rows: Sequence[StrategyRow], left: int, top: float, row_height: float) -> None:
    columns = [left + _HEADING + _CELL * place + _CELL // 2 for place in range(len(_UPCARDS))]
    height = math.floor(row_height) - 2
    for x, upcard in zip(columns, _UPCARDS, strict=True):
        write(image, whole(upcard, 26, GOLD), x, top + row_height / 2)
    for number, (_, hand, cells) in enumerate(rows, 1):
        y = round(top + (number + 0.5) * row_height)
        lay(image, panel(_HEADING - 2, height, 5, NIGHT, NIGHT), left + _HEADING // 2, y)
        write(image, whole(legible.label(hand), 26, WHITE, _HEADING - 8), left + _HEADING / 2, y)
        for x, cell in zip(columns, cells, strict=True):
            fill, letter = _MOVES[cell[0]]
            lay(image, panel(_CELL - 2, height, 5, fill, fill), x, y)
            write(image, whole(cell, 26, letter), x, y)
