"""Who a command, a button or a form is for."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

T = TypeVar("T")


class Clearance(Enum):
    ANYONE = auto()  # even someone who is banned
    PLAYER = auto()
    MODERATOR = auto()
    ADMIN = auto()


def needs(clearance: Clearance) -> Callable[[T], T]:
    """Mark one method of a cog as needing another clearance than the cog's own."""

    def mark(method: T) -> T:
        method.clearance = clearance  # type: ignore[attr-defined]
        return method

    return mark


def needed_for(method: object, otherwise: Clearance) -> Clearance:
    return getattr(method, "clearance", otherwise)
