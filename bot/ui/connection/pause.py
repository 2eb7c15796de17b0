"""After a 429 that discord.py has given up on, the whole bot holds back what it sends of its own accord.

Discord bans an address that has 10,000 requests refused in ten minutes, which 500 tables would reach if each tried
again by itself. Answers to clicks and commands are still tried, as people set their pace.
"""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.runtime.clock import Clock
from bot.ui.connection.gateway import BRIEF_SECONDS
from bot.ui.writing.faults import TOO_OLD_TO_EDIT

log = logging.getLogger(__name__)

MIN_SECONDS, MAX_DOUBLED_SECONDS, MAX_SECONDS = 1, 60, 24 * 3600
SPREAD_SECONDS = 3  # over which tables resume, so that few have tried if the first is refused again
_SLOTS = 1000  # a whole id is too large for a float to keep the fraction
_GOLDEN_RATIO = 0.618034  # whose multiples spread evenly


def _retry_after(error: discord.HTTPException) -> float:
    with suppress(ValueError):
        return min(MAX_SECONDS, float(error.response.headers.get("Retry-After", "")))
    return 0


class RequestPause:
    """The bot's one pause. It dispatches `pause_ended`, with whether the pause was brief."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client, self._clock = client, clock
        self._until = 0.0
        self._least_seconds: float = MIN_SECONDS
        self._waiting: asyncio.Task[None] | None = None

    @property
    def is_on(self) -> bool:
        return self._waiting is not None

    def ends_for(self, table_id: int, has_failed: bool) -> float:
        """Return when a table may send again.

        Tables that have been refused go last, so that the others can show that the trouble is theirs alone.
        """
        return self._until + SPREAD_SECONDS * (has_failed + table_id % _SLOTS * _GOLDEN_RATIO % 1)

    def note(self, error: BaseException, has_failed_before: bool = False) -> float:
        """Pause after a 429, and return the seconds that it asks for. The least pause doubles until a success.

        A sender that goes on failing while others get through has a limit of its own, and pauses nobody else.
        """
        if not (isinstance(error, discord.HTTPException) and error.status == 429):
            return 0
        now, asked = self._clock.now(), _retry_after(error)
        if error.code == TOO_OLD_TO_EDIT or (has_failed_before and self._least_seconds == MIN_SECONDS):
            return asked
        if not self._waiting:
            self._until = now + self._least_seconds
            self._least_seconds = min(2 * self._least_seconds, MAX_DOUBLED_SECONDS)
            self._waiting = asyncio.create_task(self._announce_the_end(now))
        self._until = max(self._until, now + asked)
        return asked

    def note_success(self) -> None:
        if not self._waiting:
            self._least_seconds = MIN_SECONDS

    async def wait(self) -> None:
        while (seconds := self._until - self._clock.now()) > 0:
            await self._clock.sleep(seconds)

    def stop(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    async def _announce_the_end(self, began: float) -> None:
        log.warning("Discord is refusing requests as too many, so tables wait for %.0f s", self._until - began)
        await self.wait()
        self._waiting = None
        self._client.dispatch("pause_ended", self._until - began < BRIEF_SECONDS)
