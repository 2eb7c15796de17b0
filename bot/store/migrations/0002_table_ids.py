"""Tables get an id and parts of their own, and everything in JSON is stored by field name.

A table takes its channel's id, which is what its stakes, rounds, payout keys and posted buttons already carry.
"""

import json
import logging
import sqlite3
from typing import Any

from bot.store.upgrades import run_script

log = logging.getLogger(__name__)

Json = dict[str, Any]

SCHEMA = """
ALTER TABLE stakes RENAME COLUMN channel_id TO table_id;
ALTER TABLE rounds RENAME COLUMN channel_id TO table_id;
ALTER TABLE rounds ADD COLUMN channel_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE shoes RENAME COLUMN channel_id TO table_id;
ALTER TABLE shoes ADD COLUMN channel_id INTEGER NOT NULL DEFAULT 0;
UPDATE shoes SET channel_id = table_id;
CREATE INDEX shoes_by_channel ON shoes (guild_id, channel_id);

-- `state` holds a table's parts, seats, bets and shoe, and the journal of the round in play.
ALTER TABLE tables RENAME TO channel_tables;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    seating TEXT NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 0,
    round INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    ping_id INTEGER,
    token TEXT,  -- of a recent interaction, which can edit the message after a restart
    state TEXT
);
INSERT INTO tables (id, guild_id, channel_id, seating, is_open, round, message_id, ping_id, state)
SELECT channel_id, guild_id, channel_id, 'shared', is_open, round, message_id, ping_id, state FROM channel_tables;
DROP TABLE channel_tables;
CREATE INDEX tables_by_channel ON tables (guild_id, channel_id);
CREATE INDEX tables_open ON tables (guild_id) WHERE is_open;

-- When a server that has the commands but not the bot last used them. Format 1 took such a server for removed.
ALTER TABLE guilds ADD COLUMN used_without_bot_at REAL;
UPDATE guilds SET used_without_bot_at = (
    SELECT max(at) FROM accounts JOIN entries ON account_id = accounts.id
    WHERE accounts.guild_id = guilds.guild_id AND NOT in_play AND reason NOT IN ('refund', 'prize')
        AND (at > removed_at OR NOT EXISTS (SELECT 1 FROM tables WHERE tables.guild_id = guilds.guild_id))
) WHERE removed_at NOT NULL;
UPDATE guilds SET removed_at = NULL WHERE used_without_bot_at NOT NULL;

ALTER TABLE admin_log ADD COLUMN admin_name TEXT NOT NULL DEFAULT '';

-- A file's rows, kept only while its preview is open.
CREATE TABLE import_rows (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (import_id, user_id)
) WITHOUT ROWID;
INSERT INTO import_rows (import_id, user_id, balance)
SELECT imports.id, json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM imports, json_each(balances);
CREATE TABLE imports_without_rows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    at REAL NOT NULL,
    digest TEXT NOT NULL,
    applied INTEGER NOT NULL DEFAULT 0
);
INSERT INTO imports_without_rows (id, guild_id, at, digest, applied)
SELECT id, guild_id, at, digest, applied FROM imports;
DROP TABLE imports;
ALTER TABLE imports_without_rows RENAME TO imports;
"""


