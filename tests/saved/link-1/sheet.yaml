lang: vi
notation: wxf
exercises:
  - {pieces: "c2 rH, d2 bC, b0 rR", proposals: [c2-e3, {from: b0, by: [0, -1]}], ask: [result, reason, via]}
  - {pieces: "i9 bH, i8 bR", destinations: {from: i9}, ask: [candidates, answer]}
  - {id: 7, pieces: "c2 rH, d4 bS", attackers: {of: d4}}
  - {id: 8, pieces: "c0 rE", block: {move: c0-e2}}
  - {id: 9, pieces: "a0 rH", route: {from: a0, to: c4}}
  - {id: 10, find: {home: red horse}}
  - {id: 11, find: {palace: black}}
  - {id: 12, pieces: "e1 rA, e8 bA", find: {piece: advisor}}
  - {id: 13, pieces: "e5 rS, c3 rS", find: {crossed: red}}
  - {id: 14, pieces: "c2 rH, d4 bS", captures: {by: red}}
  - {id: 15, pieces: "e4 rS, e0 rR", protectors: {of: e4}}
  - {id: 16, pieces: "h0 rH", read: {move: h0-g2}}
  - {id: 17, pieces: "a0 rH", tour: {from: a0, stars: [b2, c4]}}
  - {id: 18, pieces: "e0 rG, e2 rH, e7 bR, d9 bG", legal: [e2-g3]}
  - {id: 19, pieces: "e0 rG, e7 bR, d9 bG", escapes: {side: red}}
  - {id: 20, pieces: "d9 bG, a5 rR, e0 rG", mates: {by: red}}
  - {id: 21, pieces: "d9 bG, a5 rR, e0 rG, i5 bS", free: {by: red}}
  - {id: 22, pieces: "d9 bG, a5 rR, e0 rG, i4 bS", solve: {mate_in: 1, checks_only: true}}
