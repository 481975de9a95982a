ALTER TABLE servers ADD COLUMN time_zone TEXT;

ALTER TABLE tournaments ADD COLUMN planned_rounds BIGINT;
ALTER TABLE tournaments ADD COLUMN rated BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN starts_at BIGINT;
ALTER TABLE tournaments ADD COLUMN weekly BIGINT NOT NULL DEFAULT 0;
-- What the channel has been told, and what it is still to be told.
ALTER TABLE tournaments ADD COLUMN announcements TEXT NOT NULL DEFAULT '{}';

ALTER TABLE entrants ADD COLUMN checked_in BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN waiting BIGINT NOT NULL DEFAULT 0;

CREATE INDEX games_by_parent ON games (parent_channel_id) WHERE ended_at IS NULL;

-- When the rating began, when it last changed, and when absence will have made it provisional.
ALTER TABLE ratings ADD COLUMN first_rated_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN established_until BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET rated_at = COALESCE((
    SELECT MAX(s.ended_at) FROM seats s
    WHERE s.player_id = ratings.player_id AND s.scope = ratings.scope AND s.rules = ratings.rules AND s.rating IS NOT NULL
), 0);
-- As Rating::established_until works it out: five-day periods until the deviation is 110, in thousandths of a point.
UPDATE ratings
SET established_until = rated_at + 432000000 * (12100000000 - (deviation / 1000) * (deviation / 1000))
    / (1 + (volatility * 1737 / 10000) * (volatility * 1737 / 10000))
WHERE deviation <= 110000000;
DROP INDEX ratings_by_rank;
CREATE INDEX ratings_by_rank ON ratings (scope, rules, rating, player_id, established_until);
