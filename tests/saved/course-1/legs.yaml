title: Legs
intro: A piece on the leg stops a horse.
exercises:
  - pieces: e4 rH, e5 bS
    proposals: [{move: e4-f6, expect: leg-blocked}]
  - pieces: a0 rH
    destinations: {from: a0, expect: [b2, c1]}
