"""Makes the docs' pictures by playing the real bot in simcord: python -m scripts.screenshots [table] [crowd] [train]"""

import asyncio
import functools
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import BrowserType

from bot.cli.simulated import simulated
from tests import drilling
from tests.casino import Casino
from tests.stacked import Stacker

IMAGES = Path(__file__).parent.parent / "docs" / "images"


@asynccontextmanager
async def photo_casino() -> AsyncIterator[Casino]:
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        # simcord would look for Playwright's own browser.
        patch.setattr(
            BrowserType, "launch", functools.partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
        )
        async with simulated(Path(folder, "screenshots.db")) as env:
            yield Casino(env, Stacker(patch))


async def shared_table() -> None:
    async with photo_casino() as casino:
        ana, ben, cleo = friends = [casino.member(name) for name in ("Ana", "Ben", "Cleo")]
        casino.stack("As 8d Qh 6c Kh 8s 4d Js  3c Kd Th  7s  9h")
        for who, bet in zip(friends, ("250", "100", "50"), strict=True):
            await casino.slash(who, "blackjack", bet=bet)
        await casino.wait(1)
        await casino.press(ana, "Deal")
        await casino.until("Split")
        for move in ("Split", "Double"):
            await casino.press(ben, move)
        async with casino.env.preview(casino.channel, viewers=[ben]) as preview:
            await preview.screenshot(IMAGES / "table.png", target=casino.table(), viewport=(700, 1000))
        await casino.press(ben, "Stand")
        await casino.press(cleo, "Hit")
        await casino.finish()
        shared = await casino.press(ana, "Share replay")
        (IMAGES / "replay.gif").write_bytes(await shared.response.attachments[0].read())


async def crowd_table() -> None:
    async with photo_casino() as casino:
        votes = {"Hit": 64, "Stand": 41, "Double": 15}
        moves = [move for move, voters in votes.items() for _ in range(voters)]
        players = [casino.member(name) for name in ("Ana", *(f"Player {nth}" for nth in range(1, len(moves))))]
        casino.stack("9s 3h 3d Kc  5h")
        for who in players:
            await casino.slash(who, "crowd", bet="100")
        await casino.until("Hit")
        for who, move in zip(players, moves, strict=True):
            await casino.press(who, move)
        await casino.wait(2)
        path = IMAGES / "crowd.png"
        async with casino.env.preview(casino.channel, viewers=players[:1]) as preview:
            await preview.screenshot(path, target=casino.table(), viewport=(700, 1000))
        shot = Image.open(path).convert("RGB")
        palette = shot.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)  # for less than half the size
        shot.quantize(palette=palette).save(path, optimize=True)


async def drill() -> None:
    async with photo_casino() as casino:
        shown = await drilling.train(casino)
        for choose in (drilling.best, drilling.best, drilling.best, drilling.worst):
            await drilling.tap(casino, shown, choose(shown))
        async with casino.env.preview(casino.channel, viewers=[casino.ana]) as preview:
            await preview.screenshot(IMAGES / "train.png", target=shown, viewport=(390, 1000))


PICTURES = {"table": shared_table, "crowd": crowd_table, "train": drill}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        asyncio.run(PICTURES[name]())
