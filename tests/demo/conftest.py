import asyncio
import shutil
from contextlib import suppress

import pytest
from playwright.async_api import async_playwright, expect

from bot.cli.simulated import emoji_pictures
from bot.demo.server import serving
from bot.demo.speed import quick_with_many_tables
from tests.demo.evening import Evening
from tests.demo.tab import PATIENCE, Tab

CHROMIUM = shutil.which("chromium")


@pytest.fixture
def friends():
    return 2


@pytest.fixture
def guests():
    return 0


@pytest.fixture
async def evening(casino, friends, guests):
    playing = Evening(casino, friends, guests)
    await playing.session.open_table()
    with quick_with_many_tables():
        yield playing


@pytest.fixture
async def address(evening):
    """The demo's own ticks run too, and compete with the page for the channel, but move no time."""
    async with serving(evening.channel, emoji_pictures(evening.casino.env), None) as served:
        ticking = asyncio.create_task(evening.session.run())
        yield served
        ticking.cancel()
        with suppress(asyncio.CancelledError):
            await ticking


@pytest.fixture
def width():
    return 1280


@pytest.fixture
async def tab(address, width):
    if not CHROMIUM:
        pytest.skip("the demo's page needs chromium on the PATH")
    expect.set_options(timeout=PATIENCE)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        is_phone = width < 500
        page = await browser.new_page(
            viewport={"width": width, "height": 800}, has_touch=is_phone, is_mobile=is_phone, timezone_id="UTC"
        )
        opened = Tab(page, is_phone)
        await opened.open(address)
        yield opened
        await browser.close()
    assert opened.faults == []
