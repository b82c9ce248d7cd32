format: 1
title: The soldier's steps
intro: >-
  A soldier steps one point forward, and **never backward**. Once it has crossed the river, it may also step one point
  sideways.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title: Two steps to try
  pieces: g3 rS
  proposals:
    - {move: g3-g4, expect: clear}
    - {move: g3-h3, expect: soldier-sideways}
  lesson: First ask whether the soldier has crossed the river.
  explanation: >-
    Red starts at the bottom, so forward is up the page. This soldier is still on its own side, where forward is its
    only step.
exercises:
  - id: 1
    title: Red sets out
    pieces: c3 rS
    proposals:
      - {move: c3-c5, expect: wrong-shape}
    lesson: A soldier takes one step at a time.
    explanation: >-
      Even its first move is only one point long. To reach c5 it needs two moves, with a stop on c4.

  - id: 2
    title: Black sets out
    pieces: e6 bS
    proposals:
      - {move: e6-e5, expect: clear}
      - {move: e6-e7, expect: soldier-backward}
    lesson: For Black, forward is down the page.
    explanation: >-
      Every soldier marches toward the other side's end of the board. Check its colour before you decide which way is
      forward.

  - id: 3
    title: Further on
    pieces: c5 rS
    proposals:
      - {move: c5-b5, expect: clear}
      - {move: c5-c6, expect: clear}
    lesson: Crossing the river gives a soldier its sideways step.
    explanation: >-
      Rank 5 is already across the river for Red. The soldier may now step left or right, and it can still go forward.

  - id: 4
    title: Two neighbours
    pieces: g5 bS, h5 rH, g4 rS
    proposals:
      - {move: g5-h5, expect: soldier-sideways}
      - {move: g5-g4, expect: capture}
    lesson: A soldier captures the same way that it moves.
    explanation: >-
      Rank 5 is still Black's own side, so this soldier cannot capture sideways yet. A step forward can cross the
      river and capture at once.

  - id: 5
    title: A soldier and a horse
    pieces: d3 bS, c3 bH, d2 rC
    destinations: {from: d3, expect: [d2, e3]}
    lesson: Across the river, there are three steps to try.
    explanation: >-
      Forward captures the cannon, and e3 is empty. The third step would land on Black's own horse.

  - id: 6
    title: Close company
    pieces: h7 rS, h6 bC, h8 rR
    proposals:
      - {move: h7-h8, expect: friendly-destination}
      - {move: h7-h6, expect: soldier-backward}
    lesson: A soldier never steps back, even to capture.
    explanation: >-
      The cannon is behind the soldier, and Red's own chariot is in front. Only the two sideways steps are left.

  - id: 7
    title: One move later
    pieces: e4 rS, a4 rS, d5 bH
    after: [e4-e5]
    proposals:
      - {move: e5-d5, expect: capture}
      - {move: a4-b4, expect: soldier-sideways}
    lesson: Each soldier must cross the river for itself.
    explanation: >-
      One soldier has just crossed, so it can step sideways on its very next move. That changes nothing for the one on
      a4.

  - id: 8
    title: At the far end
    pieces: f0 bS, g0 rE, e0 bR
    proposals:
      - {move: f0-e0, expect: friendly-destination}
      - {move: f0-g0, expect: capture}
    lesson: On the last rank, a soldier can only step sideways.
    explanation: >-
      It does not turn round or become another piece. It still captures enemies and leaves friends alone.

  - id: 9
    title: Four red soldiers
    pieces: d6 bH, d5 rS, e6 rS, d7 rS, c5 rS
    attackers: {of: d6, expect: [d5, e6]}
    lesson: A soldier captures forward or sideways, never diagonally or backward.
    explanation: >-
      All four have crossed the river, so d5 can capture forward and e6 sideways. The soldier on d7 has gone past the
      horse, and c5 is a diagonal step away.

  - id: 10
    title: A journey
    pieces: c6 bS
    route: {from: c6, to: e5, expect: none}
    lesson: A soldier cannot come back to a rank that it has left.
    explanation: >-
      To change files, this soldier must first cross the river to rank 4. From there, e5 is behind it.
