title:
  en: Horses and stars
  zh-Hans: 马摘星星
  zh-Hant: 馬摘星星
  vi: Mã hái sao
  ar: الخيول والنجوم
pieces: b0 rH, h9 bH
stars: [a7, c5, d3, d8, e6, f1, f6, g4, i2]
first: red
turns: 25
red: [{stars: 5}, take-all]
black: [{stars: 5}, take-all]
