-- Adds as many years as the table "span" says to a store that has 600 pupils in 20 classes, and 40 sets of 20 words,
-- each played once. A year is 100,000 matches, 1,600 assignments and 400 score tables beside the dailies'.
CREATE TEMP TABLE n AS
  WITH RECURSIVE c(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM c LIMIT (SELECT 100000 * years FROM span)) SELECT i FROM c;

-- Each class has a list and some sums to do in each of 40 weeks. The latest have the lowest ids, at any span.
INSERT INTO assignment (id, class, title, game, mode, scoring, question_set, target, amount, due, seed, everyone)
  SELECT 1 + i, 1 + i % 20, 'Week ' || (1 + i / 40), iif(i / 20 % 2, 'math', 'word'), iif(i / 20 % 2, 'practice', 'study'),
    'own', iif(i / 20 % 2, NULL, 1 + i / 40 % 40), 'TIMES', 1, date('now', ((1 - i / 40) * 9) || ' days'), 1, 1
  FROM n, span WHERE i < 1600 * years;
INSERT INTO class_set SELECT DISTINCT class, question_set FROM assignment WHERE question_set IS NOT NULL;

-- The whole school takes turns, so one pupil's rows lie all over the file. Of ten turns, six are assignments.
-- Only the first class, whose pages are timed, gives 20 answers a match. The others give one.
CREATE TEMP TABLE turn AS
  SELECT id, i, 1 + i % 600 AS player, i / 600 % 2 AS sums, i / 2500 AS week, iif(i % 600 < 30, 20, 1) AS asked,
    CASE i / 1200 % 5 WHEN 0 THEN 'DAILY' WHEN 1 THEN 'FRESH' ELSE 'ASSIGNMENT' END AS origin,
    (unixepoch() - i * 315) * 1000 AS started
  FROM (SELECT 1 + i AS id, 100000 * years - 1 - i AS i FROM n, span);
INSERT INTO match (id, game, title, revision, mode, scoring, seed, seed_given, seed_played, origin, occasion, zone_seconds, started, ended, state)
  SELECT id, iif(sums, 'math', 'word'), 'Game', 1, iif(sums, 'practice', 'study'), 'own', id, 1, id, origin,
    CASE origin WHEN 'FRESH' THEN '' WHEN 'DAILY' THEN date(started / 1000, 'unixepoch')
      ELSE 1 + week * 40 + sums * 20 + (player - 1) / 30 END,
    0, started, started + 100000, iif(i % 37 = 36, 'OPEN', 'FINISHED')
  FROM turn;
CREATE TEMP TABLE twenty AS SELECT i AS k FROM n LIMIT 20;
INSERT INTO attempt (match, number, seat, at, question, reply, expected, result, size, hints, millis, points, skill, grade)
  SELECT id, k, 0, started + k * 5000, 'A question of the usual length', iif(sums, '54', 'a word'), iif(sums, '56', 'the word'),
    iif((i * 31 + k * 17 + i / 600) % 7, 'right', 'wrong'), 1, 0, 3000, 1,
    iif(sums, (1 + (i / 1200 + k * 5) % 12) || '*' || (1 + (i / 1200 * 7 / 3 + k) % 12),
      'clue' || (1 + week % 40) || char(97, 97 + k, 10) || 'word' || char(97, 97 + k)), 'GOOD'
  FROM turn CROSS JOIN twenty ON twenty.rowid <= asked;
INSERT INTO setting
  SELECT turn.id, 'pack', title, hash, hash FROM turn CROSS JOIN question_set ON question_set.id = 1 + week % 40 WHERE NOT sums AND asked > 1;
INSERT INTO seat (match, seat, player, name, score, answers, rights, busy)
  SELECT id, 0, player, 'Pupil', i * 7 % 53, asked, (SELECT sum(result = 'right') FROM attempt WHERE match = id), 60000 FROM turn;
UPDATE seat SET asked = answers, first_right = rights;

INSERT INTO memory
  SELECT player, iif(sums, 'math', 'word'), skill, skill, iif(sums, skill + 0, 0), iif(sums, substr(skill, instr(skill, '*') + 1), 0),
    sums * 12, sums * 12, 5, 5, max(at), iif(result = 'right', 'GOOD', 'AGAIN'), 'GOOD', count(*), sum(result = 'right'),
    sum(millis), skill, match, max(at)
  FROM turn CROSS JOIN attempt ON match = id WHERE asked > 1 OR i < 100000 GROUP BY player, skill;
INSERT INTO effort (player, day, answers) SELECT player, date(started / 1000, 'unixepoch') AS day, sum(asked) FROM turn GROUP BY player, day;

-- The newest 14 tables hold every pupil, so that the first page of scores is as full as it can be.
CREATE TEMP TABLE ranked AS
  SELECT id, player, i * 7 % 53 AS score, iif(origin = 'DAILY', date(started / 1000, 'unixepoch'), '') AS daily,
    '--seconds ' || CASE WHEN origin = 'DAILY' THEN 60 WHEN i < 9600 THEN i / 600 ELSE (i / 600 + player * 7) % (400 * years) END AS options
  FROM turn, span WHERE origin <> 'ASSIGNMENT' OR i < 9600;
INSERT INTO league SELECT DISTINCT NULL, 'math', 1, 'sprint', 'own', options, daily, options FROM ranked;
INSERT INTO ranking
  SELECT league.id, player, score, ranked.id FROM ranked
    CROSS JOIN league ON (game, revision, mode, scoring, league.options, league.daily) = ('math', 1, 'sprint', 'own', ranked.options, ranked.daily)
  ORDER BY player, league.id, score DESC
