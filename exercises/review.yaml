# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: All seven pieces
  zh-Hans: 七种棋子
  zh-Hant: 七種棋子
  vi: Cả bảy loại quân
  ar: القطع السبع كلها
intro:
  en: "Each piece has its own **way to move**. Name the piece first. Then think: palace or river? Is anything in the way? Who is on the landing point?"
  zh-Hans: 马走日，象走田，车走直线炮翻山，士走斜线护将边，小卒一去不回还。先想**走法**，再看路上和落点有没有棋子。
  zh-Hant: 馬走日，象走田，車走直線炮翻山，士走斜線護將邊，小卒一去不回還。先想**走法**，再看路上和落點有沒有棋子。
  vi: "Mỗi quân có **cách đi** riêng. Hãy gọi tên quân trước. Rồi nghĩ xem: có vướng cung hay sông không? Có quân cản đường không? Ai đứng ở điểm đến?"
  ar: "لكل قطعة **طريقة حركة**. سمِّ القطعة أولًا. ثم فكّر: هل يمنعها القصر أو النهر؟ هل في الطريق قطعة؟ ومن على نقطة الوصول؟"
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title:
    en: Two pieces, one target
    zh-Hans: 两个棋子，一个目标
    zh-Hant: 兩個棋子，一個目標
    vi: Hai quân, một mục tiêu
    ar: قطعتان وهدف واحد
  pieces: c2 rH, d0 rC, d4 bS
  proposals:
    - {move: c2-d4, expect: capture, via: c3}
    - {move: d0-d4, expect: no-screen}
  lesson:
    en: Each piece has its own rule.
    zh-Hans: 每种棋子都有自己的走法。
    zh-Hant: 每種棋子都有自己的走法。
    vi: Mỗi quân có luật riêng.
    ar: لكل قطعة قاعدتها.
  explanation:
    en: Nothing stands in the way of either piece. That is just what a horse needs, but a cannon needs one piece to jump.
    zh-Hans: 两条路上都没有棋子。马能吃到卒，炮没有炮架，吃不到。
    zh-Hant: 兩條路上都沒有棋子。馬能吃到卒，炮沒有炮架，吃不到。
    vi: Đường của cả hai quân đều trống. Mã cần đúng như vậy, còn Pháo cần một quân để nhảy qua.
    ar: لا شيء في طريق أي من القطعتين. هذا ما يحتاج إليه الحصان، أما المدفع فيحتاج إلى قطعة يقفز فوقها.
