ALTER TABLE roles_for_sale ADD COLUMN days INTEGER NOT NULL DEFAULT 0 CHECK (days >= 0);  -- 0 is for good
ALTER TABLE purchases ADD COLUMN days INTEGER NOT NULL DEFAULT 0 CHECK (days >= 0);

-- A role that is still to be taken back. It refers to no other row, as it outlasts its buyer's data.
CREATE TABLE role_terms (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    began_at REAL NOT NULL,
    ends_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;
CREATE INDEX role_terms_by_end ON role_terms (ends_at);
