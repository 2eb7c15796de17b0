"""An evening in one picture: its winner, each player's net round by round, and the three honours."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from bot.game.chips import chips
from bot.picture.art import emblems
from bot.picture.art.cards import MEDIUM
from bot.picture.art.emblems import Emblem, emblem_mask
from bot.picture.art.felt import WIDTH, lit_felt
from bot.picture.art.trophy import trophy_sprite
from bot.picture.bankroll import round_ticks
from bot.picture.drawing import legible
from bot.picture.drawing.colours import BRASS, CREAM, FELT_DARK, GOLD, LOST, NIGHT, WHITE, WON, Colour, mix
from bot.picture.drawing.files import jpeg
from bot.picture.drawing.labels import BY_SIGN, pill
from bot.picture.drawing.lettering import largest_size, measure, shortened, whole, write
from bot.picture.drawing.panels import panel
from bot.picture.drawing.pen import Pen, Point
from bot.picture.drawing.sprite import Box, lay
from bot.picture.fans import spread
from bot.picture.hands import hand_pieces
from bot.picture.pieces import lay_pieces
from bot.picture.scene import Caption, HandScene

_GROUND = mix(FELT_DARK, NIGHT, 0.7)
_COLOURS = (GOLD, (110, 200, 255), (255, 140, 180), (186, 160, 255), (255, 150, 70), (90, 226, 210), WHITE, WON)
MAX_LINES = len(_COLOURS)

_MARGIN, _GAP, _HEADER, _CHART, _HONOURS = 14, 12, 104, 312, 196
_HONOURS_TOP = _HEADER + _CHART + _GAP
_PADDING, _TEXT, _LABEL_PITCH, _MAX_LABEL, _ICON = 14, 26, 34, 230, 52


class Line(NamedTuple):
    names: tuple[str, ...]
    rank: int
    course: Sequence[tuple[int, int]]  # the net after so many rounds

    @property
    def net(self) -> int:
        return self.course[-1][1]

    @property
    def name(self) -> str:
        return legible.seat_name(self.names, self.rank)


class Honour(NamedTuple):
    caption: Caption
    holders: Sequence[Line]
    figure: str


class RecapScene(NamedTuple):
    caption: Caption  # "Tonight · 12 rounds"
    rounds: int
    winners: Sequence[Line]
    without_winner: Caption
    lines: Sequence[Line]  # the best first
    hand_of_the_night: Honour | None
    hands: Sequence[HandScene]
    best_played: Honour | None
    luckiest: Honour
    four_colour: bool


def draw_recap(scene: RecapScene, signed: Callable[[int], str]) -> bytes:
    """Draw a JPEG. `signed` writes an amount of chips with its sign."""

    def label(amount: int) -> str:
        return legible.label(signed(amount))

    canvas = lit_felt((WIDTH, _HONOURS_TOP + _HONOURS + _MARGIN))
    _draw_header(canvas, scene, label)
    _draw_chart(canvas, scene, label)
    left, bottom = _MARGIN, _HONOURS_TOP + _HONOURS
    if scene.hand_of_the_night:
        left = (WIDTH + _GAP) // 2
        _draw_hand(canvas, scene, scene.hand_of_the_night, (_MARGIN, _HONOURS_TOP, left - _GAP, bottom))
    honours = (scene.best_played, emblems.target), (scene.luckiest, _clover)
    held = [(honour, emblem) for honour, emblem in honours if honour]
    pitch = (_HONOURS + _GAP) // len(held)
    for top, (honour, emblem) in zip(range(_HONOURS_TOP, bottom, pitch), held, strict=True):
        _draw_honour(canvas, scene, honour, emblem, (left, top, WIDTH - _MARGIN, top + pitch - _GAP))
    return jpeg(canvas, quality=88, subsampling="4:4:4")


def _clover(pen: Pen) -> None:
    pen.line([(50, 46), (54, 78), (68, 98)], 255, 7)
    for across, down in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        x, y = 50 + 29 * across, 46 + 29 * down
        pen.shape([(50, 46), (x - 20 * down, y - 20 * across), (x + 20 * down, y + 20 * across)], 255)
        for side in (-10, 10):
            pen.oval(x + side * down + 3 * across, y + side * across + 3 * down, 12, 12, 255)


def _names(lines: Sequence[Line]) -> str:
    return " & ".join(line.name for line in lines)


def _colour(scene: RecapScene, honour: Honour) -> Colour:
    """Return the colour of the holder's line in the chart, if the honour has one holder and they have a line."""
    first, *others = honour.holders
    return _COLOURS[scene.lines.index(first)] if first in scene.lines and not others else WHITE


