-- Who has an assignment through their class or group. A test that several of those got within a month is sat once.
DROP VIEW audience;
CREATE VIEW audience AS
SELECT assignment.id AS assignment, player.id AS player FROM assignment JOIN player USING (class)
WHERE NOT settled AND (everyone OR (assignment.grouping <> '' AND assignment.grouping = player.grouping))
  AND NOT (target = 'TEST' AND EXISTS (
    SELECT 1 FROM sitting JOIN assignment AS twin ON twin.id = sitting.assignment
    WHERE sitting.player = player.id AND twin.seed = assignment.seed
      AND (twin.class, twin.grouping) <> (assignment.class, assignment.grouping)
      AND abs(julianday(twin.due) - julianday(assignment.due)) <= 31));

-- The matches of a deleted assignment stay, and were still played on its set.
CREATE TABLE deleted_assignment (
  question_set INTEGER NOT NULL REFERENCES question_set ON DELETE CASCADE,
  origin TEXT NOT NULL,
  occasion TEXT NOT NULL,
  PRIMARY KEY (question_set, occasion)
) WITHOUT ROWID;
CREATE TRIGGER assignment_deleted AFTER DELETE ON assignment WHEN old.question_set IS NOT NULL BEGIN
  INSERT INTO deleted_assignment VALUES (old.question_set, iif(old.target = 'TEST', 'TEST', 'ASSIGNMENT'), old.id);
END;

CREATE INDEX assignment_by_set ON assignment (question_set);
CREATE INDEX room_by_set ON room (question_set);

-- A fact that was taken out of a set, once each way round. The matches and tests up to these ids may still ask it.
CREATE TABLE withdrawn (
  answer TEXT NOT NULL,
  question_set INTEGER NOT NULL REFERENCES question_set ON DELETE CASCADE,
  cue TEXT NOT NULL,
  last_match INTEGER NOT NULL,
  last_test INTEGER NOT NULL,
  PRIMARY KEY (answer, question_set, cue)
) WITHOUT ROWID;

ALTER TABLE effort ADD COLUMN goal INTEGER; -- that day's, once the player has chosen another
