# Traditional Chinese (Taiwan). Model-written; no native speaker has read it.

join:
  list: "、"
  sentences: ""
  pair: "{name}：{value}"
  aside: "{text}（{aside}）"
  and: "和"
  or: "或"

kind:
  general: 帥（將）
  advisor: 仕（士）
  elephant: 相（象）
  horse: 馬
  chariot: 車
  cannon: 炮（砲）
  soldier: 兵（卒）
  piece: "棋子"

red:
  side: 紅方
  general: 紅帥
  advisor: 紅仕
  elephant: 紅相
  horse: 紅馬
  chariot: 紅車
  cannon: 紅炮
  soldier: 紅兵

black:
  side: 黑方
  general: 黑將
  advisor: 黑士
  elephant: 黑象
  horse: 黑馬
  chariot: 黑車
  cannon: 黑砲
  soldier: 黑卒

shape:
  general: 帥（將）一次走一格，上下左右都行，不能斜著走。
  advisor: 仕（士）一次斜著走一格。
  elephant: 相（象）走「田」字，一次斜著走兩格。
  horse: 馬走「日」字：先直著走一格，再往外斜著走一格。
  chariot: 車走直線，不拐彎。
  cannon: 炮走直線，不拐彎。
  soldier: 兵（卒）一次走一格，不能斜著走。

reason:
  clear: 走到空位
  capture: 吃掉對方的棋子
  off-board: 不能走出棋盤
  wrong-shape: 走法不對
  soldier-backward: 兵（卒）不能後退
  leaves-palace: 不能走出九宮
  crosses-river: 相（象）不能過河
  soldier-sideways: 沒過河不能橫著走
  leg-blocked: 蹩馬腿
  eye-blocked: 塞象眼
  path-blocked: 有棋子擋路
  no-screen: 沒有炮架
  too-many-screens: 隔了不止一顆子
  friendly-destination: 不能吃自己的棋子
  no-piece: 起點沒有棋子
  generals-facing: 將帥照面
  general-exposed: 自己被將軍

answer:
  "yes": 能
  "no": 不能
  pass: 通過
  fail: 不通過
  none: 沒有
  cannot: 走不到
  no-points: "都沒有"
  can-go: 能走
  cannot-go: 不能走

via:
  horse: 馬腿
  elephant: 象眼
  line: 中間第一顆棋子

why:
  clear-step: "⟨{to}|落點⟩是空位，{kind}能走過去。"
  clear-horse: "馬腿⟨{via}⟩上沒有棋子，⟨{to}|落點⟩也是空位。"
  clear-elephant: "象眼⟨{via}⟩上沒有棋子，⟨{to}|落點⟩也是空位。"
  clear-line: "沒有棋子擋路，⟨{to}|落點⟩是空位。"
  capture-step: "{kind}走一步，吃掉⟨{to}的⟩{target}。"
  capture-horse: "馬腿⟨{via}⟩上沒有棋子，馬能吃掉⟨{to}的⟩{target}。"
  capture-elephant: "象眼⟨{via}⟩上沒有棋子，相（象）能吃掉⟨{to}的⟩{target}。"
  capture-line: "沒有棋子擋路，車能吃掉⟨{to}的⟩{target}。"
  capture-screen: "⟨{via}的⟩{blocker}是炮架。炮跳過它，吃掉⟨{to}的⟩{target}。"
  off-board: 這樣走，就走出棋盤啦。
  wrong-shape: 它不是這樣走的。
  stays: "停在⟨{from}|原地⟩不動，不算走了一步。"
  soldier-backward: 兵（卒）不能後退。
  leaves-palace: "⟨{to}|落點⟩在九宮外面，{kind}不能走出九宮。"
  crosses-river: "⟨{to}|落點⟩在河對面，相（象）不能過河。"
  soldier-sideways: 它還沒過河，只能往前走。
  leg-blocked: "⟨{via}的⟩{blocker}蹩住了馬腿。"
  eye-blocked: "⟨{via}的⟩{blocker}塞住了象眼。"
  path-blocked: "⟨{via}的⟩{blocker}擋住了路，車不能跳過去。"
  path-blocked-cannon: "⟨{via}的⟩{blocker}擋住了路。炮不吃子，就不能跳。"
  no-screen: "⟨{from}和{to}⟩中間沒有炮架。炮要隔一個棋子才能吃。"
  too-many-screens: "⟨{from}和{to}⟩中間隔了{count}個棋子。炮吃子，只能隔一個。"
  friendly-destination: "⟨{to}的|那裡的⟩{target}是自己的棋子，不能吃。"
  no-piece: "{from}上沒有棋子。"
  candidates: 只看走法，棋盤上這些點它能到。
  no-enemies: 這裡沒有對方的棋子。
  block-horse: 馬腿在{via}。放紅棋、放黑棋，都會蹩馬腿。
  block-elephant: 象眼在{via}。放紅棋、放黑棋，都會塞象眼。
  block-line: 棋子放在{from}和{to}中間，就能擋住它。
  block-screen: "{from}和{to}中間再放一顆棋子，就隔了兩顆，炮吃不到了。"
  block-none: 路上沒有空位，擋不住它。
  route: 這樣走，步數最少：{route}。
  route-here: 它已經在那裡啦。
  route-none: "{piece}怎麼走都到不了⟨{to}|那裡⟩。"
  find-piece: "{piece}在這裡：{points}。"
  find-none: 棋盤上沒有{piece}。
  find-home: 開始下棋時，{piece}擺在這裡：{points}。
  find-palace: "{side}的九宮是畫著「米」字的方框，一共有九個點。"
  no-captures: "{side}走一步，什麼也吃不到。"
  protects: 對方吃了{to}的棋子，{from}的{piece}能吃回來。這就是保護。
  no-friends: 這裡沒有它的夥伴。
  no-protectors: 對方吃了{to}的棋子，誰也不能吃回來。
  read: "{move}，就是{piece}從{from}走到{to}。"
  tour-none: "{piece}沒辦法走到每一顆星星上。"
  no-danger: 走完以後，自己沒有被將軍。
  escape-step: "{piece}躲開。"
  escape-capture: "{piece}吃掉將軍的{target}。"
  escape-block: "{piece}擋住將軍。"
  escape-screen: "{piece}走開，炮就沒有炮架了。"
  no-escape: 沒有辦法應將，這就是將死。
  mate: "{piece}這樣走就將死了。"
  mate-hemmed-in: 帥（將）被自己的棋子圍住，沒地方走。
  mate-no-help: 別的棋子擋不住，也吃不到。
  only-check: "這只是將軍。⟨{replier}從{from}走到{to}|對方走{reply}⟩就能應將。"
  no-check: "{piece}這樣走沒有將軍。"
  no-mate: "{side}一步將不死對方。"
  free: "{piece}吃掉{target}，對方吃不回來。"
  taken-back: "{target}不能白吃，⟨{from}的⟩{replier}會吃回來。"
  none-free: "{side}沒有能白吃的棋子。"
  find-crossed: "{side}過了河的棋子在這裡：{points}。"
  find-none-crossed: "{side}的棋子都還沒過河。"
  mate-still-check: "走{move}，會被{piece}吃掉將帥。"
  mate-would-face: "走{move}，將帥就照面了。"

