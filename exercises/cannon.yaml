# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: The cannon's screen
  zh-Hans: 炮架
  zh-Hant: 炮架
  vi: Ngòi của Pháo
  ar: حاجز المدفع
intro:
  en: "A cannon goes straight, like a chariot. To capture, it must jump just one piece, red or black: its **screen**. It never jumps to an empty point."
  zh-Hans: 车走直线炮翻山。炮走起来和车一样。吃子要隔一个棋子，红的黑的都行，这叫**炮架**。炮不能跳到空位上。
  zh-Hant: 車走直線炮翻山。炮走起來和車一樣。吃子要隔一個棋子，紅的黑的都行，這叫**炮架**。炮不能跳到空位上。
  vi: "Pháo đi thẳng như Xe. Muốn ăn quân, Pháo phải nhảy qua đúng một quân, đỏ hay đen cũng được: đó là **ngòi**. Pháo không nhảy đến điểm trống."
  ar: "يسير المدفع مستقيمًا مثل العربة. ولكي يأسر، يقفز فوق قطعة واحدة فقط، حمراء أو سوداء: هي **الحاجز**. ولا يقفز أبدًا إلى نقطة فارغة."
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title:
    en: Two targets
    zh-Hans: 两个目标
    zh-Hant: 兩個目標
    vi: Hai mục tiêu
    ar: هدفان
  pieces: b2 rC, b5 rH, b8 bR, f2 bH
  proposals:
    - {move: b2-b8, expect: capture}
    - {move: b2-f2, expect: no-screen}
  lesson:
    en: To capture, count the pieces in between.
    zh-Hans: 要吃子，先数中间有几个棋子。
    zh-Hant: 要吃子，先數中間有幾個棋子。
    vi: Muốn ăn quân, hãy đếm số quân ở giữa.
    ar: لكي تأسر، عُدّ القطع التي في الوسط.
  explanation:
    en: A capture needs exactly one screen. Going up there is one, the red horse, but going right there are none.
    zh-Hans: 炮要隔一个子才能吃。向上隔着红马，向右一个也没有。
    zh-Hant: 炮要隔一個子才能吃。向上隔著紅馬，向右一個也沒有。
    vi: Phải có đúng một ngòi. Đi lên có một quân là Mã đỏ, còn sang phải thì không có.
    ar: يجب أن تكون في الوسط قطعة واحدة فقط. إلى الأعلى واحدة هي الحصان الأحمر، وإلى اليمين لا شيء.
