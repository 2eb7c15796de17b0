"""Makes the docs' pictures on the demo's page: python -m scripts.screenshots [table] [crowd] [train] [recap]"""

import asyncio
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import async_playwright
from simcord import ResponseMessage

from bot.cli.simulated import emoji_pictures, simulated
from bot.demo.server import serving
from tests.demo.evening import Evening
from tests.demo.tab import Tab
from tests.support import drilling
from tests.support.casino import Casino
from tests.support.evenings import leave, play_round, recaps
from tests.support.stacked import Stacker

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PHONE, DESKTOP = 390, 700


@asynccontextmanager
async def photo_evening(pictures: bool = True) -> AsyncIterator[Evening]:
    """Its friends and guests do nothing by themselves."""
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        async with simulated(Path(folder, "screenshots.db"), pictures) as env:
            yield Evening(Casino(env, Stacker(patch)), friends=6, guests=40)


async def photograph(evening: Evening, shown: ResponseMessage, path: Path, width: int) -> None:
    """Save a message as Ana sees it."""
    async with (
        serving(evening.channel, emoji_pictures(evening.casino.env), None) as address,
        async_playwright() as driver,
    ):
        browser = await driver.chromium.launch(executable_path=shutil.which("chromium"))
        tab = Tab(await browser.new_page(viewport={"width": width, "height": 1400}, device_scale_factor=1.5), False)
        await tab.open(address)
        await tab.page.locator(f'article[data-id="{shown.id}"]').screenshot(path=path)
        await browser.close()
    shot = Image.open(path).convert("RGB")
    palette = shot.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)  # for less than half the size
    shot.quantize(palette=palette).save(path, optimize=True)


async def shared_table() -> None:
    for pictures, name, width in ((True, "table.png", DESKTOP), (False, "emojis.png", PHONE)):
        async with photo_evening(pictures) as evening:
            casino, ana, ben, cleo = evening.casino, evening.ana, evening.ben, evening.cleo
            casino.stack("As 8d Qh 6c Kh 8s 4d Js  3c Kd Th  7s  9h")
            for who, bet in ((ana, "250"), (ben, "100"), (cleo, "50")):
                await casino.slash(who, "blackjack", bet=bet)
            await casino.wait(1)
            await casino.press(ana, "Deal")
            await casino.until("Split")
            for move in ("Split", "Double"):
                await casino.press(ben, move)
            await photograph(evening, casino.table(), IMAGES / name, width)
            if pictures:
                await casino.press(ben, "Stand")
                await casino.press(cleo, "Hit")
                await casino.finish()
                shared = await casino.press(ana, "Share replay")
                (IMAGES / "replay.gif").write_bytes(await shared.response.attachments[0].read())


async def crowd_table() -> None:
    async with photo_evening() as evening:
        casino, votes = evening.casino, {"Hit": 64, "Stand": 41, "Double": 15}
        moves = [move for move, voters in votes.items() for _ in range(voters)]
        players = [evening.ana, *(casino.member(f"Player {nth}") for nth in range(1, len(moves)))]
        casino.stack("9s 3h 3d Kc  5h")
        for who in players:
            await casino.slash(who, "crowd", bet="100")
        await casino.until("Hit")
        for who, move in zip(players, moves, strict=True):
            await casino.press(who, move)
        await casino.wait(2)
        await photograph(evening, casino.table(), IMAGES / "crowd.png", DESKTOP)


# Each round's cards, bets and moves, for Ana, Ben, Cleo and a fourth friend who goes home early.
EVENING = (
    ("Kh 9c Td Qs 7d  Qd 9h 7c Js Ks", "50 100 50 100", "0 Stand, 1 Stand, 2 Stand, 3 Stand"),
    ("9s Kd Ts Jh Th  9d Qc 8h Kc 9c", "100 100 50 100", "0 Stand, 1 Stand, 2 Stand, 3 Stand"),
    ("Td 9h Ks 9c Qh  7s 7d Jc 9s 8d  5c", "100 150 100 50", "0 Stand, 1 Hit, 2 Stand, 3 Stand"),
    ("Qc Th Ad Ts 9d  8s 8c Kd 7h Kh  3d", "100 150 100 100", "0 Stand, 1 Hit, 3 Stand"),
    ("Js Kc 9d Td  Qh 5s 9h 9s", "100 200 100", "0 Stand, 1 Stand, 2 Stand"),
    ("6h Td Kh 5c  5d 9c 7s Ts  9h 3s", "100 100 150", "0 Double, 1 Stand, 2 Stand"),
    ("Ks Qd 9c Jd  9d 4h Tc Kc", "100 200 100", "0 Stand, 1 Stand, 2 Stand"),
    ("8s Tc Qs 6d  8h 9s 3c Kd  3h Kh Js  Th 9d", "100 50 100", "0 Split, 0 Double, 0 Stand, 1 Stand, 2 Hit"),
    ("Ah Td 9h 8c  Qc 9d 9c Ks", "100 100 100", "1 Stand, 2 Stand"),
)


async def recap() -> None:
    async with photo_evening() as evening:
        casino = evening.casino
        friends = [evening.ana, evening.ben, evening.cleo, casino.member("Dara")]
        for cards, bets, moves in EVENING:
            made = [(friends[int(seat)], move) for seat, move in map(str.split, moves.split(", "))]
            await play_round(casino, cards, dict(zip(friends, bets.split(), strict=False)), made)
            if cards is EVENING[3][0]:
                await leave(casino, friends.pop())
        await leave(casino, *friends)
        await photograph(evening, recaps(casino)[0], IMAGES / "recap.png", DESKTOP)


async def drill() -> None:
    async with photo_evening() as evening:
        shown = await drilling.train(evening.casino, who=evening.ana)
        for choose in (drilling.best, drilling.best, drilling.best, drilling.worst):
            await drilling.tap(evening.casino, shown, choose(shown), evening.ana)
        await photograph(evening, shown, IMAGES / "train.png", PHONE)


PICTURES = {"table": shared_table, "crowd": crowd_table, "train": drill, "recap": recap}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        asyncio.run(PICTURES[name]())