ask:
  proposal: "{piece}能這樣走嗎？"
  proposals: "{piece}能這樣走嗎？每一步都從圖上的位置走起。"
  any-proposal: 能這樣走嗎？
  any-proposals: 能這樣走嗎？每一步都從圖上的位置走起。
  candidates: 只看走法，別的先不管。{from}的{piece}走一步，能到棋盤上的哪些點？
  destinations: "{from}的{piece}走一步，能到哪些點？"
  attackers: 誰能吃掉{from}的{piece}？
  block: "{piece}想這樣走：{move}。棋子放在路上的哪些空位，能擋住它？"
  route: "{piece}從{from}到{to}，最少走幾步？別的棋子不動，最後一步才能吃子。"
  after: 剛才走了：{moves}。圖上是走完的樣子。
  short-proposals: "看箭頭，{piece}能這樣走嗎？"
  short-candidates: "要是沒有棋子擋，{piece}能走到哪裡？圈一圈。"
  short-destinations: "{piece}一步能走到哪裡？圈一圈。"
  short-attackers: "誰能吃掉{piece}？圈一圈。"
  short-block: "棋子放在哪裡能擋住{piece}？圈一圈。"
  short-route: "{piece}走到那裡，最少幾步？打個勾。"
  why: 為什麼？
  points: 哪些點
  moves: 走幾步
  find-piece: "{piece}在哪裡？都找出來。"
  find-home: 開始下棋時，{piece}擺在哪裡？都找出來。
  find-palace: "{side}的九宮有哪些點？"
  captures: "{side}走一步，能吃掉哪些棋子？"
  protectors: 誰在保護{from}的{piece}？
  read: "{side}走「{move}」，棋子走到哪裡？"
  tour: "{from}的{piece}要在每顆星星上停一下，不能吃子。最少走幾步？"
  short-find-piece: "{piece}在哪？都圈出來。"
  short-find-home: 開始時{piece}擺在哪裡？都圈出來。
  short-find-palace: 圈出{side}九宮的每個點。
  short-captures: "{side}能吃掉誰？圈一圈。"
  short-protectors: "誰在保護{piece}？圈一圈。"
  short-read: "{side}走「{move}」，走到哪裡？圈一圈。"
  short-tour: "摘完星星，最少要幾步？打個勾。"
  before-and-after: 剛才走了：{moves}。請按走完以後的圖回答。
  check: 誰在將{from}的{piece}？
  legal: 下棋時，可以這樣走嗎？
  all-legal: 下棋時，可以這樣走嗎？每一步都從圖上的位置走起。
  escapes: "{side}被將軍了。棋子走到哪裡能應將？把每個點都找出來。"
  mates: "{side}走一步能將死嗎？棋子走到哪裡能將死？把每個點都找出來。"
  free: "{side}能白吃哪些棋子（對方吃不回來）？都找出來。"
  short-check: 誰在將軍？圈一圈。
  short-legal: "下棋時，{piece}能這樣走嗎？"
  short-escapes: "{side}走到哪裡能應將？都圈出來。"
  short-mates: "{side}走到哪裡能將死？都圈出來。"
  short-free: "{side}能白吃誰？都圈出來。"
  solve: "{side}先走，{length}取勝。"
  solve-checks: "{side}先走，步步將軍，{length}取勝。"
  short-solve: "{side}{length}取勝。圈出先走的棋子和它的落點。"
  short-solve-checks: "{side}步步將軍，{length}取勝。圈出先走的棋子和它的落點。"
  study: "{side}先走，找出最好的走法。"
  first-move: "第一步"
  study-moves: "著法"
  screen-proposals: "{piece}一步能走到那裡嗎？"
  screen-legal: "下棋時，{piece}可以這樣走嗎？"
  screen-candidates: "要是沒有棋子擋，{piece}能走到哪裡？"
  screen-destinations: "{piece}一步能走到哪裡？"
  screen-attackers: "誰能吃掉{piece}？"
  screen-check: "誰在將軍？"
  screen-block: "棋子放在哪裡能擋住{piece}？點一點。"
  screen-route: "{piece}最少幾步能走到那裡？"
  screen-tour: "{piece}最少幾步能摘完星星？"
  screen-find-piece: "點出每一個{piece}。"
  screen-find-home: "點出每個{piece}開局時的位置。"
  screen-find-palace: "點出{side}九宮裡的每個點。"
  screen-captures: "{side}能吃掉什麼？走一走。"
  screen-protectors: "誰在保護{piece}？點一點。"
  screen-read: "{side}：{move}。走出這一步。"
  screen-escapes: "幫{side}應將！把每種走法都走一走。"
  screen-mates: "走出{side}能將死對方的每一步。"
  screen-free: "{side}能白吃什麼？走一走。"
  screen-solve: "替{side}走棋，{length}取勝。"
  screen-solve-checks: "替{side}走棋，步步將軍，{length}取勝。"
  short-any-proposals: "看箭頭，棋子能這樣走嗎？"
  short-any-legal: "下棋的時候，能這樣走嗎？"
  find-crossed: "{side}的哪些棋子過了河？"
  short-find-crossed: "{side}誰過河了？都圈出來。"
  screen-find-crossed: "{side}誰過河了？點一點。"

