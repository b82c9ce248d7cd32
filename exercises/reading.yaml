# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: Reading moves
  zh-Hans: 读棋谱
  zh-Hant: 讀棋譜
  vi: Đọc nước đi
  ar: قراءة النقلات
intro:
  en: "Read **piece, line, way, number**. R chariot, P soldier, K general; + forward, - back, = across. Each side counts lines from its right. Number: steps if on the same line, else the new line."
  zh-Hans: 一看棋子二看路，三看方向四看数。各从自己的右边数路。**进**向前，**退**向后，**平**横走。直走数格子，横走、斜走看到第几路。
  zh-Hant: 一看棋子二看路，三看方向四看數。各從自己的右邊數路。**進**向前，**退**向後，**平**橫走。直走數格子，橫走、斜走看到第幾路。
  vi: Đọc **quân, cột, hướng, số**. B là Tốt, Tg là Tướng. Dấu . là tiến, / là lùi, - là ngang. Mỗi bên đếm cột từ bên phải mình. Đi dọc thì số là số bước; đi ngang, chéo thì là cột mới.
  ar: "**قطعة، عمود، اتجاه، رقم**. عربة R، مدفع C، حصان H، فيل E، مستشار A، جنرال K، جندي P. تقدم (+)، رجوع (-)، جانبًا (=). كل جانب يعد من يمينه. الرقم خطوات على العمود نفسه، وإلا فالعمود الجديد."
example:
  pieces: h2 rC
  side: red
  read: {move: C2=5, expect: [e2]}
  lesson:
    en: Piece, line, way, number.
    zh-Hans: 棋子、第几路、方向、数字。
    zh-Hant: 棋子、第幾路、方向、數字。
    vi: Quân, cột, hướng, số.
    ar: قطعة، عمود، اتجاه، رقم.
  explanation:
    en: The cannon is on line 2, counting from Red's right. It goes across to line 5.
    zh-Hans: 从红方的右边数，炮在二路。它横着走到五路。
    zh-Hant: 從紅方的右邊數，炮在二路。它橫著走到五路。
    vi: Đếm từ bên phải của Đỏ, Pháo ở cột 2. Nó đi ngang sang cột 5.
    ar: المدفع على العمود 2 من يمين الأحمر. يسير جانبًا إلى العمود 5.
exercises:
  - id: 1
    pieces: i0 rR
    side: red
    read: {move: R1+2, expect: [i2]}

  - id: 2
    pieces: c3 rS, e3 rS, g3 rS
    side: red
    read: {move: P7+1, expect: [c4]}

  - id: 3
    pieces: b2 rC, h2 rC
    side: red
    read: {move: C8=6, expect: [d2]}

  - id: 4
    pieces: f7 rR, d5 rR
    side: red
    read: {move: R4-3, expect: [f4]}

  - id: 5
    pieces: b0 rH, h0 rH
    side: red
    read: {move: H2+3, expect: [g2]}
    lesson:
      en: For a horse, an elephant or an advisor, the last number is the new line.
      zh-Hans: 马、相（象）、仕（士）斜着走，最后的数是到第几路。
      zh-Hant: 馬、相（象）、仕（士）斜著走，最後的數是到第幾路。
      vi: Với Mã, Tượng và Sĩ, số cuối là cột mới.
      ar: للحصان والفيل والمستشار، الرقم الأخير هو العمود الجديد.

  - id: 6
    pieces: c0 rE, g0 rE
    side: red
    read: {move: E7+9, expect: [a2]}

  - id: 7
    pieces: e0 rG, e1 rA, d2 rA
    side: red
    read: {move: A5-4, expect: [f0]}

  - id: 8
    pieces: a9 bR, i9 bR
    side: black
    read: {move: R1+2, expect: [a7]}
    lesson:
      en: Each side counts the lines from its own seat.
      zh-Hans: 轮到谁走，就从谁那边数路。
      zh-Hant: 輪到誰走，就從誰那邊數路。
      vi: Mỗi bên đếm cột từ chỗ ngồi của mình.
      ar: يعد كل جانب الأعمدة من مكان جلوسه.

  - id: 9
    pieces: e9 bG, e8 bA
    side: black
    read: {move: K5=4, expect: [d9]}

  - id: 10
    pieces: c7 bH, g7 bH, c6 bS, g5 bS
    side: black
    read: {move: H7+6, expect: [f5]}

  - id: 11
    pieces: b2 rC, h2 rC, b7 bC, h7 bC, b9 bH, h9 bH
    side: red
    read: {move: C8+7, expect: [b9]}
    lesson:
      en: A capture is written like any other move.
      zh-Hans: 吃子的写法和走子一样。
      zh-Hant: 吃子的寫法和走子一樣。
      vi: Nước ăn quân được ghi như mọi nước khác.
      ar: يُكتب الأسر مثل أي نقلة أخرى.
