title:
  en: First capture wins
  zh-Hans: 先吃子者胜
  zh-Hant: 先吃子者勝
  vi: Ai ăn quân trước thì thắng
  ar: أول أسر يفوز
pieces: b0 rH, h0 rH, a3 rS, e3 rS, i3 rS, b9 bH, h9 bH, a6 bS, e6 bS, i6 bS
first: red
turns: 30
red: [{take: 1}]
black: [{take: 1}]
