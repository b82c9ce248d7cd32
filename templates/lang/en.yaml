# English. Every catalog has these keys, and may use the {placeholders} that each has here.
# ⟨one|other⟩ is `one` beside a board that has coordinates, and `other`, or nothing, beside one that has none.
# A local pass is never called legal, safe or winning.

join:
  list: ", "
  sentences: " "
  pair: "{name}: {value}"
  aside: "{text} ({aside})"
  and: " and "
  or: " or "

kind:
  general: general
  advisor: advisor
  elephant: elephant
  horse: horse
  chariot: chariot
  cannon: cannon
  soldier: soldier
  piece: "piece"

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
  general: A general steps one point up, down or sideways, never diagonally.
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
  generals-facing: generals would face
  general-exposed: general in check

answer:
  "yes": "Yes"
  "no": "No"
  pass: pass
  fail: fail
  none: none
  cannot: It cannot get there
  no-points: None
  can-go: Can go
  cannot-go: Cannot go

# What the point to look at is called.
via:
  horse: Leg
  elephant: Eye
  line: First piece on the way

why:
  clear-step: "The {kind} takes one step, and ⟨{to}|the point⟩ is free."
  clear-horse: "The leg⟨ {via}⟩ is free, and so is ⟨{to}|the landing point⟩."
  clear-elephant: "The eye⟨ {via}⟩ is free, and so is ⟨{to}|the landing point⟩."
  clear-line: "Nothing is in the way, and ⟨{to}|the landing point⟩ is free."
  capture-step: "The {kind} takes one step, and captures the {target}⟨ on {to}⟩."
  capture-horse: "The leg⟨ {via}⟩ is free, so the horse captures the {target}⟨ on {to}⟩."
  capture-elephant: "The eye⟨ {via}⟩ is free, so the elephant captures the {target}⟨ on {to}⟩."
  capture-line: "Nothing is in the way, so the chariot captures the {target}⟨ on {to}⟩."
  capture-screen: "The cannon jumps its screen, the {blocker}⟨ on {via}⟩, and captures the {target}⟨ on {to}⟩."
  off-board: "It would fall off the edge of the board."
  wrong-shape: "That is not how this piece moves."
  stays: "Staying ⟨on {from}|put⟩ is not a move."
  soldier-backward: A soldier never steps backward.
  leaves-palace: "The {kind} must stay in its palace, and ⟨{to}|that point⟩ is outside it."
  crosses-river: "An elephant never crosses the river, and ⟨{to}|that point⟩ is on the other side."
  soldier-sideways: This soldier has not crossed the river yet, so it can only step forward.
  leg-blocked: "The {blocker}⟨ on {via}⟩ blocks the leg."
  eye-blocked: "The {blocker}⟨ on {via}⟩ blocks the eye."
  path-blocked: "The {blocker}⟨ on {via}⟩ is in the way, and a chariot cannot jump."
  path-blocked-cannon: "The {blocker}⟨ on {via}⟩ is in the way. A cannon jumps only to capture."
  no-screen: "A cannon must jump one piece to capture, and there is none ⟨between {from} and {to}|to jump⟩."
  too-many-screens: "A cannon jumps just one piece to capture, and there are {count} ⟨between {from} and {to}|in the way⟩."
  friendly-destination: "The {target}⟨ on {to}⟩ is a friend, and a piece never captures its own side."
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
  route-none: "However it goes, the {piece} never gets ⟨to {to}|there⟩."
  find-piece: "The {piece} is here: {points}."
  find-none: There is no {piece} on this board.
  find-home: "The {piece} starts a game here: {points}."
  find-palace: "{side}'s palace is the box with the cross in it. It has nine points."
  no-captures: "{side} cannot capture anything in one move."
  protects: The {piece} on {from} could capture on {to}, so it protects the piece there.
  no-friends: Its own side has no other piece here.
  no-protectors: No piece of its own side could capture on {to}.
  read: "{move} takes the {piece} from {from} to {to}."
  tour-none: The {piece} cannot land on every star.
  no-danger: After it, its own general is not in check.
  escape-step: The {piece} steps out of check.
  escape-capture: The {piece} captures the {target}, which gave check.
  escape-block: The {piece} blocks the check.
  escape-screen: The {piece} moves away, so the cannon has no screen.
  no-escape: There is no way out, so it is checkmate.
  mate: This move of the {piece} is checkmate.
  mate-hemmed-in: The general's own pieces leave it no point to step to.
  mate-no-help: No other piece can block the check or capture.
  only-check: "This is only check, since the {replier} can reply ⟨from {from} to {to}|with {reply}⟩."
  no-check: This move of the {piece} gives no check.
  no-mate: "{side} has no checkmate in one move."
  free: The {piece} captures the {target}, and nothing can capture back.
  taken-back: "The {target} is not free, since the {replier}⟨ on {from}⟩ would capture back."
  none-free: "{side} can take nothing for free."
  find-crossed: "{side} has crossed the river here: {points}."
  find-none-crossed: "All of {side}'s pieces are on their own side of the river."
  mate-still-check: "After {move}, the {piece} gives check."
  mate-would-face: "After {move}, the generals face each other."

