-- Whether the solver has had a hint.
ALTER TABLE attempts ADD COLUMN helped BIGINT NOT NULL DEFAULT 0;
