# Printed with the second page layout. Never edit the files in this folder: every release must scan them.
format: 1
title: Week 2
layout: grid
intro: A horse goes one point straight, then one point slanting.
example: {pieces: b1 rH, proposals: [b1-c3, b1-d3]}
exercises:
  - {pieces: "e4 rH, e5 rS", proposals: [e4-f6], question: May it pass a friend?}
  - {pieces: "a0 rR, a3 rS, i9 bG", any_placement: true, proposals: [a0-a5, a0-d0, {from: a0, by: [-1, 0]}]}
  - {pieces: "b0 rH, c0 rE, c2 bS", destinations: {from: b0}}
  - {pieces: "c2 rH, c3 bR, d4 bS", attackers: {of: d4}}
  - {pieces: b0 rH, tour: {from: b0, stars: [c2, d4]}}
  - {pieces: "e0 rG, d9 bG, f9 bA, b4 rR", solve: {mate_in: 1}}
