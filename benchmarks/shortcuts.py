"""What it saves to encode only the bands of a picture that changed, beside encoding all of it."""

from collections.abc import Callable, Sequence
from statistics import median
from time import process_time

from benchmarks.support import script
from bot.picture import table
from bot.picture.drawing.files import jpeg
from bot.picture.layout import arrange
from bot.picture.scene import Scene
from bot.ui.table.scenes import scene_of
from bot.ui.words import Words

SEATS, SITTINGS, RUNS = 3, 6, 5


def _milliseconds(work: Callable[[Scene], object], scenes: Sequence[Scene]) -> float:
    def once() -> float:
        began = process_time()
        for scene in scenes:
            work(scene)
        return 1000 * (process_time() - began) / len(scenes)

    return median(once() for _ in range(RUNS))


def _encode_whole(scene: Scene) -> bytes:
    laid = arrange(scene)
    return jpeg(table.paint(laid.printing, laid.pieces), table.QUALITY)


async def measure() -> None:
    table.warm_up()
    words, (views, _) = Words("en-US"), script.samples([SEATS] * SITTINGS)
    scenes = [scene_of(words, view) for view in views]
    print(f"{len(views)} frames of {SEATS} players; ms a frame")
    print(f"Encoding only the bands that changed {_milliseconds(table.draw_table, scenes):8.2f}")
    print(f"Encoding the whole picture           {_milliseconds(_encode_whole, scenes):8.2f}")
