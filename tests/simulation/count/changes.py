"""What a commit did, in order. Temporary triggers note it, so what is rolled back is never seen."""

import json
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from tests.support.loopback.payloads import Json

SOLO_STEP = "solo step"  # or one in a qualifier
CROWD_ROW, CROWD_DEALT, CROWD_SILENCE = "crowd row", "crowd dealt", "crowd silence"
PLAYED_IN_A_CROWD = "played in a crowd"
BANNED, BAN_ENDED, GIFT = "banned", "ban ended", "gift"
GIFT_OWED = "gift owed"
ORDERED, ORDER_SETTLED, ORDER_DELETED = "ordered", "order settled", "order deleted"
SHOP_REFUND = "shop refund"  # which the ledger does not tell from a tournament's
CHALLENGED, DUEL_MOVED_ON, DUEL_CLOSED = "challenged", "duel moved on", "table of a duel closed"
DUEL_REFUND, LEFT_THE_DUEL = "duel refund", "left the duel"

_TRIGGERS = """
CREATE TEMP TABLE changes (kind, guild_id, user_id, purse, facts);
CREATE TEMP TRIGGER note_entry BEFORE INSERT ON main.entries BEGIN
    INSERT INTO changes SELECT CASE
        WHEN new.key GLOB 'shop:*:refund' THEN 'shop refund' WHEN new.key GLOB '*:0:*:refund' THEN 'duel refund'
        ELSE new.reason END,
    guild_id, user_id, purse, json_object(
        'amount', new.amount, 'other', new.other_id, 'note', new.note, 'at', new.at, 'before', balance,
        'key', new.key,
        'season', coalesce((SELECT season FROM guilds WHERE guild_id = accounts.guild_id), 1),
        'economy', json(coalesce((SELECT economy FROM guilds WHERE guild_id = accounts.guild_id), '{}'))
    ) FROM accounts WHERE id = new.account_id;
END;
CREATE TEMP TRIGGER note_gift AFTER INSERT ON main.entries WHEN new.reason = 'gift received' BEGIN
    INSERT INTO changes SELECT 'gift', guild_id, user_id, '', json_object(
        'gift', new.id, 'amount', new.amount, 'other', new.other_id,
        'season', coalesce((SELECT season FROM guilds WHERE guild_id = accounts.guild_id), 1)
    ) FROM accounts WHERE id = new.account_id;
END;
CREATE TEMP TRIGGER note_play AFTER INSERT ON main.plays BEGIN
    INSERT INTO changes SELECT iif(new.record IS NULL, 'played', 'played in a crowd'), new.guild_id, new.user_id, '',
    json_object(
        'table', table_id, 'number', number, 'seat', new.seat, 'record', json(coalesce(new.record, record))
    ) FROM rounds WHERE id = new.round_id;
END;
CREATE TEMP TRIGGER note_buy_in AFTER DELETE ON main.stakes WHEN old.round = 0 BEGIN
    INSERT INTO changes SELECT
    iif((SELECT seating FROM tables WHERE id = old.table_id) = 'challenge', 'left the duel', 'left the pool'),
    guild_id, user_id, purse, json_object(
        'table', old.table_id, 'amount', old.amount
    ) FROM accounts WHERE id = old.account_id;
END;
CREATE TEMP TRIGGER note_deletion AFTER DELETE ON main.accounts BEGIN
    INSERT INTO changes VALUES ('closed', old.guild_id, old.user_id, old.purse, '{}');
END;
CREATE TEMP TRIGGER note_setting_aside AFTER UPDATE OF purse ON main.accounts WHEN new.purse != old.purse BEGIN
    INSERT INTO changes VALUES ('closed', old.guild_id, old.user_id, old.purse, '{}');
END;
CREATE TEMP TRIGGER note_solo_step AFTER UPDATE OF state ON main.tables WHEN new.seating IN ('solo', 'qualifier') BEGIN
    INSERT INTO changes VALUES ('solo step', new.guild_id, coalesce(new.owner_id, old.owner_id), '', json_object(
        'table', json(new.state), 'was', json(old.state), 'at', new.used_at, 'solo play', (
            SELECT json_extract(written, '$.solo') AS word FROM house_rules
            WHERE guild_id = new.guild_id AND channel_id IN (0, json_extract(new.state, '$.place.channel_id'))
            AND word NOT NULL ORDER BY channel_id DESC
        )
    ));
END;
"""

_IS_STAKED = """EXISTS (
    SELECT 1 FROM stakes JOIN accounts ON id = account_id WHERE table_id = new.table_id AND user_id = new.user_id
)"""  # a bet at a practice table is not

