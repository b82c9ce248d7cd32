# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: The elephant's eye
  zh-Hans: 象眼
  zh-Hant: 象眼
  vi: Mắt tượng
  ar: عين الفيل
intro:
  en: An elephant goes two steps along a slant, and never crosses the river. The point in the middle is its **eye**. Any piece on the eye blocks the move.
  zh-Hans: 马走日，象走田。相（象）斜着走两格，不能过河。“田”字中心是**象眼**，有棋子塞住象眼，就走不过去。
  zh-Hant: 馬走日，象走田。相（象）斜著走兩格，不能過河。「田」字中心是**象眼**，有棋子塞住象眼，就走不過去。
  vi: Tượng đi chéo hai bước và không bao giờ qua sông. Điểm ở giữa là **mắt tượng**. Có quân đứng ở đó thì Tượng không đi được.
  ar: يسير الفيل خطوتين مائلتين، ولا يعبر النهر أبدًا. النقطة الوسطى هي **عين الفيل**. أي قطعة على العين تمنع النقلة.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
example:
  title:
    en: Two ways from home
    zh-Hans: 出门两条路
    zh-Hant: 出門兩條路
    vi: Hai lối ra khỏi nhà
    ar: طريقان من البيت
  pieces: c0 rE, b1 bH
  proposals:
    - {move: c0-e2, expect: clear, via: d1}
    - {move: c0-a2, expect: eye-blocked, via: b1}
  lesson:
    en: Each move has its own eye.
    zh-Hans: 每一步都有自己的象眼。
    zh-Hant: 每一步都有自己的象眼。
    vi: Mỗi nước có mắt tượng riêng.
    ar: لكل نقلة عينها.
  explanation:
    en: Count two points along the diagonal. The first is the eye, and the second is where the elephant lands.
    zh-Hans: 沿斜线数两个点。第一个是象眼，第二个是相的落点。
    zh-Hant: 沿斜線數兩個點。第一個是象眼，第二個是相的落點。
    vi: Đếm hai điểm theo đường chéo. Điểm thứ nhất là mắt tượng, điểm thứ hai là nơi Tượng đến.
    ar: عُدّ نقطتين على القطر. الأولى هي العين، والثانية حيث يصل الفيل.
