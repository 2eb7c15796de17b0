"""How many tables may be open."""

from bot.place import Place
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables import refusals
from bot.tables.seating import Seating

MAX_TABLES = 2000  # that stay in a channel
MAX_ON_A_SERVER = 50
MAX_OPENED_BY_ONE = 3  # in one casino, that nobody else has joined
MAX_SHARED_IN_A_CHANNEL = 4
MAX_SOLO = 5000  # in all; each player has one a casino

_IN_CHANNELS = ("shared", "crowd")  # tournaments have limits of their own


def check_opener(tx: Txn, place: Place, user_id: int) -> None:
    if table_rows.count_opened_by(tx, Account(place.guild_id, user_id)) >= MAX_OPENED_BY_ONE:
        raise refusals.TooManyOfYours(MAX_OPENED_BY_ONE)


def check_room(tx: Txn, place: Place, seating: Seating) -> None:
    if not seating.stays_in_channel:
        if table_rows.count_open(tx, [seating.kind]) >= MAX_SOLO:
            raise refusals.TooManyTables(MAX_SOLO)
        return
    if seating.owner_id:
        check_opener(tx, place, seating.owner_id)
    if not place.is_personal and table_rows.count_open(tx, _IN_CHANNELS, place.guild_id) >= MAX_ON_A_SERVER:
        raise refusals.TooManyTables(MAX_ON_A_SERVER)
    if table_rows.count_open(tx, _IN_CHANNELS) >= MAX_TABLES:
        raise refusals.TooManyTables(MAX_TABLES)