ask:
  proposal: Can the {piece} make this move?
  proposals: Can the {piece} make each move? Start from this board each time.
  any-proposal: Can this move be made?
  any-proposals: Can each move be made? Start from this board each time.
  candidates: If nothing could stop it, which points on the board could the {piece} on {from} reach in one move?
  destinations: Where can the {piece} on {from} go in one move?
  attackers: Which pieces can capture the {piece} on {from}?
  block: "The {piece} can make this move: {move}. On which empty points along the way would one more piece stop it?"
  route: What is the smallest number of moves that takes the {piece} from {from} to {to}? The other pieces stand still, and only the last move may capture.
  after: "Already played: {moves}. The board shows the position after that."
  # The same questions in few words, for the grid layout.
  short-proposals: "Can the {piece} go there?"
  short-candidates: "Circle where the {piece} could go if nothing stopped it."
  short-destinations: "Circle where the {piece} can go."
  short-attackers: "Circle who can capture the {piece}."
  short-block: "Circle where a piece would stop the {piece}."
  short-route: "How many moves does the {piece} need? Tick the fewest."
  why: Why?
  points: Points
  moves: Moves
  find-piece: Find every {piece}.
  find-home: Where does the {piece} start a game? Find every place.
  find-palace: Which points are {side}'s palace?
  captures: Which pieces can {side} capture in one move?
  protectors: Who protects the {piece} on {from}?
  read: "{side} plays {move}. Where does the piece land?"
  tour: The {piece} on {from} must land on every star, and may not capture. What is the smallest number of moves?
  short-find-piece: Circle every {piece}.
  short-find-home: Circle where each {piece} starts.
  short-find-palace: Circle each point of {side}'s palace.
  short-captures: Circle what {side} can capture.
  short-protectors: "Circle who protects the {piece}."
  short-read: "{side}: {move}. Circle where it lands."
  short-tour: Land on every star. Tick the fewest moves.
  before-and-after: "Already played: {moves}. Answer for the board after that."
  check: Which pieces give check to the {piece} on {from}?
  legal: In a game, may this move be played?
  all-legal: In a game, may each move be played? Start from this board each time.
  escapes: "{side} is in check. Where can a piece land to get out of it? Find every point."
  mates: Can {side} give checkmate in one move? Find every point where a piece can land to do it.
  free: Which pieces can {side} capture with no capture back? Find them all.
  short-check: Circle who gives check.
  short-legal: "In a game, may the {piece} go there?"
  short-escapes: Save {side}! Circle each point to go to.
  short-mates: "Circle where a piece lands for {side} to mate."
  short-free: Circle all that {side} can take for free.
  solve: "{side} to move and win in {length}."
  solve-checks: "{side} to move and win in {length}, with check on every move."
  short-solve: "{side} wins in {length}. Circle the first piece to move, and where it lands."
  short-solve-checks: "{side} wins in {length}, all checks. Circle the first piece to move, and where it lands."
  study: "{side} to move. Find the best way."
  first-move: "First move"
  study-moves: "Moves"
  screen-proposals: "Can the {piece} go there in one move?"
  screen-legal: "In a game, may the {piece} go there?"
  screen-candidates: "Where could the {piece} go if nothing stopped it?"
  screen-destinations: "Where can the {piece} go in one move?"
  screen-attackers: "Who can capture the {piece}?"
  screen-check: "Who gives check?"
  screen-block: "Tap where a piece would stop the {piece}."
  screen-route: "How few moves does the {piece} need to get there?"
  screen-tour: "How few moves land the {piece} on every star?"
  screen-find-piece: "Tap every {piece}."
  screen-find-home: "Tap where each {piece} starts."
  screen-find-palace: "Tap each point of {side}'s palace."
  screen-captures: "What can {side} capture? Make each capture."
  screen-protectors: "Tap who protects the {piece}."
  screen-read: "{side}: {move}. Make that move."
  screen-escapes: "Save {side}! Make each move that gets out of check."
  screen-mates: "Make each move with which {side} mates."
  screen-free: "What can {side} take for free? Make each capture."
  screen-solve: "Move for {side}, and win in {length}."
  screen-solve-checks: "Move for {side}, and win in {length}, with check on every move."
  short-any-proposals: "Can a piece go along each arrow?"
  short-any-legal: "In a game, may each move be played?"
  find-crossed: "Which of {side}'s pieces have crossed the river?"
  short-find-crossed: "Circle {side}'s pieces that have crossed the river."
  screen-find-crossed: "Tap {side}'s pieces that have crossed the river."

