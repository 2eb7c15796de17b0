import asyncio
import os
import signal

import psutil
import pytest

from tests.support.loopback.process import eventually


@pytest.mark.skipif(len(psutil.Process().cpu_affinity()) < 2, reason="one core has no workers")
@pytest.mark.parametrize("send", [os.kill, os.killpg], ids=["alone", "with its workers"])
async def test_sigterm_to_simulate_prints_one_line(bot, send):
    pipes = {"stdin": asyncio.subprocess.DEVNULL, "output": asyncio.subprocess.PIPE}
    process = await bot.spawn("simulate", "--rounds", "1000000000", "--cores", "2", **pipes)
    children = psutil.Process(process.pid).children
    await eventually(lambda: sum(each.cpu_times().user > 1 for each in children()) == 2)
    send(process.pid, signal.SIGTERM)
    output, _ = await asyncio.wait_for(process.communicate(), 60)  # the pipe closes once the workers have gone too
    (line,) = output.decode().splitlines()
    assert (process.returncode, line[:13]) == (143, "Stopped after")
