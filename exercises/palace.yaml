# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: Inside the palace
  zh-Hans: 九宫里
  zh-Hant: 九宮裡
  vi: Trong cung
  ar: داخل القصر
intro:
  en: A general takes one step up, down, left or right. An advisor takes one step along a slanting line. Both stay in their **palace**, the box with a cross in it.
  zh-Hans: 士走斜线护将边，将军不离九宫内。帅（将）一次直走或横走一格，仕（士）一次斜走一格，都不能走出**九宫**。
  zh-Hant: 士走斜線護將邊，將軍不離九宮內。帥（將）一次直走或橫走一格，仕（士）一次斜走一格，都不能走出**九宮**。
  vi: Tướng đi một bước lên, xuống, sang trái hoặc phải. Sĩ đi chéo một bước. Cả hai luôn ở trong **cung**, là khung vuông có dấu chéo.
  ar: يخطو الجنرال خطوة إلى الأعلى أو الأسفل أو اليسار أو اليمين. ويخطو المستشار خطوة مائلة. ويبقى كلاهما في **القصر**، المربع ذي الخطين المتقاطعين.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title:
    en: Two steps to try
    zh-Hans: 试试这两步
    zh-Hant: 試試這兩步
    vi: Thử hai bước đi
    ar: خطوتان للتجربة
  pieces: d1 rG
  proposals:
    - {move: d1-e1, expect: clear}
    - {move: d1-c1, expect: leaves-palace}
  lesson:
    en: Check the step, then check the palace.
    zh-Hans: 先看走法，再看九宫。
    zh-Hant: 先看走法，再看九宮。
    vi: Xem bước đi trước, rồi xem cung.
    ar: افحص الخطوة، ثم افحص القصر.
  explanation:
    en: Both steps have a general's shape. The palace is three points wide, from file d to file f, so only A stays inside.
    zh-Hans: 两步都是走一格。可是九宫只有三个点宽，只有 A 没出九宫。
    zh-Hant: 兩步都是走一格。可是九宮只有三個點寬，只有 A 沒出九宮。
    vi: Cả hai bước đều đúng cách đi của Tướng. Cung rộng ba điểm, từ cột d đến cột f, nên chỉ A còn ở trong cung.
    ar: للخطوتين شكل حركة الجنرال. عرض القصر ثلاث نقاط، من العمود d إلى العمود f، فلا تبقى داخله إلا A.
