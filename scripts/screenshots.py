"""Makes the README's pictures by playing the real bot in simcord: .venv/bin/python -m scripts.screenshots"""

import asyncio
import functools
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import BrowserType

from bot.cli.simulated import simulated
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


async def main() -> None:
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


if __name__ == "__main__":
    asyncio.run(main())
