# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: Board and pieces
  zh-Hans: 认识棋盘和棋子
  zh-Hant: 認識棋盤和棋子
  vi: Bàn cờ và quân cờ
  ar: الرقعة والقطع
intro:
  en: "Pieces stand on **points**, where the lines meet. Red is at the bottom. The **river** runs across the middle. Each side has a **palace**: the nine points of the box with a cross in it."
  zh-Hans: 棋子站在交叉点。红方在下面，中间是**河**。画着斜线的方框叫**九宫**，里面有九个点。红方、黑方各有七种棋子。
  zh-Hant: 棋子站在交叉點。紅方在下面，中間是**河**。畫著斜線的方框叫**九宮**，裡面有九個點。紅方、黑方各有七種棋子。
  vi: "Quân cờ đứng trên **điểm**, nơi các đường gặp nhau. Bên Đỏ ở dưới. **Sông** nằm ở giữa bàn. Mỗi bên có một **cung**: chín điểm của khung vuông có dấu chéo."
  ar: "تقف القطع على **النقاط**، حيث تلتقي الخطوط. الأحمر في الأسفل. يمر **النهر** في الوسط. لكل جانب **قصر**: النقاط التسع في المربع ذي الخطين المتقاطعين."
sources:
  - https://www.xiangqi.com/help/board-and-set-up
example:
  pieces: a0 rR, c2 rH, h7 bR, e6 bS
  find: {piece: chariot, expect: [a0, h7]}
  lesson:
    en: Look at each piece in turn.
    zh-Hans: 一个一个看棋子上的字。
    zh-Hant: 一個一個看棋子上的字。
    vi: Hãy xem từng quân một.
    ar: انظر إلى القطع واحدة واحدة.
  explanation:
    en: One chariot is red and one is black. Both count.
    zh-Hans: 一个红车，一个黑车，两个都要圈。
    zh-Hant: 一個紅車，一個黑車，兩個都要圈。
    vi: Một Xe đỏ và một Xe đen. Cả hai đều được tính.
    ar: عربة حمراء وعربة سوداء. كلتاهما تُحسب.
exercises:
  - id: 1
    pieces: b0 rH, e2 rC, i9 bR
    find: {piece: horse, expect: [b0]}

  - id: 2
    pieces: b2 rC, g2 rH, h7 bC, a9 bR
    find: {piece: cannon, expect: [b2, h7]}

  - id: 3
    find: {palace: red, expect: [d0, d1, d2, e0, e1, e2, f0, f1, f2]}
    lesson:
      en: The corners and the sides of the box count too.
      zh-Hans: 方框的角上、边上的点也算。
      zh-Hant: 方框的角上、邊上的點也算。
      vi: Các điểm ở góc và cạnh khung cũng được tính.
      ar: زوايا المربع وأضلاعه تُحسب أيضًا.

  - id: 4
    pieces: i0 rR, d4 rR, c2 rH, b9 bR
    find: {piece: red chariot, expect: [d4, i0]}

  - id: 5
    pieces: e0 rG, e1 rA, d9 bG, g9 bE, b7 bC
    find: {piece: general, expect: [d9, e0]}
    lesson:
      en: The two generals have different characters.
      zh-Hans: 帅和将，字不同，是同一种棋子。
      zh-Hant: 帥和將，字不同，是同一種棋子。
      vi: Hai quân Tướng mang hai chữ khác nhau.
      ar: على الجنرالين رمزان مختلفان.

  - id: 6
    pieces: c2 rH, f5 rH, h8 bR, e7 bC
    find: {piece: black horse, expect: []}
    lesson:
      en: Both the name and the colour must match.
      zh-Hans: 字要对，颜色也要对。
      zh-Hant: 字要對，顏色也要對。
      vi: Phải đúng cả tên lẫn màu.
      ar: يجب أن يتطابق الاسم واللون معًا.

  - id: 7
    pieces: a3 rS, e5 rS, e2 rE, c6 bS, g4 bS, f9 bA
    find: {piece: soldier, expect: [a3, c6, e5, g4]}

  - id: 8
    pieces: c0 rE, g4 rE, f0 rA, i3 rS, e7 bE, e8 bA
    find: {piece: elephant, expect: [c0, e7, g4]}

  - id: 9
    pieces: e9 bG, d9 bA, c9 bE, g7 bH
    find: {palace: black, expect: [d7, d8, d9, e7, e8, e9, f7, f8, f9]}
    lesson:
      en: A point is in the palace whether or not a piece stands on it.
      zh-Hans: 九宫里的点，有没有棋子都算。
      zh-Hant: 九宮裡的點，有沒有棋子都算。
      vi: Điểm trong cung, có quân hay không cũng được tính.
      ar: النقطة من القصر، سواء وقفت عليها قطعة أم لا.

  - id: 10
    pieces: e0 rG, d0 rA, e1 rA, g0 rE, d9 bG, f7 bA, e6 bS
    find: {piece: advisor, expect: [d0, e1, f7]}

  - id: 11
    pieces: e0 rG, f0 rA, e2 rE, h1 rR, c4 rS, g6 rC, b3 bC, f9 bG, e8 bA, c7 bH, i7 bC, a6 bS
    find: {piece: black cannon, expect: [b3, i7]}
