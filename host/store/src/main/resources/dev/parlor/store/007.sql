-- Who has an assignment through their class or group. A test that several classes got within a month is sat once.
DROP VIEW IF EXISTS audience;
CREATE VIEW audience AS
SELECT assignment.id AS assignment, player.id AS player FROM assignment JOIN player USING (class)
WHERE NOT settled AND (everyone OR (assignment.grouping <> '' AND assignment.grouping = player.grouping))
  AND NOT (target = 'TEST' AND EXISTS (
    SELECT 1 FROM sitting JOIN assignment AS twin ON twin.id = sitting.assignment
    WHERE sitting.player = player.id AND twin.class <> assignment.class AND twin.seed = assignment.seed
      AND abs(julianday(twin.due) - julianday(assignment.due)) <= 31));

-- A seat that has answers from after the day on which its match began. Reports go by the day of each.
ALTER TABLE seat ADD COLUMN carried INTEGER NOT NULL DEFAULT 0;
CREATE VIEW dated_attempt AS
SELECT attempt.*, (at / 1000 + zone_seconds) / 86400 AS day FROM attempt JOIN match ON id = match;
UPDATE seat SET carried = 1 WHERE match_day < (
  SELECT day FROM dated_attempt WHERE match = seat.match AND seat = seat.seat ORDER BY number DESC LIMIT 1);
CREATE INDEX seat_carried ON seat (player) WHERE carried;
