# The translations are model-written; no native speaker has read them.
format: 1
title:
  en: The horse's leg
  zh-Hans: 马腿
  zh-Hant: 馬腿
  vi: Chân mã
  ar: ساق الحصان
intro:
  en: A horse goes one step straight, then one step slanting outward. The first point is its **leg**. Any piece on the leg blocks the move, so find the leg first.
  zh-Hans: 马走日，象走田。马先直走一格，再向外斜走一格。先经过的点是**马腿**，那里有棋子，就蹩了马腿，走不过去。
  zh-Hant: 馬走日，象走田。馬先直走一格，再向外斜走一格。先經過的點是**馬腿**，那裡有棋子，就蹩了馬腿，走不過去。
  vi: Mã đi thẳng một bước, rồi chéo ra ngoài một bước. Điểm đầu tiên là **chân mã**. Có quân đứng ở đó thì Mã bị cản, nên hãy tìm chân mã trước.
  ar: يسير الحصان خطوة مستقيمة، ثم خطوة مائلة إلى الخارج. أول نقطة هي **ساق الحصان**. أي قطعة على الساق تمنع النقلة، فابحث عن الساق أولًا.
sources:
  - https://www.xiangqi.com/help/pieces-and-moves
  - https://www.xiangqi.com/help/board-and-set-up
