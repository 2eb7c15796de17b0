"""What the pictures cost, on the frames of rounds that are really played."""

from statistics import mean, quantiles
from time import process_time

from benchmarks import script
from bot.store.house import House
from bot.ui.picture.table import TableRenderer, warm_up
from bot.ui.table import replays
from bot.ui.table.scenes import scene_of
from bot.ui.words import Words

SIZES = (1, 3, 7)
REPLAYS = 3


def measure(sittings: int) -> None:
    began = process_time()
    warm_up()
    print(f"Drawing the sprites at start-up: {process_time() - began:.2f} s")
    words = Words("en-US")
    for size in SIZES:
        views, records = script.samples([size] * sittings)
        times, sizes, renderer = [], [], TableRenderer()
        for view in views:
            began = process_time()
            sizes.append(len(renderer.draw(scene_of(words, view))) / 1e3)
            times.append((process_time() - began) * 1000)
        print(
            f"Table of {size}, {len(views)} frames: mean {mean(times):.1f} ms, 99th percentile "
            f"{quantiles(times, n=100)[-1]:.1f} ms; mean {mean(sizes):.0f} kB, largest {max(sizes):.0f} kB"
        )
        began, party = process_time(), script.new_party(size)
        drawn = [len(replays.draw(words, record, party, House())) for record in records[:REPLAYS]]
        print(f"  replay: mean {(process_time() - began) / REPLAYS:.2f} s, {mean(drawn) / 1e3:,.0f} kB")
