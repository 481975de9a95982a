-- The server's zone when the tournament was opened, and the start of the first of a weekly series.
ALTER TABLE tournaments ADD COLUMN time_zone TEXT;
ALTER TABLE tournaments ADD COLUMN first_start BIGINT;

-- JSON: how the match of several games stood before this game.
ALTER TABLE games ADD COLUMN series TEXT;
