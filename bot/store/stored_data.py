"""What a feature stores, as the audit, a player's download and deletion, and a server's purge need to know it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class StoredData:
    pass
