-- Answers that were taken back together, and why. They stay in `answer`, and count again once
-- every set that holds them is restored. `at` is in UTC.
CREATE TABLE set_aside (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  reason TEXT NOT NULL,
  at TEXT NOT NULL DEFAULT (datetime('now')),
  is_restored INTEGER NOT NULL DEFAULT 0,
  -- The entry that gave these answers to another child. It counts only until this is restored.
  moved_to INTEGER
) STRICT;
CREATE INDEX set_aside_by_move ON set_aside (moved_to) WHERE moved_to IS NOT NULL;

CREATE TABLE set_aside_answer (
  answer INTEGER NOT NULL REFERENCES answer ON DELETE CASCADE,
  set_aside INTEGER NOT NULL REFERENCES set_aside ON DELETE CASCADE,
  PRIMARY KEY (answer, set_aside)
) STRICT, WITHOUT ROWID;
CREATE INDEX answer_by_set_aside ON set_aside_answer (set_aside);

-- The photo's answer that the teacher was asked about, if this is her reply. Version 2 did not say,
-- but a tap that is not `right` or `wrong` was always such a reply.
ALTER TABLE answer ADD COLUMN settles INTEGER;
-- Whether its picture is of a clear answer, and is kept only in case a second photo differs.
ALTER TABLE answer ADD COLUMN is_clear INTEGER NOT NULL DEFAULT 0;
CREATE INDEX clear_answer ON answer (entry) WHERE is_clear;

-- A page that was seen has a `picture` that points it out. If it `is_awaited`, the note goes once its
-- `student` is in or, where its code was not read, once everyone is.
CREATE TABLE new_unread (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  said TEXT NOT NULL,
  is_awaited INTEGER NOT NULL DEFAULT 0,
  student INTEGER REFERENCES student ON DELETE CASCADE,
  picture BLOB
) STRICT;
INSERT INTO new_unread (key, assignment, said) SELECT key, assignment, said FROM unread;
DROP TABLE unread;
ALTER TABLE new_unread RENAME TO unread;
UPDATE answer SET settles = (
  SELECT max(photo.key) FROM answer AS photo JOIN entry ON entry.key = photo.entry
  WHERE way = 'photo' AND photo.key < answer.key
  AND photo.copy = answer.copy AND photo.student IS answer.student AND photo.label = answer.label
)
WHERE given NOT IN ('right', 'wrong') AND entry IN (SELECT key FROM entry WHERE way = 'tap');

CREATE VIEW counting_answer AS
SELECT * FROM answer WHERE NOT EXISTS (
  SELECT 1 FROM set_aside_answer JOIN set_aside ON set_aside.key = set_aside_answer.set_aside
  WHERE set_aside_answer.answer = answer.key AND NOT is_restored
) AND NOT EXISTS (SELECT 1 FROM set_aside WHERE moved_to = answer.entry AND is_restored);

-- A score that a photo or a device changed, as JSON, until the teacher has seen it.
CREATE TABLE earlier_score (
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
  score TEXT NOT NULL,
  PRIMARY KEY (assignment, student)
) STRICT;

-- A deleted assignment keeps its name here, so that another may have it.
ALTER TABLE assignment ADD COLUMN deleted_as TEXT;
-- The assignment that it is the follow-up of.
ALTER TABLE assignment ADD COLUMN follows INTEGER;
-- Its week in the class's course, and that week as it was given: a course of one chapter.
ALTER TABLE assignment ADD COLUMN week INTEGER;
ALTER TABLE assignment ADD COLUMN lesson TEXT;

-- Version 2 knew a follow-up only by its name, and a week only by its English title.
UPDATE assignment SET follows = (
  SELECT max(earlier.key)
  FROM assignment AS earlier, json_each('["More practice", "再练一练", "再多練習", "Luyện thêm", "تدريب إضافي"]') AS ending
  WHERE earlier.key < assignment.key
  AND instr(assignment.name, earlier.name) BETWEEN 1 AND 2
  AND instr(substr(assignment.name, length(earlier.name) + 1), ending.value) BETWEEN 1 AND 6
);

CREATE TEMP TABLE first_sheet AS
SELECT assignment, worksheet, instr(worksheet, char(10) || 'title:' || char(10) || '  en: "Week ') AS title
FROM copy WHERE key IN (SELECT min(key) FROM copy GROUP BY assignment);