exercises:
  - id: 1
    title:
      en: An elephant on its own
      zh-Hans: 一个相
      zh-Hant: 一個相
      vi: Tượng đứng một mình
      ar: فيل وحده
    pieces: g0 rE
    proposals:
      - {move: g0-i2, expect: clear, via: h1}
    ask: [result, via, reason]
    lesson:
      en: The eye is halfway along the move.
      zh-Hans: 象眼在“田”字的中心。
      zh-Hant: 象眼在「田」字的中心。
      vi: Mắt tượng nằm chính giữa nước đi.
      ar: تقع العين في منتصف النقلة.
    explanation:
      en: Slide a finger along the diagonal and count "eye, land". Look at both points every time.
      zh-Hans: 用手指顺着斜线数：“象眼、落点”。每次两个点都要看。
      zh-Hant: 用手指順著斜線數：「象眼、落點」。每次兩個點都要看。
      vi: Dò ngón tay theo đường chéo và đếm “mắt, đến”. Lần nào cũng xem cả hai điểm.
      ar: "مرر إصبعك على القطر وقل: «عين، وصول». انظر إلى النقطتين كل مرة."

  - id: 2
    title:
      en: An elephant and a cannon
      zh-Hans: 象和炮
      zh-Hant: 象和炮
      vi: Tượng và Pháo
      ar: فيل ومدفع
    pieces: e7 bE, d8 rC
    proposals:
      - {move: e7-c9, expect: eye-blocked, via: d8}
    ask: [result, via, reason]
    lesson:
      en: An elephant captures only where it lands.
      zh-Hans: 象只能吃落点上的棋子。
      zh-Hant: 象只能吃落點上的棋子。
      vi: Tượng chỉ ăn quân ở điểm đến.
      ar: لا يأسر الفيل إلا حيث يصل.
    explanation:
      en: The elephant cannot jump over the cannon or take it on the way. It does not help that c9 is empty.
      zh-Hans: 炮塞住了象眼。象不能跳过它，也不能顺路吃掉它。
      zh-Hant: 炮塞住了象眼。象不能跳過它，也不能順路吃掉它。
      vi: Tượng không thể nhảy qua Pháo hay ăn Pháo giữa đường. Dù c9 trống cũng không được.
      ar: لا يمكن للفيل أن يقفز فوق المدفع أو يأسره في طريقه. ولا يفيد أن c9 فارغة.

  - id: 3
    title:
      en: Red's choice
      zh-Hans: 红方的选择
      zh-Hant: 紅方的選擇
      vi: Lựa chọn của Đỏ
      ar: اختيار الأحمر
    pieces: c4 rE
    proposals:
      - {move: c4-e6, expect: crosses-river, via: d5}
      - {move: c4-d3, expect: wrong-shape}
    lesson:
      en: An elephant always goes two points, on its own side of the river.
      zh-Hans: 相每步都走两格，而且不过河。
      zh-Hant: 相每步都走兩格，而且不過河。
      vi: Tượng luôn đi hai ô, ở bên sông của mình.
      ar: يتحرك الفيل نقطتين دائمًا، وفي جهته من النهر.
    explanation:
      en: A has the right shape, but a red elephant never goes past rank 4. B stops halfway, and an elephant cannot take half a move.
      zh-Hans: A 走的是“田”字，可是相不能过河。B 只走了一格，不是“田”字。
      zh-Hant: A 走的是「田」字，可是相不能過河。B 只走了一格，不是「田」字。
      vi: A đúng cách đi, nhưng Tượng đỏ không bao giờ vượt quá hàng 4. B dừng giữa chừng, mà Tượng không đi nửa nước được.
      ar: شكل A صحيح، لكن الفيل الأحمر لا يتجاوز الصف 4. أما B فتقف في المنتصف، والفيل لا يتحرك نصف نقلة.

  - id: 4
    title:
      en: Black's back rank
      zh-Hans: 黑方的底线
      zh-Hant: 黑方的底線
      vi: Hàng cuối của Đen
      ar: الصف الخلفي للأسود
    pieces: g9 bE, e7 bC, i7 rH
    proposals:
      - {move: g9-i7, expect: capture, via: h8}
      - {move: g9-e7, expect: friendly-destination, via: f8}
    lesson:
      en: After the eye, look at the landing point.
      zh-Hans: 看完象眼，再看落点。
      zh-Hant: 看完象眼，再看落點。
      vi: Xem mắt tượng xong, hãy xem điểm đến.
      ar: بعد العين، انظر إلى نقطة الوصول.
    explanation:
      en: Both eyes are empty, so the landing point decides. An enemy there is captured, but a friend keeps its place.
      zh-Hans: 两步都没有塞象眼。象能吃对方的棋子，不能吃自己的棋子。
      zh-Hant: 兩步都沒有塞象眼。象能吃對方的棋子，不能吃自己的棋子。
      vi: Cả hai mắt tượng đều trống, nên phải xem điểm đến. Quân địch ở đó thì bị ăn, còn quân mình thì giữ chỗ.
      ar: العينان فارغتان، فنقطة الوصول هي التي تحسم. الخصم هناك يؤسر، والصديق يبقى في مكانه.

  - id: 5
    title:
      en: One more piece
      zh-Hans: 再放一个棋子
      zh-Hant: 再放一個棋子
      vi: Thêm một quân
      ar: قطعة أخرى
    pieces: i2 rE, g4 bS
    block: {move: i2-g4, expect: [h3]}
    lesson:
      en: Only one point can block an elephant's move.
      zh-Hans: 只有一个点能挡住相的这一步。
      zh-Hant: 只有一個點能擋住相的這一步。
      vi: Chỉ một điểm cản được nước đi của Tượng.
      ar: نقطة واحدة فقط تسد نقلة الفيل.
    explanation:
      en: The elephant passes over just one point on its way. A piece on h2 or i3 would be close by, but not on the diagonal.
      zh-Hans: 相在路上只经过一个点。放在 h2 或 i3 的棋子虽然很近，却不在斜线上。
      zh-Hant: 相在路上只經過一個點。放在 h2 或 i3 的棋子雖然很近，卻不在斜線上。
      vi: Trên đường đi, Tượng chỉ qua một điểm. Quân ở h2 hay i3 tuy gần nhưng không nằm trên đường chéo.
      ar: يمر الفيل بنقطة واحدة في طريقه. القطعة على h2 أو i3 قريبة، لكنها ليست على القطر.

  - id: 6
    title:
      en: Close neighbours
      zh-Hans: 身边的邻居
      zh-Hant: 身邊的鄰居
      vi: Hàng xóm sát bên
      ar: جيران قريبون
    pieces: e2 rE, e3 rS, d2 bH, g4 bC
    proposals:
      - {move: e2-c4, expect: clear, via: d3}
      - {move: e2-g4, expect: capture, via: f3}
    lesson:
      en: Standing near the elephant is not the same as blocking it.
      zh-Hans: 站在相旁边，不一定就塞象眼。
      zh-Hant: 站在相旁邊，不一定就塞象眼。
      vi: Đứng gần Tượng chưa chắc đã cản Tượng.
      ar: الوقوف قرب الفيل لا يعني سد طريقه.
    explanation:
      en: The soldier and the horse are next to the elephant along the lines. An eye is always a diagonal neighbour, so neither is in the way.
      zh-Hans: 兵在相的正上方，马在正左方。象眼总在斜对角，所以它们都不挡路。
      zh-Hant: 兵在相的正上方，馬在正左方。象眼總在斜對角，所以它們都不擋路。
      vi: Tốt và Mã đứng sát Tượng theo đường dọc và ngang. Mắt tượng luôn ở điểm chéo, nên không quân nào cản đường.
      ar: الجندي والحصان بجوار الفيل على الخطوط المستقيمة. والعين دائمًا جارة مائلة، فلا أحد منهما في الطريق.

  - id: 7
    title:
      en: A soldier in sight
      zh-Hans: 看见一个兵
      zh-Hant: 看見一個兵
      vi: Thấy một quân Tốt
      ar: جندي في الأفق
    pieces: g5 bE, f6 bR, e3 rS
    proposals:
      - {move: g5-e3, expect: crosses-river, via: f4}
      - {move: g5-e7, expect: eye-blocked, via: f6}
    lesson:
      en: The river and the eye are two different checks.
      zh-Hans: 先看过没过河，再看象眼。
      zh-Hant: 先看過沒過河，再看象眼。
      vi: Sông và mắt tượng là hai điều phải xét riêng.
      ar: النهر والعين فحصان مختلفان.
    explanation:
      en: The elephant stays on its own side even when there is something to capture. Going back, its own chariot blocks it just as an enemy would.
      zh-Hans: 对岸有子也吃不到，象不能过河。往回走，自己的车又塞住了象眼。
      zh-Hant: 對岸有子也吃不到，象不能過河。往回走，自己的車又塞住了象眼。
      vi: Dù có quân để ăn, Tượng vẫn ở bên sông của mình. Khi lùi về, Xe của mình cũng cản Tượng như quân địch.
      ar: يبقى الفيل في جهته حتى لو وجد ما يأسره. وعند الرجوع، تسد عربته طريقه كما يفعل الخصم.

  - id: 8
    title:
      en: Two elephants
      zh-Hans: 两个象
      zh-Hant: 兩個象
      vi: Hai quân Tượng
      ar: فيلان
    pieces: e7 bE, c9 bE, f6 rS, c5 rS
    destinations: {from: e7, candidates: [c5, c9, g5, g9], expect: [c5, g9]}
    lesson:
      en: Try all four diagonals, one at a time.
      zh-Hans: 四个斜方向，一个一个试。
      zh-Hant: 四個斜方向，一個一個試。
      vi: Thử lần lượt cả bốn hướng chéo.
      ar: جرب الأقطار الأربعة واحدًا واحدًا.
    explanation:
      en: The soldier on f6 fills the eye for g5, and the other elephant holds c9. The soldier on c5 is on a landing point, so it can be captured.
      zh-Hans: 去 g5，f6 的兵塞住了象眼。去 c9，不能吃自己的棋子。c5 的兵可以吃。
      zh-Hant: 去 g5，f6 的兵塞住了象眼。去 c9，不能吃自己的棋子。c5 的兵可以吃。
      vi: Tốt ở f6 cản mắt tượng đến g5, còn Tượng kia đang ở c9. Tốt ở c5 đứng đúng điểm đến, nên ăn được.
      ar: الجندي على f6 يسد العين نحو g5، والفيل الآخر يشغل c9. أما الجندي على c5 فهو على نقطة وصول، فيمكن أسره.

  - id: 9
    title:
      en: One move later
      zh-Hans: 走过一步以后
      zh-Hant: 走過一步以後
      vi: Sau một nước
      ar: بعد نقلة
    pieces: c0 rE, a2 rE, d1 rH, e2 bC
    after: [d1-c3]
    proposals:
      - {move: c0-a2, expect: friendly-destination, via: b1}
      - {move: c0-e2, expect: capture, via: d1}
    lesson:
      en: An eye opens as soon as the piece on it leaves.
      zh-Hans: 棋子一走开，象眼就通了。
      zh-Hant: 棋子一走開，象眼就通了。
      vi: Quân cản vừa đi là mắt tượng thông ngay.
      ar: تنفتح العين حين تغادرها القطعة.
    explanation:
      en: The horse stood on d1, but only the board as it is now counts. The other elephant has not moved, so a2 is still taken.
      zh-Hans: 马从 d1 走开，就不塞象眼了。a2 还站着另一个相，不能吃自己的棋子。
      zh-Hant: 馬從 d1 走開，就不塞象眼了。a2 還站著另一個相，不能吃自己的棋子。
      vi: Mã từng đứng ở d1, nhưng ta chỉ xét bàn cờ lúc này. Tượng kia chưa đi, nên a2 vẫn có quân.
      ar: كان الحصان على d1، لكن المهم هو الرقعة كما هي الآن. الفيل الآخر لم يتحرك، فما زالت a2 مشغولة.

  - id: 10
    title:
      en: A journey
      zh-Hans: 一趟旅行
      zh-Hant: 一趟旅行
      vi: Một chuyến đi
      ar: رحلة
    pieces: c0 rE, d1 bH
    route: {from: c0, to: g0, expect: 4}
    lesson:
      en: When an eye is blocked, look for a way round.
      zh-Hans: 象眼被塞住，就找路绕过去。
      zh-Hant: 象眼被塞住，就找路繞過去。
      vi: Bị cản mắt tượng thì tìm đường vòng.
      ar: إذا سُدّت العين، فابحث عن طريق آخر.
    explanation:
      en: With d1 empty, two moves would do, through e2. The horse is on that eye, so the elephant goes round by a2 and c4 to reach e2.
      zh-Hans: 如果 d1 空着，经过 e2，两步就到。现在马塞住了这个象眼，相只好绕路，经 a2、c4 再到 e2。
      zh-Hant: 如果 d1 空著，經過 e2，兩步就到。現在馬塞住了這個象眼，相只好繞路，經 a2、c4 再到 e2。
      vi: Nếu d1 trống thì chỉ cần hai nước, qua e2. Mã đang cản mắt đó, nên Tượng đi vòng qua a2 và c4 để đến e2.
      ar: لو كانت d1 فارغة لكفت نقلتان، عبر e2. لكن الحصان على تلك العين، فيدور الفيل عبر a2 ثم c4 ليصل إلى e2.
