-- When the ping of the server's role was first tried, and whether it is over, well or badly.
ALTER TABLE tournaments ADD COLUMN role_pinged_at REAL;
ALTER TABLE tournaments ADD COLUMN is_role_ping_over INTEGER NOT NULL DEFAULT 0;
