title:
  en: A first whole game
  zh-Hans: 第一盘棋
  zh-Hant: 第一盤棋
  vi: Ván cờ đầu tiên
  ar: أول لعبة كاملة
pieces: start
first: red
turns: 200
red: [general]
black: [general]
