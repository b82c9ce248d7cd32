title:
  en: Chariot and horse attack
  zh-Hans: 车马进攻
  zh-Hant: 車馬進攻
  vi: Xe mã tấn công
  ar: هجوم العربة والحصان
pieces: d0 rG, a0 rR, g4 rH, e9 bG, e8 bA, f9 bA, c9 bE, i6 bS
rules: standard
first: red
turns: 15
red: [general]
black: [general, hold-out]
