-- An is_absent of 2 marks someone who was imported, and of whom Discord has not yet said whether they are a member.
CREATE INDEX players_unasked ON players (guild_id) WHERE is_absent = 2;
