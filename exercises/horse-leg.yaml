format: 1
title: The horse's leg
intro: >-
  A horse goes one point straight, then one point diagonally outward. The point it steps on first is its **leg**.
  For each move, find the leg before you look at where the horse lands.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
exercises:
  - id: 1
    title: A horse on its own
    pieces: e4 rH
    proposals:
      - {move: e4-f6, expect: clear, via: e5}
    ask: [result, via, reason]
    lesson: The leg lies along the longer part of the move.
    explanation: >-
      The horse goes two ranks up and one file right. Up is the longer part, so the leg is the next point up: e5.
      It is not f5, the diagonal neighbour.

  - id: 2
    title: A horse and its soldier
    pieces: e4 rH, e5 rS
    proposals:
      - {move: e4-f6, expect: leg-blocked, via: e5}
    lesson: Your own piece blocks the leg too.
    explanation: >-
      It does not help that f6 is free, or that the soldier is a friend. If the soldier moved away, that would be a
      new position, and we would check the move again from the start.

  - id: 3
    title: A black soldier arrives
    pieces: e4 rH, f4 bS
    proposals:
      - {move: e4-g5, expect: leg-blocked, via: f4}
    lesson: A horse captures only where it lands.
    explanation: >-
      This move goes two files right, so its leg is f4. The horse cannot capture the soldier on the way and carry on.
      An enemy on the leg stops it just as a friend does.

  - id: 4
    title: A close neighbour
    pieces: e4 rH, f5 bS
    any_placement: true
    proposals:
      - {move: e4-g3, expect: clear, via: f4}
    lesson: Standing near the horse is not the same as blocking it.
    explanation: >-
      Find this move's own leg. The horse goes two files right and one rank down, so the leg is f4. The soldier on f5
      is close by, but it is not on that point.

  - id: 5
    title: A horse and a chariot
    pieces: e4 rH, f6 rR
    proposals:
      - {move: e4-f6, expect: friendly-destination, via: e5}
    lesson: After the leg, look at the landing point.
    explanation: >-
      The shape is right and the leg e5 is empty. The trouble is at the end of the move. That is a different fault
      from a blocked leg, so we record it as "own piece there".

  - id: 6
    title: A horse and a cannon
    pieces: e4 rH, g5 bC
    proposals:
      - {move: e4-g5, expect: capture, via: f4}
    lesson: A horse captures the same way that it moves.
    explanation: >-
      A cannon needs a screen to capture, but a horse needs none. We have only checked how the horse moves: that does
      not make the capture safe, profitable or legal in a real game.

  - id: 7
    title: Four ideas
    pieces: e4 rH, f4 bS, b0 rR
    proposals:
      - {move: e4-g5, expect: leg-blocked, via: f4}
      - {move: e4-g3, expect: leg-blocked, via: f4}
      - {move: e4-d6, expect: clear, via: e5}
      - {move: e4-f6, expect: clear, via: e5}
    ask: [result, via, reason]
    lesson: One blocker stops two moves, and no others.
    explanation: >-
      A and B share the leg f4; C and D share the leg e5. The chariot on b0 plays no part. These are four choices
      from one position, not four moves in a row.

  - id: 8
    title: In the corner
    pieces: a0 rH, b0 rR
    destinations: {from: a0, candidates: [b2, c1], expect: [b2]}
    ask: [candidates, answer]
    lesson: Check the edge first, then the legs.
    explanation: >-
      Six of the horse's eight moves would leave the board, and nothing wraps round to the other side. Of the two that
      are left, b2 has the empty leg a1, and c1 has the chariot on its leg.

  - id: 9
    title: At the river
    pieces: e4 rH, d5 bS, e3 rS
    any_placement: true
    proposals:
      - {move: e4-d6, expect: clear, via: e5}
    lesson: The river makes no difference to a horse.
    explanation: >-
      The river neither stops a horse nor changes its move. The soldiers on d5 and e3 are both next to the horse,
      but neither is on this move's leg.

  - id: 10
    title: Two horses
    pieces: e4 rH, f6 bH, f5 bS
    any_placement: true
    proposals:
      - {move: e4-f6, expect: capture, via: e5}
      - {move: f6-e4, expect: leg-blocked, via: f5}
    lesson: An attack between two horses can be one-way.
    explanation: >-
      Each horse's leg is next to its own starting point: e5 for Red, f5 for Black. B is asked of the position
      shown here, not of the one after A.