key:
  can-go: "能走。"
  cannot-go: "不能走。"
  move-works: "{move}，可以。"
  move-fails: "{move}，不行。"
  piece-on: "⟨{point}的⟩{piece}"
  candidates: "如果沒有棋子擋著，它能到{answer}。"
  destinations: "{piece}能走到{answer}。"
  moves: "{piece}能走{answer}。"
  no-destinations: "{piece}哪裡也去不了。"
  attackers: "{answer}能吃掉{piece}。"
  no-attackers: "誰也吃不到{piece}。"
  check: "{answer}在將{piece}的軍。"
  no-check: "{piece}沒有被將軍。"
  block: "在{answer}放一個棋子，就能擋住它。"
  captures: "{side}能吃{answer}。"
  protectors: "{answer}保護著{piece}。"
  count: "最少走{count}步。"
  escapes: "{side}走{answer}，就能應將。"
  mates: "{side}走{answer}，就將死了。"
  free: "{side}能白吃{answer}。"
  and-others: "{move}和另外{count}步"
  circled: "圈{count}個"

puzzle:
  proposals: "棋子能照箭頭這樣走嗎？"
  legal: "下棋時，可以照箭頭這樣走嗎？"
  candidates: "如果沒有棋子擋著，框出的棋子一步能到哪些點？"
  destinations: "框出的棋子能怎樣走？把著法都寫出來。"
  attackers: "哪些棋子能吃掉框出的棋子？"
  check: "哪些棋子在將框出的帥（將）的軍？"
  protectors: "哪些棋子保護著框出的棋子？"
  block: "在路上哪些空位放一個棋子，就能擋住這一步？"
  route: "框出的棋子走到圓圈處，最少走幾步？只有最後一步可以吃子。"
  tour: "框出的棋子要在每顆星星上停一下，不能吃子。最少走幾步？"
  captures: "把能吃子的著法都寫出來。"
  escapes: "把能應將的著法都寫出來。"
  mates: "一步將死。把能將死的著法都寫出來。"
  free: "把能白吃（對方吃不回來）的著法都寫出來。"
  solve: "{length}取勝。"
  solve-checks: "步步將軍，{length}取勝。"
  study: "找出最好的走法。"

solve:
  lengths: "一步|兩步|三步|四步|五步|六步|七步|八步|九步|十步|十一步|十二步"
  turn: "{number}. {move} {reply}"
  last-turn: "{number}. {move}"
  between-turns: "  "
  checkmate: "將死。"
  named-mate: "{name}。"
  stalemate: "困斃：{side}沒有被將軍，但無棋可走，判負。"
  also: "第一步也可以走{moves}。"
  variation: "變著：{line}"
  unproved: "這是作者給出的著法。每一步都合乎規則，但未經證明，不計分。"
  no-line: "沒有經過證明的答案，不計分。"
  no-marks: "不計分"
  no-win: "{side}不能{length}取勝。"
  no-win-checks: "{side}步步將軍不能{length}取勝。"
  refuted: "走{move}，{side}應{reply}，就不能在規定步數內取勝。"
  no-check: "{move}沒有將軍。"
  astray: "第{number}步走錯了。{why}"
  unplayable: "第 {number} 回合的{move}不能走。{why}"
  no-such-move: "{side}沒有哪一個棋子能這樣走。"
  unfinished: "最後一步沒有結束對局。"
  shortest: "最快的殺法是 {line}"

mate-name:
  horse-cannon: "馬後炮"
  double-cannon: "重炮"
  smothered-palace: "悶宮"
  iron-bolt: "鐵門栓"
  stable-horse: "臥槽馬"
  corner-horse: "掛角馬"
  angler-horse: "釣魚馬"
  side-tiger: "側面虎"
  double-chariot: "雙車錯"
  two-soldiers: "二鬼拍門"
  facing-generals: "對面笑"

caption:
  crossed: "過河了"
  palace: "九宮"
  home: "{piece}擺在這裡"
  captures: "能吃掉它們"
  protectors: "保護著{piece}"
  check: "將軍！"
  escapes: "應將的辦法"
  mates: "將死！"
  solve: "這樣就贏了"

move:
  piece-on: "{point}的{piece}"
  by: 從{from}出發：{steps}
  left: 往左{count}格
  right: 往右{count}格
  up: 往上{count}格
  down: 往下{count}格

alt:
  board: 象棋棋盤，紅方在下。棋子：{pieces}。
  marked: 標記：{marks}。
  answer: 答案：{answer}。
  stars: 星星：{points}。
  board-black: "象棋棋盤，黑方在下。棋子：{pieces}。"

