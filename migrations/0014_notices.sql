-- For each seat: the version of the last change that awaits its player, and when to ping them for it.
-- The notice is owed until they are known to have been told of that version.
ALTER TABLE games ADD COLUMN host_notice BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN host_notice_due BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN host_told BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN guest_notice BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN guest_notice_due BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN guest_told BIGINT NOT NULL DEFAULT 0;
-- Since when the turn's clock has waited for its player to be told. It is NULL while the clock runs.
ALTER TABLE games ADD COLUMN waiting_since BIGINT;

-- The side that may be unable to see the game's channel. Its clock waits until it has moved.
ALTER TABLE games ADD COLUMN unconfirmed_side TEXT;

-- A turn that may not have been shown is told again. SQL cannot see who is to move, so both players are.
UPDATE games SET waiting_since = turn_started_at, host_notice = version, guest_notice = version
WHERE ended_at IS NULL AND started_at IS NOT NULL AND (
    turn_started_at > (SELECT MAX(alive_at) FROM shards)
    OR NOT EXISTS (SELECT 1 FROM boards b WHERE b.game_id = games.id AND b.revision = games.revision));

ALTER TABLE boards DROP COLUMN notice;
-- A board that was saved just before a crash may have left the one before it in the channel.
ALTER TABLE boards ADD COLUMN saved_at BIGINT NOT NULL DEFAULT 0;

-- Whether the shard's players have been unable to play since alive_at. That time is still to be given back.
ALTER TABLE shards ADD COLUMN is_down BIGINT NOT NULL DEFAULT 0;
