"""All that a feature adds to the core, which never imports one."""

from dataclasses import dataclass, field
from typing import Any

from bot.picture.art.outfits import ArtOf
from bot.store.stored_data import StoredData
from bot.tables.hooks import TableHooks
from bot.ui.table.seatings.presenter import TableKind
from bot.ui.writing.writers import MakeWatcher


@dataclass(frozen=True)
class Additions:
    stored: StoredData = field(default_factory=StoredData)
    kinds: tuple[TableKind[Any], ...] = ()  # of table
    at_tables: TableHooks = field(default_factory=TableHooks)
    watchers: tuple[MakeWatcher, ...] = ()
    art_of: ArtOf | None = None  # how outfits look, from the one feature that supplies them
