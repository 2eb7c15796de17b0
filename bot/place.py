"""Where something happens on Discord."""

from msgspec import Struct

PERSONAL = 0  # in place of a server: the casino whose chips go with a player wherever no server has the app


class Place(Struct, frozen=True):
    guild_id: int  # whose chips and rules apply: a server's, or PERSONAL
    channel_id: int
    parent_id: int | None = None  # of a thread or forum post

    @property
    def is_personal(self) -> bool:
        return self.guild_id == PERSONAL

    def is_within(self, channel_id: int) -> bool:
        """Tell whether this is that channel, or one of its threads."""
        return channel_id in (self.channel_id, self.parent_id)

    def __str__(self) -> str:
        """Name the place as a log line does."""
        return f"server={self.guild_id} channel={self.channel_id}"
