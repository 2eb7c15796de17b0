"""How achievements and places on a podium are written, wherever they are shown."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from bot.ui.words import Words

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MAX_BADGES = 8


class Earnable(Protocol):
    @property
    def label(self) -> str: ...
    @property
    def feat(self) -> str: ...


class SeasonPlace(Protocol):
    @property
    def season(self) -> int: ...
    @property
    def rank(self) -> int: ...
    @property
    def is_for_accuracy(self) -> bool: ...


def described(_: Words, achievement: Earnable) -> str:
    return f"**{_(achievement.label)}** · {_(achievement.feat)}"


def earned_lines(_: Words, earned: Iterable[Earnable]) -> Iterator[str]:
    return (f"🏅 {described(_, each)}" for each in earned)


def season_badges(_: Words, places: Sequence[SeasonPlace]) -> str:
    shown = [
        f"{'🎯' if each.is_for_accuracy else MEDALS[each.rank]} " + _("Season {number}", number=each.season)
        for each in places[:MAX_BADGES]
    ]
    return " · ".join(shown + ["…"] * (len(places) > MAX_BADGES))
