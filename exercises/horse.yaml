# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: The horse's move
  zh-Hans: 马走日
  zh-Hant: 馬走日
  vi: Nước đi của Mã
  ar: نقلة الحصان
intro:
  en: A horse goes **one step straight, then one step slanting outward**. That is one move. It can cross the river, and it captures an enemy where it lands.
  zh-Hans: 马走日，象走田。马**先直走一格，再向外斜走一格**，走到“日”字的对角。马能过河，落在哪里就吃哪里的对方棋子。
  zh-Hant: 馬走日，象走田。馬**先直走一格，再向外斜走一格**，走到「日」字的對角。馬能過河，落在哪裡就吃哪裡的對方棋子。
  vi: Mã **đi thẳng một bước, rồi chéo ra ngoài một bước**. Đó là một nước. Mã qua sông được, và ăn quân địch ở điểm nó đến.
  ar: يسير الحصان **خطوة مستقيمة، ثم خطوة مائلة إلى الخارج**. هذه نقلة واحدة. يمكنه عبور النهر، ويأسر الخصم حيث يصل.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  pieces: d3 rH
  destinations: {from: d3, expect: [b2, b4, c1, c5, e1, e5, f2, f4]}
  lesson:
    en: Straight, then slanting.
    zh-Hans: 先直走，再斜走。
    zh-Hant: 先直走，再斜走。
    vi: Đi thẳng, rồi đi chéo.
    ar: خطوة مستقيمة، ثم مائلة.
  explanation:
    en: Start up, down, left or right. Each way leads to two points.
    zh-Hans: 上、下、左、右都试试，每边能到两个点。
    zh-Hant: 上、下、左、右都試試，每邊能到兩個點。
    vi: Thử lên, xuống, trái, phải. Mỗi hướng dẫn đến hai điểm.
    ar: ابدأ إلى الأعلى أو الأسفل أو اليسار أو اليمين. كل اتجاه يوصل إلى نقطتين.
exercises:
  - id: 1
    pieces: b0 rH
    proposals:
      - {move: b0-c2, expect: clear}

  - id: 2
    pieces: g2 rH
    proposals:
      - {move: g2-g4, expect: wrong-shape}
      - {move: g2-e3, expect: clear}

  - id: 3
    pieces: i0 rH
    destinations: {from: i0, expect: [g1, h2]}

  - id: 4
    pieces: h9 bH
    proposals:
      - {move: h9-g7, expect: clear}
      - {move: h9-f7, expect: wrong-shape}
    lesson:
      en: Two slanting steps are the elephant's move.
      zh-Hans: 斜走两格是“田”字，不是“日”字。
      zh-Hant: 斜走兩格是「田」字，不是「日」字。
      vi: Đi chéo hai bước là nước của Tượng.
      ar: الخطوتان المائلتان هما نقلة الفيل.

  - id: 5
    pieces: c4 rH, a3 rS, d6 bR
    proposals:
      - {move: c4-a3, expect: friendly-destination}
      - {move: c4-d6, expect: capture}
      - {move: c4-e2, expect: wrong-shape}

  - id: 6
    pieces: a6 bH, b8 bR, c5 rS
    destinations: {from: a6, expect: [b4, c5, c7]}

  - id: 7
    pieces: h0 rH
    route: {from: h0, to: f4, expect: 2}

  - id: 8
    pieces: e6 bS, d4 rH, g4 rH, a6 rR
    attackers: {of: e6, expect: [a6, d4]}

  - id: 9
    pieces: f6 bH, e8 bA, h7 bR, g4 rE
    destinations: {from: f6, expect: [d5, d7, e4, g4, g8, h5]}

  - id: 10
    pieces: c3 rS, c5 bH, e5 bH, c2 bS
    attackers: {of: c3, expect: []}
    lesson:
      en: Being close is not enough. The shape must be right.
      zh-Hans: 离得近还不够，走法要对。
      zh-Hant: 離得近還不夠，走法要對。
      vi: Đứng gần thôi chưa đủ, phải đúng cách đi.
      ar: القرب لا يكفي. يجب أن يكون الشكل صحيحًا.

  - id: 11
    pieces: f3 rH
    route: {from: f3, to: f4, expect: 3}
    lesson:
      en: For a horse, the very next point is a long way off.
      zh-Hans: 马想去紧挨着的点，也要绕一圈。
      zh-Hant: 馬想去緊挨著的點，也要繞一圈。
      vi: Với Mã, điểm sát bên cũng phải đi vòng mới tới.
      ar: النقطة المجاورة بعيدة على الحصان.