record:
  exercise: 練習{id}
  pieces: 棋子
  orientation: 紅方在下。直線由左到右是a到i，橫線由下到上是0到9。
  start: 開始時的棋子
  played: 先走了
  later: 之後的盤面，重新檢查
  proposal: 著法
  board: 能落在棋盤內嗎？
  shape: 照它的走法能到嗎？
  zone: 照九宮和河界的規定能走嗎？
  path: 馬腿、象眼或中間的點
  path-horse: 馬腿
  path-elephant: 象眼
  path-line: 中間的點
  destination: 落點
  result: 局部檢查結果
  reason: 原因
  answer: 答案
  empty: 空位
  friendly: 自己的棋子
  enemy: 對方的棋子
  skipped: 未檢查
  needs: 要做完整的判斷，還要看盤面的其餘部分、輪到誰走，以及將帥是否安全。
  missing: 缺少的將帥
  footer: 通過局部檢查，不代表這步棋合法、安全或能贏。
  general: 沒被將軍，也不照面？
  game-result: 對局中的結果
  orientation-black: "黑方在下。豎線從右到左是a到i，橫線從上到下是0到9。"

page:
  untitled: 棋子怎麼走
  name: 姓名
  date: 日期
  key: 解答
  code: 學習單編號
  legend: 棋子
  example: 例題
  lesson: 學一學
  sources: 規則出處
  teaching-positions: 這些圖是練習用的，不是真的對局。
  footer: 這裡只看棋子怎麼走，不管有沒有將軍、輪到誰走，也不管走得好不好。
  mark-mover: "要看的棋子"
  mark-via: 空著的馬腿或象眼
  mark-blocker: 擋路的棋子
  grid: 批改表
  grid-help: 在作答表的「錯題」（wrong）欄，填上每位學生答錯的題號；沒有錯就填「沒有」。
  student: 學生
  own-position: 我來擺一擺
  mark-star: 要停的星星
  partial: 這些局面不完整，圖上沒有畫帥和將。
  some-partial: 有的局面不完整，沒有畫帥或將。
  before: 走之前
  after: 走之後
  practice-link: 自己對答案
  footer-game: 這些題按正式對局的規則來判斷，要考慮將軍。
  footer-mixed: "第{ids}題按正式對局的規則判斷。其餘的題只看棋子怎麼走。"
  footer-some: 只有問對局、將軍、將死和白吃的題才考慮將軍。其餘的題只看棋子怎麼走。
  from-game: 出自{game}，第{turn}回合。
  game-went-on: 實戰走的是{move}。
  bottom-red: "紅方在下。"
  bottom-black: "黑方在下。"
  bottom-mover: "走棋的一方在下。沒有指定一方的題，紅方在下。"
  parts: "線頭沒有封口的地方，棋盤還沒有到邊。"
  red-to-move: "紅先"
  black-to-move: "黑先"
  each-afresh: "每一步都從圖上的位置走起。"
  mark-goal: "要到的點"
  as-red-sees: "題目和講解裡的上下左右，都是從紅方看的。"
  pieces-left-off: "無關的棋子沒有畫出。"
  how-to-mark: "棋子站在線的交叉點上。給答案**打勾**，或者把答案的點**圈出來**。"
  try-again-link: "掃碼再做一遍"

title:
  general: 帥（將）的走法
  advisor: 仕（士）的走法
  elephant: 相（象）的走法
  horse: 馬的走法
  chariot: 車的走法
  cannon: 炮（砲）的走法
  soldier: 兵（卒）的走法
  legal: 對局裡可以走的棋
  escapes: 應將
  mates: 一步殺
  free: 白吃的棋子
  in-game: 對局中的好棋
  missed: 我們自己的對局
  solve: "殺法練習"

rule:
  general: 將帥不出九宮門。帥（將）一次走一格，上下左右都行，不能走出**九宮**。
  advisor: 士走斜線護將邊。仕（士）一次斜著走一格，不能走出**九宮**。
  elephant: 象走田，不過河。相（象）一次斜著走兩格。「田」字中間的點叫**象眼**，那裡有棋子就過不去。
  horse: 馬走日。先直著走一格，再往外斜著走一格。先經過的點叫**馬腿**，那裡有棋子就過不去。
  chariot: 車走直線。想走幾格就走幾格，不能拐彎，也不能跳過棋子。
  cannon: 炮翻山。不吃子時，炮和車走法一樣。吃子時，要剛好跳過一顆棋子，它叫**炮架**。
  soldier: 小卒一去不回頭。兵（卒）一次往前走一格。過了**河**，還能橫著走一格。
  legal: 走完以後，自己不能被**將軍**。將帥也不能**照面**。
  escapes: "**應將**有三種辦法：躲、擋、吃。對付炮，還可以拆炮架。"
  mates: 將軍以後對方沒辦法應將，就是**將死**。有的題將不死。
  free: 吃掉一顆棋子，對方吃不回來，就是**白吃**。
  solve: "找出第一步。不管對方**怎麼應**，都要能贏。"

