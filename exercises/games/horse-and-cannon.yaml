title:
  en: Horse and cannon attack
  zh-Hans: 马炮进攻
  zh-Hant: 馬砲進攻
  vi: Mã pháo tấn công
  ar: هجوم الحصان والمدفع
pieces: d0 rG, c4 rH, h2 rC, e6 rS, e9 bG, f9 bA, a6 bS
rules: standard
first: red
turns: 15
red: [general]
black: [general, hold-out]
