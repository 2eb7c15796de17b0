"""Crowds get a row for each player, and a tournament leaves its table's state for rows of its own."""

import json
import sqlite3
from typing import Any

from bot.store.upgrades import run_script

Json = dict[str, Any]

SCHEMA = """
-- A crowd is too large for its table's state. A path has a letter for each move, and `marks` one for how it was made.
CREATE TABLE crowd_players (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    next_bet INTEGER NOT NULL DEFAULT 0,
    round INTEGER NOT NULL DEFAULT 0,  -- the latest that they were dealt
    bet INTEGER NOT NULL DEFAULT 0,
    path TEXT NOT NULL DEFAULT '',
    marks TEXT NOT NULL DEFAULT '',
    is_owed INTEGER NOT NULL DEFAULT 0,  -- from the deal to the payout
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX crowd_players_by_user ON crowd_players (user_id);

-- One player's part of a crowd's round, as a round with one seat. The round's own record has the cards, and no seat.
ALTER TABLE plays ADD COLUMN record TEXT;

-- Buy-ins are the stakes on round 0 of its table.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL UNIQUE,
    organiser_id INTEGER,
    plan TEXT NOT NULL,
    progress TEXT NOT NULL,
    house_chips INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL DEFAULT 0,  -- when the qualifier ends
    gave_title INTEGER NOT NULL DEFAULT 0,
    will_repeat INTEGER NOT NULL DEFAULT 0,  -- until next week's has opened
    ended_at REAL
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, ended_at);
CREATE INDEX tournaments_by_end ON tournaments (ended_at);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,  -- the order of signing up
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    joined_at REAL NOT NULL,
    given INTEGER NOT NULL DEFAULT 0,  -- a buy-in that counts as a gift
    has_played INTEGER NOT NULL DEFAULT 0,
    is_to_be_called INTEGER NOT NULL DEFAULT 0,
    table_id INTEGER,  -- this and the next five are of the qualifier
    stack INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0,
    is_done INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0,  -- the stack, less what unplayed rounds would cost
    scored_at REAL,
    final_stack INTEGER,  -- as the last round left it, so it shows no secret bet
    out_in INTEGER NOT NULL DEFAULT 0,
    rank INTEGER,
    prize INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, user_id)
);
CREATE INDEX entrants_by_score ON entrants (tournament_id, score DESC);
CREATE INDEX entrants_by_player ON entrants (guild_id, user_id);

-- How many entered for each of the latest titles, with spaces between.
ALTER TABLE stats ADD COLUMN title_fields TEXT NOT NULL DEFAULT '';
CREATE INDEX tables_of_tournaments ON tables (used_at) WHERE seating IN ('tournament', 'qualifier') AND NOT is_open;
"""


def _move_out(connection: sqlite3.Connection, table: Json) -> None:
    old, guild_id = table["seating"], table["place"]["guild_id"]
    is_playing = old["progress"] == "playing"
    plan = {name: old[name] for name in ("buy_in", "rounds", "size")} | {
        "place": table["place"],
        "locale": table["locale"],
        "rules": table["house"]["rules"],
        "is_official": True,
        "is_practice": not old["titled"],
    }
    connection.execute(
        "INSERT INTO tournaments (id, guild_id, table_id, organiser_id, plan, progress) VALUES (?, ?, ?, ?, ?, ?)",
        (
            *(old["id"], guild_id, table["id"], old["entrants"][0]["id"], json.dumps(plan)),
            "final" if is_playing else "signing up",
        ),
    )
    for user_id in (entrant["id"] for entrant in old["entrants"]):
        connection.execute(
            "INSERT INTO entrants (tournament_id, guild_id, user_id, joined_at, has_played, final_stack, out_in) "
            "VALUES (?, ?, ?, 0, ?, ?, ?)",
            (
                *(old["id"], guild_id, user_id, is_playing),
                *(old["stacks"].get(str(user_id)), old["out_in"].get(str(user_id), 0)),
            ),
        )
    if is_playing:
        table["seating"] = {"kind": "final", "rounds": old["rounds"], "played": old["played"], "was_played": True}
    else:
        table["seating"], table["seated"] = {"kind": "tournament"}, []


def migrate(connection: sqlite3.Connection) -> None:
    run_script(connection, SCHEMA)
    stored = connection.execute("SELECT id, state FROM tables WHERE seating = 'tournament' AND state NOT NULL")
    for table_id, state in stored.fetchall():
        if (table := json.loads(state))["seating"].get("entrants"):
            _move_out(connection, table)
        else:
            table["seating"] = {"kind": "tournament"}
        connection.execute("UPDATE tables SET state = ?, owner_id = NULL WHERE id = ?", (json.dumps(table), table_id))
