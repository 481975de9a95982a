-- What a server's managers did. A row of kind 'new-season' also closes a season.
CREATE TABLE acts (
    id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    manager_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    -- Whom it was about: a member, or the two sides of a game.
    player_id BIGINT,
    opponent_id BIGINT,
    role_id BIGINT,
    done_at BIGINT NOT NULL
);
CREATE INDEX acts_by_server ON acts (scope, done_at);

-- Neither of these refers to players, since /forget must not be a way back in.
CREATE TABLE bars (
    scope BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (scope, player_id)
);
CREATE TABLE blocks (
    player_id BIGINT NOT NULL,
    -- -1 stands for everyone.
    blocked_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
);

-- Ratings as they stood when their season was closed.
CREATE TABLE past_ratings (
    scope BIGINT NOT NULL,
    season BIGINT NOT NULL,
    rules TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    games BIGINT NOT NULL,
    first_rated_at BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    established BIGINT NOT NULL,
    closed_at BIGINT NOT NULL,
    PRIMARY KEY (scope, season, rules, player_id)
);
CREATE INDEX past_ratings_by_player ON past_ratings (player_id);

CREATE INDEX unanswered_challenges ON games (host_id, created_at) WHERE started_at IS NULL;

-- Roles that the bot gives. One with no rating is the last champion's.
CREATE TABLE roles (
    scope BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    from_rating BIGINT,
    champion_id BIGINT,
    PRIMARY KEY (scope, role_id)
);
-- Whom it has given them to. It takes a role from nobody else.
CREATE TABLE role_holders (
    scope BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (scope, role_id, player_id)
);