UPDATE assignment SET week = (
  SELECT nullif(CAST(substr(worksheet, title + 20, 4) AS INTEGER), 0)
  FROM first_sheet WHERE first_sheet.assignment = assignment.key AND title > 0
)
WHERE follows IS NULL;

-- One row. `course_file` is the file in the app's folder that the class follows, if any, and
-- `course` is that file as it was last read, with no part in another file; null is the built-in
-- course. `week` is where the teacher last put the class, and `week_since` the last entry by then.
-- The rest is how the class was last paired: `away` is a JSON list of students.
CREATE TABLE class (
  lang TEXT,
  paper TEXT,
  piece_set TEXT,
  black_and_white INTEGER NOT NULL DEFAULT 0,
  pinyin INTEGER NOT NULL DEFAULT 0,
  course_file TEXT DEFAULT 'course.yaml',
  course TEXT,
  week INTEGER NOT NULL DEFAULT 1,
  week_since INTEGER NOT NULL DEFAULT 0,
  paired_on TEXT,
  strength TEXT,
  shares_device INTEGER NOT NULL DEFAULT 0,
  away TEXT NOT NULL DEFAULT '[]'
) STRICT;
INSERT INTO class DEFAULT VALUES;

-- The look is that of the week that was given last, or else of the last sheet.
CREATE TEMP TABLE last_choice AS
SELECT line.value AS line
FROM (
  SELECT worksheet FROM first_sheet JOIN assignment ON assignment.key = first_sheet.assignment
  ORDER BY week IS NULL, assignment.key DESC LIMIT 1
), json_each('[
  "lang: en", "lang: zh-Hans", "lang: zh-Hant", "lang: vi", "lang: ar", "paper: a4", "paper: letter",
  "piece_set: traditional", "piece_set: simplified", "piece_set: letters", "piece_set: pictures"
]') AS line
WHERE instr(worksheet, char(10) || line.value || char(10));

UPDATE class SET
  lang = (SELECT substr(line, 7) FROM last_choice WHERE line LIKE 'lang:%'),
  paper = (SELECT substr(line, 8) FROM last_choice WHERE line LIKE 'paper:%'),
  piece_set = (SELECT substr(line, 12) FROM last_choice WHERE line LIKE 'piece_set:%'),
  -- A class that marks nothing is at the first of the weeks that were printed last.
  week = coalesce(
    (SELECT max(week) FROM assignment WHERE key IN (SELECT assignment FROM entry JOIN answer ON answer.entry = entry.key)),
    (SELECT min(week) FROM assignment WHERE date = (SELECT max(date) FROM assignment WHERE week IS NOT NULL)),
    1
  );

DROP TABLE first_sheet;
DROP TABLE last_choice;

-- A child's turn at a shared sheet. `since` is the last entry before the device picked the name.
CREATE TABLE turn (
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
  device TEXT NOT NULL,
  since INTEGER NOT NULL,
  is_handed_in INTEGER NOT NULL,
  is_unlocked INTEGER NOT NULL,
  PRIMARY KEY (assignment, student)
) STRICT;
INSERT INTO turn SELECT assignment, student, device, since, state = 'handed-in', is_unlocked FROM seat;

-- Which device is which child, for sheets and games alike. No other device may pick the name on
-- the day `locked_on`.
CREATE TABLE new_seat (
  student INTEGER PRIMARY KEY REFERENCES student ON DELETE CASCADE,
  device TEXT NOT NULL UNIQUE,
  locked_on TEXT
) STRICT;
REPLACE INTO new_seat SELECT student, device, NULL FROM seat WHERE state = 'working' ORDER BY since;
REPLACE INTO new_seat SELECT student, device, date FROM player WHERE date = date('now', 'localtime');
DROP TABLE seat;
DROP TABLE player;
ALTER TABLE new_seat RENAME TO seat;

-- The computer's side, if it has one; and the game that Play again made of this one. A game's pieces
-- are now the class's.
ALTER TABLE game ADD COLUMN computer TEXT;
ALTER TABLE game ADD COLUMN next INTEGER;
UPDATE game SET computer = iif(black IS NULL, 'black', 'red') WHERE strength IS NOT NULL;
UPDATE class SET piece_set = (SELECT piece_set FROM game ORDER BY key DESC LIMIT 1) WHERE lang IS NULL;
ALTER TABLE game DROP COLUMN piece_set;
CREATE INDEX game_by_date ON game (date);
