-- The id is the game's, or a fresh one for a file that owner_id sent.
CREATE TABLE reviews (
    id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    owner_id BIGINT,
    pdn TEXT NOT NULL,
    -- A line for each position: its score for the side to move, then the best play from it.
    opinions TEXT NOT NULL
);
CREATE INDEX reviews_by_owner ON reviews (owner_id) WHERE owner_id IS NOT NULL;

-- The puzzle that /move means in a channel. Player 0 holds the one last posted there.
CREATE TABLE attempts (
    player_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    plies BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, channel_id)
);

CREATE TABLE streaks (
    player_id BIGINT PRIMARY KEY,
    length BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    peeked_day BIGINT NOT NULL
);
