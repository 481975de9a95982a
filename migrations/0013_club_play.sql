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

-- An arena's length and end, and as JSON the thread of each of its tables.
ALTER TABLE tournaments ADD COLUMN minutes BIGINT;
ALTER TABLE tournaments ADD COLUMN ends_at BIGINT;
ALTER TABLE tournaments ADD COLUMN table_threads TEXT NOT NULL DEFAULT '{}';
ALTER TABLE entrants ADD COLUMN attendance TEXT NOT NULL DEFAULT 'playing';
ALTER TABLE games ADD COLUMN arena_table BIGINT;

-- A link to a tournament's live page. Only the SHA-256 of its secret is kept.
CREATE TABLE tournament_links (
    hash TEXT PRIMARY KEY,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    player_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Until when its owner counts as having the page in front of them.
    on_web_until BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX tournament_links_by_player ON tournament_links (player_id, tournament_id, created_at);
