-- A move keeps what came of it, in place of a hash of the wording.
ALTER TABLE move DROP COLUMN output;
ALTER TABLE move ADD COLUMN pick TEXT; -- the place of a choice, or that of an alternate and then the cell
ALTER TABLE move ADD COLUMN verdicts TEXT NOT NULL DEFAULT ''; -- the judge's until the next move, between spaces
ALTER TABLE move ADD COLUMN points INTEGER; -- of all seats after it
ALTER TABLE match DROP COLUMN judge;
ALTER TABLE match ADD COLUMN jar TEXT NOT NULL DEFAULT ''; -- the SHA-256 of the jar that it is played on

-- Of an older journal, the points are known after its last move.
UPDATE move SET points = (SELECT sum(score) FROM seat WHERE seat.match = move.match)
WHERE (match, number) IN (
  SELECT id, (SELECT max(number) FROM move WHERE match = id) FROM match WHERE state = 'OPEN');

-- Its verdicts are in its attempts, which name no move. So a reply gets one where it was recorded as often as it was
-- typed, always alike, and in a step of its own. A number or a key is the same to any judge, and a leader's replies may
-- have overruled a verdict.
CREATE TEMP TABLE judged AS
SELECT match, seat, reply, count(*) AS times, upper(min(result)) AS verdict FROM attempt
WHERE match IN (SELECT id FROM match WHERE state = 'OPEN')
  AND result <> 'hint' AND expected <> '' AND length(reply) > 1 AND reply GLOB '*[^0-9-]*'
  AND NOT EXISTS (SELECT 1 FROM move WHERE move.match = attempt.match AND move.seat = -1 AND typed <> '')
  AND (match, at) IN (
    SELECT match, at FROM attempt WHERE match IN (SELECT id FROM match WHERE state = 'OPEN')
    GROUP BY match, at HAVING count(*) = 1)
GROUP BY match, seat, reply HAVING min(result) = max(result);
UPDATE move SET verdicts = verdict FROM judged
WHERE move.match = judged.match AND move.seat IN (judged.seat, -2) AND kind = 'REPLY' AND trim(typed) = reply
  AND times = (
    SELECT count(*) FROM move AS other
    WHERE other.match = judged.match AND other.seat IN (judged.seat, -2) AND trim(other.typed) = reply);
DROP TABLE judged;

-- The question as an English screen had it, where that differs.
ALTER TABLE attempt ADD COLUMN shown_question TEXT;
-- An older one that is its skill's label is shown as that skill is, and a skill without words is a picture's.
UPDATE attempt SET shown_question = replace(question, label, shown_label)
FROM (
  SELECT game, skill, label, max(shown_label) AS shown_label FROM memory
  WHERE shown_label <> label GROUP BY game, skill) AS named, match
WHERE match.id = attempt.match AND named.game = match.game AND named.skill = attempt.skill AND instr(question, label);
UPDATE attempt SET shown_question = '[picture]' WHERE skill GLOB char(10) || '*' || char(10) || '*';

-- A mark leaves out second tries. Where a player was told a result out of all their answers, that one stands.
ALTER TABLE attempt ADD COLUMN retry INTEGER NOT NULL DEFAULT 0;
UPDATE attempt SET retry = 1 WHERE (match, number) IN (
  SELECT match, number FROM (
    SELECT match, number, lag(result = 'wrong' OR overruled) OVER (PARTITION BY match, seat, skill, question ORDER BY number) AS again
    FROM seat CROSS JOIN attempt USING (match, seat)
    WHERE outcome NOT LIKE '% out of ' || answers AND result <> 'hint' AND skill IS NOT NULL
      AND match NOT IN (SELECT id FROM match WHERE origin = 'TEST' AND occasion <> ''))
  WHERE again);
ALTER TABLE seat ADD COLUMN asked INTEGER NOT NULL DEFAULT 0; -- these two are its mark
ALTER TABLE seat ADD COLUMN first_right INTEGER NOT NULL DEFAULT 0;
UPDATE seat SET (asked, first_right) = (
  SELECT count(*), total(result = 'right') FROM attempt
  WHERE attempt.match = seat.match AND attempt.seat = seat.seat AND result <> 'hint' AND NOT retry);
