-- What a member is called in one server. players.name is the name of their account.
CREATE TABLE nicknames (
    player_id BIGINT NOT NULL REFERENCES players (id),
    scope BIGINT NOT NULL,
    nickname TEXT NOT NULL,
    PRIMARY KEY (player_id, scope)
);

-- When each shard last heard from Discord. A total of 0 stands for any number of shards.
CREATE TABLE shards (
    total BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    alive_at BIGINT NOT NULL,
    PRIMARY KEY (total, shard)
);
INSERT INTO shards (total, shard, alive_at) SELECT 0, 0, alive_at FROM pulse;
DROP TABLE pulse;

-- Work is done by the process that serves its scope's shard.
ALTER TABLE work ADD COLUMN scope BIGINT NOT NULL DEFAULT 0;
UPDATE work SET scope = COALESCE((SELECT scope FROM games WHERE id = subject), 0) WHERE task = 'game';
UPDATE work SET scope = COALESCE((SELECT scope FROM tournaments WHERE id = subject), 0) WHERE task = 'tournament';
UPDATE work SET scope = subject WHERE task = 'daily-puzzle';

-- The channel that holds the thread which the bot opened for a game.
ALTER TABLE games ADD COLUMN parent_channel_id BIGINT;
-- JSON: messages of the game that are still to be deleted.
ALTER TABLE games ADD COLUMN leftovers TEXT;
-- JSON: what the players were last notified of. A message_id of 0 is not known yet.
ALTER TABLE boards ADD COLUMN notice TEXT;

UPDATE games SET rating_changes = NULL WHERE host_id = 0 OR guest_id = 0;
