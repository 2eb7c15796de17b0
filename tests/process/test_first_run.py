"""With no token, in a terminal."""

import os
import pty
import signal
import termios
from contextlib import suppress

import dotenv
import pytest

from tests.support.loopback.payloads import APP_ID
from tests.support.loopback.process import eventually
from tests.support.loopback.server import TOKEN


class Terminal:
    def __init__(self, bot):
        self.bot = bot
        self.ours, self.theirs = pty.openpty()
        os.set_blocking(self.ours, False)
        self._shown = b""

    def screen(self):
        with suppress(BlockingIOError):
            while True:
                self._shown += os.read(self.ours, 4096)
        return self._shown.decode()

    async def shows(self, words):
        await eventually(lambda: words in self.screen())

    async def answer_the_prompt(self, typed):
        self.process = await self.bot.spawn(stdin=self.theirs, output=self.theirs)
        await self.shows("Paste it here")
        # Turning echo off throws away whatever was typed before.
        await eventually(lambda: self.screen() and not termios.tcgetattr(self.theirs)[3] & termios.ECHO)
        os.write(self.ours, f"{typed}\n".encode())

    async def status(self):
        await eventually(lambda: self.screen() and self.process.returncode is not None)
        return self.process.returncode


@pytest.fixture
def terminal(bot):
    del bot.settings["DISCORD_TOKEN"]
    bot.settings["BROWSER"] = "true"
    opened = Terminal(bot)
    yield opened
    screen = opened.screen()
    os.close(opened.ours)
    os.close(opened.theirs)
    assert TOKEN not in screen
    assert "Traceback" not in screen


@pytest.mark.parametrize("earlier", [{}, {"DISCORD_TOKEN": "", "BACKUPS_KEPT": "3"}], ids=["new", "existing"])
async def test_a_pasted_token_is_saved_privately_and_the_bot_starts(terminal, bot, discord, earlier):
    saved = bot.folder / ".env"
    if earlier:
        saved.write_text("".join(f"{name}={value}\n" for name, value in earlier.items()))
        saved.chmod(0o644)
    await terminal.answer_the_prompt(f" {TOKEN} ")
    await terminal.shows(f"client_id={APP_ID}&scope=bot+applications.commands&permissions=274877959168")
    await terminal.shows(f"client_id={APP_ID}&integration_type=1")
    await eventually(discord.gateway.ready.is_set)
    assert dotenv.dotenv_values(saved) == earlier | {"DISCORD_TOKEN": TOKEN}
    assert saved.stat().st_mode & 0o777 == 0o600


async def test_a_wrong_token_is_not_saved(terminal, bot):
    await terminal.answer_the_prompt("half.a.token")
    assert await terminal.status() == 2
    assert "does not accept" in terminal.screen()
    assert not (bot.folder / ".env").exists()


async def test_enter_alone_starts_the_demo(terminal, bot):
    await terminal.answer_the_prompt("")
    await terminal.shows("Play at http://127.0.0.1:")
    terminal.process.send_signal(signal.SIGINT)
    assert await terminal.status() == 0
    assert not (bot.folder / ".env").exists()
    assert not bot.database.exists()
