# Traditional Chinese (Taiwan). Model-written; no native speaker has read it.

join:
  list: "、"
  sentences: ""
  pair: "{name}：{value}"
  aside: "{text}（{aside}）"

kind:
  general: 帥（將）
  advisor: 仕（士）
  elephant: 相（象）
  horse: 馬
  chariot: 車
  cannon: 炮（砲）
  soldier: 兵（卒）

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
  general: 帥（將）每次往上、下、左、右走一格，不能斜走。
  advisor: 仕（士）每次斜走一格。
  elephant: 相（象）走「田」字：剛好斜走兩格。
  horse: 馬走「日」字：先直走一格，再往外斜走一格。
  chariot: 車沿著一條直線走。
  cannon: 炮沿著一條直線走。
  soldier: 兵（卒）每次走一格，不能斜走。

reason:
  clear: 走到空位
  capture: 吃子
  off-board: 超出棋盤
  wrong-shape: 走法不對
  soldier-backward: 後退了
  leaves-palace: 出了九宮
  crosses-river: 過河了
  soldier-sideways: 沒過河就橫走
  leg-blocked: 蹩馬腿
  eye-blocked: 塞象眼
  path-blocked: 有子擋路
  no-screen: 沒有炮架
  too-many-screens: 炮架太多
  friendly-destination: 落點有自己的子
  no-piece: 起點沒有子

answer:
  "yes": 能
  "no": 不能
  pass: 通過
  fail: 不通過
  none: 無
  cannot: 走不到
  no-points: None

via:
  horse: 馬腿
  elephant: 象眼
  line: 中間第一顆棋子

why:
  clear-step: "{kind}走到{to}，那裡是空位。"
  clear-horse: 馬腿{via}沒有棋子，{to}也是空位。
  clear-elephant: 象眼{via}沒有棋子，{to}也是空位。
  clear-line: 路上沒有棋子擋著，{to}也是空位。
  capture-step: "{kind}走到{to}，吃掉{target}。"
  capture-horse: 馬腿{via}沒有棋子，所以馬能吃掉{to}的{target}。
  capture-elephant: 象眼{via}沒有棋子，所以相（象）能吃掉{to}的{target}。
  capture-line: 路上沒有棋子擋著，所以車能吃掉{to}的{target}。
  capture-screen: 中間只有{via}的{blocker}當炮架，所以炮能吃掉{to}的{target}。
  off-board: 這一步會走到棋盤外面。
  wrong-shape: 這顆棋子不是這樣走的。
  stays: 停在{from}不動，不算走棋。
  soldier-backward: 兵（卒）不能後退。
  leaves-palace: "{kind}不能出九宮，而{to}在九宮外面。"
  crosses-river: 相（象）不能過河，而{to}在河的對岸。
  soldier-sideways: 這顆兵（卒）還沒過河，只能往前走。
  leg-blocked: "{via}的{blocker}蹩住了馬腿。"
  eye-blocked: "{via}的{blocker}塞住了象眼。"
  path-blocked: "{via}的{blocker}擋住了路，車不能跳過棋子。"
  path-blocked-cannon: "{via}的{blocker}擋住了路。炮只有吃子時才能跳。"
  no-screen: 炮要隔一顆棋子才能吃子，可是{from}和{to}之間沒有棋子。
  too-many-screens: 炮吃子只能隔一顆棋子。{from}和{to}之間有{count}顆棋子。
  friendly-destination: "{to}的{target}是自己這一方的，不能吃自己的棋子。"
  no-piece: "{from}沒有棋子可以走。"
  candidates: 這些點符合走法，也都在棋盤內。
  no-enemies: 這裡沒有對方的棋子。
  block-horse: 馬腿在{via}。那裡不管有哪一方的棋子，馬都過不去。
  block-elephant: 象眼在{via}。那裡不管有哪一方的棋子，相（象）都過不去。
  block-line: "{from}和{to}之間任何一點有棋子，都會擋路。"
  block-screen: "{from}和{to}之間再多一顆棋子，就有兩個炮架了。"
  block-none: 路上沒有空位，所以這一步擋不住。
  route: 一條最短的路線：{route}。
  route-here: 棋子已經在那裡了。
  route-none: "{piece}怎麼走都到不了{to}。"
  find-piece: "The {piece} is here: {points}."
  find-none: There is no {piece} on this board.
  find-home: "The {piece} starts a game here: {points}."
  find-palace: "{side}'s palace is the box with the cross in it. It has nine points."
  no-captures: "{side} cannot capture anything in one move."
  protects: The {piece} on {from} could capture on {to}, so it protects the piece there.
  no-friends: Its own side has no other piece here.
  no-protectors: No piece of its own side could capture on {to}.
  read: "{move} takes the {piece} from {from} to {to}."
  tour-none: The {piece} cannot land on every star.

