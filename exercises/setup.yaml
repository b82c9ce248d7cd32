# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: Setting up
  zh-Hans: 摆棋子
  zh-Hant: 擺棋子
  vi: Bày quân
  ar: ترتيب القطع
intro:
  en: "From each corner: **chariot, horse, elephant, advisor**. General in the middle. Cannons two steps ahead of the horses. Five soldiers in front, with gaps."
  zh-Hans: 车马相仕两边排，帅在中间坐下来。**炮**在马前面两格，五个**兵**再往前一排，隔一个点站一个。黑方也这样摆。
  zh-Hant: 車馬相仕兩邊排，帥在中間坐下來。**炮**在馬前面兩格，五個**兵**再往前一排，隔一個點站一個。黑方也這樣擺。
  vi: "Từ mỗi góc vào: **Xe, Mã, Tượng, Sĩ**. Tướng ở chính giữa. Pháo đứng trước Mã hai bước. Năm Tốt đứng hàng trên nữa, cứ cách một điểm một quân."
  ar: "من كل زاوية: **عربة، حصان، فيل، مستشار**. الجنرال في الوسط. المدفع أمام الحصان بخطوتين. وفي المقدمة خمسة جنود، بين كل اثنين نقطة فارغة."
sources:
  - https://www.xiangqi.com/help/board-and-set-up
example:
  pieces: a9 bR, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, i9 bR, b7 bC, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS
  find: {home: black horse, expect: [b9, h9]}
  lesson:
    en: Both sides set up the same way.
    zh-Hans: 两边的摆法一样。
    zh-Hant: 兩邊的擺法一樣。
    vi: Hai bên bày quân giống nhau.
    ar: يرتب الجانبان قطعهما بالطريقة نفسها.
  explanation:
    en: Each horse starts between a chariot and an elephant.
    zh-Hans: 每匹马都站在车和象的中间。
    zh-Hant: 每匹馬都站在車和象的中間。
    vi: Mỗi Mã đứng giữa một Xe và một Tượng.
    ar: يبدأ كل حصان بين عربة وفيل.
exercises:
  - id: 1
    pieces: a9 bR, i9 bR
    find: {home: red chariot, expect: [a0, i0]}

  - id: 2
    pieces: e9 bG
    find: {home: red general, expect: [e0]}

  - id: 3
    pieces: a9 bR, b9 bH, h9 bH, i9 bR
    find: {home: red horse, expect: [b0, h0]}

  - id: 4
    pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR
    find: {home: red advisor, expect: [d0, f0]}

  - id: 5
    pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR
    find: {home: red elephant, expect: [c0, g0]}

  - id: 6
    pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR, b7 bC, h7 bC
    find: {home: red cannon, expect: [b2, h2]}

  - id: 7
    pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR, b7 bC, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS
    find: {home: red soldier, expect: [a3, c3, e3, g3, i3]}
    lesson:
      en: Soldiers start one step short of the river bank.
      zh-Hans: 兵和卒离河边还有一格。
      zh-Hant: 兵和卒離河邊還有一格。
      vi: Lúc đầu, Tốt đứng cách bờ sông một bước.
      ar: يبدأ الجنود على بعد خطوة من ضفة النهر.

  - id: 8
    pieces: a9 bR, b9 bH, d9 bA, e9 bG, f9 bA, h9 bH, i9 bR, b7 bC, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS, g4 rE
    find: {piece: black elephant, expect: []}
    lesson:
      en: A gap in the row shows which piece is missing.
      zh-Hans: 看看哪里空着，就知道少了谁。
      zh-Hant: 看看哪裡空著，就知道少了誰。
      vi: Nhìn chỗ trống là biết thiếu quân nào.
      ar: الفراغ في الصف يدل على القطعة الناقصة.

  - id: 9
    find: {home: red advisor, expect: [d0, f0]}

  - id: 10
    pieces: c2 rH, f4 rH, e2 rC, g7 bH
    find: {home: red horse, expect: [b0, h0]}
    lesson:
      en: A piece that has moved is no longer where it started.
      zh-Hans: 棋子走过了，就不在开始的位置了。
      zh-Hant: 棋子走過了，就不在開始的位置了。
      vi: Quân đã đi thì không còn ở chỗ ban đầu.
      ar: القطعة التي تحركت لم تعد في مكان بدايتها.

  - id: 11
    pieces: e2 rE, c4 rE, e1 rA, b1 rR, e7 bE
    find: {home: red elephant, expect: [c0, g0]}
