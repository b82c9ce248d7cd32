title:
  en: The elephants' wall
  zh-Hans: 双象守河
  zh-Hant: 雙象守河
  vi: Bức tường tượng
  ar: جدار الفيلة
pieces: c3 rS, e3 rS, g3 rS, c9 bE, g9 bE, d9 bA, f9 bA
first: red
turns: 25
red: [far-rank]
black: [{take: 2}, hold-out]
