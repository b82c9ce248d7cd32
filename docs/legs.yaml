title: The horse's leg
exercises:
  - pieces: e4 rH, e5 bS        # a red horse, and a black soldier in front of it
    proposals:
      - {move: e4-f6, expect: leg-blocked}
      - {move: e4-g5, expect: clear}
