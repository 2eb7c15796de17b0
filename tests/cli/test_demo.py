import re
import shutil
import signal
import subprocess
import sys

import pytest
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


@pytest.mark.skipif(not CHROMIUM, reason="the demo's test needs chromium on the PATH")
async def test_a_round_of_the_demo_is_played_in_a_browser(demo):
    address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page = await browser.new_page()
        page.set_default_timeout(PATIENCE)
        await page.goto(address)
        for label in ("Bet 100", "Deal"):
            await page.get_by_role("button", name=label, exact=True).click()
        # The cards are real, and each of these buttons comes only if the dealer's pauses run by themselves.
        while True:
            usable = page.get_by_role("button", name=re.compile("^(No insurance|Stand|Rebet)$"), disabled=False)
            if (label := await usable.inner_text()) == "Rebet":
                break
            await usable.click()
            await expect(page.get_by_role("button", name=label, exact=True, disabled=False)).to_have_count(
                0, timeout=PATIENCE
            )
        await expect(page.get_by_text(re.compile(r"Balance (900|1,000|1,100|1,150)")).first).to_be_visible()
        await expect(page.get_by_role("img", name=re.compile("A blackjack table")).first).to_be_visible()
        await browser.close()
    demo.send_signal(signal.SIGINT)
    assert (demo.wait(30), demo.stderr.read()) == (0, "")
