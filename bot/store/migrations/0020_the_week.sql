-- Each player's figures for one of the latest weeks, so that a week can still be read once it has turned.
CREATE TABLE week_stats (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    net INTEGER NOT NULL,
    decisions INTEGER NOT NULL DEFAULT 0,
    correct INTEGER NOT NULL DEFAULT 0,
    played_in_public INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id, week)
) WITHOUT ROWID;
CREATE INDEX week_stats_by_net ON week_stats (week, guild_id, net DESC);

INSERT INTO week_stats (guild_id, user_id, week, net) SELECT guild_id, user_id, week, week_net FROM stats WHERE week;
DROP INDEX stats_by_week;
ALTER TABLE stats DROP COLUMN week;
ALTER TABLE stats DROP COLUMN week_net;

-- A server that has chosen a channel for the week's post, a champion's role, or both.
CREATE TABLE weekly_posts (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    role_id INTEGER,
    week INTEGER NOT NULL,  -- the latest that has been closed
    is_waiting INTEGER NOT NULL,  -- that week is still to be posted
    tried_at REAL,  -- when a request was made that may have posted it
    told TEXT NOT NULL  -- the troubles that the log has told of since that week closed, with commas between
);

-- Each player's most notable public hand in one of the latest weeks.
CREATE TABLE week_hands (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    score INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, week)
) WITHOUT ROWID;
CREATE INDEX week_hands_by_score ON week_hands (week, guild_id, score DESC);

-- A champion's role, from when it is due until Discord has taken it back.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;
