-- The earliest that the next daily claim keeps to one a day. It is NULL after a claim that went by midnight UTC.
ALTER TABLE players ADD COLUMN daily_from REAL;
ALTER TABLE erased ADD COLUMN daily_from REAL;
