-- The seconds by which the clocks had changed since a match began, at an answer and at its end. Each counts on its own day.
ALTER TABLE attempt ADD COLUMN zone_shift INTEGER NOT NULL DEFAULT 0;
ALTER TABLE match ADD COLUMN end_shift INTEGER NOT NULL DEFAULT 0;
DROP VIEW dated_attempt;
CREATE VIEW dated_attempt AS
SELECT attempt.*, (at / 1000 + zone_seconds + zone_shift) / 86400 AS day FROM attempt JOIN match ON id = match;

-- The hash of the right answer to the question that a step left open, by which a replay notices that it asks another.
ALTER TABLE transcript ADD COLUMN awaited INTEGER;
