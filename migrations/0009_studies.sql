-- A game that a member goes through with /study.
CREATE TABLE studies (
    id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    owner_id BIGINT NOT NULL,
    -- channel, owner or solvers.
    audience TEXT NOT NULL,
    language TEXT NOT NULL,
    -- As it was first posted. It never changes, since buttons name its nodes by their order.
    pdn TEXT NOT NULL,
    -- A line for each move entered since: the node that it follows, and the move.
    entered TEXT NOT NULL,
    touched_at BIGINT NOT NULL
);
CREATE INDEX studies_by_owner ON studies (owner_id, audience, touched_at);

-- A file of several games, from which its owner picks.
CREATE TABLE study_files (
    id BIGINT PRIMARY KEY,
    owner_id BIGINT NOT NULL,
    -- JSON.
    games TEXT NOT NULL
);
CREATE INDEX study_files_by_owner ON study_files (owner_id);
