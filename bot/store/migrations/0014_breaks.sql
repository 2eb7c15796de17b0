-- A player's break from betting. It refers to no other row, since it outlives the deletion of their data.
CREATE TABLE breaks (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    guild_id INTEGER,  -- NULL for every casino
    at REAL NOT NULL,
    until REAL NOT NULL
);
CREATE INDEX breaks_by_player ON breaks (user_id);

ALTER TABLE players ADD COLUMN streak_kept_until REAL NOT NULL DEFAULT 0;
