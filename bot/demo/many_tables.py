"""Keeps simcord quick with dozens of tables open, as in a qualifier.

Many times for each click it compares every waiting task with every timer, to stop those timers from firing in real
time. Only the timers that still can need looking at. This uses the internals of the pinned version.
"""

import asyncio
import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from simcord._settlement import _SettlementState, _virtualize_recognized_waits


def _virtualize_live_timers(state: _SettlementState, pending: list[asyncio.Task[Any]]) -> None:
    work = copy.copy(state.work)
    work.callbacks = [each for each in work.callbacks if each.real_handle and not each.real_handle.cancelled()]
    if work.callbacks:
        _virtualize_recognized_waits(replace(state, work=work), pending)


@contextmanager
def quick_with_many_tables() -> Iterator[None]:
    with patch("simcord.env._virtualize_recognized_waits", _virtualize_live_timers):
        yield
