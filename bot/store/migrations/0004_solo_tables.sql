-- Whose solo table it is or, until someone joins them, who opened a shared one.
ALTER TABLE tables ADD COLUMN owner_id INTEGER;
ALTER TABLE tables ADD COLUMN used_at REAL NOT NULL DEFAULT 0;
CREATE INDEX tables_by_owner ON tables (owner_id, guild_id) WHERE owner_id IS NOT NULL;
DROP INDEX tables_open;
CREATE INDEX tables_open ON tables (seating, guild_id) WHERE is_open;

-- How a player likes their solo table. None follows the house.
ALTER TABLE players ADD COLUMN pace TEXT;
ALTER TABLE players ADD COLUMN look TEXT;
ALTER TABLE players ADD COLUMN private INTEGER NOT NULL DEFAULT 0;

-- Server 0 is the personal casino. It is never removed, so its players are purged one by one, by when they last came.
ALTER TABLE players ADD COLUMN seen_at REAL;
CREATE INDEX players_by_last_visit ON players (seen_at) WHERE seen_at IS NOT NULL;

-- The personal casino has no seasons, so the mark of a deletion lapses with time.
ALTER TABLE erased ADD COLUMN at REAL NOT NULL DEFAULT 0;
