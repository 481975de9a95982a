-- The three Glicko-2 figures are in millionths.
CREATE TABLE ratings (
    player_id BIGINT NOT NULL REFERENCES players (id),
    scope BIGINT NOT NULL,
    rules TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (player_id, scope, rules)
);
CREATE INDEX ratings_by_rank ON ratings (scope, rules, rating, player_id);

CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    organiser_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock TEXT,
    threads BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    phase TEXT NOT NULL,
    message_id BIGINT,
    -- JSON: for each round its pairings, which name entrants by seed.
    rounds TEXT NOT NULL
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, phase);

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    seed BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    withdrawn BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, seed)
);
CREATE INDEX entrants_by_player ON entrants (player_id);
