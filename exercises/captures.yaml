# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: What can you capture?
  zh-Hans: 能吃谁？
  zh-Hant: 能吃誰？
  vi: Ăn được quân nào?
  ar: ماذا تستطيع أن تأسر؟
intro:
  en: To **capture**, land on an enemy piece and take it off the board. Pieces capture the way they move, but a cannon must jump one piece. Try each piece in turn.
  zh-Hans: 怎么走就怎么吃，只有炮要隔一子。走到对方棋子的位置，把它拿走，就是**吃子**。每个棋子都试一试。
  zh-Hant: 怎麼走就怎麼吃，只有炮要隔一子。走到對方棋子的位置，把它拿走，就是**吃子**。每個棋子都試一試。
  vi: "**Ăn quân** là đi vào chỗ quân địch và nhấc nó ra. Quân đi thế nào thì ăn thế ấy, riêng Pháo phải nhảy qua một quân. Hãy thử từng quân một."
  ar: "**الأسر** أن تصل إلى قطعة الخصم وترفعها عن الرقعة. تأسر القطع كما تتحرك، لكن المدفع يقفز فوق قطعة واحدة. جرّب القطع واحدة واحدة."
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  pieces: b2 rR, g3 rH, b7 bH, b9 bR, f5 bC
  captures: {by: red, expect: [b7, f5]}
  lesson:
    en: Try each piece in turn.
    zh-Hans: 每个棋子都试一试。
    zh-Hant: 每個棋子都試一試。
    vi: Hãy thử từng quân một.
    ar: جرّب القطع واحدة واحدة.
  explanation:
    en: The red chariot can capture the horse, but not the piece behind it. The red horse can capture the cannon.
    zh-Hans: 红车能吃黑马，吃不到马后面的车。红马能吃黑炮。
    zh-Hant: 紅車能吃黑馬，吃不到馬後面的車。紅馬能吃黑炮。
    vi: Xe đỏ ăn được Mã, nhưng không ăn được quân phía sau. Mã đỏ ăn được Pháo.
    ar: تأسر العربة الحمراء الحصان، لا القطعة التي خلفه. ويأسر الحصان الأحمر المدفع.
exercises:
  - id: 1
    pieces: h1 rR, c1 bH, h6 bC, d5 bR
    captures: {by: red, expect: [c1, h6]}

  - id: 2
    pieces: c3 rS, c4 bS, d3 bH
    captures: {by: red, expect: [c4]}

  - id: 3
    pieces: e2 rE, g4 bS, c4 bH, d3 bC
    captures: {by: red, expect: [g4]}

  - id: 4
    pieces: b2 rC, b5 bH, g2 bR
    captures: {by: red, expect: []}
    lesson:
      en: With no screen, a cannon captures nothing.
      zh-Hans: 没有炮架，炮就吃不了子。
      zh-Hant: 沒有炮架，炮就吃不了子。
      vi: Không có ngòi, Pháo không ăn được quân nào.
      ar: بلا حاجز لا يأسر المدفع شيئًا.

  - id: 5
    pieces: d4 rH, d5 bR, e6 bS, b5 bC
    captures: {by: red, expect: [b5]}
    lesson:
      en: A horse cannot capture the piece on its leg.
      zh-Hans: 马吃不到蹩马腿的棋子。
      zh-Hant: 馬吃不到蹩馬腿的棋子。
      vi: Mã không ăn được quân đang cản chân nó.
      ar: لا يأسر الحصان القطعة التي على ساقه.

  - id: 6
    pieces: e7 bC, e6 bS, e3 rS, b7 rR
    captures: {by: black, expect: [e3]}

  - id: 7
    pieces: e0 rG, f2 rA, d0 bS, e1 bH, g3 bS
    captures: {by: red, expect: [d0, e1]}

  - id: 8
    pieces: a9 bR, c7 bH, d7 bA, a4 rS, d5 rC, e6 rH
    captures: {by: black, expect: [a4, d5]}

  - id: 9
    pieces: h2 rC, h4 rH, e2 rE, h8 bR, g6 bS, c2 bH, i4 bS
    captures: {by: red, expect: [c2, g6, h8]}
    lesson:
      en: A screen can make a capture of its own, too.
      zh-Hans: 当炮架的棋子，自己也能吃子。
      zh-Hant: 當炮架的棋子，自己也能吃子。
      vi: Quân làm ngòi cũng tự ăn quân được.
      ar: يستطيع الحاجز أن يأسر هو أيضًا.

  - id: 10
    pieces: g5 bE, c4 bS, i9 bR, i6 bS, e3 rS, c5 rH, i3 rS
    captures: {by: black, expect: []}

  - id: 11
    pieces: e2 rC, e4 rS, b6 rR, g4 rH, e6 bS, e8 bA, b9 bH, g5 bE, h6 bC, i5 bR
    captures: {by: red, expect: [b9, e6, i5]}
