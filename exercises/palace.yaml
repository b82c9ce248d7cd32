format: 1
title: Inside the palace
intro: >-
  A general steps one point up, down, left or right, and an advisor steps one point diagonally. Both must stay in
  their **palace**, the box with a cross in it.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title: Two steps to try
  pieces: d1 rG
  proposals:
    - {move: d1-e1, expect: clear}
    - {move: d1-c1, expect: leaves-palace}
  lesson: Check the step, then check the palace.
  explanation: >-
    Both steps have a general's shape. The palace is three points wide, from file d to file f, so only A stays inside.
exercises:
  - id: 1
    title: A general on its own
    pieces: e0 rG
    proposals:
      - {move: e0-e1, expect: clear}
      - {move: e0-f0, expect: clear}
    lesson: A general takes one step, straight ahead, back or sideways.
    explanation: >-
      The palace has nine points, and those on its edge count as inside. A general can visit all nine, one step at a
      time.

  - id: 2
    title: An advisor on its own
    pieces: d9 bA
    proposals:
      - {move: d9-d8, expect: wrong-shape}
      - {move: d9-e8, expect: clear}
    lesson: An advisor follows the cross in the palace.
    explanation: >-
      It uses only five points: the four corners and the centre. From a corner, its only step is to the centre.

  - id: 3
    title: Black's general
    pieces: f7 bG
    proposals:
      - {move: f7-f6, expect: leaves-palace}
      - {move: f7-e8, expect: wrong-shape}
    lesson: A general stays inside and never steps diagonally.
    explanation: >-
      Black's palace ends at rank 7. The slanting line to e8 is a path for advisors, not for the general.

  - id: 4
    title: Two visitors
    pieces: f2 rA, g3 bS, e1 bH
    proposals:
      - {move: f2-e1, expect: capture}
      - {move: f2-g3, expect: leaves-palace}
    lesson: An advisor captures only inside its palace.
    explanation: >-
      Both black pieces are one diagonal step away. The horse has come into the palace, but the advisor cannot go out
      after the soldier.

  - id: 5
    title: On the back rank
    pieces: e9 bG, d9 bA, e8 rS
    destinations: {from: e9, expect: [e8, f9]}
    lesson: A general captures the same way that it moves.
    explanation: >-
      Try left, right and down. Its own advisor holds d9, but the soldier on e8 is an enemy and can be captured.

  - id: 6
    title: Side by side
    pieces: e0 rG, d0 rA, e1 rA
    proposals:
      - {move: e0-d0, expect: friendly-destination}
    lesson: Two pieces never share a point.
    explanation: >-
      The step has the right shape and stays in the palace. But the general cannot capture its advisor or swap places
      with it.

  - id: 7
    title: One move later
    pieces: e9 bG, e8 bA, f9 bA, d7 rC
    after: [e9-d9]
    proposals:
      - {move: e8-d7, expect: capture}
      - {move: d9-e9, expect: clear}
    lesson: Generals and advisors can step forward and back.
    explanation: >-
      The advisor goes forward along the cross to a corner. The general may go back to the point it has just left.

  - id: 8
    title: A guest in the palace
    pieces: e1 rG, d0 rA, f2 rA, d1 bS
    attackers: {of: d1, expect: [e1]}
    lesson: Standing next to a piece is not always enough to capture it.
    explanation: >-
      The soldier is one straight step from both the general and the advisor on d0. Only the general moves that way.

  - id: 9
    title: Black's guards
    pieces: d8 bG, e8 bA, f7 bA, c8 rH, d7 rS
    proposals:
      - {move: e8-f7, expect: friendly-destination}
      - {move: d8-d7, expect: capture}
      - {move: d8-c8, expect: leaves-palace}
    lesson: Check the shape, the palace and the landing point.
    explanation: >-
      All three steps have the right shape. Only B both stays in the palace and lands on a point that no friend holds.

  - id: 10
    title: A journey
    pieces: d0 rG, e1 rA, e0 rR
    route: {from: d0, to: f0, expect: 6}
    lesson: A general must walk round its own pieces.
    explanation: >-
      The chariot and the advisor close off e0 and e1. The general has to go up to rank 2, across through e2, and down
      again.
