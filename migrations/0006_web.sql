-- A link to a game's web board. Only the SHA-256 of its secret is kept.
CREATE TABLE links (
    hash TEXT PRIMARY KEY,
    game_id BIGINT NOT NULL REFERENCES games (id),
    -- Who asked for it.
    player_id BIGINT NOT NULL,
    role TEXT NOT NULL,
    language TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX links_by_player ON links (player_id, game_id, created_at);

-- Until when each player counts as having the game's page in front of them.
ALTER TABLE games ADD COLUMN host_on_web_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN guest_on_web_until BIGINT NOT NULL DEFAULT 0;
