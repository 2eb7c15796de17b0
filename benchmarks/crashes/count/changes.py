"""What a commit did, in order. Temporary triggers note it, so what is rolled back is never seen."""

import json
import sqlite3
from typing import NamedTuple

from benchmarks.loopback.payloads import Json

SOLO_STEP = "solo step"

_TRIGGERS = """
CREATE TEMP TABLE changes (kind, guild_id, user_id, purse, facts);
CREATE TEMP TRIGGER note_entry BEFORE INSERT ON main.entries BEGIN
    INSERT INTO changes SELECT new.reason, guild_id, user_id, purse, json_object(
        'amount', new.amount, 'other', new.other_id, 'note', new.note, 'at', new.at, 'before', balance,
        'season', coalesce((SELECT season FROM guilds WHERE guild_id = accounts.guild_id), 1),
        'economy', json(coalesce((SELECT economy FROM guilds WHERE guild_id = accounts.guild_id), '{}'))
    ) FROM accounts WHERE id = new.account_id;
END;
CREATE TEMP TRIGGER note_play AFTER INSERT ON main.plays BEGIN
    INSERT INTO changes SELECT 'played', new.guild_id, new.user_id, '', json_object(
        'table', table_id, 'number', number, 'seat', new.seat, 'record', json(record)
    ) FROM rounds WHERE id = new.round_id;
END;
CREATE TEMP TRIGGER note_buy_in AFTER DELETE ON main.stakes WHEN old.round = 0 BEGIN
    INSERT INTO changes SELECT 'left the pool', guild_id, user_id, purse, json_object(
        'table', old.table_id, 'amount', old.amount
    ) FROM accounts WHERE id = old.account_id;
END;
CREATE TEMP TRIGGER note_deletion AFTER DELETE ON main.accounts BEGIN
    INSERT INTO changes VALUES ('closed', old.guild_id, old.user_id, old.purse, '{}');
END;
CREATE TEMP TRIGGER note_setting_aside AFTER UPDATE OF purse ON main.accounts WHEN new.purse != old.purse BEGIN
    INSERT INTO changes VALUES ('closed', old.guild_id, old.user_id, old.purse, '{}');
END;
CREATE TEMP TRIGGER note_solo_step AFTER UPDATE OF state ON main.tables WHEN new.seating = 'solo' BEGIN
    INSERT INTO changes VALUES ('solo step', new.guild_id, coalesce(new.owner_id, old.owner_id), '', json_object(
        'table', json(new.state), 'was', json(old.state), 'at', new.used_at, 'solo play', (
            SELECT json_extract(written, '$.solo') AS word FROM house_rules
            WHERE guild_id = new.guild_id AND channel_id IN (0, json_extract(new.state, '$.place.channel_id'))
            AND word NOT NULL ORDER BY channel_id DESC
        )
    ));
END;
"""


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
    writer.executescript(_TRIGGERS)


def take(writer: sqlite3.Connection) -> list[Change]:
    if rows := writer.execute("SELECT * FROM changes ORDER BY rowid").fetchall():
        writer.execute("DELETE FROM changes")
    return [Change(*row[:4], json.loads(row[4])) for row in rows]
