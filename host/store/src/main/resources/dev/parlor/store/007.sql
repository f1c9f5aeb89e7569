-- A test that several classes got in the same month is sat once, also where one of them was given longer.
DROP VIEW audience;
CREATE VIEW audience AS
SELECT assignment.id AS assignment, player.id AS player FROM assignment JOIN player USING (class)
WHERE NOT settled AND (everyone OR (assignment.grouping <> '' AND assignment.grouping = player.grouping))
  AND NOT (target = 'TEST' AND EXISTS (
    SELECT 1 FROM sitting JOIN assignment AS twin ON twin.id = sitting.assignment
    WHERE sitting.player = player.id AND twin.class <> assignment.class AND twin.seed = assignment.seed
      AND abs(julianday(twin.due) - julianday(assignment.due)) <= 31));
