# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: The chariot's road
  zh-Hans: 车的路
  zh-Hant: 車的路
  vi: Đường đi của Xe
  ar: طريق العربة
intro:
  en: A chariot goes straight, as far as it likes, but it **never jumps**. It can capture the first piece in its way, if that piece is an enemy.
  zh-Hans: 车走直线。车横着走、竖着走，多远都行，就是**不能跳**。碰到对方的棋子可以吃，不能吃自己的棋子。
  zh-Hant: 車走直線。車橫著走、豎著走，多遠都行，就是**不能跳**。碰到對方的棋子可以吃，不能吃自己的棋子。
  vi: Xe đi thẳng, bao xa cũng được, nhưng **không bao giờ nhảy**. Xe ăn được quân đầu tiên trên đường, nếu đó là quân địch.
  ar: تسير العربة على خط مستقيم، إلى أي مسافة، لكنها **لا تقفز أبدًا**. وتأسر أول قطعة في طريقها إن كانت للخصم.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title:
    en: Two roads
    zh-Hans: 两条路
    zh-Hant: 兩條路
    vi: Hai con đường
    ar: طريقان
  pieces: b2 rR, b6 bH, e2 rC
  proposals:
    - {move: b2-b6, expect: capture}
    - {move: b2-g2, expect: path-blocked}
  lesson:
    en: Look at every point along the way.
    zh-Hans: 路上的每个点都要看。
    zh-Hant: 路上的每個點都要看。
    vi: Hãy xem từng điểm trên đường đi.
    ar: انظر إلى كل نقطة على الطريق.
  explanation:
    en: Slide a finger from the chariot along the line. It can go as far as the first enemy, but it must stop before a friend.
    zh-Hans: 用手指顺着线走。碰到对方的棋子，可以吃掉；碰到自己的棋子，就停在它前面。
    zh-Hant: 用手指順著線走。碰到對方的棋子，可以吃掉；碰到自己的棋子，就停在它前面。
    vi: Dò ngón tay từ Xe dọc theo đường thẳng. Xe đi được tới quân địch đầu tiên, nhưng phải dừng trước quân mình.
    ar: مرر إصبعك من العربة على الخط. يمكنها الوصول إلى أول خصم، لكن عليها التوقف قبل الصديق.
