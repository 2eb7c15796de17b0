"""Waiting for the bot's answers, and how long they took beside the floor's."""

import asyncio
from collections.abc import Sequence
from statistics import median, quantiles

from tests.support.loopback.server import Interaction


async def answered(made: Interaction) -> Interaction:
    while made.answered is None:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return made


def print_beside_floor(what: str, ours: Sequence[float], floor: Sequence[float]) -> None:
    """In milliseconds."""
    print(f"{'':38}{'bot':>8}{'floor':>8}{'ratio':>8}")
    for label, figure in (("median", median), ("95th percentile", lambda waits: quantiles(waits, n=20)[-1])):
        wait, least = figure(ours), figure(floor)
        print(f"{f'{what}, {label}, ms':38}{wait:8.1f}{least:8.1f}{wait / least:7.1f}×")
