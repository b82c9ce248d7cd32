title:
  en: Storm the palace
  zh-Hans: 攻打九宫
  zh-Hant: 攻打九宮
  vi: Công phá cửu cung
  ar: اقتحام القصر
pieces: e0 rG, a0 rR, g4 rH, c5 rS, e3 rS, e9 bG, d9 bA, f9 bA, g6 bS, i6 bS
first: red
turns: 20
red: [general]
black: [general, hold-out]