DROP INDEX seat_totals;
CREATE INDEX seat_totals ON seat (player, match_game, asked, first_right, ongoing) WHERE NOT ongoing;

-- The tag of the language that its matches are set up in.
ALTER TABLE room ADD COLUMN language TEXT NOT NULL DEFAULT '';

-- An ending is the host's own record of a last view.
UPDATE ending SET json = json_object(
  'earlier', json -> 'earlier',
  'response', json -> 'response',
  'lines', json -> 'lines',
  'verdict', json -> 'verdict',
  'score', json -> 'score',
  'found', json -> 'found',
  'ending', json_object(
    'state', json -> 'state',
    'outcome', json -> 'outcome',
    'timedOut', json -> 'timedOut',
    'scoring', json -> 'scoring',
    'ranking', json_object('kind', json -> 'ranking', 'earlierBest', json -> 'earlierBest'),
    'daily', json -> 'daily',
    'code', json -> 'code',
    'badges', json -> 'badges',
    'failure', json -> 'failure'),
  'panel', json((
    SELECT json_group_array(json(CASE b.value ->> 'kind'
      WHEN 'TEXT' THEN json_object('type', 'Note', 'text', b.value -> '$.texts[0]')
      WHEN 'PREFORMATTED' THEN json_object('type', 'Preformatted', 'text', b.value -> '$.texts[0]')
      WHEN 'SLOTS' THEN json_object('type', 'Slots', 'letters', b.value -> 'texts')
      WHEN 'GRID' THEN json_object('type', 'Tiles', 'board', json_object(
        'axes', json('false'),
        'dice', json('true'),
        'rows', json((
          SELECT json_group_array(json((
            SELECT json_group_array(json_object('face', value) ORDER BY key) FROM json_each(line.value))) ORDER BY line.key)
          FROM json_each(b.value, '$.rows') AS line)),
        'paths', json_array(json((
          SELECT json_group_array(json_object(
            'row', value / json_array_length(b.value, '$.rows[0]'),
            'column', value % json_array_length(b.value, '$.rows[0]')) ORDER BY key)
          FROM json_each(b.value, '$.numbers'))))))
      WHEN 'METER' THEN json_object(
        'type', 'Meter', 'label', b.value -> '$.texts[0]',
        'value', b.value -> '$.numbers[0]', 'max', b.value -> '$.numbers[1]')
      WHEN 'PICTURE' THEN json_object(
        'type', 'Image', 'picture', b.value -> '$.texts[0]', 'fallback', b.value -> '$.texts[1]')
      WHEN 'TABLE' THEN json_object('type', 'Table', 'rows', json((
        SELECT json_group_array(json(cells) ORDER BY place) FROM (
          SELECT -1 AS place, b.value -> 'texts' AS cells
          UNION ALL SELECT key, value FROM json_each(b.value, '$.rows')))))
      WHEN 'CHART' THEN json_object('type', 'Chart', 'most', b.value -> '$.numbers[0]', 'bars', json((
        SELECT json_group_array(json_object(
          'label', value -> 0,
          'value', CAST(nullif(value ->> 1, '') AS INTEGER),
          'right', json(value ->> 2)) ORDER BY key)
        FROM json_each(b.value, '$.rows'))))
      WHEN 'BOARD' THEN json_object('type', 'Tiles', 'board', json_object(
        'boxRows', b.value -> '$.numbers[1]',
        'boxColumns', b.value -> '$.numbers[2]',
        'axes', json(iif(b.value ->> '$.numbers[3]', 'true', 'false')),
        'rows', json((
          SELECT json_group_array(json(tiles) ORDER BY line) FROM (
            SELECT key / (b.value ->> '$.numbers[0]') AS line, json_group_array(json_object(
              'face', value -> 0, 'style', value -> 1, 'marked', json(value ->> 2)) ORDER BY key) AS tiles
            FROM json_each(b.value, '$.rows') GROUP BY line)))))
    END) ORDER BY b.key)
    FROM json_each(ending.json, '$.panel') AS b)));

-- How long servers have run on this store while it mattered, and the latest deadline by that clock.
CREATE TABLE server_time (millis INTEGER NOT NULL, last_deadline INTEGER NOT NULL);
INSERT INTO server_time VALUES (0, 0);

