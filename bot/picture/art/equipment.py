"""What stands on the dealer's side: the shoe and the house's chips."""

from functools import cache, lru_cache

from PIL import Image, ImageFilter

from bot.game.chips import chips
from bot.picture.art import faces
from bot.picture.art.felt import HEIGHT, WIDTH, Rail, bare_table, lit_felt
from bot.picture.art.outfits import BackArt, FeltArt
from bot.picture.art.stacks import stack_sprite
from bot.picture.drawing.colours import BRASS, GOLD, PAPER, mix
from bot.picture.drawing.pen import Pen
from bot.picture.drawing.sprite import Sprite, lay, soft, tinted

SHOE = (WIDTH - 64, 46)
SHOE_SIZE = (120, 92)
SHOE_LEVELS = 10
SHOE_MOUTH = (WIDTH - 92, 52)
BANK = (62, 44)

_CASE = (30, 22, 24)


@cache
def furnished_table(felt: FeltArt | None) -> Image.Image:
    """Draw the table with the house's chips on it. None is the house's own felt."""
    table = bare_table(felt.cloth(), felt.rail) if felt else bare_table(lit_felt((WIDTH, HEIGHT)), Rail())
    for amount, x, y in ((4_000, -18, -4), (20_000, 18, -6), (400, -32, 20), (100, 3, 20), (20, 38, 16)):
        lay(table, stack_sprite(chips(amount), 34), BANK[0] + x, BANK[1] + y)
    return table


@lru_cache(maxsize=4 * (SHOE_LEVELS + 1))
def shoe_sprite(level: int, back: BackArt | None) -> Sprite:
    """Draw the shoe from above. The cards behind its mouth shrink as they are dealt."""
    pen = Pen("RGBA", (140, 108), 2)
    pen.box((10, 16, 128, 88), 7, _CASE, BRASS, 1.5)
    pen.box((56, 23, 121, 81), 2, (10, 8, 10))
    end = 57 + level * 5.4
    for x in range(57, round(end), 2):
        pen.box((x, 25, x + 2, 79), 0, PAPER if x % 4 == 1 else mix(PAPER, _CASE, 0.35))
    pen.shape([(end, 25), (end + 9, 30), (end + 9, 74), (end, 79)], BRASS)
    pen.image.paste(_first_card(back), (2 * 15, 2 * 24))
    pen.box((44, 20, 57, 84), 2, mix(_CASE, PAPER, 0.08), GOLD, 1)
    shoe = pen.image.rotate(12, Image.Resampling.BILINEAR).resize(SHOE_SIZE, Image.Resampling.HAMMING)
    shadow = Image.new("L", SHOE_SIZE)
    shadow.paste(130, (-1, 3), shoe)
    image = tinted(shadow.filter(ImageFilter.BoxBlur(2)), (0, 0, 0))
    lay(image, (soft(shoe, 0, 0),), 0, 0)
    return (soft(image, -image.width // 2, -image.height // 2),)


@cache
def _first_card(back: BackArt | None) -> Image.Image:
    return back.image(0.8) if back else faces.back(0.8)
