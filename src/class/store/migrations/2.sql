-- One upload, one pile of photos or one tap. `way` is photo, table, tap, device or earlier, and
-- `at` is in UTC. Version 1 kept neither, so what it held is `earlier`, with no time.
CREATE TABLE entry (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  way TEXT NOT NULL,
  at TEXT
) STRICT;
CREATE INDEX entry_by_assignment ON entry (assignment);

-- What one entry said about one question, such as `no leg-blocked` or `?`. A later answer never
-- overwrites it. `student` is null on a spare that is nobody's yet, and `picture` is a JPEG of a
-- question that waits for the teacher's eye.
CREATE TABLE answer (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  entry INTEGER NOT NULL REFERENCES entry ON DELETE CASCADE,
  copy INTEGER NOT NULL REFERENCES copy ON DELETE CASCADE,
  student INTEGER REFERENCES student ON DELETE CASCADE,
  label TEXT NOT NULL,
  given TEXT NOT NULL,
  picture BLOB
) STRICT;
CREATE INDEX answer_by_entry ON answer (entry);
CREATE INDEX answer_by_copy ON answer (copy);

-- The names of this file's older versions, which lie beside it and must be erased from too.
CREATE TABLE older_file (name TEXT NOT NULL) STRICT;

-- Whose name is in the worksheet, which stays so when two children exchange copies.
ALTER TABLE copy ADD COLUMN made_for INTEGER;
UPDATE copy SET made_for = owner;

-- Why some pictures were not read, until the teacher has dealt with them.
CREATE TABLE unread (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  said TEXT NOT NULL,
  UNIQUE (assignment, said)
) STRICT;

-- Where an assignment, or with none the class's games, was last shared, so that the same link can work again.
CREATE TABLE link (
  assignment INTEGER REFERENCES assignment ON DELETE CASCADE,
  purpose TEXT NOT NULL,
  address TEXT NOT NULL,
  secret TEXT NOT NULL
) STRICT;

-- Which device answers for a child. `since` is the last entry before it picked the name.
CREATE TABLE seat (
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
  device TEXT NOT NULL,
  state TEXT NOT NULL,
  is_unlocked INTEGER NOT NULL,
  since INTEGER NOT NULL,
  PRIMARY KEY (assignment, student)
) STRICT;

-- `name` is a table game's, and `moves` are such as `h2-e2 h9-g7`. A side with no student is the
-- computer's if there is a `strength`, and else anybody's at the teacher's screen. `revision` counts
-- moves and take-backs. A game is open until one of its players is given another.
CREATE TABLE game (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  red INTEGER REFERENCES student ON DELETE CASCADE,
  black INTEGER REFERENCES student ON DELETE CASCADE,
  strength TEXT,
  shares_device INTEGER NOT NULL,
  piece_set TEXT,
  date TEXT NOT NULL DEFAULT (date('now', 'localtime')),
  moves TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 0,
  is_open INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX open_game ON game (is_open);

-- Which device plays for a child. It holds for that day alone, since tablets change hands.
CREATE TABLE player (
  student INTEGER PRIMARY KEY REFERENCES student ON DELETE CASCADE,
  device TEXT NOT NULL,
  date TEXT NOT NULL DEFAULT (date('now', 'localtime'))
) STRICT;

-- The teacher's own worksheet files. Only a backup has any.
CREATE TABLE own_sheet (name TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

INSERT INTO entry (key, assignment, way) SELECT key, key, 'earlier' FROM assignment;

INSERT INTO answer (entry, copy, student, label, given)
SELECT paper.assignment, paper.copy, paper.student, cell.key, cell.value
FROM paper, json_each(paper.cells) AS cell;

INSERT INTO answer (entry, copy, label, given)
SELECT copy.assignment, copy.key, cell.key, cell.value
FROM copy, json_each(copy.unclaimed) AS cell;

-- A doubt was about a copy. It goes to the copy's owner, if they are among those who used it.
INSERT INTO answer (entry, copy, student, label, given, picture)
SELECT copy.assignment, copy.key,
  coalesce(
    (SELECT student FROM paper WHERE paper.copy = copy.key AND student = copy.owner),
    (SELECT min(student) FROM paper WHERE paper.copy = copy.key)
  ),
  doubt.label, '?', doubt.jpeg
FROM doubt JOIN copy ON copy.key = doubt.copy
WHERE copy.unclaimed IS NOT NULL OR copy.key IN (SELECT copy FROM paper);

DROP TABLE doubt;
DROP TABLE paper;
ALTER TABLE copy DROP COLUMN unclaimed;
