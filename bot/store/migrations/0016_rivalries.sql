-- How two players stand against each other, from the side of the one with the lower id. It outlasts seasons.
CREATE TABLE rivalries (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rival_id INTEGER NOT NULL CHECK (rival_id > user_id),
    evenings_won INTEGER NOT NULL,
    evenings_lost INTEGER NOT NULL,
    duels_won INTEGER NOT NULL,
    duels_lost INTEGER NOT NULL,
    ties INTEGER NOT NULL,
    run INTEGER NOT NULL,  -- negative for the rival's
    PRIMARY KEY (guild_id, user_id, rival_id)
) WITHOUT ROWID;
CREATE INDEX rivalries_by_rival ON rivalries (guild_id, rival_id);

-- The same pair's evenings and duels in one of the latest weeks.
CREATE TABLE rivalry_weeks (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rival_id INTEGER NOT NULL CHECK (rival_id > user_id),
    week INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    ties INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, rival_id, week)
) WITHOUT ROWID;
CREATE INDEX rivalry_weeks_by_rival ON rivalry_weeks (guild_id, rival_id);
CREATE INDEX rivalry_weeks_by_week ON rivalry_weeks (week, guild_id);
