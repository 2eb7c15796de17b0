"""Pieces in motion, which are turned and scaled afresh for each frame."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.picture.art.cards import tilt, upright
from bot.picture.art.equipment import SHOE_MOUTH
from bot.picture.art.stacks import stack_sprite
from bot.picture.drawing.pen import along
from bot.picture.drawing.sprite import lay, soft, tinted
from bot.picture.pieces import LaidCard, Stack

_WIDTH_IN_SHOE = 40
_ANGLE_IN_SHOE = 78
_SHADOW = bytes(level * 2 // 7 for level in range(256))

_upright = lru_cache(maxsize=4)(upright)


class LooseCard(NamedTuple):
    x: int
    y: int
    laid: LaidCard
    width: float
    angle: float
    turn: float = 1  # 0 is face down, and 1 as it will lie
    lift: float = 0  # 0 is on the felt, and 1 as high as it goes

    def draw(self, canvas: Image.Image) -> None:
        side = self.laid.card if self.turn > 0.5 else None
        art = _upright(side or self.laid.back, self.laid.size.compact, self.laid.four_colour)
        width = self.width * (1 + 0.14 * self.lift)
        size = max(4, round(width * abs(math.cos(math.pi * self.turn)))), round(width * 1.4)
        image = Image.new("RGBa", (size[0] + 4, size[1] + 4))  # the clear border smooths the turned edge
        image.paste(art.resize(size, Image.Resampling.HAMMING), (2, 2))
        image = image.rotate(self.angle, Image.Resampling.BILINEAR, expand=True)
        left, top, drop = -image.width // 2, -image.height // 2, round(1 + 11 * self.lift)
        shadow = tinted(image.getchannel(3).point(_SHADOW), (0, 0, 0))
        lay(canvas, (soft(shadow, left - drop // 2, top + drop), soft(image, left, top)), self.x, self.y)


class LooseStack(NamedTuple):
    x: int
    y: int
    stack: Stack
    width: float

    def draw(self, canvas: Image.Image) -> None:
        ((_, (left, top, right, bottom), image),) = stack_sprite(self.stack.amount, self.stack.width)
        assert image
        scale = self.width / self.stack.width
        image = image.resize((round((right - left) * scale), round((bottom - top) * scale)), Image.Resampling.HAMMING)
        lay(canvas, (soft(image, round(left * scale), round(top * scale)),), self.x, self.y)


def ease(part: float) -> float:
    """Map 0 to 1 onto itself, so that a movement starts and ends slowly."""
    part = min(1, max(0, part))
    return part * part * (3 - 2 * part)


def between(start: float, end: float, part: float) -> int:
    return round(start + (end - start) * part)


def dealt(card: LaidCard, part: float) -> LooseCard:
    """Place a card on its way from the shoe: it swings out, turns over, slides a little too far and settles."""
    gone = 1.04 * math.sin(math.pi / 2 * min(1, part / 0.8)) ** 1.5 - 0.04 * ease((part - 0.8) / 0.2)
    from_x, from_y = SHOE_MOUTH
    bend = (min(from_x - 130, (from_x + card.x) / 2 - 30), from_y + (70 if card.seat is None else 20))
    x, y = along([SHOE_MOUTH, bend, (card.x, card.y)], gone)
    width = between(_WIDTH_IN_SHOE, card.size.width, ease(part * 1.4))
    angle = tilt(card.card) - _ANGLE_IN_SHOE * (1 - gone) + 5 * math.sin(math.pi * ease(part * 2 - 1))
    turn = ease((part - 0.12) / 0.55) if card.card else 1
    return LooseCard(round(x), round(y), card, width, angle, turn, math.sin(math.pi * min(1, part / 0.8)))


def flipped(before: LaidCard, after: LaidCard, part: float) -> LooseCard:
    lift = math.sin(math.pi * part)
    x, y = between(before.x, after.x, part) + round(16 * lift), between(before.y, after.y, part) + round(4 * lift)
    angle = tilt(None) + (tilt(after.card) - tilt(None)) * part - 5 * lift
    return LooseCard(x, y, after, after.size.width, angle, ease((part - 0.1) / 0.8), lift)
