"""Where something happens on Discord."""

from msgspec import Struct


class Place(Struct, frozen=True):
    guild_id: int  # the server, whose chips and rules apply
    channel_id: int
    parent_id: int | None = None  # of a thread or forum post

    def is_within(self, channel_id: int) -> bool:
        """A thread is within its channel."""
        return channel_id in (self.channel_id, self.parent_id)

    def __str__(self) -> str:
        """As a log line names it."""
        return f"server={self.guild_id} channel={self.channel_id}"
