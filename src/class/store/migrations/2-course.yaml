# A term of sixteen lessons. Each chapter is a week: see docs/course.md.
# The words are model-written in every language; no native speaker has read them.
format: 1
title:
  en: Xiangqi in sixteen weeks
  zh-Hans: 象棋十六周
  zh-Hant: 象棋十六週
  vi: Cờ tướng trong mười sáu tuần
  ar: الشطرنج الصيني في ستة عشر أسبوعًا
chapters:
  # Week 1
  - title:
      en: The board
      zh-Hans: 棋盘和棋子
      zh-Hant: 棋盤和棋子
      vi: Bàn cờ
      ar: الرقعة
    intro:
      en: Pieces stand on **points**, where the lines meet. Red is at the bottom. The **river** is in the middle, and each side has a **palace** with a cross in it.
      zh-Hans: 棋子站在**交叉点**上。红方在下面，黑方在上面，中间是**河**。画着斜线的方框叫**九宫**。
      zh-Hant: 棋子站在**交叉點**上。紅方在下面，黑方在上面，中間是**河**。畫著斜線的方框叫**九宮**。
      vi: Quân cờ đứng trên **điểm**, nơi các đường gặp nhau. Bên Đỏ ở dưới. **Sông** ở giữa, và mỗi bên có một **cung** gạch chéo.
      ar: تقف القطع على **النقاط** حيث تلتقي الخطوط. الأحمر في الأسفل. **النهر** في الوسط، ولكل جانب **قصر** فيه خطان متقاطعان.
    goal:
      en: Each child can point to the river and a palace, and name the seven pieces.
      zh-Hans: 每个孩子都能指出河和九宫，说出七种棋子的名字。
      zh-Hant: 每個孩子都能指出河和九宮，說出七種棋子的名字。
      vi: Mỗi em chỉ được sông, cung và gọi tên bảy loại quân.
      ar: يشير كل طفل إلى النهر والقصر، ويسمّي القطع السبع.
    say:
      en: Two armies live here, one on each side of a river. The red army is at the bottom. Its general lives in the box with a cross. Who can come and touch every point of it? Now look at the names beside the board, and find me each piece.
      zh-Hans: 这里住着两支军队，中间隔着一条河。红方在下面，帅住在画着斜线的九宫里。谁来把九宫的每个点都点一下？再看看棋盘旁边的名字，把棋子找出来。
      zh-Hant: 這裡住著兩支軍隊，中間隔著一條河。紅方在下面，帥住在畫著斜線的九宮裡。誰來把九宮的每個點都點一下？再看看棋盤旁邊的名字，把棋子找出來。
      vi: Ở đây có hai đội quân, cách nhau một con sông. Quân Đỏ ở dưới. Tướng ở trong khung gạch chéo. Ai lên chạm vào từng điểm của cung nào? Bây giờ hãy nhìn tên bên cạnh bàn cờ và tìm từng quân.
      ar: يعيش هنا جيشان بينهما نهر. الجيش الأحمر في الأسفل، وجنراله يسكن المربع ذا الخطين المتقاطعين. من يأتي ويلمس كل نقطة فيه؟ والآن انظروا إلى الأسماء بجانب الرقعة، وجدوا لي كل قطعة.
    watch:
      en: Children put pieces inside the squares, and miss that the two sides write some pieces with different characters.
      zh-Hans: 孩子常把棋子放进格子里，也常不知道帅和将、相和象、兵和卒是同一种棋子。
      zh-Hant: 孩子常把棋子放進格子裡，也常不知道帥和將、相和象、兵和卒是同一種棋子。
      vi: Các em hay đặt quân vào trong ô, và không nhận ra hai bên viết một số quân bằng chữ khác nhau.
      ar: يضع الأطفال القطع داخل المربعات، ولا ينتبهون إلى أن بعض القطع لها رمز مختلف عند كل جانب.
    play:
      en: Give each pair a set. Call a piece's name, and each child holds one up and stands it on a point. Then let the children call.
      zh-Hans: 每两人一副棋。老师说一种棋子，孩子找出来举高，再放到一个交叉点上。然后换孩子来说。
      zh-Hant: 每兩人一副棋。老師說一種棋子，孩子找出來舉高，再放到一個交叉點上。然後換孩子來說。
      vi: Phát mỗi cặp một bộ cờ. Gọi tên một quân, mỗi em giơ quân đó lên rồi đặt vào một điểm. Sau đó để các em gọi.
      ar: أعطوا كل طفلين طقمًا. نادوا باسم قطعة، فيرفعها كل طفل ويضعها على نقطة. ثم دعوا الأطفال ينادون.
    example:
      fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
      find: {palace: red, expect: [d0, d1, d2, e0, e1, e2, f0, f1, f2]}
    show:
      - pieces: a0 rR, b0 rH, b2 rC, a9 bR, b9 bH, b7 bC
        find: {piece: chariot, expect: [a0, a9]}
      - pieces: e0 rG, e3 rS, g3 rS, e9 bG, e6 bS, g6 bS
        find: {piece: black general, expect: [e9]}
      - pieces: c0 rE, d0 rA, f0 rA, c9 bE, d9 bA, g9 bE
        find: {piece: elephant, expect: [c0, c9, g9]}
    exercises:
      - pieces: b0 rH, e2 rC, i9 bR
        find: {piece: horse, expect: [b0]}
      - pieces: b2 rC, g2 rH, h7 bC, a9 bR
        find: {piece: cannon, expect: [b2, h7]}
      - pieces: e0 rG, e3 rS, d9 bG, b7 bC
        find: {piece: general, expect: [d9, e0]}
      - pieces: e0 rG, e3 rS, e9 bG
        find: {palace: black, expect: [d7, d8, d9, e7, e8, e9, f7, f8, f9]}
      - pieces: a3 rS, e2 rE, c6 bS, g6 bS, f9 bA
        find: {piece: soldier, expect: [a3, c6, g6]}
      - pieces: d0 rA, e1 rA, g0 rE, c9 bE, f7 bA
        find: {piece: red advisor, expect: [d0, e1]}
    home:
      pieces: h0 rH, i0 rR, h2 rC, c7 bH, e7 bC, a9 bR
      find: {piece: horse, expect: [c7, h0]}

  # Week 2
  - title:
      en: The chariot
      zh-Hans: 车
      zh-Hant: 車
      vi: Quân Xe
      ar: العربة
    teaches: [chariot]
    game: chariot-stars
    intro:
      en: A chariot goes in one **straight line**, as far as it likes. It never jumps. It captures the enemy that it lands on.
      zh-Hans: 车走**直线**，远近都行，不能跳。走到对方棋子的位置，就把它吃掉。
      zh-Hant: 車走**直線**，遠近都行，不能跳。走到對方棋子的位置，就把它吃掉。
      vi: Xe đi theo một **đường thẳng**, xa bao nhiêu cũng được, nhưng không nhảy. Xe ăn quân địch ở điểm nó đến.
      ar: تسير العربة في **خط مستقيم** أي مسافة، ولا تقفز أبدًا. وتأسر قطعة الخصم التي تصل إليها.
    goal:
      en: Each child moves a chariot along a line, captures with it, and stops at a piece in the way.
      zh-Hans: 每个孩子都会沿直线走车、用车吃子，知道有子挡路就过不去。
      zh-Hant: 每個孩子都會沿直線走車、用車吃子，知道有子擋路就過不去。
      vi: Mỗi em biết đi Xe theo đường thẳng, ăn quân, và dừng khi bị chặn.
      ar: يحرّك كل طفل العربة في خط مستقيم، ويأسر بها، ويتوقف عند قطعة في طريقها.
    say:
      en: The chariot is a cart on a road. It rolls forward, back, left or right, but it cannot turn in the middle of a move. Come and roll it. If it lands on an enemy, the enemy leaves the board. What happens if someone stands in the road?
      zh-Hans: 车就像路上的小车，前后左右都能开，但是一步之中不能拐弯。谁来开一开？开到对方棋子的位置，就把它拿走。要是路上有人挡着，会怎么样？
      zh-Hant: 車就像路上的小車，前後左右都能開，但是一步之中不能拐彎。誰來開一開？開到對方棋子的位置，就把它拿走。要是路上有人擋著，會怎麼樣？
      vi: Xe giống chiếc xe trên đường. Nó đi tới, lui, trái, phải, nhưng không rẽ giữa chừng. Ai lên đi thử nào? Nếu đến chỗ quân địch, quân đó rời bàn cờ. Nếu có ai đứng giữa đường thì sao?
      ar: "العربة تسير على طريق: إلى الأمام والخلف واليمين واليسار، لكنها لا تنعطف في وسط النقلة. تعالوا وحرّكوها. إذا وصلت إلى قطعة للخصم خرجت تلك القطعة. وماذا يحدث إذا وقف أحد في الطريق؟"
    watch:
      en: Children turn a corner in one move, or jump. Have them slide the piece with one finger.
      zh-Hans: 孩子常在一步里拐弯或跳过棋子。让他们用一根手指推着棋子走。
      zh-Hant: 孩子常在一步裡拐彎或跳過棋子。讓他們用一根手指推著棋子走。
      vi: Các em hay rẽ trong một nước hoặc nhảy qua quân. Hãy cho các em đẩy quân bằng một ngón tay.
      ar: ينعطف الأطفال في نقلة واحدة أو يقفزون. اطلبوا منهم دفع القطعة بإصبع واحدة.
    example:
      pieces: e3 rR
      destinations: {from: e3, expect: [a3, b3, c3, d3, e0, e1, e2, e4, e5, e6, e7, e8, e9, f3, g3, h3, i3]}
    show:
      - pieces: c2 rR, c7 bR
        proposals: [{move: c2-c7, expect: capture}]
      - pieces: d2 rR
        proposals: [{move: d2-g6, expect: wrong-shape}]
      - pieces: b4 rR, e4 bR
        proposals: [{move: b4-h4, expect: path-blocked}]
    exercises:
      - pieces: b1 rR
        proposals: [{move: b1-b6, expect: clear}, {move: b1-e3, expect: wrong-shape}]
      - pieces: g3 rR, g8 bR
        proposals: [{move: g3-g8, expect: capture}, {move: g3-c3, expect: clear}]
      - pieces: e1 rR, e4 bR
        proposals: [{move: e1-e7, expect: path-blocked}, {move: e1-a1, expect: clear}]
      - pieces: c6 rR, c2 rR, h6 bR
        proposals: [{move: c6-c2, expect: friendly-destination}, {move: c6-h6, expect: capture}]
      - pieces: h2 rR, e2 rR, b2 bR
        proposals: [{move: h2-b2, expect: path-blocked}, {move: h2-h9, expect: clear}]
      - pieces: d5 rR, g5 rR, d7 bR, d9 bR
        proposals:
          - {move: d5-d9, expect: path-blocked}
          - {move: d5-g5, expect: friendly-destination}
          - {move: d5-d7, expect: capture}
    home:
      pieces: b2 rR, b5 rR, b8 bR
      proposals: [{move: b2-b8, expect: path-blocked}]

  # Week 3
  - title:
      en: The soldier
      zh-Hans: 兵和卒
      zh-Hant: 兵和卒
      vi: Quân Tốt
      ar: الجندي
    teaches: [soldier]
    game: soldier-race
    intro:
      en: A soldier steps **one point forward**. After it crosses the **river**, it may step sideways too. It never goes back.
      zh-Hans: 兵和卒每次**向前走一步**。**过河**以后，还可以横着走一步。永远不能后退。
      zh-Hant: 兵和卒每次**向前走一步**。**過河**以後，還可以橫著走一步。永遠不能後退。
      vi: Tốt đi **một bước về phía trước**. Sau khi **qua sông**, Tốt được đi ngang. Tốt không bao giờ lùi.
      ar: يخطو الجندي **نقطة واحدة إلى الأمام**. وبعد عبور **النهر** يجوز له أن يخطو جانبًا. ولا يرجع أبدًا.
    goal:
      en: Each child knows which way is forward for each side, and what changes at the river.
      zh-Hans: 每个孩子都知道红黑双方哪边是前，过河以后有什么不同。
      zh-Hant: 每個孩子都知道紅黑雙方哪邊是前，過河以後有什麼不同。
      vi: Mỗi em biết hướng tiến của mỗi bên và điều gì thay đổi khi qua sông.
      ar: يعرف كل طفل اتجاه الأمام لكل جانب، وما يتغير بعد النهر.
    say:
      en: "The soldier is small and brave. It takes one step at a time and never runs away. Red soldiers walk up, and black soldiers walk down. Has this one crossed the river? Then it has earned a new step: sideways."
      zh-Hans: 小兵很勇敢，一次走一步，从来不后退。红兵往上走，黑卒往下走。这个兵过河了吗？过了河，它就多了一个本领：横着走。
      zh-Hant: 小兵很勇敢，一次走一步，從來不後退。紅兵往上走，黑卒往下走。這個兵過河了嗎？過了河，它就多了一個本領：橫著走。
      vi: "Tốt nhỏ mà dũng cảm. Mỗi lần đi một bước và không bao giờ bỏ chạy. Tốt đỏ đi lên, Tốt đen đi xuống. Quân này qua sông chưa? Qua rồi thì nó có thêm một cách đi: đi ngang."
      ar: "الجندي صغير وشجاع. يخطو خطوة واحدة ولا يهرب أبدًا. الجنود الحمر يصعدون والسود ينزلون. هل عبر هذا الجندي النهر؟ إذن كسب خطوة جديدة: إلى الجانب."
    watch:
      en: Children step sideways too soon, and move black soldiers up the page.
      zh-Hans: 孩子常在过河前就横走，也常让黑卒往上走。
      zh-Hant: 孩子常在過河前就橫走，也常讓黑卒往上走。
      vi: Các em hay đi ngang quá sớm, và cho Tốt đen đi lên.
      ar: يخطو الأطفال جانبًا قبل النهر، ويحرّكون الجندي الأسود إلى الأعلى.
    example:
      pieces: e6 rS
      destinations: {from: e6, expect: [d6, e7, f6]}
    show:
      - pieces: c6 bS, c5 rS
        proposals: [{move: c6-c5, expect: capture}]
      - pieces: g7 rS
        proposals: [{move: g7-g6, expect: soldier-backward}]
      - pieces: e4 rS
        proposals: [{move: e4-f4, expect: soldier-sideways}]
    exercises:
      - pieces: c3 rS
        proposals: [{move: c3-c4, expect: clear}, {move: c3-d3, expect: soldier-sideways}]
      - pieces: f6 rS
        proposals: [{move: f6-f5, expect: soldier-backward}, {move: f6-g6, expect: clear}]
      - pieces: e6 bS, a3 rS
        proposals: [{move: e6-e5, expect: clear}, {move: e6-e7, expect: soldier-backward}]
      - pieces: g4 rS, h4 bR, g5 bS
        proposals: [{move: g4-h4, expect: soldier-sideways}, {move: g4-g5, expect: capture}]
      - pieces: d7 rS, d8 rR, c7 bR
        proposals: [{move: d7-d8, expect: friendly-destination}, {move: d7-c7, expect: capture}]
      - pieces: e3 bS, f3 bR
        proposals:
          - {move: e3-f3, expect: friendly-destination}
          - {move: e3-e4, expect: soldier-backward}
          - {move: e3-d3, expect: clear}
    home:
      pieces: c3 bS, g3 rS
      destinations: {from: c3, expect: [b3, c2, d3]}

  # Week 4
  - title:
      en: The horse
      zh-Hans: 马
      zh-Hant: 馬
      vi: Quân Mã
      ar: الحصان
    teaches: [horse]
    game: horse-stars
    intro:
      en: A horse goes **one point straight**, then **one point slanting** outward. It may cross the river.
      zh-Hans: 马走“日”：先**直走一步**，再向外**斜走一步**。马可以过河。
      zh-Hant: 馬走「日」：先**直走一步**，再向外**斜走一步**。馬可以過河。
      vi: Mã đi **một bước thẳng**, rồi **một bước chéo** ra ngoài. Mã được qua sông.
      ar: يسير الحصان **نقطة مستقيمة** ثم **نقطة مائلة** إلى الخارج. ويجوز له عبور النهر.
    goal:
      en: Each child finds every point that a horse can reach on an open board.
      zh-Hans: 每个孩子都能找出空棋盘上马能走到的所有点。
      zh-Hant: 每個孩子都能找出空棋盤上馬能走到的所有點。
      vi: Mỗi em tìm được mọi điểm Mã đến được trên bàn cờ trống.
      ar: يجد كل طفل كل النقاط التي يصل إليها الحصان على رقعة خالية.
    say:
      en: "Say it with me: straight, then slant. Draw it in the air. The horse always takes the straight step first. From the middle it has eight places to go, like the petals of a flower. Who can find them all?"
      zh-Hans: 跟我说：一直，一斜。用手在空中画一画。马总是先走直的那一步。在棋盘中间，它有八个地方可以去，像一朵花。谁能全部找到？
      zh-Hant: 跟我說：一直，一斜。用手在空中畫一畫。馬總是先走直的那一步。在棋盤中間，它有八個地方可以去，像一朵花。誰能全部找到？
      vi: "Nói theo nào: thẳng, rồi chéo. Hãy vẽ trong không khí. Mã luôn đi bước thẳng trước. Ở giữa bàn, nó có tám chỗ để đến, như cánh hoa. Ai tìm được hết?"
      ar: "قولوا معي: مستقيم ثم مائل. ارسموها في الهواء. يبدأ الحصان دائمًا بالخطوة المستقيمة. ومن الوسط له ثمانية أماكن مثل بتلات الزهرة. من يجدها كلها؟"
    watch:
      en: Children slant twice. If someone asks about a piece next to the horse, say that it can block, and that is next week.
      zh-Hans: 孩子常连斜两步，走成“田”。如果有人问马旁边的棋子，就说它会挡住马，下周再学。
      zh-Hant: 孩子常連斜兩步，走成「田」。如果有人問馬旁邊的棋子，就說它會擋住馬，下週再學。
      vi: Các em hay đi chéo hai bước. Nếu có em hỏi về quân sát bên Mã, hãy nói quân đó có thể cản, tuần sau sẽ học.
      ar: يميل الأطفال مرتين. وإذا سأل أحد عن قطعة بجوار الحصان فقولوا إنها قد تعيقه، وهذا درس الأسبوع القادم.
    example:
      pieces: e4 rH
      destinations: {from: e4, expect: [c3, c5, d2, d6, f2, f6, g3, g5]}
    show:
      - pieces: d4 rH, e6 bS
        proposals: [{move: d4-e6, expect: capture}]
      - pieces: b0 rH
        destinations: {from: b0, expect: [a2, c2, d1]}
      - pieces: e2 rH
        proposals: [{move: e2-g4, expect: wrong-shape}]
    exercises:
      - pieces: e2 rH
        proposals: [{move: e2-f4, expect: clear}, {move: e2-e4, expect: wrong-shape}]
      - pieces: c4 rH
        proposals: [{move: c4-b6, expect: clear}, {move: c4-e6, expect: wrong-shape}]
      - pieces: f3 rH, g5 bS, e5 rS
        proposals: [{move: f3-g5, expect: capture}, {move: f3-e5, expect: friendly-destination}]
      - pieces: d6 bH, b5 bR, e4 rR
        proposals:
          - {move: d6-b5, expect: friendly-destination}
          - {move: d6-e4, expect: capture}
          - {move: d6-f8, expect: wrong-shape}
      - pieces: i0 rH
        destinations: {from: i0, expect: [g1, h2]}
      - pieces: a4 rH, c3 rS, b6 bR
        destinations: {from: a4, expect: [b2, b6, c5]}
    home:
      pieces: h9 bH
      destinations: {from: h9, expect: [f8, g7, i7]}

  # Week 5
  - title:
      en: The horse's leg
      zh-Hans: 蹩马腿
      zh-Hant: 蹩馬腿
      vi: Cản chân Mã
      ar: ساق الحصان
    game: horse-hunt
    intro:
      en: The horse's first, straight step is its **leg**. If any piece stands there, the horse cannot go that way.
      zh-Hans: 马先直走的那一步，就是**马腿**。那里有任何棋子，马就不能往那边走。
      zh-Hant: 馬先直走的那一步，就是**馬腿**。那裡有任何棋子，馬就不能往那邊走。
      vi: Bước thẳng đầu tiên là **chân Mã**. Nếu có bất kỳ quân nào đứng ở đó, Mã không đi hướng ấy được.
      ar: الخطوة المستقيمة الأولى هي **ساق** الحصان. إذا وقفت عليها أي قطعة فلا يذهب في ذلك الاتجاه.
    goal:
      en: Each child finds the leg of a move, and looks at it before moving a horse.
      zh-Hans: 每个孩子都能找到马腿，走马之前先看一看。
      zh-Hant: 每個孩子都能找到馬腿，走馬之前先看一看。
      vi: Mỗi em tìm được chân Mã và nhìn nó trước khi đi.
      ar: يجد كل طفل ساق النقلة، وينظر إليها قبل تحريك الحصان.
    say:
      en: "A horse cannot jump. Remember: straight, then slant. Put your finger on the straight step. Is anyone standing there? Friend or enemy, it trips the horse. A piece that is only near does not matter."
      zh-Hans: 马不会跳。还记得吗？一直，一斜。把手指放在直走的那一步上。那里有棋子吗？不管是自己的还是对方的，都会绊住马。只是在附近的棋子不要紧。
      zh-Hant: 馬不會跳。還記得嗎？一直，一斜。把手指放在直走的那一步上。那裡有棋子嗎？不管是自己的還是對方的，都會絆住馬。只是在附近的棋子不要緊。
      vi: "Mã không biết nhảy. Nhớ nhé: thẳng, rồi chéo. Đặt ngón tay vào bước thẳng. Có ai đứng đó không? Quân mình hay quân địch đều cản Mã. Quân chỉ đứng gần thì không sao."
      ar: "الحصان لا يقفز. تذكّروا: مستقيم ثم مائل. ضعوا إصبعكم على الخطوة المستقيمة. هل يقف أحد هناك؟ صديقًا كان أو خصمًا فهو يعيق الحصان. أما القطعة القريبة فقط فلا تهم."
    watch:
      en: Children look at the slanting neighbour, or think that only an enemy blocks.
      zh-Hans: 孩子常去看斜角上的棋子，或以为只有对方的棋子才蹩马腿。
      zh-Hant: 孩子常去看斜角上的棋子，或以為只有對方的棋子才蹩馬腿。
      vi: Các em hay nhìn quân ở góc chéo, hoặc nghĩ chỉ quân địch mới cản.
      ar: ينظر الأطفال إلى الجار المائل، أو يظنون أن الخصم وحده يعيق.
    example:
      pieces: e3 rH, e4 bS
      proposals: [{move: e3-f5, expect: leg-blocked}, {move: e3-g2, expect: clear}]
    show:
      - pieces: c2 rH, c3 rS
        proposals: [{move: c2-d4, expect: leg-blocked}]
      - pieces: e5 rH, f5 bR
        proposals: [{move: e5-d7, expect: clear}]
      - pieces: d3 rH, e4 bS
        proposals: [{move: d3-e5, expect: clear}]
    exercises:
      - pieces: b7 rS, b8 rH, f3 rR
        proposals: [{move: b8-d7, expect: clear}, {move: b8-a6, expect: leg-blocked}]
      - pieces: a7 rH, g5 rS, h4 bS, i6 rH
        proposals: [{move: i6-g5, expect: friendly-destination}, {move: i6-h4, expect: capture}]
      - pieces: a7 bH, b7 rS, c0 rH, c7 bR
        proposals:
          - {move: a7-c8, expect: leg-blocked}
          - {move: a7-b5, expect: clear}
          - {move: a7-c6, expect: leg-blocked}
      - pieces: a0 rH, e5 rR, f5 rR, f7 rH, g8 bR
        proposals:
          - {move: f7-d9, expect: wrong-shape}
          - {move: f7-g9, expect: clear}
          - {move: f7-e5, expect: friendly-destination}
      - pieces: c9 rS, d4 rR, d6 bH, e3 rH, f6 rS
        proposals:
          - {move: e3-c4, expect: clear}
          - {move: e3-d5, expect: clear}
          - {move: e3-g5, expect: wrong-shape}
      - pieces: a5 rS, b2 rR, b3 rH, c3 bS, c6 bR, d5 rS
        proposals:
          - {move: b3-c1, expect: leg-blocked}
          - {move: b3-c5, expect: clear}
          - {move: b3-d2, expect: leg-blocked}
    home:
      pieces: g2 rH, g3 rS, f4 bR
      proposals: [{move: g2-f4, expect: leg-blocked}]

  # Week 6
  - title:
      en: The cannon
      zh-Hans: 炮
      zh-Hant: 炮
      vi: Quân Pháo
      ar: المدفع
    teaches: [cannon]
    game: cannon-duel
    intro:
      en: A cannon moves like a chariot. To capture, it must jump **exactly one** piece, its **screen**.
      zh-Hans: 炮走起来像车。吃子的时候，中间必须**正好隔一个**棋子，叫**炮架**。
      zh-Hant: 炮走起來像車。吃子的時候，中間必須**正好隔一個**棋子，叫**炮架**。
      vi: Pháo đi như Xe. Muốn ăn quân, Pháo phải nhảy qua **đúng một** quân, gọi là **ngòi**.
      ar: يتحرك المدفع مثل العربة. ولكي يأسر يجب أن يقفز فوق **قطعة واحدة فقط** هي **الحاجز**.
    goal:
      en: "Each child counts the pieces between: none to move, one to capture."
      zh-Hans: 每个孩子都会数中间的棋子：走子不隔，吃子隔一个。
      zh-Hant: 每個孩子都會數中間的棋子：走子不隔，吃子隔一個。
      vi: "Mỗi em biết đếm quân ở giữa: đi thì không có, ăn thì có một."
      ar: "يعدّ كل طفل القطع في الطريق: لا شيء للتحرك، وواحدة للأسر."
    say:
      en: The cannon rolls like a chariot, but it fires over a wall. Any one piece can be the wall, red or black. Count the pieces between with me. None? It cannot fire. One? Boom! Two? Too many.
      zh-Hans: 炮走路像车，吃子却要翻过一座山。红的黑的都能当这座山。跟我数一数中间有几个棋子。没有？打不了。一个？轰！两个？太多啦。
      zh-Hant: 炮走路像車，吃子卻要翻過一座山。紅的黑的都能當這座山。跟我數一數中間有幾個棋子。沒有？打不了。一個？轟！兩個？太多啦。
      vi: Pháo lăn như Xe, nhưng bắn qua một bức tường. Quân nào cũng làm tường được, đỏ hay đen. Cùng đếm quân ở giữa nào. Không có? Không bắn được. Một? Bùm! Hai? Nhiều quá.
      ar: يسير المدفع مثل العربة، لكنه يضرب من فوق جدار. وأي قطعة تصلح جدارًا، حمراء أو سوداء. عدّوا معي القطع في الطريق. لا شيء؟ لا يضرب. واحدة؟ بوم! اثنتان؟ كثير.
    watch:
      en: Children capture with no screen, or jump to an empty point.
      zh-Hans: 孩子常不隔子就吃，或者跳到空点上。
      zh-Hant: 孩子常不隔子就吃，或者跳到空點上。
      vi: Các em hay ăn quân khi không có ngòi, hoặc nhảy đến điểm trống.
      ar: يأسر الأطفال بلا حاجز، أو يقفزون إلى نقطة فارغة.
    example:
      pieces: e2 rC, e4 rS, e7 bH
      proposals: [{move: e2-e7, expect: capture}, {move: e2-b2, expect: clear}]
    show:
      - pieces: c1 rC, c3 rS, c6 bS, c8 bR
        proposals: [{move: c1-c8, expect: too-many-screens}]
      - pieces: b4 rC, e4 rS
        proposals: [{move: b4-h4, expect: path-blocked}]
      - pieces: h2 rC, h7 bR
        proposals: [{move: h2-h7, expect: no-screen}]
    exercises:
      - pieces: b2 rC, b5 rH, b8 bR
        proposals: [{move: b2-b8, expect: capture}, {move: b2-g2, expect: clear}]
      - pieces: e1 rC, e6 bS, g1 rH
        proposals: [{move: e1-e6, expect: no-screen}, {move: e1-i1, expect: path-blocked}]
      - pieces: h7 bC, e7 bH, b7 rR, h3 rH
        proposals: [{move: h7-h3, expect: no-screen}, {move: h7-b7, expect: capture}]
      - pieces: c1 rC, c3 rS, c6 bS, c9 bR
        proposals: [{move: c1-c9, expect: too-many-screens}, {move: c1-c6, expect: capture}]
      - pieces: g2 rC, g4 rS, d2 bH, a2 rR
        proposals:
          - {move: g2-g8, expect: path-blocked}
          - {move: g2-g0, expect: clear}
          - {move: g2-a2, expect: friendly-destination}
      - pieces: e8 bC, e6 bS, e3 rS, e1 rR, b8 bR
        proposals:
          - {move: e8-e3, expect: capture}
          - {move: e8-e1, expect: too-many-screens}
          - {move: e8-b8, expect: friendly-destination}
    home:
      pieces: c2 rC, c6 bS, c9 bR
      proposals: [{move: c2-c9, expect: capture}]

  # Week 7
  - title:
      en: General and advisors
      zh-Hans: 将帅和士
      zh-Hant: 將帥和士
      vi: Tướng và Sĩ
      ar: الجنرال والمستشار
    teaches: [general, advisor]
    game: storm-the-palace
    intro:
      en: The **general** steps one point straight. An **advisor** steps one point slanting. Neither ever leaves the **palace**.
      zh-Hans: "**将帅**每次直走一步，**士**每次斜走一步。它们都不能离开**九宫**。"
      zh-Hant: "**將帥**每次直走一步，**士**每次斜走一步。它們都不能離開**九宮**。"
      vi: "**Tướng** đi thẳng một bước. **Sĩ** đi chéo một bước. Cả hai không bao giờ ra khỏi **cung**."
      ar: يخطو **الجنرال** نقطة مستقيمة، ويخطو **المستشار** نقطة مائلة. ولا يغادر أي منهما **القصر**.
    goal:
      en: Each child moves a general and an advisor, and keeps both in the palace.
      zh-Hans: 每个孩子都会走将帅和士，不让它们走出九宫。
      zh-Hant: 每個孩子都會走將帥和士，不讓它們走出九宮。
      vi: Mỗi em biết đi Tướng và Sĩ, và giữ cả hai trong cung.
      ar: يحرّك كل طفل الجنرال والمستشار، ويبقيهما في القصر.
    say:
      en: The general is the most important piece, so he stays at home. He takes one small step along a straight line. His two advisors guard him, and they walk only on the cross. Can anyone get them out of the palace? Try!
      zh-Hans: 将帅最重要，所以一直待在家里，每次沿直线走一小步。两个士是他的卫兵，只在斜线上走。谁能让他们走出九宫？来试试！
      zh-Hant: 將帥最重要，所以一直待在家裡，每次沿直線走一小步。兩個士是他的衛兵，只在斜線上走。誰能讓他們走出九宮？來試試！
      vi: Tướng là quân quan trọng nhất nên luôn ở nhà, mỗi lần đi một bước nhỏ theo đường thẳng. Hai Sĩ bảo vệ Tướng và chỉ đi trên dấu chéo. Ai đưa được họ ra khỏi cung không? Thử xem!
      ar: الجنرال أهم قطعة، لذلك يبقى في بيته ويخطو خطوة صغيرة مستقيمة. يحرسه مستشاران لا يمشيان إلا على الخطين المتقاطعين. هل يستطيع أحد إخراجهم من القصر؟ جرّبوا!
    watch:
      en: Children move the general along the cross, or step out of the palace to capture.
      zh-Hans: 孩子常让将帅斜着走，或者为了吃子走出九宫。
      zh-Hant: 孩子常讓將帥斜著走，或者為了吃子走出九宮。
      vi: Các em hay cho Tướng đi chéo, hoặc ra khỏi cung để ăn quân.
      ar: يحرّك الأطفال الجنرال مائلًا، أو يخرجون من القصر ليأسروا.
    example:
      pieces: e1 rG
      destinations: {from: e1, expect: [d1, e0, e2, f1]}
    show:
      - pieces: e8 bA
        destinations: {from: e8, expect: [d7, d9, f7, f9]}
      - pieces: e1 rG
        proposals: [{move: e1-f2, expect: wrong-shape}]
      - pieces: f2 rA, g3 bS
        proposals: [{move: f2-g3, expect: leaves-palace}]
    exercises:
      - pieces: d2 rA, f4 rH
        proposals: [{move: d2-e3, expect: leaves-palace}, {move: d2-e1, expect: clear}]
      - pieces: e2 rG, h4 bS, h8 bR
        proposals: [{move: e2-e1, expect: clear}, {move: e2-e3, expect: leaves-palace}]
      - pieces: b4 bS, d6 rS, d7 bG, e7 bH
        proposals: [{move: d7-e7, expect: friendly-destination}, {move: d7-d6, expect: leaves-palace}]
      - pieces: b4 rR, d2 rC, e1 rA, f2 bS, h6 bH
        proposals: [{move: e1-d2, expect: friendly-destination}, {move: e1-f2, expect: capture}]
      - pieces: c4 bS, e0 rC, e1 rG, e2 bS, g9 bC, h4 bC
        proposals: [{move: e1-e0, expect: friendly-destination}, {move: e1-e2, expect: capture}]
      - pieces: c1 bS, d0 rA, e1 rH, e3 rC, f0 bS, i3 bR
        proposals: [{move: d0-c1, expect: leaves-palace}, {move: d0-e1, expect: friendly-destination}]
    home:
      pieces: d2 rG
      destinations: {from: d2, expect: [d1, e2]}

  # Week 8
  - title:
      en: The elephant
      zh-Hans: 相和象
      zh-Hant: 相和象
      vi: Quân Tượng
      ar: الفيل
    teaches: [elephant]
    game: elephant-wall
    intro:
      en: An elephant goes **two points slanting**. The point in the middle, its **eye**, must be empty. It never crosses the river.
      zh-Hans: 象走“田”：**斜走两步**。中间的点叫**象眼**，必须空着。象不能过河。
      zh-Hant: 象走「田」：**斜走兩步**。中間的點叫**象眼**，必須空著。象不能過河。
      vi: Tượng đi **chéo hai bước**. Điểm ở giữa, gọi là **mắt Tượng**, phải trống. Tượng không qua sông.
      ar: يسير الفيل **نقطتين مائلتين**. والنقطة الوسطى، **عينه**، يجب أن تكون فارغة. ولا يعبر النهر أبدًا.
    goal:
      en: Each child moves an elephant, looks at its eye, and keeps it on its own side.
      zh-Hans: 每个孩子都会走象，先看象眼，不让象过河。
      zh-Hant: 每個孩子都會走象，先看象眼，不讓象過河。
      vi: Mỗi em biết đi Tượng, nhìn mắt Tượng và giữ Tượng ở bên mình.
      ar: يحرّك كل طفل الفيل، وينظر إلى عينه، ويبقيه في جانبه.
    say:
      en: "The elephant takes a big step: slant, slant. It is too heavy to jump, so put your finger on the point in the middle. Is it empty? It is too heavy to swim, too, so it stays on its own side and guards the general."
      zh-Hans: 大象迈大步：一斜，再一斜。它太重了，跳不起来，所以先把手指放在中间的点上，看看是不是空的。它也不会游泳，只在自己这边保护将帅。
      zh-Hant: 大象邁大步：一斜，再一斜。它太重了，跳不起來，所以先把手指放在中間的點上，看看是不是空的。它也不會游泳，只在自己這邊保護將帥。
      vi: "Tượng bước thật dài: chéo, chéo. Nó nặng quá nên không nhảy được, hãy đặt ngón tay vào điểm giữa. Có trống không? Nó cũng không bơi được, nên ở bên mình để bảo vệ Tướng."
      ar: "خطوة الفيل كبيرة: مائل ثم مائل. هو أثقل من أن يقفز، فضعوا إصبعكم على النقطة الوسطى. هل هي فارغة؟ وهو أثقل من أن يسبح، فيبقى في جانبه ويحرس الجنرال."
    watch:
      en: Children mix up the elephant's move with the horse's, and forget the river.
      zh-Hans: 孩子常把“田”和“日”弄混，也常忘了象不能过河。
      zh-Hant: 孩子常把「田」和「日」弄混，也常忘了象不能過河。
      vi: Các em hay lẫn nước đi của Tượng với Mã, và quên con sông.
      ar: يخلط الأطفال بين نقلة الفيل ونقلة الحصان، وينسون النهر.
    example:
      pieces: e2 rE
      destinations: {from: e2, expect: [c0, c4, g0, g4]}
    show:
      - pieces: c9 bE, e7 rS
        proposals: [{move: c9-e7, expect: capture}]
      - pieces: g4 rE
        proposals: [{move: g4-e6, expect: crosses-river}]
      - pieces: c0 rE, d1 rH
        proposals: [{move: c0-e2, expect: eye-blocked}]
    exercises:
      - pieces: e7 bE, g5 rH, h1 rH
        proposals: [{move: e7-c9, expect: clear}, {move: e7-g5, expect: capture}]
      - pieces: f1 rH, h1 rR, i2 rE
        proposals: [{move: i2-g4, expect: clear}, {move: i2-g0, expect: eye-blocked}]
      - pieces: a2 rC, c2 rR, c4 rE, d2 rR, e2 bS
        proposals:
          - {move: c4-a2, expect: friendly-destination}
          - {move: c4-e2, expect: capture}
          - {move: c4-e6, expect: crosses-river}
      - pieces: a6 bH, g5 bE, h2 bH, i5 rR, i7 bE
        proposals:
          - {move: g5-i3, expect: crosses-river}
          - {move: g5-i7, expect: friendly-destination}
          - {move: g5-e7, expect: clear}
      - pieces: c5 bS, d1 bH, e7 bE, f6 rS, f9 rS, g4 bH
        proposals:
          - {move: e7-g5, expect: eye-blocked}
          - {move: e7-c5, expect: friendly-destination}
          - {move: e7-g9, expect: clear}
      - pieces: f3 bS, g4 rE, g5 rH, h2 bS, i0 bH, i5 bS
        proposals:
          - {move: g4-e2, expect: eye-blocked}
          - {move: g4-i2, expect: clear}
          - {move: g4-e6, expect: crosses-river}
    home:
      pieces: e7 bE, f8 rH
      destinations: {from: e7, expect: [c5, c9, g5]}

  # Week 9
  - title:
      en: A first game
      zh-Hans: 第一盘棋
      zh-Hant: 第一盤棋
      vi: Ván cờ đầu tiên
      ar: المباراة الأولى
    game: first-game
    intro:
      en: "From each corner: chariot, horse, elephant, advisor. Red moves first. The two generals may never **face** each other with nothing between."
      zh-Hans: 从角上往里摆：车、马、象、士，将帅在中间。红方先走。将和帅不能在一条线上直接**照面**。
      zh-Hant: 從角上往裡擺：車、馬、象、士，將帥在中間。紅方先走。將和帥不能在一條線上直接**照面**。
      vi: "Từ mỗi góc vào: Xe, Mã, Tượng, Sĩ. Đỏ đi trước. Hai Tướng không được **đối mặt** khi ở giữa không có quân."
      ar: "من كل زاوية: عربة، حصان، فيل، مستشار. يبدأ الأحمر. ولا يجوز أن **يتواجه** الجنرالان وليس بينهما قطعة."
    goal:
      en: Each pair sets up the 32 pieces and plays until a general is captured.
      zh-Hans: 每两个孩子能摆好32个棋子，下到有一方的将帅被吃掉。
      zh-Hant: 每兩個孩子能擺好32個棋子，下到有一方的將帥被吃掉。
      vi: Mỗi cặp bày đủ 32 quân và chơi đến khi một Tướng bị ăn.
      ar: يرتب كل طفلين القطع الـ32 ويلعبان حتى يؤسر جنرال.
    say:
      en: "You know every piece, so today we play. Both armies stand the same way, like a mirror. Red moves one piece, then Black. Capture the general and you win. One new rule: the generals must never see each other."
      zh-Hans: 所有的棋子都学会了，今天下一整盘。两边摆法一样，像照镜子。红方走一步，黑方走一步，吃掉对方的将帅就赢。还有一条新规则：将和帅不能面对面。
      zh-Hant: 所有的棋子都學會了，今天下一整盤。兩邊擺法一樣，像照鏡子。紅方走一步，黑方走一步，吃掉對方的將帥就贏。還有一條新規則：將和帥不能面對面。
      vi: "Các em đã biết mọi quân, hôm nay ta chơi cả ván. Hai bên bày giống nhau như soi gương. Đỏ đi một nước, rồi đến Đen. Ăn được Tướng là thắng. Thêm một luật mới: hai Tướng không được nhìn thấy nhau."
      ar: "عرفتم كل القطع، فاليوم نلعب. يقف الجيشان بالطريقة نفسها كالمرآة. يحرّك الأحمر قطعة ثم الأسود. من يأسر الجنرال يفوز. وقاعدة جديدة واحدة: لا يجوز أن يرى الجنرالان أحدهما الآخر."
    watch:
      en: Children swap the horse and the elephant, and move away the last piece between the generals.
      zh-Hans: 孩子常把马和象摆反，也常把将帅之间最后一个棋子走开。
      zh-Hant: 孩子常把馬和象擺反，也常把將帥之間最後一個棋子走開。
      vi: Các em hay bày lẫn Mã với Tượng, và dời quân cuối cùng giữa hai Tướng.
      ar: يبدّل الأطفال بين الحصان والفيل، ويبعدون آخر قطعة بين الجنرالين.
    example:
      fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
      find: {home: horse, expect: [b0, b9, h0, h9]}
    show:
      - pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR, b7 bC, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS, e0 rG
        find: {home: red cannon, expect: [b2, h2]}
      - pieces: d0 rG, e9 bG
        legal: [{move: d0-e0, expect: generals-facing}]
      - pieces: e0 rG, e4 rH, e9 bG
        legal: [{move: e4-g5, expect: generals-facing}]
    exercises:
      - pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR, b7 bC, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS, e0 rG
        find: {home: red chariot, expect: [a0, i0]}
      - pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR, b7 bC, h7 bC, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS, e0 rG
        find: {home: red elephant, expect: [c0, g0]}
      - pieces: e0 rG, e9 bG, a6 bS, c6 bS, e6 bS, g6 bS, i6 bS
        find: {home: red soldier, expect: [a3, c3, e3, g3, i3]}
      - pieces: e1 rG, f9 bG
        legal: [{move: e1-f1, expect: generals-facing}, {move: e1-d1, expect: clear}]
      - pieces: e0 rG, e3 rC, e9 bG
        legal: [{move: e3-e6, expect: clear}, {move: e3-b3, expect: generals-facing}]
      - pieces: e0 rG, e2 rE, e6 bS, e9 bG
        legal: [{move: e2-g4, expect: clear}, {move: e0-d0, expect: clear}]
    home:
      pieces: d0 rG, d5 rS, d9 bG
      legal: [{move: d5-c5, expect: generals-facing}]

  # Week 10
  - title:
      en: Capturing
      zh-Hans: 吃子
      zh-Hant: 吃子
      vi: Ăn quân
      ar: الأسر
    game: first-capture
    intro:
      en: Before you move, look for every **capture**. A chariot is worth about 9, a cannon or a horse 4, an elephant or an advisor 2, and a soldier 1.
      zh-Hans: 走棋之前，先找找能**吃**什么。车大约值9分，炮和马4分，象和士2分，兵1分。
      zh-Hant: 走棋之前，先找找能**吃**什麼。車大約值9分，炮和馬4分，象和士2分，兵1分。
      vi: Trước khi đi, hãy tìm mọi nước **ăn quân**. Xe đáng khoảng 9, Pháo hoặc Mã 4, Tượng hoặc Sĩ 2, Tốt 1.
      ar: قبل أن تتحرك ابحث عن كل **أسر**. تساوي العربة نحو 9، والمدفع أو الحصان 4، والفيل أو المستشار 2، والجندي 1.
    goal:
      en: Each child tries every piece in turn to find the captures, and knows which piece is worth most.
      zh-Hans: 每个孩子都会一个一个棋子地找吃子，知道哪个棋子最值钱。
      zh-Hant: 每個孩子都會一個一個棋子地找吃子，知道哪個棋子最值錢。
      vi: Mỗi em biết thử từng quân để tìm nước ăn, và biết quân nào đáng giá nhất.
      ar: يجرّب كل طفل قطعه واحدة واحدة ليجد الأسر، ويعرف أي القطع أثمن.
    say:
      en: "Good players look before they move. Ask each of your pieces: what can you capture? Do not stop at the first answer. If there are two captures, which piece is worth more?"
      zh-Hans: 会下棋的人先看再走。问问自己的每个棋子：你能吃谁？找到一个还不够，接着找。如果能吃两个，哪一个更值钱？
      zh-Hant: 會下棋的人先看再走。問問自己的每個棋子：你能吃誰？找到一個還不夠，接著找。如果能吃兩個，哪一個更值錢？
      vi: "Người chơi giỏi nhìn rồi mới đi. Hãy hỏi từng quân của mình: bạn ăn được ai? Đừng dừng ở câu trả lời đầu tiên. Nếu có hai nước ăn, quân nào đáng giá hơn?"
      ar: "اللاعب الجيد ينظر قبل أن يتحرك. اسألوا كل قطعة من قطعكم: ماذا تأسرين؟ لا تتوقفوا عند أول جواب. وإذا وجدتم أسرين، فأي القطعتين أثمن؟"
    watch:
      en: Children stop at the first capture, and miss a cannon's from far away.
      zh-Hans: 孩子常找到一个就停，也常看不到远处的炮。
      zh-Hant: 孩子常找到一個就停，也常看不到遠處的炮。
      vi: Các em hay dừng ở nước ăn đầu tiên, và bỏ sót Pháo ở xa.
      ar: يتوقف الأطفال عند أول أسر، ويفوتهم أسر المدفع من بعيد.
    example:
      pieces: c3 rR, c6 bS, h3 bH, f8 bC
      captures: {by: red, expect: [c6, h3]}
    show:
      - pieces: e4 rH, d6 bR, g5 bS, e7 bC
        captures: {by: red, expect: [d6, g5]}
      - pieces: b1 rC, b4 rH, b8 bR, g1 bH
        captures: {by: red, expect: [b8]}
      - pieces: c2 rH, c3 rS, d4 bC, h5 rR, h9 bH
        captures: {by: red, expect: [h9]}
    exercises:
      - pieces: b7 bH, c5 rH, c6 rS, e4 bS
        captures: {by: red, expect: [e4]}
      - pieces: c6 rS, f6 rC, i2 rE, i6 bR
        captures: {by: black, expect: [f6, i2]}
      - pieces: b5 rS, c3 rS, c4 rE, c7 bC
        captures: {by: black, expect: [c3]}
      - pieces: a3 bR, b5 rH, c5 bH, d4 bH
        captures: {by: red, expect: [a3]}
      - pieces: a6 rH, b4 bC, b6 rS, c5 bS, f3 bS, f6 rR, g4 rC
        captures: {by: red, expect: [b4, f3]}
      - pieces: a2 rE, a3 rH, a5 rS, b4 bS, c0 rH, c2 bS, c4 bH, d2 bC, d3 bS, d4 rC, d5 rS
        captures: {by: black, expect: [a2, d4]}
    home:
      pieces: e2 rC, e5 rS, e8 bR, f5 bH, a2 bC
      captures: {by: red, expect: [e8, f5]}

  # Week 11
  - title:
      en: Protecting
      zh-Hans: 保护
      zh-Hant: 保護
      vi: Bảo vệ
      ar: الحماية
    game: three-captures
    intro:
      en: A piece is **protected** if a friend could capture back. If nothing can capture back, it is **free** to take.
      zh-Hans: 被吃以后有同伴能吃回来，这个棋子就**有保护**。没有谁能吃回来，就可以**白吃**。
      zh-Hant: 被吃以後有同伴能吃回來，這個棋子就**有保護**。沒有誰能吃回來，就可以**白吃**。
      vi: Một quân **được bảo vệ** nếu đồng đội có thể ăn lại. Nếu không ai ăn lại được, ta **ăn không** quân đó.
      ar: القطعة **محمية** إذا استطاعت صديقة لها رد الأسر. وإن لم يستطع أحد فهي **مجانية**.
    goal:
      en: Before a capture, each child asks what could capture back.
      zh-Hans: 每个孩子吃子之前，都会先问：谁能吃回来？
      zh-Hant: 每個孩子吃子之前，都會先問：誰能吃回來？
      vi: Trước khi ăn quân, mỗi em tự hỏi ai có thể ăn lại.
      ar: "يسأل كل طفل قبل الأسر: من يستطيع رد الأسر؟"
    say:
      en: Pieces look after their friends. If you take this one, who takes you? Make the capture in your head, then look at every enemy piece. A chariot for a soldier is a bad swap. A piece with no friend is a present.
      zh-Hans: 棋子会保护同伴。你吃了它，谁会来吃你？先在心里吃一下，再看看对方的每个棋子。用车换兵可不划算。没人保护的棋子，就是送你的礼物。
      zh-Hant: 棋子會保護同伴。你吃了它，誰會來吃你？先在心裡吃一下，再看看對方的每個棋子。用車換兵可不划算。沒人保護的棋子，就是送你的禮物。
      vi: Các quân biết bảo vệ nhau. Nếu em ăn quân này, ai sẽ ăn em? Hãy ăn thử trong đầu, rồi nhìn từng quân địch. Đổi Xe lấy Tốt là lỗ. Quân không ai bảo vệ là một món quà.
      ar: القطع تحمي صديقاتها. إذا أسرت هذه فمن يأسرك؟ نفّذ الأسر في ذهنك، ثم انظر إلى كل قطع الخصم. عربة مقابل جندي صفقة خاسرة. والقطعة التي لا صديق لها هدية.
    watch:
      en: Children take whatever they can reach, and think that a neighbour always protects.
      zh-Hans: 孩子常见子就吃，也常以为挨在一起就是保护。
      zh-Hant: 孩子常見子就吃，也常以為挨在一起就是保護。
      vi: Các em hay thấy là ăn, và nghĩ quân đứng cạnh thì luôn bảo vệ.
      ar: يأسر الأطفال كل ما يصلون إليه، ويظنون أن الجار يحمي دائمًا.
    example:
      pieces: e5 rS, e1 rR, d3 rH, f5 rC
      protectors: {of: e5, expect: [d3, e1]}
    show:
      - pieces: c6 bS, b8 bH, d6 bC
        protectors: {of: c6, expect: [b8]}
      - pieces: d0 rG, b2 rR, b7 bC, e9 bG
        free: {by: red, expect: [b7]}
      - pieces: d0 rG, c3 rR, c6 bS, b8 bH, h3 bC, e9 bG
        free: {by: red, expect: [h3]}
    exercises:
      - pieces: f3 bH, g5 bE, h4 bS, i4 bH
        protectors: {of: g5, expect: [f3]}
      - pieces: b0 rR, d0 bC, f0 rA, f2 rR
        protectors: {of: f0, expect: [f2]}
      - pieces: a0 bH, d8 bG, d9 rS, e0 rG
        free: {by: black, expect: [d9]}
      - pieces: b4 rC, b5 bR, d0 rG, d5 rS, d7 rR, e8 bG
        free: {by: black, expect: [b4]}
      - pieces: b3 bH, e0 rG, e1 bC, e5 bR, e9 bG, g1 bR, i2 rH
        free: {by: red, expect: [g1]}
      - pieces: c4 rE, c5 bC, c6 bS, d0 rG, e4 rH, f0 rA, f7 bG, g3 bC
        free: {by: red, expect: [g3]}
    home:
      pieces: f0 rG, e4 rH, d6 bC, d8 bR, g5 bS, e9 bG
      free: {by: red, expect: [g5]}

  # Week 12
  - title:
      en: Check
      zh-Hans: 将军
      zh-Hant: 將軍
      vi: Chiếu Tướng
      ar: الكش
    game: first-game
    intro:
      en: A general is in **check** when a piece could capture it. In a game, you may never leave your own general in check.
      zh-Hans: 有棋子能吃掉将帅，就叫**将军**。下棋时，走完一步不能让自己的将帅被将军。
      zh-Hant: 有棋子能吃掉將帥，就叫**將軍**。下棋時，走完一步不能讓自己的將帥被將軍。
      vi: Tướng bị **chiếu** khi có quân ăn được nó. Trong ván cờ, không được để Tướng mình bị chiếu.
      ar: يكون الجنرال في **كش** إذا استطاعت قطعة أسره. وفي المباراة لا يجوز أن تترك جنرالك في كش.
    goal:
      en: Each child sees a check, says so, and does not walk into one.
      zh-Hans: 每个孩子都能看出将军，会说“将军”，不自己送将。
      zh-Hant: 每個孩子都能看出將軍，會說「將軍」，不自己送將。
      vi: Mỗi em nhận ra nước chiếu, biết hô chiếu và không tự đi vào chỗ bị chiếu.
      ar: يرى كل طفل الكش ويعلنه، ولا يدخل فيه بنفسه.
    say:
      en: "When you could capture the general next move, say: check! Who is giving check here? Before you let go of any piece, look at your own general. If it could be captured, put the piece back and think again."
      zh-Hans: 下一步就能吃掉对方的将帅，要说：将军！这里是谁在将军？每次松手之前，先看看自己的将帅。如果它会被吃掉，就把棋子放回去，再想一想。
      zh-Hant: 下一步就能吃掉對方的將帥，要說：將軍！這裡是誰在將軍？每次鬆手之前，先看看自己的將帥。如果它會被吃掉，就把棋子放回去，再想一想。
      vi: "Khi nước sau ăn được Tướng, hãy hô: chiếu! Ở đây ai đang chiếu? Trước khi buông quân, hãy nhìn Tướng của mình. Nếu nó có thể bị ăn, hãy đặt quân lại và nghĩ tiếp."
      ar: "إذا كنت تستطيع أسر الجنرال في النقلة التالية فقل: كش! من يعطي الكش هنا؟ وقبل أن تترك أي قطعة انظر إلى جنرالك. إن كان سيؤسر فأعد القطعة وفكّر من جديد."
    watch:
      en: Children move a piece that was shielding their general.
      zh-Hans: 孩子常把正挡在将帅前面的棋子走开。
      zh-Hant: 孩子常把正擋在將帥前面的棋子走開。
      vi: Các em hay dời quân đang che cho Tướng mình.
      ar: يحرّك الأطفال قطعة كانت تستر جنرالهم.
    play:
      en: "Today, say \"check\" each time, and take back a move that leaves your general in check."
      zh-Hans: 今天每次将军都要说出来；送将的棋，退回去重走。
      zh-Hant: 今天每次將軍都要說出來；送將的棋，退回去重走。
      vi: Hôm nay mỗi lần chiếu đều phải hô, và đi lại nếu để Tướng mình bị chiếu.
      ar: اليوم قولوا «كش» كل مرة، وأعيدوا النقلة التي تترك جنرالكم في كش.
    example:
      pieces: d0 rG, e4 rR, b5 rH, e9 bG
      attackers: {of: e9, expect: [e4]}
    show:
      - pieces: d0 rG, e2 rC, h9 rC, e6 bS, e9 bG
        attackers: {of: e9, expect: [e2]}
      - pieces: e0 rG, f6 bR, d9 bG
        legal: [{move: e0-f0, expect: general-exposed}]
      - pieces: e0 rG, e2 rH, e7 bR, d9 bG
        legal: [{move: e2-g3, expect: general-exposed}]
    exercises:
      - pieces: d0 rG, a9 rR, g4 rH, e9 bG
        attackers: {of: e9, expect: [a9]}
      - pieces: d0 rG, f7 rH, e5 rC, e9 bG
        attackers: {of: e9, expect: [f7]}
      - pieces: e0 rG, e3 rS, e7 bC, c1 bH, d1 rR, d9 bG, d8 bC
        attackers: {of: e0, expect: [e7]}
      - pieces: d0 rG, d8 bR, f9 bG
        legal: [{move: d0-d1, expect: general-exposed}]
      - pieces: d0 rG, f8 bG, h0 rC, i0 bR
        legal: [{move: h0-h1, expect: general-exposed}]
      - pieces: e0 rG, f9 bG, g7 rH, i7 bC
        legal: [{move: f9-f8, expect: clear}]
    home:
      pieces: f0 rG, e3 rC, e7 bE, c7 rH, e9 bG
      attackers: {of: e9, expect: [e3]}

  # Week 13
  - title:
      en: Out of check
      zh-Hans: 应将
      zh-Hant: 應將
      vi: Gỡ chiếu
      ar: الخروج من الكش
    game: chase-the-general
    intro:
      en: "There are three ways out of check: **step away**, **block**, or **capture** the piece that gives it."
      zh-Hans: 被将军了，有三种办法：**躲开**、**挡住**、**吃掉**将军的棋子。
      zh-Hant: 被將軍了，有三種辦法：**躲開**、**擋住**、**吃掉**將軍的棋子。
      vi: "Có ba cách gỡ chiếu: **tránh đi**, **chặn lại**, hoặc **ăn** quân đang chiếu."
      ar: "للخروج من الكش ثلاث طرق: **الابتعاد**، أو **السد**، أو **أسر** القطعة التي تعطيه."
    goal:
      en: In check, each child tries all three ways out.
      zh-Hans: 被将军时，每个孩子都会把三种办法试一遍。
      zh-Hant: 被將軍時，每個孩子都會把三種辦法試一遍。
      vi: Khi bị chiếu, mỗi em thử đủ ba cách gỡ.
      ar: يجرّب كل طفل الطرق الثلاث عند الكش.
    say:
      en: "Check! Do not panic. Hold up three fingers. Can the general step away? Can a friend stand in between? Can anyone capture the attacker? Against a cannon there is one more trick: move your own piece that is its screen."
      zh-Hans: 将军了！别慌。伸出三根手指：将帅能躲开吗？同伴能挡住吗？谁能吃掉它？对付炮还有一招：如果炮架是自己的棋子，就把它走开。
      zh-Hant: 將軍了！別慌。伸出三根手指：將帥能躲開嗎？同伴能擋住嗎？誰能吃掉它？對付炮還有一招：如果炮架是自己的棋子，就把它走開。
      vi: "Chiếu! Đừng hoảng. Giơ ba ngón tay: Tướng tránh được không? Đồng đội chặn được không? Ai ăn được quân chiếu? Với Pháo còn một mẹo nữa: dời quân mình đang làm ngòi."
      ar: "كش! لا تخافوا. ارفعوا ثلاث أصابع: هل يبتعد الجنرال؟ هل يسد صديق الطريق؟ هل يأسر أحد المهاجم؟ وضد المدفع حيلة أخرى: أبعدوا قطعتكم التي صارت حاجزه."
    watch:
      en: Children move only the general. In today's game, a side with no way out has lost.
      zh-Hans: 孩子常只想到动将帅。今天的游戏里，没有办法应将就输了。
      zh-Hant: 孩子常只想到動將帥。今天的遊戲裡，沒有辦法應將就輸了。
      vi: Các em hay chỉ nghĩ đến việc dời Tướng. Trong trò chơi hôm nay, bên không gỡ được là thua.
      ar: لا يحرّك الأطفال إلا الجنرال. وفي لعبة اليوم يخسر من لا مخرج له.
    example:
      pieces: e0 rG, b2 rR, e6 bR, d4 rH, d9 bG
      escapes: {side: red, expect: [d0, e2, e6, f0]}
    show:
      - pieces: e0 rG, e5 bR, d9 bG
        escapes: {side: red, expect: [f0]}
      - pieces: e0 rG, e2 rE, e7 bC, d8 bR, f8 bR, d9 bG
        escapes: {side: red, expect: [c0, c4, g0, g4]}
      - pieces: e0 rG, d0 rA, e6 bR, f5 bR, d9 bG
        escapes: {side: red, expect: [e1]}
    exercises:
      - pieces: e0 bR, e8 bG, f0 rG
        escapes: {side: red, expect: [f1]}
      - pieces: d2 rG, d4 bR, d9 bG
        escapes: {side: red, expect: [e2]}
      - pieces: d9 bG, e2 bH, f0 rG, f4 rH
        escapes: {side: red, expect: [e0, e2, f1]}
      - pieces: e3 rH, e9 bG, f0 rG, f2 bR
        escapes: {side: red, expect: [e0, f1]}
      - pieces: b0 bR, b1 rH, d7 bA, d9 bG, f0 rG
        escapes: {side: red, expect: [d0, f1]}
      - pieces: c0 bR, d0 rG, e0 bS, f0 rA, f9 bG, g2 rH
        escapes: {side: red, expect: [d1]}
    home:
      pieces: d0 rG, h5 rR, d5 bR, e9 bG
      escapes: {side: red, expect: [d5]}

  # Week 14
  - title:
      en: Mate in one
      zh-Hans: 一步杀
      zh-Hant: 一步殺
      vi: Chiếu hết
      ar: كش مات
    game: horse-and-cannon
    intro:
      en: "**Checkmate** is a check with no way out, and it wins the game. Some boards have none."
      zh-Hans: 将军以后对方没有办法应，就是**将死**，这盘棋就赢了。有的题没有一步杀。
      zh-Hant: 將軍以後對方沒有辦法應，就是**將死**，這盤棋就贏了。有的題沒有一步殺。
      vi: "**Chiếu hết** là nước chiếu không gỡ được, và thắng ván cờ. Có bàn không có nước chiếu hết."
      ar: "**كش مات** هو كش لا مخرج منه، وبه تُكسب المباراة. وبعض الرقع ليس فيها مات."
    goal:
      en: Each child finds the checks, and tests each against the three ways out.
      zh-Hans: 每个孩子都会找将军，再用三种应将办法检查一遍。
      zh-Hant: 每個孩子都會找將軍，再用三種應將辦法檢查一遍。
      vi: Mỗi em tìm các nước chiếu, rồi thử từng nước với ba cách gỡ.
      ar: يجد كل طفل نقلات الكش، ويختبر كلًا منها بالطرق الثلاث.
    say:
      en: "This is how a real game is won. First find a check. Now be the other side, and hold up your three fingers: step away? Block? Capture? If all three say no, it is checkmate. If one says yes, look for another check."
      zh-Hans: 真正的棋就是这样赢的。先找一步将军。再替对方想，伸出三根手指：能躲吗？能挡吗？能吃吗？三个都不行，就是将死。有一个行，就换一步将军再试。
      zh-Hant: 真正的棋就是這樣贏的。先找一步將軍。再替對方想，伸出三根手指：能躲嗎？能擋嗎？能吃嗎？三個都不行，就是將死。有一個行，就換一步將軍再試。
      vi: "Ván cờ thật được thắng như thế này. Trước hết tìm một nước chiếu. Rồi đóng vai bên kia, giơ ba ngón tay: tránh? chặn? ăn? Cả ba đều không được là chiếu hết. Nếu có một cách được, hãy tìm nước chiếu khác."
      ar: "هكذا تُكسب المباراة الحقيقية. جدوا كشًا أولًا. ثم كونوا الخصم وارفعوا ثلاث أصابع: يبتعد؟ يسد؟ يأسر؟ إذا كان الجواب لا في الثلاث فهو مات. وإلا فابحثوا عن كش آخر."
    watch:
      en: Children call any check a mate, and forget that their own general guards a whole open file.
      zh-Hans: 孩子常以为将军就是将死，也常忘了自己的将帅能管住一整条空线。
      zh-Hant: 孩子常以為將軍就是將死，也常忘了自己的將帥能管住一整條空線。
      vi: Các em hay coi nước chiếu nào cũng là chiếu hết, và quên rằng Tướng mình khống chế cả một cột trống.
      ar: يحسب الأطفال كل كش ماتًا، وينسون أن جنرالهم يحرس عمودًا مفتوحًا كاملًا.
    example:
      pieces: d0 rG, a8 rR, h5 rR, c6 bS, e9 bG
      mates: {by: red, expect: [h9]}
    show:
      - pieces: e0 rG, b4 rR, i6 bS, d9 bG
        mates: {by: red, expect: [d4]}
      - pieces: d0 rG, e7 rH, b3 rC, e9 bG
        mates: {by: red, expect: [e3]}
      - pieces: d0 rG, h4 rR, e9 bG
        mates: {by: red, expect: []}
    exercises:
      - pieces: e7 bG, f1 rG, g4 bR
        mates: {by: black, expect: [f4]}
      - pieces: a6 bS, d9 bG, e0 rG, f9 rH, h3 rC
        mates: {by: red, expect: [h9]}
      - pieces: a4 rS, d1 rG, f7 bG, g9 bR, h2 bR
        mates: {by: black, expect: []}
      - pieces: a5 bS, d1 rG, e3 rR, f9 bG, i6 rR
        mates: {by: red, expect: [f6]}
      - pieces: b5 bC, d0 rA, e0 rG, e1 rA, e9 bG
        mates: {by: black, expect: [b0]}
      - pieces: c9 rC, d7 bA, d8 bG, e8 bA, f0 rG, i5 rC
        mates: {by: red, expect: [d5]}
    home:
      pieces: d0 rG, e5 rC, h2 rC, e9 bG, d9 bA, f9 bA
      mates: {by: red, expect: [e2]}

  # Week 15
  - title:
      en: A real game
      zh-Hans: 正式对局
      zh-Hant: 正式對局
      vi: Ván cờ thật
      ar: مباراة حقيقية
    game: real-game
    intro:
      en: In a real game nobody captures the general. You win by **checkmate**, or when the other side has **no move** at all.
      zh-Hans: 正式对局不吃将帅。**将死**对方，或者让对方**无棋可走**，就赢了。
      zh-Hant: 正式對局不吃將帥。**將死**對方，或者讓對方**無棋可走**，就贏了。
      vi: Trong ván cờ thật không ai ăn Tướng. Ta thắng khi **chiếu hết**, hoặc khi bên kia **hết nước đi**.
      ar: في المباراة الحقيقية لا يؤسر الجنرال. تفوز بـ**كش مات**، أو حين **لا تبقى للخصم نقلة**.
    goal:
      en: Each pair plays by the standard rules, and can tell when the game is over.
      zh-Hans: 每两个孩子都能按正式规则下棋，知道什么时候结束。
      zh-Hant: 每兩個孩子都能按正式規則下棋，知道什麼時候結束。
      vi: Mỗi cặp chơi đúng luật và biết khi nào ván cờ kết thúc.
      ar: يلعب كل طفلين بالقواعد المعتمدة، ويعرفان متى تنتهي المباراة.
    say:
      en: Today you play as grown-ups do. Ask three things each turn. Is my general in check? Can I give checkmate? Is anything free? You may not give the same check again and again. Shake hands before and after.
      zh-Hans: 今天像大人一样下棋。每一步问三个问题：我被将军了吗？我能将死对方吗？有没有白吃的棋子？不能一直重复将军。下棋前后都要握握手。
      zh-Hant: 今天像大人一樣下棋。每一步問三個問題：我被將軍了嗎？我能將死對方嗎？有沒有白吃的棋子？不能一直重複將軍。下棋前後都要握握手。
      vi: "Hôm nay các em chơi như người lớn. Mỗi lượt hãy hỏi ba điều: Tướng mình có bị chiếu không? Mình chiếu hết được không? Có quân nào ăn không được không? Không được chiếu lặp đi lặp lại. Hãy bắt tay trước và sau ván cờ."
      ar: "اليوم تلعبون كالكبار. اسألوا في كل دور: هل جنرالي في كش؟ هل أستطيع المات؟ هل هناك قطعة مجانية؟ ولا يجوز تكرار الكش نفسه بلا توقف. تصافحوا قبل المباراة وبعدها."
    watch:
      en: Neither child notices a check. If a pair disagrees, set up their board in the app's referee.
      zh-Hans: 两个孩子可能都没看到将军。有争论时，把局面摆到应用的裁判里。
      zh-Hant: 兩個孩子可能都沒看到將軍。有爭論時，把局面擺到應用程式的裁判裡。
      vi: Có khi cả hai em không thấy nước chiếu. Nếu có tranh cãi, hãy bày thế cờ vào phần trọng tài của ứng dụng.
      ar: قد لا ينتبه الطفلان إلى الكش. وإذا اختلفا فضعوا وضعهما في حَكَم التطبيق.
    example:
      pieces: e0 rG, f0 rA, a3 rS, e6 bR, d9 bG
      legal: [{move: f0-e1, expect: clear}, {move: a3-a4, expect: general-exposed}]
    show:
      - pieces: d0 rG, g4 rH, f6 bC, h6 bH, h9 bR, e9 bG
        free: {by: red, expect: [f6]}
      - pieces: f0 rG, a5 rR, i6 bS, e9 bG
        mates: {by: red, expect: []}
      - pieces: e0 rG, e7 bC, d0 rA, d9 bG
        legal: [{move: d0-e1, expect: general-exposed}]
    exercises:
      - pieces: c8 rR, d9 rH, e7 bG, e8 bA, f0 rG
        legal: [{move: e8-d9, expect: capture}, {move: e7-d7, expect: clear}]
      - pieces: b2 bR, c2 rC, d2 rG, e9 bG, g1 bC
        legal: [{move: c2-c5, expect: general-exposed}, {move: d2-d1, expect: clear}]
      - pieces: c1 bS, e1 bH, e2 rG, e3 bR, f8 bG, i6 rC
        legal:
          - {move: e2-d2, expect: clear}
          - {move: e2-f2, expect: generals-facing}
          - {move: e2-e1, expect: general-exposed}
      - pieces: e0 rG, e4 bC, e7 rR, e8 bA, e9 bG, g8 bR, h6 bR
        free: {by: red, expect: [e4]}
      - pieces: a4 rR, a6 bS, e0 rG, f7 bG, g5 rR
        mates: {by: red, expect: [f4, f5]}
      - pieces: a5 rS, d8 bR, e2 rG, f0 bR, f9 bG, g5 rS, i6 rR
        mates: {by: black, expect: [e0]}
    home:
      pieces: e0 rG, e1 rA, e5 bR, d9 bG
      legal: [{move: e1-f2, expect: general-exposed}]

  # Week 16
  - title:
      en: The test
      zh-Hans: 期末小测
      zh-Hant: 期末小測
      vi: Bài kiểm tra
      ar: الاختبار
    game: real-game
    intro:
      en: Show what you have learnt. Look at the leg, the eye and the screen, and look after your general.
      zh-Hans: 把学会的本领用出来。看看马腿、象眼和炮架，也别忘了自己的将帅。
      zh-Hant: 把學會的本領用出來。看看馬腿、象眼和炮架，也別忘了自己的將帥。
      vi: Hãy cho thấy những gì em đã học. Nhìn chân Mã, mắt Tượng, ngòi Pháo, và nhớ giữ Tướng.
      ar: أظهر ما تعلمته. انظر إلى الساق والعين والحاجز، وانتبه إلى جنرالك.
    goal:
      en: Each child works alone on the whole term, and goes home with a certificate.
      zh-Hans: 每个孩子独立完成整个学期的小测，带着证书回家。
      zh-Hant: 每個孩子獨立完成整個學期的小測，帶著證書回家。
      vi: Mỗi em tự làm bài về cả học kỳ và mang giấy chứng nhận về nhà.
      ar: يعمل كل طفل وحده على دروس الفصل كله، ويعود بشهادة.
    say:
      en: Sixteen weeks ago you met these pieces. Let us warm up together, and then you will do six boards alone. Take your time, and use your finger. It is not a race.
      zh-Hans: 十六周以前，你们才认识这些棋子。我们先一起热热身，再自己做六道题。慢慢来，可以用手指比一比，不比谁快。
      zh-Hant: 十六週以前，你們才認識這些棋子。我們先一起熱熱身，再自己做六道題。慢慢來，可以用手指比一比，不比誰快。
      vi: Mười sáu tuần trước các em mới gặp những quân cờ này. Ta cùng khởi động, rồi các em tự làm sáu bàn. Cứ từ từ và dùng ngón tay. Đây không phải cuộc đua.
      ar: قبل ستة عشر أسبوعًا تعرفتم على هذه القطع. لنتمرن معًا، ثم تحلّون ست رقع وحدكم. خذوا وقتكم واستعملوا إصبعكم. هذا ليس سباقًا.
    watch:
      en: Read a question aloud if a child asks, but give no hints.
      zh-Hans: 孩子需要时可以读题，但不要提示。
      zh-Hant: 孩子需要時可以讀題，但不要提示。
      vi: Có thể đọc câu hỏi nếu em cần, nhưng đừng gợi ý.
      ar: اقرؤوا السؤال لمن يطلب، لكن بلا تلميح.
    play:
      en: While they play, mark the sheets. Then print the certificates from the class's page.
      zh-Hans: 孩子下棋时批改小测，再从班级页面打印证书。
      zh-Hant: 孩子下棋時批改小測，再從班級頁面列印證書。
      vi: Trong lúc các em chơi, hãy chấm bài. Sau đó in giấy chứng nhận từ trang của lớp.
      ar: صحّحوا الأوراق وهم يلعبون، ثم اطبعوا الشهادات من صفحة الصف.
    example:
      pieces: c2 rH, c3 rS, e3 bC
      proposals: [{move: c2-e3, expect: capture}, {move: c2-b4, expect: leg-blocked}]
    show:
      - pieces: d0 rG, a4 rR, a7 bH, f4 bS, f8 bR, e9 bG
        free: {by: red, expect: [a7]}
      - pieces: f0 rG, f5 bR, h3 rC, d9 bG
        escapes: {side: red, expect: [e0, f3]}
      - pieces: e0 rG, g5 rR, a6 bS, f9 bG
        mates: {by: red, expect: [f5]}
    exercises:
      - pieces: b1 rR, b4 bS, b8 bC, g6 rS, e4 rS
        proposals:
          - {move: b1-b8, expect: path-blocked}
          - {move: g6-h6, expect: clear}
          - {move: e4-d4, expect: soldier-sideways}
      - pieces: c2 rH, c3 rS, h2 rC, h4 bS, h8 bR
        proposals:
          - {move: c2-d4, expect: leg-blocked}
          - {move: h2-h8, expect: capture}
          - {move: c2-e1, expect: clear}
      - pieces: c4 rE, g0 rE, f1 bH, d2 rG, f0 rA
        proposals:
          - {move: g0-i2, expect: clear}
          - {move: c4-e6, expect: crosses-river}
          - {move: d2-c2, expect: leaves-palace}
      - pieces: d7 rC, d8 bG, d9 bC, e0 rG
        free: {by: black, expect: [d7]}
      - pieces: c8 rR, d0 rG, e8 bG
        escapes: {side: black, expect: [e7, e9]}
      - pieces: a6 rR, d2 rG, e4 rR, f9 bG, i5 bS
        mates: {by: red, expect: [f6]}
    home:
      pieces: e0 rG, c8 rR, i6 rR, a5 bS, d9 bG
      mates: {by: red, expect: [d6, i9]}
