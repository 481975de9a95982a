-- What a member has made of one puzzle. The collection is a rule set's name, or 'study'.
CREATE TABLE encounters (
    player_id BIGINT NOT NULL,
    collection TEXT NOT NULL,
    -- A line of the rule set's file, or a study's id.
    puzzle BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    -- These two stop changing once it is solved.
    misses BIGINT NOT NULL DEFAULT 0,
    was_helped BIGINT NOT NULL DEFAULT 0,
    is_solved BIGINT NOT NULL DEFAULT 0,
    -- When a failed puzzle comes back.
    due_at BIGINT,
    -- Whether it has come back, with no miss since.
    is_back BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, collection, puzzle)
);
CREATE INDEX encounters_by_study ON encounters (puzzle) WHERE collection = 'study';

-- A member's puzzle rating, and the grade and theme that they last asked for.
CREATE TABLE solvers (
    player_id BIGINT NOT NULL,
    rules TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    grade BIGINT,
    motif TEXT,
    PRIMARY KEY (player_id, rules)
);

-- A puzzle has a row once somebody has tried it.
CREATE TABLE puzzle_ratings (
    rules TEXT NOT NULL,
    puzzle BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    PRIMARY KEY (rules, puzzle)
);