# The verdict that opens each answer of a key. The sentences of `why` follow it.
key:
  can-go: "Can go."
  cannot-go: "Cannot go."
  move-works: "{move} works."
  move-fails: "{move} does not work."
  piece-on: "the {piece}⟨ on {point}⟩"
  candidates: "With nothing in its way, it could reach {answer}."
  destinations: "The {piece} can go to {answer}."
  moves: "The {piece} can play {answer}."
  no-destinations: "The {piece} has nowhere to go."
  attackers: "The {piece} can be captured by {answer}."
  no-attackers: "Nothing can capture the {piece}."
  check: "The {piece} is in check from {answer}."
  no-check: "The {piece} is not in check."
  block: "A piece on {answer} would stop it."
  captures: "{side} can capture {answer}."
  protectors: "The {piece} is protected by {answer}."
  count: "The smallest number of moves is {count}."
  escapes: "{side} gets out of check with {answer}."
  mates: "{side} gives checkmate with {answer}."
  free: "{side} can take {answer} for free."
  and-others: "{move} and {count} others"
  circled: "{count} to circle"

# Questions in the puzzles layout. They name no piece and no side, so that many boards can share one.
puzzle:
  proposals: "Can the piece go where its arrow points?"
  legal: "In a game, may the piece go where its arrow points?"
  candidates: "If nothing could stop the marked piece, which points could it reach in one move?"
  destinations: "Write every move that the marked piece can make."
  attackers: "Which pieces can capture the marked one?"
  check: "Which pieces give check to the marked general?"
  protectors: "Which pieces protect the marked one?"
  block: "On which empty points along the way would one more piece stop the move?"
  route: "How few moves take the marked piece to the ringed point? Only the last may capture."
  tour: "How few moves land the marked piece on every star? It may not capture."
  captures: "Write every move that captures."
  escapes: "Write every move that gets out of check."
  mates: "Give checkmate in one move. Write every move that does it."
  free: "Write every capture after which nothing can capture back."
  solve: "Win in {length}."
  solve-checks: "Win in {length}, all checks."
  study: "Find the best way."

solve:
  lengths: "1 move|2 moves|3 moves|4 moves|5 moves|6 moves|7 moves|8 moves|9 moves|10 moves|11 moves|12 moves"
  turn: "{number}. {move}, {reply}"
  last-turn: "{number}. {move}"
  between-turns: "  "
  checkmate: "Checkmate."
  named-mate: "Checkmate: {name}."
  stalemate: "{side} is not in check, but has no move, and so loses."
  also: "Also right: {moves}."
  variation: "Or: {line}"
  unproved: "This is the author's line. Its moves are legal, but it is not proved, and earns no marks."
  no-line: "No solution is proved, so it earns no marks."
  no-marks: "no marks"
  no-win: "{side} has no win in {length}."
  no-win-checks: "{side} has no win by checks in {length}."
  refuted: "After {move}, {side} plays {reply}, and there is no win in time."
  no-check: "{move} gives no check."
  astray: "Move {number} goes wrong. {why}"
  unplayable: "At move {number}, {move} cannot be played. {why}"
  no-such-move: "{side} has no one piece that could make it."
  unfinished: "Its last move does not end the game."
  shortest: "The shortest win is {line}"

mate-name:
  horse-cannon: "cannon behind the horse"
  double-cannon: "double cannons"
  smothered-palace: "smothered in the palace"
  iron-bolt: "the iron bolt"
  stable-horse: "the horse at the trough"
  corner-horse: "the corner horse"
  angler-horse: "the angler's horse"
  side-tiger: "the tiger at the side"
  double-chariot: "two chariots"
  two-soldiers: "two ghosts at the door"
  facing-generals: "the facing generals"

# Under the picture of the rule, on a child's page of the grid layout.
caption:
  crossed: "Across the river"
  palace: "The palace"
  home: "Where the {piece} starts"
  captures: "Can be captured"
  protectors: "Protecting the {piece}"
  check: "Check!"
  escapes: "Ways out of check"
  mates: "Checkmate!"
  solve: "This wins"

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
  stars: "Stars: {points}."
  board-black: "Xiangqi board, Black at the bottom. Pieces: {pieces}."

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
  general: Its general out of check, and not facing?
  game-result: Result in a game
  orientation-black: "Black is at the bottom. Files run a to i from the right, ranks 0 to 9 from the top."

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
  mark-via: empty leg or eye
  mark-blocker: in the way
  grid: Marking grid
  grid-help: 'In the answer table, under "wrong", type the labels that each student got wrong, or "none".'
  student: Student
  own-position: My own position
  mark-star: star to land on
  partial: "These positions are partial: the generals are left out."
  some-partial: Some positions are partial, with a general left out.
  before: Before
  after: After
  practice-link: Check your answers
  footer-game: These questions follow the standard rules of a game, and know about check.
  footer-mixed: "By the rules of a whole game: {ids}. The others look only at how pieces move."
  footer-some: "Questions on check, mate and free pieces follow the rules of a whole game. The others look only at how pieces move."
  from-game: From {game}, at turn {turn}.
  game-went-on: The game went on with {move}.
  bottom-red: "Red is at the bottom."
  bottom-black: "Black is at the bottom."
  bottom-mover: "The side that moves is at the bottom. Where neither does, or both do, Red is."
  parts: "Where lines are left open, the board goes on."
  red-to-move: "Red to move"
  black-to-move: "Black to move"
  each-afresh: "Each move starts from this board."
  mark-goal: "point to reach"
  as-red-sees: "In the words of this sheet, up, down, left and right are as Red sees them."
  pieces-left-off: "Pieces that play no part are left off."
  how-to-mark: "Pieces stand where the lines cross. Tick **one box**, or draw a **ring** round each point of your answer."
  try-again-link: "Try it again"

