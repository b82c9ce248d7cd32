# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: Protect your friends
  zh-Hans: 保护伙伴
  zh-Hant: 保護夥伴
  vi: Bảo vệ quân mình
  ar: احمِ أصدقاءك
intro:
  en: A friend **protects** a piece if it could capture back on that point. Pretend that the piece is an enemy. Which of its friends could capture it?
  zh-Hans: 好伙伴，要互帮，你有危险我在旁。伙伴被吃了，谁能吃回来，谁就在**保护**它。把它当成对方的棋子，试一试。
  zh-Hant: 好夥伴，要互幫，你有危險我在旁。夥伴被吃了，誰能吃回來，誰就在**保護**它。把它當成對方的棋子，試一試。
  vi: Một quân **bảo vệ** bạn mình nếu nó ăn lại được ở điểm đó. Hãy giả vờ quân bạn là quân địch. Quân nào cùng bên ăn được nó?
  ar: الصديق **يحمي** القطعة إذا استطاع أن يأسر من يأسرها. تخيّل أن القطعة صارت للخصم. أي أصدقائها يستطيع أسرها؟
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  pieces: d4 rH, d0 rR, b4 rC, d8 bR
  protectors: {of: d4, expect: [d0]}
  lesson:
    en: Who could capture back?
    zh-Hans: 谁能吃回来？
    zh-Hant: 誰能吃回來？
    vi: Quân nào ăn lại được?
    ar: من يستطيع أن يرد الأسر؟
  explanation:
    en: "If Black captures the horse, the red chariot can capture back. The cannon cannot: it has no screen."
    zh-Hans: 黑车吃了马，红车能吃回来。炮没有炮架，帮不上忙。
    zh-Hant: 黑車吃了馬，紅車能吃回來。炮沒有炮架，幫不上忙。
    vi: Nếu Đen ăn Mã, Xe đỏ ăn lại được. Pháo thì không, vì thiếu ngòi.
    ar: إذا أسر الأسود الحصان، ردت العربة الحمراء الأسر. أما المدفع فلا حاجز له.
exercises:
  - id: 1
    pieces: g4 rC, g3 rS, g8 bR
    protectors: {of: g4, expect: [g3]}

  - id: 2
    pieces: f6 rH, b6 rR, g5 rR, f9 bR
    protectors: {of: f6, expect: [b6]}
    lesson:
      en: The nearest friend is not always the one that helps.
      zh-Hans: 离得最近的伙伴，不一定帮得上忙。
      zh-Hant: 離得最近的夥伴，不一定幫得上忙。
      vi: Quân ở gần nhất chưa chắc đã giúp được.
      ar: أقرب صديق ليس دائمًا هو الذي يحمي.

  - id: 3
    pieces: e7 bC, c9 bE, e9 bG, e3 rR
    protectors: {of: e7, expect: [c9]}

  - id: 4
    pieces: e1 rA, e0 rG, d0 rA, c0 rE, e5 bR
    protectors: {of: e1, expect: [d0, e0]}

  - id: 5
    pieces: e6 rH, e7 rS, c4 rE, a6 bR
    protectors: {of: e6, expect: []}

  - id: 6
    pieces: e3 rS, c2 rH, g2 rH, f2 rC, e6 bR
    protectors: {of: e3, expect: [c2]}
    lesson:
      en: A horse protects only where its leg is free.
      zh-Hans: 蹩了马腿，马就保护不了伙伴。
      zh-Hant: 蹩了馬腿，馬就保護不了夥伴。
      vi: Mã bị cản chân thì không bảo vệ được.
      ar: لا يحمي الحصان إلا حيث تكون ساقه حرة.

  - id: 7
    pieces: h5 bH, h9 bC, h7 bR, d5 bC, h1 rR
    protectors: {of: h5, expect: [h7, h9]}

  - id: 8
    pieces: c4 rS, c0 rR, c2 rH, e2 rE, c7 bR
    protectors: {of: c4, expect: [e2]}

  - id: 9
    pieces: g6 bS, g9 bR, g7 bH, b6 bC, g2 rR
    protectors: {of: g6, expect: []}

  - id: 10
    pieces: f5 rH, f1 rC, e5 rS, g4 rS, f3 bS, f8 bR
    protectors: {of: f5, expect: [e5, f1]}
    lesson:
      en: An enemy piece can be the screen.
      zh-Hans: 对方的棋子也能当炮架。
      zh-Hant: 對方的棋子也能當炮架。
      vi: Quân địch cũng làm ngòi được.
      ar: قد تكون قطعة الخصم هي الحاجز.

  - id: 11
    pieces: e7 bE, g9 bE, c8 bH, a7 bC, i7 bR, e8 bA, f8 rS, c7 rH, e2 rR
    protectors: {of: e7, expect: [a7, c8, i7]}
