title:
  en: Horses and stars
  zh-Hans: 马摘星星
  zh-Hant: 馬摘星星
  vi: Mã hái sao
  ar: الخيول والنجوم
pieces: b0 rH, h9 bH
stars: [b4, c7, d5, e4, f2, g5, h4]
first: red
turns: 25
red: [{stars: 4}, take-all]
black: [{stars: 4}, take-all]