ask:
  proposal: "{piece}能這樣走嗎？"
  proposals: 下面每一步，{piece}能走嗎？每次都從圖上的盤面開始。
  any-proposal: 這一步能走嗎？
  any-proposals: 下面每一步能走嗎？每次都從圖上的盤面開始。
  candidates: 如果沒有任何阻擋，{from}的{piece}一步能到棋盤上的哪些點？
  destinations: "{from}的{piece}一步能走到哪裡？"
  attackers: 哪些棋子能吃掉{from}的{piece}？
  block: "{piece}能走這一步：{move}。在路上哪些空位再放一顆棋子，就能擋住它？"
  route: "{piece}從{from}到{to}最少要走幾步？其他棋子不動，只有最後一步可以吃子。"
  after: 已經走了：{moves}。圖上是走完後的盤面。
  short-proposals: 能走到那裡嗎？
  short-candidates: 只看走法，圈出能到的點。
  short-destinations: 圈出它能走到的點。
  short-attackers: 圈出能吃它的棋子。
  short-block: 圈出放子能擋住它的點。
  short-route: 最少走幾步？
  why: 為什麼？
  points: 位置
  moves: 步數
  find-piece: Find every {piece}.
  find-home: Where does the {piece} start a game? Find every place.
  find-palace: Which points are {side}'s palace?
  captures: Which pieces can {side} capture in one move?
  protectors: Who protects the {piece} on {from}?
  read: "{side} plays {move}. Where does the piece land?"
  tour: The {piece} on {from} must land on every star. How few moves does it need? It captures nothing.
  short-find-piece: Circle every {piece}.
  short-find-home: Circle where each {piece} starts.
  short-find-palace: Circle each point of {side}'s palace.
  short-captures: Circle what {side} can capture.
  short-protectors: Circle who protects it.
  short-read: "{side}: {move}. Circle where it lands."
  short-tour: Land on every star. How few moves?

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
  stars: "Stars: {points}."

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
  friendly: 己方棋子
  enemy: 對方棋子
  skipped: 未檢查
  needs: 要做完整的判斷，還要看盤面的其餘部分、輪到誰走，以及將帥是否安全。
  missing: 缺少的將帥
  footer: 通過局部檢查，不代表這步棋合法、安全或能贏。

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
  teaching-positions: 這些是教學用的盤面，不是實戰棋譜。
  footer: 這裡只檢查棋子的走法，不看是否被將軍、輪到誰走，也不看這步棋好不好。
  mark-mover: 題目問的棋子
  mark-target: 要去的點
  mark-via: 空著的馬腿或象眼
  mark-blocker: 擋路的棋子
  grid: 批改表
  grid-help: 在作答表的「錯題」（wrong）欄，填上每位學生答錯的題號；沒有錯就填「無」。
  student: 學生
  own-position: 我自己擺的盤面
  mark-star: star to land on

title:
  general: 帥（將）的走法
  advisor: 仕（士）的走法
  elephant: 相（象）的走法
  horse: 馬的走法
  chariot: 車的走法
  cannon: 炮（砲）的走法
  soldier: 兵（卒）的走法

rule:
  general: 帥（將）每次往上、下、左、右走一格，不能走出**九宮**。
  advisor: 仕（士）每次斜走一格，不能走出**九宮**。
  elephant: 相（象）走「田」字，斜走兩格，不能過河。正中間的點叫**象眼**，那裡不能有棋子。
  horse: 馬走「日」字：先直走一格，再往外斜走一格。先經過的點叫**馬腿**，那裡不能有棋子。
  chariot: 車沿著一條直線走，走多遠都可以，但不能跳過棋子。
  cannon: 炮走起來和車一樣。吃子時，必須剛好跳過一顆棋子，這顆棋子叫**炮架**。
  soldier: 兵（卒）每次往前走一格。過了**河界**以後，還可以橫著走。

