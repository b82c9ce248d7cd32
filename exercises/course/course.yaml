# A term of sixteen lessons. Each chapter is a week: see docs/course.md.
# The words are model-written in every language; no native speaker has read them.
format: 1
layout: grid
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
      zh-Hans: 认识棋盘和棋子
      zh-Hant: 認識棋盤和棋子
      vi: Bàn cờ và quân cờ
      ar: الرقعة والقطع
    handout: pieces
    intro:
      en: Pieces stand on **points**, where the lines meet. The **river** runs across the middle. Each side has a **palace** with a cross in it.
      zh-Hans: 棋子站在线的交叉**点**上。棋盘中间有一条**河**。画着“米”字的方框叫**九宫**。
      zh-Hant: 棋子站在線的交叉**點**上。棋盤中間有一條**河**。畫著「米」字的方框叫**九宮**。
      vi: Quân cờ đứng trên **điểm**, nơi các đường gặp nhau. Giữa bàn cờ là **sông**. Ô có hai đường chéo là **cung**.
      ar: تقف القطع على **النقاط**، حيث تلتقي الخطوط. في الوسط **نهر**. ولكل جانب **قصر** فيه خطان مائلان.
    goal:
      en: Each child can point to the river and a palace, and find a piece by its name.
      zh-Hans: 能指出河界和九宫，听到名字能找到棋子。
      zh-Hant: 能指出河界和九宮，聽到名字能找到棋子。
      vi: Mỗi em chỉ được sông và cung, nghe tên là tìm được quân.
      ar: يشير كل طفل إلى النهر والقصر، ويجد القطعة حين يسمع اسمها.
    say:
      en: Two armies live here, one on each side of a river. Red is at the bottom. Who has crossed the river? Each general lives in the box with a cross. Come and touch every point of it. Now look at your page of pieces, and find the one that I call.
      zh-Hans: 小朋友，棋盘上住着两支军队，中间隔着一条河，叫“楚河汉界”。红方在下边。看看，谁过河了？画着“米”字的方框是将帅的家，叫九宫。谁来数数它有几个点？再拿出棋子卡，我说名字，你来找。
      zh-Hant: 小朋友，棋盤上住著兩支軍隊，中間隔著一條河，叫「楚河漢界」。紅方在下邊。看看，誰過河了？畫著「米」字的方框是將帥的家，叫九宮。誰來數數它有幾個點？再拿出棋子卡，我說名字，你來找。
      vi: Các em ơi, trên bàn cờ có hai đội quân, cách nhau một con sông. Đội Đỏ ở phía dưới. Quân nào đã qua sông rồi? Ô có hai đường chéo là cung, nhà của Tướng. Ai lên đếm xem cung có mấy điểm? Giờ cô gọi tên quân nào, các em tìm quân đó nhé.
      ar: "يا أصدقائي، هنا جيشان وبينهما نهر. الجيش الأحمر في الأسفل. من عبر النهر؟ المربع ذو الخطين المائلين هو القصر، بيت الجنرال. من يأتي ويعدّ نقاطه؟ والآن انظروا إلى صفحة القطع: أقول الاسم، وأنتم تجدون القطعة."
    watch:
      en: Children circle the squares, not the points, and miss that the two sides write some pieces differently.
      zh-Hans: 孩子容易圈格子，不圈交叉点；也容易把“帅”和“将”、“兵”和“卒”当成两种棋子。
      zh-Hant: 孩子容易圈格子，不圈交叉點；也容易把「帥」和「將」、「兵」和「卒」當成兩種棋子。
      vi: Các em hay khoanh vào ô thay vì điểm, và tưởng hai chữ khác nhau là hai loại quân.
      ar: يحوّط الأطفال المربعات بدل النقاط، ولا ينتبهون إلى أن لبعض القطع رمزين.
    play:
      en: Give each pair a set. Call a piece's name, and each child holds one up and stands it on a point. Then let the children call.
      zh-Hans: 每两人一副棋。老师说名字，孩子举起那个棋子，再把它摆在一个交叉点上。玩几轮后，换孩子来说。
      zh-Hant: 每兩人一副棋。老師說名字，孩子舉起那個棋子，再把它擺在一個交叉點上。玩幾輪後，換孩子來說。
      vi: Phát mỗi cặp một bộ cờ. Cô gọi tên quân, các em giơ quân đó lên rồi đặt vào một điểm. Sau đó cho các em tự gọi.
      ar: أعطوا كل طفلين طقمًا. نادوا باسم قطعة، فيرفعها كل طفل ويضعها على نقطة. ثم دعوا الأطفال ينادون.
    family:
      en: "Ask your child to show you the river and the two palaces, and to name three pieces. You need not know the game: let your child teach you."
      zh-Hans: 请孩子指给您看河界和九宫，再说出三种棋子的名字。您不会下棋也没关系，让孩子当小老师。
      zh-Hant: 請孩子指給您看河界和九宮，再說出三種棋子的名字。您不會下棋也沒關係，讓孩子當小老師。
      vi: "Bố mẹ hãy nhờ con chỉ sông, hai cung và gọi tên ba quân cờ. Bố mẹ chưa biết chơi cũng không sao: để con làm thầy nhé."
      ar: "اطلبوا من طفلكم أن يريكم النهر والقصرين، وأن يسمّي ثلاث قطع. لا حاجة إلى معرفة اللعبة: دعوه يعلّمكم."
    example:
      pieces: e0 rG, c4 rS, e3 rS, g5 rS
      find: {crossed: red, expect: [g5]}
    show:
      - fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
        find: {palace: red, expect: [d0, d1, d2, e0, e1, e2, f0, f1, f2]}
      - pieces: a0 rR, b0 rH, b2 rC, a9 bR, b9 bH, b7 bC
        find: {piece: chariot, expect: [a0, a9]}
      - pieces: c0 rE, d0 rA, f0 rA, c9 bE, d9 bA, g9 bE
        find: {piece: elephant, expect: [c0, c9, g9]}
        lesson:
          en: The two sides write this piece differently.
          zh-Hans: 红方和黑方写的字不一样，是同一种棋子。
          zh-Hant: 紅方和黑方寫的字不一樣，是同一種棋子。
          vi: Hai bên viết khác chữ, nhưng là cùng một loại quân.
          ar: يكتب كل جانب هذه القطعة برمز مختلف.
    exercises:
      - pieces: b0 rH, e2 rC, i9 bR
        find: {piece: horse, expect: [b0]}
      - pieces: b2 rC, g2 rH, h7 bC, a9 bR, i0 rR
        find: {piece: cannon, expect: [b2, h7]}
      - pieces: e0 rG, e3 rS, e9 bG, b7 bC, c9 bE
        find: {piece: general, expect: [e0, e9]}
        lesson:
          en: The two sides write this piece differently.
          zh-Hans: 红方和黑方写的字不一样，是同一种棋子。
          zh-Hant: 紅方和黑方寫的字不一樣，是同一種棋子。
          vi: Hai bên viết khác chữ, nhưng là cùng một loại quân.
          ar: يكتب كل جانب هذه القطعة برمز مختلف.
      - pieces: b9 bH, h7 bC, e0 rG
        find: {palace: black, expect: [d7, d8, d9, e7, e8, e9, f7, f8, f9]}
      - pieces: c4 rS, e5 rS, h7 rC, b2 rH, g6 bS
        find: {crossed: red, expect: [e5, h7]}
      - pieces: a3 rS, e2 rE, c6 bS, g6 bS, f9 bA, h0 rH
        find: {piece: soldier, expect: [a3, c6, g6]}
        lesson:
          en: The two sides write this piece differently.
          zh-Hans: 红方和黑方写的字不一样，是同一种棋子。
          zh-Hant: 紅方和黑方寫的字不一樣，是同一種棋子。
          vi: Hai bên viết khác chữ, nhưng là cùng một loại quân.
          ar: يكتب كل جانب هذه القطعة برمز مختلف.
    more:
      - pieces: d0 rA, e1 rA, g0 rE, c9 bE, f7 bA, b2 rC
        find: {piece: red advisor, expect: [d0, e1]}
      - pieces: c4 rE, e2 rE, e7 bE, e8 bA, g7 bH, g3 rS, e0 rG
        find: {piece: elephant, expect: [c4, e2, e7]}
      - pieces: a4 bR, f6 rR, h3 bH, b7 bC, c2 rH, i9 bR, e3 rS, g6 bS
        find: {piece: black chariot, expect: [a4, i9]}
      - pieces: c2 rH, e2 rE, h7 bC, b7 bC, i0 rR, g6 bS
        find: {piece: red cannon, expect: []}
      - pieces: b3 bC, d4 bS, g5 bS, h6 rH, c6 rS, i1 bR, e7 bE, f4 rR
        find: {crossed: black, expect: [b3, d4, i1]}
      - fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
        find: {piece: horse, expect: [b0, b9, h0, h9]}
    home:
      pieces: h0 rH, i0 rR, h2 rC, c7 bH, e7 bC, a9 bR
      find: {piece: horse, expect: [c7, h0]}

  # Week 2
  - title:
      en: The chariot
      zh-Hans: 车走直线
      zh-Hant: 車走直線
      vi: Quân Xe
      ar: العربة
    teaches: [chariot]
    game: chariot-stars
    intro:
      en: A chariot goes in one **straight line**, as far as it likes. It never jumps. It captures the enemy that it lands on.
      zh-Hans: 车走**直线**，想走多远走多远。不能拐弯，不能跳。碰到对方的棋子，可以吃掉。
      zh-Hant: 車走**直線**，想走多遠走多遠。不能拐彎，不能跳。碰到對方的棋子，可以吃掉。
      vi: Xe đi **thẳng**, ngang hay dọc, xa mấy cũng được. Xe không nhảy. Gặp quân địch thì Xe ăn.
      ar: تمشي العربة على **خط مستقيم**، قريبًا أو بعيدًا. لا تقفز أبدًا. وتأسر الخصم الذي تقف مكانه.
    goal:
      en: Each child moves a chariot along a line, captures with it, and stops at a piece in the way.
      zh-Hans: 会走车，会用车吃子，知道遇到棋子要停下。
      zh-Hant: 會走車，會用車吃子，知道遇到棋子要停下。
      vi: Mỗi em biết đi Xe, ăn quân bằng Xe, và dừng lại khi bị cản.
      ar: يحرّك كل طفل العربة على خط، ويأسر بها، ويتوقف عند القطعة التي في طريقها.
    say:
      en: The chariot is a cart on a road. It rolls forward, back, left or right, but it cannot turn in the middle of a move. If it meets an enemy, it may take the enemy's place. If it meets a friend, it must stop short. Can a cart fly? No!
      zh-Hans: 车就像路上的小汽车，前后左右都能开，一步里可不能拐弯。碰到敌人，把它吃掉，停在它的位置上。碰到自己人，就要在前面停下。汽车会飞吗？不会！
      zh-Hant: 車就像路上的小汽車，前後左右都能開，一步裡可不能拐彎。碰到敵人，把它吃掉，停在它的位置上。碰到自己人，就要在前面停下。汽車會飛嗎？不會！
      vi: "Xe giống chiếc xe chạy trên đường: tiến, lùi, sang trái, sang phải đều được, nhưng một nước thì không được rẽ. Gặp quân địch, Xe ăn và đứng vào chỗ đó. Gặp quân mình, Xe phải dừng trước. Xe có bay được không? Không!"
      ar: "العربة تسير على الطريق: إلى الأمام والخلف واليمين واليسار، لكنها لا تنعطف في وسط النقلة. إذا قابلت خصمًا أخذت مكانه. وإذا قابلت صديقًا توقفت قبله. هل تطير العربة؟ لا!"
    watch:
      en: Children turn a corner in one move, jump, or take their own piece. Have them slide one finger along the line.
      zh-Hans: 孩子容易一步里拐弯、跳过棋子，或者吃自己的棋子。让他们用手指沿着线滑一滑。
      zh-Hant: 孩子容易一步裡拐彎、跳過棋子，或者吃自己的棋子。讓他們用手指沿著線滑一滑。
      vi: Các em hay rẽ giữa chừng, nhảy qua quân, hoặc ăn quân mình. Hãy cho các em trượt ngón tay dọc theo đường.
      ar: ينعطف الأطفال في نقلة واحدة، أو يقفزون، أو يأسرون قطعهم. اطلبوا منهم تمرير إصبع على الخط.
    family:
      en: Put a coin on any point, and ask your child to reach it with a chariot. How few moves are needed?
      zh-Hans: 在棋盘上随便放一枚硬币，请孩子用车去“吃”它。最少要几步？
      zh-Hant: 在棋盤上隨便放一枚硬幣，請孩子用車去「吃」它。最少要幾步？
      vi: Đặt một đồng xu lên điểm bất kỳ, rồi đố con đưa Xe đến đó. Ít nhất cần mấy nước?
      ar: ضعوا قطعة نقود على أي نقطة، واطلبوا من طفلكم أن يصل إليها بالعربة. ما أقل عدد من النقلات؟
    example:
      pieces: b6 rR, d6 bR
      proposals: [{move: b6-b9, expect: clear}, {move: b6-f6, expect: path-blocked}]
    show:
      - pieces: c2 rR, c7 bR
        proposals: [{move: c2-c7, expect: capture}]
      - pieces: d2 rR
        proposals: [{move: d2-g5, expect: wrong-shape}]
      - pieces: a0 rR, a4 bR, d0 rR
        destinations: {from: a0, expect: [a1, a2, a3, a4, b0, c0]}
    exercises:
      - pieces: c1 rR
        proposals: [{move: c1-f4, expect: wrong-shape}, {move: c1-c4, expect: clear}]
      - pieces: d1 rR, f1 bR, d4 rR
        proposals:
          - {move: d1-b1, expect: clear}
          - {move: d1-h1, expect: path-blocked}
          - {move: d1-d4, expect: friendly-destination}
      - pieces: i0 rR, i3 bR, g0 rR
        destinations: {from: i0, expect: [h0, i1, i2, i3]}
      - pieces: c2 rR, c5 bR, c8 bR, g3 rR
        captures: {by: red, expect: [c5]}
      - pieces: b3 rR, f3 bR
        block: {move: b3-f3, expect: [c3, d3, e3]}
      - pieces: b1 rR, b3 bR
        tour: {from: b1, stars: [b6, f6, f2], expect: 4}
    more:
      - pieces: i9 bR, f9 rR, i7 bR, c9 rR
        destinations: {from: i9, expect: [f9, g9, h9, i8]}
      - pieces: e5 bR, e1 rR, e3 bR, b5 rR
        attackers: {of: e5, expect: [b5]}
      - pieces: c2 rR, g6 rR, d5 bR, h3 bR
        captures: {by: red, expect: []}
      - pieces: a0 rR, a5 bR, e0 bR
        route: {from: a0, to: e5, expect: 3}
      - pieces: e4 rR
        tour: {from: e4, stars: [b4, b8, g8, g2], expect: 4}
      - pieces: a0 rR, a4 bR, e5 bR
        tour: {from: a0, stars: [a7, c5, h5, h7], expect: 6}
    home:
      pieces: b2 rR, b5 rR, b8 bR
      proposals: [{move: b2-b8, expect: path-blocked}]

  # Week 3
  - title:
      en: The soldier
      zh-Hans: 小兵向前走
      zh-Hant: 小兵向前走
      vi: Quân Tốt
      ar: الجندي
    teaches: [soldier]
    game: soldier-race
    intro:
      en: A soldier steps **one point forward**. Once it is over the **river**, it may step sideways too. It never goes back.
      zh-Hans: 兵（卒）一步一格**向前**走。过了**河**，还能横着走。小卒一去不回头。
      zh-Hant: 兵（卒）一步一格**向前**走。過了**河**，還能橫著走。小卒一去不回頭。
      vi: Tốt **tiến** từng bước một. Qua **sông** rồi, Tốt được đi ngang. Tốt không bao giờ lùi.
      ar: يمشي الجندي **خطوة إلى الأمام**. وبعد **النهر** يمشي إلى الجانب أيضًا. ولا يرجع أبدًا.
    goal:
      en: Each child knows which way is forward for each side, and what changes at the river.
      zh-Hans: 知道红兵、黑卒各往哪边走，知道过河前后有什么不同。
      zh-Hant: 知道紅兵、黑卒各往哪邊走，知道過河前後有什麼不同。
      vi: Mỗi em biết Tốt mỗi bên tiến về phía nào, và qua sông thì có gì khác.
      ar: يعرف كل طفل أين الأمام لكل جانب، وما الذي يتغير عند النهر.
    say:
      en: "The soldier is small and brave. It takes one step at a time, and never runs away. Red soldiers walk up, and black soldiers walk down. Has this one crossed the river? Then it has earned a new step: sideways."
      zh-Hans: 小兵个子小，胆子大，一次走一格，从来不后退。红兵往上走，黑卒往下走。看看它过河了没有？过了河就长本领啦，可以横着走！
      zh-Hant: 小兵個子小，膽子大，一次走一格，從來不後退。紅兵往上走，黑卒往下走。看看它過河了沒有？過了河就長本領啦，可以橫著走！
      vi: "Tốt bé mà gan lắm: mỗi lần đi một bước và không bao giờ lùi. Tốt đỏ đi lên, Tốt đen đi xuống. Chú Tốt này qua sông chưa? Qua sông rồi thì được thưởng thêm nước đi ngang!"
      ar: "الجندي صغير وشجاع. يمشي خطوة خطوة ولا يهرب أبدًا. الجندي الأحمر يصعد، والأسود ينزل. هل عبر هذا الجندي النهر؟ إذن ربح خطوة جديدة: إلى الجانب!"
    watch:
      en: Children step sideways too soon, step back, and move black soldiers up the page.
      zh-Hans: 孩子容易没过河就横着走、往后退，或者让黑卒往上走。
      zh-Hant: 孩子容易沒過河就橫著走、往後退，或者讓黑卒往上走。
      vi: Các em hay đi ngang khi chưa qua sông, đi lùi, hoặc cho Tốt đen đi lên.
      ar: يمشي الأطفال إلى الجانب قبل النهر، أو يرجعون، أو يصعدون بالجندي الأسود.
    family:
      en: Lay a scarf on the floor for a river, and be soldiers together. Who may step sideways, and when?
      zh-Hans: 在地上放一条围巾当作河，和孩子一起扮小兵。什么时候才能横着走？
      zh-Hant: 在地上放一條圍巾當作河，和孩子一起扮小兵。什麼時候才能橫著走？
      vi: Trải một chiếc khăn làm sông, rồi cùng con đóng vai Tốt. Khi nào thì được bước ngang?
      ar: ضعوا وشاحًا على الأرض ليكون النهر، وكونوا جنودًا مع طفلكم. متى يجوز المشي إلى الجانب؟
    example:
      pieces: c4 rS, g5 rS
      proposals: [{move: g5-h5, expect: clear}, {move: c4-b4, expect: soldier-sideways}]
    show:
      - pieces: e6 rS
        destinations: {from: e6, expect: [d6, e7, f6]}
      - pieces: c6 bS, c5 rS
        proposals: [{move: c6-c5, expect: capture}]
      - pieces: g7 rS
        proposals: [{move: g7-g6, expect: soldier-backward}]
    exercises:
      - pieces: e3 rS
        proposals: [{move: e3-e4, expect: clear}, {move: e3-d3, expect: soldier-sideways}]
      - pieces: f6 rS
        proposals: [{move: f6-f5, expect: soldier-backward}, {move: f6-e6, expect: clear}]
      - pieces: g6 rS, g7 rR
        destinations: {from: g6, expect: [f6, h6]}
      - pieces: d3 bS, e3 bR
        destinations: {from: d3, expect: [c3, d2]}
      - pieces: c4 rS, d4 bS, f6 rS, f5 bR, g6 bS
        captures: {by: red, expect: [g6]}
      - pieces: c3 rS
        tour: {from: c3, stars: [c5, e6], expect: 5}
    more:
      - pieces: e9 rS, d9 bR
        destinations: {from: e9, expect: [d9, f9]}
      - pieces: c5 bS, b5 rS, c4 rS, g3 bS, g4 rS, h3 rR
        captures: {by: black, expect: [c4, h3]}
      - pieces: e6 bR, e5 rS, d6 rS, e7 rS, f5 rS
        attackers: {of: e6, expect: [d6, e5]}
      - pieces: e6 rS
        route: {from: e6, to: e5, expect: none}
      - pieces: g4 rS, g6 bS, f5 bR
        route: {from: g4, to: i7, expect: 5}
      - pieces: e6 bS
        tour: {from: e6, stars: [e4, d3, f3], expect: 6}
    home:
      pieces: c3 bS, g3 rS
      destinations: {from: c3, expect: [b3, c2, d3]}

  # Week 4
  - title:
      en: The horse
      zh-Hans: 马走日
      zh-Hant: 馬走日
      vi: Quân Mã
      ar: الحصان
    teaches: [horse]
    game: horse-stars
    intro:
      en: A horse goes **one point straight**, then **one point slanting** outward. It may cross the river.
      zh-Hans: 马走**日**：先**直**走一格，再向外**斜**走一格。马可以过河。
      zh-Hant: 馬走**日**：先**直**走一格，再向外**斜**走一格。馬可以過河。
      vi: Mã đi **một bước thẳng**, rồi **một bước chéo** ra ngoài. Mã được qua sông.
      ar: يمشي الحصان **خطوة مستقيمة**، ثم **خطوة مائلة** إلى الخارج. ويجوز له عبور النهر.
    goal:
      en: Each child finds every point that a horse can reach on an open board.
      zh-Hans: 在空棋盘上，能找出马能跳到的每一个点。
      zh-Hant: 在空棋盤上，能找出馬能跳到的每一個點。
      vi: Mỗi em tìm được mọi điểm Mã đến được trên bàn cờ trống.
      ar: يجد كل طفل كل نقطة يصل إليها الحصان على رقعة مفتوحة.
    say:
      en: "Say it with me: straight, then slant. Draw it in the air. From the middle the horse has eight places to go, like the petals of a flower. Who can find them all? In a corner it has only two. And the river? The horse swims!"
      zh-Hans: 跟我说：“一直一斜，马走日。”伸出手指，在空中画一画。马在中间能跳八个点，这叫“八面威风”。谁能都找出来？到了角上，就只剩两个点了。遇到河怎么办？马会游过去！
      zh-Hant: 跟我說：「一直一斜，馬走日。」伸出手指，在空中畫一畫。馬在中間能跳八個點，這叫「八面威風」。誰能都找出來？到了角上，就只剩兩個點了。遇到河怎麼辦？馬會游過去！
      vi: "Đọc theo cô nào: một thẳng, một chéo. Các em vẽ thử trên không. Ở giữa bàn, Mã đến được tám điểm, như tám cánh hoa. Ai tìm được hết? Ở góc thì chỉ còn hai điểm. Gặp sông thì sao? Mã bơi qua được!"
      ar: "قولوا معي: مستقيم، ثم مائل. ارسموها في الهواء. للحصان في الوسط ثمانية أماكن، مثل أوراق الزهرة. من يجدها كلها؟ وفي الزاوية له مكانان فقط. وماذا عن النهر؟ الحصان يسبح!"
    watch:
      en: Children slant twice, stop at the river, or land on their own piece.
      zh-Hans: 孩子容易连走两个斜格、不敢过河，或者落在自己的棋子上。
      zh-Hant: 孩子容易連走兩個斜格、不敢過河，或者落在自己的棋子上。
      vi: Các em hay đi chéo hai lần, không dám qua sông, hoặc đặt Mã lên quân mình.
      ar: يمشي الأطفال خطوتين مائلتين، أو يتوقفون عند النهر، أو يقفون على قطعهم.
    family:
      en: Stand a horse in the middle of the board. Ask your child to put a bean on every point that it can reach. There are eight.
      zh-Hans: 把马放在棋盘中间，请孩子在它能跳到的每个点上放一颗豆子。一共有八个点。
      zh-Hant: 把馬放在棋盤中間，請孩子在它能跳到的每個點上放一顆豆子。一共有八個點。
      vi: Đặt Mã giữa bàn cờ. Nhờ con đặt một hạt đậu lên mỗi điểm Mã đến được. Có tất cả tám điểm.
      ar: ضعوا حصانًا في وسط الرقعة، واطلبوا من طفلكم وضع حبة فاصولياء على كل نقطة يصل إليها. إنها ثماني نقاط.
    example:
      pieces: b1 rH
      proposals: [{move: b1-c3, expect: clear}, {move: b1-d3, expect: wrong-shape}]
    show:
      - pieces: e4 rH
        destinations: {from: e4, expect: [c3, c5, d2, d6, f2, f6, g3, g5]}
      - pieces: d4 rH, e6 bS
        proposals: [{move: d4-e6, expect: capture}]
      - pieces: a0 rH, c1 rR
        destinations: {from: a0, expect: [b2]}
    exercises:
      - pieces: e1 rH
        proposals: [{move: e1-c3, expect: wrong-shape}, {move: e1-f3, expect: clear}]
      - pieces: d4 rH, e6 bS, b3 rR
        proposals: [{move: d4-e6, expect: capture}, {move: d4-b3, expect: friendly-destination}]
      - pieces: i0 rH
        destinations: {from: i0, expect: [g1, h2]}
      - pieces: a4 rH, c3 rS, b6 bR
        destinations: {from: a4, expect: [b2, b6, c5]}
      - pieces: e4 rH, f6 bR, g6 bS, c4 bS
        captures: {by: red, expect: [f6]}
      - pieces: b0 rH
        tour: {from: b0, stars: [c2, d4, e6], expect: 3}
    more:
      - pieces: d6 bH, b5 bR, e4 rR, f7 bH
        destinations: {from: d6, expect: [b7, c4, c8, e4, e8, f5]}
      - pieces: e6 bS, d4 rH, g4 rH, h6 rR
        attackers: {of: e6, expect: [d4, h6]}
      - pieces: c4 rH, g4 rH, e5 bS, e6 bR, i5 bS, g6 bS, a2 bH
        captures: {by: red, expect: [e5, i5]}
      - pieces: e4 rH
        route: {from: e4, to: e6, expect: 2}
      - pieces: e4 rH
        route: {from: e4, to: e5, expect: 3}
      - pieces: h0 rH
        tour: {from: h0, stars: [g2, e3, d5, h5], expect: 5}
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
      zh-Hans: 马先直走的那一格叫**马腿**。马腿上有棋子，不管是谁的，马都跳不过去。
      zh-Hant: 馬先直走的那一格叫**馬腿**。馬腿上有棋子，不管是誰的，馬都跳不過去。
      vi: Bước thẳng đầu tiên của Mã là **chân Mã**. Có quân nào đứng ở đó, Mã cũng bị cản.
      ar: خطوة الحصان الأولى المستقيمة هي **ساقه**. إذا وقفت عليها أي قطعة، فلا يمرّ من هناك.
    goal:
      en: Each child finds the leg of a move, and looks at it before moving a horse.
      zh-Hans: 会找马腿，养成跳马以前先看马腿的习惯。
      zh-Hant: 會找馬腿，養成跳馬以前先看馬腿的習慣。
      vi: Mỗi em tìm được chân Mã, và nhìn chân Mã trước khi đi.
      ar: يجد كل طفل ساق النقلة، وينظر إليها قبل أن يحرّك الحصان.
    say:
      en: "Remember: straight, then slant. Put your finger on the straight step. Is anyone standing there? Friend or enemy, it trips the horse. A piece that is only near does not matter, and the horse can still go its other ways."
      zh-Hans: 还记得吗？一直一斜。把手指放在“直”的那一格上，那里有棋子吗？有，马就被绊住啦，这叫蹩马腿。自己人也会绊！站在斜角上的棋子不碍事，别的方向马也照样能跳。
      zh-Hant: 還記得嗎？一直一斜。把手指放在「直」的那一格上，那裡有棋子嗎？有，馬就被絆住啦，這叫蹩馬腿。自己人也會絆！站在斜角上的棋子不礙事，別的方向馬也照樣能跳。
      vi: "Các em nhớ không: một thẳng, một chéo. Đặt ngón tay vào bước thẳng. Có ai đứng đó không? Quân mình hay quân địch đều làm Mã vấp chân. Quân chỉ đứng gần thì không sao, và Mã vẫn đi được các hướng khác."
      ar: "تذكّروا: مستقيم، ثم مائل. ضعوا إصبعكم على الخطوة المستقيمة. هل يقف أحد هناك؟ صديقًا كان أو خصمًا، سيتعثّر به الحصان. أما القطعة القريبة فقط فلا تهم، وتبقى للحصان طرقه الأخرى."
    watch:
      en: Children look at the slanting neighbour, think that only an enemy blocks, or think that one neighbour stops every move.
      zh-Hans: 孩子容易把斜角当成马腿，以为只有对方的棋子才蹩腿，或者以为一个棋子能把马全挡住。
      zh-Hant: 孩子容易把斜角當成馬腿，以為只有對方的棋子才蹩腿，或者以為一個棋子能把馬全擋住。
      vi: Các em hay nhìn nhầm sang điểm chéo, tưởng chỉ quân địch mới cản, hoặc tưởng một quân cản hết mọi hướng.
      ar: ينظر الأطفال إلى الجار المائل، أو يظنون أن الخصم وحده يسدّ، أو أن جارًا واحدًا يمنع كل النقلات.
    family:
      en: Put any piece right beside a horse. Ask your child which two moves it stops, and which six are left.
      zh-Hans: 在马的旁边紧挨着放一个棋子。问问孩子：哪两步跳不成了？还剩哪六步？
      zh-Hant: 在馬的旁邊緊挨著放一個棋子。問問孩子：哪兩步跳不成了？還剩哪六步？
      vi: "Đặt một quân sát cạnh Mã. Hỏi con: hai nước nào bị cản, và còn lại sáu nước nào?"
      ar: "ضعوا أي قطعة بجانب الحصان تمامًا. اسألوا طفلكم: أي نقلتين مُنعتا؟ وما الست الباقية؟"
    example:
      pieces: b1 rH, c1 bS
      proposals: [{move: b1-a3, expect: clear}, {move: b1-d2, expect: leg-blocked}]
    show:
      - pieces: c2 rH, c3 rS
        proposals: [{move: c2-d4, expect: leg-blocked}]
      - pieces: d3 rH, e4 bS
        proposals: [{move: d3-e5, expect: clear}]
      - pieces: e4 rH, f4 bS
        destinations: {from: e4, expect: [c3, c5, d2, d6, f2, f6]}
    exercises:
      - pieces: e3 rH, e4 rS
        proposals: [{move: e3-f5, expect: leg-blocked}, {move: e3-g2, expect: clear}]
      - pieces: d3 rH, c3 bS, e4 bS
        proposals: [{move: d3-e5, expect: clear}, {move: d3-b2, expect: leg-blocked}]
      - pieces: e2 rH
        block: {move: e2-g3, expect: [f2]}
      - pieces: b0 rH, c1 bS
        destinations: {from: b0, expect: [a2, c2, d1]}
      - pieces: e2 rH, e3 rS, d2 bS
        destinations: {from: e2, expect: [d0, f0, g1, g3]}
      - pieces: d6 rH, d7 rS, e6 bS, e8 bR, f5 bR, c4 bS
        captures: {by: red, expect: [c4]}
    more:
      - pieces: f6 bH, e4 rR
        block: {move: f6-e4, expect: [f5]}
      - pieces: a0 rH, a1 bS, b0 rR
        destinations: {from: a0, expect: []}
      - pieces: e6 bR, d4 rH, f4 rH, f5 bH, d3 bS
        attackers: {of: e6, expect: [d4]}
      - pieces: c3 rH, d5 bH, c4 bS, g4 rH, h6 bH, h5 rS
        captures: {by: black, expect: [c3]}
      - pieces: e2 rH, e3 rS
        route: {from: e2, to: d4, expect: 3}
      - pieces: b0 rH, c2 bS, b1 bS
        tour: {from: b0, stars: [d1, e3, c4], expect: 3}
    home:
      pieces: g2 rH, g3 rS, f4 bR
      proposals: [{move: g2-f4, expect: leg-blocked}]

  # Week 6
  - title:
      en: The cannon
      zh-Hans: 炮翻山
      zh-Hant: 炮翻山
      vi: Quân Pháo
      ar: المدفع
    teaches: [cannon]
    game: cannon-duel
    intro:
      en: A cannon moves like a chariot. To capture, it must jump **exactly one** piece, its **screen**.
      zh-Hans: 炮走起来像车。吃子要翻一座山：中间**正好隔一个**棋子，它叫**炮架**。
      zh-Hant: 炮走起來像車。吃子要翻一座山：中間**正好隔一個**棋子，它叫**炮架**。
      vi: Pháo đi như Xe. Muốn ăn, Pháo phải nhảy qua **đúng một** quân, gọi là **ngòi**.
      ar: يمشي المدفع مثل العربة. وليأسر، يقفز فوق **قطعة واحدة فقط**، اسمها **الحاجز**.
    goal:
      en: "Each child counts the pieces between: none to move, and one to capture."
      zh-Hans: 会数中间的棋子：走子不隔子，吃子隔一个。
      zh-Hant: 會數中間的棋子：走子不隔子，吃子隔一個。
      vi: "Mỗi em biết đếm quân ở giữa: đi thì không có, ăn thì có một."
      ar: "يعدّ كل طفل القطع في الوسط: لا شيء للمشي، وواحدة للأسر."
    say:
      en: The cannon rolls like a chariot, but it fires over a wall. Any one piece can be the wall, red or black. Count the pieces between with me. None? It cannot fire. One? Boom! Two? Too many. And it never fires at an empty point.
      zh-Hans: 炮平时像车一样走，打敌人可要隔着一座山。红的黑的都能当山。跟我数中间有几个：没有？打不了。一个？轰！两个？太多啦。记住，不吃子的时候，炮不翻山。
      zh-Hant: 炮平時像車一樣走，打敵人可要隔著一座山。紅的黑的都能當山。跟我數中間有幾個：沒有？打不了。一個？轟！兩個？太多啦。記住，不吃子的時候，炮不翻山。
      vi: Pháo đi giống Xe, nhưng bắn thì phải có ngòi. Quân đỏ hay đen đều làm ngòi được. Cùng đếm quân ở giữa nào. Không có? Không bắn được. Một? Đùng! Hai? Nhiều quá. Và Pháo không bắn vào chỗ trống đâu nhé.
      ar: المدفع يسير مثل العربة، لكنه يضرب من فوق جدار. أي قطعة تصلح جدارًا، حمراء أو سوداء. عدّوا معي ما في الوسط. لا شيء؟ لا يضرب. واحدة؟ بوم! اثنتان؟ كثير. ولا يضرب نقطة فارغة أبدًا.
    watch:
      en: Children capture with no screen, jump two pieces, or jump to an empty point.
      zh-Hans: 孩子容易没有炮架就吃、隔两个也吃，或者跳到空位上。
      zh-Hant: 孩子容易沒有炮架就吃、隔兩個也吃，或者跳到空位上。
      vi: Các em hay ăn khi không có ngòi, nhảy qua hai quân, hoặc nhảy vào chỗ trống.
      ar: يأسر الأطفال بلا حاجز، أو يقفزون فوق قطعتين، أو يقفزون إلى نقطة فارغة.
    family:
      en: Line up a cannon and three enemy pieces. Ask your child which one it can capture, and why only that one.
      zh-Hans: 把一个炮和三个对方的棋子摆成一排。问问孩子：炮能打到哪一个？为什么只有它？
      zh-Hant: 把一個炮和三個對方的棋子擺成一排。問問孩子：炮能打到哪一個？為什麼只有它？
      vi: "Xếp một Pháo và ba quân địch thành một hàng. Hỏi con: Pháo ăn được quân nào, và vì sao chỉ quân đó?"
      ar: "صفّوا مدفعًا وثلاث قطع للخصم على خط واحد. اسألوا طفلكم: أيها يأسر المدفع؟ ولماذا هي وحدها؟"
    example:
      pieces: b3 rC, d3 rH, f3 bH, b0 bR
      proposals: [{move: b3-f3, expect: capture}, {move: b3-b0, expect: no-screen}]
    show:
      - pieces: c1 rC, c3 rS, c4 bS, c6 bR
        proposals: [{move: c1-c6, expect: too-many-screens}]
      - pieces: b4 rC, e4 rS
        proposals: [{move: b4-g4, expect: path-blocked}]
      - pieces: a0 rC, a3 rS, a6 bS, d0 bR
        destinations: {from: a0, expect: [a1, a2, a6, b0, c0]}
    exercises:
      - pieces: d1 rC, d3 rH, d5 bH, g1 bR
        proposals: [{move: d1-d5, expect: capture}, {move: d1-g1, expect: no-screen}]
      - pieces: e1 rC, e3 rS, e4 bS, e6 bR, g1 rH
        proposals:
          - {move: e1-e6, expect: too-many-screens}
          - {move: e1-h1, expect: path-blocked}
          - {move: e1-c1, expect: clear}
      - pieces: i0 rC, g0 rH, e0 rR, i2 bS
        destinations: {from: i0, expect: [h0, i1]}
      - pieces: a0 rC, a3 rS, a5 bH, a7 bR, c0 bS, e0 rR
        destinations: {from: a0, expect: [a1, a2, a5, b0]}
      - pieces: e3 rC, e5 bS, e7 bH, e9 bR, b3 bC
        captures: {by: red, expect: [e7]}
      - pieces: c1 rC, c3 rS, c6 bR
        block: {move: c1-c6, expect: [c2, c4, c5]}
    more:
      - pieces: e6 bR, e2 rC, e4 rS, b6 rC, h6 rH
        attackers: {of: e6, expect: [e2]}
      - pieces: b2 rC, h2 rC, b4 bS, b7 bC, h7 bH, e2 rH, a2 bR
        captures: {by: red, expect: [b7]}
      - pieces: i9 bC, i6 bS, i3 rS, i0 rR, g9 bH, d9 rH
        destinations: {from: i9, expect: [d9, h9, i3, i7, i8]}
      - pieces: b1 rC, e4 rS, e7 bH
        route: {from: b1, to: e7, expect: 2}
      - pieces: a0 rC, a3 rS, e5 bS
        tour: {from: a0, stars: [a6, e6, e0], expect: 5}
      - pieces: b2 rC, g7 bR, c6 bS
        route: {from: b2, to: g7, expect: none}
    home:
      pieces: c2 rC, c6 bS, c9 bR
      proposals: [{move: c2-c9, expect: capture}]

  # Week 7
  - title:
      en: General and advisors
      zh-Hans: 将帅和士
      zh-Hant: 將帥和士
      vi: Tướng và Sĩ
      ar: الجنرال والمستشاران
    teaches: [general, advisor]
    game: storm-the-palace
    intro:
      en: The **general** steps one point straight. An **advisor** steps one point slanting. Neither ever leaves the **palace**.
      zh-Hans: "**帅（将）**直着走一格，**仕（士）**斜着走一格。它们都不出**九宫**。"
      zh-Hant: "**帥（將）**直著走一格，**仕（士）**斜著走一格。它們都不出**九宮**。"
      vi: "**Tướng** đi thẳng một bước. **Sĩ** đi chéo một bước. Cả hai không ra khỏi **cung**."
      ar: يمشي **الجنرال** خطوة مستقيمة. ويمشي **المستشار** خطوة مائلة. ولا يخرجان من **القصر** أبدًا.
    goal:
      en: Each child moves a general and an advisor, and keeps both in the palace.
      zh-Hans: 会走将帅和士，知道它们不能出九宫。
      zh-Hant: 會走將帥和士，知道它們不能出九宮。
      vi: Mỗi em biết đi Tướng và Sĩ, và giữ cả hai ở trong cung.
      ar: يحرّك كل طفل الجنرال والمستشار، ويبقيهما في القصر.
    say:
      en: The general is the most important piece, so he stays at home. He takes one small step along a straight line. His two advisors guard him, and they walk only on the cross. An enemy is just outside the door. Can they catch it? No!
      zh-Hans: 将帅不出九宫门，士走斜线护将边。帅是最重要的棋子，只在家里走，一次直着走一格。两个士是他的卫兵，只走斜线。敌人就在门外，能出去吃吗？不能！
      zh-Hant: 將帥不出九宮門，士走斜線護將邊。帥是最重要的棋子，只在家裡走，一次直著走一格。兩個士是他的衛兵，只走斜線。敵人就在門外，能出去吃嗎？不能！
      vi: Tướng là quân quan trọng nhất nên chỉ ở trong nhà, mỗi lần đi thẳng một bước. Hai Sĩ bảo vệ Tướng, và chỉ đi trên đường chéo. Quân địch đứng ngay ngoài cửa kìa. Có ra ăn được không? Không!
      ar: الجنرال أهم قطعة، لذلك يبقى في بيته. يمشي خطوة صغيرة على خط مستقيم. يحرسه مستشاران، ولا يمشيان إلا على الخطين المائلين. هناك خصم عند الباب. هل يخرجون لأسره؟ لا!
    watch:
      en: Children move the general along the cross, move an advisor straight, or step out of the palace to capture.
      zh-Hans: 孩子容易让帅走斜线、让士走直线，或者出九宫去吃子。
      zh-Hant: 孩子容易讓帥走斜線、讓士走直線，或者出九宮去吃子。
      vi: Các em hay cho Tướng đi chéo, cho Sĩ đi thẳng, hoặc ra khỏi cung để ăn quân.
      ar: يحرّك الأطفال الجنرال على خط مائل، أو المستشار على خط مستقيم، أو يخرجون من القصر للأسر.
    family:
      en: "Ask your child how many points a general can ever stand on, and how many an advisor can. Count together: nine, and five."
      zh-Hans: 问问孩子：帅一共能站几个点？士呢？一起数一数：帅九个，士五个。
      zh-Hant: 問問孩子：帥一共能站幾個點？士呢？一起數一數：帥九個，士五個。
      vi: "Hỏi con: Tướng đứng được ở mấy điểm? Còn Sĩ? Cùng đếm nhé: chín và năm."
      ar: "اسألوا طفلكم: على كم نقطة يمكن أن يقف الجنرال؟ والمستشار؟ عدّوا معًا: تسع، وخمس."
    example:
      pieces: e0 rG, f2 rA
      proposals: [{move: e0-e1, expect: clear}, {move: f2-g3, expect: leaves-palace}]
    show:
      - pieces: e1 rG
        destinations: {from: e1, expect: [d1, e0, e2, f1]}
      - pieces: e8 bA
        destinations: {from: e8, expect: [d7, d9, f7, f9]}
      - pieces: d2 rG, c2 bS, e1 bH
        captures: {by: red, expect: []}
        lesson:
          en: The general may not walk on the cross. That is for the advisors.
          zh-Hans: 斜线是给士走的，帅不能走。
          zh-Hant: 斜線是給士走的，帥不能走。
          vi: Đường chéo là của Sĩ, Tướng không đi được.
          ar: الخطوط المائلة للمستشارين، لا للجنرال.
    exercises:
      - pieces: e1 rG
        proposals: [{move: e1-d1, expect: clear}, {move: e1-f2, expect: wrong-shape}]
        lesson:
          en: The general may not walk on the cross. That is for the advisors.
          zh-Hans: 斜线是给士走的，帅不能走。
          zh-Hant: 斜線是給士走的，帥不能走。
          vi: Đường chéo là của Sĩ, Tướng không đi được.
          ar: الخطوط المائلة للمستشارين، لا للجنرال.
      - pieces: d2 rA, c3 bS
        proposals:
          - {move: d2-e1, expect: clear}
          - {move: d2-e2, expect: wrong-shape}
          - {move: d2-c3, expect: leaves-palace}
      - pieces: f2 rG, e2 rH
        destinations: {from: f2, expect: [f1]}
      - pieces: e8 bA, d9 bA, f7 rS
        destinations: {from: e8, expect: [d7, f7, f9]}
      - pieces: d1 rG, c1 bS, d0 bS, f2 rA, g3 bH, e2 bS
        captures: {by: red, expect: [d0]}
      - pieces: e0 rG
        tour: {from: e0, stars: [d2, f1], expect: 5}
    more:
      - pieces: d9 bG, d8 rS, e9 bH
        destinations: {from: d9, expect: [d8]}
      - pieces: e1 bS, e0 rG, d0 rA, d1 rH, f2 rA
        attackers: {of: e1, expect: [d0, e0, f2]}
      - pieces: f7 bG, g7 rS, e8 rS, f9 bA, f6 rH
        captures: {by: black, expect: [e8]}
      - pieces: d0 rA
        route: {from: d0, to: e2, expect: none}
      - pieces: d0 rG, e1 rA, d1 rH
        route: {from: d0, to: d2, expect: 6}
      - pieces: d0 rA
        tour: {from: d0, stars: [d2, f2, f0], expect: 6}
    home:
      pieces: d2 rG
      destinations: {from: d2, expect: [d1, e2]}

  # Week 8
  - title:
      en: The elephant
      zh-Hans: 象走田
      zh-Hant: 象走田
      vi: Quân Tượng
      ar: الفيل
    teaches: [elephant]
    game: elephant-wall
    handout: moves
    intro:
      en: An elephant goes **two points slanting**. The point in the middle, its **eye**, must be empty. It never crosses the river.
      zh-Hans: 象走**田**，不过河。“田”字中间是**象眼**，塞住象眼就飞不过去。
      zh-Hant: 象走**田**，不過河。「田」字中間是**象眼**，塞住象眼就飛不過去。
      vi: Tượng đi **chéo hai bước** và không qua sông. Điểm ở giữa là **mắt Tượng**, phải để trống.
      ar: يمشي الفيل **خطوتين مائلتين**، ولا يعبر النهر. النقطة في الوسط هي **عينه**، ويجب أن تكون فارغة.
    goal:
      en: Each child moves an elephant, looks at its eye, and keeps it on its own side.
      zh-Hans: 会飞象，会看象眼，知道象不能过河。
      zh-Hant: 會飛象，會看象眼，知道象不能過河。
      vi: Mỗi em biết đi Tượng, nhìn mắt Tượng, và không cho Tượng qua sông.
      ar: يحرّك كل طفل الفيل، وينظر إلى عينه، ويبقيه في جانبه.
    say:
      en: "The elephant takes a big step: slant, slant. Put your finger on the point in the middle. Is it empty? The elephant is too heavy to swim, so it stays on its own side and guards the general. Now you know all seven pieces!"
      zh-Hans: 马走日，象走田。象的步子大：斜一格，再斜一格。把手指放在“田”字中间，那里有棋子吗？有，就叫塞象眼。大象太重，过不了河，留在家里保护将帅。七种棋子，你们都学会啦！
      zh-Hant: 馬走日，象走田。象的步子大：斜一格，再斜一格。把手指放在「田」字中間，那裡有棋子嗎？有，就叫塞象眼。大象太重，過不了河，留在家裡保護將帥。七種棋子，你們都學會啦！
      vi: "Tượng bước thật dài: chéo, rồi lại chéo. Đặt ngón tay vào điểm ở giữa. Chỗ đó có trống không? Tượng nặng quá không bơi được, nên ở lại bên mình bảo vệ Tướng. Thế là các em biết đủ bảy quân rồi!"
      ar: "خطوة الفيل كبيرة: مائل، ثم مائل. ضعوا إصبعكم على النقطة في الوسط. هل هي فارغة؟ الفيل ثقيل لا يسبح، فيبقى في جانبه ويحرس الجنرال. الآن تعرفون القطع السبع كلها!"
    watch:
      en: Children mix up the elephant's move with the horse's, and forget the eye or the river.
      zh-Hans: 孩子容易把“田”字和“日”字弄混，也容易忘了象眼和河界。
      zh-Hant: 孩子容易把「田」字和「日」字弄混，也容易忘了象眼和河界。
      vi: Các em hay nhầm nước Tượng với nước Mã, và quên mắt Tượng hoặc con sông.
      ar: يخلط الأطفال بين نقلة الفيل ونقلة الحصان، وينسون العين أو النهر.
    family:
      en: Your child now knows every piece, and has a card of their moves. Point to a piece, and ask how it goes.
      zh-Hans: 七种棋子都学完了，孩子带回了一张走法卡。您指一个棋子，请孩子走给您看。
      zh-Hant: 七種棋子都學完了，孩子帶回了一張走法卡。您指一個棋子，請孩子走給您看。
      vi: Con đã học hết các quân và có một tấm thẻ cách đi. Bố mẹ chỉ một quân, nhờ con đi thử cho xem.
      ar: صار طفلكم يعرف كل القطع، ومعه بطاقة بنقلاتها. أشيروا إلى قطعة واسألوه كيف تمشي.
    example:
      pieces: c0 rE, d1 bS
      proposals: [{move: c0-a2, expect: clear}, {move: c0-e2, expect: eye-blocked}]
    show:
      - pieces: e2 rE
        destinations: {from: e2, expect: [c0, c4, g0, g4]}
      - pieces: c4 rE, e6 bS
        proposals: [{move: c4-e6, expect: crosses-river}]
      - pieces: g0 rE, f2 bH
        proposals: [{move: g0-f2, expect: wrong-shape}]
        lesson:
          en: That is the horse's move. An elephant goes two and two.
          zh-Hans: 马走日，象走田。这一步是“日”字。
          zh-Hant: 馬走日，象走田。這一步是「日」字。
          vi: Đó là nước của Mã. Tượng đi chéo đúng hai ô.
          ar: هذه نقلة الحصان. الفيل يمشي خطوتين مائلتين.
    exercises:
      - pieces: e2 rE
        proposals: [{move: e2-d4, expect: wrong-shape}, {move: e2-g4, expect: clear}]
        lesson:
          en: That is the horse's move. An elephant goes two and two.
          zh-Hans: 马走日，象走田。这一步是“日”字。
          zh-Hant: 馬走日，象走田。這一步是「日」字。
          vi: Đó là nước của Mã. Tượng đi chéo đúng hai ô.
          ar: هذه نقلة الحصان. الفيل يمشي خطوتين مائلتين.
      - pieces: g4 rE, f3 bS
        proposals:
          - {move: g4-e6, expect: crosses-river}
          - {move: g4-i2, expect: clear}
          - {move: g4-e2, expect: eye-blocked}
      - pieces: c0 rE
        block: {move: c0-e2, expect: [d1]}
      - pieces: e2 rE, d3 rH, g0 rR
        destinations: {from: e2, expect: [c0, g4]}
      - pieces: c5 bE, a7 bH
        destinations: {from: c5, expect: [e7]}
      - pieces: c4 rE, e6 bS, b3 bS, a2 bR, e2 bH, d2 bC
        captures: {by: red, expect: [e2]}
    more:
      - pieces: e7 bE, d8 bH, f6 rS, c5 rR
        destinations: {from: e7, expect: [c5, g9]}
      - pieces: e2 bC, c0 rE, g4 rE, f3 bS, g1 rH
        attackers: {of: e2, expect: [c0, g1]}
      - pieces: c9 bE, g5 bE, e7 rS, i3 rS, a7 rH, b8 rR
        captures: {by: black, expect: [e7]}
      - pieces: a2 rE
        route: {from: a2, to: i2, expect: 4}
      - pieces: c0 rE, d1 bS
        route: {from: c0, to: e2, expect: 3}
      - pieces: c0 rE
        tour: {from: c0, stars: [a2, g4, i2], expect: 5}
    home:
      pieces: g0 rE, f1 bH
      destinations: {from: g0, expect: [i2]}

  # Week 9
  - title:
      en: Setting up
      zh-Hans: 摆好棋子
      zh-Hant: 擺好棋子
      vi: Xếp bàn cờ
      ar: ترتيب الرقعة
    game: first-game
    handout: setup
    intro:
      en: The general starts in the middle. Then come **advisor, elephant, horse, chariot**, on each side. Cannons and soldiers stand in front.
      zh-Hans: 将帅坐中间，两边**士、象、马、车**排成行。炮在马前面，小兵站最前。
      zh-Hant: 將帥坐中間，兩邊**士、象、馬、車**排成行。炮在馬前面，小兵站最前。
      vi: Tướng đứng giữa. Hai bên là **Sĩ, Tượng, Mã, Xe**. Pháo và Tốt đứng phía trước.
      ar: "يبدأ الجنرال في الوسط. وعلى كل جانب: **مستشار، فيل، حصان، عربة**. وفي الأمام المدفعان والجنود."
    goal:
      en: Each pair sets up a board, and begins a whole game.
      zh-Hans: 两人能自己摆好棋，开始下一整盘。
      zh-Hant: 兩人能自己擺好棋，開始下一整盤。
      vi: Mỗi cặp tự xếp được bàn cờ và bắt đầu một ván.
      ar: يرتّب كل طفلين رقعة، ويبدآن مباراة كاملة.
    say:
      en: "Today the whole army comes out. Start with the general, in the middle of the back line. Say it with me as we go outward: advisor, elephant, horse, chariot. The two armies look at each other as in a mirror. Now, who can move first?"
      zh-Hans: 今天全军出动！先请帅坐在底线正中间。跟我往两边念：士、象、马、车。红方和黑方就像照镜子，摆得一模一样。摆好了，看看第一步谁能动？
      zh-Hant: 今天全軍出動！先請帥坐在底線正中間。跟我往兩邊念：士、象、馬、車。紅方和黑方就像照鏡子，擺得一模一樣。擺好了，看看第一步誰能動？
      vi: "Hôm nay cả đội quân ra trận! Đặt Tướng vào giữa hàng cuối trước. Đọc theo cô từ trong ra ngoài: Sĩ, Tượng, Mã, Xe. Hai đội xếp giống nhau như soi gương. Xếp xong rồi, quân nào đi được ngay?"
      ar: "اليوم يخرج الجيش كله! نبدأ بالجنرال في وسط الخط الخلفي. قولوا معي ونحن نبتعد عنه: مستشار، فيل، حصان، عربة. الجيشان متقابلان كما في المرآة. والآن، أي قطعة تستطيع أن تتحرك؟"
    watch:
      en: Children swap the horse and the elephant, and put the cannons in the soldiers' row.
      zh-Hans: 孩子容易把马和象摆反，把炮摆到兵的那一排。
      zh-Hant: 孩子容易把馬和象擺反，把炮擺到兵的那一排。
      vi: Các em hay đổi chỗ Mã với Tượng, và đặt Pháo vào hàng Tốt.
      ar: يبدّل الأطفال بين الحصان والفيل، ويضعون المدفعين في صف الجنود.
    play:
      en: Few games will finish today. When time is up, whoever has captured more pieces has won.
      zh-Hans: 今天多半下不完。时间到了，谁吃的棋子多，谁就赢。
      zh-Hant: 今天多半下不完。時間到了，誰吃的棋子多，誰就贏。
      vi: Hôm nay ít ván kịp xong. Hết giờ, ai ăn được nhiều quân hơn thì thắng.
      ar: لن تنتهي اليوم مباريات كثيرة. حين ينتهي الوقت يفوز من أسر قطعًا أكثر.
    family:
      en: "Tip out all the pieces, and let your child set them up. Then play: whoever captures the other general wins."
      zh-Hans: 把棋子全倒出来，让孩子自己摆好。然后下一盘：谁先吃掉对方的将帅，谁就赢。
      zh-Hant: 把棋子全倒出來，讓孩子自己擺好。然後下一盤：誰先吃掉對方的將帥，誰就贏。
      vi: "Đổ hết quân ra cho con tự xếp. Rồi cùng chơi: ai ăn được Tướng bên kia là thắng."
      ar: "أفرغوا كل القطع ودعوا طفلكم يرتّبها. ثم العبوا: يفوز من يأسر جنرال الآخر."
    example:
      pieces: a0 rR, c0 rE, d0 rA, e0 rG, f0 rA, g0 rE, i0 rR, b2 rC, h2 rC, a3 rS, c3 rS, e3 rS, g3 rS, i3 rS
      find: {home: red horse, expect: [b0, h0]}
    show:
      - pieces: a9 bR, b9 bH, c9 bE, d9 bA, e9 bG, f9 bA, g9 bE, h9 bH, i9 bR, b7 bC, h7 bC
        find: {home: red cannon, expect: [b2, h2]}
      - pieces: a3 rS, c3 rS, e3 rS, g3 rS, i3 rS
        find: {home: black soldier, expect: [a6, c6, e6, g6, i6]}
      - fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
        destinations: {from: h0, expect: [g2, i2]}
    exercises:
      - pieces: a9 bR, e9 bG, i9 bR, e0 rG
        find: {home: red chariot, expect: [a0, i0]}
      - pieces: a0 rR, b0 rH, e0 rG, h0 rH, i0 rR
        find: {home: red elephant, expect: [c0, g0]}
      - pieces: a9 bR, e9 bG, i9 bR
        find: {home: black horse, expect: [b9, h9]}
      - pieces: b7 bC, h7 bC, b0 rH, h0 rH
        find: {home: red cannon, expect: [b2, h2]}
      - pieces: e0 rG, b2 rC, h2 rC
        find: {home: red soldier, expect: [a3, c3, e3, g3, i3]}
      - pieces: a0 rR, b0 rH, c0 rE, d0 rA, b2 rC, a3 rS, c3 rS
        destinations: {from: b0, expect: [a2, c2]}
    more:
      - pieces: e0 rG, e9 bG
        find: {home: advisor, expect: [d0, d9, f0, f9]}
      - pieces: b0 rH, h9 bH
        find: {home: black cannon, expect: [b7, h7]}
      - pieces: c2 rH, e2 rE, c4 rE, i7 bE, e7 bC
        find: {home: elephant, expect: [c0, c9, g0, g9]}
      - fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
        destinations: {from: g0, expect: [e2, i2]}
      - fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
        captures: {by: red, expect: [b9, h9]}
      - fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
        destinations: {from: a0, expect: [a1, a2]}
    home:
      pieces: a0 rR, b0 rH, e0 rG, h0 rH, i0 rR
      find: {home: red advisor, expect: [d0, f0]}

  # Week 10
  - title:
      en: Capturing
      zh-Hans: 吃子
      zh-Hant: 吃子
      vi: Ăn quân
      ar: الأسر
    game: first-capture
    intro:
      en: Before you move, look at **each of your pieces** in turn. What can it **capture**? Mind the leg, the eye and the screen.
      zh-Hans: 走棋以前，把自己的棋子**一个一个**看一遍：它能**吃**谁？别忘了马腿、象眼和炮架。
      zh-Hant: 走棋以前，把自己的棋子**一個一個**看一遍：它能**吃**誰？別忘了馬腿、象眼和炮架。
      vi: "Trước khi đi, em xem **từng quân** của mình: nó **ăn** được ai? Nhớ chân Mã, mắt Tượng và ngòi Pháo."
      ar: "قبل أن تلعب، انظر إلى **كل قطعة** من قطعك: ماذا **تأسر**؟ ولا تنسَ الساق والعين والحاجز."
    goal:
      en: Each child finds every capture, and sees what the other side can capture.
      zh-Hans: 能找全自己能吃的棋子，也能看出对方要吃谁。
      zh-Hant: 能找全自己能吃的棋子，也能看出對方要吃誰。
      vi: Mỗi em tìm được mọi nước ăn, và thấy bên kia định ăn quân nào.
      ar: يجد كل طفل كل أسر ممكن، ويرى ما يستطيع الخصم أسره.
    say:
      en: "Be a detective. Touch one of your pieces, and follow all of its roads. Is an enemy there? Do not stop at the first: ask the next piece too. Then look the other way. Who is after you, and can you stand in its road?"
      zh-Hans: 我们来当小侦探。指着自己的一个棋子，顺着它的路看过去，有敌人吗？找到一个别着急，再问问下一个棋子。还要反过来想：谁要吃我？我能挡住它吗？
      zh-Hant: 我們來當小偵探。指著自己的一個棋子，順著它的路看過去，有敵人嗎？找到一個別著急，再問問下一個棋子。還要反過來想：誰要吃我？我能擋住它嗎？
      vi: "Mình cùng làm thám tử nhé. Chỉ vào một quân của em, rồi dò theo mọi đường nó đi. Có quân địch không? Thấy một rồi đừng dừng, hỏi tiếp quân khác. Sau đó nghĩ ngược lại: ai định ăn mình, mình có cản được không?"
      ar: "كونوا محققين. المسوا قطعة من قطعكم وتتبّعوا كل طرقها. هل هناك خصم؟ لا تتوقفوا عند الأول، واسألوا القطعة التالية. ثم انظروا بالعكس: من يريد أسركم؟ وهل تسدّون طريقه؟"
    watch:
      en: Children stop at the first capture, and forget a blocked leg or a missing screen.
      zh-Hans: 孩子常常找到一个就停下，也容易忘了蹩马腿和炮架。
      zh-Hant: 孩子常常找到一個就停下，也容易忘了蹩馬腿和炮架。
      vi: Các em hay dừng ở nước ăn đầu tiên, và quên chân Mã bị cản hoặc Pháo thiếu ngòi.
      ar: يتوقف الأطفال عند أول أسر، وينسون الساق المسدودة أو الحاجز الناقص.
    family:
      en: "While you play, ask before each of your child's moves: can you capture anything? And can I?"
      zh-Hans: 下棋时，孩子每走一步以前，问一句：你能吃我什么？我能吃你什么？
      zh-Hant: 下棋時，孩子每走一步以前，問一句：你能吃我什麼？我能吃你什麼？
      vi: "Khi chơi, trước mỗi nước của con hãy hỏi: con ăn được gì không? Còn bố mẹ ăn được gì?"
      ar: "أثناء اللعب اسألوا طفلكم قبل كل نقلة: هل تستطيع أن تأسر شيئًا؟ وهل أستطيع أنا؟"
    example:
      pieces: c1 rR, c4 bS, f1 bH, e3 bC
      captures: {by: red, expect: [c4, f1]}
    show:
      - pieces: e4 rH, d6 bR, g5 bS, e7 bC
        captures: {by: red, expect: [d6, g5]}
      - pieces: b1 rC, b4 rH, b8 bR, g1 bH
        captures: {by: red, expect: [b8]}
      - pieces: e4 rR, e8 bC, e6 bS, d6 bH, d5 rS
        attackers: {of: e4, expect: [e8]}
    exercises:
      - pieces: c3 rR, c6 bS, h3 bH, f7 bC
        captures: {by: red, expect: [c6, h3]}
      - pieces: c2 rH, c3 rS, d4 bC, e3 bS, a1 bR
        captures: {by: red, expect: [a1, e3]}
      - pieces: e2 rC, e4 rS, e7 bH, b2 bR, g5 rS, g6 bS
        captures: {by: red, expect: [e7, g6]}
      - pieces: e5 rH, e8 bR, b5 bC, f7 bH, e6 bS
        attackers: {of: e5, expect: [e6, f7]}
      - pieces: c6 bR, c2 rH
        block: {move: c6-c2, expect: [c3, c4, c5]}
      - pieces: c0 rE, d1 bS, e2 bH, f0 rA, e1 bC, h4 rR, h7 bC, h9 bH
        captures: {by: red, expect: [e1, h7]}
    more:
      - pieces: c6 rS, f6 rC, i2 rE, i6 bR
        captures: {by: black, expect: [f6, i2]}
      - pieces: a6 rH, b4 bC, b6 rS, c5 bS, f3 bS, f6 rR, g4 rC
        captures: {by: red, expect: [b4, f3]}
      - pieces: e4 bR, e0 rC, e2 rE, d2 rH, g3 rH, f3 bS, a4 rR, c4 rS
        attackers: {of: e4, expect: [d2, e0]}
      - pieces: b0 rH, e3 bC
        route: {from: b0, to: e3, expect: 2}
      - pieces: a0 rR, a3 rS, d0 rA, g7 bH, g6 bS
        route: {from: a0, to: g7, expect: 3}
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
      vi: Bảo vệ quân
      ar: الحماية
    game: three-captures
    intro:
      en: A piece is **protected** if a friend could capture back. If no friend could, you can take it for **free**.
      zh-Hans: 棋子被吃以后，同伴能吃回来，就叫有**保护**。没有保护的棋子，可以**白吃**。
      zh-Hant: 棋子被吃以後，同伴能吃回來，就叫有**保護**。沒有保護的棋子，可以**白吃**。
      vi: Quân bị ăn mà có bạn ăn lại được là quân có **bảo vệ**. Không ai bảo vệ thì em được **ăn không**.
      ar: القطعة **محمية** إذا استطاع صديق أن يردّ الأسر. وإن لم يستطع أحد، فأنت تأسرها **بلا ثمن**.
    goal:
      en: Before capturing, each child asks whether anything can capture back.
      zh-Hans: 吃子以前，先想想对方能不能吃回来。
      zh-Hant: 吃子以前，先想想對方能不能吃回來。
      vi: Trước khi ăn, mỗi em tự hỏi bên kia có ăn lại được không.
      ar: "يسأل كل طفل قبل الأسر: هل يستطيع أحد أن يردّ؟"
    say:
      en: "Friends look after each other. Pretend that this piece has been captured. Who could capture back? That friend protects it. Now you are the hunter: you see two pieces to take. One has a friend, and one is alone. Which will you choose?"
      zh-Hans: 好朋友要互相照顾。假装这个棋子被吃掉了，谁能吃回来？谁就在保护它，这也叫“有根”。现在你来吃：一个有朋友，一个孤零零，你吃哪一个？
      zh-Hant: 好朋友要互相照顧。假裝這個棋子被吃掉了，誰能吃回來？誰就在保護它，這也叫「有根」。現在你來吃：一個有朋友，一個孤零零，你吃哪一個？
      vi: "Bạn bè thì phải giúp nhau. Giả sử quân này bị ăn, ai ăn lại được? Bạn đó đang bảo vệ nó. Giờ đến lượt em đi săn: một quân có bạn, một quân đứng một mình. Em chọn quân nào?"
      ar: "الأصدقاء يحمي بعضهم بعضًا. تخيّلوا أن هذه القطعة أُسرت. من يردّ الأسر؟ ذلك الصديق يحميها. والآن أنتم الصيادون: قطعة معها صديق، وقطعة وحدها. أيهما تختارون؟"
    watch:
      en: Children think that a piece which is near must protect, and capture without looking for a protector.
      zh-Hans: 孩子容易以为挨得近就是保护，也常常不看有没有保护就吃。
      zh-Hant: 孩子容易以為捱得近就是保護，也常常不看有沒有保護就吃。
      vi: Các em hay tưởng đứng gần là bảo vệ, và ăn ngay mà không xem có ai bảo vệ không.
      ar: يظن الأطفال أن القطعة القريبة تحمي دائمًا، ويأسرون دون أن يبحثوا عن الحامي.
    family:
      en: "When your child is about to capture, ask: and can I capture back? Give them time to look."
      zh-Hans: 孩子要吃子的时候，问一句：那我能吃回来吗？给孩子一点时间看一看。
      zh-Hant: 孩子要吃子的時候，問一句：那我能吃回來嗎？給孩子一點時間看一看。
      vi: "Khi con sắp ăn quân, hãy hỏi: thế bố mẹ có ăn lại được không? Cho con thời gian để nhìn."
      ar: "حين يهمّ طفلكم بالأسر اسألوه: وهل أستطيع أن أردّ؟ وأعطوه وقتًا لينظر."
    example:
      pieces: e2 rC, c1 rH, g2 rR, e3 rH
      protectors: {of: e2, expect: [c1, g2]}
    show:
      - pieces: c6 bS, b8 bH, d6 bC
        protectors: {of: c6, expect: [b8]}
      - pieces: d0 rG, b2 rR, b7 bC, e9 bG
        free: {by: red, expect: [b7]}
      - pieces: d0 rG, c3 rR, c6 bS, b8 bH, h3 bC, e9 bG
        free: {by: red, expect: [h3]}
    exercises:
      - pieces: c4 rH, c1 rR, d4 rC
        protectors: {of: c4, expect: [c1]}
      - pieces: e3 rS, c2 rH, g2 rH, f2 rA
        protectors: {of: e3, expect: [c2]}
      - pieces: e7 bH, e9 bC, e8 bA, c9 bE, d7 bC
        protectors: {of: e7, expect: [c9, e9]}
      - pieces: d0 rG, e9 bG, g3 rR, g6 bS, g9 bR, b3 bH
        free: {by: red, expect: [b3]}
      - pieces: f0 rG, e9 bG, e4 rH, d6 bC, d8 bR, g5 bH
        free: {by: red, expect: [g5]}
      - pieces: d0 rG, e9 bG, c2 rC, c4 rS, c7 bH, a7 bR, h4 rR, h7 bC
        free: {by: red, expect: [h7]}
    more:
      - pieces: e2 rC, c0 rE, d1 bS, e1 rG, g1 rH, f0 rA
        protectors: {of: e2, expect: [e1, g1]}
      - pieces: g5 bS, g7 bC, h7 bH, h6 rS
        protectors: {of: g5, expect: []}
      - pieces: b3 bH, e0 rG, e1 bC, e5 bR, e9 bG, g1 bR, i2 rH
        free: {by: red, expect: [g1]}
      - pieces: d0 rG, e9 bG, a4 rR, a9 bR, b7 bH, e4 bS, e7 bC, e6 bS
        free: {by: red, expect: []}
      - pieces: c4 rE, c5 bC, c6 bS, d0 rG, e4 rH, f0 rA, f7 bG, g3 bC
        free: {by: red, expect: [g3]}
      - pieces: b4 rC, b5 bR, d0 rG, d5 rS, d7 rR, e8 bG
        free: {by: black, expect: [b4]}
    home:
      pieces: d0 rG, e4 rR, b4 bH, h4 bC, h8 bR, f9 bG
      free: {by: red, expect: [b4]}

  # Week 12
  - title:
      en: Check
      zh-Hans: 将军
      zh-Hant: 將軍
      vi: Chiếu tướng
      ar: الكش
    game: chase-the-general
    intro:
      en: A general is in **check** when a piece could capture it. You may never leave your own general in check.
      zh-Hans: 下一步就能吃到将帅，叫**将军**。走完一步棋，不能让自己被将军。
      zh-Hant: 下一步就能吃到將帥，叫**將軍**。走完一步棋，不能讓自己被將軍。
      vi: Tướng sắp bị ăn gọi là bị **chiếu**. Em không được để Tướng mình bị chiếu sau nước đi.
      ar: الجنرال تحت **الكش** إذا استطاعت قطعة أن تأسره. ولا يجوز أن تترك جنرالك تحت الكش.
    goal:
      en: Each child sees a check, says so, and does not walk into one.
      zh-Hans: 能看出将军，会说“将军”，不把自己的将帅送给对方吃。
      zh-Hant: 能看出將軍，會說「將軍」，不把自己的將帥送給對方吃。
      vi: Mỗi em nhận ra nước chiếu, biết hô “chiếu”, và không tự đưa Tướng vào chỗ bị chiếu.
      ar: يرى كل طفل الكش، ويقوله، ولا يمشي إليه.
    say:
      en: "When you could capture the general next move, say: check! Who is giving check here? From today nobody captures a general. Before you let go of a piece, look at your own. If he could be captured, put the piece back and think again."
      zh-Hans: 下一步能吃到对方的将帅，就大声说：“将军！”看看，这里是谁在将军？从今天起，我们不吃将帅了。放手以前，先看看自己的帅：会被吃掉吗？会，就退回来重新想。
      zh-Hant: 下一步能吃到對方的將帥，就大聲說：「將軍！」看看，這裡是誰在將軍？從今天起，我們不吃將帥了。放手以前，先看看自己的帥：會被吃掉嗎？會，就退回來重新想。
      vi: "Khi nước sau ăn được Tướng, em hô: “Chiếu!” Ở đây ai đang chiếu? Từ hôm nay mình không ăn Tướng nữa. Trước khi buông tay, em nhìn Tướng của mình. Nếu Tướng bị ăn, hãy đặt quân lại và nghĩ tiếp."
      ar: "حين تستطيع أسر الجنرال في النقلة التالية قل: كش! من يعطي الكش هنا؟ من اليوم لا أحد يأسر الجنرال. قبل أن تترك القطعة انظر إلى جنرالك. إن كان سيؤسَر، فأعد القطعة وفكّر من جديد."
    watch:
      en: Children walk their general into check, or move a piece that was shielding him.
      zh-Hans: 孩子容易把帅走到对方能吃的地方，或者把挡在帅前面的棋子走开。
      zh-Hant: 孩子容易把帥走到對方能吃的地方，或者把擋在帥前面的棋子走開。
      vi: Các em hay đưa Tướng vào chỗ bị chiếu, hoặc dời quân đang che cho Tướng.
      ar: يمشي الأطفال بالجنرال إلى الكش، أو يحرّكون القطعة التي كانت تحميه.
    play:
      en: Say "check" each time, and take back a move that leaves your general in check. A check with no way out is checkmate, and wins.
      zh-Hans: 每次将军都要说出来。走完被将军，就退回重走。将得对方没办法，就是将死，赢了。
      zh-Hant: 每次將軍都要說出來。走完被將軍，就退回重走。將得對方沒辦法，就是將死，贏了。
      vi: Mỗi lần chiếu đều phải hô. Đi xong mà bị chiếu thì đi lại. Chiếu mà bên kia hết cách gỡ là chiếu hết, và thắng.
      ar: قولوا «كش» كل مرة، وأعيدوا النقلة التي تترك الجنرال تحت الكش. والكش الذي لا نجاة منه هو كش مات، وبه تفوزون.
    family:
      en: From now on, say "check" when you attack the general. If your child misses one, let them take the move back.
      zh-Hans: 从今天起，将军的时候要说“将军”。孩子没看见，就让他退回来重走。
      zh-Hant: 從今天起，將軍的時候要說「將軍」。孩子沒看見，就讓他退回來重走。
      vi: Từ nay, khi dọa ăn Tướng, bố mẹ hãy hô “chiếu”. Nếu con không thấy, cho con đi lại nhé.
      ar: من الآن قولوا «كش» حين تهاجمون الجنرال. وإن لم ينتبه طفلكم فدعوه يعيد نقلته.
    example:
      pieces: e6 rR, c6 rH, e9 bG
      attackers: {of: e9, expect: [e6]}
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
      - pieces: e0 rG, e4 bR
        block: {move: e4-e0, expect: [e1, e2, e3]}
      - pieces: e0 rG, f5 bR, f9 bG
        legal: [{move: e0-d0, expect: clear}, {move: e0-f0, expect: general-exposed}]
      - pieces: e0 rG, e2 rH, e6 bR, d9 bG, g3 rS
        legal: [{move: e2-c3, expect: general-exposed}, {move: g3-g4, expect: clear}]
    more:
      - pieces: d0 rG, e9 bG, e5 rC, e7 rH, g8 rH, a8 rR
        attackers: {of: e9, expect: [e5, g8]}
      - pieces: f0 rG, e9 bG, d7 rH, d8 bC, h9 rC, d9 rS
        attackers: {of: e9, expect: [d9]}
      - pieces: d0 rG, e9 bG, e3 rC, e6 bS, e7 bE, c8 rH, d8 bH
        attackers: {of: e9, expect: []}
      - pieces: e0 rG, e3 rS, e6 bC
        block: {move: e6-e0, expect: [e1, e2, e4, e5]}
      - pieces: e0 rG, d0 rA, e7 bC, d9 bG, g0 rE
        legal: [{move: d0-e1, expect: general-exposed}, {move: g0-i2, expect: clear}]
      - pieces: d0 rG, f8 bG, g0 rE, i0 bR
        legal: [{move: d0-d1, expect: clear}, {move: g0-e2, expect: general-exposed}]
    home:
      pieces: f0 rG, e3 rC, e7 bE, c7 rH, e9 bG
      attackers: {of: e9, expect: [e3]}

  # Week 13
  - title:
      en: Out of check
      zh-Hans: 应将
      zh-Hant: 應將
      vi: Gỡ chiếu
      ar: النجاة من الكش
    game: chariot-and-horse
    intro:
      en: "There are three ways out of check: **step away**, **block**, or **capture**. The two generals may never **face** each other."
      zh-Hans: 被将军了，有三个办法：**躲**、**挡**、**吃**。记住，将帅不能**照面**。
      zh-Hant: 被將軍了，有三個辦法：**躲**、**擋**、**吃**。記住，將帥不能**照面**。
      vi: "Bị chiếu thì có ba cách: **tránh**, **chặn** hoặc **ăn**. Hai Tướng không được **đối mặt**."
      ar: "للنجاة من الكش ثلاث طرق: **ابتعد**، أو **سدّ**، أو **ائسر**. ولا يجوز أن **يتواجه** الجنرالان."
    goal:
      en: In check, each child tries all three ways out, and keeps the generals from facing.
      zh-Hans: 被将军时，会把三个办法都试一遍，不让将帅照面。
      zh-Hant: 被將軍時，會把三個辦法都試一遍，不讓將帥照面。
      vi: Khi bị chiếu, mỗi em thử đủ ba cách và không để hai Tướng đối mặt.
      ar: يجرّب كل طفل الطرق الثلاث عند الكش، ولا يدع الجنرالين يتواجهان.
    say:
      en: Check! Do not panic. Hold up three fingers. Can the general step away? Can a friend stand in between? Can anyone capture the attacker? Against a cannon you can also move your own piece that is its screen. And never step in front of the other general.
      zh-Hans: 将军！别慌，伸出三根手指：帅能躲开吗？有人能挡住吗？能把它吃掉吗？对付炮还有一招：把当炮架的自己人走开。躲的时候要小心，将帅不能照面。
      zh-Hant: 將軍！別慌，伸出三根手指：帥能躲開嗎？有人能擋住嗎？能把它吃掉嗎？對付炮還有一招：把當炮架的自己人走開。躲的時候要小心，將帥不能照面。
      vi: "Chiếu! Đừng cuống. Giơ ba ngón tay lên: Tướng tránh được không? Có ai chặn được không? Có ai ăn được quân chiếu không? Với Pháo còn một mẹo: dời quân mình đang làm ngòi. Khi tránh, nhớ đừng để lộ mặt Tướng."
      ar: "كش! لا تخافوا. ارفعوا ثلاث أصابع: هل يبتعد الجنرال؟ هل يقف صديق في الطريق؟ هل يأسر أحدٌ المهاجم؟ وضد المدفع حيلة أخرى: أبعدوا قطعتكم التي صارت حاجزه. ولا تقفوا أبدًا في وجه الجنرال الآخر."
    watch:
      en: Children move only the general, or step onto the file where the other general stands.
      zh-Hans: 孩子常常只会动帅，或者躲到和对方将帅照面的线上。
      zh-Hant: 孩子常常只會動帥，或者躲到和對方將帥照面的線上。
      vi: Các em hay chỉ biết chạy Tướng, hoặc tránh sang đúng cột có Tướng bên kia.
      ar: لا يحرّك الأطفال إلا الجنرال، أو يضعونه على خط الجنرال الآخر.
    family:
      en: "When you give check, ask your child to count three ways on their fingers: step away, block, capture."
      zh-Hans: 您将军的时候，请孩子掰着手指数一数：躲、挡、吃，哪个办法行？
      zh-Hant: 您將軍的時候，請孩子掰著手指數一數：躲、擋、吃，哪個辦法行？
      vi: "Khi chiếu, bố mẹ nhắc con đếm ba cách trên ngón tay: tránh, chặn, ăn."
      ar: "حين تعطون الكش، اطلبوا من طفلكم أن يعدّ على أصابعه: أبتعد، أسدّ، آسر."
    example:
      pieces: e0 rG, c2 rR, e3 bR, g2 rH, e9 bG
      escapes: {side: red, expect: [d0, e1, e2, e3, f0]}
    show:
      - pieces: e0 rG, e5 bR, d9 bG
        escapes: {side: red, expect: [f0]}
      - pieces: e0 rG, d0 rA, e6 bR, f5 bR, d9 bG
        escapes: {side: red, expect: [e1]}
      - pieces: e0 rG, e2 rE, e7 bC, d8 bR, f8 bR, d9 bG
        escapes: {side: red, expect: [c0, c4, g0, g4]}
    exercises:
      - pieces: d0 rG, d5 bR, f9 bG
        escapes: {side: red, expect: [e0]}
      - pieces: e0 rG, f9 bG, e4 bR
        escapes: {side: red, expect: [d0]}
      - pieces: d0 rG, h5 rR, d5 bR, e9 bG
        escapes: {side: red, expect: [d5]}
      - pieces: f0 rG, f6 bR, e9 bG, b3 rR
        escapes: {side: red, expect: [f3]}
      - pieces: e0 rG, e1 rA, e6 bC, d9 bG, f4 bR
        escapes: {side: red, expect: [d0, d2, f0, f2]}
      - pieces: e1 rG, e4 bR, d8 bG
        legal:
          - {move: e1-d1, expect: generals-facing}
          - {move: e1-f1, expect: clear}
          - {move: e1-e0, expect: general-exposed}
    more:
      - pieces: d9 bG, e2 bH, f0 rG, f4 rH
        escapes: {side: red, expect: [e0, e2, f1]}
      - pieces: b0 bR, b1 rH, d7 bA, d9 bG, f0 rG
        escapes: {side: red, expect: [d0, f1]}
      - pieces: e0 rG, g1 bH, f4 rR, d9 bG
        escapes: {side: red, expect: [e1, f0, f1]}
      - pieces: e0 rG, e4 rH, e9 bG
        legal: [{move: e0-d0, expect: clear}, {move: e4-g5, expect: generals-facing}]
      - pieces: c0 bR, d0 rG, e0 bS, f0 rA, f9 bG, g2 rH
        escapes: {side: red, expect: [d1]}
      - pieces: e0 rG, d0 rA, f0 rA, e4 bC, e6 bC, e9 bG
        escapes: {side: red, expect: []}
    home:
      pieces: f0 rG, f5 bR, h3 rC, d9 bG
      escapes: {side: red, expect: [e0, f3]}

  # Week 14
  - title:
      en: Mate in one
      zh-Hans: 一步杀
      zh-Hant: 一步殺
      vi: Chiếu hết một nước
      ar: كش مات بنقلة
    game: horse-and-cannon
    intro:
      en: "**Checkmate** is a check with no way out, and it wins the game. The best mates have **names**."
      zh-Hans: 将军以后，对方躲不开、挡不住、吃不掉，就是**将死**。厉害的杀法都有**名字**。
      zh-Hant: 將軍以後，對方躲不開、擋不住、吃不掉，就是**將死**。厲害的殺法都有**名字**。
      vi: "**Chiếu hết** là chiếu mà bên kia không gỡ được, và em thắng. Những thế hay đều có **tên**."
      ar: "**كش مات** هو كش لا نجاة منه، وبه تفوز. ولأجمل طرقه **أسماء**."
    goal:
      en: Each child finds Red's mate, tests it against the three ways out, and knows four mates by name.
      zh-Hans: 能替红方找到一步杀，会用“躲、挡、吃”来检查，认识四种杀法。
      zh-Hant: 能替紅方找到一步殺，會用「躲、擋、吃」來檢查，認識四種殺法。
      vi: Mỗi em tìm được nước chiếu hết cho Đỏ, thử lại bằng ba cách gỡ, và biết tên bốn thế.
      ar: يجد كل طفل كش مات للأحمر، ويختبره بالطرق الثلاث، ويعرف أربعة منه بأسمائها.
    say:
      en: "This is how a real game is won. First find a check. Now be Black, and hold up your three fingers: step away? Block? Capture? If all three say no, it is checkmate. These four mates are so old that they have names. Say each with me."
      zh-Hans: 真正的对局是这样赢的。先找一步将军，再替黑方想：能躲吗？能挡吗？能吃吗？三个都不行，就是将死！今天学四种有名的杀法：对面笑、双车错、重炮、马后炮。跟我念一遍。
      zh-Hant: 真正的對局是這樣贏的。先找一步將軍，再替黑方想：能躲嗎？能擋嗎？能吃嗎？三個都不行，就是將死！今天學四種有名的殺法：對面笑、雙車錯、重炮、馬後炮。跟我念一遍。
      vi: "Ván cờ thật thắng như thế này. Em tìm một nước chiếu trước. Rồi đóng vai Đen, giơ ba ngón tay: tránh? Chặn? Ăn? Cả ba đều không được là chiếu hết! Bốn thế hôm nay có tên từ xưa. Đọc theo cô nhé."
      ar: "هكذا تُربح المباراة الحقيقية. جدوا كشًا أولًا. ثم كونوا الأسود وارفعوا ثلاث أصابع: أبتعد؟ أسدّ؟ آسر؟ إن كان الجواب لا ثلاث مرات، فهو كش مات. هذه الأربعة قديمة ولها أسماء. قولوها معي."
    watch:
      en: Children call any check a mate, and forget that their own general guards a whole open file.
      zh-Hans: 孩子容易把将军都当成将死，也常忘了自己的帅能管住一整条线。
      zh-Hant: 孩子容易把將軍都當成將死，也常忘了自己的帥能管住一整條線。
      vi: Các em hay coi nước chiếu nào cũng là chiếu hết, và quên rằng Tướng mình giữ cả một cột trống.
      ar: يسمّي الأطفال كل كش «كش مات»، وينسون أن جنرالهم يحرس خطًا مفتوحًا كله.
    family:
      en: Set up the puzzle below. When your child has found the mate, be Black and try to escape. Ask what the mate is called.
      zh-Hans: 摆出下面这道题。孩子找到杀法以后，您来当黑方，试着逃一逃。再问问这一招叫什么。
      zh-Hant: 擺出下面這道題。孩子找到殺法以後，您來當黑方，試著逃一逃。再問問這一招叫什麼。
      vi: Bày thế cờ bên dưới. Khi con tìm ra nước chiếu hết, bố mẹ cầm quân Đen thử gỡ xem. Rồi hỏi con thế này tên là gì.
      ar: رتّبوا اللغز أدناه. وحين يجد طفلكم كش مات، العبوا بالأسود وحاولوا النجاة. ثم اسألوه عن اسمه.
    example:
      pieces: b8 rR, g7 rR, e9 bG, e0 rG, e6 bS
      mates: {by: red, expect: [g9]}
      question:
        en: Two chariots
        zh-Hans: 双车错
        zh-Hant: 雙車錯
        vi: Song xe thác
        ar: العربتان
    show:
      - pieces: e0 rG, b4 rR, i6 bS, d9 bG
        mates: {by: red, expect: [d4]}
        question:
          en: The facing generals
          zh-Hans: 对面笑
          zh-Hant: 對面笑
          vi: Đối diện tiếu
          ar: الجنرالان المتقابلان
      - pieces: d0 rG, e5 rC, h2 rC, e9 bG, d9 bA, f9 bA
        mates: {by: red, expect: [e2]}
        question:
          en: Double cannons
          zh-Hans: 重炮
          zh-Hant: 重炮
          vi: Pháo trùng
          ar: المدفعان المتتاليان
      - pieces: d0 rG, e7 rH, b3 rC, e9 bG
        mates: {by: red, expect: [e3]}
        question:
          en: Cannon behind the horse
          zh-Hans: 马后炮
          zh-Hant: 馬後炮
          vi: Mã hậu pháo
          ar: المدفع خلف الحصان
    exercises:
      - pieces: e0 rG, h3 rR, f9 bG, a6 bS
        mates: {by: red, expect: [f3]}
        question:
          en: The facing generals
          zh-Hans: 对面笑
          zh-Hant: 對面笑
          vi: Đối diện tiếu
          ar: الجنرالان المتقابلان
      - pieces: e0 rG, h8 rR, b5 rR, e9 bG, e7 bE
        mates: {by: red, expect: [b9]}
        question:
          en: Two chariots
          zh-Hans: 双车错
          zh-Hant: 雙車錯
          vi: Song xe thác
          ar: العربتان
      - pieces: f0 rG, e6 rC, b3 rC, e9 bG, d9 bA, f9 bA
        mates: {by: red, expect: [e3]}
        question:
          en: Double cannons
          zh-Hans: 重炮
          zh-Hant: 重炮
          vi: Pháo trùng
          ar: المدفعان المتتاليان
      - pieces: f0 rG, e7 rH, h4 rC, e9 bG, a6 bS
        mates: {by: red, expect: [e4]}
        question:
          en: Cannon behind the horse
          zh-Hans: 马后炮
          zh-Hant: 馬後炮
          vi: Mã hậu pháo
          ar: المدفع خلف الحصان
      - pieces: e0 rG, a6 rR, d9 bG, f9 bA, g9 bE
        mates: {by: red, expect: [d6]}
        question:
          en: The facing generals
          zh-Hans: 对面笑
          zh-Hant: 對面笑
          vi: Đối diện tiếu
          ar: الجنرالان المتقابلان
      - pieces: d0 rG, g9 rH, i2 rC, e9 bG
        mates: {by: red, expect: [i9]}
        question:
          en: Cannon behind the horse
          zh-Hans: 马后炮
          zh-Hant: 馬後炮
          vi: Mã hậu pháo
          ar: المدفع خلف الحصان
    more:
      - pieces: a5 bS, d1 rG, e3 rR, f9 bG, i6 rR
        mates: {by: red, expect: [f6]}
      - pieces: c9 rC, d7 bA, d8 bG, e8 bA, f0 rG, i5 rC
        mates: {by: red, expect: [d5]}
      - pieces: a6 bS, d9 bG, e0 rG, f9 rH, h3 rC
        mates: {by: red, expect: [h9]}
      - pieces: d0 rG, h4 rR, e9 bG
        mates: {by: red, expect: []}
      - pieces: d0 rG, e8 bA, e9 bG, f9 bA, h5 rC
        mates: {by: red, expect: [h9]}
      - pieces: d9 bA, e8 bA, e9 bG, f0 rG, h6 rH
        mates: {by: red, expect: [g8]}
    home:
      pieces: d0 rG, e4 rC, a2 rC, e9 bG, d9 bA, f9 bA
      mates: {by: red, expect: [e2]}

  # Week 15
  - title:
      en: A real game
      zh-Hans: 下一盘真正的棋
      zh-Hant: 下一盤真正的棋
      vi: Ván cờ thật
      ar: مباراة حقيقية
    game: real-game
    intro:
      en: You win by **checkmate**, or when the other side has **no move** at all. Each turn, look for checks, mates and free pieces.
      zh-Hans: "**将死**对方就赢；对方**无棋可走**，你也赢。每一步都先找找将军、杀棋和白吃。"
      zh-Hant: "**將死**對方就贏；對方**無棋可走**，你也贏。每一步都先找找將軍、殺棋和白吃。"
      vi: Em thắng khi **chiếu hết**, hoặc khi bên kia **hết nước đi**. Mỗi lượt, em tìm nước chiếu, nước chiếu hết và quân ăn không.
      ar: تفوز بـ**كش مات**، أو حين **لا تبقى نقلة** لخصمك. ابحث في كل دور عن كش، وكش مات، وقطعة بلا حماية.
    goal:
      en: Each pair plays by the standard rules, and can tell when the game is over.
      zh-Hans: 两人能按正式规则下棋，知道一盘棋什么时候结束。
      zh-Hant: 兩人能按正式規則下棋，知道一盤棋什麼時候結束。
      vi: Mỗi cặp chơi đúng luật, và biết khi nào ván cờ kết thúc.
      ar: يلعب كل طفلين بالقواعد الرسمية، ويعرفان متى تنتهي المباراة.
    say:
      en: "Today you play as grown-ups do. Ask three things each turn. Is my general in check? Can I give checkmate? Is anything free? And here is a surprise: you must move. A side that has no move at all has lost, even with no check. Shake hands before and after."
      zh-Hans: 今天像大人一样下棋。每一步问自己三句话：我被将军了吗？我能将死吗？有白吃的吗？还有一个秘密：轮到你就得走，没棋可走也算输，这叫困毙。下棋前后，记得握握手。
      zh-Hant: 今天像大人一樣下棋。每一步問自己三句話：我被將軍了嗎？我能將死嗎？有白吃的嗎？還有一個秘密：輪到你就得走，沒棋可走也算輸，這叫困斃。下棋前後，記得握握手。
      vi: "Hôm nay các em chơi như người lớn. Mỗi lượt hỏi ba câu: mình có bị chiếu không? Mình chiếu hết được không? Có quân nào ăn không? Còn một điều lạ: đến lượt là phải đi. Hết nước đi là thua, dù không bị chiếu. Nhớ bắt tay trước và sau ván nhé."
      ar: "اليوم تلعبون مثل الكبار. اسألوا في كل دور ثلاثة أسئلة: هل أنا تحت الكش؟ هل عندي كش مات؟ هل هناك قطعة بلا حماية؟ وهذه مفاجأة: يجب أن تلعب. من لا نقلة له يخسر ولو بلا كش. تصافحوا قبل المباراة وبعدها."
    watch:
      en: Neither child notices a check, or that one side has no move.
      zh-Hans: 两个孩子都没看见将军，或者没发现一方已经无棋可走。
      zh-Hant: 兩個孩子都沒看見將軍，或者沒發現一方已經無棋可走。
      vi: Cả hai em đều không thấy nước chiếu, hoặc không biết một bên đã hết nước.
      ar: لا ينتبه أي من الطفلين إلى الكش، أو إلى أن أحدهما بلا نقلة.
    play:
      en: If a pair disagrees, set up their board in the app's referee.
      zh-Hans: 两人有争议时，把局面摆到应用的裁判里看一看。
      zh-Hant: 兩人有爭議時，把局面擺到應用的裁判裡看一看。
      vi: Nếu hai em cãi nhau, hãy bày thế cờ vào phần trọng tài của ứng dụng.
      ar: إذا اختلف طفلان فرتّبوا رقعتهما في حَكَم التطبيق.
    family:
      en: Play a whole game together. To make it even, the stronger player can start without a chariot or two.
      zh-Hans: 和孩子完整地下一盘。水平高的一方可以让一两个车，这样更有意思。
      zh-Hant: 和孩子完整地下一盤。水平高的一方可以讓一兩個車，這樣更有意思。
      vi: Hãy chơi trọn một ván với con. Ai giỏi hơn thì chấp một hoặc hai Xe cho cân sức.
      ar: العبوا مباراة كاملة معًا. ولتتقارب الفرص، يبدأ الأقوى بلا عربة أو عربتين.
    example:
      pieces: f0 rG, e7 rS, d9 bG
      solve: {by: red, mate_in: 1, line: e7-e8}
      lesson:
        en: Black is not in check, but has no move. That loses too.
        zh-Hans: 黑方没被将军，可是无棋可走，这叫困毙，也算输。
        zh-Hant: 黑方沒被將軍，可是無棋可走，這叫困斃，也算輸。
        vi: Đen không bị chiếu nhưng hết nước đi. Như vậy cũng thua.
        ar: الأسود ليس تحت الكش، لكن لا نقلة له. وهذه خسارة أيضًا.
    show:
      - pieces: d0 rG, g4 rH, f6 bC, h6 bH, h9 bR, e9 bG
        free: {by: red, expect: [f6]}
      - pieces: e0 rG, g5 rR, a6 bS, f9 bG
        mates: {by: red, expect: [f5]}
      - pieces: e0 rG, f0 rA, e4 bR, d9 bG
        legal: [{move: f0-e1, expect: clear}, {move: e0-d0, expect: generals-facing}]
    exercises:
      - pieces: e0 rG, e1 rA, e5 bR, d9 bG, c3 rS
        legal: [{move: e1-f2, expect: general-exposed}, {move: c3-c4, expect: clear}]
      - pieces: f0 rG, f4 bR, e9 bG, g2 rH
        escapes: {side: red, expect: [f4]}
      - pieces: d0 rG, a4 rR, a7 bH, f4 bS, f8 bR, e9 bG
        free: {by: red, expect: [a7]}
      - pieces: a6 rR, d2 rG, e4 rR, f9 bG, i5 bS
        mates: {by: red, expect: [f6]}
      - pieces: f0 rG, e7 rH, c2 rC, e9 bG, g6 bS
        mates: {by: red, expect: [e2]}
      - pieces: e0 rG, h8 rS, f9 bG
        solve: {by: red, mate_in: 1, line: h8-g8}
        lesson:
          en: Black is not in check, but has no move. That loses too.
          zh-Hans: 黑方没被将军，可是无棋可走，这叫困毙，也算输。
          zh-Hant: 黑方沒被將軍，可是無棋可走，這叫困斃，也算輸。
          vi: Đen không bị chiếu nhưng hết nước đi. Như vậy cũng thua.
          ar: الأسود ليس تحت الكش، لكن لا نقلة له. وهذه خسارة أيضًا.
    more:
      - pieces: c1 bS, e1 bH, e2 rG, e3 bR, f8 bG, i6 rC
        legal:
          - {move: e2-d2, expect: clear}
          - {move: e2-f2, expect: generals-facing}
          - {move: e2-e1, expect: general-exposed}
      - pieces: e0 rG, e4 bC, e7 rR, e8 bA, e9 bG, g8 bR, h6 bR
        free: {by: red, expect: [e4]}
      - pieces: d0 rG, d5 bR, e9 bG, a3 rS
        escapes: {side: red, expect: []}
      - pieces: a4 rR, a6 bS, e0 rG, f7 bG, g5 rR
        mates: {by: red, expect: [f4, f5]}
      - pieces: f0 rG, a5 rR, i6 bS, e9 bG
        mates: {by: red, expect: []}
      - pieces: e0 rG, b4 rH, d9 bG
        solve: {by: red, mate_in: 1, line: b4-c6}
        lesson:
          en: Black is not in check, but has no move. That loses too.
          zh-Hans: 黑方没被将军，可是无棋可走，这叫困毙，也算输。
          zh-Hant: 黑方沒被將軍，可是無棋可走，這叫困斃，也算輸。
          vi: Đen không bị chiếu nhưng hết nước đi. Như vậy cũng thua.
          ar: الأسود ليس تحت الكش، لكن لا نقلة له. وهذه خسارة أيضًا.
    home:
      pieces: e0 rG, b8 rS, d9 bG
      solve: {by: red, mate_in: 1, line: b8-c8}
      lesson:
        en: Black is not in check, but has no move. That loses too.
        zh-Hans: 黑方没被将军，可是无棋可走，这叫困毙，也算输。
        zh-Hant: 黑方沒被將軍，可是無棋可走，這叫困斃，也算輸。
        vi: Đen không bị chiếu nhưng hết nước đi. Như vậy cũng thua.
        ar: الأسود ليس تحت الكش، لكن لا نقلة له. وهذه خسارة أيضًا.

  # Week 16
  - title:
      en: Show what you know
      zh-Hans: 期末闯关
      zh-Hant: 期末闖關
      vi: Em đã học được gì
      ar: أرِنا ما تعلّمت
    game: real-game
    intro:
      en: Show what you have learnt. Look at the **leg**, the **eye** and the **screen**, and look after your **general**.
      zh-Hans: 来闯关吧！看好**马腿**、**象眼**和**炮架**，保护好自己的**帅**。
      zh-Hant: 來闖關吧！看好**馬腿**、**象眼**和**炮架**，保護好自己的**帥**。
      vi: Em hãy trổ tài nhé! Nhớ nhìn **chân Mã**, **mắt Tượng**, **ngòi Pháo**, và giữ gìn **Tướng** của mình.
      ar: أرِنا ما تعلّمت! انتبه إلى **الساق** و**العين** و**الحاجز**، واحرس **جنرالك**.
    goal:
      en: Each child works alone on the whole term, and goes home with a certificate.
      zh-Hans: 独立完成全学期的综合练习，领到证书。
      zh-Hant: 獨立完成全學期的綜合練習，領到證書。
      vi: Mỗi em tự làm bài ôn cả học kỳ, và nhận giấy chứng nhận.
      ar: يحلّ كل طفل وحده أسئلة الفصل كله، ويعود إلى البيت بشهادة.
    say:
      en: "Sixteen weeks ago you met these pieces. Let us warm up together, and then you will do six boards alone. It is not a race. The last board on the screen is a mate in two moves: there is a whole book of those waiting for you."
      zh-Hans: 十六周以前，你们才刚认识这些棋子。先一起热热身，再自己闯六关，不比谁快。屏幕上最后一题是两步杀。这样的题，还有一整本书等着你们呢！
      zh-Hant: 十六週以前，你們才剛認識這些棋子。先一起熱熱身，再自己闖六關，不比誰快。螢幕上最後一題是兩步殺。這樣的題，還有一整本書等著你們呢！
      vi: "Mười sáu tuần trước các em mới làm quen với quân cờ. Mình khởi động cùng nhau, rồi mỗi em tự làm sáu bài. Không cần vội. Bài cuối trên màn hình là chiếu hết hai nước: còn cả một cuốn sách như thế đang chờ các em!"
      ar: قبل ستة عشر أسبوعًا تعرّفتم إلى هذه القطع. نتمرّن معًا، ثم يحلّ كل واحد ست رقع وحده. ليس هذا سباقًا. آخر رقعة على الشاشة كش مات بنقلتين، وينتظركم كتاب كامل مثلها!
    watch:
      en: Read a question aloud if a child asks, but give no hints.
      zh-Hans: 孩子有需要，可以读题，但不要提示。
      zh-Hant: 孩子有需要，可以讀題，但不要提示。
      vi: Em nào cần thì đọc đề giúp, nhưng đừng gợi ý.
      ar: اقرؤوا السؤال لمن يطلب، ولا تعطوا تلميحات.
    play:
      en: While they play, mark the sheets. Then print the certificates, and the book of mates for whoever wants to go on. Both are on the class's page in the app.
      zh-Hans: 孩子下棋时批改练习，然后打印证书。想继续学的孩子，可以给他们打印《象棋杀法》。这两样都在应用的班级页面上。
      zh-Hant: 孩子下棋時批改練習，然後列印證書。想繼續學的孩子，可以給他們列印《象棋殺法》。這兩樣都在應用的班級頁面上。
      vi: Trong lúc các em chơi, hãy chấm phiếu. Rồi in giấy chứng nhận, và Sách sát cục cho em nào muốn học tiếp. Cả hai đều ở trang của lớp trong ứng dụng.
      ar: صحّحوا الأوراق وهم يلعبون. ثم اطبعوا الشهادات، و«كتاب المات» لمن يريد أن يتابع. كلاهما في صفحة الصف في التطبيق.
    family:
      en: Your child can now play a real game. Keep playing each week, and ask the teacher for the book of mates, which comes next.
      zh-Hans: 孩子已经会下真正的象棋了。请每周陪孩子下一盘；想接着学，可以向老师要《象棋杀法》。
      zh-Hant: 孩子已經會下真正的象棋了。請每週陪孩子下一盤；想接著學，可以向老師要《象棋殺法》。
      vi: Giờ con đã chơi được một ván cờ thật. Mỗi tuần hãy chơi cùng con, và xin thầy cô cuốn Sách sát cục để học tiếp.
      ar: صار طفلكم يلعب مباراة حقيقية. واصلوا اللعب كل أسبوع، واطلبوا من المعلم «كتاب المات»، فهو الخطوة التالية.
    example:
      pieces: c2 rH, c3 rS, e3 bC
      proposals: [{move: c2-e3, expect: capture}, {move: c2-b4, expect: leg-blocked}]
    show:
      - pieces: d0 rG, h4 rR, h7 bH, c4 bS, c8 bR, e9 bG
        free: {by: red, expect: [h7]}
      - pieces: d0 rG, d6 bR, b2 rC, f9 bG
        escapes: {side: red, expect: [d2, e0]}
      - pieces: c9 bE, e0 rG, e8 bA, e9 bG, b5 rC, c3 rC
        solve: {by: red, mate_in: 2, line: b5-b9 c9-a7 c3-c9}
    exercises:
      - pieces: b1 rR, b3 bS, e4 rS, f2 rA
        proposals:
          - {move: b1-b5, expect: path-blocked}
          - {move: e4-d4, expect: soldier-sideways}
          - {move: f2-e1, expect: clear}
      - pieces: e2 rH, e3 rS, f2 bS, c1 rR
        destinations: {from: e2, expect: [c3, d0, f0]}
      - pieces: c4 rE, e6 bS, h2 rC, h4 bS, h8 bR, e2 bH, d3 bS
        captures: {by: red, expect: [h8]}
      - pieces: d0 rG, e9 bG, c5 rR, c7 bH, c9 bR, g5 bC
        free: {by: red, expect: [g5]}
      - pieces: e0 rG, e5 bR, f9 bG, g0 rE
        escapes: {side: red, expect: [d0, e2]}
      - pieces: e0 rG, a8 rR, h6 rR, e9 bG, e7 bE
        mates: {by: red, expect: [h9]}
    more:
      - pieces: h0 rH, g2 bS, h1 bS
        tour: {from: h0, stars: [f1, e3, g4], expect: 3}
      - pieces: f9 bA, e8 bA, e9 bG, d0 rG, b6 rH
        mates: {by: red, expect: [c8]}
      - pieces: e9 bG, f0 rG, f3 rR, e2 rC, e7 bE, e8 bA, a6 bS
        mates: {by: red, expect: [f9]}
      - pieces: d0 rR, e9 bG, f0 rG, f9 bA, b5 rR, i7 bE
        solve: {by: red, mate_in: 2, line: d0-e0 e9-d9 b5-d5}
      - pieces: d1 rC, d9 bA, e0 rG, e5 rH, e8 bA, e9 bG
        solve: {by: red, mate_in: 2, line: e5-f7 e9-f9 d1-f1}
      - pieces: e0 rG, e7 rS, e8 bA, e9 bG, h8 rR, i7 bE
        solve: {by: red, mate_in: 2, line: e7-e8 e9-d9 e8-d8}
    home:
      pieces: e0 rG, c8 rR, i6 rR, a5 bS, d9 bG
      mates: {by: red, expect: [d6, i9]}
