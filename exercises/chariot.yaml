format: 1
title: The chariot's road
intro: >-
  A chariot moves as far as it likes along one straight line, but it **never jumps**. It can capture the first piece
  in its way, if that piece is an enemy.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title: Two roads
  pieces: b2 rR, b6 bH, e2 rC
  proposals:
    - {move: b2-b6, expect: capture}
    - {move: b2-g2, expect: path-blocked}
  lesson: Look at every point along the way.
  explanation: >-
    Slide a finger from the chariot along the line. It can go as far as the first enemy, but it must stop before a
    friend.
exercises:
  - id: 1
    title: A chariot on its own
    pieces: a0 rR
    proposals:
      - {move: a0-a7, expect: clear}
    lesson: A chariot can go a long way in one move.
    explanation: >-
      Seven points along one line are still just one move. The river makes no difference to a chariot.

  - id: 2
    title: Black sets out
    pieces: h7 bR
    proposals:
      - {move: h7-f5, expect: wrong-shape}
      - {move: h7-c7, expect: clear}
    lesson: A chariot keeps to one line.
    explanation: >-
      It may go up, down, left or right. To reach f5 it would have to turn a corner, and that takes two moves.

  - id: 3
    title: A chariot and a soldier
    pieces: i0 rR, i3 rS
    proposals:
      - {move: i0-i5, expect: path-blocked}
    lesson: Your own piece blocks the way too.
    explanation: >-
      It does not help that i5 is empty. Going up, the chariot can stop on i1 or i2, but no further.

  - id: 4
    title: Two horses
    pieces: d6 bR, d2 rH, g6 bH
    proposals:
      - {move: d6-d2, expect: capture}
      - {move: d6-g6, expect: friendly-destination}
    lesson: Look at whose piece is on the landing point.
    explanation: >-
      Both roads are empty, so the landing point decides. The chariot takes an enemy's place, but never a friend's.

  - id: 5
    title: One more piece
    pieces: c1 rR, g1 bC
    block: {move: c1-g1, expect: [d1, e1, f1]}
    lesson: Every point between the two ends must be empty.
    explanation: >-
      It does not matter whose piece it is, or how near the chariot it stands. One piece anywhere on the road is
      enough.

  - id: 6
    title: A busy file
    pieces: b1 rR, b4 bC, b8 bH, f1 rH
    proposals:
      - {move: b1-b8, expect: path-blocked}
      - {move: b1-f1, expect: friendly-destination}
    lesson: A chariot can capture only the first piece it meets.
    explanation: >-
      Going up, it could capture the cannon, but the move would end there. Going right, it must stop on e1 or sooner.

  - id: 7
    title: In the corner
    pieces: i9 bR, f9 bA, i6 rH
    destinations: {from: i9, expect: [g9, h9, i6, i7, i8]}
    lesson: Stop before a friend, or on an enemy.
    explanation: >-
      Going left, the chariot stops before its own advisor. Going down, the horse's point counts too, because the
      chariot can capture there.

  - id: 8
    title: One move later
    pieces: f8 bR, f5 bH, f1 rC, g7 rS
    after: [f5-d4]
    proposals:
      - {move: f8-f1, expect: capture}
      - {move: f8-i8, expect: clear}
    lesson: Only a piece on the road itself can block it.
    explanation: >-
      The horse has left file f, so that road is open now. The soldier on g7 is beside the other road, not on it.

  - id: 9
    title: Four black pieces
    pieces: e4 rH, e8 bR, e6 bS, a4 bR, h4 bC
    attackers: {of: e4, expect: [a4]}
    lesson: Being on the same line is not enough.
    explanation: >-
      The chariot on e8 is stuck behind its own soldier, which is two steps from the horse. The cannon has no piece to
      jump.

  - id: 10
    title: A journey
    pieces: a0 rR, a3 rS, c0 rE
    route: {from: a0, to: d5, expect: 3}
    lesson: Each turn of a corner starts a new move.
    explanation: >-
      On an empty board two moves would do, through a5 or d0. The soldier blocks one way and the elephant blocks the
      other, so it takes one more.