-- The questions of a test, and its pictures. One of 1.1 gets them when a server next finds it open.
CREATE TABLE paper (
  assignment INTEGER PRIMARY KEY REFERENCES assignment ON DELETE CASCADE,
  json TEXT NOT NULL
);
CREATE TABLE paper_picture (
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  hash TEXT NOT NULL REFERENCES file,
  PRIMARY KEY (assignment, hash)
) WITHOUT ROWID;

-- A try at a test. Its seat names no player until the marks are released, so nothing of a player's own can show it.
CREATE TABLE sitting (
  match INTEGER PRIMARY KEY REFERENCES match ON DELETE CASCADE,
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
  counts INTEGER NOT NULL DEFAULT 1, -- unless another try has taken its place
  place INTEGER, -- null unless it is being sat
  ready INTEGER, -- these three are by server_time
  shown INTEGER,
  due INTEGER
);
CREATE INDEX sitting_by_assignment ON sitting (assignment, player);
CREATE INDEX sitting_by_player ON sitting (player, place);
CREATE TRIGGER sitting_gone AFTER DELETE ON sitting BEGIN
  DELETE FROM match WHERE id = old.match AND EXISTS (SELECT 1 FROM seat WHERE match = old.match AND player IS NULL);
END;
INSERT INTO sitting (match, assignment, player, counts)
SELECT match.id, assignment.id, player,
  state <> 'FAILED' AND 1 = row_number() OVER (PARTITION BY assignment.id, player ORDER BY state = 'FAILED', state = 'OPEN', match.id)
FROM assignment CROSS JOIN match ON origin = 'TEST' AND occasion <> '' AND occasion = CAST(assignment.id AS TEXT)
CROSS JOIN seat ON seat.match = match.id WHERE player IS NOT NULL;
UPDATE seat SET asked = 0, first_right = 0 WHERE match IN (SELECT match FROM sitting WHERE NOT counts);
-- An unfinished try at a closed test gets no mark, since nothing says how many questions it had left.
UPDATE match SET state = 'DISCARDED', ended = coalesce((SELECT max(at) FROM attempt WHERE match = id), started)
WHERE state = 'OPEN' AND id IN (SELECT match FROM sitting JOIN assignment ON id = assignment WHERE closed IS NOT NULL);

-- What a teacher has said in place of the computer's voice.
CREATE TABLE recording (
  language TEXT NOT NULL,
  words TEXT NOT NULL,
  hash TEXT NOT NULL REFERENCES file,
  PRIMARY KEY (language, words)
) WITHOUT ROWID;

-- The tag of the language of a set's answers. An older set takes the one that it was last assigned or run with.
ALTER TABLE question_set ADD COLUMN language TEXT NOT NULL DEFAULT '';
UPDATE question_set SET language = coalesce(
  (SELECT trim(text) FROM assignment JOIN assignment_setting ON assignment = assignment.id
   WHERE question_set = question_set.id AND name = 'language' ORDER BY assignment.id DESC),
  (SELECT trim(text) FROM room JOIN room_setting ON room = room.id
   WHERE question_set = question_set.id AND room_setting.name = 'language' ORDER BY room.id DESC),
  '');

-- A question's answers and choices are one list, each line led by = if it is right and by ~ if it is wrong.
ALTER TABLE question ADD COLUMN kind TEXT NOT NULL DEFAULT ''; -- empty for the one that its answer looks like
ALTER TABLE question ADD COLUMN pointed TEXT NOT NULL DEFAULT ''; -- not empty while its numbers are as a program wrote them
CREATE TEMP TABLE question_line AS
SELECT list.id, is_choice, key AS place, trim(value, ' ' || char(9, 13)) AS line
FROM (SELECT id, 0 AS is_choice, answers AS text FROM question UNION ALL SELECT id, 1, choices FROM question WHERE choices <> '') AS list,
  json_each('[' || replace(replace(json_quote(list.text), '\\', '\u005c'), '\n', '","') || ']')
WHERE line <> '';
CREATE INDEX question_line_by_id ON question_line (id, is_choice, line);
UPDATE question SET
  kind = iif(EXISTS (SELECT 1 FROM question_line WHERE id = question.id AND is_choice), 'choice', ''),
  answers = coalesce((
    SELECT group_concat(iif(twin OR NOT is_choice, '=', '~') || line, char(10) ORDER BY is_choice, place) FROM (
      SELECT is_choice, line, min(place) AS place,
        EXISTS (SELECT 1 FROM question_line WHERE id = own.id AND is_choice = 1 - own.is_choice AND line = own.line) AS twin
      FROM question_line AS own WHERE id = question.id GROUP BY is_choice, line)
    WHERE is_choice OR NOT twin), '=');
