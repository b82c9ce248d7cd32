# The named mates. Every board was composed by `xqsheet generate --kind solve`, and has one first move.
# The Chinese, Vietnamese and Arabic are model-written.
format: 1
layout: puzzles
title:
  en: "The book of mates"
  zh-Hans: "象棋杀法"
  zh-Hant: "象棋殺法"
  vi: "Sách sát cục"
  ar: "كتاب المات"
subtitle:
  en: "Eleven mates that have a name"
  zh-Hans: "十一种有名字的杀法"
  zh-Hant: "十一種有名字的殺法"
  vi: "Mười một thế sát có tên"
  ar: "أحد عشر ماتًا لها أسماء"
intro:
  en: "Red moves first on every board. Find the one move that wins against **every** defence, and write it down. Look at the checks first, even those that give up a piece."
  zh-Hans: "每道题都是红方先走。找出不管对方**怎么应**都能赢的那一步，写下来。先想将军的着法，弃子的也要想。"
  zh-Hant: "每道題都是紅方先走。找出不管對方**怎麼應**都能贏的那一步，寫下來。先想將軍的著法，棄子的也要想。"
  vi: "Bài nào Đỏ cũng đi trước. Hãy tìm nước duy nhất thắng trước **mọi** cách đỡ và viết ra. Xem các nước chiếu trước, kể cả nước thí quân."
  ar: "يبدأ الأحمر في كل رقعة. جد النقلة الوحيدة التي تفوز ضد **كل** دفاع واكتبها. انظر في الكش أولًا، حتى ما يضحّي بقطعة."
