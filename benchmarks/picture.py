"""What the pictures cost, on the frames of rounds that are really played."""

from collections.abc import Callable, Sequence
from statistics import mean, quantiles
from time import process_time
from typing import TypeVar

from benchmarks.support import script
from benchmarks.support.scripted_crowd import ScriptedCrowd
from bot.features.crowd.messages.table import CrowdPresenter
from bot.features.crowd.picture.table import draw_crowd
from bot.features.crowd.seating import Crowd
from bot.features.shop.picture.outfits import art_of
from bot.picture.podium import draw_podium
from bot.picture.scene import Caption, CrowdScene, PodiumPlace, PodiumScene
from bot.picture.table import draw_table, warm_up
from bot.store.casinos.house import House
from bot.tables.view import TableView
from bot.ui.table import replays
from bot.ui.table.scenes import scene_of
from bot.ui.words import Words
from tests.support.loopback.players import NAMES

SIZES = (1, 3, 7)
REPLAYS = 3
CROWD_SIZE = 300
PODIUMS_A_SITTING = 20

T = TypeVar("T")


def _print_costs(name: str, draw: Callable[[T], bytes], subjects: Sequence[T]) -> None:
    times, sizes = [], []
    for subject in subjects:
        began = process_time()
        sizes.append(len(draw(subject)) / 1e3)
        times.append((process_time() - began) * 1000)
    slow = quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"{name}, {len(times)} frames: mean {mean(times):.1f} ms, 99th percentile {slow:.1f} ms; "
        f"mean {mean(sizes):.0f} kB, largest {max(sizes):.0f} kB"
    )


def _table(words: Words, size: int, sittings: int) -> None:
    views, records = script.samples([size] * sittings)
    _print_costs(f"Table of {size}", lambda view: draw_table(scene_of(words, view)), views)
    began, party = process_time(), script.new_party(size)
    drawn = [len(replays.draw(words, record, party, House(), art_of)) for record in records[:REPLAYS]]
    print(f"  replay: mean {(process_time() - began) / REPLAYS:.2f} s, {mean(drawn) / 1e3:,.0f} kB")


def _crowd_scene(words: Words, view: TableView) -> CrowdScene:
    assert isinstance(view.seating, Crowd)
    return CrowdPresenter(words, view, view.seating).scene()


def _crowd(words: Words, sittings: int) -> None:
    views = []
    for seed in range(sittings):
        with script.scratch_transaction() as tx:
            crowd = ScriptedCrowd(tx, CROWD_SIZE, seed)
            views += [view for _ in range(script.ROUNDS_A_SITTING) for view in crowd.play_a_round()]
    _print_costs(f"Crowd of {CROWD_SIZE}", lambda view: draw_crowd(_crowd_scene(words, view)), views)


def _podium(number: int) -> PodiumScene:
    """Each has names and figures of its own, as a real one finds none of its lettering drawn already."""
    places = (
        PodiumPlace(rank, (f"{NAMES[rank]} {number}",), f"{3000 // rank + number:,}", f"+{9000 // rank + number:,}")
        for rank in (1, 2, 3)
    )
    return PodiumScene(Caption(f"{500 - number} players", str(500 - number)), tuple(places))


def measure(sittings: int) -> None:
    began = process_time()
    warm_up()
    print(f"Drawing the sprites at start-up: {process_time() - began:.2f} s")
    words = Words("en-US")
    for size in SIZES:
        _table(words, size, sittings)
    _crowd(words, sittings)
    _print_costs("Podium", draw_podium, [_podium(number) for number in range(PODIUMS_A_SITTING * sittings)])
