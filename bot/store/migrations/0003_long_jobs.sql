-- A long change to one server's casino, done in slices. The casino is paused for as long as it has a row here.
CREATE TABLE jobs (
    guild_id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,  -- the season that ends, or the import
    started_at REAL NOT NULL,
    total INTEGER NOT NULL,
    done INTEGER NOT NULL,
    cursor INTEGER NOT NULL  -- the last player done
);

-- Starting chips are refused only in the season of the deletion. Earlier formats dropped marks with each season.
ALTER TABLE erased ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
UPDATE erased SET season = coalesce((SELECT season FROM guilds WHERE guild_id = erased.guild_id), 1);

-- An account's pruned entries, as one.
CREATE UNIQUE INDEX entries_carried ON entries (account_id) WHERE reason = 'carried forward';
CREATE INDEX entries_given ON entries (account_id, at) WHERE reason = 'gift sent';
CREATE INDEX admin_log_by_admin ON admin_log (admin_id) WHERE admin_id IS NOT NULL;
CREATE INDEX admin_log_by_player ON admin_log (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX imports_by_guild ON imports (guild_id);
