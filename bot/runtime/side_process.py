"""A second Python for work that can wait. It runs when the processor is spare, and takes its memory with it.

`multiprocessing` would leave a third one running for good, to track its locks.
"""

import os
import pickle
import resource
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")

_LOWEST_PRIORITY = 19
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
# All that Python needs of the environment. The rest may hold the token, or the keys to the replica.
_PASSED_ON = ("PATH", "HOME", "TMPDIR", "TZ", "LANG", "LC_", "LD_", "DYLD_", "OPENBLAS_")


class SideProcessEnded(Exception):
    """The side process died before it answered, as when the system is short of memory."""


class SideProcess:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self._calls, self._answers = process.stdin, process.stdout

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Call the function in the side process, which imports its module. This blocks, so it belongs on a thread."""
        try:
            self._calls.write(pickle.dumps((function, arguments)))
            self._calls.flush()
            answer: T | Exception = pickle.load(self._answers)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            raise SideProcessEnded from None
        if isinstance(answer, Exception):
            raise answer
        return answer


@contextmanager
def side_process(niceness: int = _LOWEST_PRIORITY) -> Iterator[SideProcess]:
    process = subprocess.Popen(
        [sys.executable, "-I", "-c", _START, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if name.startswith(_PASSED_ON)},
        process_group=0,  # Ctrl-C is for the bot, which then ends this
    )
    with suppress(BrokenPipeError), process:
        try:
            os.setpriority(os.PRIO_PROCESS, process.pid, max(niceness, os.nice(0)))
            yield SideProcess(process)
        finally:
            process.kill()


def limit_itself(megabytes: int, seconds: int) -> None:
    """Cap the side process that calls this. Past its memory it gets a MemoryError; past its CPU time it is killed."""
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if sys.platform == "linux":  # macOS has no limit on memory
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))


def serve() -> None:
    """Answer calls, in the side process, until the bot's end of either pipe closes."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            return
        try:
            answer: Any = function(*arguments)
        except Exception as error:
            answer = error.with_traceback(None)  # which lets go of the memory that may have run out
        sys.stdout.buffer.write(pickle.dumps(answer))
        sys.stdout.buffer.flush()
