format: 1
title: The elephant's eye
intro: >-
  An elephant moves exactly two points diagonally and never crosses the river. The point in the middle is its **eye**,
  and any piece there blocks the move.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title: Two ways from home
  pieces: c0 rE, b1 bH
  proposals:
    - {move: c0-e2, expect: clear, via: d1}
    - {move: c0-a2, expect: eye-blocked, via: b1}
  lesson: Each move has its own eye.
  explanation: >-
    Count two points along the diagonal. The first is the eye, and the second is where the elephant lands.
exercises:
  - id: 1
    title: An elephant on its own
    pieces: g0 rE
    proposals:
      - {move: g0-i2, expect: clear, via: h1}
    ask: [result, via, reason]
    lesson: The eye is halfway along the move.
    explanation: >-
      Slide a finger along the diagonal and count "eye, land". Look at both points every time.

  - id: 2
    title: An elephant and a cannon
    pieces: e7 bE, d8 rC
    proposals:
      - {move: e7-c9, expect: eye-blocked, via: d8}
    ask: [result, via, reason]
    lesson: An elephant captures only where it lands.
    explanation: >-
      The elephant cannot jump over the cannon or take it on the way. It does not help that c9 is empty.

  - id: 3
    title: Red's choice
    pieces: c4 rE
    proposals:
      - {move: c4-e6, expect: crosses-river, via: d5}
      - {move: c4-d3, expect: wrong-shape}
    lesson: An elephant always goes two points, on its own side of the river.
    explanation: >-
      A has the right shape, but a red elephant never goes past rank 4. B stops halfway, and an elephant cannot take
      half a move.

  - id: 4
    title: Black's back rank
    pieces: g9 bE, e7 bC, i7 rH
    proposals:
      - {move: g9-i7, expect: capture, via: h8}
      - {move: g9-e7, expect: friendly-destination, via: f8}
    lesson: After the eye, look at the landing point.
    explanation: >-
      Both eyes are empty, so the landing point decides. An enemy there is captured, but a friend keeps its place.

  - id: 5
    title: One more piece
    pieces: i2 rE, g4 bS
    block: {move: i2-g4, expect: [h3]}
    lesson: Only one point can block an elephant's move.
    explanation: >-
      The elephant passes over just one point on its way. A piece on h2 or i3 would be close by, but not on the
      diagonal.

  - id: 6
    title: Close neighbours
    pieces: e2 rE, e3 rS, d2 bH, g4 bC
    proposals:
      - {move: e2-c4, expect: clear, via: d3}
      - {move: e2-g4, expect: capture, via: f3}
    lesson: Standing near the elephant is not the same as blocking it.
    explanation: >-
      The soldier and the horse are next to the elephant along the lines. An eye is always a diagonal neighbour, so
      neither is in the way.

  - id: 7
    title: A soldier in sight
    pieces: g5 bE, f6 bR, e3 rS
    proposals:
      - {move: g5-e3, expect: crosses-river, via: f4}
      - {move: g5-e7, expect: eye-blocked, via: f6}
    lesson: The river and the eye are two different checks.
    explanation: >-
      The elephant stays on its own side even when there is something to capture. Going back, its own chariot blocks
      it just as an enemy would.

  - id: 8
    title: Two elephants
    pieces: e7 bE, c9 bE, f6 rS, c5 rS
    destinations: {from: e7, candidates: [c5, c9, g5, g9], expect: [c5, g9]}
    lesson: Try all four diagonals, one at a time.
    explanation: >-
      The soldier on f6 fills the eye for g5, and the other elephant holds c9. The soldier on c5 is on a landing
      point, so it can be captured.

  - id: 9
    title: One move later
    pieces: c0 rE, a2 rE, d1 rH, e2 bC
    after: [d1-c3]
    proposals:
      - {move: c0-a2, expect: friendly-destination, via: b1}
      - {move: c0-e2, expect: capture, via: d1}
    lesson: An eye opens as soon as the piece on it leaves.
    explanation: >-
      The horse stood on d1, but only the board as it is now counts. The other elephant has not moved, so a2 is still
      taken.

  - id: 10
    title: A journey
    pieces: c0 rE, d1 bH
    route: {from: c0, to: g0, expect: 4}
    lesson: When an eye is blocked, look for a way round.
    explanation: >-
      With d1 empty, two moves would do, through e2. The horse is on that eye, so the elephant goes round by a2 and c4
      to reach e2.
