format: 1
title: Two weeks
subtitle: Spring term
author: The club
chapters:
  - title: {en: Our horse, zh-Hans: 我们的马}
    from: legs.yaml
    teaches: [horse, soldier]
    goal: Each child finds the leg.
    say: One straight, then one slanting.
    watch: Some jump over the leg.
    play: Swap colours after each game.
    game: horse-stars
    example:
      pieces: b0 rH
      proposals: [{move: b0-c2, expect: clear}]
    show:
      - pieces: b0 rH, b1 bS
        proposals: [{move: b0-a2, expect: leg-blocked}]
    home:
      pieces: i0 rH, i1 bS
      destinations: {from: i0, expect: [g1]}
  - title: Our chariot
    intro: A chariot slides.
    teaches: [chariot]
    from: ["legs.yaml:2"]
    exercises:
      - pieces: a0 rR, a5 bS
        proposals: [{move: a0-a5, expect: capture}]