practice:
  title: 練習
  question: 第{number}題，共{count}題
  questions: 題目
  board: 棋盤。用方向鍵移動，按輸入鍵選一個點。
  tap-points: 在棋盤上點一點。
  tap-via: 在棋盤上點出它。
  choose: 還沒答完呢。
  check: 看看對不對
  next: 下一題
  right: 答對了！
  right-second: 這次對了！
  try-again: 還不對，再試一次吧！
  wrong: 沒答對，沒關係。
  explore: 點一點棋盤，看看為什麼。
  score: 得分：{score}分，滿分{count}分
  my-score: 我的分數
  first-tries: 只有第一次的回答算分。
  save: 儲存答案，交給老師
  saved: 找到下載的檔案，傳給老師。找不到？就複製下面的文字傳給老師。
  name-needed: 先寫上你的名字吧。
  restart: 重新開始
  restart-confirm: 要擦掉答案，重新開始嗎？
  needs-script: 請用瀏覽器開啟這個檔案來練習。
  type-result: 輸入「能」或「不能」。
  type-reason: 再加上原因的編號：{reasons}。
  type-via: "{name}：再加上它在哪個點，或者輸入「沒有」。"
  type-points: 輸入這些點，比如 b2 c1，或者輸入「沒有」。
  type-moves: 輸入步數。走不到，就輸入「走不到」。
  type-quit: 輸入 q 結束。
  unreadable: 我沒看懂，再寫一次吧。
  point-blocks: 棋子放在{point}，能擋住它。
  point-harmless: 棋子放在{point}，擋不住它。
  point-taken: "{point}不是路上的空位。"
  point-holds: "{point}上是{piece}。"
  point-empty: "{point}上沒有棋子。"
  point-home: 開始時，{piece}擺在{point}。
  point-not-home: 開始時，{piece}不擺在{point}。
  point-in-palace: "{point}在{side}的九宮裡。"
  point-outside-palace: "{point}不在{side}的九宮裡。"
  point-own: "{point}的{piece}是自己的棋子。"
  point-other-side: "{point}的{piece}是對方的棋子。"
  point-not-read: 這一步不是走到{point}。
  point-unreached: "{side}走一步，誰也到不了{point}。"
  copy: 複製文字
  copied: 複製好了。貼到訊息裡，傳給老師吧。
  stars: 一共{count}顆星，你得了{stars}顆
  second-tries: 第二次答對的：{count}題
  still-to-do: 還沒做完的：{count}題
  same-answer: 這個答案試過了，改一改吧。
  who: 你是誰？
  resume: 我是{name}，接著做（已答{count}題）
  unnamed: 剛才的小朋友
  someone-else: 我剛開始做
  next-child: 換一位小朋友
  hand-in: 交給老師
  waiting: "還沒有送出。這個答案先存在這台裝置上，等老師的電腦收到為止。"
  type-can-go: 請輸入「能走」或「不能走」。
  type-skip: 輸入 s 跳過一題，輸入 go 7 去第 7 題。
  no-such-question: 沒有這個題號。
  unsent: "老師還沒收到的答案：{count} 個。請不要關掉這一頁，並告訴老師。"
  no-reply: "老師的電腦沒有回應。請不要關掉這一頁，並告訴老師。"
  hand-in-confirm: "還有 {count} 題沒做。還是要交嗎？"
  not-me: "這不是我"
  all-sent: "又連上了。老師收到了你所有的答案。"
  or-new-link: "如果老師給了新的 QR 碼，就掃新的。"
  link-replaced: "這個連結已經停用。請掃老師的新 QR 碼，再接著做。"
  moved: "這一頁現在不是你的了。請重新選名字，或者問老師。"
  kept: "還有 {count} 個答案存在這台裝置上，你在這裡接著做時會送出去。"
  whose: "這裡有幾道題是用{name}的名字做的。是誰做的？"
  theirs: "是{name}做的"
  mine: "是我做的，我不是{name}"
  type-first-move: "輸入第一步，例如 a5-d5 或 車九平六。"
  solution: "完整著法"
  play-on: "第一步找對了。接著走，直到取勝。"
  point-not-crossed: "{point}的棋子還沒過河。"
  choose-part: "還有一項沒答：{part}"

hint:
  general: 走了幾格？走出九宮了嗎？落點上有誰？
  advisor: 是斜著走一格嗎？走出九宮了嗎？落點上有誰？
  elephant: 走的是「田」字嗎？過河了嗎？塞象眼了嗎？落點上有誰？
  horse: 走的是「日」字嗎？順著「日」字的長邊走一格，就是馬腿。馬腿上有誰？落點上有誰？
  chariot: 用手指順著線走一走。有棋子擋路嗎？落點上有誰？
  cannon: 數一數中間有幾顆棋子。不吃子，一顆也不能隔；吃子，要剛好隔一顆。
  soldier: 哪邊是它的前面？它過河了嗎？落點上有誰？
  no-piece: 看一看，起點上有誰？
  reason: 再想一想為什麼。
  via-horse: 從馬開始，順著「日」字的長邊走一格，就是馬腿。
  via-elephant: 象眼在起點和落點的正中間。
  via-line: 用手指從起點走向落點。半路上先碰到誰？
  missing: 還沒找完呢。
  extra: 有的點選錯啦。
  more-moves: 這幾步還不夠呢。
  fewer-moves: 還能少走幾步，再找找！
  has-route: 有路可以走，再找找看！
  no-route: 再走一遍看看。每一步都能走嗎？
  find-piece: 看看棋子上的字，再看看顏色。
  find-home: 紅方擺在下面，黑方擺在上面。左右兩邊一樣。
  find-palace: 找一找畫著「米」字的方框。角上、邊上的點也要算。
  captures: 一個一個試。每顆棋子能吃到誰？
  protectors: 假如它是對方的棋子，誰能吃掉它？
  read: 先找到這顆棋子。再看它往哪邊走，走到哪裡。
  tour: 換一顆星星先走，試試看。停在上面才算，路過不算。
  legal: 先在心裡走一走。有誰能吃到自己的帥（將）嗎？將帥照面了嗎？
  escapes: 誰在將軍？試試躲、擋、吃。
  mates: 每一步將軍都試一試。對方能躲、能擋、能吃嗎？
  free: 每個能吃的都試一試，再看看對方能不能吃回來。
  solve: "每一種將軍都試一試，棄子的也試。再想想對方最好的應法。"
  find-crossed: "紅方的家在河的下邊，黑方的家在河的上邊。"

slip:
  result: 答案是「{answer}」，不是「{given}」。
  reason: 原因是「{answer}」，不是「{given}」。
  via-diagonal: 你看的是斜角上的點，馬腿在{answer}。
  via: "{name}：應該是{answer}，不是{given}。"
  not-given: 還少了這個：{answer}。
  missing: 漏掉了：{points}。
  extra: 多選了：{points}。
  marked: 正確答案：{answer}。
  unanswered: 這題還沒做。正確答案：{answer}。

