# Printed with the first page layout. Never edit the files in this folder: every release must scan them.
format: 1
title: Week 1
student: Mei
student_id: "0071"
example: {pieces: e4 rH, proposals: [e4-f6]}
exercises:
  - {pieces: "e4 rH, e5 rS", ask: [result, reason, via], proposals: [e4-f6]}
  - {pieces: "e4 rH, f4 bS", proposals: [e4-g5, e4-d6, e4-c3]}
  - {pieces: "b0 rH, c0 rE", destinations: {from: b0}}
  - {pieces: "c2 rH, c3 bR, d4 bS", attackers: {of: d4}}
  - {pieces: b0 rH, route: {from: b0, to: d4}}
  - {pieces: c0 rE, route: {from: c0, to: c6}}
  - {pieces: "a0 rR, a3 rS", proposals: [a0-a5]}