exercises:
  - id: 1
    title:
      en: A horse on its own
      zh-Hans: 一匹马
      zh-Hant: 一匹馬
      vi: Mã đứng một mình
      ar: حصان وحده
    pieces: e4 rH
    proposals:
      - {move: e4-f6, expect: clear, via: e5}
    ask: [result, via, reason]
    question:
      en: Which point is the leg?
      zh-Hans: 马腿是哪个点？
      zh-Hant: 馬腿是哪個點？
      vi: Chân mã là điểm nào?
      ar: أي نقطة هي الساق؟
    lesson:
      en: The leg lies along the longer part of the move.
      zh-Hans: 往哪边走两格，马腿就在哪边。
      zh-Hant: 往哪邊走兩格，馬腿就在哪邊。
      vi: Chân mã nằm theo chiều dài của nước đi.
      ar: تقع الساق على الجزء الأطول من النقلة.
    explanation:
      en: "The horse goes two ranks up and one file right. Up is the longer part, so the leg is the next point up: e5. It is not f5, the diagonal neighbour."
      zh-Hans: 马向上两格、向右一格，所以马腿是正上方的 e5，不是斜对角的 f5。
      zh-Hant: 馬向上兩格、向右一格，所以馬腿是正上方的 e5，不是斜對角的 f5。
      vi: "Mã đi lên hai hàng, sang phải một cột. Chiều lên dài hơn, nên chân mã là điểm ngay phía trên: e5. Không phải điểm chéo f5."
      ar: "يتحرك الحصان صفين إلى الأعلى وعمودًا إلى اليمين. الصعود هو الأطول، فالساق هي النقطة التي فوقه: e5. وليست جارته المائلة f5."

  - id: 2
    title:
      en: A horse and its soldier
      zh-Hans: 马和自己的兵
      zh-Hant: 馬和自己的兵
      vi: Mã và Tốt cùng bên
      ar: حصان وجنديه
    pieces: e4 rH, e5 rS
    proposals:
      - {move: e4-f6, expect: leg-blocked, via: e5}
    question:
      en: May a horse pass a friend?
      zh-Hans: 马能越过自己的棋子吗？
      zh-Hant: 馬能越過自己的棋子嗎？
      vi: Mã có vượt qua quân mình không?
      ar: هل يتخطى الحصان صديقه؟
    lesson:
      en: Your own piece blocks the leg too.
      zh-Hans: 自己的棋子也会蹩马腿。
      zh-Hant: 自己的棋子也會蹩馬腿。
      vi: Quân mình cũng cản chân mã.
      ar: قطعتك أيضًا تسد الساق.
    explanation:
      en: It does not help that f6 is free, or that the soldier is a friend. If the soldier moved away, that would be a new position, and we would check the move again from the start.
      zh-Hans: f6 是空位，可是自己的兵蹩了马腿，马过不去。等兵走开了，棋盘变了，再重新看这一步。
      zh-Hant: f6 是空位，可是自己的兵蹩了馬腿，馬過不去。等兵走開了，棋盤變了，再重新看這一步。
      vi: Dù f6 trống và Tốt là quân mình, Mã vẫn không qua được. Nếu Tốt đi chỗ khác thì đó là thế cờ mới, và ta xét lại nước đi từ đầu.
      ar: لا يفيد أن f6 فارغة، ولا أن الجندي صديق. لو ابتعد الجندي لصار الوضع جديدًا، ولفحصنا النقلة من البداية.

  - id: 3
    title:
      en: A black soldier arrives
      zh-Hans: 黑卒来了
      zh-Hant: 黑卒來了
      vi: Tốt đen đến
      ar: وصول جندي أسود
    pieces: e4 rH, f4 bS
    proposals:
      - {move: e4-g5, expect: leg-blocked, via: f4}
    question:
      en: May it take an enemy on the way?
      zh-Hans: 马能顺路吃掉对方的棋子吗？
      zh-Hant: 馬能順路吃掉對方的棋子嗎？
      vi: Mã có ăn quân địch giữa đường không?
      ar: هل يأسر خصمًا في طريقه؟
    lesson:
      en: A horse captures only where it lands.
      zh-Hans: 马只能吃落点上的棋子。
      zh-Hant: 馬只能吃落點上的棋子。
      vi: Mã chỉ ăn quân ở điểm đến.
      ar: لا يأسر الحصان إلا حيث يصل.
    explanation:
      en: This move goes two files right, so its leg is f4. The horse cannot capture the soldier on the way and carry on. An enemy on the leg stops it just as a friend does.
      zh-Hans: 这一步向右两格，所以马腿是 f4。马不能顺路吃掉卒再往前走。对方的棋子和自己的一样，都会蹩马腿。
      zh-Hant: 這一步向右兩格，所以馬腿是 f4。馬不能順路吃掉卒再往前走。對方的棋子和自己的一樣，都會蹩馬腿。
      vi: Nước này sang phải hai cột, nên chân mã là f4. Mã không thể ăn Tốt giữa đường rồi đi tiếp. Quân địch cũng cản chân mã như quân mình.
      ar: تتجه النقلة عمودين إلى اليمين، فساقها f4. لا يمكن للحصان أن يأسر الجندي في طريقه ثم يتابع. الخصم على الساق يوقفه كما يوقفه الصديق.

  - id: 4
    title:
      en: A close neighbour
      zh-Hans: 身边的邻居
      zh-Hant: 身邊的鄰居
      vi: Hàng xóm sát bên
      ar: جار قريب
    pieces: e4 rH, f5 bS
    any_placement: true
    proposals:
      - {move: e4-g3, expect: clear, via: f4}
    question:
      en: Does the neighbour matter to this move?
      zh-Hans: 旁边的卒影响这一步吗？
      zh-Hant: 旁邊的卒影響這一步嗎？
      vi: Quân bên cạnh có ảnh hưởng đến nước này không?
      ar: هل يؤثر الجار في هذه النقلة؟
    lesson:
      en: Standing near the horse is not the same as blocking it.
      zh-Hans: 站在马旁边，不一定就蹩马腿。
      zh-Hant: 站在馬旁邊，不一定就蹩馬腿。
      vi: Đứng gần Mã chưa chắc đã cản Mã.
      ar: الوقوف قرب الحصان لا يعني سد طريقه.
    explanation:
      en: Find this move's own leg. The horse goes two files right and one rank down, so the leg is f4. The soldier on f5 is close by, but it is not on that point.
      zh-Hans: 找找这一步的马腿。马向右两格、向下一格，所以马腿是 f4。f5 的卒虽然很近，却不在马腿上。
      zh-Hant: 找找這一步的馬腿。馬向右兩格、向下一格，所以馬腿是 f4。f5 的卒雖然很近，卻不在馬腿上。
      vi: Hãy tìm chân mã của nước này. Mã sang phải hai cột, xuống một hàng, nên chân mã là f4. Tốt ở f5 rất gần, nhưng không đứng ở điểm đó.
      ar: ابحث عن ساق هذه النقلة. يتحرك الحصان عمودين إلى اليمين وصفًا إلى الأسفل، فالساق f4. الجندي على f5 قريب، لكنه ليس عليها.

  - id: 5
    title:
      en: A horse and a chariot
      zh-Hans: 马和车
      zh-Hant: 馬和車
      vi: Mã và Xe
      ar: حصان وعربة
    pieces: e4 rH, f6 rR
    proposals:
      - {move: e4-f6, expect: friendly-destination, via: e5}
    question:
      en: Is a free leg all that a horse needs?
      zh-Hans: 不蹩马腿就够了吗？
      zh-Hant: 不蹩馬腿就夠了嗎？
      vi: Chân mã trống là đủ chưa?
      ar: هل يكفي أن تكون الساق فارغة؟
    lesson:
      en: After the leg, look at the landing point.
      zh-Hans: 看完马腿，再看落点。
      zh-Hant: 看完馬腿，再看落點。
      vi: Xem chân mã xong, hãy xem điểm đến.
      ar: بعد الساق، انظر إلى نقطة الوصول.
    explanation:
      en: The shape is right and the leg e5 is empty. The trouble is at the end of the move, since a piece never captures its own side. That is a different fault from a blocked leg.
      zh-Hans: 走的是“日”字，也没有蹩马腿。可是 f6 有红车，不能吃自己的棋子。这和蹩马腿是两回事。
      zh-Hant: 走的是「日」字，也沒有蹩馬腿。可是 f6 有紅車，不能吃自己的棋子。這和蹩馬腿是兩回事。
      vi: Cách đi đúng và chân mã e5 trống. Vướng là ở điểm đến, vì không được ăn quân mình. Lỗi này khác với cản chân mã.
      ar: الشكل صحيح والساق e5 فارغة. المشكلة في نهاية النقلة، فالقطعة لا تأسر صديقتها. هذا خطأ غير انسداد الساق.

  - id: 6
    title:
      en: A horse and a cannon
      zh-Hans: 马和炮
      zh-Hant: 馬和砲
      vi: Mã và Pháo
      ar: حصان ومدفع
    pieces: e4 rH, g5 bC
    proposals:
      - {move: e4-g5, expect: capture, via: f4}
    question:
      en: What would become of the cannon?
      zh-Hans: 这门炮会怎么样？
      zh-Hant: 這門砲會怎麼樣？
      vi: Quân Pháo sẽ ra sao?
      ar: ماذا سيحدث للمدفع؟
    lesson:
      en: A horse captures the same way that it moves.
      zh-Hans: 马怎么走，就怎么吃子。
      zh-Hant: 馬怎麼走，就怎麼吃子。
      vi: Mã đi thế nào thì ăn quân thế ấy.
      ar: يأسر الحصان بالطريقة التي يتحرك بها.
    explanation:
      en: "A cannon needs a screen to capture, but a horse needs none. We have only checked how the horse moves: that does not make the capture safe, profitable or legal in a real game."
      zh-Hans: 炮吃子要有炮架，马不用。这里只看马会不会走。真正下棋时，这样吃安不安全、划不划算、合不合规则，还要再想。
      zh-Hant: 砲吃子要有炮架，馬不用。這裡只看馬會不會走。真正下棋時，這樣吃安不安全、划不划算、合不合規則，還要再想。
      vi: "Pháo cần ngòi để ăn quân, còn Mã thì không. Ta mới chỉ xét cách Mã đi: điều đó không có nghĩa là nước ăn này an toàn, có lợi hay hợp lệ trong ván cờ thật."
      ar: يحتاج المدفع إلى حاجز ليأسر، أما الحصان فلا. فحصنا حركة الحصان فقط، وهذا لا يعني أن الأسر آمن أو مربح أو قانوني في مباراة حقيقية.

  - id: 7
    title:
      en: Four ideas
      zh-Hans: 四个想法
      zh-Hant: 四個想法
      vi: Bốn ý tưởng
      ar: أربع أفكار
    pieces: e4 rH, f4 bS, b0 rR
    proposals:
      - {move: e4-g5, expect: leg-blocked, via: f4}
      - {move: e4-g3, expect: leg-blocked, via: f4}
      - {move: e4-d6, expect: clear, via: e5}
      - {move: e4-f6, expect: clear, via: e5}
    ask: [result, via, reason]
    question:
      en: Which two does one piece stop?
      zh-Hans: 哪两步被同一个棋子挡住？
      zh-Hant: 哪兩步被同一個棋子擋住？
      vi: Một quân cản hai nước nào?
      ar: أي نقلتين تسدهما قطعة؟
    lesson:
      en: One blocker stops two moves, and no others.
      zh-Hans: 一个棋子只蹩住两种走法。
      zh-Hant: 一個棋子只蹩住兩種走法。
      vi: Một quân cản chỉ chặn đúng hai nước.
      ar: القطعة الواحدة تسد نقلتين لا غير.
    explanation:
      en: A and B share the leg f4; C and D share the leg e5. The chariot on b0 plays no part. These are four choices from one position, not four moves in a row.
      zh-Hans: A 和 B 的马腿都是 f4，C 和 D 的都是 e5。b0 的车不挡路。四步都从这张图开始，不是连走四步。
      zh-Hant: A 和 B 的馬腿都是 f4，C 和 D 的都是 e5。b0 的車不擋路。四步都從這張圖開始，不是連走四步。
      vi: A và B chung chân mã f4; C và D chung chân mã e5. Xe ở b0 không liên quan. Đây là bốn lựa chọn từ một thế cờ, không phải bốn nước liên tiếp.
      ar: ساق A و B هي f4، وساق C و D هي e5. لا دور للعربة على b0. هذه أربعة خيارات من وضع واحد، لا أربع نقلات متتالية.

  - id: 8
    title:
      en: In the corner
      zh-Hans: 在角落里
      zh-Hant: 在角落裡
      vi: Trong góc
      ar: في الزاوية
    pieces: a0 rH, b0 rR
    destinations: {from: a0, candidates: [b2, c1], expect: [b2]}
    ask: [candidates, answer]
    question:
      en: What does the edge leave? And the chariot?
      zh-Hans: 不出棋盘还剩几步？再看看车呢？
      zh-Hant: 不出棋盤還剩幾步？再看看車呢？
      vi: Mép bàn cờ chừa lại gì? Rồi Xe chừa lại gì?
      ar: ماذا تترك له الحافة؟ ثم ماذا تترك العربة؟
    lesson:
      en: Check the edge first, then the legs.
      zh-Hans: 先看出没出棋盘，再看马腿。
      zh-Hant: 先看出沒出棋盤，再看馬腿。
      vi: Xem mép bàn cờ trước, rồi xem chân mã.
      ar: افحص الحافة أولًا، ثم كل ساق.
    explanation:
      en: Six of the horse's eight moves would leave the board, and nothing wraps round to the other side. Of the two that are left, b2 has the empty leg a1, and c1 has the chariot on its leg. This is not the opening position, where the horse and the chariot stand the other way round.
      zh-Hans: 马的八种走法里，六种会走出棋盘，也不能从另一边绕回来。剩下两种：去 b2，a1 是空位，没有蹩马腿；去 c1，车蹩了马腿。这不是开局的摆法，开局时马和车的位置正好相反。
      zh-Hant: 馬的八種走法裡，六種會走出棋盤，也不能從另一邊繞回來。剩下兩種：去 b2，a1 是空位，沒有蹩馬腿；去 c1，車蹩了馬腿。這不是開局的擺法，開局時馬和車的位置正好相反。
      vi: "Sáu trong tám nước của Mã ra ngoài bàn cờ, và không thể vòng sang mép bên kia. Còn hai nước: đến b2 thì chân mã a1 trống, đến c1 thì bị Xe cản chân. Đây không phải thế cờ ban đầu, vì lúc đó Mã và Xe đứng ngược lại."
      ar: "ست من نقلات الحصان الثماني تخرج من الرقعة، ولا شيء يلتف إلى الجهة الأخرى. تبقى نقلتان: إلى b2 وساقها a1 فارغة، وإلى c1 وعلى ساقها العربة. هذا ليس وضع البداية، ففيه يتبادل الحصان والعربة مكانيهما."

  - id: 9
    title:
      en: At the river
      zh-Hans: 在河边
      zh-Hant: 在河邊
      vi: Bên bờ sông
      ar: عند النهر
    pieces: e4 rH, d5 bS, e3 rS
    any_placement: true
    proposals:
      - {move: e4-d6, expect: clear, via: e5}
    question:
      en: Does the river matter here, or a soldier?
      zh-Hans: 河或者兵卒影响这一步吗？
      zh-Hant: 河或者兵卒影響這一步嗎？
      vi: Sông hay Tốt có ảnh hưởng gì không?
      ar: هل يؤثر النهر هنا، أو أحد الجنديين؟
    lesson:
      en: The river makes no difference to a horse.
      zh-Hans: 马能过河。
      zh-Hant: 馬能過河。
      vi: Sông không ảnh hưởng gì đến Mã.
      ar: لا يؤثر النهر في الحصان.
    explanation:
      en: The river neither stops a horse nor changes its move. The soldiers on d5 and e3 are both next to the horse, but neither is on this move's leg.
      zh-Hans: 过河也一样走“日”字。d5 的卒和 e3 的兵都在马旁边，可是都没有蹩马腿。
      zh-Hant: 過河也一樣走「日」字。d5 的卒和 e3 的兵都在馬旁邊，可是都沒有蹩馬腿。
      vi: Sông không chặn Mã, cũng không đổi cách Mã đi. Hai Tốt ở d5 và e3 đều sát bên Mã, nhưng không quân nào ở chân mã của nước này.
      ar: النهر لا يوقف الحصان ولا يغير حركته. الجنديان على d5 و e3 بجوار الحصان، لكن لا أحد منهما على ساق هذه النقلة.

  - id: 10
    title:
      en: Two horses
      zh-Hans: 两匹马
      zh-Hant: 兩匹馬
      vi: Hai quân Mã
      ar: حصانان
    pieces: e4 rH, f6 bH, f5 bS
    any_placement: true
    proposals:
      - {move: e4-f6, expect: capture, via: e5}
      - {move: f6-e4, expect: leg-blocked, via: f5}
    question:
      en: Can each horse take the other?
      zh-Hans: 两匹马都能吃到对方吗？
      zh-Hant: 兩匹馬都能吃到對方嗎？
      vi: Hai Mã có ăn được nhau không?
      ar: هل يأسر كل حصان الآخر؟
    lesson:
      en: An attack between two horses can be one-way.
      zh-Hans: 两马相对，有时只有一方能吃到对方。
      zh-Hant: 兩馬相對，有時只有一方能吃到對方。
      vi: Hai Mã gặp nhau, có khi chỉ một bên ăn được.
      ar: قد يكون الهجوم بين حصانين من جهة واحدة.
    explanation:
      en: "Each horse's leg is next to its own starting point: e5 for Red, f5 for Black. B is asked of the position shown here, not of the one after A."
      zh-Hans: 马腿就在马的身边：红马的是 e5，黑马的是 f5。B 也从这张图开始，不是走完 A 再走。
      zh-Hant: 馬腿就在馬的身邊：紅馬的是 e5，黑馬的是 f5。B 也從這張圖開始，不是走完 A 再走。
      vi: "Chân của mỗi Mã nằm sát điểm xuất phát của nó: e5 cho Đỏ, f5 cho Đen. Câu B hỏi về thế cờ trong hình, không phải thế cờ sau A."
      ar: "ساق كل حصان بجوار نقطة انطلاقه: e5 للأحمر، و f5 للأسود. السؤال B عن الوضع المرسوم هنا، لا عن الوضع بعد A."
