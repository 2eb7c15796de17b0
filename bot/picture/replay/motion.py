"""A round as an animated GIF."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from bot.picture.layout import arrange
from bot.picture.replay.gif import Gif, dithered, palette_for
from bot.picture.replay.tween import Moving, change, settlement
from bot.picture.scene import Scene
from bot.picture.table import paint

# The rest of two million bytes is for the frame that crosses the line, and for the last one.
_BUDGET = 1_700_000
_MAX_FRAMES = 320  # bounds the time taken
_FRAME = 40  # milliseconds, like every duration here
_OPENING, _HOLD = 900, 4000
_FLIP, _DEAL, _SLIDE, _PAYMENT = 520, 440, 200, 600
_PAUSE = 480  # for a decision, or a card of the dealer's, to be seen
_GUESSED_FRAMES, _GUESSED_BYTES = 6, 60_000  # counted in with the real frames, so that their mean size starts sensibly
_SETTLEMENT = 4  # further shares, held back for the chips at the end
_LONG_ROUND = 50  # scenes, beyond which everything goes twice as fast


class _Beat(NamedTuple):
    """A movement, then a pause."""

    at: Callable[[float], Sequence[Moving]]
    end: Sequence[Moving]
    duration: int
    pause: int


def draw_replay(scenes: Sequence[Scene]) -> bytes:
    """Draw a GIF under 2 MB.

    Each movement has its share of the bytes, so a long round has fewer frames to the second.
    """
    first = arrange(scenes[0])
    backdrop = paint(first.printing, ())
    samples = (arrange(scenes[len(scenes) * quarter // 4 - (quarter == 4)]) for quarter in (1, 2, 4))
    gif = Gif(palette_for(backdrop, [paint(each.printing, each.pieces) for each in samples]))
    backdrop = dithered(backdrop)

    gif.add(_frame(backdrop, first.pieces), _OPENING)
    opening, frames = len(gif), 0
    for number, beat in enumerate(_beats(scenes)):
        left = len(scenes) - number  # the last of these is the settlement
        cost = (len(gif) - opening + _GUESSED_BYTES) / (frames + _GUESSED_FRAMES)  # of a frame
        share = min((_BUDGET - len(gif)) / cost, _MAX_FRAMES - frames) / (left + _SETTLEMENT * (left > 1))
        if share < 1 and number % 2 and left > 2:
            continue  # too dear even at a frame a scene, so this change comes with the next
        steps = max(1, min(beat.duration // _FRAME, int(share + 0.5 if share > 3 else share)))
        delay = round(beat.duration / steps, -1) if steps > 1 else beat.duration
        for step in range(1, steps + 1):
            if len(gif) < _BUDGET:
                pieces = beat.end if step == steps else beat.at(step / steps)
                gif.add(_frame(backdrop, pieces), int(delay) + beat.pause * (step == steps))
                frames += 1
    gif.add(_frame(backdrop, arrange(scenes[-1]).pieces), _HOLD)
    return gif.finish()


def _beats(scenes: Sequence[Scene]) -> Iterator[_Beat]:
    haste = 2 if len(scenes) > _LONG_ROUND else 1
    for scene, (before, after) in zip(scenes[1:], pairwise(arrange(each).pieces for each in scenes), strict=True):
        moved = change(before, after)
        duration = _FLIP if moved.flips else _DEAL if moved.deals else _SLIDE if moved.slides else _FRAME
        deciding = any(hand.active for seat in scene.seats for hand in seat.hands)
        revealed = len(scene.dealer) > 1 and None not in scene.dealer
        yield _Beat(moved.at, after, max(_FRAME, duration // haste), (_PAUSE if deciding or revealed else 0) // haste)
    last = arrange(scenes[-1]).pieces
    if signs := {seat.sign for seat in scenes[-1].seats if seat.sign and seat.stake}:
        yield _Beat(partial(settlement, scenes[-1], last), last, _PAYMENT * len(signs), 0)


def _frame(backdrop: Image.Image, pieces: Sequence[Moving]) -> Image.Image:
    canvas = backdrop.copy()
    for piece in pieces:
        piece.draw(canvas)
    return canvas
