# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: The soldier's steps
  zh-Hans: 兵卒的脚步
  zh-Hant: 兵卒的腳步
  vi: Bước đi của Tốt
  ar: خطوات الجندي
intro:
  en: A soldier takes one step forward, and **never goes back**. Once it is over the river, it can also take one step sideways.
  zh-Hans: 小卒一去不回还。兵（卒）一次向前走一格，**不能后退**。过了河，还能向左、向右走一格。
  zh-Hant: 小卒一去不回還。兵（卒）一次向前走一格，**不能後退**。過了河，還能向左、向右走一格。
  vi: Tốt tiến từng bước một và **không bao giờ lùi**. Qua sông rồi, Tốt còn được đi ngang một bước.
  ar: يخطو الجندي خطوة واحدة إلى الأمام، لكنه **لا يرجع أبدًا**. وبعد أن يعبر النهر، يمكنه أيضًا أن يخطو خطوة إلى الجانب.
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
  pieces: g3 rS
  proposals:
    - {move: g3-g4, expect: clear}
    - {move: g3-h3, expect: soldier-sideways}
  lesson:
    en: First ask whether the soldier has crossed the river.
    zh-Hans: 先看看兵过河了没有。
    zh-Hant: 先看看兵過河了沒有。
    vi: Trước hết, xem Tốt đã qua sông chưa.
    ar: "اسأل أولًا: هل عبر الجندي النهر؟"
  explanation:
    en: Red starts at the bottom, so forward is up the page. This soldier is still on its own side, where forward is its only step.
    zh-Hans: 红方从下面出发，所以向前就是向上。这个兵还没过河，只能向前走。
    zh-Hant: 紅方從下面出發，所以向前就是向上。這個兵還沒過河，只能向前走。
    vi: Đỏ xuất phát ở dưới, nên tiến là đi lên. Tốt này còn ở bên sông của mình, nên chỉ được tiến.
    ar: يبدأ الأحمر من الأسفل، فالأمام هو أعلى الصفحة. هذا الجندي ما زال في جهته، فلا يخطو إلا إلى الأمام.
