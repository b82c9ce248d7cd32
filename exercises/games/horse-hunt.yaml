title:
  en: Two horses after four soldiers
  zh-Hans: 双马捉四兵
  zh-Hant: 雙馬捉四兵
  vi: Hai mã săn bốn tốt
  ar: حصانان وراء أربعة جنود
pieces: a3 rS, c3 rS, g3 rS, i3 rS, b9 bH, h9 bH
first: black
turns: 25
red: [far-rank, take-all]
black: [{take: 2}]
