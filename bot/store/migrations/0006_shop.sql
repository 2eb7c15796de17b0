-- A casino with no row here has an open shop, with prices that follow its economy.
CREATE TABLE shops (
    guild_id INTEGER PRIMARY KEY,
    is_open INTEGER NOT NULL,
    lowest_price INTEGER NOT NULL  -- 0 follows the economy
);

CREATE TABLE roles_for_sale (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL CHECK (price > 0),
    UNIQUE (guild_id, role_id)
);

-- An id is never used again, as it is in the keys of the ledger's entries.
CREATE TABLE purchases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    item TEXT NOT NULL,  -- of a role, its id
    price INTEGER NOT NULL CHECK (price > 0),
    at REAL NOT NULL,
    state TEXT NOT NULL CHECK (state = 'delivered' OR (kind = 'role' AND state IN ('pending', 'refunded'))),
    refunded_at REAL CHECK ((refunded_at NOT NULL) = (state = 'refunded')),
    is_worn INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX purchases_by_player ON purchases (guild_id, user_id);
CREATE UNIQUE INDEX purchases_made_once ON purchases (guild_id, user_id, item) WHERE kind != 'role';
CREATE UNIQUE INDEX purchases_worn ON purchases (guild_id, user_id, kind) WHERE is_worn;
CREATE UNIQUE INDEX purchases_pending ON purchases (guild_id, user_id, item) WHERE state = 'pending';