belief:
  ignores-leg: 忘了蹩馬腿
  own-piece-never-blocks: 以為自己的棋子不蹩馬腿
  enemy-never-blocks: 以為對方的棋子不蹩馬腿
  diagonal-leg: 以為馬腿在斜角上
  any-neighbour-blocks: 以為蹩了一條馬腿，哪裡都不能走
  nearby-piece-blocks: 以為旁邊的棋子都會蹩馬腿
  horse-moves-like-elephant: 以為馬也能走「田」字
  horse-stops-at-river: 以為馬不能過河
  lands-on-friend: 以為能吃自己的棋子
  ignores-eye: 忘了塞象眼
  elephant-crosses-river: 忘了相（象）不能過河
  chariot-jumps: 以為車能跳過棋子
  cannon-needs-no-screen: 忘了炮吃子要有炮架
  cannon-jumps-to-empty: 以為炮能跳到空位
  cannon-any-screens: 以為炮隔幾顆棋子都能吃
  soldier-retreats: 忘了兵（卒）不能後退
  soldier-early-sideways: 以為兵（卒）沒過河也能橫著走
  ignores-palace: 忘了帥（將）、仕（士）不能走出九宮
  overlooks-protector: 沒看到保護的棋子
  forgets-facing: 忘了將帥不能照面
  only-general-escapes: 以為只有帥（將）能應將
  any-check-is-mate: 以為將軍就是將死
  ignores-check: 不管自己被不被將軍

advice:
  ignores-leg: 先看馬腿！馬腿上有棋子，馬就過不去。
  own-piece-never-blocks: 自己的棋子也會蹩馬腿。
  enemy-never-blocks: 對方的棋子也會蹩馬腿。馬只能吃落點上的棋子。
  diagonal-leg: 馬腿不在斜角上。順著「日」字的長邊走一格，才是馬腿。
  any-neighbour-blocks: 走一步，只看一條馬腿。別的馬腿上有棋子，沒關係。
  nearby-piece-blocks: 旁邊的棋子不一定擋路。站在這一步的馬腿上，才會蹩馬腿。
  horse-moves-like-elephant: 馬走日，象走田。「日」字長兩格、寬一格。
  horse-stops-at-river: 馬能過河，過去、回來都行。
  lands-on-friend: 先看看落點上有誰。不能吃自己的棋子。
  ignores-eye: 先看象眼！「田」字中間有棋子，相（象）就過不去。
  elephant-crosses-river: 相（象）不能過河，只在自己這邊走。
  chariot-jumps: 車不能跳。半路上有棋子，車就過不去。
  cannon-needs-no-screen: 炮要隔一顆棋子才能吃。這顆棋子就是炮架。
  cannon-jumps-to-empty: 炮不吃子，就不能跳。走到空位，路上不能有棋子。
  cannon-any-screens: 炮只能跳過一顆棋子，兩顆就太多了。
  soldier-retreats: 兵（卒）不能後退，吃子也不行。
  soldier-early-sideways: 兵（卒）過了河，才能橫著走。
  ignores-palace: 帥（將）和仕（士）都不能走出九宮。
  overlooks-protector: 吃子以前先看看，對方能不能吃回來。
  forgets-facing: 將帥不能照面：在同一條直線上，中間一定要有棋子。
  only-general-escapes: 別的棋子也能幫忙：可以擋住，也可以吃掉將軍的棋子。
  any-check-is-mate: 對方躲不開、擋不住、吃不掉，才是將死。
  ignores-check: 走完以後，不能讓對方吃到自己的帥（將）。放手以前先看一看。

score:
  right: "對 {count} 題"
  partly-right: "部分對 {count} 題"
  wrong: "錯 {count} 題"
  not-done: "{count} 題未做"
  not-marked: "{count} 題未批改"
  not-done-heading: "未作答"

report:
  title: 班級報告
  students: 已批改人數
  average: 平均分數
  score: 分數
  misconceptions: 易錯點
  misconceptions-help: 「很可能」指大約九成把握。「有待確認」把握較小，加強練習會再考一考。
  none-found: 沒有發現有規律的錯誤。
  seen-in: 出現在：{labels}
  no-answers: 沒有輸入任何答案。
  results-only: 沒有填寫原因，所以只依結果評分。
  unmarked: 答案不明，未計分：{labels}
  grid: 學生與學習重點
  grid-help: 每一欄是一個學習重點，不論它在學生的學習單上排第幾題。
  cell-right: 答對
  cell-empty: 未作答
  missed-by: "{count}人中有{missed}人做錯過這類題"
  slips: 帶回家的回饋單
  all-right: 全部答對，太棒了！
  remember: 記住
  look-again: 再看一次
  follow-up: 再多練習
  who-needs-help: 誰需要幫助
  likely: 很可能
  possible: 有待確認
  guessing: 像是在猜答案
  guessing-help: 答案沒有規律，或是全都一樣。陪孩子一起做一題吧。
  no-pattern: 錯題或空白較多，看不出規律
  doing-well: 這次不需要幫助
  seen-earlier: 以前的練習中出現過
  reteach: 明天再講一講
  other-ideas: 其他學習重點
  topics-help: 格子裡是學生答錯的題目，題號和他自己的學習單一致。
  also: 還有
  your-board: 你答錯過的一題
  state-not-given: 未派發
  state-not-marked: 尚未批改
  state-unfinished: 未完成
  state-blank: 空白卷
  unfinished-help: 他們有些答案還不知道，所以不計入平均分。
  out-of: "滿分"
  not-shown-now: "其中只在以前的練習中出現的"
  state-absent: "缺席"
  untried: "還沒做：{labels}"
  blanks-help: "括號裡的題沒有作答。"
  part-marks: "一道題答對一部分，就得一部分分數。"

