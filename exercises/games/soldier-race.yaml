title:
  en: The soldiers' race
  zh-Hans: 小兵赛跑
  zh-Hant: 小兵賽跑
  vi: Tốt chạy đua
  ar: سباق الجنود
pieces: a3 rS, c3 rS, e3 rS, g3 rS, i3 rS, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS
first: red
turns: 30
red: [far-rank, take-all]
black: [far-rank, take-all]
