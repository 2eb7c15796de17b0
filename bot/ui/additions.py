"""All that a feature adds to the core, which never imports one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bot.odds.grade import Grade
from bot.picture.art.outfits import ArtOf
from bot.store.play.rounds import Play
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn
from bot.tables.hooks import TableHooks
from bot.ui.table.seatings.presenter import TableKind
from bot.ui.writing.writers import MakeWatcher


@dataclass(frozen=True)
class Additions:
    stored: StoredData = field(default_factory=StoredData)
    kinds: tuple[TableKind[Any], ...] = ()  # of table
    at_tables: TableHooks = field(default_factory=TableHooks)
    when_graded: tuple[Callable[[Txn, Play, Grade], None], ...] = ()  # of a round for chips, a minute or so after it
    watchers: tuple[MakeWatcher, ...] = ()
    art_of: ArtOf | None = None  # how outfits look, from the one feature that supplies them
