"""How Discord says no, and its rate limits.

Only the global limit is published. The other two are what bot authors report.
"""

import time
from dataclasses import dataclass

RATES = {"global": (50, 1.0), "channel": (5, 5.0), "token": (5, 2.0)}  # requests, seconds


@dataclass
class Refusal(Exception):
    status: int
    code: int = 0
    retry_after: float = 0
    is_global: bool = False
    is_ban: bool = False  # a 429 from in front of Discord, which discord.py raises at once


class RateLimits:
    def __init__(self) -> None:
        self._windows: dict[tuple[str, str], tuple[float, int]] = {}

    def spend(self, kind: str, key: str, headers: dict[str, str]) -> None:
        """Count a request, and describe its bucket in the reply's headers."""
        allowed, seconds = RATES[kind]
        moment = time.monotonic()
        ends, used = self._windows.get((kind, key), (0.0, 0))
        ends, used = self._windows[kind, key] = (ends, used + 1) if moment < ends else (moment + seconds, 1)
        headers |= {
            "X-RateLimit-Limit": str(allowed),
            "X-RateLimit-Remaining": str(max(allowed - used, 0)),
            "X-RateLimit-Reset-After": f"{ends - moment:.3f}",
            "X-RateLimit-Bucket": kind + key.split(" ")[0],
        }
        if used > allowed:
            raise Refusal(429, retry_after=round(ends - moment, 3), is_global=kind == "global")
