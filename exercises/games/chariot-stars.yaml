title:
  en: Chariots and stars
  zh-Hans: 车摘星星
  zh-Hant: 車摘星星
  vi: Xe hái sao
  ar: العربات والنجوم
pieces: a0 rR, i9 bR
stars: [b2, b5, c7, d2, e4, f7, g2, h4, h7]
first: red
turns: 25
red: [{stars: 5}, take-all]
black: [{stars: 5}, take-all]