# A generated sheet's title and opening rule. The rules are Markdown.
title:
  general: The general
  advisor: The advisor
  elephant: The elephant
  horse: The horse
  chariot: The chariot
  cannon: The cannon
  soldier: The soldier
  legal: Moves that a game allows
  escapes: Getting out of check
  mates: Mate in one
  free: Free pieces
  in-game: Moves in a game
  missed: From our own games
  solve: "Find the win"

rule:
  general: A general steps one point up, down or sideways, and never leaves its **palace**.
  advisor: An advisor steps one point diagonally, and never leaves its **palace**.
  elephant: An elephant moves two points diagonally, and never crosses the river. The point in the middle, its **eye**, must be empty.
  horse: A horse goes one point straight, then one point diagonally outward. The first point, its **leg**, must be empty.
  chariot: A chariot moves any distance along one straight line, and never jumps.
  cannon: A cannon moves like a chariot. To capture, it must jump exactly one piece, its **screen**.
  soldier: A soldier steps one point forward. After it has crossed the **river**, it may also step sideways.
  legal: Never leave your own general in **check**. The two generals may never **face** each other on an open file.
  escapes: "There are three ways out of **check**: step away, block, or capture. Against a cannon, you can also move its screen."
  mates: "**Checkmate** is a check with no way out. Some boards have none."
  free: A piece is **free** if you can capture it and nothing can capture back.
  solve: "Find the first move. It must win against **every** defence."

# The practice page, and `practice` in the terminal. These speak to a child.
practice:
  title: Practice
  question: Question {number} of {count}
  questions: Questions
  board: Board. Move with the arrow keys, and choose a point with Enter.
  tap-points: Tap the points on the board.
  tap-via: Tap it on the board.
  choose: Answer every part first.
  check: Check
  next: Next
  right: Right!
  right-second: Right this time!
  try-again: Not yet. Try again.
  wrong: Not quite.
  explore: Now tap any point to see why.
  score: "Score: {score} out of {count}"
  my-score: My score
  first-tries: The score counts first tries.
  save: Save my answers for the teacher
  saved: Look for the file, and send it to your teacher. No file? Copy this text, and send that.
  name-needed: Type your name first.
  restart: Start again
  restart-confirm: Erase your answers and start again?
  needs-script: Open this file in a web browser to practise.
  type-result: Type yes or no.
  type-reason: "Add the number of the reason: {reasons}."
  type-via: "{name}: add the point, or none."
  type-points: Type the points, such as b2 c1, or none.
  type-moves: Type a number, or none if it cannot get there.
  type-quit: Type q to stop.
  unreadable: I could not read that.
  point-blocks: A piece on {point} would stop the move.
  point-harmless: A piece on {point} would not be in the way.
  point-taken: "{point} is not an empty point along the way."
  point-holds: The {piece} is on {point}.
  point-empty: No piece is on {point}.
  point-home: The {piece} starts on {point}.
  point-not-home: The {piece} does not start on {point}.
  point-in-palace: "{point} is in {side}'s palace."
  point-outside-palace: "{point} is not in {side}'s palace."
  point-own: The {piece} on {point} is on the same side.
  point-other-side: The {piece} on {point} is on the other side.
  point-not-read: This move does not end on {point}.
  point-unreached: "{side} has no piece that can reach {point} in one move."
  copy: Copy the text
  copied: Copied. Paste it in a message to your teacher.
  stars: "Stars: {stars} of {count}"
  second-tries: "Right on the second try: {count}"
  still-to-do: "Still to do: {count}"
  same-answer: You tried that. Change something.
  who: Who are you?
  resume: "Go on as {name} (answered: {count})"
  unnamed: the last child
  someone-else: I am starting now
  next-child: Another child's turn
  hand-in: Hand in
  waiting: "Not sent yet. This answer waits on this device until the teacher's computer has it."
  type-can-go: Type "can go" or "cannot go".
  type-skip: Type s to skip a question, or go 7 to go to number 7.
  no-such-question: There is no question with that number.
  unsent: "Answers that the teacher does not have yet: {count}. Keep this page open, and tell the teacher."
  no-reply: "The teacher's computer does not answer. Keep this page open, and tell the teacher."
  hand-in-confirm: "Not done yet: {count}. Hand in anyway?"
  not-me: "That is not me"
  all-sent: "Connected again. The teacher has all your answers."
  or-new-link: "If the teacher shows a new code, scan that."
  link-replaced: "This link has ended. Scan the teacher's new code, and go on from there."
  moved: "This page is not yours any more. Pick your name, or ask the teacher."
  kept: "Answers that wait on this device: {count}. They are sent when you go on here."
  whose: "Some questions were answered here as {name}. Who answered them?"
  theirs: "{name} did"
  mine: "I did, and I am not {name}"
  type-first-move: "Type the first move, such as a5-d5."
  solution: "The whole solution"
  play-on: "That is the first move. Now play on to the win."
  point-not-crossed: "The piece on {point} is still on its own side of the river."
  choose-part: "One more thing to answer: {part}"

