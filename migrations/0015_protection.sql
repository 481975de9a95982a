-- The hash of the cookie of the first browser that opened a link. Any other browser only watches.
ALTER TABLE links ADD COLUMN browser TEXT;
ALTER TABLE tournament_links ADD COLUMN browser TEXT;

-- These two tables protect other members, so neither refers to players, and /forget leaves them.

-- Rated games of under ten moves, for 30 days. first_id is the lower of the two players' ids.
CREATE TABLE quick_games (
    game_id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    first_id BIGINT NOT NULL,
    second_id BIGINT NOT NULL,
    ended_at BIGINT NOT NULL
);
CREATE INDEX quick_games_by_pair ON quick_games (first_id, second_id, scope);
CREATE INDEX quick_games_by_time ON quick_games (ended_at);
INSERT INTO quick_games
SELECT id, scope, CASE WHEN host_id < guest_id THEN host_id ELSE guest_id END,
    CASE WHEN host_id < guest_id THEN guest_id ELSE host_id END, ended_at
FROM games
WHERE rating_changes IS NOT NULL AND ended_at > (SELECT MAX(ended_at) FROM games) - 2592000000
    AND LENGTH(moves) - LENGTH(REPLACE(moves, ' ', '')) + 1 - opening_plies < 20;

-- Forgotten members who are out of a tournament, until it ends.
CREATE TABLE exclusions (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    player_id BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
);

-- Players 1 and 2 are those of damas play. Each of their games keeps the names that it has now.
INSERT INTO nicknames (player_id, scope, nickname)
SELECT DISTINCT p.id, g.scope, p.name FROM players p JOIN games g ON g.host_id = p.id OR g.guest_id = p.id
WHERE p.id IN (1, 2) ON CONFLICT DO NOTHING;

-- What a single game's opening was drawn by. The rematch of a game with no result has the same.
ALTER TABLE games ADD COLUMN opening_seed BIGINT;