exercises:
  - id: 1
    title:
      en: Red sets out
      zh-Hans: 红方出发
      zh-Hant: 紅方出發
      vi: Đỏ lên đường
      ar: الأحمر ينطلق
    pieces: c3 rS
    proposals:
      - {move: c3-c5, expect: wrong-shape}
    lesson:
      en: A soldier takes one step at a time.
      zh-Hans: 兵每次只走一格。
      zh-Hant: 兵每次只走一格。
      vi: Tốt đi từng bước một.
      ar: يخطو الجندي خطوة واحدة كل مرة.
    explanation:
      en: Even its first move is only one point long. To reach c5 it needs two moves, with a stop on c4.
      zh-Hans: 就算是第一步，也只能走一格。到 c5 要走两步，先停在 c4。
      zh-Hant: 就算是第一步，也只能走一格。到 c5 要走兩步，先停在 c4。
      vi: Ngay cả nước đầu, Tốt cũng chỉ đi một ô. Muốn đến c5 phải đi hai nước, dừng ở c4.
      ar: حتى نقلته الأولى طولها نقطة واحدة. ليصل إلى c5 يحتاج إلى نقلتين، مع وقفة على c4.

  - id: 2
    title:
      en: Black sets out
      zh-Hans: 黑方出发
      zh-Hant: 黑方出發
      vi: Đen lên đường
      ar: الأسود ينطلق
    pieces: e6 bS
    proposals:
      - {move: e6-e5, expect: clear}
      - {move: e6-e7, expect: soldier-backward}
    lesson:
      en: For Black, forward is down the page.
      zh-Hans: 黑卒向下走，就是向前。
      zh-Hant: 黑卒向下走，就是向前。
      vi: Với Đen, tiến là đi xuống.
      ar: الأمام عند الأسود هو أسفل الصفحة.
    explanation:
      en: Every soldier marches toward the other side's end of the board. Check its colour before you decide which way is forward.
      zh-Hans: 兵和卒都朝着对方的底线走。先看颜色，再想哪边是前。
      zh-Hant: 兵和卒都朝著對方的底線走。先看顏色，再想哪邊是前。
      vi: Tốt nào cũng tiến về phía cuối bàn cờ của đối phương. Hãy xem màu quân trước, rồi mới xét hướng tiến.
      ar: يسير كل جندي نحو طرف الخصم من الرقعة. انظر إلى لونه قبل أن تحدد اتجاه الأمام.

  - id: 3
    title:
      en: Further on
      zh-Hans: 走远一些
      zh-Hant: 走遠一些
      vi: Đi xa hơn
      ar: أبعد قليلًا
    pieces: c5 rS
    proposals:
      - {move: c5-b5, expect: clear}
      - {move: c5-c6, expect: clear}
    lesson:
      en: Crossing the river gives a soldier its sideways step.
      zh-Hans: 兵过了河，就能横走。
      zh-Hant: 兵過了河，就能橫走。
      vi: Qua sông rồi, Tốt được đi ngang.
      ar: عبور النهر يمنح الجندي خطوته الجانبية.
    explanation:
      en: Rank 5 is already across the river for Red. The soldier may now step left or right, and it can still go forward.
      zh-Hans: 红兵已经过河了，能向前走，也能向左、向右走。
      zh-Hant: 紅兵已經過河了，能向前走，也能向左、向右走。
      vi: Với Đỏ, hàng 5 đã là bên kia sông. Giờ Tốt được sang trái hoặc phải, và vẫn tiến được.
      ar: الصف 5 يقع بعد النهر عند الأحمر. يمكن للجندي الآن أن يخطو يسارًا أو يمينًا، وأن يتقدم أيضًا.

  - id: 4
    title:
      en: Two neighbours
      zh-Hans: 两个邻居
      zh-Hant: 兩個鄰居
      vi: Hai người hàng xóm
      ar: جاران
    pieces: g5 bS, h5 rH, g4 rS
    proposals:
      - {move: g5-h5, expect: soldier-sideways}
      - {move: g5-g4, expect: capture}
    lesson:
      en: A soldier captures the same way that it moves.
      zh-Hans: 卒怎么走，就怎么吃子。
      zh-Hant: 卒怎麼走，就怎麼吃子。
      vi: Tốt đi thế nào thì ăn quân thế ấy.
      ar: يأسر الجندي بالطريقة التي يتحرك بها.
    explanation:
      en: Rank 5 is still Black's own side, so this soldier cannot capture sideways yet. A step forward can cross the river and capture at once.
      zh-Hans: 这个卒还没过河，不能横着吃。向前走一格，就过了河，还吃了兵。
      zh-Hant: 這個卒還沒過河，不能橫著吃。向前走一格，就過了河，還吃了兵。
      vi: Hàng 5 vẫn là bên sông của Đen, nên Tốt này chưa ăn ngang được. Một bước tiến có thể vừa qua sông vừa ăn quân.
      ar: الصف 5 ما زال في جهة الأسود، فلا يأسر هذا الجندي جانبًا بعد. وخطوة إلى الأمام قد تعبر النهر وتأسر معًا.

  - id: 5
    title:
      en: A soldier and a horse
      zh-Hans: 卒和马
      zh-Hant: 卒和馬
      vi: Tốt và Mã
      ar: جندي وحصان
    pieces: d3 bS, c3 bH, d2 rC
    destinations: {from: d3, expect: [d2, e3]}
    lesson:
      en: Across the river, there are three steps to try.
      zh-Hans: 过河以后，有三个方向可以试。
      zh-Hant: 過河以後，有三個方向可以試。
      vi: Qua sông rồi, có ba bước để thử.
      ar: بعد النهر، هناك ثلاث خطوات نجربها.
    explanation:
      en: Forward captures the cannon, and e3 is empty. The third step would land on Black's own horse.
      zh-Hans: 向前能吃炮，e3 是空位。另一边是黑马，不能吃自己的棋子。
      zh-Hant: 向前能吃炮，e3 是空位。另一邊是黑馬，不能吃自己的棋子。
      vi: Tiến lên thì ăn Pháo, còn e3 đang trống. Bước thứ ba lại trúng Mã của chính bên Đen.
      ar: التقدم يأسر المدفع، و e3 فارغة. أما الخطوة الثالثة فتقع على حصان الأسود نفسه.

  - id: 6
    title:
      en: Close company
      zh-Hans: 紧紧挨着
      zh-Hant: 緊緊挨著
      vi: Đứng sát nhau
      ar: رفقة قريبة
    pieces: h7 rS, h6 bC, h8 rR
    proposals:
      - {move: h7-h8, expect: friendly-destination}
      - {move: h7-h6, expect: soldier-backward}
    lesson:
      en: A soldier never steps back, even to capture.
      zh-Hans: 兵不能后退，吃子也不行。
      zh-Hant: 兵不能後退，吃子也不行。
      vi: Tốt không bao giờ lùi, kể cả để ăn quân.
      ar: لا يرجع الجندي أبدًا، ولو ليأسر.
    explanation:
      en: The cannon is behind the soldier, and Red's own chariot is in front. Only the two sideways steps are left.
      zh-Hans: 炮在兵的后面，自己的车在前面。兵只剩下向左、向右两种走法。
      zh-Hant: 砲在兵的後面，自己的車在前面。兵只剩下向左、向右兩種走法。
      vi: Pháo ở sau Tốt, còn Xe của Đỏ ở phía trước. Chỉ còn lại hai bước đi ngang.
      ar: المدفع خلف الجندي، وعربة الأحمر أمامه. لم تبق إلا الخطوتان الجانبيتان.

  - id: 7
    title:
      en: One move later
      zh-Hans: 走过一步以后
      zh-Hant: 走過一步以後
      vi: Sau một nước
      ar: بعد نقلة
    pieces: e4 rS, a4 rS, d5 bH
    after: [e4-e5]
    proposals:
      - {move: e5-d5, expect: capture}
      - {move: a4-b4, expect: soldier-sideways}
    lesson:
      en: Each soldier must cross the river for itself.
      zh-Hans: 每个兵都要自己过河。
      zh-Hant: 每個兵都要自己過河。
      vi: Mỗi Tốt phải tự mình qua sông.
      ar: على كل جندي أن يعبر النهر بنفسه.
    explanation:
      en: One soldier has just crossed, so it can step sideways on its very next move. That changes nothing for the one on a4.
      zh-Hans: 一个兵刚过河，下一步就能横走。a4 的兵可不会跟着变。
      zh-Hant: 一個兵剛過河，下一步就能橫走。a4 的兵可不會跟著變。
      vi: Một Tốt vừa qua sông, nên ngay nước sau đã đi ngang được. Với Tốt ở a4 thì không có gì thay đổi.
      ar: عبر أحد الجنديين للتو، فيمكنه أن يخطو جانبًا في نقلته التالية. وهذا لا يغير شيئًا للجندي على a4.

  - id: 8
    title:
      en: At the far end
      zh-Hans: 走到尽头
      zh-Hant: 走到盡頭
      vi: Ở cuối bàn cờ
      ar: في الطرف البعيد
    pieces: f0 bS, g0 rE, e0 bR
    proposals:
      - {move: f0-e0, expect: friendly-destination}
      - {move: f0-g0, expect: capture}
    lesson:
      en: On the last rank, a soldier can only step sideways.
      zh-Hans: 卒到了底线，就只能横走。
      zh-Hant: 卒到了底線，就只能橫走。
      vi: Ở hàng cuối, Tốt chỉ đi ngang được.
      ar: على الصف الأخير، لا يخطو الجندي إلا جانبًا.
    explanation:
      en: It does not turn round or become another piece. It still captures enemies and leaves friends alone.
      zh-Hans: 它不能掉头，也不会变成别的棋子。它还能吃对方的棋子，不能吃自己的棋子。
      zh-Hant: 它不能掉頭，也不會變成別的棋子。它還能吃對方的棋子，不能吃自己的棋子。
      vi: Tốt không quay đầu, cũng không hóa thành quân khác. Nó vẫn ăn quân địch và không ăn quân mình.
      ar: لا يستدير ولا يتحول إلى قطعة أخرى. ويظل يأسر الخصوم ويترك الأصدقاء.

  - id: 9
    title:
      en: Four red soldiers
      zh-Hans: 四个红兵
      zh-Hant: 四個紅兵
      vi: Bốn Tốt đỏ
      ar: أربعة جنود حمر
    pieces: d6 bH, d5 rS, e6 rS, d7 rS, c5 rS
    attackers: {of: d6, expect: [d5, e6]}
    lesson:
      en: A soldier captures forward or sideways, never diagonally or backward.
      zh-Hans: 兵能向前或横着吃子，不能斜吃，也不能向后吃。
      zh-Hant: 兵能向前或橫著吃子，不能斜吃，也不能向後吃。
      vi: Tốt ăn thẳng hoặc ăn ngang, không ăn chéo hay ăn lùi.
      ar: يأسر الجندي أمامًا أو جانبًا، لا بخط مائل ولا إلى الخلف.
    explanation:
      en: All four have crossed the river, so d5 can capture forward and e6 sideways. The soldier on d7 has gone past the horse, and c5 is a diagonal step away.
      zh-Hans: 四个兵都过了河，所以 d5 的能向前吃，e6 的能横着吃。d7 的兵已经走过了头，c5 的兵在马的斜对角。
      zh-Hant: 四個兵都過了河，所以 d5 的能向前吃，e6 的能橫著吃。d7 的兵已經走過了頭，c5 的兵在馬的斜對角。
      vi: Cả bốn đã qua sông, nên Tốt d5 ăn thẳng được, Tốt e6 ăn ngang được. Tốt d7 đã đi quá Mã, còn Tốt c5 cách một bước chéo.
      ar: عبر الأربعة النهر، فيأسر جندي d5 أمامًا وجندي e6 جانبًا. جندي d7 تجاوز الحصان، وجندي c5 على بعد خطوة مائلة.

  - id: 10
    title:
      en: A journey
      zh-Hans: 一趟旅行
      zh-Hant: 一趟旅行
      vi: Một chuyến đi
      ar: رحلة
    pieces: c6 bS
    route: {from: c6, to: e5, expect: none}
    lesson:
      en: A soldier cannot come back to a rank that it has left.
      zh-Hans: 卒只能往前，不能回头。
      zh-Hant: 卒只能往前，不能回頭。
      vi: Tốt không thể trở lại hàng nó đã rời.
      ar: لا يعود الجندي إلى صف غادره.
    explanation:
      en: To change files, this soldier must first cross the river to rank 4. From there, e5 is behind it.
      zh-Hans: 卒要先过河才能横走。可是一过河，e5 就在它身后了。
      zh-Hant: 卒要先過河才能橫走。可是一過河，e5 就在它身後了。
      vi: Muốn đổi cột, Tốt này phải qua sông đến hàng 4 trước. Khi đó e5 đã ở phía sau nó.
      ar: ليغير عموده، على هذا الجندي أن يعبر النهر أولًا إلى الصف 4. ومن هناك تصير e5 خلفه.
