import operator
import os
import signal
import subprocess
import sys

import psutil
import pytest

from bot.runtime.side_process import SideProcessEnded, limit_itself, side_process

KILLED_WITH_ONE_OPEN = """
import os
from bot.runtime.side_process import side_process
with side_process() as process:
    process.call(abs, 1)
    os.kill(os.getpid(), 9)
"""


def test_it_gives_way_has_no_secrets_and_ends_with_its_block(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    monkeypatch.setenv("REPLICA_URL", "sftp://ana:secret@127.0.0.1/casino")
    with side_process() as process:
        pid = process.call(os.getpid)
        assert (process.call(os.nice, 0), process.call(os.getenv, "DISCORD_TOKEN")) == (19, None)
        assert process.call(os.getenv, "REPLICA_URL") is None
    assert not psutil.pid_exists(pid)


def test_an_error_reaches_the_caller_and_the_next_call_works():
    with side_process() as process:
        with pytest.raises(ZeroDivisionError):
            process.call(operator.truediv, 1, 0)
        assert process.call(operator.add, 1, 2) == 3


def test_its_death_is_told_apart_from_an_error_in_the_work():
    with side_process() as process:
        os.kill(process.call(os.getpid), signal.SIGKILL)
        with pytest.raises(SideProcessEnded):
            process.call(abs, 1)


def test_it_can_be_capped_in_memory_and_in_time():
    with side_process() as process:
        process.call(limit_itself, 100, 1)
        with pytest.raises(MemoryError):
            process.call(bytearray, 200 << 20)
        with pytest.raises(SideProcessEnded):
            process.call(sum, range(10**18))


def test_it_ends_quietly_when_the_bot_is_killed():
    ended = subprocess.run([sys.executable, "-c", KILLED_WITH_ONE_OPEN], stderr=subprocess.PIPE, timeout=60)
    assert (ended.returncode, ended.stderr) == (-signal.SIGKILL, b"")  # the pipe closes only once both have gone