DROP TABLE question_line;
ALTER TABLE question DROP COLUMN choices;

-- Who a player is in any copy of this store. A merged one has several, and a deleted one leaves theirs without a player.
CREATE TABLE identity (
  token TEXT PRIMARY KEY DEFAULT (hex(randomblob(12))),
  player INTEGER REFERENCES player ON DELETE SET NULL
) WITHOUT ROWID;
CREATE INDEX identity_by_player ON identity (player);
INSERT INTO identity (player) SELECT id FROM player;
CREATE TRIGGER player_added AFTER INSERT ON player BEGIN
  INSERT INTO identity (player) VALUES (new.id);
END;
CREATE INDEX ranking_by_player ON ranking (player);

-- A deletion that is under way. The name is kept until the copies of the store are clean.
CREATE TABLE erasure (player INTEGER PRIMARY KEY, class INTEGER NOT NULL, folded TEXT);

ALTER TABLE teacher DROP COLUMN secret;
INSERT INTO teacher SELECT 0 WHERE NOT EXISTS (SELECT 1 FROM teacher);

-- A large part of a file that is kept as a file of its own, and belongs before this byte of what is left.
CREATE TABLE file_part (
  file TEXT NOT NULL REFERENCES file ON DELETE CASCADE,
  place INTEGER NOT NULL,
  part TEXT NOT NULL REFERENCES file,
  PRIMARY KEY (file, place)
) WITHOUT ROWID;
CREATE INDEX file_part_by_part ON file_part (part);
UPDATE question_set SET hash = NULL; -- of its set file, from when one is needed until the next edit
ALTER TABLE question_set DROP COLUMN packed;

-- The match that last moved it. An older one cannot.
ALTER TABLE bookmark ADD COLUMN match INTEGER NOT NULL DEFAULT 0;
UPDATE bookmark SET match = coalesce((
  SELECT max(match) FROM seat WHERE player = bookmark.player AND match_game = game AND NOT ongoing AND seat.bookmark <> ''), 0);

ALTER TABLE match ADD COLUMN served INTEGER NOT NULL DEFAULT 0; -- whether a server has kept its clock from its start
-- When the clock of an open prompt started, by server_time, while its match is not in a server's memory.
CREATE TABLE prompt_clock (
  match INTEGER NOT NULL REFERENCES match ON DELETE CASCADE,
  prompt INTEGER NOT NULL,
  since INTEGER NOT NULL,
  PRIMARY KEY (match, prompt)
) WITHOUT ROWID;

-- Another launcher may have discarded a match, or deleted one of its players.
CREATE TRIGGER move_too_late BEFORE INSERT ON move WHEN (SELECT state FROM match WHERE id = new.match) <> 'OPEN' BEGIN
  SELECT RAISE(ABORT, 'The match is over');
END;

ALTER TABLE match ADD COLUMN paused INTEGER NOT NULL DEFAULT 0; -- if so, prompt_clock counts from the pause
ALTER TABLE seat ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0;
UPDATE seat SET resigned = 1 WHERE (match, seat) IN (SELECT match, seat FROM move WHERE kind = 'LEAVE');

-- A room has a row for each of its games, and the state of one that is over may be ENDED.
ALTER TABLE room ADD COLUMN first INTEGER NOT NULL DEFAULT 0; -- the id of its first game, whose code is the room's
UPDATE room SET first = id;
CREATE INDEX room_by_first ON room (first);
ALTER TABLE room ADD COLUMN shares_devices INTEGER NOT NULL DEFAULT 0; -- whether one device may bring several guests