def _written(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _named(names: str, values: list[Any]) -> Json:
    return dict(zip(names.split(), values, strict=True))


def _if_set(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def _cards(cards: list[list[str]]) -> str:
    return " ".join(rank + suit for rank, suit in cards)


def _decisions(logged: list[list[Any]]) -> list[Json]:
    return [
        {"seat": seat, "hand": hand, "move": move, **_if_set(forced=forced, hinted=hinted, short=short)}
        for seat, hand, move, forced, hinted, short in logged
    ]


def _sides(sides: list[list[Any]]) -> list[Json]:
    return [_named("bet stake win net", side) for side in sides]


def _seat(seat: list[Any], payout: list[Any], sides: list[list[Any]]) -> Json:
    (bet, held, insurance, even_money), (outcomes, nets, insurance_net) = seat, payout
    hands = [
        {"cards": _cards(cards), "stake": stake, "outcome": outcome, "net": net, **_if_set(ended_by=ended_by)}
        for (cards, stake, _, ended_by), outcome, net in zip(held, outcomes, nets, strict=True)
    ]
    extras = _if_set(insurance=insurance, insurance_net=insurance_net, even_money=even_money, sides=_sides(sides))
    return {"bet": bet, "hands": hands, **extras}


def _record(text: str) -> str:
    old = json.loads(text)
    return _written(
        {
            "stakes": old["stakes"],
            "rules": old["rules"],
            "cards": _cards(old["cards"]),
            "dealer": _cards(old["dealer"]),
            "seats": [_seat(*each) for each in zip(old["seats"], old["payouts"], old["sides"], strict=True)],
            **_if_set(log=_decisions(old["log"]), together=old["together"]),
        }
    )


def _players(players: list[list[Any]]) -> list[Json]:
    return [_named("id name handle", player) for player in players]


def _wager(wager: list[Any]) -> Json:
    return {"main": wager[0], "sides": dict(wager[1])}


def _deal(deal: Json) -> Json:
    return deal | {
        "players": _players(deal["players"]),
        "wagers": list(map(_wager, deal["wagers"])),
        "log": _decisions(deal["log"]),
        "sides": list(map(_sides, deal["sides"])),
    }


def _seating(old: Json) -> Json:
    if not (event := old["tournament"]):
        times = {name: old[name] for name in ("betting_since", "no_deal_before")}
        return {"kind": "shared", "regulars": old["regulars"] or [], **times}
    kept = {name: event[name] for name in ("id", "buy_in", "rounds", "size", "titled", "played", "stacks", "out_in")}
    progress = "playing" if event["started"] else "signing up"
    return {"kind": "tournament", "progress": progress, "entrants": _players(event["entrants"]), **kept}


def _table(table_id: int, old: Json) -> Json:
    same = "next_seed locale house stage deadline round shoe dealt shoe_since shoe_is_doubtful clicks phrases"
    last = old["last"]
    return {name: old[name] for name in same.split() if name in old} | {
        "id": table_id,
        "place": _named("guild_id channel_id parent_id", old["place"]),
        "seating": _seating(old),
        "stakes": "tournament" if old["tournament"] else "practice" if old["house"]["practice"] else "chips",
        "outlet": "channel",
        "notes": [_named("news user_id", note) for note in old["notes"]],
        "seated": _players(old["seated"]),
        "bets": {user_id: _wager(wager) for user_id, wager in old["bets"].items()},
        "last_bets": {user_id: _wager(wager) for user_id, wager in old["last_bets"].items()},
        "deal": old["deal"] and _deal(old["deal"]),
        "last": last and {"round_id": last["round_id"], "players": _players(last["players"])},
    }


def _refund(connection: sqlite3.Connection, table_id: int) -> None:
    """What the table's dealer would have done on finding that it could not be read."""
    for sql in (
        "INSERT INTO entries (account_id, amount, reason, in_play, at) "
        "SELECT account_id, amount, 'refund', 0, strftime('%s', 'now') FROM stakes WHERE table_id = ?",
        "DELETE FROM stakes WHERE table_id = ?",
        "DELETE FROM entries WHERE account_id IN (SELECT id FROM accounts WHERE purse = 'stack:' || ?)",
        "DELETE FROM accounts WHERE purse = 'stack:' || ?",
        "UPDATE tables SET is_open = 0, round = round + 1, state = NULL, message_id = NULL WHERE id = ?",
    ):
        connection.execute(sql, [table_id])


def migrate(connection: sqlite3.Connection) -> None:
    run_script(connection, SCHEMA)
    connection.create_function("by_field_name", 1, _record)
    connection.execute("UPDATE rounds SET channel_id = table_id, record = by_field_name(record)")
    for table_id, state in connection.execute("SELECT id, state FROM tables WHERE state NOT NULL").fetchall():
        try:
            table = _table(table_id, json.loads(state))
        except (ValueError, LookupError, TypeError):
            log.warning("table=%d cannot be read, so its stakes go back", table_id)
            _refund(connection, table_id)
        else:
            values = table["seating"]["kind"], _written(table), table_id
            connection.execute("UPDATE tables SET seating = ?, state = ? WHERE id = ?", values)
