"""How many tables may be open."""

from collections.abc import Mapping
from typing import assert_never

from bot.place import Place
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables import refusals
from bot.tables.table import Seating
from bot.tables.traits import Limit

MAX_TABLES = 2000  # that stay in a channel
MAX_ON_A_SERVER = 50
MAX_OPENED_BY_ONE = 3  # in one casino, that nobody else has joined
MAX_SHARED_IN_A_CHANNEL = 4
MAX_PER_KIND = 5000  # of the tables that are one player's own


def check_room(tx: Txn, place: Place, seating: Seating, limits: Mapping[str, Limit]) -> None:
    """Refuse a table that would be one too many. `limits` has the limit of every kind, by its name."""
    match limit := seating.traits.limit:
        case Limit.PER_KIND:
            if table_rows.count_open(tx, [seating.kind]) >= MAX_PER_KIND:
                raise refusals.TooManyTables(MAX_PER_KIND)
        case Limit.IN_CHANNELS | Limit.SET_BY_ITS_FEATURE:
            counted = [kind for kind, its_limit in limits.items() if its_limit is Limit.IN_CHANNELS]
            _check_room_in_channels(tx, place, seating.owner_id, counted)
        case _:
            assert_never(limit)


def _check_room_in_channels(tx: Txn, place: Place, opener_id: int | None, kinds: list[str]) -> None:
    if opener_id and table_rows.count_opened_by(tx, Account(place.guild_id, opener_id)) >= MAX_OPENED_BY_ONE:
        raise refusals.TooManyOfYours(MAX_OPENED_BY_ONE)
    if not place.is_personal and table_rows.count_open(tx, kinds, place.guild_id) >= MAX_ON_A_SERVER:
        raise refusals.TooManyTables(MAX_ON_A_SERVER)
    if table_rows.count_open(tx, kinds) >= MAX_TABLES:
        raise refusals.TooManyTables(MAX_TABLES)
