# Saved with format 1. Never edit the files in this folder: they must keep opening as they are.
format: 1
title: {en: Every key, vi: Mọi khóa}
lang: en
student: Mei
intro: Find the **leg**.
sources: [https://example.com/rules]
seed: 1
generator: 1
layout: record
paper: letter
piece_set: simplified
notation: wxf
black_and_white: true
example: {pieces: e4 rH, proposals: [{move: e4-f6, expect: pass}]}
exercises:
  - id: a
    title: Title
    fen: 9/9/9/9/9/4N4/9/3N5/9/9 w
    side: red
    any_placement: true
    after: [{from: d2, to: f3}]
    ask: [result, reason, via]
    question: Question
    lesson: Lesson
    explanation: Explanation
    proposals: [{move: H5+4, expect: clear, via: e5, slot: one}, {from: e4, by: [-1, -2], expect: clear}]
  - {pieces: "i9 bH, i8 bR", destinations: {from: i9, candidates: [g8, h7], expect: [g8]}, ask: [candidates, answer]}
  - {pieces: [c2 rH, d4 bS], attackers: {of: d4, expect: [c2]}, slot: two}
  - {pieces: c2 rH, block: {move: c2-d4, expect: [c3]}}
  - {pieces: c0 rE, route: {from: c0, to: c6, expect: none}}