game:
  rules: 規則：吃掉對方的帥（將）。雙方輪流走，將帥不能照面；雙方共走400步還沒有帥（將）被吃，就是和棋。不判定將死、困斃和重複盤面。
  heading: 第{number}局
  played: 已走步數：{count}。
  red-wins: 紅方吃掉了黑將。
  black-wins: 黑方吃掉了紅帥。
  draw: 走滿400步，和棋。
  unfinished: 沒有帥（將）被吃。
  refused: 第{number}步（第{turn}回合，{side}）：{move}，不能這樣走。
  wrong-turn: 現在輪到{side}走，這是另一方的棋子。
  generals-facing: 走完這一步，將帥會在同一條直線上照面，中間沒有棋子。
  game-over: 這局棋已經結束了。
  general-exposed: 第{number}步（{move}）走完後，自己的帥（將）可能被對方吃掉。比賽規則不允許這樣走。
  rules-standard: "規則：標準。不能送將，無棋可走的一方判負。同一局面出現三次，對局結束：長將或長捉的一方判負，否則和棋。雙方都沒有進攻棋子、六十回合沒有吃子或走滿 400 步，也是和棋。"
  to-move: 輪到{side}走。
  in-check: "{side}被將軍！"
  not-in-check: "{side}沒有被將軍。"
  checked-by: "⟨{from}的⟩{piece}在將軍。"
  ways-out: 應將的走法：{moves}。
  exposed: "走了這一步，⟨{from}的⟩{piece}就能吃掉將帥。"
  is-legal: 這一步可以走。
  checkmate: 將死。{side}勝。
  stalemate: 困斃：{loser}無棋可走，{side}勝。
  perpetual-check: "{loser}長將，{side}勝。"
  repetition: 和棋：同一局面出現了三次。
  out-of-moves: 和棋：步數用完了。
  goal: "{side}勝！"
  going-on: 對局還沒有結束。
  repeated: "這個局面出現兩次了，再出現一次就是和棋。"
  turns-left: 還剩 {count} 回合。
  goal-general: 吃掉對方的將帥。
  goal-mate: "將死對方：將軍，而且對方沒法應將。"
  goal-take-all: 吃光對方的棋子。
  goal-take-one: 先吃掉對方一個棋子。
  goal-take: 先吃掉對方 {count} 個棋子。
  goal-far-rank: 把一個棋子走到對方的底線。
  goal-stars: 落在 {count} 顆星星上。
  goal-hold-out: 堅持 {count} 回合。
  or: 或者：
  to-win: 怎樣贏
  set-up: 照圖擺好棋子。
  coins: 每顆星星上放一枚硬幣，落在上面就拿走。
  first: "{side}先走，然後輪流走。無棋可走就算輸。"
  no-facing: 將帥不能照面。
  no-exposing: 不能讓自己的將帥被將著。
  limit: 雙方各走 {count} 步後算和棋。
  plays: "{side}走 {move}。"
  type-move: 請輸入一步棋，例如 {move}。輸入 undo 悔棋，輸入 q 結束。
  perpetual-chase: "{loser}長捉，{side}勝。"
  dead-position: "和棋：雙方都沒有能過河的棋子。"
  no-capture: "和棋：六十回合沒有吃子。"
  check-warning: "這個局面出現兩次了。{loser}再長將就判負。"
  chase-warning: "這個局面出現兩次了。{loser}再長捉就判負。"

question-kind:
  candidates: 只看走法
  destinations: 能走到哪裡
  attackers: 誰能吃它
  block: 擋住一步棋
  route: 數步數
  find: 找棋子、找位置
  captures: 能吃掉誰
  protectors: 誰保護它
  read: 讀棋譜
  tour: 摘星星
  legal: 對局裡能不能走
  escapes: 應將
  mates: 一步殺
  free: 白吃的棋子
  solve: "幾步殺"

table:
  student: 姓名
  id: 學號
  sheet: 份號
  code: 學習單編號
  wrong: 錯題

review:
  title: 需要核對的答案
  read: 已讀取的學習單
  doubtful: 不確定的答案
  no-doubts: 已讀取的答案都很清楚。
  open-table: 請開啟 {table}。
  no-table: 要得到作答表，請加上 --out 再掃描一次。
  help: 下面每個答案在表裡都是問號。請把問號改成學生的答案；沒有作答就清空這一格。留著問號的題目不計入得分。
  cell: 第 {row} 列，「{label}」欄
  type-move: 填「{yes}」或「{no}」。
  type-number: 填步數，或填「{none}」。
  type-points: 填各個點，例如「{points}」，或填「{none}」。
  differ: 這一頁的幾張圖片不一致。
  photocopies: 這些可能是同一頁的影本，分不清是誰的。請為每位學生各列印一份：
  in-file: "{file}，第 {page} 頁"
  missing: 缺少的頁面
  missing-help: 這些題目在表裡是問號。請補上這幾頁再掃描一次，或直接填寫答案。
  page: 第 {page} 頁：{labels}
  unseen: 一頁也沒有讀到的學生
  unnamed: 沒有姓名的學習單
  unnamed-help: 表裡的姓名欄填的是份號，請改成學生的姓名。
  unread: 沒有讀取的圖片
  blank: 空白頁。如果是紙的背面，不用處理。
  no-code: 讀不到學習單的 QR 碼。如果這是學習單，請重拍：拍到整頁，畫面清晰，光線均勻。
  newer: 這是用較新版本的 xqsheet 列印的，請用那個版本掃描。
  other-sheet: 這是另一份學習單的頁面，請用列印它的那份學習單來掃描。
  other-copy: 題目相同，但不是本班任何人的學習單。請和它所屬的班級一起掃描。
  not-aligned: 找不準棋盤和方框。請把紙放平重拍，畫面要清晰，四角的標記都要拍到。
  bad-file: 無法當作圖片開啟。
  type-first-move: "輸入圈出的兩個點，例如「{points}」。"

idea:
  friend-on-leg: 自己的棋子蹩馬腿
  enemy-on-leg: 對方的棋子蹩馬腿
  other-leg: 棋子在別的馬腿上
  diagonal: 棋子在斜角上
  two-and-two: 馬走成了田字
  river: 過河