CREATE TABLE staff (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- 0 stands for whoever is at the computer
  name TEXT NOT NULL,
  folded TEXT NOT NULL UNIQUE,
  rank TEXT NOT NULL, -- TEACHER, HEAD or ADMIN
  password TEXT NOT NULL DEFAULT '' -- its Argon2id hash, and empty until an invitation is taken up
);
-- A class that someone teaches, a set that they wrote or a room that they opened. Staff -1 is the whole school.
CREATE TABLE holding (staff INTEGER NOT NULL, kind TEXT NOT NULL, id INTEGER NOT NULL, PRIMARY KEY (staff, kind, id)) WITHOUT ROWID;
-- The SHA-256 of a session's token, an invitation, a code or an enrolled tablet's token, and the id of what it is for.
CREATE TABLE pass (hash TEXT PRIMARY KEY, kind TEXT NOT NULL, subject INTEGER NOT NULL, expires INTEGER NOT NULL) WITHOUT ROWID;
-- Who did what. It names children only by their ids.
CREATE TABLE trail (at INTEGER NOT NULL, who TEXT NOT NULL, deed TEXT NOT NULL, what TEXT NOT NULL);

ALTER TABLE player ADD COLUMN card TEXT; -- its words, unhashed so that a letter can be printed again
CREATE UNIQUE INDEX player_by_card ON player (card) WHERE card IS NOT NULL;
ALTER TABLE player ADD COLUMN school_id TEXT NOT NULL DEFAULT '';
ALTER TABLE player ADD COLUMN year TEXT NOT NULL DEFAULT '';
ALTER TABLE player ADD COLUMN grouping TEXT NOT NULL DEFAULT '';
ALTER TABLE player ADD COLUMN extra_time INTEGER NOT NULL DEFAULT 0; -- in per cent
ALTER TABLE player ADD COLUMN read_aloud INTEGER NOT NULL DEFAULT 0;
ALTER TABLE player ADD COLUMN untimed INTEGER NOT NULL DEFAULT 0; -- whether practice has no clocks
ALTER TABLE match ADD COLUMN extra_time INTEGER NOT NULL DEFAULT 0; -- these two as they were when it began
ALTER TABLE match ADD COLUMN untimed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignment ADD COLUMN starts TEXT; -- null for at once
ALTER TABLE assignment ADD COLUMN grouping TEXT NOT NULL DEFAULT ''; -- whoever is in that group is an assignee too

ALTER TABLE seat ADD COLUMN age INTEGER NOT NULL DEFAULT 0; -- as its game was told it, if it asked
ALTER TABLE player ADD COLUMN age INTEGER NOT NULL DEFAULT 0; -- 0 if they have not said
ALTER TABLE player ADD COLUMN age_asked TEXT; -- the day on which they answered

ALTER TABLE effort ADD COLUMN lessons_done INTEGER NOT NULL DEFAULT 0; -- whether all of that day's Today was
ALTER TABLE memory ADD COLUMN since INTEGER NOT NULL DEFAULT 0; -- of one that is fluent, when it became so
ALTER TABLE player ADD COLUMN outfit TEXT NOT NULL DEFAULT ''; -- what their animal wears, between spaces
CREATE TABLE accessory (
  player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
  name TEXT NOT NULL,
  price INTEGER NOT NULL,
  PRIMARY KEY (player, name)
) WITHOUT ROWID;

-- Each new first word of a bookmark, which in a course is the level.
CREATE TABLE milestone (
  player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
  game TEXT NOT NULL,
  day INTEGER NOT NULL, -- as a seat's match_day
  level TEXT NOT NULL
);
CREATE INDEX milestone_by_player ON milestone (player, game);
ALTER TABLE bookmark ADD COLUMN level TEXT AS (substr(place, 1, min(60, instr(place || ' ', ' ') - 1)));
INSERT INTO milestone SELECT player, game, 0, level FROM bookmark;
CREATE TRIGGER bookmark_added AFTER INSERT ON bookmark BEGIN
  INSERT INTO milestone SELECT new.player, new.game, day, new.level FROM match_summary WHERE id = new.match;
END;
CREATE TRIGGER bookmark_moved AFTER UPDATE OF place ON bookmark WHEN new.level <> old.level BEGIN
  INSERT INTO milestone SELECT new.player, new.game, day, new.level FROM match_summary WHERE id = new.match;
END;

CREATE TABLE class_goal (
  class INTEGER PRIMARY KEY REFERENCES class ON DELETE CASCADE,
  answers INTEGER NOT NULL,
  treat TEXT NOT NULL,
  first_day TEXT NOT NULL,
  last_day TEXT NOT NULL
);
