-- The server's zone when the tournament was opened, and the start of the first of a weekly series.
ALTER TABLE tournaments ADD COLUMN time_zone TEXT;
ALTER TABLE tournaments ADD COLUMN first_start BIGINT;

-- JSON: how the match of several games stood before this game.
ALTER TABLE games ADD COLUMN series TEXT;

ALTER TABLE games ADD COLUMN has_drawn_opening BIGINT NOT NULL DEFAULT 0;
-- How many of the first moves were drawn, not played.
ALTER TABLE games ADD COLUMN opening_plies BIGINT NOT NULL DEFAULT 0;

-- JSON: the list from which openings are drawn.
ALTER TABLE tournaments ADD COLUMN openings TEXT;

ALTER TABLE tournaments ADD COLUMN has_two_games BIGINT NOT NULL DEFAULT 0;
