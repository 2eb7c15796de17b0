-- Decisions in drills and at practice tables. Earlier ones cannot be told from play for chips, so these start at 0.
ALTER TABLE learners ADD COLUMN practised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE learners ADD COLUMN practised_right INTEGER NOT NULL DEFAULT 0;
