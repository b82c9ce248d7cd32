title:
  en: A chariot against five soldiers
  zh-Hans: 一车战五兵
  zh-Hant: 一車戰五兵
  vi: Một xe đấu năm tốt
  ar: عربة ضد خمسة جنود
pieces: a3 rS, c4 rS, e3 rS, g4 rS, i3 rS, e9 bR
first: red
turns: 25
red: [far-rank, take-all]
black: [{take: 3}]
