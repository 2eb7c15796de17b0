"""The picture of a tournament's end."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from bot.game.cards import parse_cards
from bot.game.chips import chips
from bot.picture.art.cards import upright
from bot.picture.art.felt import HEIGHT, WIDTH, lit_felt
from bot.picture.art.stacks import stack_sprite
from bot.picture.art.trophy import metal, trophy_sprite
from bot.picture.drawing import legible
from bot.picture.drawing.colours import BLACK, BRASS, CREAM, GOLD, LOST, NIGHT, PAPER, WHITE, WON, mix
from bot.picture.drawing.files import jpeg
from bot.picture.drawing.labels import PLAIN, LabelStyle, pill, write_marked
from bot.picture.drawing.lettering import largest_size, measure, shortened, whole, write
from bot.picture.drawing.marks import Mark
from bot.picture.drawing.panels import panel
from bot.picture.drawing.pen import Pen, placed, star
from bot.picture.drawing.sprite import lay, soft
from bot.picture.scene import PodiumPlace, PodiumScene

_QUALITY = 85
_FLOOR = HEIGHT - 46
_ROOM, _WIDEST_STEP = WIDTH - 16, 260
_RAYS = 14
_CONFETTI = (GOLD, GOLD, PAPER, WON, LOST, (140, 200, 255))
_FIELD = PLAIN._replace(text=CREAM, mark=Mark.PERSON)


class _Step(NamedTuple):
    height: int
    trophy: int
    name: int  # the size of its text, if the name is short


_STEPS = (_Step(212, 184, 40), _Step(176, 128, 32), _Step(148, 108, 32))


def draw_podium(scene: PodiumScene) -> bytes:
    """Draw a JPEG with the winner in the middle. Those who tie stand level."""
    places = left_to_right(scene.places)
    width = min(_WIDEST_STEP, _ROOM // max(1, len(places)))
    columns = [(round(WIDTH / 2 + (n - (len(places) - 1) / 2) * width), place) for n, place in enumerate(places)]
    winners = [x for x, place in columns if place.rank == 1] or [WIDTH // 2]
    canvas = _backdrop(sum(winners) // len(winners), outright=len(winners) == 1).copy()
    for x, place in columns:
        _draw_place(canvas, place, x, width - 4)
    canvas.paste(NIGHT, (0, _FLOOR, WIDTH, HEIGHT))
    canvas.paste(BRASS, (0, _FLOOR, WIDTH, _FLOOR + 3))
    write_marked(canvas, legible.caption(scene.field), 26, _FIELD, _ROOM, WIDTH // 2, (_FLOOR + HEIGHT) // 2 + 1)
    return jpeg(canvas, _QUALITY)


def left_to_right(places: Sequence[PodiumPlace]) -> list[PodiumPlace]:
    """Order the places as second, first, third. Joint winners stand side by side."""
    if len(places) > 1 and places[0].rank != places[1].rank:
        return [places[1], places[0], *places[2:]]
    return list(places)


@lru_cache(maxsize=2)  # over a megabyte each
def _backdrop(x: int, outright: bool) -> Image.Image:
    """Draw felt with confetti, and rays from behind the winner. An outright winner has a blackjack too."""
    canvas, y = lit_felt((WIDTH, HEIGHT)), 130
    rays = Pen("L", canvas.size, 2, 40)
    for ray in range(_RAYS):
        edges = (math.tau * (ray + side) / _RAYS - math.pi / 2 for side in (-0.22, 0.22))
        rays.shape([(x, y), *((x + 900 * math.cos(a), y + 900 * math.sin(a)) for a in edges)], 120)
    light = Image.new("L", canvas.size)
    fade = ImageOps.invert(Image.radial_gradient("L")).point(lambda level: max(0, level - 75) ** 2 // 127)
    light.paste(fade.resize((1000, 1000), Image.Resampling.BILINEAR), (x - 500, y - 500))
    canvas.paste(GOLD, (0, 0), ImageChops.multiply(rays.reduced(), light))
    scatter = Random(21)  # the same result always gives the same picture
    for number in range(70):
        scrap, colour = Pen("RGBA", (18, 18), 3), _CONFETTI[number % len(_CONFETTI)]
        turn, size = scatter.uniform(0, math.pi), scatter.uniform(4, 8)
        strip = [(math.cos(turn + a), math.sin(turn + a)) for a in (-0.45, 0.45, math.pi - 0.45, math.pi + 0.45)]
        scrap.shape(placed(strip if number % 5 else star(4, 0.35), 9, 9, size if number % 5 else 9), colour)
        lay(canvas, (soft(scrap.reduced(), -9, -9),), number * WIDTH // 70, round(scatter.uniform(6, 280)))
    if outright:
        _draw_blackjack(canvas, x, _FLOOR - _STEPS[0].height - 76)
    return canvas


def _draw_blackjack(canvas: Image.Image, x: int, y: int) -> None:
    for card, side in zip(parse_cards("As Kh"), (-1, 1), strict=True):
        art = upright(card, False, False).rotate(-side * 20, Image.Resampling.BICUBIC, expand=True)
        art = art.resize((art.width * 9 // 20, art.height * 9 // 20), Image.Resampling.HAMMING)
        lay(canvas, (soft(art, -art.width // 2, -art.height // 2),), x + side * 62, y + 42)


def _draw_place(canvas: Image.Image, place: PodiumPlace, x: int, width: int) -> None:
    step, colour = _STEPS[min(place.rank, len(_STEPS)) - 1], metal(place.rank)
    top, room = _FLOOR - step.height, width - 18
    lay(canvas, trophy_sprite(place.rank, step.trophy), x, top + 1)
    face = panel(width - 6, step.height + 10, 6, mix(NIGHT, colour, 0.08), mix(colour, NIGHT, 0.35), 2)
    lay(canvas, face, x, top + step.height // 2 + 8)
    lay(canvas, panel(width, 14, 5, colour, mix(colour, WHITE, 0.5)), x, top + 7)

    pitch = (step.height - 22) / (3 if place.prize else 2)
    pitch = min(pitch, 56)
    y = (top + 14 + _FLOOR) / 2 - pitch * (1 if place.prize else 0.5)
    name = legible.seat_name(place.names, place.rank)
    size = largest_size((step.name, 32, 26), room, name)
    write(canvas, shortened(name, size, WHITE, room), x, y)
    stack = whole(legible.label(place.stack), 26, CREAM, room - 34)
    lay(canvas, stack_sprite(chips(20), 28), x - stack.width // 2 - 3, round(y + pitch) + 4)
    write(canvas, stack, x + 17, y + pitch)
    if prize := legible.label(place.prize):
        size = 34 if place.rank == 1 and measure(prize, 34) < room - 50 else 26
        badge = pill(prize, size, LabelStyle(colour, mix(colour, WHITE, 0.5), BLACK, Mark.CUP), room + 4)
        lay(canvas, badge.sprite, x, round(y + 2 * pitch))
