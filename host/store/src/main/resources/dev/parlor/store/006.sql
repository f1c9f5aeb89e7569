-- Work that is past stays with those who had it. They are then all among its assignees.
ALTER TABLE assignment ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
CREATE INDEX assignee_by_player ON assignee (player);

-- Who has an assignment through their class or group. A test that several classes got together is sat once.
CREATE VIEW audience AS
SELECT assignment.id AS assignment, player.id AS player FROM assignment JOIN player USING (class)
WHERE NOT settled AND (everyone OR (assignment.grouping <> '' AND assignment.grouping = player.grouping))
  AND NOT (target = 'TEST' AND EXISTS (
    SELECT 1 FROM sitting JOIN assignment AS twin ON twin.id = sitting.assignment
    WHERE sitting.player = player.id AND twin.class <> assignment.class AND twin.seed = assignment.seed
      AND twin.due = assignment.due));
