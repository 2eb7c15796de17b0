-- A ban names its player by id alone, and is not deleted with their data.
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    until REAL,  -- none is for good
    reason TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX bans_by_end ON bans (until) WHERE until IS NOT NULL;

-- Found to have left the server, or to be a bot.
ALTER TABLE players ADD COLUMN is_absent INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_absent ON players (guild_id, user_id) WHERE is_absent;

ALTER TABLE admin_log ADD COLUMN other_id INTEGER;
ALTER TABLE admin_log ADD COLUMN is_to_be_posted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX admin_log_by_other ON admin_log (other_id) WHERE other_id IS NOT NULL;
CREATE INDEX admin_log_to_post ON admin_log (guild_id) WHERE is_to_be_posted;

ALTER TABLE guilds ADD COLUMN season_began_at REAL NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN season_ends_at REAL;  -- where seasons are monthly
ALTER TABLE guilds ADD COLUMN season_channel INTEGER;  -- where a monthly season's end is announced
ALTER TABLE guilds ADD COLUMN announce_in INTEGER;  -- until the last season's podium has been posted
CREATE INDEX guilds_by_season_end ON guilds (season_ends_at) WHERE season_ends_at IS NOT NULL;
CREATE INDEX guilds_to_announce ON guilds (announce_in) WHERE announce_in IS NOT NULL;
UPDATE guilds SET season_began_at = coalesce(
    (SELECT max(at) FROM admin_log WHERE guild_id = guilds.guild_id AND deed = 'season'), 0
);

-- Without `rounds` among its columns, SQLite would look up each player's row to test the condition again.
CREATE INDEX stats_by_net ON stats (guild_id, net DESC, user_id, rounds) WHERE rounds > 0;

-- The sum of a player's finished seasons.
CREATE TABLE careers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rounds INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    blackjacks INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    titles INTEGER NOT NULL DEFAULT 0,
    decisions INTEGER NOT NULL DEFAULT 0,
    correct INTEGER NOT NULL DEFAULT 0,
    biggest_win INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
-- Earlier formats kept only these two figures of a finished season.
INSERT INTO careers (guild_id, user_id, titles, biggest_win)
SELECT guild_id, user_id, sum(value * (board = 'titles')), max(value * (board = 'win')) FROM standings
WHERE board IN ('titles', 'win') GROUP BY guild_id, user_id;

-- A place on a finished season's podium.
CREATE TABLE honours (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    board TEXT NOT NULL,
    rank INTEGER NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, season, board)
) WITHOUT ROWID;
CREATE INDEX honours_by_season ON honours (guild_id, season);
