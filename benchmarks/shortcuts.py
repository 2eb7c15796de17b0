"""Whether each shortcut on a frame's path pays, beside the plain way to the same result."""

from collections.abc import Callable, Sequence
from statistics import median
from time import process_time
from typing import Any, TypeVar
from unittest.mock import patch

from discord import ButtonStyle, ComponentType, MediaGalleryItem, ui
from PIL import Image

from benchmarks.support import script
from bot.picture import table
from bot.picture.drawing.files import jpeg
from bot.picture.drawing.sprite import Sprite
from bot.picture.layout import arrange
from bot.picture.scene import Scene
from bot.ui import parts
from bot.ui.parts import Item
from bot.ui.table.frame import frame
from bot.ui.table.scenes import scene_of
from bot.ui.words import Words

SEATS, SITTINGS, RUNS = 3, 6, 5

T = TypeVar("T")


def _milliseconds(work: Callable[[T], object], subjects: Sequence[T]) -> float:
    def once() -> float:
        began = process_time()
        for subject in subjects:
            work(subject)
        return 1000 * (process_time() - began) / len(subjects)

    return median(once() for _ in range(RUNS))


def _encode_whole(scene: Scene) -> bytes:
    laid = arrange(scene)
    return jpeg(table.paint(laid.printing, laid.pieces), table.QUALITY)


def _lay_plainly(canvas: Image.Image, sprite: Sprite, x: int, y: int) -> None:
    for source, (left, top, right, bottom), mask in sprite:
        canvas.paste(source, (x + left, y + top, x + right, y + bottom), mask)


def _as_json(part: Item) -> Item:
    """As `parts` makes it: a dict for each item."""
    inner = {"components": [_as_json(each) for each in part["components"]]} if "components" in part else {}
    return {**part, **inner}


def _as_item(part: Item) -> Any:
    inner = [_as_item(each) for each in part.get("components", ())]
    match ComponentType(part["type"]):
        case ComponentType.container:
            return ui.Container(*inner, accent_colour=part["accent_color"])
        case ComponentType.action_row:
            return ui.ActionRow(*inner)
        case ComponentType.section:
            return ui.Section(*inner, accessory=_as_item(part["accessory"]))
        case ComponentType.button:
            style = ButtonStyle(part["style"])
            return ui.Button(label=part["label"], custom_id=part["custom_id"], style=style, disabled=part["disabled"])
        case ComponentType.media_gallery:
            (shown,) = part["items"]
            return ui.MediaGallery(MediaGalleryItem(shown["media"]["url"], description=shown["description"]))
        case ComponentType.text_display:
            return ui.TextDisplay(part["content"])
        case _:
            return ui.Separator()


def _through_items(container: Item) -> object:
    return ui.LayoutView(timeout=None).add_item(_as_item(container)).to_components()


def _through_json(container: Item) -> object:
    return parts.Layout(_as_json(container)).to_components()


def _print(name: str, ours: float, plain: float) -> None:
    print(f"{name:44}{ours:8.2f}{plain:9.2f}")


async def measure() -> None:
    table.warm_up()
    words, (views, _) = Words("en-US"), script.samples([SEATS] * SITTINGS)
    scenes = [scene_of(words, view) for view in views]
    print(f"{f'{len(views)} frames of {SEATS} players; ms a frame':44}{'with':>8}{'without':>9}")
    banded = _milliseconds(table.draw_table, scenes)
    _print("Encoding only the bands that changed", banded, _milliseconds(_encode_whole, scenes))
    with (
        patch("bot.picture.pieces.lay", _lay_plainly),
        patch("bot.picture.drawing.labels.lay", _lay_plainly),
        patch("bot.picture.drawing.lettering.lay", _lay_plainly),
    ):
        _print("Pasting through Image.im", banded, _milliseconds(table.draw_table, scenes))
    containers = [
        frame(words, view, None, True).headed_by(parts.picture("table.jpg", b"", "")).view.to_components()[0]
        for view in views
    ]
    _print("Messages as JSON", _milliseconds(_through_json, containers), _milliseconds(_through_items, containers))