exercises:
  - id: 1
    title:
      en: Opening steps
      zh-Hans: 开局的几步
      zh-Hant: 開局的幾步
      vi: Những bước đầu
      ar: الخطوات الأولى
    pieces: a0 rR, a3 rS
    proposals:
      - {move: a0-a5, expect: path-blocked}
      - {move: a3-a4, expect: clear}
    lesson:
      en: Always start from the board that you see.
      zh-Hans: 每一步都从这张图开始。
      zh-Hant: 每一步都從這張圖開始。
      vi: Luôn bắt đầu từ bàn cờ em đang thấy.
      ar: ابدأ دائمًا من الرقعة التي تراها.
    explanation:
      en: The soldier could step forward, but it has not moved yet. It still stands on the chariot's road.
      zh-Hans: 兵可以向前走，但它还没有走，仍然挡在车的路上。
      zh-Hant: 兵可以向前走，但它還沒有走，仍然擋在車的路上。
      vi: Tốt có thể tiến lên, nhưng nó chưa đi. Nó vẫn đứng trên đường của Xe.
      ar: يمكن للجندي أن يتقدم، لكنه لم يتحرك بعد. ما زال يقف في طريق العربة.

  - id: 2
    title:
      en: At home
      zh-Hans: 在家里
      zh-Hant: 在家裡
      vi: Ở nhà
      ar: في البيت
    pieces: e9 bG, f9 bA
    proposals:
      - {move: f9-e8, expect: clear}
      - {move: e9-d9, expect: clear}
    lesson:
      en: Generals step straight, and advisors step diagonally.
      zh-Hans: 将直着走，士斜着走。
      zh-Hant: 將直著走，士斜著走。
      vi: Tướng đi thẳng, Sĩ đi chéo.
      ar: خطوة الجنرال مستقيمة، وخطوة المستشار مائلة.
    explanation:
      en: They share a palace, but not a way of moving. Both of these steps end inside it.
      zh-Hans: 它们同住一个九宫，走法却不同。这两步都没有走出九宫。
      zh-Hant: 它們同住一個九宮，走法卻不同。這兩步都沒有走出九宮。
      vi: Hai quân ở chung cung, nhưng cách đi khác nhau. Cả hai bước này đều ở trong cung.
      ar: يشتركان في القصر، لا في طريقة الحركة. وكلتا الخطوتين تنتهي داخله.

  - id: 3
    title:
      en: Red's front line
      zh-Hans: 红方的前线
      zh-Hant: 紅方的前線
      vi: Tuyến đầu của Đỏ
      ar: الخط الأمامي للأحمر
    pieces: g4 rE, c4 rS
    proposals:
      - {move: g4-e6, expect: crosses-river, via: f5}
      - {move: c4-d4, expect: soldier-sideways}
    lesson:
      en: The river matters to elephants and soldiers.
      zh-Hans: 相和兵都要看过没过河。
      zh-Hant: 相和兵都要看過沒過河。
      vi: Tượng và Tốt đều phải để ý đến sông.
      ar: النهر مهم للفيل وللجندي.
    explanation:
      en: An elephant may never cross it. A soldier must cross it before it can step sideways.
      zh-Hans: 相永远不能过河。兵要过了河，才能横走。
      zh-Hant: 相永遠不能過河。兵要過了河，才能橫走。
      vi: Tượng không bao giờ được qua sông. Tốt phải qua sông rồi mới được đi ngang.
      ar: الفيل لا يعبره أبدًا. والجندي يجب أن يعبره قبل أن يخطو جانبًا.

  - id: 4
    title:
      en: A horse and its neighbours
      zh-Hans: 马和邻居们
      zh-Hant: 馬和鄰居們
      vi: Mã và hàng xóm
      ar: حصان وجيرانه
    pieces: b9 bH, c9 bE, c7 rS
    destinations: {from: b9, candidates: [a7, c7, d8], expect: [a7, c7]}
    lesson:
      en: Find the leg of each move.
      zh-Hans: 找出每一步的马腿。
      zh-Hant: 找出每一步的馬腿。
      vi: Tìm chân mã của từng nước.
      ar: ابحث عن ساق كل نقلة.
    explanation:
      en: The moves to a7 and c7 share the empty leg b8. The move to d8 starts sideways, where the elephant stands.
      zh-Hans: 去 a7 和 c7 的马腿都是 b8，那里空着。去 d8 要先横走，象正好站在那里。
      zh-Hant: 去 a7 和 c7 的馬腿都是 b8，那裡空著。去 d8 要先橫走，象正好站在那裡。
      vi: Hai nước đến a7 và c7 chung chân mã b8 đang trống. Nước đến d8 phải sang ngang trước, đúng chỗ Tượng đứng.
      ar: للنقلتين إلى a7 و c7 ساق فارغة واحدة هي b8. أما النقلة إلى d8 فتبدأ جانبًا، حيث يقف الفيل.

  - id: 5
    title:
      en: A red visitor
      zh-Hans: 红方来的客人
      zh-Hant: 紅方來的客人
      vi: Vị khách bên Đỏ
      ar: زائر أحمر
    pieces: c9 bE, d9 bH, d8 rR, e7 rS
    proposals:
      - {move: c9-e7, expect: eye-blocked, via: d8}
      - {move: d9-e7, expect: leg-blocked, via: d8}
    lesson:
      en: One point can be both an eye and a leg.
      zh-Hans: 一个点可以既是象眼，又是马腿。
      zh-Hant: 一個點可以既是象眼，又是馬腿。
      vi: Một điểm có thể vừa là mắt tượng vừa là chân mã.
      ar: قد تكون النقطة الواحدة عينًا وساقًا معًا.
    explanation:
      en: The elephant goes diagonally through d8, and the horse steps straight onto it first. One chariot stops them both.
      zh-Hans: 象要斜着经过 d8，马也要先直走到那里。一辆车把它们都挡住了。
      zh-Hant: 象要斜著經過 d8，馬也要先直走到那裡。一輛車把它們都擋住了。
      vi: Tượng đi chéo qua d8, còn Mã bước thẳng vào đó trước. Một quân Xe cản cả hai.
      ar: يمر الفيل بخط مائل عبر d8، ويخطو الحصان إليها مستقيمًا أولًا. عربة واحدة توقفهما معًا.

  - id: 6
    title:
      en: Two long moves
      zh-Hans: 两步远路
      zh-Hant: 兩步遠路
      vi: Hai nước đi xa
      ar: نقلتان طويلتان
    pieces: h2 rC, h7 bC, h9 bH, b4 rR, b7 bR
    proposals:
      - {move: h2-h9, expect: capture}
      - {move: b4-b7, expect: capture}
    lesson:
      en: A cannon captures over one piece, and a chariot over none.
      zh-Hans: 炮吃子要隔一个，车吃子不能隔。
      zh-Hant: 炮吃子要隔一個，車吃子不能隔。
      vi: Pháo ăn cách một quân, Xe ăn không cách quân nào.
      ar: يأسر المدفع من فوق قطعة واحدة، والعربة دون قفز.
    explanation:
      en: Count the pieces between the start and the target. An enemy piece can be a screen just as a friend can.
      zh-Hans: 数数中间隔着几个棋子。对方的、自己的棋子，都能当炮架。
      zh-Hant: 數數中間隔著幾個棋子。對方的、自己的棋子，都能當炮架。
      vi: Đếm số quân giữa điểm xuất phát và mục tiêu. Quân địch cũng làm ngòi được như quân mình.
      ar: عُدّ القطع بين البداية والهدف. قطعة الخصم تصلح حاجزًا مثل قطعة الصديق.

  - id: 7
    title:
      en: Black moves on
      zh-Hans: 黑方向前走
      zh-Hant: 黑方向前走
      vi: Đen đi tiếp
      ar: الأسود يتابع
    pieces: f3 bS, f2 bC, g5 bH
    proposals:
      - {move: f3-f2, expect: friendly-destination}
      - {move: g5-h3, expect: clear, via: g4}
    lesson:
      en: No piece may land on a friend.
      zh-Hans: 不能吃自己的棋子。
      zh-Hant: 不能吃自己的棋子。
      vi: Không quân nào được đi vào chỗ quân mình.
      ar: لا تحل أي قطعة محل صديق.
    explanation:
      en: Forward is the right way for the soldier, but its own cannon is there. The horse has an empty leg, and the river does not stop it.
      zh-Hans: 卒前面是黑炮，不能吃自己的棋子。马没有蹩马腿，也能过河。
      zh-Hant: 卒前面是黑砲，不能吃自己的棋子。馬沒有蹩馬腿，也能過河。
      vi: Tốt tiến lên là đúng hướng, nhưng Pháo của mình đang ở đó. Chân mã trống, và sông không chặn được Mã.
      ar: الأمام هو الاتجاه الصحيح للجندي، لكن مدفعه هناك. ساق الحصان فارغة، والنهر لا يوقفه.

  - id: 8
    title:
      en: Four black pieces
      zh-Hans: 四个黑子
      zh-Hant: 四個黑子
      vi: Bốn quân đen
      ar: أربع قطع سوداء
    pieces: e5 rH, e6 bS, e9 bR, b5 bC, c5 bE
    attackers: {of: e5, expect: [b5, e6]}
    lesson:
      en: Try each piece with its own rule.
      zh-Hans: 想想各自的走法，一个一个试。
      zh-Hant: 想想各自的走法，一個一個試。
      vi: Thử từng quân theo luật riêng của nó.
      ar: جرب كل قطعة بقاعدتها.
    explanation:
      en: The soldier captures forward, but it blocks the chariot behind it. The elephant cannot reach e5, but it is the cannon's screen.
      zh-Hans: 卒能向前吃子，却挡住了身后的车。象到不了 e5，却正好是炮的炮架。
      zh-Hant: 卒能向前吃子，卻擋住了身後的車。象到不了 e5，卻正好是砲的炮架。
      vi: Tốt ăn thẳng được, nhưng lại chặn Xe phía sau. Tượng không đến được e5, nhưng làm ngòi cho Pháo.
      ar: يأسر الجندي إلى الأمام، لكنه يسد طريق العربة خلفه. والفيل لا يصل إلى e5، لكنه حاجز المدفع.

  - id: 9
    title:
      en: One move later
      zh-Hans: 走过一步以后
      zh-Hant: 走過一步以後
      vi: Sau một nước
      ar: بعد نقلة
    pieces: d0 rG, e1 rA, f2 rH, c0 bS, d2 bC
    after: [f2-g4]
    proposals:
      - {move: e1-f2, expect: clear}
      - {move: d0-c0, expect: leaves-palace}
      - {move: e1-d2, expect: capture}
    lesson:
      en: Check every move on the board as it is now.
      zh-Hans: 棋子走动了，就要重新看。
      zh-Hant: 棋子走動了，就要重新看。
      vi: Xét mọi nước trên bàn cờ lúc này.
      ar: افحص كل نقلة على الرقعة كما هي الآن.
    explanation:
      en: The horse has left f2, so the advisor has room there. The cannon is inside the palace and can be captured, but the soldier is just outside. Here the soldier also gives check, so in a game Red would have to answer that first.
      zh-Hans: 马离开了 f2，仕就能去那里了。炮在九宫里，可以吃掉；卒却刚好在九宫外面。这个卒还在将军，所以真正下棋时，红方必须先应将。
      zh-Hant: 馬離開了 f2，仕就能去那裡了。砲在九宮裡，可以吃掉；卒卻剛好在九宮外面。這個卒還在將軍，所以真正下棋時，紅方必須先應將。
      vi: Mã đã rời f2, nên Sĩ có chỗ để đến. Pháo ở trong cung nên ăn được, còn Tốt thì ở ngay bên ngoài. Tốt này còn đang chiếu, nên trong ván cờ Đỏ phải gỡ chiếu trước.
      ar: غادر الحصان f2، فصار للمستشار مكان هناك. المدفع داخل القصر ويمكن أسره، أما الجندي فخارجه بخطوة. وهذا الجندي يعطي كشًا أيضًا، ففي المباراة يجب أن يرد الأحمر عليه أولًا.

  - id: 10
    title:
      en: A journey
      zh-Hans: 一趟旅行
      zh-Hant: 一趟旅行
      vi: Một chuyến đi
      ar: رحلة
    pieces: b0 rH, c0 rE
    route: {from: b0, to: d1, expect: 3}
    lesson:
      en: A blocked leg can turn one move into several.
      zh-Hans: 蹩了马腿，一步就可能变成好几步。
      zh-Hant: 蹩了馬腿，一步就可能變成好幾步。
      vi: Bị cản chân mã, một nước có thể thành mấy nước.
      ar: الساق المسدودة قد تجعل النقلة عدة نقلات.
    explanation:
      en: One move would do if the elephant were not on the leg c0. The horse must go away first, and come to d1 from another side.
      zh-Hans: 要不是相站在马腿 c0 上，一步就到了。马只好先走开，再从别的方向到 d1。
      zh-Hant: 要不是相站在馬腿 c0 上，一步就到了。馬只好先走開，再從別的方向到 d1。
      vi: Nếu Tượng không đứng ở chân mã c0 thì chỉ cần một nước. Mã phải đi ra trước, rồi đến d1 từ phía khác.
      ar: لولا الفيل على الساق c0 لكفت نقلة واحدة. على الحصان أن يبتعد أولًا، ثم يأتي إلى d1 من جهة أخرى.
