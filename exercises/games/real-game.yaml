title:
  en: A real game
  zh-Hans: 正式对局
  zh-Hant: 正式對局
  vi: Ván cờ thật
  ar: لعبة حقيقية
pieces: start
rules: standard
first: red
turns: 200
red: [general]
black: [general]
