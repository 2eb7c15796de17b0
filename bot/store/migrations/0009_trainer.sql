-- A player's record in each cell of the strategy chart.
CREATE TABLE skills (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    total INTEGER NOT NULL,
    up INTEGER NOT NULL,
    move TEXT NOT NULL,
    seen INTEGER NOT NULL,
    wrong INTEGER NOT NULL,
    cost REAL NOT NULL,
    streak INTEGER NOT NULL,
    last INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, kind, total, up, move),
    FOREIGN KEY (guild_id, user_id) REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE learners (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    run INTEGER NOT NULL,
    best_run INTEGER NOT NULL,
    ten_day INTEGER NOT NULL,
    ten_streak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;

-- A player's latest try at today's ten, and their latest other drill.
CREATE TABLE drills (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    is_daily INTEGER NOT NULL,
    number INTEGER NOT NULL,
    score INTEGER,  -- of a finished daily one: what it gave up, below nought
    drill TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, is_daily),
    FOREIGN KEY (guild_id, user_id) REFERENCES players ON DELETE CASCADE
);
CREATE INDEX drills_by_score ON drills (guild_id, number, score DESC, user_id) WHERE score IS NOT NULL;

CREATE TABLE achievements (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    at REAL NOT NULL,
    table_id INTEGER,  -- where it was earned
    told_until INTEGER,  -- the last round there whose result tells of it
    PRIMARY KEY (guild_id, user_id, name),
    FOREIGN KEY (guild_id, user_id) REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX achievements_to_tell ON achievements (table_id, told_until) WHERE table_id IS NOT NULL;

ALTER TABLE players ADD COLUMN coach INTEGER NOT NULL DEFAULT 0;

ALTER TABLE habits RENAME TO old_habits;
CREATE TABLE habits (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    made TEXT NOT NULL,
    best TEXT NOT NULL,
    kind TEXT NOT NULL,
    total INTEGER NOT NULL,
    up INTEGER NOT NULL,  -- 0 where an earlier format did not keep it
    times INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id, made, best, kind, total, up)
) WITHOUT ROWID;
INSERT INTO habits
SELECT guild_id, user_id, made, best,
    CASE WHEN is_pair THEN 'pair' WHEN soft THEN 'soft' ELSE 'hard' END,
    CASE WHEN NOT is_pair THEN total WHEN soft THEN 1 ELSE total / 2 END,
    0, times, cost
FROM (SELECT *, 'split' IN (made, best) OR (soft AND total = 12) AS is_pair FROM old_habits);
DROP TABLE old_habits;
