"""All that a feature adds to the core, which never imports one."""

from dataclasses import dataclass, field

from bot.store.stored_data import StoredData


@dataclass(frozen=True)
class Additions:
    stored: StoredData = field(default_factory=StoredData)
