"""The felts that the shop sells. Each is dark and quiet in the middle, where the cards and the rules lie."""

import math
from functools import cache
from random import Random
from typing import assert_never

from PIL import Image, ImageChops, ImageFilter

from bot.features.shop.store.goods import Felt
from bot.picture.art.felt import HEIGHT, WIDTH, Rail, lamplight
from bot.picture.art.outfits import FeltArt
from bot.picture.drawing.colours import BRASS, GOLD, WHITE, Colour
from bot.picture.drawing.marks import suit_mask
from bot.picture.drawing.pen import Pen, placed, star
from bot.picture.drawing.textures import clouds, coloured, contour, faint, gradient, polar, shine

_SIZE = WIDTH, HEIGHT
_RULES = 70, 150, 570, 240


def _lit(*stops: Colour) -> Image.Image:
    return coloured(lamplight(_SIZE), stops)


def _towards_the_edge(pattern: Image.Image, middle: float, edge: float) -> Image.Image:
    """Give a pattern's mask one strength under the lamp and another far from it, and fade it behind the rules."""
    strengths = [round(255 * min(1, middle + (edge - middle) * level / 160)) for level in range(256)]
    calm = Pen("L", _SIZE, 1 / 8, 255)
    calm.box(_RULES, 40, 70)
    behind_the_rules = calm.image.filter(ImageFilter.GaussianBlur(3)).resize(_SIZE, Image.Resampling.BILINEAR)
    return ImageChops.multiply(ImageChops.multiply(pattern, behind_the_rules), lamplight(_SIZE).point(strengths))


def _sapphire() -> Image.Image:
    felt, lattice = _lit((26, 88, 184), (6, 22, 76)), Pen("L", _SIZE, 2)
    for x in range(-WIDTH, WIDTH + 1, 64):
        lattice.line([(x, 0), (x + WIDTH, WIDTH)], 255, 1.5)
        lattice.line([(x + WIDTH, 0), (x, WIDTH)], 255, 1.5)
    for row in range(16):
        for x in range(32 * (row % 2), WIDTH + 1, 64):
            lattice.shape(placed(star(4, 0.35), x, row * 32, 11), 255)
    felt.paste((130, 180, 255), (0, 0), _towards_the_edge(lattice.reduced(), 0.06, 0.42))
    return felt


def _claret() -> Image.Image:
    felt, suits = _lit((150, 22, 48), (52, 4, 18)), Pen("L", _SIZE, 1)
    for row in range(11):
        for column in range(11):
            suits.stamp(suit_mask("shcd"[(column + 2 * row) % 4], 32), column * 64 + row % 2 * 32, row * 48, 255)
    felt.paste((236, 96, 96), (0, 0), _towards_the_edge(suits.image, 0.06, 0.3))
    return felt


def _lagoon() -> Image.Image:
    felt = _lit((4, 118, 140), (2, 52, 92))
    ripples = [contour(clouds(_SIZE, (9, 9), seed, 2), 128, 22) for seed in (3, 11)]
    light = _towards_the_edge(ImageChops.screen(*ripples), 0.1, 0.5)
    shine(felt, light, (20, 190, 200), 7)
    felt.paste((140, 246, 240), (0, 0), light)
    return felt


def _arcade() -> Image.Image:
    felt, cells = _lit((30, 20, 66), (8, 4, 24)), Pen("L", _SIZE, 2)
    radius, random = 32, Random(9)
    for row in range(11):
        for column in range(-6, 7):
            x, y = WIDTH / 2 + (column + row % 2 / 2) * radius * math.sqrt(3), row * radius * 1.5
            corners = [polar(x, y, radius - 3, 60 * corner) for corner in range(6)]
            cells.shape(corners, random.choice((0, 0, 0, 30, 70)), 255, 1.6)
    tubes = gradient(_SIZE, ((255, 40, 190), (130, 80, 255), (20, 220, 255)), across=True)
    lit = _towards_the_edge(cells.reduced(), 0.08, 0.75)
    shine(felt, lit, tubes, 5)
    felt.paste(tubes, (0, 0), lit)
    return felt


