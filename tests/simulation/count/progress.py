"""No table is stuck: each keeps its deadline and its message catches up, and left alone everything ends."""

import json
import sqlite3

from tests.simulation.broken import require
from tests.simulation.count.cards import Frame, frame_of, has_round_in_play
from tests.simulation.count.stored import Stored
from tests.simulation.fake_discord import FakeDiscord, Message
from tests.support.loopback.payloads import Json

GRACE_SECONDS = 3  # past a deadline; a dealer whose write failed tries again after two
FRAME_SECONDS = 45  # a writer backs off for up to thirty

_LEFT_OVER = {
    "an open table": "SELECT id FROM tables WHERE is_open",
    "a stake": "SELECT * FROM stakes",
    "a tournament's stack or a deleted account": "SELECT * FROM accounts WHERE purse != 'chips'",
    "a player who asked to be deleted": "SELECT guild_id, user_id FROM players WHERE erasing",
    "a crowd's player": "SELECT * FROM crowd_players",
    "a tournament": "SELECT * FROM tournaments WHERE ended_at IS NULL OR will_repeat",
    "a duel": "SELECT * FROM duels WHERE ended_at IS NULL",
    "a role that is paid for": "SELECT * FROM purchases WHERE state = 'pending'",
    "an evening": "SELECT * FROM evenings",
    "a long change": "SELECT * FROM jobs",
}


def _can_be_shown(table: Json, message: Message | None, token: str | None, discord: FakeDiscord, now: float) -> bool:
    """Only a command posts a solo table, and outside the bot's channels only a live token edits any table."""
    if discord.channels[table["place"]["channel_id"]].is_deleted:
        return False
    if table["outlet"] == "channel" and table["seating"]["kind"] != "solo":
        return True
    if not message:
        return False
    if message.is_public and message.channel.has_bot and table["outlet"] == "channel":
        return True
    return bool(token and now < discord.token_dies_at(json.loads(token)["value"]) - FRAME_SECONDS)


class Progress:
    def __init__(self) -> None:
        self._dealers_excused = self._writers_excused = 0.0
        self._behind_since: dict[int, float] = {}  # tables whose message does not show their round

    def excuse_dealers(self, until: float) -> None:
        self._dealers_excused = max(self._dealers_excused, until)
        self.excuse_writers(until)

    def excuse_writers(self, until: float) -> None:
        self._writers_excused = max(self._writers_excused, until)

    def check(self, stored: Stored, discord: FakeDiscord, now: float) -> None:
        if stored.busy:
            self.excuse_dealers(now)
        was_behind, self._behind_since = self._behind_since, {}
        for table_id, table in stored.tables.items():
            late = now - max(table["deadline"], self._dealers_excused)
            require(late < GRACE_SECONDS, f"table {table_id} is stuck: {late:.0f} s late in {table['stage']}")
            message_id, token = stored.posted[table_id]
            own = discord.messages.get(message_id or 0)
            if table["stage"] not in ("sign-up", "qualifying") and _can_be_shown(table, own, token, discord, now):
                self._check_message(table, own, discord, was_behind, now)

    def _check_message(
        self, table: Json, own: Message | None, discord: FakeDiscord, was_behind: dict[int, float], now: float
    ) -> None:
        due = Frame((table["id"], table["round"]), has_round_in_play(table), table["seating"]["kind"] == "crowd")
        if own and frame_of(own) == due:
            return
        in_sight = discord.channels[table["place"]["channel_id"]].in_sight
        if not any(frame_of(message) == due for message in reversed(in_sight)):
            since = self._behind_since[table["id"]] = was_behind.get(table["id"], now)
            is_excused = now < max(since, self._writers_excused) + FRAME_SECONDS
            is_further_up = not is_excused and any(frame_of(message) == due for message in discord.messages.values())
            require(is_excused or is_further_up, f"table {table['id']} is stuck: no message shows {due}")


def check_all_has_ended(connection: sqlite3.Connection) -> None:
    for what, query in _LEFT_OVER.items():
        left = connection.execute(query).fetchone()
        require(not left, f"{what} is stuck, though the bot was left in peace: {left}")
