"""The picture of the table."""

from io import BytesIO

from PIL import Image

from bot.ui.picture.cards import warm_cards
from bot.ui.picture.cloth import print_cloth
from bot.ui.picture.equipment import furnished_table, lay_shoe
from bot.ui.picture.layout import arrange, plan_for
from bot.ui.picture.legible import cloth_lines
from bot.ui.picture.scene import Cloth, Scene

# A busier table takes more bytes at the same quality, so it is given less.
_BEST_QUALITY, _WORST_QUALITY = 80, 56


def draw_table(scene: Scene) -> bytes:
    """The scene as a JPEG."""
    canvas = backdrop(scene)
    pieces = arrange(scene)
    for piece in pieces:
        piece.draw(canvas)
    file = BytesIO()
    canvas.save(file, "JPEG", quality=max(_WORST_QUALITY, _BEST_QUALITY - len(pieces) // 6))
    return file.getvalue()


def backdrop(scene: Scene) -> Image.Image:
    """The table before any piece is laid on it."""
    plan = plan_for(scene)
    canvas = furnished_table().copy()
    print_cloth(canvas, cloth_lines(scene.cloth), plan.cloth_top, brief=len(plan.rows) > 1)
    lay_shoe(canvas, scene.shoe_left)
    return canvas


def warm_up() -> None:
    """Draws the sprites, so that no frame has to."""
    warm_cards()
    draw_table(Scene(Cloth((), ())))