exercises:
  - id: 1
    title:
      en: A general on its own
      zh-Hans: 一个帅
      zh-Hant: 一個帥
      vi: Tướng đứng một mình
      ar: جنرال وحده
    pieces: e0 rG
    proposals:
      - {move: e0-e1, expect: clear}
      - {move: e0-f0, expect: clear}
    lesson:
      en: A general takes one step, straight ahead, back or sideways.
      zh-Hans: 帅每次走一格，向前、向后、横走都行。
      zh-Hant: 帥每次走一格，向前、向後、橫走都行。
      vi: "Tướng đi một bước: tiến, lùi hoặc sang ngang."
      ar: "يخطو الجنرال خطوة واحدة: أمامًا أو خلفًا أو جانبًا."
    explanation:
      en: The palace has nine points, and those on its edge count as inside. A general can visit all nine, one step at a time.
      zh-Hans: 九宫有九个点，边上的点也算在里面。帅一步一步走，九个点都能到。
      zh-Hant: 九宮有九個點，邊上的點也算在裡面。帥一步一步走，九個點都能到。
      vi: Cung có chín điểm, tính cả các điểm trên viền. Đi từng bước một, Tướng đến được cả chín điểm.
      ar: في القصر تسع نقاط، ونقاط حافته تُعد داخله. يستطيع الجنرال زيارتها كلها، خطوة خطوة.

  - id: 2
    title:
      en: An advisor on its own
      zh-Hans: 一个士
      zh-Hant: 一個士
      vi: Sĩ đứng một mình
      ar: مستشار وحده
    pieces: d9 bA
    proposals:
      - {move: d9-d8, expect: wrong-shape}
      - {move: d9-e8, expect: clear}
    lesson:
      en: An advisor follows the cross in the palace.
      zh-Hans: 士沿着九宫里的斜线走。
      zh-Hant: 士沿著九宮裡的斜線走。
      vi: Sĩ đi theo đường chéo trong cung.
      ar: يتبع المستشار الخطين المتقاطعين في القصر.
    explanation:
      en: "It uses only five points: the four corners and the centre. From a corner, its only step is to the centre."
      zh-Hans: 士只走五个点：四个角和中心。在角上时，只能走到中心。
      zh-Hant: 士只走五個點：四個角和中心。在角上時，只能走到中心。
      vi: "Sĩ chỉ dùng năm điểm: bốn góc và tâm cung. Từ góc, Sĩ chỉ đi được vào tâm."
      ar: "يستخدم خمس نقاط فقط: الزوايا الأربع والمركز. ومن الزاوية، خطوته الوحيدة إلى المركز."

  - id: 3
    title:
      en: Black's general
      zh-Hans: 黑方的将
      zh-Hant: 黑方的將
      vi: Tướng của Đen
      ar: جنرال الأسود
    pieces: f7 bG
    proposals:
      - {move: f7-f6, expect: leaves-palace}
      - {move: f7-e8, expect: wrong-shape}
    lesson:
      en: A general stays inside and never steps diagonally.
      zh-Hans: 将不出九宫，也不斜走。
      zh-Hant: 將不出九宮，也不斜走。
      vi: Tướng ở trong cung và không đi chéo.
      ar: يبقى الجنرال في الداخل ولا يخطو بخط مائل.
    explanation:
      en: Black's palace ends at rank 7. The slanting line to e8 is a path for advisors, not for the general.
      zh-Hans: 再往下就出九宫了。通往 e8 的斜线是给士走的，将不能走。
      zh-Hant: 再往下就出九宮了。通往 e8 的斜線是給士走的，將不能走。
      vi: Cung của Đen chỉ đến hàng 7. Đường chéo tới e8 là lối của Sĩ, không phải của Tướng.
      ar: ينتهي قصر الأسود عند الصف 7. والخط المائل إلى e8 طريق للمستشار، لا للجنرال.

  - id: 4
    title:
      en: Two visitors
      zh-Hans: 两位客人
      zh-Hant: 兩位客人
      vi: Hai vị khách
      ar: زائران
    pieces: f2 rA, g3 bS, e1 bH
    proposals:
      - {move: f2-e1, expect: capture}
      - {move: f2-g3, expect: leaves-palace}
    lesson:
      en: An advisor captures only inside its palace.
      zh-Hans: 仕只能在九宫里吃子。
      zh-Hant: 仕只能在九宮裡吃子。
      vi: Sĩ chỉ ăn quân trong cung của mình.
      ar: لا يأسر المستشار إلا داخل قصره.
    explanation:
      en: Both black pieces are one diagonal step away. The horse has come into the palace, but the advisor cannot go out after the soldier.
      zh-Hans: 两个黑子都和仕斜着差一格。马已经进了九宫，可是仕不能出去吃卒。
      zh-Hant: 兩個黑子都和仕斜著差一格。馬已經進了九宮，可是仕不能出去吃卒。
      vi: Cả hai quân đen đều cách một bước chéo. Mã đã vào cung, còn Tốt ở ngoài nên Sĩ không ra ăn được.
      ar: القطعتان السوداوان على بعد خطوة مائلة. دخل الحصان القصر، لكن المستشار لا يستطيع الخروج وراء الجندي.

  - id: 5
    title:
      en: On the back rank
      zh-Hans: 在底线上
      zh-Hant: 在底線上
      vi: Ở hàng cuối
      ar: على الصف الخلفي
    pieces: e9 bG, d9 bA, e8 rS
    destinations: {from: e9, expect: [e8, f9]}
    lesson:
      en: A general captures the same way that it moves.
      zh-Hans: 将怎么走，就怎么吃子。
      zh-Hant: 將怎麼走，就怎麼吃子。
      vi: Tướng đi thế nào thì ăn quân thế ấy.
      ar: يأسر الجنرال بالطريقة التي يتحرك بها.
    explanation:
      en: Try left, right and down. Its own advisor holds d9, but the soldier on e8 is an enemy and can be captured.
      zh-Hans: 向左、向右、向下都试试。d9 是黑士，不能吃自己的棋子。e8 的红兵可以吃。
      zh-Hant: 向左、向右、向下都試試。d9 是黑士，不能吃自己的棋子。e8 的紅兵可以吃。
      vi: Thử sang trái, sang phải và xuống. Sĩ của mình đang ở d9, còn Tốt ở e8 là quân địch nên ăn được.
      ar: جرب اليسار واليمين والأسفل. مستشاره يشغل d9، أما الجندي على e8 فخصم يمكن أسره.

  - id: 6
    title:
      en: Side by side
      zh-Hans: 肩并肩
      zh-Hant: 肩並肩
      vi: Đứng cạnh nhau
      ar: جنبًا إلى جنب
    pieces: e0 rG, d0 rA, e1 rA
    proposals:
      - {move: e0-d0, expect: friendly-destination}
    lesson:
      en: Two pieces never share a point.
      zh-Hans: 一个点上不能站两个棋子。
      zh-Hant: 一個點上不能站兩個棋子。
      vi: Hai quân không đứng chung một điểm.
      ar: لا تجتمع قطعتان على نقطة واحدة.
    explanation:
      en: The step has the right shape and stays in the palace. But the general cannot capture its advisor or swap places with it.
      zh-Hans: 这一步没出九宫，可是不能吃自己的棋子，也不能和它换位置。
      zh-Hant: 這一步沒出九宮，可是不能吃自己的棋子，也不能和它換位置。
      vi: Bước này đúng cách đi và vẫn ở trong cung. Nhưng Tướng không thể ăn Sĩ của mình hay đổi chỗ với Sĩ.
      ar: شكل الخطوة صحيح وتبقى داخل القصر. لكن الجنرال لا يأسر مستشاره ولا يبادله المكان.

  - id: 7
    title:
      en: One move later
      zh-Hans: 走过一步以后
      zh-Hant: 走過一步以後
      vi: Sau một nước
      ar: بعد نقلة
    pieces: e9 bG, e8 bA, f9 bA, d7 rC
    after: [e9-d9]
    proposals:
      - {move: e8-d7, expect: capture}
      - {move: d9-e9, expect: clear}
    lesson:
      en: Generals and advisors can step forward and back.
      zh-Hans: 将和士都能前进，也能后退。
      zh-Hant: 將和士都能前進，也能後退。
      vi: Tướng và Sĩ đều tiến và lùi được.
      ar: يستطيع الجنرال والمستشار التقدم والرجوع.
    explanation:
      en: The advisor goes forward along the cross to a corner. The general may go back to the point it has just left.
      zh-Hans: 士沿着斜线前进到角上。将可以回到刚才离开的点。
      zh-Hant: 士沿著斜線前進到角上。將可以回到剛才離開的點。
      vi: Sĩ tiến theo đường chéo đến một góc. Tướng có thể quay lại điểm nó vừa rời đi.
      ar: يتقدم المستشار على الخط المائل إلى زاوية. ويمكن للجنرال أن يعود إلى النقطة التي غادرها للتو.

  - id: 8
    title:
      en: A guest in the palace
      zh-Hans: 九宫里的客人
      zh-Hant: 九宮裡的客人
      vi: Vị khách trong cung
      ar: ضيف في القصر
    pieces: e1 rG, d0 rA, f2 rA, d1 bS
    attackers: {of: d1, expect: [e1]}
    lesson:
      en: Standing next to a piece is not always enough to capture it.
      zh-Hans: 紧挨着一个棋子，不一定就能吃它。
      zh-Hant: 緊挨著一個棋子，不一定就能吃它。
      vi: Đứng sát một quân chưa chắc đã ăn được nó.
      ar: الوقوف بجوار قطعة لا يكفي دائمًا لأسرها.
    explanation:
      en: The soldier is one straight step from both the general and the advisor on d0. Only the general moves that way.
      zh-Hans: 卒离帅和 d0 的仕，都是直走一格。只有帅能这样走。
      zh-Hant: 卒離帥和 d0 的仕，都是直走一格。只有帥能這樣走。
      vi: Tốt cách Tướng và Sĩ ở d0 đều một bước thẳng. Chỉ Tướng mới đi như vậy.
      ar: الجندي على بعد خطوة مستقيمة من الجنرال ومن المستشار على d0. والجنرال وحده يتحرك هكذا.

  - id: 9
    title:
      en: Black's guards
      zh-Hans: 黑方的卫士
      zh-Hant: 黑方的衛士
      vi: Cận vệ của Đen
      ar: حراس الأسود
    pieces: d8 bG, e8 bA, f7 bA, c8 rH, d7 rS
    proposals:
      - {move: e8-f7, expect: friendly-destination}
      - {move: d8-d7, expect: capture}
      - {move: d8-c8, expect: leaves-palace}
    lesson:
      en: Check the shape, the palace and the landing point.
      zh-Hans: 看走法，看九宫，再看落点。
      zh-Hant: 看走法，看九宮，再看落點。
      vi: Xem cách đi, cung và điểm đến.
      ar: افحص الشكل والقصر ونقطة الوصول.
    explanation:
      en: All three steps have the right shape. Only B both stays in the palace and lands on a point that no friend holds.
      zh-Hans: 三步的走法都对。可是不能出九宫，也不能吃自己的棋子，所以只有 B 能走。
      zh-Hant: 三步的走法都對。可是不能出九宮，也不能吃自己的棋子，所以只有 B 能走。
      vi: Cả ba bước đều đúng cách đi. Chỉ B vừa ở trong cung, vừa đến điểm không có quân mình.
      ar: شكل الخطوات الثلاث صحيح. لكن B وحدها تبقى في القصر وتصل إلى نقطة لا يشغلها صديق.

  - id: 10
    title:
      en: A journey
      zh-Hans: 一趟旅行
      zh-Hant: 一趟旅行
      vi: Một chuyến đi
      ar: رحلة
    pieces: d0 rG, e1 rA, e0 rR
    route: {from: d0, to: f0, expect: 6}
    lesson:
      en: A general must walk round its own pieces.
      zh-Hans: 帅要绕开自己的棋子走。
      zh-Hant: 帥要繞開自己的棋子走。
      vi: Tướng phải đi vòng qua quân mình.
      ar: على الجنرال أن يدور حول قطعه.
    explanation:
      en: The chariot and the advisor close off e0 and e1. The general has to go up to rank 2, across through e2, and down again.
      zh-Hans: 车和仕堵住了 e0 和 e1。帅只好先向上走到 2 号横线，横着经过 e2，再走下来。
      zh-Hant: 車和仕堵住了 e0 和 e1。帥只好先向上走到 2 號橫線，橫著經過 e2，再走下來。
      vi: Xe và Sĩ chắn mất e0 và e1. Tướng phải lên hàng 2, đi ngang qua e2, rồi lại đi xuống.
      ar: تسد العربة والمستشار e0 و e1. على الجنرال أن يصعد إلى الصف 2، ويمر عبر e2، ثم ينزل.
