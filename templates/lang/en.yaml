# English. Every catalog has these keys, and the same {placeholders} in each.
# A pass is never called legal, safe or winning.

join:
  list: ", "
  sentences: " "
  pair: "{name}: {value}"
  aside: "{text} ({aside})"

kind:
  general: general
  advisor: advisor
  elephant: elephant
  horse: horse
  chariot: chariot
  cannon: cannon
  soldier: soldier

red:
  side: Red
  general: red general
  advisor: red advisor
  elephant: red elephant
  horse: red horse
  chariot: red chariot
  cannon: red cannon
  soldier: red soldier

black:
  side: Black
  general: black general
  advisor: black advisor
  elephant: black elephant
  horse: black horse
  chariot: black chariot
  cannon: black cannon
  soldier: black soldier

# How each piece moves. These never say what blocks it, since they also serve as hints.
shape:
  general: A general steps one point along a line.
  advisor: An advisor steps one point diagonally.
  elephant: An elephant moves exactly two points diagonally.
  horse: A horse goes one point straight, then one point diagonally outward.
  chariot: A chariot moves along one straight line.
  cannon: A cannon moves along one straight line.
  soldier: A soldier steps one point at a time, never diagonally.

# A child's words for each reason: the tick boxes, and what an answer table accepts.
reason:
  clear: free point
  capture: captures
  off-board: off the board
  wrong-shape: wrong shape
  soldier-backward: goes backward
  leaves-palace: leaves the palace
  crosses-river: crosses the river
  soldier-sideways: sideways too soon
  leg-blocked: leg blocked
  eye-blocked: eye blocked
  path-blocked: way blocked
  no-screen: no screen
  too-many-screens: too many screens
  friendly-destination: own piece there
  no-piece: no piece to move

answer:
  "yes": "Yes"
  "no": "No"
  pass: pass
  fail: fail
  none: none
  cannot: It cannot get there

# What the point to look at is called.
via:
  horse: Leg
  elephant: Eye
  line: First piece between

why:
  clear-step: The {kind} steps to {to}, which is empty.
  clear-horse: The leg {via} is empty, and so is {to}.
  clear-elephant: The eye {via} is empty, and so is {to}.
  clear-line: Nothing stands in the way, and {to} is empty.
  capture-step: The {kind} steps to {to} and captures the {target}.
  capture-horse: The leg {via} is empty, so the horse captures the {target} on {to}.
  capture-elephant: The eye {via} is empty, so the elephant captures the {target} on {to}.
  capture-line: Nothing stands in the way, so the chariot captures the {target} on {to}.
  capture-screen: The {blocker} on {via} is the one screen, so the cannon captures the {target} on {to}.
  off-board: The move would go past the edge of the board.
  wrong-shape: That is not this piece's move.
  stays: Staying on {from} is not a move.
  soldier-backward: A soldier never steps backward.
  leaves-palace: The {kind} must stay in its palace, and {to} is outside it.
  crosses-river: An elephant never crosses the river, and {to} is on the other side.
  soldier-sideways: This soldier has not crossed the river yet, so it can only step forward.
  leg-blocked: The {blocker} on {via} blocks the leg.
  eye-blocked: The {blocker} on {via} blocks the eye.
  path-blocked: The {blocker} on {via} is in the way, and a chariot cannot jump.
  path-blocked-cannon: The {blocker} on {via} is in the way. A cannon jumps only to capture.
  no-screen: A cannon captures only by jumping one piece, and nothing stands between {from} and {to}.
  too-many-screens: "A cannon jumps exactly one piece to capture. Pieces between {from} and {to}: {count}."
  friendly-destination: The {target} on {to} is on the same side, and a piece never captures its own side.
  no-piece: There is no piece on {from} to move.
  candidates: These points have the right shape and are on the board.
  no-enemies: The other side has no pieces here.
  block-horse: The leg is {via}. A piece of either side there stops the horse.
  block-elephant: The eye is {via}. A piece of either side there stops the elephant.
  block-line: A piece on any point between {from} and {to} would be in the way.
  block-screen: One more piece between {from} and {to} would be a second screen.
  block-none: No empty point lies on the way, so nothing can block this move.
  route: "One shortest way: {route}."
  route-here: The piece is already there.
  route-none: No chain of moves takes the {piece} to {to}.

ask:
  proposal: Can the {piece} make this move?
  proposals: Can the {piece} make each move? Start from this board each time.
  any-proposal: Can this move be made?
  any-proposals: Can each move be made? Start from this board each time.
  candidates: If nothing could stop it, which points on the board could the {piece} on {from} reach in one move?
  destinations: Where can the {piece} on {from} go in one move?
  attackers: Which pieces can capture the {piece} on {from}?
  block: "The {piece} can make this move: {move}. On which empty points along the way would one more piece stop it?"
  route: How few moves take the {piece} from {from} to {to}? The other pieces stand still, and only the last move may capture.
  after: "Already played: {moves}. The board shows the position after that."
  # The same questions in few words, for the grid layout.
  short-proposals: Can it go there?
  short-candidates: Circle where its shape reaches.
  short-destinations: Circle where it can go.
  short-attackers: Circle who can capture it.
  short-block: Circle where a piece would block it.
  short-route: How few moves?
  why: Why?
  points: Points
  moves: Moves

move:
  piece-on: "{piece} on {point}"
  by: "from {from}: {steps}"
  left: "{count} left"
  right: "{count} right"
  up: "{count} up"
  down: "{count} down"

# A diagram's text alternative.
alt:
  board: "Xiangqi board, Red at the bottom. Pieces: {pieces}."
  marked: "Marked: {marks}."
  answer: "Answer: {answer}."

# The check record.
record:
  exercise: Exercise {id}
  pieces: Pieces
  orientation: Red is at the bottom. Files run a to i from the left, ranks 0 to 9 from the bottom.
  start: Starting pieces
  played: Played first
  later: Later position, checked afresh
  proposal: Move
  board: On the board?
  shape: The piece's own shape?
  zone: Palace and river allow it?
  path: Leg, eye or points between
  path-horse: Leg
  path-elephant: Eye
  path-line: Points between
  destination: Destination
  result: Local result
  reason: Reason
  answer: Answer
  empty: empty
  friendly: own piece
  enemy: enemy
  skipped: not checked
  needs: A full judgement still needs the rest of the position, whose turn it is, and the generals' safety.
  missing: Missing generals
  footer: A local pass does not mean that a move is legal, safe or winning.

page:
  untitled: How the pieces move
  name: Name
  date: Date
  key: Answer key
  code: Sheet
  legend: Pieces
  example: Example
  lesson: Lesson
  sources: Where the rules can be read
  teaching-positions: These are teaching positions, not game records.
  footer: This checks only how pieces move. It does not look at check, whose turn it is, or whether a move is good.
  mark-mover: asked about
  mark-target: going to
  mark-via: empty leg or eye
  mark-blocker: in the way
  grid: Marking grid
  grid-help: "✓ means that the move passes, and ✗ that it fails. In the answer table's column named wrong, type the labels that each student got wrong, or none."
  student: Student
  own-position: My own position
