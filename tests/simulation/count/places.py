"""A table keeps to the casino of its channel, for its chips and its messages, and within its seats."""

from collections import Counter

from tests.simulation.broken import require
from tests.simulation.count.cards import frame_of
from tests.simulation.count.changes import PLAYED_IN_A_CROWD, Change
from tests.simulation.count.stored import Stored
from tests.simulation.fake_discord import PERSONAL, FakeDiscord, Message

MAX_SHARED_IN_A_CHANNEL = 4


class Places:
    def __init__(self) -> None:
        self._casinos: dict[int, int] = {}  # of each table that has been open
        self.tally: Counter[str] = Counter()

    def commit(self, changes: list[Change]) -> None:
        for change in changes:
            if change.kind in ("played", PLAYED_IN_A_CROWD):
                self._require_in(change.facts["table"], change.guild_id)
                self.tally["seats played in the personal casino"] += change.guild_id == PERSONAL

    def check(self, stored: Stored, discord: FakeDiscord) -> None:
        shared: Counter[int] = Counter()
        for table_id, table in stored.tables.items():
            channel = discord.channels[table["place"]["channel_id"]]
            self._require_in(table_id, channel.casino)
            self._require_in(table_id, table["place"]["guild_id"])
            if table["seating"]["kind"] == "shared":
                shared[channel.id] += 1
                require(len(table["seated"]) <= table["house"]["seats"], f"table {table_id} seats too many")
        most = max(shared.values(), default=0)
        require(most <= MAX_SHARED_IN_A_CHANNEL, f"a channel has {most} shared tables")
        self.tally["commits with several shared tables in a channel"] += most > 1

    def shown(self, message: Message) -> None:
        if frame := frame_of(message):
            self._require_in(frame.round[0], message.channel.casino)
            self.tally[f"frames in: {message.channel.setting.name.lower().replace('_', ' ')}"] += 1

    def _require_in(self, table_id: int, casino: int) -> None:
        own = self._casinos.setdefault(table_id, casino)
        require(casino == own, f"table {table_id} is in two casinos: {own} and {casino}")
