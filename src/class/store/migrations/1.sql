-- Keys are never used twice, so that an old page of the app cannot change the wrong child.
CREATE TABLE student (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  id TEXT,
  has_left INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE assignment (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  date TEXT NOT NULL
) STRICT;

-- A worksheet keeps the name that it was printed with. `owner` says whose that is today, and
-- `unclaimed` holds the cells that were scanned from a copy that is nobody's yet.
CREATE TABLE copy (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  owner INTEGER REFERENCES student ON DELETE SET NULL,
  stem TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  unclaimed TEXT,
  worksheet TEXT NOT NULL
) STRICT;
CREATE INDEX copy_by_assignment ON copy (assignment);

-- `cells` is a JSON object of each label's answer, such as {"1": "no leg-blocked", "2": "?"}.
CREATE TABLE paper (
  assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
  copy INTEGER NOT NULL REFERENCES copy,
  cells TEXT NOT NULL,
  PRIMARY KEY (assignment, student)
) STRICT;

-- So that papers printed before a student was renamed still find them.
CREATE TABLE former_name (
  student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
  name TEXT NOT NULL,
  id TEXT
) STRICT;

-- A scanned question that waits for the teacher's eye.
CREATE TABLE doubt (
  copy INTEGER NOT NULL REFERENCES copy ON DELETE CASCADE,
  label TEXT NOT NULL,
  jpeg BLOB NOT NULL,
  PRIMARY KEY (copy, label)
) STRICT;