progress:
  title: 學習進展
  new: 新出現
  persisting: 仍然存在
  overcome: 已克服
  away: 沒有作答
  left: 已離開
  help: 只有考到某個易錯點的那幾週，才會標出它。
  nothing-yet: 還沒有記錄任何答案。
  family: 給家長
  scores: 每週的成績
  learnt: 以前容易錯，現在會了
  practise: 在家可以一起練一練
  practise-help: 從答案看，這一點可能還不太清楚。擺出這個局面，請孩子講給你聽。
  nothing-to-practise: 從答案裡，沒有發現可以確定的誤解。
  right-of: "{count} 題答對 {right} 題"
  can-do: "孩子已經會的"
  best-so-far: "目前做得最好的"
  try-this: "這一類題錯得最多。請擺出棋盤，和孩子一起走一走，再讓孩子說說為什麼能走或不能走。"

book:
  contents: 目錄
  chapter: 第{number}章
  exercises: 練習
  page: 頁
  answers: 解答
  reading: 怎樣看圖

screen:
  clear: "可以走到那裡。"
  capture: "吃掉了！"
  off-board: "那裡在棋盤外面。"
  soldier-backward: "兵和卒不能後退。"
  leaves-palace: "它不能離開九宮。"
  crosses-river: "象不能過河。"
  soldier-sideways: "過了河才能橫著走。"
  leg-blocked: "馬腿被蹩住了。"
  eye-blocked: "象眼被塞住了。"
  path-blocked: "有棋子擋住了路。"
  path-blocked-cannon: "炮只有吃子才能跳。"
  no-screen: "沒有炮架，不能吃。"
  too-many-screens: "炮只能隔一個棋子。"
  friendly-destination: "那裡是自己的棋子。"
  no-piece: "那裡沒有棋子。"
  generals-facing: "將和帥會照面。"
  general-exposed: "自己的將帥會被將軍。"
  gives-check: "它能吃到將帥，將軍！"
  escaped: "應將成功！"
  mate: "將死了！"
  only-check: "只是將軍，亮著的棋子能應將。"
  no-check: "這一步沒有將軍。"
  free: "白吃！沒有棋子能吃回來。"
  taken-back: "亮著的棋子會吃回來。"
  stands-still: "這道題不能吃它，要繞過去。"
  ticked: "答案有{count}個點，都打了鉤。"
  that-one: "對了！"
  not-that: "不是這個"
  lift: "先點一個要走的棋子。"
  again: "再來"
  back: "上一題"
  read: "讀給我聽"
  leave: "關閉"
  on-devices: "用設備下棋"
  go-on: "好棋！再找下一步。"
  refuted: "對方這樣應，就不能在規定步數內取勝了。點棋盤退回。"
  wins-too: "這樣也能贏！再看另一種走法。"
  stalemate: "對方無棋可走，你贏了！"
  must-check: "這道題每一步都要將軍。"
  do-sheet: "現在來做練習！"
  do-sheet-help: "先看看是不是自己的名字。先用手指走一走，再動筆。"
  go-through: "做完以後：一起對答案"

lesson:
  week: "第{number}周"
  plan: "教案"
  minutes: "{count}分鐘"
  goal: "目標："
  say: "可以這樣說："
  watch: "注意："
  welcome: "開場"
  welcome-help: "拿出一副象棋，問問誰見過，在哪裡見過。"
  look-back: "複習"
  look-back-help: "在應用裡，大屏幕會先顯示本班上次做錯的題。不用應用時，就重講上週的兩道題。"
  show: "講解"
  show-help: "每道題先讓全班舉手表決，再請一個孩子到屏幕上試，最後按「答案」。"
  sheet: "練習"
  sheet-help: "屏幕提示做題時，發下練習，把每道題讀一遍。答案在下一頁。"
  if-wrong: "{labels} 做錯了？"
  play: "下棋"
  play-help: "每兩人一副棋、一張遊戲卡，下完一盤交換顏色。"
  home-help: "課後把本週的圖片發給家長。"
  learnt: "這周學了"
  puzzle: "一起試一試"
  more: "挑戰題"
  more-help: "先做完的孩子可以做挑戰題，不計分。"
  handout-help: "發給每個孩子，讓他們收好："
  at-home: "在家練一練"

handout:
  pieces: "認識七種棋子"
  pieces-help: "紅黑雙方各有十六個棋子。有的棋子，紅方和黑方寫的字不一樣。"
  moves: "棋子走法卡"
  facing: "將帥不能**照面**。在同一條豎線上，中間一定要有棋子。"
  setup: "擺棋"
  setup-1: "帥（將）坐在底線正中間。"
  setup-2: "往兩邊擺：士、象、馬、車。"
  setup-3: "炮擺在馬的前面，隔一個點。"
  setup-4: "五個兵（卒）排一排，隔一個點擺一個。"
  setup-5: "紅方先走。"
  river: "河界"
  palace: "九宮"
  my-stars: "我的星星"
  stars-help: "做完一道題，就塗一顆星。小星星是給挑戰題的。"

certificate:
  title: "象棋學習證書"
  was-in: "在{class}參加象棋學習，特發此證，以資鼓勵。"
  shown: "本學期的答題表明已經學會："
  teacher: "老師"
  board: "認識棋盤和棋子"
  captures: "找到能吃的棋子"
  protecting: "分清有保護和沒保護的棋子"
  reading: "看懂棋譜"
  legal: "判斷一步棋能不能走"
  escapes: "應將"
  mates: "一步殺"
  general: "將帥的走法"
  advisor: "士的走法"
  elephant: "象的走法"
  horse: "馬的走法"
  chariot: "車的走法"
  cannon: "炮的走法"
  soldier: "兵卒的走法"
  work: "本學期答對了 {count} 道題"