def _draw_panel(canvas: Image.Image, box: Box) -> None:
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    lay(canvas, panel(width, height, 14, _GROUND, BRASS), left + width // 2, top + height // 2)


def _draw_header(canvas: Image.Image, scene: RecapScene, signed: Callable[[int], str]) -> None:
    left, right = _MARGIN + 96, WIDTH - _MARGIN
    if scene.winners:
        lay(canvas, trophy_sprite(1, 84), _MARGIN + 42, _HEADER - 10)
        won = pill(signed(scene.winners[0].net), 40, BY_SIGN[1], 220)
        lay(canvas, won.sprite, right - won.width // 2, _HEADER // 2)
        right -= won.width + _GAP
    else:
        canvas.paste(GOLD, (_MARGIN + 6, _HEADER // 2 - 36), emblem_mask(emblems.spade, 72))
    headline = _names(scene.winners) or legible.caption(scene.without_winner)
    size = largest_size((48, 40, 30), right - left, headline)
    write(canvas, whole(legible.caption(scene.caption), _TEXT, GOLD, right - left), left, 26, align=0)
    write(canvas, shortened(headline, size, WHITE, right - left), left, 68, align=0)


def _apart(wanted: Sequence[float], top: float, bottom: float) -> list[float]:
    """Move labels, given from the top down, just far enough that none covers another."""
    placed: list[float] = []
    for y in wanted:
        placed.append(max(y, placed[-1] + _LABEL_PITCH if placed else top))
    return [min(y, bottom - _LABEL_PITCH * (len(placed) - 1 - at)) for at, y in enumerate(placed)]


def _draw_chart(canvas: Image.Image, scene: RecapScene, signed: Callable[[int], str]) -> None:
    _draw_panel(canvas, (_MARGIN, _HEADER, WIDTH - _MARGIN, _HEADER + _CHART))
    nets = [net for line in scene.lines for _, net in line.course]
    low, high = (min(nets), max(nets)) if any(nets) else (-chips(10), chips(10))
    step = round_ticks(0, (high - low) * 2 // 3).step
    ticks = range(-(-low // step) * step, high + 1, step)
    marks = {tick: whole(signed(tick), 22, mix(_GROUND, CREAM, 0.75), 110) for tick in ticks}
    widest = max(measure(f"{line.name}  {signed(line.net)}", _TEXT) for line in scene.lines)
    left, edge = _MARGIN + _PADDING + max(mark.width for mark in marks.values()) + 10, WIDTH - _MARGIN - _PADDING
    labels = edge - min(widest, _MAX_LABEL)
    right, top, bottom = labels - 26, _HEADER + 28, _HEADER + _CHART - 28

    def point(nth: int, net: int) -> Point:
        return left + (right - left) * nth / scene.rounds, bottom - (bottom - top) * (net - low) / (high - low)

    for tick, mark in marks.items():
        level = round(point(0, tick)[1])
        canvas.paste(mix(_GROUND, CREAM, 0.14 if tick else 0.5), (left, level - (not tick), right, level + 1))
        write(canvas, mark, left - 10, level, align=1)
    heights = _apart([point(0, line.net)[1] for line in scene.lines], top, bottom)
    for line, colour, y in reversed([*zip(scene.lines, _COLOURS, heights, strict=False)]):
        points = [point(*each) for each in line.course]
        _draw_line(canvas, points, [(right, points[-1][1]), (labels - 6, y)], colour, 5 if line.rank == 1 else 3.5)
        net = whole(signed(line.net), _TEXT, WON if line.net > 0 else LOST if line.net else CREAM, 130)
        write(canvas, net, edge, y, align=1)
        write(canvas, shortened(line.name, _TEXT, colour, edge - labels - net.width - 6), labels, y, align=0)


def _draw_line(canvas: Image.Image, points: list[Point], to_label: list[Point], colour: Colour, width: float) -> None:
    """Draw a player's course, with a dot where they stopped and a faint line from there to their name."""
    pen = Pen("L", (WIDTH, _HEADER + _CHART), 2)
    pen.line([points[-1], *to_label], 110, 1.5)
    pen.line(points, 255, width)
    pen.oval(*points[-1], width + 3, width + 3, 255)
    canvas.paste(colour, (0, 0), pen.reduced())


def _write_holder(canvas: Image.Image, scene: RecapScene, honour: Honour, left: int, right: int, y: int) -> None:
    figure = whole(legible.label(honour.figure), _TEXT, WHITE, 120)
    write(canvas, figure, right, y, align=1)
    room = right - left - figure.width - 8
    write(canvas, shortened(_names(honour.holders), 30, _colour(scene, honour), room), left, y, align=0)


def _draw_hand(canvas: Image.Image, scene: RecapScene, honour: Honour, box: Box) -> None:
    _draw_panel(canvas, box)
    left, top, right, bottom = box[0] + _PADDING, box[1], box[2] - _PADDING, box[3]
    write(canvas, whole(legible.caption(honour.caption), 22, GOLD, right - left), left, top + 22, align=0)
    counts = tuple(len(hand.cards) for hand in scene.hands)
    fans = spread(counts, MEDIUM, (left + right) / 2, bottom - 44, right - left + _GAP, bottom - top - 82)
    for place, (hand, fan) in enumerate(zip(scene.hands, fans, strict=True)):
        lay_pieces(canvas, hand_pieces(hand, fan, 0, place, scene.four_colour))
    _write_holder(canvas, scene, honour, left, right, bottom - 24)


def _draw_honour(canvas: Image.Image, scene: RecapScene, honour: Honour, emblem: Emblem, box: Box) -> None:
    _draw_panel(canvas, box)
    left, right, y = box[0] + _PADDING + _ICON + 12, box[2] - _PADDING, (box[1] + box[3]) // 2
    canvas.paste(GOLD, (box[0] + _PADDING, y - _ICON // 2), emblem_mask(emblem, _ICON))
    caption = legible.caption(honour.caption)
    write(canvas, whole(caption, 22, GOLD, right - left), left, y - 18, align=0)
    _write_holder(canvas, scene, honour, left, right, y + 16 * bool(caption))
