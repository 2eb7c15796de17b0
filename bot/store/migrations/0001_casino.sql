-- Amounts are hundredths of a chip. Times are seconds since 1970.

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO facts VALUES ('salt', lower(hex(randomblob(16))));

CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    economy TEXT NOT NULL DEFAULT '{}',
    removed_at REAL
);

-- The house rules that differ from the defaults. Channel 0 is the whole server.
CREATE TABLE house_rules (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    written TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) WITHOUT ROWID;

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    purse TEXT NOT NULL,
    balance INTEGER NOT NULL DEFAULT 0 CHECK (typeof(balance) = 'integer' AND balance >= 0),
    UNIQUE (guild_id, user_id, purse)
);
CREATE INDEX accounts_by_balance ON accounts (guild_id, purse, balance DESC, user_id);

CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    amount INTEGER NOT NULL,
    reason TEXT NOT NULL,
    in_play INTEGER NOT NULL,  -- a bet or its return, which history shows as part of a round
    at REAL NOT NULL,
    key TEXT,
    other_id INTEGER,
    note TEXT
);
CREATE INDEX entries_by_account ON entries (account_id, in_play);
CREATE UNIQUE INDEX entries_paid_once ON entries (key) WHERE key IS NOT NULL;
CREATE INDEX entries_by_other ON entries (other_id) WHERE other_id IS NOT NULL;
CREATE TRIGGER entries_move_chips AFTER INSERT ON entries BEGIN
    UPDATE accounts SET balance = balance + new.amount WHERE id = new.account_id;
END;

-- Chips that have left a balance and lie on a table. Round 0 holds a tournament's buy-ins.
CREATE TABLE stakes (
    channel_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    account_id INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL CHECK (amount > 0),
    PRIMARY KEY (channel_id, round, account_id)
) WITHOUT ROWID;
CREATE INDEX stakes_by_account ON stakes (account_id);

CREATE TABLE players (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    handle TEXT NOT NULL DEFAULT '',
    language TEXT,
    ping INTEGER NOT NULL DEFAULT 0,
    daily_at REAL,
    daily_streak INTEGER NOT NULL DEFAULT 0,
    top_up_from REAL NOT NULL DEFAULT 0,
    unplayed INTEGER NOT NULL DEFAULT 0,  -- topped up and not yet bet, so not to be given away
    erasing INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);
CREATE INDEX players_erasing ON players (erasing) WHERE erasing;

-- What is left of a player who asked for deletion: a salted hash, and when free chips are next due.
CREATE TABLE erased (
    guild_id INTEGER NOT NULL,
    mark TEXT NOT NULL,
    daily_at REAL,
    top_up_from REAL NOT NULL,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;

-- A channel's table. `state` holds its seats, bets, shoe and last result, and the journal of the round in play.
CREATE TABLE tables (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    round INTEGER NOT NULL,
    message_id INTEGER,
    ping_id INTEGER,
    state TEXT
);
CREATE INDEX tables_by_guild ON tables (guild_id, is_open);
CREATE INDEX tables_open ON tables (guild_id) WHERE is_open;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (guild_id, channel_id, number)
);

CREATE TABLE plays (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    round_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    balance INTEGER,  -- afterwards; none unless the round was for chips
    graded INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, round_id)
) WITHOUT ROWID;
CREATE INDEX plays_by_round ON plays (round_id);
CREATE INDEX plays_to_grade ON plays (guild_id, user_id, round_id) WHERE NOT graded;

-- Retired shoes only, so nothing that reads this table can give a live seed away.
CREATE TABLE shoes (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    first_round INTEGER NOT NULL,
    last_round INTEGER NOT NULL,
    method INTEGER NOT NULL,
    hash TEXT NOT NULL,
    shoe TEXT NOT NULL,
    UNIQUE (guild_id, channel_id, first_round)
);
CREATE INDEX shoes_by_hash ON shoes (guild_id, hash);

-- This season's figures, from rounds played for chips.
CREATE TABLE stats (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rounds INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    pushes INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    blackjacks INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,  -- negative for losses
    best_streak INTEGER NOT NULL DEFAULT 0,
    worst_streak INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    biggest_win INTEGER NOT NULL DEFAULT 0,
    week INTEGER NOT NULL DEFAULT 0,
    week_net INTEGER NOT NULL DEFAULT 0,
    titles INTEGER NOT NULL DEFAULT 0,
    decisions INTEGER NOT NULL DEFAULT 0,
    correct INTEGER NOT NULL DEFAULT 0,
    accuracy INTEGER,  -- hundredths of a percent, once there are enough decisions
    mistakes REAL NOT NULL DEFAULT 0,
    expected REAL NOT NULL DEFAULT 0,
    luck REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX stats_by_week ON stats (guild_id, week, week_net DESC);
CREATE INDEX stats_by_win ON stats (guild_id, biggest_win DESC) WHERE biggest_win > 0;
CREATE INDEX stats_by_titles ON stats (guild_id, titles DESC) WHERE titles > 0;
CREATE INDEX stats_by_accuracy ON stats (guild_id, accuracy DESC) WHERE accuracy IS NOT NULL;

CREATE TABLE habits (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    made TEXT NOT NULL,
    best TEXT NOT NULL,
    total INTEGER NOT NULL,
    soft INTEGER NOT NULL,
    times INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id, made, best, total, soft)
) WITHOUT ROWID;

-- The leaderboards of past seasons.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    board TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, season, board)
) WITHOUT ROWID;
CREATE INDEX standings_by_value ON standings (guild_id, season, board, value DESC);

CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at REAL NOT NULL,
    admin_id INTEGER,
    deed TEXT NOT NULL,
    user_id INTEGER,
    amount INTEGER,
    channel_id INTEGER,
    note TEXT NOT NULL
);
CREATE INDEX admin_log_by_guild ON admin_log (guild_id);

-- A file of balances. Its rows are kept only while its preview is open.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    at REAL NOT NULL,
    digest TEXT NOT NULL,
    balances TEXT,
    applied INTEGER NOT NULL DEFAULT 0
);
