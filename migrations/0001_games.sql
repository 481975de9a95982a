-- Times are milliseconds since 1970, and flags are 0 or 1.
-- A scope is a server's id, or the negated id of a direct-message channel.

-- A member's id is their Discord id. 0 is anybody forgotten, and -1 to -8 are the computer's levels.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    theme TEXT NOT NULL DEFAULT 'wood',
    turns_board BIGINT NOT NULL DEFAULT 1,
    pings BIGINT NOT NULL DEFAULT 1
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    language TEXT,
    rules TEXT NOT NULL,
    threads BIGINT NOT NULL,
    puzzle_channel_id BIGINT,
    puzzle_language TEXT NOT NULL
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    rules TEXT NOT NULL,
    start_fen TEXT NOT NULL,
    color_wish TEXT,
    clock TEXT,
    rated BIGINT NOT NULL,
    wants_thread BIGINT NOT NULL DEFAULT 0,
    rematch_of BIGINT,
    tournament_id BIGINT,
    host_id BIGINT NOT NULL REFERENCES players (id),
    guest_id BIGINT REFERENCES players (id),
    host_color TEXT NOT NULL DEFAULT 'white',
    created_at BIGINT NOT NULL,
    started_at BIGINT,
    ended_at BIGINT,
    reason TEXT,
    winner TEXT,
    rating_changes TEXT,
    version BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0,
    can_post BIGINT NOT NULL DEFAULT 0,
    turn_started_at BIGINT NOT NULL DEFAULT 0,
    reminded BIGINT NOT NULL DEFAULT 0,
    offers TEXT NOT NULL DEFAULT '{}',
    -- For each move: full path, milliseconds since created_at, milliseconds off the clock.
    -- For example "c3-d4,2100,0 f6-e5,5400,0".
    moves TEXT NOT NULL DEFAULT ''
);
CREATE INDEX games_by_channel ON games (channel_id, ended_at);
CREATE INDEX games_by_host ON games (host_id, ended_at);
CREATE INDEX games_by_guest ON games (guest_id, ended_at);
CREATE INDEX games_unfinished ON games (started_at) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- A game's live message.
CREATE TABLE boards (
    game_id BIGINT PRIMARY KEY REFERENCES games (id),
    version BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    grant_secret TEXT,
    grant_until BIGINT
);

-- A member's part in a game that started. A game that ends with no result has none.
CREATE TABLE seats (
    game_id BIGINT NOT NULL REFERENCES games (id),
    player_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    rules TEXT NOT NULL,
    color TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    ended_at BIGINT,
    half_points BIGINT,
    rating BIGINT,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX seats_by_pair ON seats (player_id, scope, opponent_id, started_at, half_points);
CREATE INDEX seats_by_time ON seats (player_id, scope, ended_at, game_id, rules, rating);

CREATE TABLE work (
    task TEXT NOT NULL,
    subject BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    stamp BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    PRIMARY KEY (task, subject)
);
CREATE INDEX work_by_time ON work (due_at);

-- The interactions lately applied, so that a repeated event changes nothing.
CREATE TABLE interactions (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE INDEX interactions_by_time ON interactions (seen_at);

-- One row: when some process was last connected to Discord.
CREATE TABLE pulse (
    id BIGINT PRIMARY KEY,
    alive_at BIGINT NOT NULL
);