# After a first wrong try. A hint says where to look, and never the answer.
hint:
  general: Count the steps, stay inside the palace, and look at who is on the landing point.
  advisor: Check the diagonal step, stay inside the palace, and look at who is on the landing point.
  elephant: Check the shape and the river. Then look at the eye in the middle, and at the landing point.
  horse: Check the shape. Then find the leg, next to the horse along the longer part of the move. Last, look at the landing point.
  chariot: Follow the line with your finger. Is anything in the way? Who is on the landing point?
  cannon: Count the pieces in between. A cannon needs none to move, and exactly one to capture an enemy.
  soldier: Which way is forward for this soldier? Has it crossed the river? Who is on the landing point?
  no-piece: Look at the point where the move starts.
  reason: Look at the reason again.
  via-horse: The leg is straight next to the horse, along the longer part of the move.
  via-elephant: The eye is halfway between the start and the landing point.
  via-line: Follow the line from the start, and stop at the first piece before the landing point.
  missing: Something is missing.
  extra: One of your points does not belong.
  more-moves: It takes more moves than that.
  fewer-moves: There is a shorter way.
  has-route: There is a way. Keep looking!
  no-route: Follow your way again. Can the piece really make every move?
  find-piece: Look at the character on each piece, and at its colour.
  find-home: Red starts at the bottom and Black at the top. Left and right are the same.
  find-palace: Look for the box with a cross in it. Count its corners and its sides too.
  captures: Try each piece in turn. What can it reach?
  protectors: Pretend that it is on the other side. Who could capture it?
  read: Find the piece first. Then see which way it goes, and how far.
  tour: Try the stars in another order. Passing over a star does not count.
  legal: Make the move in your head. Can anything capture your general now? Do the generals face each other?
  escapes: Who gives check? Try to step away, to block, and to capture.
  mates: Try each check. Can the other side step away, block, or capture?
  free: Try each capture. Then look for a piece that could capture back.
  solve: "Try each check, even one that gives up a piece. Then look for the best reply."
  find-crossed: "Red starts below the river, and Black above it."

# Why an answer lost marks.
slip:
  result: The answer is {answer}, not {given}.
  reason: The reason is "{answer}", not "{given}".
  via-diagonal: You are looking at the diagonal point; the leg is {answer}.
  via: "{name}: {answer}, not {given}."
  not-given: "Part of the answer is missing: {answer}."
  missing: "Missing: {points}."
  extra: "Not these: {points}."
  marked: "Marked wrong. The answer: {answer}."
  unanswered: "Not answered. The answer: {answer}."

# What a student seems to believe, for the teacher.
belief:
  ignores-leg: Nothing blocks a horse
  own-piece-never-blocks: Only an enemy on the leg blocks
  enemy-never-blocks: Only a friend on the leg blocks
  diagonal-leg: The leg is the diagonal neighbour
  any-neighbour-blocks: A piece on any leg stops every move
  nearby-piece-blocks: Any piece near the horse stops it
  horse-moves-like-elephant: A horse may also move 2+2
  horse-stops-at-river: A horse cannot cross the river
  lands-on-friend: A piece may capture its own side
  ignores-eye: Nothing blocks an elephant
  elephant-crosses-river: An elephant may cross the river
  chariot-jumps: A chariot may jump
  cannon-needs-no-screen: A cannon may capture with no screen
  cannon-jumps-to-empty: A cannon may jump to an empty point
  cannon-any-screens: Any number of screens will do
  soldier-retreats: A soldier may step back
  soldier-early-sideways: A soldier may step sideways before the river
  ignores-palace: A general or advisor may leave the palace
  overlooks-protector: Overlooks a piece that protects
  forgets-facing: The generals may face each other
  only-general-escapes: Only the general can answer a check
  any-check-is-mate: Any check is checkmate
  ignores-check: A general may be left in check

