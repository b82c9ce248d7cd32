format: 1
title: All seven pieces
intro: >-
  Name the piece, and check the **shape** of its move. Then think about the palace and the river, what stands on the
  way, and what is on the landing point.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title: Two pieces, one target
  pieces: c2 rH, d0 rC, d4 bS
  proposals:
    - {move: c2-d4, expect: capture, via: c3}
    - {move: d0-d4, expect: no-screen}
  lesson: Each piece has its own rule.
  explanation: >-
    Nothing stands in the way of either piece. That is just what a horse needs, but a cannon needs one piece to jump.
exercises:
  - id: 1
    title: Opening steps
    pieces: a0 rR, a3 rS
    proposals:
      - {move: a0-a5, expect: path-blocked}
      - {move: a3-a4, expect: clear}
    lesson: Always start from the board that you see.
    explanation: >-
      The soldier could step forward, but it has not moved yet. It still stands on the chariot's road.

  - id: 2
    title: At home
    pieces: e9 bG, f9 bA
    proposals:
      - {move: f9-e8, expect: clear}
      - {move: e9-d9, expect: clear}
    lesson: Generals step straight, and advisors step diagonally.
    explanation: >-
      They share a palace, but not a way of moving. Both of these steps end inside it.

  - id: 3
    title: Red's front line
    pieces: g4 rE, c4 rS
    proposals:
      - {move: g4-e6, expect: crosses-river, via: f5}
      - {move: c4-d4, expect: soldier-sideways}
    lesson: The river matters to elephants and soldiers.
    explanation: >-
      An elephant may never cross it. A soldier must cross it before it can step sideways.

  - id: 4
    title: A horse and its neighbours
    pieces: b9 bH, c9 bE, c7 rS
    destinations: {from: b9, candidates: [a7, c7, d8], expect: [a7, c7]}
    lesson: Find the leg of each move.
    explanation: >-
      The moves to a7 and c7 share the empty leg b8. The move to d8 starts sideways, where the elephant stands.

  - id: 5
    title: A red visitor
    pieces: c9 bE, d9 bH, d8 rR, e7 rS
    proposals:
      - {move: c9-e7, expect: eye-blocked, via: d8}
      - {move: d9-e7, expect: leg-blocked, via: d8}
    lesson: One point can be both an eye and a leg.
    explanation: >-
      The elephant goes diagonally through d8, and the horse steps straight onto it first. One chariot stops them
      both.

  - id: 6
    title: Two long moves
    pieces: h2 rC, h7 bC, h9 bH, b4 rR, b7 bR
    proposals:
      - {move: h2-h9, expect: capture}
      - {move: b4-b7, expect: capture}
    lesson: A cannon captures over one piece, and a chariot over none.
    explanation: >-
      Count the pieces between the start and the target. An enemy piece can be a screen just as a friend can.

  - id: 7
    title: Black moves on
    pieces: f3 bS, f2 bC, g5 bH
    proposals:
      - {move: f3-f2, expect: friendly-destination}
      - {move: g5-h3, expect: clear, via: g4}
    lesson: No piece may land on a friend.
    explanation: >-
      Forward is the right way for the soldier, but its own cannon is there. The horse has an empty leg, and the river
      does not stop it.

  - id: 8
    title: Four black pieces
    pieces: e5 rH, e6 bS, e9 bR, b5 bC, c5 bE
    attackers: {of: e5, expect: [b5, e6]}
    lesson: Try each piece with its own rule.
    explanation: >-
      The soldier captures forward, but it blocks the chariot behind it. The elephant cannot reach e5, but it is the
      cannon's screen.

  - id: 9
    title: One move later
    pieces: d0 rG, e1 rA, f2 rH, c0 bS, d2 bC
    after: [f2-g4]
    proposals:
      - {move: e1-f2, expect: clear}
      - {move: d0-c0, expect: leaves-palace}
      - {move: e1-d2, expect: capture}
    lesson: Check every move on the board as it is now.
    explanation: >-
      The horse has left f2, so the advisor has room there. The cannon is inside the palace and can be captured, but
      the soldier is just outside.

  - id: 10
    title: A journey
    pieces: b0 rH, c0 rE
    route: {from: b0, to: d1, expect: 3}
    lesson: A blocked leg can turn one move into several.
    explanation: >-
      One move would do if the elephant were not on the leg c0. The horse must go away first, and come to d1 from
      another side.
