import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium")
PATIENCE = 60_000


@pytest.fixture
def demo(tmp_path):
    command = [sys.executable, "-m", "bot", "demo", "--no-open"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


async def press_until(page, labels, goal):
    """Again if nothing happens, as a person would: the preview can drop a click that meets a refresh."""

    def usable(names):
        return page.get_by_role("button", name=re.compile(f"^({names})$"), disabled=False)

    for _ in range(60):
        if await usable(goal).count():
            return
        with suppress(PlaywrightError):
            await usable(labels).first.click(timeout=2000)
        await page.wait_for_timeout(700)
    raise AssertionError(f"no {goal} button came")


@pytest.mark.skipif(not CHROMIUM, reason="the demo's test needs chromium on the PATH")
async def test_a_round_of_the_demo_is_played_in_a_browser(demo):
    address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page = await browser.new_page()
        page.set_default_timeout(PATIENCE)
        await page.goto(address)
        await press_until(page, "Bet 100", "Deal")
        # The cards are real, and Rebet comes only if the dealer's pauses run by themselves.
        await press_until(page, "Deal|No insurance|Stand", "Rebet")
        await expect(page.get_by_text(re.compile(r"Balance (900|1,000|1,100|1,150)")).first).to_be_visible(
            timeout=PATIENCE
        )
        await expect(page.get_by_role("img", name=re.compile("A blackjack table")).first).to_be_visible(
            timeout=PATIENCE
        )
        await browser.close()
    demo.send_signal(signal.SIGINT)
    assert (demo.wait(30), demo.stderr.read()) == (0, "")
