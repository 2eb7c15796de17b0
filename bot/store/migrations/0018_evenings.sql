-- A shared table's evening, from its first round until its recap is posted. Nothing of it is kept after that.
CREATE TABLE evenings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    locale TEXT NOT NULL,
    has_bot INTEGER NOT NULL,  -- whether the bot's own token reaches the channel
    first_round INTEGER NOT NULL,  -- these two as the table numbers them
    last_round INTEGER NOT NULL,
    rounds INTEGER NOT NULL,  -- that were played for chips
    ended_at REAL,
    token TEXT,  -- of a recent interaction at the table
    message_id INTEGER  -- of the line that is to become the recap
);
CREATE UNIQUE INDEX evenings_under_way ON evenings (table_id) WHERE ended_at IS NULL;

CREATE TABLE evening_players (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    rounds INTEGER NOT NULL,
    net INTEGER NOT NULL,
    course TEXT NOT NULL,  -- JSON: the net after some of the evening's rounds, as pairs of round and net
    best_score INTEGER NOT NULL,
    best_round_id INTEGER,
    decisions INTEGER NOT NULL DEFAULT 0,
    correct INTEGER NOT NULL DEFAULT 0,
    luck REAL NOT NULL DEFAULT 0,
    earned TEXT NOT NULL DEFAULT '',  -- achievements, for the recap to tell of
    PRIMARY KEY (guild_id, user_id, evening_id)
);
CREATE INDEX evening_players_by_evening ON evening_players (evening_id);
