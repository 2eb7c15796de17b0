-- A challenge and the duel that follows it, kept for a week after the end. An id goes when its player's data does.
CREATE TABLE duels (
    table_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    challenger_id INTEGER,
    opponent_id INTEGER,
    stake INTEGER NOT NULL,  -- of each
    progress TEXT NOT NULL,
    challenger_stack INTEGER NOT NULL DEFAULT 0,  -- as the last round left them
    opponent_stack INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,  -- 0 for the challenger, 1 for the opponent
    started_at REAL,
    ended_at REAL
);
CREATE INDEX duels_by_challenger ON duels (guild_id, challenger_id, ended_at);
CREATE INDEX duels_by_opponent ON duels (opponent_id, guild_id, ended_at);
CREATE INDEX duels_by_end ON duels (ended_at);

-- Those who have chosen to receive no challenges.
CREATE TABLE no_challenges (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

DROP INDEX entries_given;
CREATE INDEX entries_given ON entries (account_id, at) WHERE reason IN ('gift sent', 'duel stake');
