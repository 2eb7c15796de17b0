"""What was done to a file's rows that the admin should know before importing it."""

from dataclasses import dataclass, field
from enum import Enum, auto

EXAMPLES = 3


class Note(Enum):
    DEBT = auto()
    INFINITE = auto()
    NO_BALANCE = auto()
    EMPTY_PART = auto()
    TOTAL_DIFFERS = auto()
    SHORTENED = auto()
    ROUNDED = auto()
    TOTAL_ROW = auto()
    REMARK = auto()
    OTHER_SERVER = auto()


@dataclass
class Tally:
    count: int = 0
    first: list[int] = field(default_factory=list)  # players, or rows where there is no player

    def add(self, example: int) -> None:
        self.count += 1
        if len(self.first) < EXAMPLES:
            self.first.append(example)
