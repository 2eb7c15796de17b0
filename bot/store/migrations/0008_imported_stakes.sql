-- Set for the bot's own exports, whose balances count what each player had on tables.
ALTER TABLE imports ADD COLUMN includes_stakes INTEGER NOT NULL DEFAULT 0;
