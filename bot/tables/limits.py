"""How many tables may be open."""

from bot.place import Place
from bot.store.chips.ledger import Account
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables import refusals
from bot.tables.seating import Seating

MOST_TABLES = 2000  # that stay in a channel
MOST_ON_A_SERVER = 50
MOST_OPENED_BY_ONE = 3  # in one casino, that nobody else has joined
MOST_SHARED_IN_A_CHANNEL = 4
MOST_SOLO = 5000  # in all; each player has one a casino

_IN_CHANNELS = ("shared", "crowd")  # tournaments have limits of their own


def check_opener(tx: Txn, place: Place, user_id: int) -> None:
    if table_rows.count_opened_by(tx, Account(place.guild_id, user_id)) >= MOST_OPENED_BY_ONE:
        raise refusals.TooManyOfYours(MOST_OPENED_BY_ONE)


def check_room(tx: Txn, place: Place, seating: Seating) -> None:
    if not seating.stays_in_channel:
        if table_rows.count_open(tx, [seating.kind]) >= MOST_SOLO:
            raise refusals.TooManyTables(MOST_SOLO)
        return
    if seating.owner_id:
        check_opener(tx, place, seating.owner_id)
    if not place.is_personal and table_rows.count_open(tx, _IN_CHANNELS, place.guild_id) >= MOST_ON_A_SERVER:
        raise refusals.TooManyTables(MOST_ON_A_SERVER)
    if table_rows.count_open(tx, _IN_CHANNELS) >= MOST_TABLES:
        raise refusals.TooManyTables(MOST_TABLES)
