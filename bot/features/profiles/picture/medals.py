"""A medal for each achievement: an emblem on enamel, whose shape and colour tell its family."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.exhaustive import covering
from bot.features.achievements import Achievement
from bot.picture.art import emblems
from bot.picture.art.emblems import Emblem, emblem_mask, numbered
from bot.picture.drawing.colours import BLACK, PAPER, WHITE, Colour, mix
from bot.picture.drawing.pen import Pen, Point, mirrored, path, placed, star
from bot.picture.drawing.sprite import Sprite, soft
from bot.picture.drawing.textures import GILT, gradient, polar

MEDAL = 78  # its width and height
_SCALE = 3  # it is drawn this much larger and reduced, for smooth edges
_EMBLEM = 0.56  # of the medal


class _Family(NamedTuple):
    outline: Sequence[Point]  # reaching 1 from the origin
    enamel: Colour


_SHIELD = mirrored(path("M 0 -1 Q 0.4 -0.82 0.9 -0.82 C 0.98 0.3 0.7 0.72 0 1"))
_TABLET = mirrored(path("M 0.56 -0.9 Q 0.9 -0.9 0.9 -0.56 L 0.9 0.56 Q 0.9 0.9 0.56 0.9"))

_HANDS = _Family(placed(star(32, 1), 0, 0, 0.97), (196, 28, 48))
_SPLITS_AND_DOUBLES = _Family([polar(0, 0, 1.02, degrees) for degrees in range(0, 360, 60)], (28, 100, 208))
_STREAKS = _Family(star(12, 0.85), (216, 92, 12))
_JUDGEMENT = _Family(_SHIELD, (16, 138, 68))
_WITH_OTHERS = _Family([polar(0, 0, 1.02, 22.5 + degrees) for degrees in range(0, 360, 45)], (120, 58, 196))
_DRILLS = _Family(_TABLET, (8, 128, 148))
_HABITS = _Family([polar(0, 0, 1 - (step % 8 - 4) ** 2 / 140, step * 4.5) for step in range(80)], (196, 44, 132))

_DESIGNS: Mapping[Achievement, tuple[_Family, Emblem]] = covering(
    Achievement,
    {
        Achievement.NATURAL: (_HANDS, emblems.starred_21),
        Achievement.ACE_AND_JACK_OF_SPADES: (_HANDS, numbered(emblems.spade, "AJ", 49, 46)),
        Achievement.THREE_SEVENS: (_HANDS, emblems.sevens),
        Achievement.SIX_SEVEN_EIGHT: (_HANDS, emblems.staircase),
        Achievement.FIVE_CARD_21: (_HANDS, emblems.open_hand),
        Achievement.SIX_CARD_WIN: (_HANDS, emblems.six_cards),
        Achievement.SIXTEEN_TO_21: (_HANDS, emblems.key),
        Achievement.BEAT_20: (_HANDS, emblems.chequered_flag),
        Achievement.SPLIT_SWEPT: (_SPLITS_AND_DOUBLES, emblems.broom),
        Achievement.SPLIT_ACES_TO_21: (_SPLITS_AND_DOUBLES, emblems.peaks),
        Achievement.DOUBLE_AFTER_SPLIT: (_SPLITS_AND_DOUBLES, emblems.fork),
        Achievement.DOUBLE_TO_21: (_SPLITS_AND_DOUBLES, emblems.target),
        Achievement.SOFT_DOUBLE: (_SPLITS_AND_DOUBLES, emblems.feather),
        Achievement.FIVE_WINS: (_STREAKS, numbered(emblems.flame, "5", 69, 60)),
        Achievement.TEN_WINS: (_STREAKS, numbered(emblems.flame, "10", 69, 54)),
        Achievement.RUN_OF_25: (_JUDGEMENT, emblems.ticked_25),
        Achievement.RUN_OF_100: (_JUDGEMENT, numbered(emblems.book, "100", 48, 56)),
        Achievement.SOFT_18_HIT: (_JUDGEMENT, emblems.rising_18),
        Achievement.BY_THE_COUNT: (_JUDGEMENT, emblems.eye),
        Achievement.TABLE_SWEPT: (_WITH_OTHERS, emblems.group),
        Achievement.AGAINST_THE_CROWD: (_WITH_OTHERS, emblems.outcry),
        Achievement.FINAL_TABLE: (_WITH_OTHERS, emblems.seated_table),
        Achievement.CHAMPION: (_WITH_OTHERS, emblems.laurels),
        Achievement.EVENING_WON: (_WITH_OTHERS, emblems.crown),
        Achievement.DUEL_WON: (_WITH_OTHERS, emblems.crossed_swords),
        Achievement.PAYBACK: (_WITH_OTHERS, emblems.returning_arrow),
        Achievement.OLD_RIVALS: (_WITH_OTHERS, emblems.pair_under_10),
        Achievement.PERFECT_STRATEGY: (_DRILLS, emblems.mortarboard),
        Achievement.PERFECT_RUNNING_COUNT: (_DRILLS, emblems.tally),
        Achievement.PERFECT_TRUE_COUNT: (_DRILLS, emblems.division),
        Achievement.PERFECT_COUNT_PLAYS: (_DRILLS, emblems.rising_line),
        Achievement.PERFECT_TEN: (_DRILLS, emblems.starred_10),
        Achievement.LEAK_PLUGGED: (_DRILLS, emblems.stopped_drop),
        Achievement.WEEK_OF_TENS: (_HABITS, emblems.sunrise),
        Achievement.WEEK_OF_DAILIES: (_HABITS, numbered(emblems.calendar, "7", 64, 64)),
        Achievement.MONTH_OF_DAILIES: (_HABITS, numbered(emblems.calendar, "30", 64, 62)),
    },
)


@cache
def medal_sprite(achievement: Achievement) -> Sprite:
    """Draw an achievement's medal, with its origin at the centre."""
    (outline, enamel), emblem = _DESIGNS[achievement]
    side = MEDAL * _SCALE
    image = Image.new("RGBA", (side, side))
    lit = mix(enamel, WHITE, 0.16), enamel, mix(enamel, BLACK, 0.4)
    for reach, stops in ((0.98, GILT), (0.88, (mix(enamel, BLACK, 0.7),) * 2), (0.84, lit)):
        shape = Pen("L", (2, 2), side / 2)
        shape.shape(placed(outline, 1, 1, reach), 255)
        image.paste(gradient(image.size, stops), (0, 0), shape.image)
    mask = emblem_mask(emblem, round(side * _EMBLEM))
    corner = (side - mask.width) // 2
    image.paste(mix(enamel, BLACK, 0.65), (corner, corner + 4), mask)
    image.paste(PAPER, (corner, corner), mask)
    return (soft(image.reduce(_SCALE), -MEDAL // 2, -MEDAL // 2),)
