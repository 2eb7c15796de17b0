"""An evening ends once, and its recap is only ever in the one message that was stored for it."""

import sqlite3
from collections import Counter

from tests.simulation.broken import require
from tests.simulation.fake_discord import Message


class Evenings:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._messages: dict[int, int | None] = {}  # of each evening that has ended
        self.recaps: dict[int, Message] = {}

    @property
    def tally(self) -> Counter[str]:
        return Counter({"evenings ended": len(self._messages), "recaps": len(self.recaps)})

    def rounds_at(self, table_id: int | None) -> dict[int, int]:
        """How many rounds each player has had in the evening that is under way."""
        sql = "SELECT user_id, part.rounds FROM evening_players AS part JOIN evenings ON id = evening_id"
        return dict(self._connection.execute(f"{sql} WHERE table_id = ? AND ended_at IS NULL", (table_id,)))

    def commit(self) -> None:
        for evening_id, has_ended, message_id in self._connection.execute(
            "SELECT id, ended_at NOT NULL, message_id FROM evenings"
        ):
            require(has_ended or evening_id not in self._messages, f"evening {evening_id} went on after its end")
            require(self._messages.get(evening_id) in (None, message_id), f"evening {evening_id} has a second message")
            if has_ended:
                self._messages[evening_id] = message_id

    def shown(self, message: Message) -> None:
        if any(each["custom_id"].startswith("bj:open") for each in message.controls) and "Tonight" in message.text:
            require(message.id in self._messages.values(), "a recap was posted that a crash would post again")
            self.recaps[message.id] = message
