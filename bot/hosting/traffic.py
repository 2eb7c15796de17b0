"""Watches every request to Discord, for the date on its answer and for the last hour's figures.

It hooks into aiohttp, below discord.py, so it also sees each 429 that discord.py retries by itself.
"""

import math
from collections import Counter, deque
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from enum import Enum, auto
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
import discord

from bot.hosting.report import LastHour, Timings
from bot.runtime.clock import SteadyClock
from bot.ui.connection.gateway import ANSWER_SECONDS

MINUTES_KEPT = 60
SHORTEST_SECONDS, BIN_RATIO = 0.001, 1.1  # times are counted in bins, each this much longer than the one before
MAX_AWAITED = 5000


class Event(Enum):
    ANSWER = auto()
    LATE_ANSWER = auto()
    UPLOAD = auto()
    RATE_LIMITED = auto()
    PICTURE_KEPT = auto()
    PICTURE_NOT_KEPT = auto()


Counts = Counter[tuple[Event, int]]  # by event and bin


def _timings(counts: Counts, event: Event) -> Timings:
    bins = sorted((number, count) for (each, number), count in counts.items() if each is event)
    total = sum(count for _, count in bins)

    def quantile(share: float) -> float | None:
        seen = 0
        for number, count in bins:
            if (seen := seen + count) >= share * total:
                return round(SHORTEST_SECONDS * BIN_RATIO**number, 3)
        return None

    return Timings(total, quantile(0.5), quantile(0.95), quantile(1))


class Traffic:
    def __init__(self, clock: SteadyClock) -> None:
        self._clock = clock
        self._minutes: deque[tuple[int, Counts]] = deque(maxlen=MINUTES_KEPT)
        self._awaited: dict[int, float] = {}  # when each interaction that has no answer yet arrived, oldest first
        self._last_date = ""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._on_request)
        self.trace.on_request_end.append(self._on_response)

    def count(self, event: Event, seconds: float = 0) -> None:
        minute = int(self._clock.now() // 60)
        if not self._minutes or self._minutes[-1][0] != minute:
            self._minutes.append((minute, Counter()))
        number = math.ceil(math.log(seconds / SHORTEST_SECONDS, BIN_RATIO)) if seconds > SHORTEST_SECONDS else 0
        self._minutes[-1][1][event, number] += 1

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.autocomplete and len(self._awaited) < MAX_AWAITED:
            self._awaited[interaction.id] = self._clock.now()

    def last_hour(self) -> LastHour:
        """Sum up the hour. An interaction that has had no answer in Discord's three seconds counts as late."""
        now = self._clock.now()
        for interaction_id in [each for each, arrived in self._awaited.items() if now > arrived + ANSWER_SECONDS]:
            self.count(Event.ANSWER, now - self._awaited.pop(interaction_id))
            self.count(Event.LATE_ANSWER)
        counts: Counts = Counter()
        for minute, of_that_minute in self._minutes:
            if 0 <= now // 60 - minute < MINUTES_KEPT:
                counts.update(of_that_minute)
        return LastHour(
            answers=_timings(counts, Event.ANSWER),
            late_answers=counts[Event.LATE_ANSWER, 0],
            uploads=_timings(counts, Event.UPLOAD),
            rate_limited=counts[Event.RATE_LIMITED, 0],
            pictures_kept=counts[Event.PICTURE_KEPT, 0],
            pictures_not_kept=counts[Event.PICTURE_NOT_KEPT, 0],
        )

    async def _on_request(self, _session: object, request: SimpleNamespace, _details: object) -> None:
        request.began = self._clock.now()

    async def _on_response(
        self, _session: object, request: SimpleNamespace, details: aiohttp.TraceRequestEndParams
    ) -> None:
        response, path, seconds = details.response, details.url.raw_path, self._clock.now() - request.began
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            self.count(Event.RATE_LIMITED)
        elif path.endswith("/callback"):  # …/interactions/ID/TOKEN/callback
            self._note_answer(int(path.split("/")[-3]), response.status)
        elif response.ok and response.request_info.headers.get("Content-Type", "").startswith("multipart/"):
            self.count(Event.UPLOAD, seconds)
        # A download may come from a cache, with an old date. The gateway's handshake is the first word after a suspend.
        if path.startswith("/api/") or response.status == HTTPStatus.SWITCHING_PROTOCOLS:
            self._note_date(response.headers.get("Date", ""), seconds)

    def _note_answer(self, interaction_id: int, status: int) -> None:
        """Discord has forgotten an interaction whose time is up. After other refusals the bot tries again."""
        is_forgotten = status == HTTPStatus.NOT_FOUND
        if (status < HTTPStatus.BAD_REQUEST or is_forgotten) and (arrived := self._awaited.pop(interaction_id, None)):
            self.count(Event.ANSWER, seconds := self._clock.now() - arrived)
            if is_forgotten or seconds > ANSWER_SECONDS:
                self.count(Event.LATE_ANSWER)

    def _note_date(self, header: str, request_seconds: float) -> None:
        """The header was written at some moment during the request, and cut down to a whole second."""
        if header != self._last_date and (parsed := parsedate_tz(header)):
            self._last_date = header
            with suppress(ValueError, OverflowError):
                date = mktime_tz(parsed)
                self._clock.note_discords_date(date, date + 1 + max(0, request_seconds))
