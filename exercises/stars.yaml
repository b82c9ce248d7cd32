# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: Collect the stars
  zh-Hans: 摘星星
  zh-Hant: 摘星星
  vi: Hái sao
  ar: اجمع النجوم
intro:
  en: "**Land on every star**, in any order, in as few moves as you can. Passing over a star does not count. The other pieces stand still, and you cannot capture them."
  zh-Hans: 小星星，亮晶晶，走一步，数分明。**停在星星上**才算摘到，先摘哪颗都行。别的棋子不动，也不能吃。最少走几步？
  zh-Hant: 小星星，亮晶晶，走一步，數分明。**停在星星上**才算摘到，先摘哪顆都行。別的棋子不動，也不能吃。最少走幾步？
  vi: Hãy **dừng ở từng ngôi sao**, sao nào trước cũng được, với ít nước nhất. Đi lướt qua thì không tính. Các quân khác đứng yên, và không được ăn chúng.
  ar: "**قف على كل نجمة**، بأي ترتيب، وبأقل عدد من النقلات. المرور فوق النجمة لا يُحسب. القطع الأخرى لا تتحرك، ولا يمكنك أسرها."
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  pieces: b1 rR
  tour: {from: b1, stars: [b5, f7], expect: 3}
  lesson:
    en: Count every move, even one that lands on no star.
    zh-Hans: 没摘到星星的那一步，也要数。
    zh-Hant: 沒摘到星星的那一步，也要數。
    vi: Nước không đến ngôi sao nào cũng phải đếm.
    ar: عُدّ كل نقلة، حتى التي لا تصل إلى نجمة.
  explanation:
    en: One move reaches the first star. The next star is round a corner, so it takes two more.
    zh-Hans: 一步摘到第一颗星。第二颗要拐个弯，再走两步。
    zh-Hant: 一步摘到第一顆星。第二顆要拐個彎，再走兩步。
    vi: Một nước là đến ngôi sao đầu. Sao tiếp theo phải rẽ mới tới, nên thêm hai nước.
    ar: نقلة واحدة توصل إلى النجمة الأولى. والثانية بعد منعطف، فتحتاج إلى نقلتين أخريين.
exercises:
  - id: 1
    pieces: g0 rR
    tour: {from: g0, stars: [c4, g4], expect: 2}

  - id: 2
    pieces: c3 rS
    tour: {from: c3, stars: [c4, c5, d5], expect: 3}

  - id: 3
    pieces: h0 rR
    tour: {from: h0, stars: [c2, c7, h3, h7], expect: 4}
    lesson:
      en: Two stars on one line still take two moves.
      zh-Hans: 一条线上有两颗星，也要走两步。
      zh-Hant: 一條線上有兩顆星，也要走兩步。
      vi: Hai sao trên một đường vẫn cần hai nước.
      ar: نجمتان على خط واحد تحتاجان إلى نقلتين.

  - id: 4
    pieces: b0 rH
    tour: {from: b0, stars: [c2, e3], expect: 2}

  - id: 5
    pieces: g9 bE
    tour: {from: g9, stars: [e3, e7, g5], expect: none}
    lesson:
      en: An elephant cannot fetch a star from over the river.
      zh-Hans: 相（象）不能过河，摘不到对岸的星星。
      zh-Hant: 相（象）不能過河，摘不到對岸的星星。
      vi: Tượng không hái được sao bên kia sông.
      ar: لا يصل الفيل إلى نجمة وراء النهر.

  - id: 6
    pieces: d0 rA
    tour: {from: d0, stars: [d2, f2], expect: 4}

  - id: 7
    pieces: e9 bG
    tour: {from: e9, stars: [d8, f7], expect: 5}

  - id: 8
    pieces: b7 bC, b4 rH
    tour: {from: b7, stars: [b1, f1], expect: 3}
    lesson:
      en: A cannon cannot jump to a star.
      zh-Hans: 炮不能跳过棋子摘星星。
      zh-Hant: 炮不能跳過棋子摘星星。
      vi: Pháo không nhảy qua quân để hái sao được.
      ar: لا يقفز المدفع إلى نجمة.

  - id: 9
    pieces: e4 bS
    tour: {from: e4, stars: [d4, f4, g2], expect: 6}

  - id: 10
    pieces: c2 rH, c3 rS
    tour: {from: c2, stars: [b5, d4, f5], expect: 4}

  - id: 11
    pieces: b1 rR, d8 bH
    tour: {from: b1, stars: [b4, b8, e4, g4, g8], expect: 5}
    lesson:
      en: The nearest star is not always the one to start with.
      zh-Hans: 最近的星星，不一定要先摘。
      zh-Hant: 最近的星星，不一定要先摘。
      vi: Ngôi sao gần nhất chưa chắc nên hái trước.
      ar: أقرب نجمة ليست دائمًا أفضل بداية.
