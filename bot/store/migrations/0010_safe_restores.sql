-- Each request to delete a player's data, so that a restore can repeat it. `mark` is a salted hash of whom and where.
CREATE TABLE deletions (
    mark TEXT NOT NULL,
    at REAL NOT NULL,
    salt TEXT NOT NULL,  -- after the key's columns, or SQLite 3.40's integrity check takes it for NULL
    PRIMARY KEY (mark, at)
) WITHOUT ROWID;

INSERT INTO deletions (salt, mark, at) SELECT (SELECT value FROM facts WHERE name = 'salt'), mark, at FROM erased;

-- Buttons carry the ids of gifts, which are entries, and of roles for sale. AUTOINCREMENT never gives one out twice.
CREATE TABLE new_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    amount INTEGER NOT NULL,
    reason TEXT NOT NULL,
    in_play INTEGER NOT NULL,  -- a bet or its return, which history shows as part of a round
    at REAL NOT NULL,
    key TEXT,
    other_id INTEGER,
    note TEXT
);
INSERT INTO new_entries (id, account_id, amount, reason, in_play, at, key, other_id, note)
SELECT id, account_id, amount, reason, in_play, at, key, other_id, note FROM entries;
DROP TABLE entries;
ALTER TABLE new_entries RENAME TO entries;
CREATE INDEX entries_by_account ON entries (account_id, in_play);
CREATE UNIQUE INDEX entries_paid_once ON entries (key) WHERE key IS NOT NULL;
CREATE INDEX entries_by_other ON entries (other_id) WHERE other_id IS NOT NULL;
CREATE UNIQUE INDEX entries_carried ON entries (account_id) WHERE reason = 'carried forward';
CREATE INDEX entries_given ON entries (account_id, at) WHERE reason = 'gift sent';
CREATE TRIGGER entries_move_chips AFTER INSERT ON entries BEGIN
    UPDATE accounts SET balance = balance + new.amount WHERE id = new.account_id;
END;

CREATE TABLE new_roles_for_sale (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL CHECK (price > 0),
    UNIQUE (guild_id, role_id)
);
INSERT INTO new_roles_for_sale (id, guild_id, role_id, price) SELECT id, guild_id, role_id, price FROM roles_for_sale;
DROP TABLE roles_for_sale;
ALTER TABLE new_roles_for_sale RENAME TO roles_for_sale;
