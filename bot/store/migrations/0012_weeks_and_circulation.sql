-- The week that was under way when the time zone last changed, and when it ends.
ALTER TABLE guilds ADD COLUMN held_week INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN held_week_ends_at REAL;

-- What each day (UTC) added to a casino's wallets, by the ledger's reason. Pruning leaves it alone.
-- An amount is kept as its billions and the rest, since a large server's total can pass what an integer holds.
CREATE TABLE flows (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    reason TEXT NOT NULL,
    billions INTEGER NOT NULL,
    rest INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, reason)
) WITHOUT ROWID;

INSERT INTO flows (guild_id, day, reason, billions, rest)
SELECT guild_id, CAST(at / 86400 AS INTEGER),
    CASE WHEN reason = 'refund' AND key LIKE 'shop:%' THEN 'purchase' ELSE reason END,
    sum(amount / 1000000000), sum(amount % 1000000000)
FROM entries JOIN accounts ON accounts.id = account_id WHERE purse = 'chips' GROUP BY 1, 2, 3;

CREATE TRIGGER entries_flow AFTER INSERT ON entries WHEN new.amount != 0 BEGIN
    INSERT INTO flows (guild_id, day, reason, billions, rest)
    SELECT guild_id, CAST(new.at / 86400 AS INTEGER),
        CASE WHEN new.reason = 'refund' AND new.key LIKE 'shop:%' THEN 'purchase' ELSE new.reason END,
        new.amount / 1000000000, new.amount % 1000000000
    FROM accounts WHERE id = new.account_id AND purse = 'chips'
    ON CONFLICT DO UPDATE SET billions = billions + excluded.billions, rest = rest + excluded.rest;
END;

-- How many played a round on each day, each of whom is counted when their `played_on` changes.
ALTER TABLE players ADD COLUMN played_on INTEGER NOT NULL DEFAULT 0;
CREATE TABLE turnouts (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

INSERT INTO turnouts (guild_id, day, players)
SELECT plays.guild_id, CAST(at / 86400 AS INTEGER), count(DISTINCT user_id)
FROM plays JOIN rounds ON id = round_id WHERE balance NOT NULL GROUP BY 1, 2;

UPDATE players SET played_on = coalesce((
    SELECT CAST(at / 86400 AS INTEGER) FROM plays JOIN rounds ON id = round_id
    WHERE plays.guild_id = players.guild_id AND plays.user_id = players.user_id AND balance NOT NULL
    ORDER BY round_id DESC LIMIT 1
), 0);
