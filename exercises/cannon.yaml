format: 1
title: The cannon's screen
intro: >-
  A cannon moves along one straight line, and cannot jump to an empty point. To capture, it must jump exactly one
  piece of either side, called the **screen**.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title: Two targets
  pieces: b2 rC, b5 rH, b8 bR, f2 bH
  proposals:
    - {move: b2-b8, expect: capture}
    - {move: b2-f2, expect: no-screen}
  lesson: To capture, count the pieces in between.
  explanation: >-
    There must be exactly one. Going up there is one, the red horse, but going right there are none.
exercises:
  - id: 1
    title: A cannon on its own
    pieces: h2 rC
    proposals:
      - {move: h2-e2, expect: clear}
      - {move: h2-h6, expect: clear}
    lesson: A cannon needs no screen just to move.
    explanation: >-
      When it is not capturing, a cannon slides like a chariot. It can cross the river too.

  - id: 2
    title: A cannon and a horse
    pieces: b7 bC, b3 rH
    proposals:
      - {move: b7-b3, expect: no-screen}
    lesson: A cannon does not capture like a chariot.
    explanation: >-
      An open road is not enough. The cannon could slide as far as b4, but it needs a piece to jump before it can take
      the horse.

  - id: 3
    title: The middle file
    pieces: e2 rC, e3 rS, e6 bS
    proposals:
      - {move: e2-e5, expect: path-blocked}
      - {move: e2-e6, expect: capture}
    lesson: A cannon jumps only when it captures.
    explanation: >-
      Both moves go over the same red soldier. Look at the landing point: a jump must end on an enemy.

  - id: 4
    title: Two directions
    pieces: h7 bC, e7 bE, b7 bC, h4 rH
    proposals:
      - {move: h7-b7, expect: friendly-destination}
      - {move: h7-h2, expect: path-blocked}
    lesson: A jump cannot end on a friend or on an empty point.
    explanation: >-
      Each move has exactly one piece to jump. Neither has a red piece at the end, so there is nothing to capture.

  - id: 5
    title: Three in a row
    pieces: a4 rC, c4 bS, f4 bH, h4 bR
    proposals:
      - {move: a4-h4, expect: too-many-screens}
      - {move: a4-f4, expect: capture}
    lesson: The screen may be an enemy piece.
    explanation: >-
      The first piece is the screen, and only the very next one can be captured. The screen itself stays on the board.

  - id: 6
    title: In the corner
    pieces: a9 bC, c9 bE, f9 rR, a6 bS
    destinations: {from: a9, expect: [a7, a8, b9, f9]}
    lesson: Find the slides first, then the jumps.
    explanation: >-
      The cannon slides to the empty points before the elephant and the soldier. Behind the elephant is a red chariot
      to capture, but behind the soldier there is nothing.

  - id: 7
    title: One move later
    pieces: g7 bC, e6 bH, g1 rR, c7 rH, c9 bE
    after: [e6-g5, c9-e7]
    proposals:
      - {move: g7-g1, expect: capture}
      - {move: g7-c7, expect: capture}
    lesson: Moving another piece can give a cannon its screen.
    explanation: >-
      Before the horse and the elephant moved, the cannon could make neither capture. Now each line has one piece to
      jump.

  - id: 8
    title: One more piece
    pieces: c1 rC, c3 rS, c6 bS
    block: {move: c1-c6, expect: [c2, c4, c5]}
    lesson: A second screen stops a capture.
    explanation: >-
      The red soldier is already the screen. One more piece, in front of it or behind it, would make two.

  - id: 9
    title: A crowded board
    pieces: e2 rC, e3 rS, e6 bS, e8 bH, b2 bR, g2 rH, i2 rE
    proposals:
      - {move: e2-b2, expect: no-screen}
      - {move: e2-e8, expect: too-many-screens}
      - {move: e2-i2, expect: friendly-destination}
    lesson: A capture needs one screen and an enemy behind it.
    explanation: >-
      Count the pieces in between: none for A, two for B and one for C. Only C has the right number, but it ends on a
      red piece.

  - id: 10
    title: Four red pieces
    pieces: e7 bE, e1 rC, e4 rS, b7 rC, i7 rR, g7 rH
    attackers: {of: e7, expect: [e1]}
    lesson: A cannon needs a piece in between, but a chariot is stopped by one.
    explanation: >-
      The soldier is a screen for the cannon on e1, while the cannon on b7 has none. The horse blocks the chariot, and
      has the wrong shape to capture on e7 itself.
