"""A week is posted once, and the champion's role is held by those whom the file says."""

import sqlite3
from collections import Counter

from tests.simulation.broken import require
from tests.simulation.fake_discord import Message, Server
from tests.simulation.virtual_time import DAY

MARK = "bj:show-board:week:"


class Weeks:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._posts: dict[tuple[int, int], int] = {}  # the message's id, by channel and week
        self._purged: set[int] = set()
        self.tally: Counter[str] = Counter()

    def shown(self, message: Message) -> None:
        for custom_id in (each["custom_id"] for each in message.controls if each["custom_id"].startswith(MARK)):
            key = message.channel.id, int(custom_id.removeprefix(MARK))
            require(self._posts.setdefault(key, message.id) == message.id, f"week {key[1]} was posted twice")
            self.tally["weeks posted"] += 1

    def role_moved(self, wallet: tuple[int, int], role_id: int, how: str) -> None:
        sql = "SELECT state FROM champions WHERE guild_id = ? AND user_id = ? AND role_id = ? AND state != 'due'"
        is_stored = self._connection.execute(sql, (*wallet, role_id)).fetchone()
        require(is_stored or wallet[0] in self._purged, f"{wallet} had the champion's role {how}, with nothing stored")
        self.tally[f"champions' roles {how}"] += 1

    def is_done_with_last_week(self, now: float) -> bool:
        """For a script whose weeks turn in UTC."""
        waiting = (
            "SELECT 1 FROM weekly_posts WHERE is_waiting OR week < ? UNION SELECT 1 FROM champions WHERE state != ?"
        )
        return not self._connection.execute(waiting, [(now + 3 * DAY) // (7 * DAY) - 1, "held"]).fetchone()

    def check_last_week(self) -> None:
        """For a script in which nobody is hidden: a week that two played in was posted, or its admins were told."""
        for channel_id, week in self._connection.execute(
            "SELECT channel_id, week FROM weekly_posts AS post WHERE told NOT LIKE '%not posted%' "
            "AND (SELECT count(*) FROM week_stats WHERE (guild_id, week) = (post.guild_id, post.week)) > 1"
        ):
            require((channel_id, week) in self._posts, f"week {week} was never posted")

    def write_off(self, guild_id: int) -> None:
        self._purged.add(guild_id)

    def at_the_end(self, servers: list[Server]) -> None:
        for server in (each for each in servers if each.id not in self._purged):
            rows = self._connection.execute("SELECT user_id, state FROM champions WHERE guild_id = ?", [server.id])
            holders = {user_id: "held" for user_id, held in server.roles.held.items() if server.roles.champions in held}
            stored = {user_id: state for user_id, state in rows if state != "due"}
            require(stored == holders, f"the champions are {stored}, and the role is with {holders}")
        for channel_id, week in self._connection.execute(
            "SELECT channel_id, week FROM weekly_posts WHERE tried_at AND told NOT LIKE '%not posted%'"
        ):
            require((channel_id, week) in self._posts, f"week {week} was tried, and neither posted nor told of")