# What to remember in its place, for the student.
advice:
  ignores-leg: A horse cannot jump. If any piece stands on its leg, that move is blocked.
  own-piece-never-blocks: Your own piece on the leg blocks the horse, just as an enemy does.
  enemy-never-blocks: An enemy on the leg blocks the horse. A horse captures only where it lands.
  diagonal-leg: The leg is not the diagonal point. It is straight next to the horse, along the longer part of the move.
  any-neighbour-blocks: Each move has just one leg. A piece on another leg does not matter.
  nearby-piece-blocks: Being close is not blocking. Only a piece on this move's own leg stops the horse.
  horse-moves-like-elephant: A horse goes two points one way and one point the other. Two and two is the elephant's move.
  horse-stops-at-river: A horse crosses the river freely, both ways.
  lands-on-friend: Look at the landing point. A piece never captures its own side.
  ignores-eye: An elephant cannot jump. The point in the middle of its move must be empty.
  elephant-crosses-river: An elephant stays on its own side of the river.
  chariot-jumps: A chariot cannot jump. Every point before the landing point must be empty.
  cannon-needs-no-screen: A cannon captures only by jumping one piece, its screen.
  cannon-jumps-to-empty: A cannon jumps only when it captures. To reach an empty point it needs a free line.
  cannon-any-screens: A cannon jumps exactly one piece. Two are too many.
  soldier-retreats: A soldier never steps backward, not even to capture.
  soldier-early-sideways: A soldier may step sideways only after it has crossed the river.
  ignores-palace: The general and the advisors never leave the palace.
  overlooks-protector: Before you capture, look for a piece that could capture back.
  forgets-facing: The two generals may never stand on one file with nothing between them.
  only-general-escapes: Other pieces can help the general. They can block the check, or capture the piece that gives it.
  any-check-is-mate: A check is checkmate only if the other side cannot step away, block or capture.
  ignores-check: After your move, nothing may be able to capture your general. Look before you let go.

# The parts of a result that is not a plain fraction.
score:
  right: "{count} right"
  partly-right: "{count} partly right"
  wrong: "{count} wrong"
  not-done: "{count} not done"
  not-marked: "{count} not marked"
  not-done-heading: "Not done"

report:
  title: Class report
  students: Students marked
  average: Average
  score: Score
  misconceptions: Misconceptions
  misconceptions-help: “Likely” means about nine chances in ten. “Worth testing” is less sure, and the follow-up sheets test it.
  none-found: No pattern of mistakes was found.
  seen-in: "Seen in: {labels}"
  no-answers: No answers were entered.
  results-only: Marked on results alone, since no reasons were given.
  unmarked: "Not marked, since the answer is not known: {labels}"
  grid: Students by idea
  grid-help: Each column is one idea, wherever it stood on a student's sheet.
  cell-right: right
  cell-empty: not answered
  missed-by: "{missed} of {count} missed one or more of these"
  slips: Slips to take home
  all-right: Everything right. Well done!
  remember: Remember
  look-again: Look again at
  follow-up: More practice
  who-needs-help: Who needs help
  likely: Likely
  possible: Worth testing
  guessing: Seems to be guessing
  guessing-help: The answers follow no rule, or are all the same. Go through one board together.
  no-pattern: Many mistakes or blanks, with no pattern
  doing-well: No help needed this time
  seen-earlier: Seen on earlier sheets
  reteach: Reteach tomorrow
  other-ideas: The other ideas
  topics-help: A cell names the questions that the child missed, as they are numbered on that child's own paper.
  also: Also
  your-board: One that you missed
  state-not-given: Not given
  state-not-marked: Not marked yet
  state-unfinished: Unfinished
  state-blank: Blank
  unfinished-help: Some of their answers are not known, so they are not in the average.
  out-of: "Out of"
  not-shown-now: "Of these, seen only on earlier sheets"
  state-absent: "Absent"
  untried: "Not done yet: {labels}"
  blanks-help: "One in brackets was left blank."
  part-marks: "An answer that is partly right earns part of a mark."

