title:
  en: The cannons' duel
  zh-Hans: 炮打隔子
  zh-Hant: 砲打隔子
  vi: Pháo đấu pháo
  ar: مبارزة المدافع
pieces: b2 rC, h2 rC, a3 rS, c3 rS, e3 rS, g3 rS, i3 rS, b7 bC, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS
first: red
turns: 30
red: [{take: 3}]
black: [{take: 3}]