practice:
  title: 練習
  question: 第{number}題，共{count}題
  questions: 題目
  board: 棋盤。用方向鍵移動，按輸入鍵選一個點。
  tap-points: 在棋盤上點出這些位置。
  tap-via: 在棋盤上把它點出來。
  choose: 請先答完每個部分。
  check: 檢查
  next: 下一題
  right: 答對了！
  right-second: 這次對了！
  try-again: 還不對，再試一次。
  wrong: 不太對。
  explore: 現在點任何一個位置，看看為什麼。
  score: 得分：{score}分，滿分{count}分
  my-score: 我的分數
  first-tries: 分數只算第一次的回答。
  save: 儲存答案，交給老師
  saved: 儲存好了。請把檔案傳給老師。
  name-needed: 請先輸入姓名。
  restart: 重新開始
  restart-confirm: 要清除答案，重新開始嗎？
  needs-script: 請用瀏覽器開啟這個檔案來練習。
  type-result: 輸入「能」或「不能」。
  type-reason: 再加上原因的編號：{reasons}。
  type-via: "{name}：再加上它的位置，沒有就輸入「無」。"
  type-points: 輸入位置，例如 b2 c1；沒有就輸入「無」。
  type-moves: 輸入一個數字；走不到就輸入「無」。
  type-quit: 輸入 q 結束。
  unreadable: 我看不懂你的回答。
  point-blocks: "{point}有棋子的話，會擋住這一步。"
  point-harmless: "{point}有棋子也不會擋路。"
  point-taken: "{point}不是路上的空位。"
  point-holds: The {piece} is on {point}.
  point-empty: No piece is on {point}.
  point-home: The {piece} starts on {point}.
  point-not-home: The {piece} does not start on {point}.
  point-in-palace: "{point} is in {side}'s palace."
  point-outside-palace: "{point} is not in {side}'s palace."
  point-own: The {piece} on {point} is on the same side.
  point-other-side: The {piece} on {point} is on the other side.
  point-not-read: This move does not end on {point}.
  point-unreached: "{side}沒有棋子能一步走到{point}。"

hint:
  general: 數數看走了幾格，別出九宮，再看看落點上有誰。
  advisor: 看看是不是斜走一格，別出九宮，再看看落點上有誰。
  elephant: 先看走法和河界，再看中間的象眼和落點。
  horse: 先看走法。再找馬腿：它緊鄰著馬，在「日」字長邊的方向上。最後看落點。
  chariot: 用手指沿著線走走看。有棋子擋路嗎？落點上有誰？
  cannon: 數數看中間有幾顆棋子。炮不吃子時，中間不能有子；吃對方的子時，中間要剛好有一顆。
  soldier: 這顆兵（卒）的前方是哪一邊？它過河了嗎？落點上有誰？
  no-piece: 看看這一步的起點。
  reason: 再想想原因。
  via-horse: 馬腿在馬的上、下、左或右，緊鄰著馬，在「日」字長邊的方向上。
  via-elephant: 象眼在起點和落點的正中間。
  via-line: 從起點沿著線找，找到落點之前的第一顆棋子就停下來。
  missing: 還有漏掉的。
  extra: 你選的點裡有一個不對。
  more-moves: 這幾步還走不到。
  fewer-moves: 還有更短的路線。
  has-route: 有路可以走，再找找看！
  no-route: 照你的路線再走一遍。每一步真的都能走嗎？
  find-piece: Look at the character on each piece, and at its colour.
  find-home: Red starts at the bottom and Black at the top. Left and right are the same.
  find-palace: Look for the box with a cross in it. Count its corners and its sides too.
  captures: Try each piece in turn. What can it reach?
  protectors: Pretend that it is an enemy. Who could capture it?
  read: Find the piece first. Then see which way it goes, and how far.
  tour: Try the stars in another order. Passing over a star does not count.

slip:
  result: 答案是「{answer}」，不是「{given}」。
  reason: 原因是「{answer}」，不是「{given}」。
  via-diagonal: 你看的是斜角上的點，馬腿在{answer}。
  via: "{name}：應該是{answer}，不是{given}。"
  not-given: 答案少了一部分：{answer}。
  missing: 漏掉了：{points}。
  extra: 不該選：{points}。
  marked: 這題批改為錯。答案：{answer}。
  unanswered: 沒有作答。答案：{answer}。