# Each is a kind, when it is noted, and its facts or, for an entrant, the row that has them.
_OF_CROWDS = (
    (
        CROWD_ROW,
        "INSERT ON main.crowd_players",
        f"'next bet', new.next_bet, 'path', new.path, 'is staked', {_IS_STAKED}",
    ),
    (CROWD_DEALT, "UPDATE OF round ON main.crowd_players", "'bet', new.bet"),
    (CROWD_SILENCE, "UPDATE OF path ON main.crowd_players WHEN new.path != ''", "'path', new.path"),
)
_OF_TOURNAMENTS = (
    ("announced", "INSERT ON main.tournaments", "'table', new.table_id, 'plan', json(new.plan)"),
    ("moved on", "UPDATE ON main.tournaments WHEN new.progress != old.progress", "'progress', new.progress"),
    ("house chips", "UPDATE OF house_chips ON main.tournaments", "'amount', new.house_chips - old.house_chips"),
)
_OF_ENTRANTS = (
    ("entered", "INSERT ON main.entrants", "new"),
    ("withdrew", "DELETE ON main.entrants", "old"),
    ("took part", "UPDATE ON main.entrants WHEN new.has_played AND NOT old.has_played", "new"),
    ("given a table", "UPDATE OF table_id ON main.entrants", "new"),
    ("made a finalist", "UPDATE ON main.entrants WHEN old.final_stack IS NULL AND new.final_stack NOT NULL", "new"),
    ("final voided", "UPDATE ON main.entrants WHEN old.final_stack NOT NULL AND new.final_stack IS NULL", "new"),
)
_OF_PLAYERS = (  # with both the row and its facts
    (BANNED, "INSERT ON main.bans", "new", "'at', new.at, 'until', new.until, 'reason', new.reason"),
    (GIFT_OWED, "UPDATE OF owed ON main.gifts WHEN old.owed IS NULL", "new", "'gift', new.id"),
    (BAN_ENDED, "DELETE ON main.bans", "old", ""),
    (
        ORDERED,
        "INSERT ON main.purchases",
        "new",
        "'order', new.id, 'kind', new.kind, 'item', new.item, 'price', new.price, 'state', new.state",
    ),
    (ORDER_SETTLED, "UPDATE OF state ON main.purchases", "new", "'order', new.id, 'state', new.state"),
    (ORDER_DELETED, "DELETE ON main.purchases", "old", "'order', old.id"),
)
_OF_DUELS = (  # each with the player, and its facts
    (
        CHALLENGED,
        "INSERT ON main.duels",
        "new.challenger_id",
        "'table', new.table_id, 'opponent', new.opponent_id, 'stake', new.stake",
    ),
    (
        DUEL_MOVED_ON,
        "UPDATE OF progress ON main.duels",
        "0",
        "'table', new.table_id, 'progress', new.progress, 'winner', new.winner, "
        "'at', coalesce(new.ended_at, new.started_at)",
    ),
    (
        DUEL_CLOSED,
        "UPDATE OF is_open ON main.tables WHEN new.seating = 'challenge' AND NOT new.is_open",
        "0",
        "'table', new.id, 'why', json_extract(new.state, '$.notes[#-1].news')",
    ),
)
_NOTED = (*_OF_CROWDS, *_OF_DUELS, *_OF_TOURNAMENTS, *_OF_ENTRANTS, *_OF_PLAYERS)
BOOKKEEPING = {SOLO_STEP, GIFT, *(each[0] for each in _NOTED)}  # moves no chips


def _trigger(kind: str, when: str, guild_id: str, user_id: str, facts: str) -> str:
    values = f"'{kind}', {guild_id}, {user_id}, '', json_object({facts})"
    return f'CREATE TEMP TRIGGER "{kind}" AFTER {when} BEGIN INSERT INTO changes VALUES ({values}); END;'


def _listed_triggers() -> Iterator[str]:
    for kind, when, facts in _OF_CROWDS:
        guild_id = "(SELECT guild_id FROM tables WHERE id = new.table_id)"
        yield _trigger(kind, when, guild_id, "new.user_id", f"'table', new.table_id, 'number', new.round, {facts}")
    for kind, when, facts in _OF_TOURNAMENTS:
        yield _trigger(kind, when, "new.guild_id", "0", f"'tournament', new.id, {facts}")
    for kind, when, user_id, facts in _OF_DUELS:
        yield _trigger(kind, when, "new.guild_id", user_id, facts)
    for kind, when, row in _OF_ENTRANTS:
        facts = f"'tournament', {row}.tournament_id, 'table', {row}.table_id"
        yield _trigger(kind, when, f"{row}.guild_id", f"{row}.user_id", facts)
    for kind, when, row, facts in _OF_PLAYERS:
        yield _trigger(kind, when, f"{row}.guild_id", f"{row}.user_id", facts)


class Change(NamedTuple):
    kind: str  # an entry's reason, or one of those in the triggers
    guild_id: int
    user_id: int
    purse: str
    facts: Json

    @property
    def wallet(self) -> tuple[int, int]:
        return self.guild_id, self.user_id


def watch(writer: sqlite3.Connection) -> None:
    writer.executescript(_TRIGGERS + "".join(_listed_triggers()))


def take(writer: sqlite3.Connection) -> list[Change]:
    if rows := writer.execute("SELECT * FROM changes ORDER BY rowid").fetchall():
        writer.execute("DELETE FROM changes")
    return [Change(*row[:4], json.loads(row[4])) for row in rows]
