# An xqsheet worksheet. Check it with `xqsheet verify FILE`; print it with `xqsheet render FILE`.
#
# Points: files a-i from left to right, ranks 0-9 from bottom to top, with Red at the bottom.
# Pieces: r or b, then G general, A advisor, E elephant, H horse, R chariot, C cannon, S soldier.
# `expect` is what you think the answer is. The key is always computed, and a wrong claim is reported.
format: 1
title: My worksheet
intro: Look at each board. Pieces move from point to point, where the lines cross.
exercises:
  # Can the piece make each move, and why?
  - title: A horse at home
    pieces: c2 rH, d2 bC, b0 rR
    proposals:
      - {move: c2-b4, expect: clear}
      - {move: c2-e3, expect: leg-blocked, via: d2}
    ask: [result, reason]   # add `via` to ask for the leg too
    explanation: Each move has its **own** leg.   # only the key shows this

  # Where can this piece go?
  - pieces: i9 bH, i8 bR
    destinations: {from: i9, expect: [g8]}

  # Which pieces can capture the one on this point?
  - pieces: c2 rH, d0 rC, d4 bS
    attackers: {of: d4, expect: [c2]}

  # Where would one more piece stop this move?
  - pieces: c0 rE
    block: {move: c0-e2, expect: [d1]}

  # How few moves take this piece to that point?
  - pieces: a0 rH
    route: {from: a0, to: c4, expect: 2}
