title:
  en: First to three captures
  zh-Hans: 先吃三子
  zh-Hant: 先吃三子
  vi: Ai ăn ba quân trước
  ar: أول من يأسر ثلاثًا
pieces: a0 rR, h0 rH, b2 rC, a3 rS, c3 rS, e3 rS, g3 rS, i3 rS, i9 bR, b9 bH, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS
first: red
turns: 30
red: [{take: 3}]
black: [{take: 3}]
