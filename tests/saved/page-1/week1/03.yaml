format: 1
title: Week 1
exercises:
  - {pieces: "e4 rH, f4 bS", proposals: [e4-g5, e4-d6]}