chapters:
  - title:
      en: "The facing generals"
      zh-Hans: "对面笑"
      zh-Hant: "對面笑"
      vi: "Đối diện tiếu"
      ar: "الجنرالان المتقابلان"
    intro:
      en: "The two generals may never face each other on an open file. So **your own general** guards a whole file, and a check beside it is mate."
      zh-Hans: "将帅不能照面。所以**自己的帅**能管住一整条竖线，再从旁边一将，对方就没处躲了。"
      zh-Hant: "將帥不能照面。所以**自己的帥**能管住一整條豎線，再從旁邊一將，對方就沒處躲了。"
      vi: "Hai tướng không được đối mặt trên một cột trống. Vì vậy **tướng của em** giữ cả một cột, và chiếu ở cột bên cạnh là hết cờ."
      ar: "لا يجوز أن يتقابل الجنرالان على عمود خالٍ. لذلك يحرس **جنرالك** عمودًا كاملًا، والكش بجانبه مات."
    example: {pieces: "b0 rR, d9 bG, e0 rG, f9 bA", solve: {mate_in: 1, line: "b0-d0"}}
    exercises:
      - {pieces: "d6 rR, d7 bA, d9 bG, e0 rG", solve: {mate_in: 1, line: "d6-d7"}}
      - {pieces: "d9 bA, e0 rG, f9 bG, g1 rR", solve: {mate_in: 1, line: "g1-f1"}}
      - {pieces: "c9 bE, e0 rG, f7 bA, f9 bG, h8 rS, i0 rR", solve: {mate_in: 2, line: "i0-i9 f9-f8 h8-g8"}}
      - {pieces: "e0 rG, e7 rS, e8 bA, e9 bG, h8 rR, i7 bE", solve: {mate_in: 2, line: "e7-e8 e9-d9 e8-d8"}}
      - {pieces: "c5 rR, c9 bE, d7 bA, d9 bA, e0 rG, f7 rS, f9 bG", solve: {mate_in: 2, line: "f7-f8 f9-f8 c5-f5"}}
      - {pieces: "b7 rH, c0 rR, d9 bG, e0 rG, e7 bE, f9 bA, g3 rR", solve: {mate_in: 2, line: "c0-c9 e7-c9 g3-d3"}}
  - title:
      en: "Two chariots"
      zh-Hans: "双车错"
      zh-Hant: "雙車錯"
      vi: "Song xe thác"
      ar: "العربتان"
    intro:
      en: "One chariot gives check. **The other holds the next line**, so the general cannot step away."
      zh-Hans: "一个车将军，**另一个车管住旁边那条线**，将就躲不开了。"
      zh-Hant: "一個車將軍，**另一個車管住旁邊那條線**，將就躲不開了。"
      vi: "Một xe chiếu. **Xe kia giữ đường bên cạnh**, nên tướng không tránh được."
      ar: "عربة تعطي كش، **والأخرى تمسك الخط المجاور**، فلا يجد الجنرال مهربًا."
    example: {pieces: "a8 rR, c6 rR, d7 bA, d9 bG, e0 rG, e8 bA", solve: {mate_in: 1, line: "c6-c9"}}
    exercises:
      - {pieces: "a8 rR, d0 rG, d6 bH, d9 bG, f9 bA, g9 rR, i7 bE", solve: {mate_in: 1, line: "g9-f9"}}
      - {pieces: "c9 bE, e7 bE, e8 rR, f0 rG, f7 bA, f9 bG, h8 rR", solve: {mate_in: 1, line: "h8-f8"}}
      - {pieces: "a8 rR, d9 bA, e0 rG, e5 rR, e7 bE, e9 bG", solve: {mate_in: 2, line: "e5-e7 e9-f9 e7-e9"}}
      - {pieces: "b5 rR, d0 rR, e9 bG, f0 rG, f9 bA, i7 bE", solve: {mate_in: 2, line: "d0-e0 e9-d9 b5-d5"}}
      - {pieces: "a7 bE, b5 rR, d8 rR, e9 bG, f0 rG, f7 bA", solve: {mate_in: 2, line: "b5-b9 a7-c9 b9-c9"}}
      - {pieces: "b2 rR, c8 rR, c9 rS, e0 rG, e8 bA, e9 bG, f9 bA, g7 bH", solve: {mate_in: 2, line: "c9-d9 e9-d9 b2-b9"}}
  - title:
      en: "Double cannons"
      zh-Hans: "重炮"
      zh-Hant: "重炮"
      vi: "Pháo trùng"
      ar: "المدفعان المتتاليان"
    intro:
      en: "Two cannons stand on one line, and **the front one is the screen**. A piece that blocks only becomes a screen for the front cannon."
      zh-Hans: "两个炮排在一条线上，**前炮给后炮当炮架**。对方垫子也没用，正好给前炮当炮架。"
      zh-Hant: "兩個炮排在一條線上，**前炮給後炮當炮架**。對方墊子也沒用，正好給前炮當炮架。"
      vi: "Hai pháo đứng cùng một đường, **pháo trước làm ngòi**. Quân nào chặn vào cũng thành ngòi cho pháo trước."
      ar: "مدفعان على خط واحد، **والأمامي هو الحاجز**. وكل قطعة تعترض تصير حاجزًا للمدفع الأمامي."
    example: {pieces: "d9 bA, e0 rG, e5 rC, e9 bG, f9 bA, i4 rC", solve: {mate_in: 1, line: "i4-e4"}}
    exercises:
      - {pieces: "b6 rC, d9 bA, e0 rG, e4 rC, e9 bG, f9 bA", solve: {mate_in: 1, line: "b6-e6"}}
      - {pieces: "a7 rC, d9 bA, e0 rG, e6 rC, e9 bG, f9 bA", solve: {mate_in: 1, line: "a7-e7"}}
      - {pieces: "b5 rC, c3 rC, c9 bE, e0 rG, e8 bA, e9 bG", solve: {mate_in: 2, line: "b5-b9 c9-a7 c3-c9"}}
      - {pieces: "a4 rC, d7 bA, d9 bG, e0 rG, e3 rC, e7 bE, e9 bC", solve: {mate_in: 2, line: "a4-d4 d7-e8 e3-d3"}}
      - {pieces: "d0 rG, e7 rS, e8 bA, e9 bG, g9 bE, h6 rC, i6 rC", solve: {mate_in: 2, line: "i6-i9 g9-e7 h6-h9"}}
      - {pieces: "c9 bE, d0 rR, e0 rG, e8 bA, f1 rC, f9 bG, g4 rC", solve: {mate_in: 2, line: "d0-d9 e8-d9 g4-f4"}}
  - title:
      en: "Cannon behind the horse"
      zh-Hans: "马后炮"
      zh-Hant: "馬後炮"
      vi: "Mã hậu pháo"
      ar: "المدفع خلف الحصان"
    intro:
      en: "The horse stands two points from the general, and guards the points on both sides of it. **The cannon checks over the horse.**"
      zh-Hans: "马和将隔一个点，管住将的两边。**炮在马后面将军。**"
      zh-Hant: "馬和將隔一個點，管住將的兩邊。**炮在馬後面將軍。**"
      vi: "Mã đứng cách tướng một điểm và giữ hai bên tướng. **Pháo chiếu qua mã.**"
      ar: "يقف الحصان على بعد نقطتين من الجنرال ويحرس جانبيه. **والمدفع يعطي كش من فوق الحصان.**"
    example: {pieces: "d9 bG, e0 rG, e8 bA, g9 rC, h8 rH", solve: {mate_in: 1, line: "h8-f9"}}
    exercises:
      - {pieces: "a3 rC, b9 rH, d9 bG, e0 rG, f9 bA", solve: {mate_in: 1, line: "a3-a9"}}
      - {pieces: "b9 rC, c6 rH, c9 bE, d9 bA, e0 rG, e6 rC, e9 bG", solve: {mate_in: 1, line: "c6-e7"}}
      - {pieces: "d1 rC, d9 bA, e0 rG, e5 rH, e8 bA, e9 bG", solve: {mate_in: 2, line: "e5-f7 e9-f9 d1-f1"}}
      - {pieces: "d5 rC, d9 bA, e0 rG, f7 bA, f9 bG, h6 rH", solve: {mate_in: 2, line: "d5-f5 f7-e8 h6-f7"}}
      - {pieces: "c9 rH, d9 bA, e8 bA, e9 bG, f0 rG, g9 rH, h8 rC", solve: {mate_in: 2, line: "c9-d7 e8-d7 h8-h9"}}
      - {pieces: "a7 rC, b7 rH, c9 bE, e0 rG, e7 rS, e9 bG, g9 bE", solve: {mate_in: 2, line: "a7-a9 c9-e7 b7-c9"}}
  - title:
      en: "Smothered in the palace"
      zh-Hans: "闷宫"
      zh-Hant: "悶宮"
      vi: "Muộn cung"
      ar: "الاختناق في القصر"
    intro:
      en: "The general's own advisors shut it in. **The cannon uses one of them as its screen.**"
      zh-Hans: "将被自己的士堵在宫里。**炮借对方的士当炮架**，一将就死。"
      zh-Hant: "將被自己的士堵在宮裡。**炮借對方的士當炮架**，一將就死。"
      vi: "Tướng bị chính sĩ của mình bịt lối. **Pháo mượn một quân sĩ làm ngòi.**"
      ar: "مستشارا الجنرال يسدان عليه الطريق. **والمدفع يتخذ أحدهما حاجزًا.**"
    example: {pieces: "d0 rG, e8 bA, e9 bG, f9 bA, h8 rC", solve: {mate_in: 1, line: "h8-h9"}}
    exercises:
      - {pieces: "e8 bA, e9 bG, f0 rG, f9 bA, i0 rC", solve: {mate_in: 1, line: "i0-i9"}}
      - {pieces: "e0 rG, e7 bE, e8 bA, e9 bG, f9 bA, g9 rH, h9 rC", solve: {mate_in: 1, line: "g9-f7"}}
      - {pieces: "b9 rS, d9 bG, e8 bA, f0 rG, f9 bA, i8 rC", solve: {mate_in: 2, line: "b9-c9 d9-e9 i8-i9"}}
      - {pieces: "c9 bE, d5 rH, d9 bG, e0 rG, e8 bA, f9 bA, g8 rC", solve: {mate_in: 2, line: "d5-c7 d9-e9 g8-g9"}}
      - {pieces: "d0 rG, e8 bA, e9 bG, f9 bA, g1 rC, g5 bC, g6 rC, i7 bE", solve: {mate_in: 2, line: "g6-g9 i7-g9 g1-g9"}}
      - {pieces: "c5 rR, e7 bE, e8 bA, e9 bG, f0 rG, f9 bA, h6 rH, h8 rC", solve: {mate_in: 2, line: "c5-c9 e7-c9 h8-h9"}}
  - title:
      en: "The iron bolt"
      zh-Hans: "铁门栓"
      zh-Hant: "鐵門栓"
      vi: "Thiết môn thuyên"
      ar: "المزلاج الحديدي"
    intro:
      en: "A cannon on the centre file **pins both guards**: neither may leave it. Then a chariot or a soldier checks right beside the general."
      zh-Hans: "中炮**拴住两个子**，哪个也不能离开中路。再用车或兵贴着将一将。"
      zh-Hant: "中炮**拴住兩個子**，哪個也不能離開中路。再用車或兵貼著將一將。"
      vi: "Pháo đầu **ghim cả hai quân giữ**, không quân nào rời được cột giữa. Rồi xe hoặc tốt chiếu sát bên tướng."
      ar: "مدفع على العمود الأوسط **يثبّت الحارسين**، فلا يغادره أي منهما. ثم تعطي عربة أو جندي كش بجوار الجنرال."
    example: {pieces: "d0 rG, d2 rR, e2 rC, e7 bE, e8 bA, e9 bG", solve: {mate_in: 1, line: "d2-d9"}}
    exercises:
      - {pieces: "d9 bA, e6 rC, e7 bE, e8 bA, e9 bG, f0 rG, f8 rS, g9 bE", solve: {mate_in: 1, line: "f8-f9"}}
      - {pieces: "d7 bA, e0 rG, e3 rC, e7 bE, e8 bA, e9 bG, f6 rR, g9 rS", solve: {mate_in: 1, line: "f6-f9"}}
      - {pieces: "d9 bA, e6 rC, e7 bE, e8 bA, f0 rG, f7 rS, f9 bG", solve: {mate_in: 2, line: "f7-f8 f9-e9 f8-f9"}}
      - {pieces: "d0 rG, d4 rR, d6 rS, d9 bG, e4 rC, e7 bE, e8 bA", solve: {mate_in: 2, line: "d6-c6 d9-e9 d4-d9"}}
      - {pieces: "d6 rH, d9 bA, e7 bE, e9 bG, f0 rG, f3 rR, f6 rC", solve: {mate_in: 2, line: "f6-e6 d9-e8 f3-f9"}}
      - {pieces: "d1 rR, d5 rH, d9 bG, e0 rG, e6 rC, e7 bE, e8 bA, g9 bE", solve: {mate_in: 2, line: "d5-c7 d9-e9 d1-d9"}}
  - title:
      en: "The horse at the trough"
      zh-Hans: "卧槽马"
      zh-Hant: "臥槽馬"
      vi: "Mã ngọa tào"
      ar: "حصان المعلف"
    intro:
      en: "The horse jumps to the point **in front of an elephant's home**, and gives check from there."
      zh-Hans: "马跳到对方**底象前面的那个点**将军，叫卧槽马。"
      zh-Hant: "馬跳到對方**底象前面的那個點**將軍，叫臥槽馬。"
      vi: "Mã nhảy vào điểm **ngay trước chỗ đứng ban đầu của tượng** và chiếu từ đó."
      ar: "يقفز الحصان إلى النقطة **التي أمام بيت الفيل**، ويعطي كش منها."
    example: {pieces: "d9 bA, e8 bA, e9 bG, f0 rG, i7 rH", solve: {mate_in: 1, line: "i7-g8"}}
    exercises:
      - {pieces: "c8 rH, d8 rR, d9 bA, e9 bG, f0 rG, f7 bA", solve: {mate_in: 1, line: "d8-f8"}}
      - {pieces: "d9 bA, e8 bA, e9 bG, f0 rG, f8 rS, g8 rH, g9 bE", solve: {mate_in: 1, line: "f8-f9"}}
      - {pieces: "b2 bR, b6 rH, d9 bA, f0 rG, f7 rS, f9 bG", solve: {mate_in: 2, line: "f7-f8 f9-e9 b6-c8"}}
      - {pieces: "a7 bE, b6 rH, c8 rC, d9 bA, e8 bA, e9 bG, f0 rG", solve: {mate_in: 2, line: "c8-c9 a7-c9 b6-c8"}}
      - {pieces: "b6 rH, d0 rG, d8 rS, e7 rS, e8 bA, e9 bG, f9 bA", solve: {mate_in: 2, line: "d8-d9 e8-d9 b6-c8"}}
      - {pieces: "d9 bA, e0 rG, e7 bE, e8 bA, e9 bG, f8 rS, g7 rH, h6 rH", solve: {mate_in: 2, line: "f8-f9 e8-f9 h6-g8"}}
  - title:
      en: "The corner horse"
      zh-Hans: "挂角马"
      zh-Hant: "掛角馬"
      vi: "Mã quải giác"
      ar: "حصان الزاوية"
    intro:
      en: "The horse checks from **a front corner of the palace**. Make sure that no advisor can take it there."
      zh-Hans: "马跳到**九宫的上角**将军。先看清楚：士能不能吃掉它？"
      zh-Hant: "馬跳到**九宮的上角**將軍。先看清楚：士能不能吃掉它？"
      vi: "Mã chiếu từ **góc trước của cung**. Hãy xem sĩ có ăn được nó không."
      ar: "يعطي الحصان كش من **زاوية القصر الأمامية**. تأكد أن لا مستشار يأسره هناك."
    example: {pieces: "d9 bC, e0 rG, e8 bA, e9 bG, f9 bA, g5 rH", solve: {mate_in: 1, line: "g5-f7"}}
    exercises:
      - {pieces: "b8 rH, d0 rG, d9 bA, e9 bG, g7 rH, g9 bE", solve: {mate_in: 1, line: "b8-d7"}}
      - {pieces: "c9 bE, d9 bA, e0 rG, e8 bA, e9 bG, f6 rH, f8 rS", solve: {mate_in: 1, line: "f6-d7"}}
      - {pieces: "d9 bA, e0 rG, e5 rH, e8 bA, f9 bG, g9 bE, i6 rH", solve: {mate_in: 2, line: "i6-h8 f9-e9 e5-d7"}}
      - {pieces: "b6 rR, c9 bE, d9 bG, e0 rG, e8 bA, f9 bA, g9 rH", solve: {mate_in: 2, line: "b6-d6 d9-e9 g9-f7"}}
      - {pieces: "c9 bE, d9 bA, e0 rG, e7 bE, e8 bA, e9 bG, g7 rH, g8 rR, h6 rH", solve: {mate_in: 2, line: "g8-g9 e7-g9 h6-f7"}}
      - {pieces: "a7 bH, d6 rH, d9 bA, e0 rG, e7 bE, e8 bA, e9 bG, g9 rS, h8 rH", solve: {mate_in: 2, line: "g9-f9 e8-f9 h8-f7"}}
  - title:
      en: "The angler's horse"
      zh-Hans: "钓鱼马"
      zh-Hant: "釣魚馬"
      vi: "Mã điếu ngư"
      ar: "حصان الصياد"
    intro:
      en: "From its point beside the palace, the horse **guards two of the general's points** without giving check. The chariot does the rest."
      zh-Hans: "马站在九宫旁边，不将军，却**管住宫里的两个点**。剩下的交给车。"
      zh-Hant: "馬站在九宮旁邊，不將軍，卻**管住宮裡的兩個點**。剩下的交給車。"
      vi: "Từ điểm cạnh cung, mã không chiếu nhưng **giữ hai điểm của tướng**. Việc còn lại là của xe."
      ar: "من نقطته بجانب القصر **يحرس الحصان نقطتين للجنرال** دون كش. والعربة تكمل."
    example: {pieces: "c7 rH, c9 bE, d2 rR, e0 rG, e8 bA, e9 bG", solve: {mate_in: 1, line: "d2-d9"}}
    exercises:
      - {pieces: "d0 rG, e9 bG, f1 rR, f9 bA, g7 rH", solve: {mate_in: 1, line: "f1-f9"}}
      - {pieces: "b3 rR, c7 rH, e0 rG, e7 bE, e9 bG, g9 bE", solve: {mate_in: 1, line: "b3-b9"}}
      - {pieces: "a0 rR, a6 rH, d7 bA, d9 bG, e0 rG, e8 bA", solve: {mate_in: 2, line: "a6-c7 d9-d8 a0-a8"}}
      - {pieces: "c7 rH, f0 rG, f4 rR, f7 bA, f9 bG, i7 bE", solve: {mate_in: 2, line: "f4-f7 f9-e9 f7-e7"}}
      - {pieces: "b3 rR, c7 rH, e7 bE, e9 bG, f0 rG, f7 bA", solve: {mate_in: 2, line: "b3-b9 e7-c9 b9-c9"}}
      - {pieces: "b8 bC, c7 rH, c8 rR, d9 bG, e7 bE, f0 rG, f9 bA", solve: {mate_in: 2, line: "c8-c9 d9-d8 c9-d9"}}
  - title:
      en: "The tiger at the side"
      zh-Hans: "侧面虎"
      zh-Hant: "側面虎"
      vi: "Trắc diện hổ"
      ar: "النمر الجانبي"
    intro:
      en: "The general has come out to one side. The horse waits **on the soldiers' rank** of that side, and the chariot checks."
      zh-Hans: "将走到了肋道上。马在同一边的**卒林线**上等着，用车将军。"
      zh-Hant: "將走到了肋道上。馬在同一邊的**卒林線**上等著，用車將軍。"
      vi: "Tướng đã ra một bên. Mã chờ **trên hàng tốt** ở phía đó, còn xe chiếu."
      ar: "خرج الجنرال إلى أحد الجانبين. ينتظر الحصان **على صف الجنود** في ذلك الجانب، وتعطي العربة كش."
    example: {pieces: "d3 rR, f0 rG, f7 bA, f9 bG, g6 rH, i7 bE", solve: {mate_in: 1, line: "d3-d9"}}
    exercises:
      - {pieces: "d0 rG, f7 bA, f9 bG, g6 rH, g9 bE, i9 rR", solve: {mate_in: 1, line: "i9-g9"}}
      - {pieces: "c6 rH, d7 bA, d9 bG, e0 rG, e5 rR, i7 bE", solve: {mate_in: 1, line: "e5-e9"}}
      - {pieces: "c9 bE, d0 rG, d9 bA, e9 bG, g6 rH, g9 rS, h1 rR", solve: {mate_in: 2, line: "g9-f9 e9-f9 h1-h9"}}
      - {pieces: "c6 rH, d9 bG, e7 bE, f0 rG, f7 bA, g1 rR, g3 rR", solve: {mate_in: 2, line: "g3-g9 e7-g9 g1-g9"}}
      - {pieces: "d6 bC, e0 rG, e8 bA, e9 bG, f4 rR, f9 bA, g6 rH, i4 rR", solve: {mate_in: 2, line: "f4-f9 e9-f9 i4-i9"}}
      - {pieces: "a8 rR, c9 bE, d5 rR, e0 rG, e8 bA, f7 bA, f9 bG, g6 rH, g9 bE", solve: {mate_in: 2, line: "d5-d9 e8-d9 a8-f8"}}
  - title:
      en: "Two ghosts at the door"
      zh-Hans: "二鬼拍门"
      zh-Hant: "二鬼拍門"
      vi: "Nhị quỷ phách môn"
      ar: "شبحان عند الباب"
    intro:
      en: "**Two soldiers** have walked into the palace. One gives check, and the other shuts the door."
      zh-Hans: "**两个兵**走进了九宫。一个将军，一个堵门。"
      zh-Hant: "**兩個兵**走進了九宮。一個將軍，一個堵門。"
      vi: "**Hai tốt** đã vào cung. Một tốt chiếu, tốt kia chặn cửa."
      ar: "دخل **جنديان** القصر. أحدهما يعطي كش، والآخر يغلق الباب."
    example: {pieces: "d0 rG, d7 bA, d9 bG, e7 bE, e8 rS, f9 rS", solve: {mate_in: 1, line: "f9-e9"}}
    exercises:
      - {pieces: "d0 rG, e8 rS, f9 bG, g9 bE, h9 rS", solve: {mate_in: 1, line: "h9-g9"}}
      - {pieces: "c9 rS, d8 rS, e0 rG, e7 bE, e9 bG, f9 bA", solve: {mate_in: 1, line: "c9-d9"}}
      - {pieces: "e0 rG, e8 rS, f7 bA, f9 bG, h8 rS, i7 bE", solve: {mate_in: 2, line: "e8-e9 f9-f8 h8-g8"}}
      - {pieces: "b9 rS, d7 rS, d9 bG, e0 rG, e8 bA, f7 rR, g9 bE", solve: {mate_in: 2, line: "f7-f9 e8-f9 b9-c9"}}
      - {pieces: "a7 rC, c9 bE, d8 rS, e8 bA, e9 bG, f0 rG, f8 rS, f9 bA", solve: {mate_in: 2, line: "a7-e7 e8-d7 f8-e8"}}
      - {pieces: "b9 bC, c9 rS, d0 rG, d8 rS, e7 bE, e8 bA, e9 bG, f8 rS, f9 bA", solve: {mate_in: 2, line: "c9-d9 e8-d9 d8-d9"}}
  - title:
      en: "Which mate? In one"
      zh-Hans: "一步杀"
      zh-Hant: "一步殺"
      vi: "Sát cục một nước"
      ar: "أي مات؟ في نقلة"
    exercises:
      - {pieces: "c3 rC, d0 rG, d9 bA, e8 bA, e9 bG", solve: {mate_in: 1, line: "c3-c9"}}
      - {pieces: "a7 rH, d0 rG, e8 bA, e9 bG, f9 bA", solve: {mate_in: 1, line: "a7-c8"}}
      - {pieces: "b5 rC, d9 bA, e0 rG, e8 bA, e9 bG", solve: {mate_in: 1, line: "b5-b9"}}
      - {pieces: "d0 rG, e8 bA, e9 bG, f9 bA, i7 rC", solve: {mate_in: 1, line: "i7-i9"}}
      - {pieces: "a9 rR, c7 rH, c9 bE, d0 rG, e9 bG", solve: {mate_in: 1, line: "a9-c9"}}
      - {pieces: "d0 rG, d8 rS, e9 bG, f8 rS, f9 bA", solve: {mate_in: 1, line: "d8-d9"}}
      - {pieces: "c5 rH, d9 bA, e9 bG, f0 rG, f8 rS", solve: {mate_in: 1, line: "c5-d7"}}
      - {pieces: "e8 rS, f0 rG, f7 rS, f9 bG, g9 bE", solve: {mate_in: 1, line: "f7-f8"}}
      - {pieces: "b2 rR, f0 rG, f7 bA, f9 bG, g6 rH, i7 bE", solve: {mate_in: 1, line: "b2-b9"}}
      - {pieces: "d0 rG, e7 bE, e9 bG, f8 rR, f9 bA, g9 rR", solve: {mate_in: 1, line: "g9-f9"}}
      - {pieces: "d0 rG, d7 bA, d9 bG, e8 rS, f9 rS, i7 bE", solve: {mate_in: 1, line: "f9-e9"}}
      - {pieces: "e0 rG, e7 bE, e9 bG, f5 rR, g7 rH, g9 bE", solve: {mate_in: 1, line: "f5-f9"}}
      - {pieces: "d9 bA, e9 bG, f0 rG, f9 bA, g5 rH, i8 rR", solve: {mate_in: 1, line: "g5-f7"}}
      - {pieces: "a4 rR, c7 rH, e0 rG, e7 bE, e9 bG, f7 bA", solve: {mate_in: 1, line: "a4-a9"}}
      - {pieces: "c7 rH, d9 bA, e0 rG, e7 bE, e9 bG, i6 rR", solve: {mate_in: 1, line: "i6-i9"}}
      - {pieces: "c1 rC, d9 bA, e0 rG, e6 rC, e9 bG, f9 bA", solve: {mate_in: 1, line: "c1-e1"}}
      - {pieces: "e7 bE, e8 bA, e9 bG, f0 rG, f9 bA, h9 rH, i9 rC", solve: {mate_in: 1, line: "h9-f8"}}
      - {pieces: "c9 bE, d0 rG, d8 rS, e3 rC, e7 bE, e8 bA, e9 bG, f9 bA", solve: {mate_in: 1, line: "d8-d9"}}
  - title:
      en: "Which mate? In two"
      zh-Hans: "两步杀"
      zh-Hant: "兩步殺"
      vi: "Sát cục hai nước"
      ar: "أي مات؟ في نقلتين"
    exercises:
      - {pieces: "d0 rG, d4 rR, d5 rC, d9 bG, e7 bE, e8 bA", solve: {mate_in: 2, line: "d5-e5 d9-e9 d4-d9"}}
      - {pieces: "d1 rR, d5 rH, d9 bG, e0 rG, e7 bE, f9 bA", solve: {mate_in: 2, line: "d5-c7 d9-e9 d1-d9"}}
      - {pieces: "b6 rH, c5 rC, d7 bA, d9 bG, e0 rG, f9 bA", solve: {mate_in: 2, line: "c5-d5 d7-e8 b6-d7"}}
      - {pieces: "c9 bE, e0 rG, e7 rS, e9 bG, g9 bE, i8 rR", solve: {mate_in: 2, line: "e7-e8 e9-d9 e8-d8"}}
      - {pieces: "d9 bA, e0 rG, e8 bA, f6 rH, f9 bG, g6 rH", solve: {mate_in: 2, line: "g6-h8 f9-e9 f6-d7"}}
      - {pieces: "d0 rG, d3 rR, e7 bE, e9 bG, f7 bA, h7 rR", solve: {mate_in: 2, line: "d3-d9 e9-e8 h7-h8"}}
      - {pieces: "a6 rR, c9 bE, d9 bG, e0 rG, e8 bA, f9 bA, h8 rH", solve: {mate_in: 2, line: "a6-d6 d9-e9 h8-f7"}}
      - {pieces: "b8 rR, d9 bA, e0 rG, e7 bE, e9 bG, h0 rR, i7 bE", solve: {mate_in: 2, line: "h0-h9 i7-g9 h9-g9"}}
      - {pieces: "c8 rC, d6 rH, d9 bA, e7 bE, e8 bA, e9 bG, f0 rG", solve: {mate_in: 2, line: "c8-c9 e7-c9 d6-c8"}}
      - {pieces: "d1 rR, e0 rG, e8 bA, f7 bA, f9 bG, h7 rR, i7 bE", solve: {mate_in: 2, line: "d1-d9 e8-d9 h7-f7"}}
      - {pieces: "d9 bA, e1 bH, e9 bG, f0 rG, f9 bA, i2 rC, i7 rR", solve: {mate_in: 2, line: "i7-e7 d9-e8 i2-i9"}}
      - {pieces: "d9 bA, e5 rR, e7 bE, e9 bG, f0 rG, f9 bA, h7 rC", solve: {mate_in: 2, line: "e5-e7 d9-e8 h7-h9"}}
      - {pieces: "a8 rR, d9 bG, f0 rG, f1 rR, f5 rH, f9 bA, g9 bE", solve: {mate_in: 2, line: "f5-e7 g9-e7 f1-f9"}}
      - {pieces: "d5 rC, d9 bG, e0 rG, e8 bA, f2 rC, f3 rR, g9 bE", solve: {mate_in: 2, line: "f3-f9 e8-f9 f2-d2"}}
      - {pieces: "b7 rH, b9 rS, d9 bG, e0 rG, e7 bE, e8 rS, f9 bA", solve: {mate_in: 2, line: "b9-c9 e7-c9 e8-d8"}}
      - {pieces: "d2 rR, e0 rG, e8 bA, f9 bG, g9 rH, h0 rR, i7 bE", solve: {mate_in: 2, line: "d2-d9 e8-d9 h0-f0"}}
      - {pieces: "a4 rR, c6 rH, c9 rS, d9 bA, e9 bG, f0 rG, g9 bE", solve: {mate_in: 2, line: "c9-d9 e9-d9 a4-a9"}}
      - {pieces: "d0 rG, d8 rS, e7 bE, e8 bA, e9 bG, g9 rS, h8 rH", solve: {mate_in: 2, line: "g9-f9 e8-f9 h8-f7"}}
      - {pieces: "d9 bA, e0 rG, e7 rS, e9 bG, f6 rS, f9 bA, i0 rC", solve: {mate_in: 2, line: "e7-e8 d9-e8 i0-i9"}}
      - {pieces: "d0 rG, e8 bA, e9 bG, f6 rH, f7 bA, g9 rH, h1 rC", solve: {mate_in: 2, line: "f6-d7 e8-d7 h1-h9"}}
      - {pieces: "b8 rS, c9 bE, d9 bG, e0 rG, e2 rR, e7 bE, g1 rR", solve: {mate_in: 2, line: "g1-g9 e7-g9 e2-d2"}}
      - {pieces: "c9 rR, d9 bA, e7 bE, e9 bG, f0 rG, g6 rC, g7 rC", solve: {mate_in: 2, line: "g6-e6 e7-c9 g7-e7"}}
      - {pieces: "c3 rR, c9 rS, e0 rG, e1 bH, e9 bG, f9 bA, g9 bE, h8 rR", solve: {mate_in: 2, line: "c9-d9 e9-d9 c3-c9"}}
      - {pieces: "a7 bE, c2 rR, c6 rR, e0 rG, f7 bA, f9 bG, g6 rH, g9 bE", solve: {mate_in: 2, line: "c6-c9 a7-c9 c2-c9"}}
      - {pieces: "b9 rS, d7 rS, d9 bG, e0 rG, e8 bA, f7 bA, f8 rR, i7 bE", solve: {mate_in: 2, line: "f8-f9 e8-f9 b9-c9"}}
      - {pieces: "a9 rR, b6 bR, c7 rR, d9 bA, e0 rG, e8 bA, f9 bG, g9 rH", solve: {mate_in: 2, line: "a9-d9 e8-d9 c7-f7"}}
      - {pieces: "c5 bE, c9 rS, d0 rG, d5 rC, e8 bA, e9 bG, f9 bA, i6 rC, i7 bE", solve: {mate_in: 2, line: "d5-e5 c5-e7 c9-d9"}}
  - title:
      en: "Which mate? In three"
      zh-Hans: "三步杀"
      zh-Hant: "三步殺"
      vi: "Sát cục ba nước"
      ar: "أي مات؟ في ثلاث نقلات"
    exercises:
      - {pieces: "c9 bE, d0 rG, e7 bE, f7 rS, f9 bG, g8 rS", solve: {mate_in: 3, line: "f7-f8 f9-e9 g8-g9 c9-a7 g9-f9"}}
      - {pieces: "b3 rC, d7 bA, d9 bG, e0 rG, e8 bA, g9 rH", solve: {mate_in: 3, line: "b3-d3 d9-e9 g9-f7 e9-f9 d3-f3"}}
      - {pieces: "b6 rH, d0 rG, d7 rS, e8 bA, e9 bG, f9 bA", solve: {mate_in: 3, line: "b6-c8 e9-d9 d7-d8 d9-e9 d8-d9"}}
      - {pieces: "b4 rR, d3 rR, e0 rG, e7 bE, e8 bA, e9 bG, f9 bA", solve: {mate_in: 3, line: "b4-b9 e8-d9 b9-d9 e9-e8 d3-d8"}}
      - {pieces: "c7 rH, c8 bC, d9 bG, e0 rG, e8 bA, f9 bA, i4 rR", solve: {mate_in: 3, line: "i4-d4 d9-e9 d4-d0 c8-c9 d0-d9"}}
      - {pieces: "d9 bA, e0 rG, e7 bE, e9 bG, f9 bA, h8 rR, i7 rH", solve: {mate_in: 3, line: "i7-g8 e9-e8 g8-f6 e8-e9 f6-d7"}}
      - {pieces: "d1 rR, d7 bA, d9 bG, f0 rG, f7 bA, g8 rR, h2 bC", solve: {mate_in: 3, line: "d1-d7 d9-e9 d7-d8 e9-f9 d8-d9"}}
      - {pieces: "e0 rG, e7 bE, e8 bA, e9 bG, f9 bA, g2 rC, g7 bH, i0 rC", solve: {mate_in: 3, line: "i0-i9 g7-h9 g2-g9 e7-g9 i9-g9"}}
      - {pieces: "d7 bA, e7 bE, e9 bG, f0 rG, f3 rR, f8 rS, g8 rH", solve: {mate_in: 3, line: "f8-e8 e9-e8 f3-f8 e8-e9 f8-d8"}}
      - {pieces: "d0 rR, d2 rC, e0 rG, f7 bA, f9 bG, g9 bE, i4 rC", solve: {mate_in: 3, line: "d2-f2 f7-e8 d0-d9 e8-d9 i4-f4"}}
      - {pieces: "c9 bE, d0 rG, d2 bS, d9 bA, f9 bG, g6 rH, h5 rR, h9 rS", solve: {mate_in: 3, line: "h9-g9 f9-e9 g9-f9 e9-f9 h5-h9"}}
      - {pieces: "c8 rS, d7 bA, d9 bG, e7 bE, f0 rG, f8 rS, f9 rS, g9 bE", solve: {mate_in: 3, line: "f9-e9 d9-e9 c8-d8 d7-e8 f8-e8"}}
      - {pieces: "b6 rH, d0 rG, d7 rS, d9 bG, e7 bE, e8 bA, f9 bA, g8 rR", solve: {mate_in: 3, line: "d7-d8 d9-e9 d8-d9 e8-d9 b6-c8"}}
      - {pieces: "b5 bR, d7 rS, d9 bG, e0 rG, e8 bA, f3 rR, g9 bE, h6 rR", solve: {mate_in: 3, line: "f3-f9 e8-f9 d7-d8 d9-d8 h6-d6"}}
      - {pieces: "a4 rC, a6 rH, c9 rH, d9 bG, e0 rG, e7 bE, e8 bA, f7 bA", solve: {mate_in: 3, line: "a6-b8 d9-e9 b8-d7 e8-d7 a4-a9"}}
      - {pieces: "c8 rC, d0 rG, d9 bA, e7 bE, e8 bA, f9 bG, g3 rR, h5 rH", solve: {mate_in: 3, line: "g3-g9 e7-g9 h5-g7 f9-e9 c8-c9"}}
      - {pieces: "a7 bR, d0 rG, d7 rS, d8 rR, e2 rC, e7 bE, e8 bA, e9 bG, f9 bA", solve: {mate_in: 3, line: "d8-d9 e9-d9 d7-d8 d9-e9 d8-d9"}}
      - {pieces: "a8 rC, b0 rC, b8 rR, c9 bE, e9 bG, f0 rG, f8 bC, f9 bA, g9 bE", solve: {mate_in: 3, line: "a8-a9 c9-e7 b8-d8 e7-c5 b0-b9"}}