def _galaxy() -> Image.Image:
    felt, random = _lit((22, 14, 66), (4, 4, 22)), Random(12)
    thickness = [min(255, round(max(0, level - 100) ** 1.2 * 0.85)) for level in range(256)]
    for seed, colour in ((14, (36, 104, 232)), (5, (204, 48, 170))):
        felt.paste(colour, (0, 0), _towards_the_edge(clouds(_SIZE, (4, 3), seed, 5).point(thickness), 0.5, 1))
    stars = Pen("L", _SIZE, 2)
    for _ in range(420):
        radius = random.choice((0.6, 0.8, 0.8, 1.3))
        stars.oval(random.uniform(0, WIDTH), random.uniform(0, HEIGHT), radius, radius, random.randint(120, 255))
    for x, y, radius in ((160, 50, 11), (52, 150, 8), (486, 116, 9), (598, 216, 12), (112, 296, 13), (530, 330, 9)):
        stars.shape(placed(star(4, 0.16), x, y, radius), 255)
    stars.box(_RULES, 40, 0)  # or they would be read as stops among the rules
    shine(felt, stars.reduced(), (170, 190, 255), 4, 2.5)
    felt.paste(WHITE, (0, 0), stars.reduced())
    return felt


def _high_roller() -> Image.Image:
    felt, fans = _lit((40, 36, 38), (8, 8, 10)), Pen("L", _SIZE, 2)
    for row in range(14):
        for column in range(9):
            x, y = column * 80 + row % 2 * 40, row * 40
            fans.oval(x, y, 40, 40, 0, 255, 2)
            fans.oval(x, y, 34, 34, None, 170, 1)
            for rib in range(-60, 61, 20):
                fans.line([(x, y + 30), polar(x, y, 34, rib * 1.4)], 170, 1)
    gilding = _towards_the_edge(fans.reduced(), 0.05, 0.72)
    shine(felt, faint(gilding, 0.6), BRASS, 6)
    felt.paste(GOLD, (0, 0), gilding)
    return felt


@cache
def felt_art(felt: Felt) -> FeltArt:
    match felt:
        case Felt.SAPPHIRE:
            rail = Rail((8, 12, 30), (52, 66, 112), (110, 120, 140), (226, 232, 244), WHITE, (120, 140, 180))
            return FeltArt(_sapphire, rail, pool=(70, 130, 220))
        case Felt.CLARET:
            rail = Rail((20, 8, 8), (84, 44, 36), (44, 16, 10), (104, 44, 22), GOLD, BRASS)
            return FeltArt(_claret, rail, pool=(196, 70, 76))
        case Felt.LAGOON:
            rail = Rail((150, 116, 70), (246, 226, 176), (150, 104, 56), (214, 170, 108), WHITE, (120, 226, 226))
            return FeltArt(_lagoon, rail, pool=(50, 170, 184))
        case Felt.ARCADE:
            rail = Rail((8, 6, 16), (44, 34, 76), (210, 20, 160), (255, 190, 245), (120, 245, 255), (10, 150, 200))
            return FeltArt(_arcade, rail, pool=(84, 56, 150))
        case Felt.GALAXY:
            rail = Rail((10, 8, 26), (62, 48, 120), (70, 50, 160), (190, 170, 255), WHITE, (110, 96, 200))
            return FeltArt(_galaxy, rail, pool=(78, 62, 160))
        case Felt.HIGH_ROLLER:
            rail = Rail((104, 66, 16), (255, 222, 124), (12, 10, 10), (50, 44, 42), GOLD, BRASS)
            return FeltArt(_high_roller, rail, pool=(104, 84, 48))
        case _:
            assert_never(felt)
