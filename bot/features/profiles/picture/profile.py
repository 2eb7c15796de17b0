"""A player's profile: their name and honours, five figures, their bankroll and their medals."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.features.achievements import Achievement
from bot.features.profiles.picture.medals import MEDAL, medal_sprite
from bot.picture.art import emblems
from bot.picture.art.emblems import Emblem, emblem_mask
from bot.picture.art.felt import lit_felt
from bot.picture.art.outfits import BadgeArt
from bot.picture.art.trophy import trophy_sprite
from bot.picture.bankroll import bankroll_plot
from bot.picture.drawing import legible
from bot.picture.drawing.colours import BRASS, CREAM, FELT_DARK, GOLD, NIGHT, WHITE, WON, Colour, mix
from bot.picture.drawing.files import jpeg
from bot.picture.drawing.labels import PLAIN, pill
from bot.picture.drawing.lettering import Text, largest_size, measure, shortened, whole, write
from bot.picture.drawing.panels import panel
from bot.picture.drawing.sprite import Sprite, lay, soft, tinted
from bot.picture.scene import Caption

_WIDTH, _MARGIN, _GAP, _PADDING = 720, 14, 10, 14
_INNER = _WIDTH - 2 * _MARGIN
_THIRD = (_INNER - 2 * _GAP) // 3
_HEADER, _HEADING, _PLOT, _LINE = 108, 52, 180, 26
_BADGE, _HONOUR = 72, 68
_MEDALS_ACROSS, _MEDAL_PITCH = 8, MEDAL + 5

_BOARD = mix(FELT_DARK, NIGHT, 0.6)
_EDGE = mix(_BOARD, BRASS, 0.7)
_FLAME, _SKY, _ROSE = (255, 150, 60), (120, 200, 255), (255, 140, 196)


class Figure(NamedTuple):
    value: str  # "97.5%"
    name: Caption  # "Accuracy"


class ProfileScene(NamedTuple):
    names: tuple[str, ...]
    balance: Figure  # today's
    accuracy: Figure
    win_streak: Figure  # the longest
    right_streak: Figure  # the most right decisions in a row
    daily_streak: Figure
    bankroll: tuple[int, ...]  # hundredths of a chip, oldest first, ending on today's balance; none before any round
    bankroll_caption: Caption  # "Balance over the last 150 rounds"
    earned: tuple[Achievement, ...]  # the latest first
    earned_caption: Caption  # "Achievements: 12 of 32"
    podium_ranks: tuple[int, ...] = ()  # 1 to 3, for each finished season with a place, the latest first
    titles: int = 0
    badge: BadgeArt | None = None


_Tile = tuple[Figure, Emblem, Colour, int]  # with its width


def draw_profile(scene: ProfileScene, label: Callable[[int], str]) -> bytes:
    """Draw a JPEG that grows with the medals, and has no chart before the first round. `label` writes an amount."""
    headline: list[_Tile] = [
        (scene.balance, emblems.chip, GOLD, 2 * _THIRD + _GAP),
        (scene.accuracy, emblems.target, _SKY, _THIRD),
    ]
    streaks: list[_Tile] = [
        (scene.win_streak, emblems.flame, _FLAME, _THIRD),
        (scene.right_streak, emblems.tick, WON, _THIRD),
        (scene.daily_streak, emblems.ticked_calendar, _ROSE, _THIRD),
    ]
    bands = [
        _figures(headline, 56),
        _figures(streaks, 44),
        *([_bankroll(scene, label)] if scene.bankroll else []),
        _medals(scene.earned, scene.earned_caption),
    ]
    canvas = lit_felt((_WIDTH, _HEADER + sum(band.height + _GAP for band in bands) - _GAP + _MARGIN))
    _draw_header(canvas, scene)
    top = _HEADER
    for band in bands:
        lay(canvas, (soft(band, 0, 0),), _MARGIN, top)
        top += band.height + _GAP
    return jpeg(canvas, quality=86, subsampling="4:4:4")


def _draw_header(canvas: Image.Image, scene: ProfileScene) -> None:
    left, right, y = _MARGIN + 8, _WIDTH - _MARGIN, _HEADER // 2
    if scene.badge:
        lay(canvas, scene.badge.sprite(_BADGE), left + _BADGE // 2 - 4, y)
        left += _BADGE + 4
    honours = [(_icon(emblems.laurels, 64, GOLD), y - 6, scene.titles)] if scene.titles else []
    honours += [(trophy_sprite(rank, 64), y + 26, won) for rank, won in sorted(Counter(scene.podium_ranks).items())]
    for sprite, level, times in reversed(honours):
        lay(canvas, sprite, right - _HONOUR // 2, level)
        if times > 1:
            lay(canvas, pill(f"×{times}", 26, PLAIN, _HONOUR).sprite, right - _HONOUR // 2, y + 33)
        right -= _HONOUR + 4
    name, room = legible.player_name(scene.names), right - left - 8
    size = largest_size((56, 44, 34), room, name)
    write(canvas, shortened(name, size, FELT_DARK, room), left, y + 3, align=0)
    write(canvas, shortened(name, size, WHITE, room), left, y, align=0)


def _figures(tiles: Sequence[_Tile], size: int) -> Image.Image:
    """Draw a row of tiles, as tall as the longest name needs."""
    names = [_wrapped(legible.caption(figure.name), width - 16) for figure, _, _, width in tiles]
    lines = max(map(len, names))
    band, left = Image.new("RGBa", (_INNER, size + 26 + lines * _LINE)), 0
    for (figure, emblem, colour, width), name in zip(tiles, names, strict=True):
        _draw_board(band, left, width)
        x, y, icon = left + width // 2, size // 2 + 12, size * 4 // 5
        value = _fitted(legible.label(figure.value), size, width - 2 * _PADDING - icon - _GAP)
        start = x - (icon + _GAP + value.width) // 2
        lay(band, _icon(emblem, icon, colour), start + icon // 2, y)
        write(band, value, start + icon + _GAP, y + 1, align=0)
        for number, line in enumerate(name):
            write(band, line, x, size + 28 + (number + (lines - len(name)) / 2) * _LINE)
        left += width + _GAP
    return band


def _fitted(value: str, largest: int, room: int) -> Text:
    size = largest_size([size for size in (56, 44, 34, 26) if size <= largest], room, value)
    return whole(value, size, WHITE, room)


def _wrapped(words: str, room: int) -> list[Text]:
    """Set the words on one line or two, which shrink if they must."""
    lines = [words] if words else []
    if measure(words, 26) > room:
        breaks = [[words[:at].rstrip(), words[at:]] for at in range(1, len(words)) if words[at - 1] in " -"]
        lines = min(breaks, key=lambda pair: max(measure(line, 26) for line in pair), default=lines)
    size = largest_size((26, 22, 19), room, *lines)
    return [shortened(line, size, CREAM, room) for line in lines]


def _bankroll(scene: ProfileScene, label: Callable[[int], str]) -> Image.Image:
    band = _section(emblems.rising_line, scene.bankroll_caption, _PLOT)
    plot = bankroll_plot(scene.bankroll, label, (_INNER - 2 * _PADDING, _PLOT), _BOARD)
    lay(band, (soft(plot.image.convert("RGBA"), 0, 0),), _PADDING, _HEADING)
    return band


def _medals(earned: Sequence[Achievement], caption: Caption) -> Image.Image:
    """Draw the medals in rows, with empty places to fill out the last."""
    rows = max(1, -(-len(earned) // _MEDALS_ACROSS))
    band = _section(emblems.ribboned_medal, caption, rows * _MEDAL_PITCH)
    for place in range(rows * _MEDALS_ACROSS):
        row, column = divmod(place, _MEDALS_ACROSS)
        x = round(_INNER / 2 + (column - (_MEDALS_ACROSS - 1) / 2) * _MEDAL_PITCH)
        y = _HEADING + row * _MEDAL_PITCH + MEDAL // 2
        if place < len(earned):
            lay(band, medal_sprite(earned[place]), x, y)
        else:
            lay(band, panel(64, 64, 32, NIGHT, mix(_BOARD, CREAM, 0.18), 2), x, y)
    return band


def _section(emblem: Emblem, caption: Caption, height: int) -> Image.Image:
    """Draw a board with a heading, and `height` pixels of room below that."""
    band, y = Image.new("RGBa", (_INNER, _HEADING + height + 8)), _HEADING // 2 + 2
    _draw_board(band, 0, _INNER)
    lay(band, _icon(emblem, 30, GOLD), _PADDING + 17, y)
    left = _PADDING + 42
    write(band, whole(legible.caption(caption), 26, GOLD, _INNER - left - _PADDING), left, y, align=0)
    return band


def _draw_board(band: Image.Image, left: int, width: int) -> None:
    lay(band, panel(width, band.height, 14, _BOARD, _EDGE, 2), left + width // 2, band.height // 2)


@lru_cache(maxsize=8)
def _icon(emblem: Emblem, size: int, colour: Colour) -> Sprite:
    """Draw an emblem in one colour, with its origin at the centre."""
    return (soft(tinted(emblem_mask(emblem, size), colour), -(size // 2), -(size // 2)),)