# Whole games.
game:
  rules: >-
    Rules: capture the general. The sides take turns, the generals may not face each other, and 400 moves with no
    general captured is a draw. Checkmate, stalemate and repetition are not judged.
  heading: Game {number}
  played: "Moves played: {count}."
  red-wins: Red captured the general.
  black-wins: Black captured the general.
  draw: A draw, after 400 moves.
  unfinished: No general was captured.
  refused: "Move {number} (turn {turn}, {side}), {move}, is refused."
  wrong-turn: It is {side}'s turn, and this is the other side's piece.
  generals-facing: After this move the two generals would face each other on one file, with nothing between them.
  game-over: The game is already over.
  general-exposed: "Move {number}, {move}, leaves its own general open to capture. Tournament rules forbid that."
  rules-standard: "Rules: standard. No move may leave its own general open to capture, and a side with no legal move loses. The third time that a position stands ends the game: a side that kept on checking or chasing loses, and otherwise it is a draw. So are a board with no attacking piece, 60 moves each with no capture, and 400 moves."
  to-move: "{side} to move."
  in-check: "{side} is in check!"
  not-in-check: "{side} is not in check."
  checked-by: "The {piece}⟨ on {from}⟩ gives check."
  ways-out: "Ways out: {moves}."
  exposed: "After this move the {piece}⟨ on {from}⟩ could capture the general."
  is-legal: This move is legal.
  checkmate: Checkmate. {side} wins.
  stalemate: "Stalemate: {loser} has no move, so {side} wins."
  perpetual-check: "{loser} kept on giving check, so {side} wins."
  repetition: "A draw: the same position came three times."
  out-of-moves: "A draw: the moves have run out."
  goal: "{side} wins!"
  going-on: The game is not over.
  repeated: "This position has come twice. A third time is a draw."
  turns-left: "Turns left: {count}."
  goal-general: Capture the general.
  goal-mate: "Give checkmate: a check with no way out."
  goal-take-all: Capture all of the other side's pieces.
  goal-take-one: Be the first to capture a piece.
  goal-take: Be the first to capture {count} pieces.
  goal-far-rank: Get a piece to the far end of the board.
  goal-stars: Land on {count} stars.
  goal-hold-out: Hold out for {count} turns.
  or: "Or:"
  to-win: To win
  set-up: Set up the board like this.
  coins: Put a coin on each star. Land on it to take it.
  first: "{side} moves first. Then take turns. If you cannot move, you lose."
  no-facing: The two generals may never face each other.
  no-exposing: You may not leave your general in check.
  limit: After {count} turns each, it is a draw.
  plays: "{side} plays {move}."
  type-move: Type a move, such as {move}. Type undo to take one back, or q to stop.
  perpetual-chase: "{loser} kept on chasing one piece, so {side} wins."
  dead-position: "A draw: neither side has a piece that can cross the river."
  no-capture: "A draw: sixty moves each with no capture."
  check-warning: "This position has come twice. If {loser} keeps on giving check, {loser} loses."
  chase-warning: "This position has come twice. If {loser} keeps on chasing that piece, {loser} loses."

question-kind:
  candidates: shape alone
  destinations: where it can go
  attackers: who can capture
  block: blocking a move
  route: counting moves
  find: finding pieces and points
  captures: what can be captured
  protectors: who protects it
  read: reading a move
  tour: collecting stars
  legal: allowed in a game
  escapes: getting out of check
  mates: mate in one
  free: free pieces
  solve: "win in a few moves"

# The headings of the answer table as a workbook.
table:
  student: student
  id: id
  sheet: sheet
  code: code
  wrong: wrong

# The page that shows a teacher what `scan` was not sure of.
review:
  title: Answers to check
  read: Copies read
  doubtful: Doubtful answers
  no-doubts: No answer that was read is in doubt.
  open-table: Open {table}.
  no-table: To get the answer table, scan again with --out.
  help: Each answer below is a question mark there. Type what the child meant in its place, or empty the cell if there is no answer. A question mark that you leave does not count in the score.
  cell: Row {row}, under the heading {label}
  type-move: Type “{yes}” or “{no}”.
  type-number: Type the number, or “{none}”.
  type-points: Type the points, such as “{points}”, or “{none}”.
  differ: The pictures of this page do not agree.
  photocopies: "These are probably photocopies of one page, which cannot be told apart. Print a copy for each child:"
  in-file: "{file}, page {page}"
  missing: Missing pages
  missing-help: Their answers are question marks in the table. Scan again with these pages added, or type the answers.
  page: "Page {page}: {labels}"
  unseen: No page was read for
  unnamed: Copies with no name
  unnamed-help: The table has the sheet's name for these. Type the child's name in its place.
  unread: Not read
  blank: Blank pages. The back of a sheet needs nothing more.
  no-code: No worksheet's QR code can be read. If it is a worksheet, take it again, whole, sharp and evenly lit.
  newer: Printed by a later release of xqsheet. Scan it with that release.
  other-sheet: From another worksheet. Scan it with the one that it was printed from.
  other-copy: The same questions, but nobody's copy in this class. Scan it with its own class.
  not-aligned: The boards and boxes cannot be found for sure. Take it again, flat and sharp, with all four corner marks in view.
  bad-file: This cannot be opened as a picture.
  type-first-move: "Type the two circled points, such as “{points}”."

# What a board is about, in the class report.
idea:
  friend-on-leg: own piece on the leg
  enemy-on-leg: enemy on the leg
  other-leg: a piece on another leg
  diagonal: a piece diagonally beside it
  two-and-two: moving like an elephant
  river: crossing the river

# The progress page, and each family's.
progress:
  title: Progress
  new: new
  persisting: persisting
  overcome: overcome
  away: no answers
  left: has left
  help: A misconception is marked only in the weeks whose sheets tested it.
  nothing-yet: No answers have been recorded yet.
  family: For the family
  scores: Week by week
  learnt: Was hard, and is now understood
  practise: To practise together at home
  practise-help: The answers suggest that this is not clear yet. Set up the board, and ask your child to explain it.
  nothing-to-practise: The answers show no misunderstanding that we are sure of.
  right-of: "Right: {right} of {count}"
  can-do: "What your child can do"
  best-so-far: "What has gone best so far"
  try-this: "Questions like this one were missed most. Set up the board, move the piece together, and let your child say why it can or cannot go."

