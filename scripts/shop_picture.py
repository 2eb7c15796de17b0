"""Makes the picture in docs/shop.md: .venv/bin/python -m scripts.shop_picture"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.features.shop.picture.shelves import draw_shelf
from bot.features.shop.store.goods import KINDS

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "shop.png"


def main() -> None:
    nameplates, badges, backs, felts = (Image.open(BytesIO(draw_shelf(goods, ("Ana",)))) for goods in KINDS.values())
    columns = (nameplates, backs), (badges, felts)
    height = max(upper.height + lower.height for upper, lower in columns)
    sheet = Image.new("RGB", (2 * nameplates.width, height), (14, 18, 24))
    for number, (upper, lower) in enumerate(columns):
        gap = (height - upper.height - lower.height) // 2
        sheet.paste(upper, (number * upper.width, 0))
        sheet.paste(lower, (number * lower.width, upper.height + gap))
    sheet.resize((960, height * 3 // 4), Image.Resampling.LANCZOS).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
