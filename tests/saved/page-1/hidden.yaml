# Printed with the first page layout. Never edit the files in this folder: every release must scan them.
format: 1
title: Hidden marks
student: Mei
exercises:
  - {pieces: "c9 bE, d9 bA, e9 bG, g7 bH", find: {palace: black}}
  - {pieces: "e0 rG, e1 rA, d9 bG, b7 bC", find: {piece: general}}
  - {pieces: "c1 rC, c3 rS, c6 bS", block: {move: c1-c6}}
  - {pieces: "e4 rH", destinations: {from: e4}}
  - {pieces: "e4 rH, e5 bS", proposals: [e4-f6, e4-c3]}
  - {pieces: "e4 rH, f4 bS", proposals: [e4-g5, e4-d6]}