belief:
  ignores-leg: 什麼都擋不住馬
  own-piece-never-blocks: 只有對方的棋子才會蹩馬腿
  enemy-never-blocks: 只有自己的棋子才會蹩馬腿
  diagonal-leg: 馬腿是斜角上相鄰的點
  any-neighbour-blocks: 一條馬腿被蹩，馬就哪裡都不能走
  nearby-piece-blocks: 馬旁邊的棋子都會擋住馬
  horse-moves-like-elephant: 馬也能走「田」字（2+2）
  horse-stops-at-river: 馬不能過河
  lands-on-friend: 可以吃自己的棋子
  ignores-eye: 什麼都擋不住相（象）
  elephant-crosses-river: 相（象）可以過河
  chariot-jumps: 車可以跳過棋子
  cannon-needs-no-screen: 炮沒有炮架也能吃子
  cannon-jumps-to-empty: 炮可以隔子跳到空位
  cannon-any-screens: 炮架有幾個都可以
  soldier-retreats: 兵（卒）可以後退
  soldier-early-sideways: 兵（卒）沒過河也能橫走
  ignores-palace: 帥（將）或仕（士）可以出九宮

advice:
  ignores-leg: 馬不能跳過棋子。馬腿上只要有棋子，這一步就不能走。
  own-piece-never-blocks: 自己的棋子也會蹩馬腿，和對方的棋子一樣。
  enemy-never-blocks: 對方的棋子也會蹩馬腿。馬只能吃落點上的棋子。
  diagonal-leg: 馬腿不是斜角上的點。它緊鄰著馬，在「日」字長邊的方向上。
  any-neighbour-blocks: 每一步只有一條馬腿。別的馬腿上有棋子也沒關係。
  nearby-piece-blocks: 離得近不一定擋路。只有這一步的馬腿上有棋子，才會擋住馬。
  horse-moves-like-elephant: 馬走「日」：一邊兩格，另一邊一格。兩邊都是兩格的「田」，是相（象）的走法。
  horse-stops-at-river: 馬可以自由過河，過去、回來都可以。
  lands-on-friend: 看看落點。不能吃自己的棋子。
  ignores-eye: 相（象）不能跳過棋子。「田」字中間的點必須空著。
  elephant-crosses-river: 相（象）只能留在河界自己這一邊。
  chariot-jumps: 車不能跳過棋子。到落點之前，路上每個點都必須空著。
  cannon-needs-no-screen: 炮要跳過一顆棋子才能吃子，這顆棋子就是炮架。
  cannon-jumps-to-empty: 炮只有吃子時才能跳。要走到空位，路上不能有棋子。
  cannon-any-screens: 炮只能跳過一顆棋子，兩顆就太多了。
  soldier-retreats: 兵（卒）不能後退，吃子時也不行。
  soldier-early-sideways: 兵（卒）過了河才能橫著走。
  ignores-palace: 帥（將）和仕（士）都不能走出九宮。

report:
  title: 班級報告
  students: 已批改人數
  average: 平均分數
  score: 分數
  misconceptions: 迷思概念
  misconceptions-help: 每種迷思與多少位學生的回答相符。一種迷思至少能解釋兩個回答，才會列出。
  none-found: 沒有發現有規律的錯誤。
  seen-in: 出現在：{labels}
  no-answers: 沒有輸入任何答案。
  results-only: 沒有填寫原因，所以只依結果評分。
  grid: 學生與學習重點
  grid-help: 每一欄是一個學習重點，不論它在學生的學習單上排第幾題。
  cell-right: 答對
  cell-part: 部分答對
  cell-wrong: 答錯
  cell-empty: 未作答
  right-count: 完全答對
  most-missed: 最多人答錯的學習重點
  missed-by: "{count}人中有{missed}人沒答對"
  slips: 帶回家的回饋單
  all-right: 全部答對，太棒了！
  remember: 記住
  look-again: 再看一次
  follow-up: 再多練習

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

question-kind:
  candidates: 只看走法
  destinations: 能走到哪裡
  attackers: 誰能吃它
  block: 擋住一步棋
  route: 數步數
  find: finding pieces and points
  captures: what can be captured
  protectors: who protects it
  read: reading a move
  tour: collecting stars

table:
  student: 姓名
  id: 學號
  sheet: 份號
  code: 學習單編號
  wrong: 錯題