exercises:
  - id: 1
    title:
      en: A chariot on its own
      zh-Hans: 一辆车
      zh-Hant: 一輛車
      vi: Xe đứng một mình
      ar: عربة وحدها
    pieces: a0 rR
    proposals:
      - {move: a0-a7, expect: clear}
    lesson:
      en: A chariot can go a long way in one move.
      zh-Hans: 车一步可以走很远。
      zh-Hant: 車一步可以走很遠。
      vi: Xe có thể đi rất xa trong một nước.
      ar: تقطع العربة مسافة طويلة في نقلة واحدة.
    explanation:
      en: Seven points along one line are still just one move. The river makes no difference to a chariot.
      zh-Hans: 沿一条线走七格，也只算一步。车能过河。
      zh-Hant: 沿一條線走七格，也只算一步。車能過河。
      vi: Đi bảy ô trên một đường vẫn chỉ là một nước. Sông không ảnh hưởng gì đến Xe.
      ar: سبع نقاط على خط واحد هي نقلة واحدة فقط. ولا يؤثر النهر في العربة.

  - id: 2
    title:
      en: Black sets out
      zh-Hans: 黑方出发
      zh-Hant: 黑方出發
      vi: Đen lên đường
      ar: الأسود ينطلق
    pieces: h7 bR
    proposals:
      - {move: h7-f5, expect: wrong-shape}
      - {move: h7-c7, expect: clear}
    lesson:
      en: A chariot keeps to one line.
      zh-Hans: 车一步只走一条线。
      zh-Hant: 車一步只走一條線。
      vi: Xe chỉ đi trên một đường.
      ar: تلتزم العربة خطًا واحدًا.
    explanation:
      en: It may go up, down, left or right. To reach f5 it would have to turn a corner, and that takes two moves.
      zh-Hans: 车可以向上、下、左、右走。要到 f5 就得拐弯，那要走两步。
      zh-Hant: 車可以向上、下、左、右走。要到 f5 就得轉彎，那要走兩步。
      vi: Xe đi lên, xuống, sang trái hay phải đều được. Muốn đến f5 thì phải rẽ, nên mất hai nước.
      ar: تتحرك إلى الأعلى أو الأسفل أو اليسار أو اليمين. ولتصل إلى f5 عليها أن تنعطف، وهذا يحتاج إلى نقلتين.

  - id: 3
    title:
      en: A chariot and a soldier
      zh-Hans: 车和兵
      zh-Hant: 車和兵
      vi: Xe và Tốt
      ar: عربة وجندي
    pieces: i0 rR, i3 rS
    proposals:
      - {move: i0-i5, expect: path-blocked}
    lesson:
      en: Your own piece blocks the way too.
      zh-Hans: 自己的棋子也会挡路。
      zh-Hant: 自己的棋子也會擋路。
      vi: Quân mình cũng chặn đường.
      ar: قطعتك أيضًا تسد الطريق.
    explanation:
      en: It does not help that i5 is empty. Going up, the chariot can stop on i1 or i2, but no further.
      zh-Hans: i5 是空位，可是兵挡了路。向上走，车只能停在 i1 或 i2。
      zh-Hant: i5 是空位，可是兵擋了路。向上走，車只能停在 i1 或 i2。
      vi: Dù i5 trống cũng không được. Đi lên, Xe chỉ dừng được ở i1 hoặc i2, không xa hơn.
      ar: لا يفيد أن i5 فارغة. صعودًا، يمكن للعربة أن تقف على i1 أو i2، لا أبعد.

  - id: 4
    title:
      en: Two horses
      zh-Hans: 两匹马
      zh-Hant: 兩匹馬
      vi: Hai quân Mã
      ar: حصانان
    pieces: d6 bR, d2 rH, g6 bH
    proposals:
      - {move: d6-d2, expect: capture}
      - {move: d6-g6, expect: friendly-destination}
    lesson:
      en: Look at whose piece is on the landing point.
      zh-Hans: 看看落点上是谁的棋子。
      zh-Hant: 看看落點上是誰的棋子。
      vi: Xem quân ở điểm đến là của bên nào.
      ar: انظر لمن القطعة التي على نقطة الوصول.
    explanation:
      en: Both roads are empty, so the landing point decides. The chariot takes an enemy's place, but never a friend's.
      zh-Hans: 两条路都是通的。车能吃对方的棋子，不能吃自己的棋子。
      zh-Hant: 兩條路都是通的。車能吃對方的棋子，不能吃自己的棋子。
      vi: Cả hai đường đều trống, nên phải xem điểm đến. Xe chiếm chỗ quân địch, chứ không chiếm chỗ quân mình.
      ar: الطريقان فارغان، فنقطة الوصول هي التي تحسم. تأخذ العربة مكان الخصم، ولا تأخذ مكان الصديق أبدًا.

  - id: 5
    title:
      en: One more piece
      zh-Hans: 再放一个棋子
      zh-Hant: 再放一個棋子
      vi: Thêm một quân
      ar: قطعة أخرى
    pieces: c1 rR, g1 bC
    block: {move: c1-g1, expect: [d1, e1, f1]}
    lesson:
      en: Every point between the two ends must be empty.
      zh-Hans: 一路上都要是空位。
      zh-Hant: 一路上都要是空位。
      vi: Mọi điểm giữa hai đầu đều phải trống.
      ar: يجب أن تكون كل نقطة بين الطرفين فارغة.
    explanation:
      en: It does not matter whose piece it is, or how near the chariot it stands. One piece anywhere on the road is enough.
      zh-Hans: 不管是谁的棋子，也不管离车多近，路上只要有一个，就能挡住车。
      zh-Hant: 不管是誰的棋子，也不管離車多近，路上只要有一個，就能擋住車。
      vi: Quân của bên nào, đứng gần hay xa Xe cũng vậy. Chỉ một quân trên đường là đủ chặn.
      ar: لا يهم لمن القطعة، ولا مدى قربها من العربة. تكفي قطعة واحدة في أي مكان على الطريق.

  - id: 6
    title:
      en: A busy file
      zh-Hans: 热闹的竖线
      zh-Hant: 熱鬧的縱線
      vi: Một cột đông quân
      ar: عمود مزدحم
    pieces: b1 rR, b4 bC, b8 bH, f1 rH
    proposals:
      - {move: b1-b8, expect: path-blocked}
      - {move: b1-f1, expect: friendly-destination}
    lesson:
      en: A chariot can capture only the first piece it meets.
      zh-Hans: 车只能吃它遇到的第一个棋子。
      zh-Hant: 車只能吃它遇到的第一個棋子。
      vi: Xe chỉ ăn được quân đầu tiên nó gặp.
      ar: لا تأسر العربة إلا أول قطعة تقابلها.
    explanation:
      en: Going up, it could capture the cannon, but the move would end there. Going right, it must stop on e1 or sooner.
      zh-Hans: 向上，车可以吃炮，但吃完就得停下。向右，最远只能走到 e1。
      zh-Hant: 向上，車可以吃砲，但吃完就得停下。向右，最遠只能走到 e1。
      vi: Đi lên, Xe có thể ăn Pháo, nhưng phải dừng ở đó. Sang phải, Xe đi xa nhất là đến e1.
      ar: صعودًا، يمكنها أسر المدفع، لكن النقلة تنتهي هناك. ويمينًا، عليها أن تقف على e1 أو قبلها.

  - id: 7
    title:
      en: In the corner
      zh-Hans: 在角落里
      zh-Hant: 在角落裡
      vi: Trong góc
      ar: في الزاوية
    pieces: i9 bR, f9 bA, i6 rH
    destinations: {from: i9, expect: [g9, h9, i6, i7, i8]}
    lesson:
      en: Stop before a friend, or on an enemy.
      zh-Hans: 对方的棋子可以吃，不能吃自己的棋子。
      zh-Hant: 對方的棋子可以吃，不能吃自己的棋子。
      vi: Dừng trước quân mình, hoặc ở chỗ quân địch.
      ar: قف قبل الصديق، أو في مكان الخصم.
    explanation:
      en: Going left, the chariot stops before its own advisor. Going down, the horse's point counts too, because the chariot can capture there.
      zh-Hans: 向左，车要在碰到自己的士以前停下。向下，马所在的点也算，因为车可以吃掉它。
      zh-Hant: 向左，車要在碰到自己的士以前停下。向下，馬所在的點也算，因為車可以吃掉它。
      vi: Sang trái, Xe dừng trước Sĩ của mình. Đi xuống, điểm Mã đứng cũng được tính, vì Xe ăn được Mã.
      ar: يسارًا، تقف العربة قبل مستشارها. ونزولًا، تُحسب نقطة الحصان أيضًا، لأن العربة تستطيع أسره.

  - id: 8
    title:
      en: One move later
      zh-Hans: 走过一步以后
      zh-Hant: 走過一步以後
      vi: Sau một nước
      ar: بعد نقلة
    pieces: f8 bR, f5 bH, f1 rC, g7 rS
    after: [f5-d4]
    proposals:
      - {move: f8-f1, expect: capture}
      - {move: f8-i8, expect: clear}
    lesson:
      en: Only a piece on the road itself can block it.
      zh-Hans: 只有站在路上的棋子才会挡路。
      zh-Hant: 只有站在路上的棋子才會擋路。
      vi: Chỉ quân đứng ngay trên đường mới chặn được.
      ar: لا تسد الطريق إلا قطعة تقف عليه.
    explanation:
      en: The horse has left file f, so that road is open now. The soldier on g7 is beside the other road, not on it.
      zh-Hans: 马离开了 f 线，这条路就通了。g7 的兵在另一条路旁边，不在路上。
      zh-Hant: 馬離開了 f 線，這條路就通了。g7 的兵在另一條路旁邊，不在路上。
      vi: Mã đã rời cột f, nên đường đó đã thông. Tốt ở g7 chỉ đứng cạnh đường kia, không nằm trên đó.
      ar: غادر الحصان العمود f، فانفتح ذلك الطريق. والجندي على g7 بجانب الطريق الآخر، لا عليه.

  - id: 9
    title:
      en: Four black pieces
      zh-Hans: 四个黑子
      zh-Hant: 四個黑子
      vi: Bốn quân đen
      ar: أربع قطع سوداء
    pieces: e4 rH, e8 bR, e6 bS, a4 bR, h4 bC
    attackers: {of: e4, expect: [a4]}
    lesson:
      en: Being on the same line is not enough.
      zh-Hans: 光在同一条线上还不够。
      zh-Hant: 光在同一條線上還不夠。
      vi: Đứng cùng một đường thôi chưa đủ.
      ar: الوقوف على الخط نفسه لا يكفي.
    explanation:
      en: The chariot on e8 is stuck behind its own soldier, which is two steps from the horse. The cannon has no piece to jump.
      zh-Hans: e8 的车被自己的卒挡住了，卒离马还有两步。炮没有炮架。
      zh-Hant: e8 的車被自己的卒擋住了，卒離馬還有兩步。砲沒有炮架。
      vi: Xe ở e8 bị Tốt của mình chặn, mà Tốt còn cách Mã hai bước. Pháo không có ngòi.
      ar: العربة على e8 عالقة خلف جنديها، وهو على بعد خطوتين من الحصان. ولا قطعة يقفز المدفع فوقها.

  - id: 10
    title:
      en: A journey
      zh-Hans: 一趟旅行
      zh-Hant: 一趟旅行
      vi: Một chuyến đi
      ar: رحلة
    pieces: a0 rR, a3 rS, c0 rE
    route: {from: a0, to: d5, expect: 3}
    lesson:
      en: Each turn of a corner starts a new move.
      zh-Hans: 每拐一个弯，就要多走一步。
      zh-Hant: 每轉一個彎，就要多走一步。
      vi: Mỗi lần rẽ là một nước mới.
      ar: كل انعطاف يبدأ نقلة جديدة.
    explanation:
      en: On an empty board two moves would do, through a5 or d0. The soldier blocks one way and the elephant blocks the other, so it takes one more.
      zh-Hans: 如果棋盘是空的，经过 a5 或 d0，两步就到。现在兵挡住一条路，相挡住另一条，所以要多走一步。
      zh-Hant: 如果棋盤是空的，經過 a5 或 d0，兩步就到。現在兵擋住一條路，相擋住另一條，所以要多走一步。
      vi: Nếu bàn cờ trống thì chỉ cần hai nước, qua a5 hoặc d0. Tốt chặn một lối, Tượng chặn lối kia, nên phải thêm một nước.
      ar: على رقعة فارغة تكفي نقلتان، عبر a5 أو d0. لكن الجندي يسد طريقًا والفيل يسد الآخر، فتلزم نقلة إضافية.
