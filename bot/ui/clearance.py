"""Who a command, a button or a form is for."""

from enum import Enum, auto


class Clearance(Enum):
    ANYONE = auto()  # even someone who is banned
    PLAYER = auto()
    MODERATOR = auto()
    ADMIN = auto()
