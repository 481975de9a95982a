-- A study's PDN has a row of its own, so that a step neither reads nor rewrites it.
CREATE TABLE study_texts (
    -- The study's.
    id BIGINT PRIMARY KEY,
    -- Rises whenever a name is removed from the PDN.
    edition BIGINT NOT NULL,
    white_id BIGINT,
    black_id BIGINT,
    pdn TEXT NOT NULL
);
INSERT INTO study_texts SELECT id, 0, white_id, black_id, pdn FROM studies;
ALTER TABLE studies DROP COLUMN pdn;
ALTER TABLE studies DROP COLUMN white_id;
ALTER TABLE studies DROP COLUMN black_id;

-- The study whose text a copy shows. A copy from an earlier format has a text of its own.
ALTER TABLE studies ADD COLUMN original_id BIGINT;
CREATE INDEX studies_by_original ON studies (original_id, owner_id) WHERE original_id IS NOT NULL;

-- For each server's budget of storage. A file from an earlier format counts for no server.
ALTER TABLE study_files ADD COLUMN scope BIGINT NOT NULL DEFAULT 0;
CREATE INDEX study_files_by_scope ON study_files (scope);
CREATE INDEX reviews_by_scope ON reviews (scope) WHERE owner_id IS NOT NULL;