exercises:
  - id: 1
    title:
      en: A cannon on its own
      zh-Hans: 一门炮
      zh-Hant: 一門炮
      vi: Pháo đứng một mình
      ar: مدفع وحده
    pieces: h2 rC
    proposals:
      - {move: h2-e2, expect: clear}
      - {move: h2-h6, expect: clear}
    lesson:
      en: A cannon needs no screen just to move.
      zh-Hans: 炮不吃子时，不用炮架。
      zh-Hant: 炮不吃子時，不用炮架。
      vi: Chỉ đi thôi thì Pháo không cần ngòi.
      ar: لا يحتاج المدفع إلى حاجز ليتحرك.
    explanation:
      en: When it is not capturing, a cannon slides like a chariot. It can cross the river too.
      zh-Hans: 不吃子的时候，炮走起来和车一样，也能过河。
      zh-Hant: 不吃子的時候，炮走起來和車一樣，也能過河。
      vi: Khi không ăn quân, Pháo đi như Xe. Pháo cũng qua sông được.
      ar: حين لا يأسر المدفع، ينزلق مثل العربة. ويمكنه عبور النهر أيضًا.

  - id: 2
    title:
      en: A cannon and a horse
      zh-Hans: 炮和马
      zh-Hant: 砲和馬
      vi: Pháo và Mã
      ar: مدفع وحصان
    pieces: b7 bC, b3 rH
    proposals:
      - {move: b7-b3, expect: no-screen}
    lesson:
      en: A cannon does not capture like a chariot.
      zh-Hans: 炮吃子和车不一样。
      zh-Hant: 砲吃子和車不一樣。
      vi: Pháo không ăn quân như Xe.
      ar: لا يأسر المدفع كما تأسر العربة.
    explanation:
      en: An open road is not enough. The cannon could slide as far as b4, but it needs a piece to jump before it can take the horse.
      zh-Hans: 光是路通还不够。炮最远能走到 b4，要吃马，中间得有一个棋子让它跳过。
      zh-Hant: 光是路通還不夠。砲最遠能走到 b4，要吃馬，中間得有一個棋子讓它跳過。
      vi: Đường trống thôi chưa đủ. Pháo có thể đi tới b4, nhưng phải có một quân để nhảy qua thì mới ăn được Mã.
      ar: الطريق المفتوح لا يكفي. يمكن للمدفع أن ينزلق حتى b4، لكنه يحتاج إلى قطعة يقفز فوقها ليأسر الحصان.

  - id: 3
    title:
      en: The middle file
      zh-Hans: 中路
      zh-Hant: 中路
      vi: Cột giữa
      ar: العمود الأوسط
    pieces: e2 rC, e3 rS, e6 bS
    proposals:
      - {move: e2-e5, expect: path-blocked}
      - {move: e2-e6, expect: capture}
    lesson:
      en: A cannon jumps only when it captures.
      zh-Hans: 炮只有吃子时才能跳。
      zh-Hant: 炮只有吃子時才能跳。
      vi: Pháo chỉ nhảy khi ăn quân.
      ar: لا يقفز المدفع إلا حين يأسر.
    explanation:
      en: "Both moves go over the same red soldier. Look at the landing point: a jump must end on an enemy."
      zh-Hans: 两步都要跳过同一个红兵。看看落点：跳过去，必须落在对方的棋子上。
      zh-Hant: 兩步都要跳過同一個紅兵。看看落點：跳過去，必須落在對方的棋子上。
      vi: "Cả hai nước đều qua cùng một Tốt đỏ. Hãy xem điểm đến: đã nhảy thì phải trúng quân địch."
      ar: "تمر النقلتان فوق الجندي الأحمر نفسه. انظر إلى نقطة الوصول: يجب أن تنتهي القفزة على خصم."

  - id: 4
    title:
      en: Two directions
      zh-Hans: 两个方向
      zh-Hant: 兩個方向
      vi: Hai hướng
      ar: اتجاهان
    pieces: h7 bC, e7 bE, b7 bC, h4 rH
    proposals:
      - {move: h7-b7, expect: friendly-destination}
      - {move: h7-h2, expect: path-blocked}
    lesson:
      en: A jump cannot end on a friend or on an empty point.
      zh-Hans: 不能吃自己的棋子，也不能跳到空位上。
      zh-Hant: 不能吃自己的棋子，也不能跳到空位上。
      vi: Không được nhảy vào quân mình hay điểm trống.
      ar: لا تنتهي القفزة على صديق ولا على نقطة فارغة.
    explanation:
      en: Each move has exactly one piece to jump. Neither has a red piece at the end, so there is nothing to capture.
      zh-Hans: 两步都隔着一个棋子，可是落点上都没有红子可吃。
      zh-Hant: 兩步都隔著一個棋子，可是落點上都沒有紅子可吃。
      vi: Mỗi nước đều có đúng một quân để nhảy qua. Nhưng điểm đến không có quân đỏ, nên chẳng có gì để ăn.
      ar: في كل نقلة قطعة واحدة للقفز فوقها. لكن لا قطعة حمراء في نهاية أي منهما، فلا شيء يؤسر.

  - id: 5
    title:
      en: Three in a row
      zh-Hans: 三个排一排
      zh-Hant: 三個排一排
      vi: Ba quân một hàng
      ar: ثلاث قطع في صف
    pieces: a4 rC, c4 bS, f4 bH, h4 bR
    proposals:
      - {move: a4-h4, expect: too-many-screens}
      - {move: a4-f4, expect: capture}
    lesson:
      en: The screen may be an enemy piece.
      zh-Hans: 对方的棋子也能当炮架。
      zh-Hant: 對方的棋子也能當炮架。
      vi: Quân địch cũng làm ngòi được.
      ar: قد يكون الحاجز من قطع الخصم.
    explanation:
      en: The first piece is the screen, and only the very next one can be captured. The screen itself stays on the board.
      zh-Hans: 第一个棋子是炮架，只能吃它后面的头一个棋子。炮架还留在棋盘上。
      zh-Hant: 第一個棋子是炮架，只能吃它後面的第一個棋子。炮架還留在棋盤上。
      vi: Quân đầu tiên là ngòi, và chỉ ăn được quân kế tiếp. Ngòi vẫn ở lại trên bàn cờ.
      ar: القطعة الأولى هي الحاجز، ولا تؤسر إلا التي تليها. أما الحاجز فيبقى على الرقعة.

  - id: 6
    title:
      en: In the corner
      zh-Hans: 在角落里
      zh-Hant: 在角落裡
      vi: Trong góc
      ar: في الزاوية
    pieces: a9 bC, c9 bE, f9 rR, a6 bS
    destinations: {from: a9, expect: [a7, a8, b9, f9]}
    lesson:
      en: Find the slides first, then the jumps.
      zh-Hans: 先找能走的空位，再找能吃的棋子。
      zh-Hant: 先找能走的空位，再找能吃的棋子。
      vi: Tìm nước đi trước, rồi tìm nước nhảy.
      ar: ابحث عن الانزلاق أولًا، ثم عن القفز.
    explanation:
      en: The cannon slides to the empty points before the elephant and the soldier. Behind the elephant is a red chariot to capture, but behind the soldier there is nothing.
      zh-Hans: 炮能走到它和象、卒之间的空位。象后面有红车可以吃，卒后面什么也没有。
      zh-Hant: 炮能走到它和象、卒之間的空位。象後面有紅車可以吃，卒後面什麼也沒有。
      vi: Pháo đi được đến các điểm trống trước Tượng và Tốt. Sau Tượng có Xe đỏ để ăn, còn sau Tốt thì không có gì.
      ar: ينزلق المدفع إلى النقاط الفارغة قبل الفيل والجندي. خلف الفيل عربة حمراء يأسرها، ولا شيء خلف الجندي.

  - id: 7
    title:
      en: One move later
      zh-Hans: 走过一步以后
      zh-Hant: 走過一步以後
      vi: Sau một nước
      ar: بعد نقلة
    pieces: g7 bC, e6 bH, g1 rR, c7 rH, c9 bE
    after: [e6-g5, c9-e7]
    proposals:
      - {move: g7-g1, expect: capture}
      - {move: g7-c7, expect: capture}
    lesson:
      en: Moving another piece can give a cannon its screen.
      zh-Hans: 走动别的棋子，可以给炮搭炮架。
      zh-Hant: 走動別的棋子，可以給砲搭炮架。
      vi: Đi quân khác có thể tạo ngòi cho Pháo.
      ar: تحريك قطعة أخرى قد يمنح المدفع حاجزًا.
    explanation:
      en: Before the horse and the elephant moved, the cannon could make neither capture. Now each line has one piece to jump.
      zh-Hans: 黑马和象走动以前，炮哪个也吃不到。现在两条线上各有一个炮架了。
      zh-Hant: 黑馬和象走動以前，砲哪個也吃不到。現在兩條線上各有一個炮架了。
      vi: Trước khi Mã và Tượng đi, Pháo chưa ăn được quân nào. Giờ mỗi đường đều có một quân để nhảy qua.
      ar: قبل تحرك الحصان والفيل، لم يكن المدفع يستطيع أسر أي من القطعتين. الآن على كل خط قطعة يقفز فوقها.

  - id: 8
    title:
      en: One more piece
      zh-Hans: 再放一个棋子
      zh-Hant: 再放一個棋子
      vi: Thêm một quân
      ar: قطعة أخرى
    pieces: c1 rC, c3 rS, c6 bS
    block: {move: c1-c6, expect: [c2, c4, c5]}
    lesson:
      en: A second screen stops a capture.
      zh-Hans: 隔了不止一个子，就吃不到了。
      zh-Hant: 隔了不止一個子，就吃不到了。
      vi: Có ngòi thứ hai thì không ăn được.
      ar: الحاجز الثاني يمنع الأسر.
    explanation:
      en: The red soldier is already the screen. One more piece, in front of it or behind it, would make two.
      zh-Hans: 红兵已经是炮架了。在它前面或后面再放一个棋子，就成了两个。
      zh-Hant: 紅兵已經是炮架了。在它前面或後面再放一個棋子，就成了兩個。
      vi: Tốt đỏ đã là ngòi rồi. Thêm một quân ở trước hay sau nó là thành hai ngòi.
      ar: الجندي الأحمر هو الحاجز. وبقطعة أخرى أمامه أو خلفه يصير هناك حاجزان.

  - id: 9
    title:
      en: A crowded board
      zh-Hans: 热闹的棋盘
      zh-Hant: 熱鬧的棋盤
      vi: Bàn cờ đông quân
      ar: رقعة مزدحمة
    pieces: e2 rC, e3 rS, e6 bS, e8 bH, b2 bR, g2 rH, i2 rE
    proposals:
      - {move: e2-b2, expect: no-screen}
      - {move: e2-e8, expect: too-many-screens}
      - {move: e2-i2, expect: friendly-destination}
    lesson:
      en: A capture needs one screen and an enemy behind it.
      zh-Hans: 吃子要有一个炮架，后面还要有对方的棋子。
      zh-Hant: 吃子要有一個炮架，後面還要有對方的棋子。
      vi: Muốn ăn phải có một ngòi và quân địch phía sau.
      ar: يحتاج الأسر إلى حاجز واحد وخصم خلفه.
    explanation:
      en: "Count the pieces in between: none for A, two for B and one for C. Only C has the right number, but it ends on a red piece."
      zh-Hans: 数数中间的棋子：A 一个也没有，B 有两个，C 有一个。C 的个数对了，可是不能吃自己的棋子。
      zh-Hant: 數數中間的棋子：A 一個也沒有，B 有兩個，C 有一個。C 的個數對了，可是不能吃自己的棋子。
      vi: "Đếm số quân ở giữa: A không có, B có hai, C có một. Chỉ C có đúng số quân, nhưng điểm đến lại là quân đỏ."
      ar: "عُدّ القطع في الوسط: لا شيء في A، واثنتان في B، وواحدة في C. العدد صحيح في C وحدها، لكنها تنتهي على قطعة حمراء."

  - id: 10
    title:
      en: Four red pieces
      zh-Hans: 四个红子
      zh-Hant: 四個紅子
      vi: Bốn quân đỏ
      ar: أربع قطع حمراء
    pieces: e7 bE, e1 rC, e4 rS, b7 rC, i7 rR, g7 rH
    attackers: {of: e7, expect: [e1]}
    lesson:
      en: A cannon needs a piece in between, but a chariot is stopped by one.
      zh-Hans: 中间隔一个子，炮正好能吃，车却被挡住。
      zh-Hant: 中間隔一個子，炮正好能吃，車卻被擋住。
      vi: Pháo cần một quân ở giữa, còn Xe thì bị quân đó chặn.
      ar: يحتاج المدفع إلى قطعة في الوسط، أما العربة فتوقفها.
    explanation:
      en: The soldier is a screen for the cannon on e1, while the cannon on b7 has none. The horse blocks the chariot, and has the wrong shape to capture on e7 itself.
      zh-Hans: e1 的炮有兵当炮架，b7 的炮没有炮架。马挡住了车，它自己走“日”字，也吃不到 e7。
      zh-Hant: e1 的炮有兵當炮架，b7 的炮沒有炮架。馬擋住了車，它自己走「日」字，也吃不到 e7。
      vi: Tốt làm ngòi cho Pháo ở e1, còn Pháo ở b7 không có ngòi. Mã chặn đường Xe, mà cách đi của Mã cũng không tới được e7.
      ar: الجندي حاجز للمدفع على e1، ولا حاجز للمدفع على b7. الحصان يسد طريق العربة، وشكل حركته لا يوصله إلى e7.
