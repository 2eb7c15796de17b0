-- What still counts against someone who deleted their data, under the salted hash of their id.
CREATE TABLE holdovers (
    guild_id INTEGER NOT NULL,
    mark TEXT NOT NULL,
    kind TEXT NOT NULL,
    figures TEXT NOT NULL,
    season INTEGER NOT NULL,  -- it lapses with this season, or at `until` if that is sooner
    until REAL,
    PRIMARY KEY (guild_id, mark, kind)
) WITHOUT ROWID;

ALTER TABLE tournaments ADD COLUMN organiser_mark TEXT;  -- of an organiser who deleted their data

-- This season's gifts. Whoever deletes their data is named by a mark, and by their id again if they come back.
CREATE TABLE gifts (
    id INTEGER PRIMARY KEY,  -- of the receiver's entry
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    at REAL NOT NULL,
    amount INTEGER NOT NULL,
    giver_id INTEGER,
    giver_mark TEXT,
    user_id INTEGER,  -- the receiver
    receiver_mark TEXT,
    owed INTEGER,  -- once it is taken back, what the receiver has yet to pay
    held INTEGER NOT NULL DEFAULT 0  -- paid, and waiting for a giver who deleted their data
);
CREATE INDEX gifts_by_season ON gifts (guild_id, season);
CREATE INDEX gifts_by_giver ON gifts (guild_id, giver_id);
CREATE INDEX gifts_by_receiver ON gifts (guild_id, user_id);
CREATE INDEX gifts_by_giver_mark ON gifts (giver_mark) WHERE giver_mark IS NOT NULL;
CREATE INDEX gifts_by_receiver_mark ON gifts (receiver_mark) WHERE receiver_mark IS NOT NULL;
CREATE INDEX gifts_owed ON gifts (guild_id, user_id) WHERE owed > 0;

INSERT INTO gifts (id, guild_id, season, at, amount, giver_id, user_id)
SELECT gift.id, guild_id, season, at, amount, other_id, user_id
FROM entries AS gift JOIN accounts ON accounts.id = account_id JOIN guilds USING (guild_id)
WHERE reason = 'gift received' AND purse = 'chips' AND at >= season_began_at
    AND NOT EXISTS (SELECT 1 FROM entries WHERE key = gift.id || ':gift taken back');