book:
  contents: Contents
  chapter: Chapter {number}
  exercises: Exercises
  page: Page
  answers: Answers
  reading: How to read the boards

# The big screen, and other places where a child is told why in few words. These name no point.
screen:
  clear: "It can go there."
  capture: "It captures!"
  off-board: "That is off the board."
  soldier-backward: "A soldier never goes back."
  leaves-palace: "It must stay in the palace."
  crosses-river: "An elephant never crosses the river."
  soldier-sideways: "It must cross the river first."
  leg-blocked: "A piece stands on its leg."
  eye-blocked: "A piece stands on its eye."
  path-blocked: "A piece is in the way."
  path-blocked-cannon: "A cannon jumps only to capture."
  no-screen: "It needs one piece to jump."
  too-many-screens: "It can jump only one piece."
  friendly-destination: "Its own piece is there."
  no-piece: "There is no piece to move."
  generals-facing: "The generals would face each other."
  general-exposed: "Its general would be in check."
  gives-check: "It could capture the general. Check!"
  escaped: "Out of check!"
  mate: "Checkmate!"
  only-check: "Only check. The lit piece has a way out."
  no-check: "That gives no check."
  free: "Free! Nothing can capture back."
  taken-back: "The lit piece would capture back."
  stands-still: "No capturing here. Go round it."
  ticked: "Right points: {count}. Each has a tick."
  that-one: "Yes!"
  not-that: "Not that one"
  lift: "First touch a piece that can move."
  again: "Again"
  back: "Back"
  read: "Read aloud"
  leave: "Close"
  on-devices: "Play on devices"
  go-on: "Good! Now find the next move."
  refuted: "After this answer, you cannot win in time. Touch the board to go back."
  wins-too: "That wins too! Here is another way."
  stalemate: "The other side has no move left. You win!"
  must-check: "Here every move must give check."
  do-sheet: "Now do your sheet!"
  do-sheet-help: "Check your name. Use your finger first, and then your pencil."
  go-through: "Afterwards: go through the answers"

# A week of a course: its plan and its picture for families.
lesson:
  week: "Week {number}"
  plan: "Lesson plan"
  minutes: "{count} min"
  goal: "Goal:"
  say: "Say:"
  watch: "Watch for:"
  welcome: "Welcome"
  welcome-help: "Hold up a real set. Ask who has seen this game, and where."
  look-back: "Look back"
  look-back-help: "In the app, the screen opens with the boards that this class missed. Without it, show two boards of last week's sheet."
  show: "Show"
  show-help: "For each board on the screen: the class votes, one child tries it, and then you press Answer."
  sheet: "Sheet"
  sheet-help: "When the screen says so, hand out the sheet and read each question aloud. The answers are on the next page."
  if-wrong: "Wrong on {labels}?"
  play: "Play"
  play-help: "Give each pair a set and the game card. Swap colours after each game."
  home-help: "Afterwards, send the week's picture to the families."
  learnt: "This week we learnt"
  puzzle: "Try it together"
  more: "More to try"
  more-help: "Whoever finishes may do the second side. It earns no marks."
  handout-help: "Give each child this page to keep:"
  at-home: "At home"

# What a child's answers have shown.
handout:
  pieces: "The seven pieces"
  pieces-help: "Each side has sixteen pieces. Some have one character for Red and another for Black."
  moves: "How the pieces move"
  facing: "The two generals may never **face** each other with nothing between them."
  setup: "Setting up"
  setup-1: "The general stands in the middle of the back line."
  setup-2: "On each side of it: advisor, elephant, horse, chariot."
  setup-3: "Each cannon stands two points in front of a horse."
  setup-4: "Five soldiers stand in a row, with gaps between them."
  setup-5: "Red moves first."
  river: "The river"
  palace: "The palace"
  my-stars: "My stars"
  stars-help: "Colour in a star for each board that you have done. The small ones are for the second side."

certificate:
  title: "Xiangqi certificate"
  was-in: "has been learning xiangqi, the game of generals, with the class {class}."
  shown: "Shown in this term's answers:"
  teacher: "Teacher"
  board: "The board and its pieces"
  captures: "Finding captures"
  protecting: "Protected and free pieces"
  reading: "Reading a move"
  legal: "Which moves a game allows"
  escapes: "Getting out of check"
  mates: "Mate in one"
  general: "How the general moves"
  advisor: "How the advisor moves"
  elephant: "How the elephant moves"
  horse: "How the horse moves"
  chariot: "How the chariot moves"
  cannon: "How the cannon moves"
  soldier: "How the soldier moves"
  work: "Right answers this term: {count}"
