import asyncio
import re
import signal
import socket
import subprocess
import sys

import aiohttp
import pytest

DEMO = [sys.executable, "-m", "bot", "demo", "--no-open"]


@pytest.fixture
def demo(tmp_path):
    command = [*DEMO, "--friends", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


async def test_a_friend_joins_in_real_time_and_ctrl_c_stops_it_cleanly(demo, tmp_path):
    address = re.fullmatch(r"Play at (http://127\.0\.0\.1:\S+)\n", demo.stdout.readline())[1]
    async with asyncio.timeout(120), aiohttp.ClientSession() as client, client.ws_connect(f"{address}socket") as page:
        members = (await page.receive_json())["setting"]["members"]
        (friend,) = (each["id"] for each in members if each["kind"] == "friend")
        await page.send_json({"type": "Command", "name": "blackjack", "options": {"bet": "100"}, "files": {}})
        while f"<@{friend}>" not in await page.receive_str():
            pass
        await page.send_json({"type": "Command", "name": "blackjack", "options": {"bet": "200"}, "files": {}})
        demo.send_signal(signal.SIGINT)  # with a page open, and a picture on its way
        assert (demo.wait(60), demo.stderr.read()) == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_a_port_that_is_taken_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        ran = subprocess.run([*DEMO, "--port", port], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert ran.returncode != 0
    assert re.fullmatch(r".*the demo cannot start: .*address already in use\n", ran.stderr)
