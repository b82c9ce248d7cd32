title:
  en: Horses and stars
  zh-Hans: 马摘星星
  zh-Hant: 馬摘星星
  vi: Mã hái sao
  ar: الخيول والنجوم
pieces: b0 rH, h9 bH
stars: [b4, c6, d2, e5, f7, g3, h5]
first: red
turns: 25
red: [{stars: 4}, take-all]
black: [{stars: 4}, take-all]
