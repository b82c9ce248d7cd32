title:
  en: Chase the general
  zh-Hans: 追将
  zh-Hant: 追將
  vi: Đuổi tướng
  ar: مطاردة الجنرال
pieces: d0 rG, a0 rR, i0 rR, e9 bG, e8 bA, f9 bA, c9 bE, g9 bE
rules: standard
first: red
turns: 10
red: [general]
black: [hold-out]
