# Simplified Chinese. Model-written; no native speaker has read it.

join:
  list: "、"
  sentences: ""
  pair: "{name}：{value}"
  aside: "{text}（{aside}）"
  and: "和"
  or: "或"

kind:
  general: 帅（将）
  advisor: 仕（士）
  elephant: 相（象）
  horse: 马
  chariot: 车
  cannon: 炮
  soldier: 兵（卒）
  piece: "棋子"

red:
  side: 红方
  general: 红帅
  advisor: 红仕
  elephant: 红相
  horse: 红马
  chariot: 红车
  cannon: 红炮
  soldier: 红兵

black:
  side: 黑方
  general: 黑将
  advisor: 黑士
  elephant: 黑象
  horse: 黑马
  chariot: 黑车
  cannon: 黑炮
  soldier: 黑卒

shape:
  general: 帅（将）一次走一格，上下左右都行，不能斜着走。
  advisor: 仕（士）一次斜着走一格。
  elephant: 相（象）走“田”字，一次斜着走两格。
  horse: 马走“日”字：先直着走一格，再向外斜着走一格。
  chariot: 车走直线，不拐弯。
  cannon: 炮走直线，不拐弯。
  soldier: 兵（卒）一次走一格，不能斜着走。

reason:
  clear: 走到空位
  capture: 吃掉对方的棋子
  off-board: 不能走出棋盘
  wrong-shape: 走法不对
  soldier-backward: 兵（卒）不能后退
  leaves-palace: 不能走出九宫
  crosses-river: 相（象）不能过河
  soldier-sideways: 没过河不能横着走
  leg-blocked: 蹩马腿
  eye-blocked: 塞象眼
  path-blocked: 有棋子挡路
  no-screen: 没有炮架
  too-many-screens: 隔了不止一个子
  friendly-destination: 不能吃自己的棋子
  no-piece: 起点没有棋子
  generals-facing: 将帅照面
  general-exposed: 自己被将军

answer:
  "yes": 能
  "no": 不能
  pass: 通过
  fail: 不通过
  none: 没有
  cannot: 走不到
  no-points: "都没有"
  can-go: 能走
  cannot-go: 不能走

via:
  horse: 马腿
  elephant: 象眼
  line: 中间第一个棋子

why:
  clear-step: "⟨{to}|落点⟩是空位，{kind}能走过去。"
  clear-horse: "马腿⟨{via}⟩上没有棋子，⟨{to}|落点⟩也是空位。"
  clear-elephant: "象眼⟨{via}⟩上没有棋子，⟨{to}|落点⟩也是空位。"
  clear-line: "没有棋子挡路，⟨{to}|落点⟩是空位。"
  capture-step: "{kind}走一步，吃掉⟨{to}的⟩{target}。"
  capture-horse: "马腿⟨{via}⟩上没有棋子，马能吃掉⟨{to}的⟩{target}。"
  capture-elephant: "象眼⟨{via}⟩上没有棋子，相（象）能吃掉⟨{to}的⟩{target}。"
  capture-line: "没有棋子挡路，车能吃掉⟨{to}的⟩{target}。"
  capture-screen: "⟨{via}的⟩{blocker}是炮架。炮跳过它，吃掉⟨{to}的⟩{target}。"
  off-board: 这样走，就走出棋盘啦。
  wrong-shape: 它不是这样走的。
  stays: "停在⟨{from}|原地⟩不动，不算走了一步。"
  soldier-backward: 兵（卒）不能后退。
  leaves-palace: "⟨{to}|落点⟩在九宫外面，{kind}不能走出九宫。"
  crosses-river: "⟨{to}|落点⟩在河对面，相（象）不能过河。"
  soldier-sideways: 它还没过河，只能向前走。
  leg-blocked: "⟨{via}的⟩{blocker}蹩住了马腿。"
  eye-blocked: "⟨{via}的⟩{blocker}塞住了象眼。"
  path-blocked: "⟨{via}的⟩{blocker}挡住了路，车不能跳过去。"
  path-blocked-cannon: "⟨{via}的⟩{blocker}挡住了路。炮不吃子，就不能跳。"
  no-screen: "⟨{from}和{to}⟩中间没有炮架。炮要隔一个棋子才能吃。"
  too-many-screens: "⟨{from}和{to}⟩中间隔了{count}个棋子。炮吃子，只能隔一个。"
  friendly-destination: "⟨{to}的|那里的⟩{target}是自己的棋子，不能吃。"
  no-piece: "{from}上没有棋子。"
  candidates: 只看走法，棋盘上这些点它能到。
  no-enemies: 这里没有对方的棋子。
  block-horse: 马腿在{via}。放红棋、放黑棋，都会蹩马腿。
  block-elephant: 象眼在{via}。放红棋、放黑棋，都会塞象眼。
  block-line: 棋子放在{from}和{to}中间，就能挡住它。
  block-screen: "{from}和{to}中间再放一个棋子，就隔了两个，炮吃不到了。"
  block-none: 路上没有空位，挡不住它。
  route: 这样走，步数最少：{route}。
  route-here: 它已经在那里啦。
  route-none: "{piece}怎么走都到不了⟨{to}|那里⟩。"
  find-piece: "{piece}在这里：{points}。"
  find-none: 棋盘上没有{piece}。
  find-home: 开始下棋时，{piece}摆在这里：{points}。
  find-palace: "{side}的九宫是画着“米”字的方框，一共有九个点。"
  no-captures: "{side}走一步，什么也吃不到。"
  protects: 对方吃了{to}的棋子，{from}的{piece}能吃回来。这就是保护。
  no-friends: 这里没有它的伙伴。
  no-protectors: 对方吃了{to}的棋子，谁也不能吃回来。
  read: "{move}，就是{piece}从{from}走到{to}。"
  tour-none: "{piece}没办法走到每一颗星星上。"
  no-danger: 走完以后，自己没有被将军。
  escape-step: "{piece}躲开。"
  escape-capture: "{piece}吃掉将军的{target}。"
  escape-block: "{piece}挡住将军。"
  escape-screen: "{piece}走开，炮就没有炮架了。"
  no-escape: 没有办法应将，这就是将死。
  mate: "{piece}这样走就将死了。"
  mate-hemmed-in: 帅（将）被自己的棋子围住，没地方走。
  mate-no-help: 别的棋子挡不住，也吃不到。
  only-check: "这只是将军。⟨{replier}从{from}走到{to}|对方走{reply}⟩就能应将。"
  no-check: "{piece}这样走没有将军。"
  no-mate: "{side}一步将不死对方。"
  free: "{piece}吃掉{target}，对方吃不回来。"
  taken-back: "{target}不能白吃，⟨{from}的⟩{replier}会吃回来。"
  none-free: "{side}没有能白吃的棋子。"
  find-crossed: "{side}过了河的棋子在这里：{points}。"
  find-none-crossed: "{side}的棋子都还没过河。"
  mate-still-check: "走{move}，会被{piece}吃掉将帅。"
  mate-would-face: "走{move}，将帅就照面了。"

ask:
  proposal: "{piece}能这样走吗？"
  proposals: "{piece}能这样走吗？每一步都从图上的位置走起。"
  any-proposal: 能这样走吗？
  any-proposals: 能这样走吗？每一步都从图上的位置走起。
  candidates: 只看走法，别的先不管。{from}的{piece}走一步，能到棋盘上的哪些点？
  destinations: "{from}的{piece}走一步，能到哪些点？"
  attackers: 谁能吃掉{from}的{piece}？
  block: "{piece}想这样走：{move}。棋子放在路上的哪些空位，能挡住它？"
  route: "{piece}从{from}到{to}，最少走几步？别的棋子不动，最后一步才能吃子。"
  after: 刚才走了：{moves}。图上是走完的样子。
  short-proposals: "看箭头，{piece}能这样走吗？"
  short-candidates: "要是没有棋子挡，{piece}能走到哪里？圈一圈。"
  short-destinations: "{piece}一步能走到哪里？圈一圈。"
  short-attackers: "谁能吃掉{piece}？圈一圈。"
  short-block: "棋子放在哪里能挡住{piece}？圈一圈。"
  short-route: "{piece}走到那里，最少几步？打个勾。"
  why: 为什么？
  points: 哪些点
  moves: 走几步
  find-piece: "{piece}在哪里？都找出来。"
  find-home: 开始下棋时，{piece}摆在哪里？都找出来。
  find-palace: "{side}的九宫有哪些点？"
  captures: "{side}走一步，能吃掉哪些棋子？"
  protectors: 谁在保护{from}的{piece}？
  read: "{side}走“{move}”，棋子走到哪里？"
  tour: "{from}的{piece}要在每颗星星上停一下，不能吃子。最少走几步？"
  short-find-piece: "{piece}在哪？都圈出来。"
  short-find-home: 开始时{piece}摆在哪里？都圈出来。
  short-find-palace: 圈出{side}九宫的每个点。
  short-captures: "{side}能吃掉谁？圈一圈。"
  short-protectors: "谁在保护{piece}？圈一圈。"
  short-read: "{side}走“{move}”，走到哪里？圈一圈。"
  short-tour: "摘完星星，最少要几步？打个勾。"
  before-and-after: 刚才走了：{moves}。请按走完以后的图回答。
  check: 谁在将{from}的{piece}？
  legal: 下棋时，可以这样走吗？
  all-legal: 下棋时，可以这样走吗？每一步都从图上的位置走起。
  escapes: "{side}被将军了。棋子走到哪里能应将？把每个点都找出来。"
  mates: "{side}走一步能将死吗？棋子走到哪里能将死？把每个点都找出来。"
  free: "{side}能白吃哪些棋子（对方吃不回来）？都找出来。"
  short-check: 谁在将军？圈一圈。
  short-legal: "下棋时，{piece}能这样走吗？"
  short-escapes: "{side}走到哪里能应将？都圈出来。"
  short-mates: "{side}走到哪里能将死？都圈出来。"
  short-free: "{side}能白吃谁？都圈出来。"
  solve: "{side}先走，{length}取胜。"
  solve-checks: "{side}先走，步步将军，{length}取胜。"
  short-solve: "{side}{length}取胜。圈出先走的棋子和它的落点。"
  short-solve-checks: "{side}步步将军，{length}取胜。圈出先走的棋子和它的落点。"
  study: "{side}先走，找出最好的走法。"
  first-move: "第一步"
  study-moves: "着法"
  screen-proposals: "{piece}一步能走到那里吗？"
  screen-legal: "下棋时，{piece}可以这样走吗？"
  screen-candidates: "要是没有棋子挡，{piece}能走到哪里？"
  screen-destinations: "{piece}一步能走到哪里？"
  screen-attackers: "谁能吃掉{piece}？"
  screen-check: "谁在将军？"
  screen-block: "棋子放在哪里能挡住{piece}？点一点。"
  screen-route: "{piece}最少几步能走到那里？"
  screen-tour: "{piece}最少几步能摘完星星？"
  screen-find-piece: "点出每一个{piece}。"
  screen-find-home: "点出每个{piece}开局时的位置。"
  screen-find-palace: "点出{side}九宫里的每个点。"
  screen-captures: "{side}能吃掉什么？走一走。"
  screen-protectors: "谁在保护{piece}？点一点。"
  screen-read: "{side}：{move}。走出这一步。"
  screen-escapes: "帮{side}应将！把每种走法都走一走。"
  screen-mates: "走出{side}能将死对方的每一步。"
  screen-free: "{side}能白吃什么？走一走。"
  screen-solve: "替{side}走棋，{length}取胜。"
  screen-solve-checks: "替{side}走棋，步步将军，{length}取胜。"
  short-any-proposals: "看箭头，棋子能这样走吗？"
  short-any-legal: "下棋的时候，能这样走吗？"
  find-crossed: "{side}的哪些棋子过了河？"
  short-find-crossed: "{side}谁过河了？都圈出来。"
  screen-find-crossed: "{side}谁过河了？点一点。"

key:
  can-go: "能走。"
  cannot-go: "不能走。"
  move-works: "{move}，可以。"
  move-fails: "{move}，不行。"
  piece-on: "⟨{point}的⟩{piece}"
  candidates: "如果没有棋子挡着，它能到{answer}。"
  destinations: "{piece}能走到{answer}。"
  moves: "{piece}能走{answer}。"
  no-destinations: "{piece}哪里也去不了。"
  attackers: "{answer}能吃掉{piece}。"
  no-attackers: "谁也吃不到{piece}。"
  check: "{answer}在将{piece}的军。"
  no-check: "{piece}没有被将军。"
  block: "在{answer}放一个棋子，就能挡住它。"
  captures: "{side}能吃{answer}。"
  protectors: "{answer}保护着{piece}。"
  count: "最少走{count}步。"
  escapes: "{side}走{answer}，就能应将。"
  mates: "{side}走{answer}，就将死了。"
  free: "{side}能白吃{answer}。"
  and-others: "{move}和另外{count}步"
  circled: "圈{count}个"

puzzle:
  proposals: "棋子能照箭头这样走吗？"
  legal: "下棋时，可以照箭头这样走吗？"
  candidates: "如果没有棋子挡着，框出的棋子一步能到哪些点？"
  destinations: "框出的棋子能怎样走？把着法都写出来。"
  attackers: "哪些棋子能吃掉框出的棋子？"
  check: "哪些棋子在将框出的帅（将）的军？"
  protectors: "哪些棋子保护着框出的棋子？"
  block: "在路上哪些空位放一个棋子，就能挡住这一步？"
  route: "框出的棋子走到圆圈处，最少走几步？只有最后一步可以吃子。"
  tour: "框出的棋子要在每颗星星上停一下，不能吃子。最少走几步？"
  captures: "把能吃子的着法都写出来。"
  escapes: "把能应将的着法都写出来。"
  mates: "一步将死。把能将死的着法都写出来。"
  free: "把能白吃（对方吃不回来）的着法都写出来。"
  solve: "{length}取胜。"
  solve-checks: "步步将军，{length}取胜。"
  study: "找出最好的走法。"

solve:
  lengths: "一步|两步|三步|四步|五步|六步|七步|八步|九步|十步|十一步|十二步"
  turn: "{number}. {move} {reply}"
  last-turn: "{number}. {move}"
  between-turns: "  "
  checkmate: "将死。"
  named-mate: "{name}。"
  stalemate: "困毙：{side}没有被将军，但无棋可走，判负。"
  also: "第一步也可以走{moves}。"
  variation: "变着：{line}"
  unproved: "这是作者给出的着法。每一步都合乎规则，但未经证明，不计分。"
  no-line: "没有经过证明的答案，不计分。"
  no-marks: "不计分"
  no-win: "{side}不能{length}取胜。"
  no-win-checks: "{side}步步将军不能{length}取胜。"
  refuted: "走{move}，{side}应{reply}，就不能在规定步数内取胜。"
  no-check: "{move}没有将军。"
  astray: "第{number}步走错了。{why}"
  unplayable: "第 {number} 回合的{move}不能走。{why}"
  no-such-move: "{side}没有哪一个棋子能这样走。"
  unfinished: "最后一步没有结束对局。"
  shortest: "最快的杀法是 {line}"

mate-name:
  horse-cannon: "马后炮"
  double-cannon: "重炮"
  smothered-palace: "闷宫"
  iron-bolt: "铁门栓"
  stable-horse: "卧槽马"
  corner-horse: "挂角马"
  angler-horse: "钓鱼马"
  side-tiger: "侧面虎"
  double-chariot: "双车错"
  two-soldiers: "二鬼拍门"
  facing-generals: "对面笑"

caption:
  crossed: "过河了"
  palace: "九宫"
  home: "{piece}摆在这里"
  captures: "能吃掉它们"
  protectors: "保护着{piece}"
  check: "将军！"
  escapes: "应将的办法"
  mates: "将死！"
  solve: "这样就赢了"

move:
  piece-on: "{point}的{piece}"
  by: 从{from}出发：{steps}
  left: 向左{count}格
  right: 向右{count}格
  up: 向上{count}格
  down: 向下{count}格

alt:
  board: 象棋棋盘，红方在下。棋子：{pieces}。
  marked: 标记：{marks}。
  answer: 答案：{answer}。
  stars: 星星：{points}。
  board-black: "象棋棋盘，黑方在下。棋子：{pieces}。"

record:
  exercise: 练习{id}
  pieces: 棋子
  orientation: 红方在下。竖线从左到右是a到i，横线从下到上是0到9。
  start: 开始时的棋子
  played: 先走了
  later: 之后的局面，重新检查
  proposal: 着法
  board: 能落在棋盘内吗？
  shape: 按它的走法能到吗？
  zone: 按九宫和河界的规定能走吗？
  path: 马腿、象眼或中间的点
  path-horse: 马腿
  path-elephant: 象眼
  path-line: 中间的点
  destination: 落点
  result: 局部检查结果
  reason: 原因
  answer: 答案
  empty: 空位
  friendly: 自己的棋子
  enemy: 对方的棋子
  skipped: 未检查
  needs: 要作完整的判断，还要看局面的其余部分、轮到谁走，以及将帅是否安全。
  missing: 缺少的将帅
  footer: 通过局部检查，不代表这步棋合法、安全或能赢。
  general: 没被将军，也不照面？
  game-result: 对局中的结果
  orientation-black: "黑方在下。竖线从右到左是a到i，横线从上到下是0到9。"

page:
  untitled: 棋子怎么走
  name: 姓名
  date: 日期
  key: 参考答案
  code: 卷号
  legend: 棋子
  example: 例题
  lesson: 学一学
  sources: 规则出处
  teaching-positions: 这些图是练习用的，不是真的对局。
  footer: 这里只看棋子怎么走，不管有没有将军、轮到谁走，也不管走得好不好。
  mark-mover: "要看的棋子"
  mark-via: 空着的马腿或象眼
  mark-blocker: 挡路的棋子
  grid: 批改表
  grid-help: 在答题表的“错题”（wrong）一列，填上每个学生做错的题号；没有错就填“没有”。
  student: 学生
  own-position: 我来摆一摆
  mark-star: 要停的星星
  partial: 这些局面不完整，图上没有画帅和将。
  some-partial: 有的局面不完整，没有画帅或将。
  before: 走之前
  after: 走之后
  practice-link: 自己对答案
  footer-game: 这些题按正式对局的规则来判断，要考虑将军。
  footer-mixed: "第{ids}题按正式对局的规则判断。其余的题只看棋子怎么走。"
  footer-some: 只有问对局、将军、将死和白吃的题才考虑将军。其余的题只看棋子怎么走。
  from-game: 出自{game}，第{turn}回合。
  game-went-on: 实战走的是{move}。
  bottom-red: "红方在下。"
  bottom-black: "黑方在下。"
  bottom-mover: "走棋的一方在下。没有指定一方的题，红方在下。"
  parts: "线头没有封口的地方，棋盘还没有到边。"
  red-to-move: "红先"
  black-to-move: "黑先"
  each-afresh: "每一步都从图上的位置走起。"
  mark-goal: "要到的点"
  as-red-sees: "题目和讲解里的上下左右，都是从红方看的。"
  pieces-left-off: "无关的棋子没有画出。"
  how-to-mark: "棋子站在线的交叉点上。给答案**打勾**，或者把答案的点**圈出来**。"
  try-again-link: "扫码再做一遍"

title:
  general: 帅（将）的走法
  advisor: 仕（士）的走法
  elephant: 相（象）的走法
  horse: 马的走法
  chariot: 车的走法
  cannon: 炮的走法
  soldier: 兵（卒）的走法
  legal: 对局里可以走的棋
  escapes: 应将
  mates: 一步杀
  free: 白吃的棋子
  in-game: 对局中的好棋
  missed: 我们自己的对局
  solve: "杀法练习"

rule:
  general: 将帅不出九宫门。帅（将）一次走一格，上下左右都行，不能走出**九宫**。
  advisor: 士走斜线护将边。仕（士）一次斜着走一格，不能走出**九宫**。
  elephant: 象走田，不过河。相（象）一次斜着走两格。“田”字中间的点叫**象眼**，那里有棋子就过不去。
  horse: 马走日。先直着走一格，再向外斜着走一格。先经过的点叫**马腿**，那里有棋子就过不去。
  chariot: 车走直线。想走几格就走几格，不能拐弯，也不能跳过棋子。
  cannon: 炮翻山。不吃子时，炮和车走法一样。吃子时，要正好跳过一个棋子，它叫**炮架**。
  soldier: 小卒一去不回头。兵（卒）一次向前走一格。过了**河**，还能横着走一格。
  legal: 走完以后，自己不能被**将军**。将帅也不能**照面**。
  escapes: "**应将**有三种办法：躲、挡、吃。对付炮，还可以拆炮架。"
  mates: 将军以后对方没办法应将，就是**将死**。有的题将不死。
  free: 吃掉一个棋子，对方吃不回来，就是**白吃**。
  solve: "找出第一步。不管对方**怎么应**，都要能赢。"

practice:
  title: 练习
  question: 第{number}题，共{count}题
  questions: 题目
  board: 棋盘。用方向键移动，按回车键选一个点。
  tap-points: 在棋盘上点一点。
  tap-via: 在棋盘上点出它。
  choose: 还没答完呢。
  check: 看看对不对
  next: 下一题
  right: 答对了！
  right-second: 这次对了！
  try-again: 还不对，再试一次吧！
  wrong: 没答对，没关系。
  explore: 点一点棋盘，看看为什么。
  score: 得分：{score}分，满分{count}分
  my-score: 我的得分
  first-tries: 只有第一次的回答算分。
  save: 保存答案，交给老师
  saved: 找到下载的文件，发给老师。找不到？就复制下面的文字发给老师。
  name-needed: 先写上你的名字吧。
  restart: 重新开始
  restart-confirm: 要擦掉答案，重新开始吗？
  needs-script: 请用浏览器打开这个文件来练习。
  type-result: 输入“能”或“不能”。
  type-reason: 再加上原因的编号：{reasons}。
  type-via: "{name}：再加上它在哪个点，或者输入“没有”。"
  type-points: 输入这些点，比如 b2 c1，或者输入“没有”。
  type-moves: 输入步数。走不到，就输入“走不到”。
  type-quit: 输入 q 结束。
  unreadable: 我没看懂，再写一次吧。
  point-blocks: 棋子放在{point}，能挡住它。
  point-harmless: 棋子放在{point}，挡不住它。
  point-taken: "{point}不是路上的空位。"
  point-holds: "{point}上是{piece}。"
  point-empty: "{point}上没有棋子。"
  point-home: 开始时，{piece}摆在{point}。
  point-not-home: 开始时，{piece}不摆在{point}。
  point-in-palace: "{point}在{side}的九宫里。"
  point-outside-palace: "{point}不在{side}的九宫里。"
  point-own: "{point}的{piece}是自己的棋子。"
  point-other-side: "{point}的{piece}是对方的棋子。"
  point-not-read: 这一步不是走到{point}。
  point-unreached: "{side}走一步，谁也到不了{point}。"
  copy: 复制文字
  copied: 复制好了。粘贴到消息里，发给老师吧。
  stars: 一共{count}颗星，你得了{stars}颗
  second-tries: 第二次答对的：{count}题
  still-to-do: 还没做完的：{count}题
  same-answer: 这个答案试过了，改一改吧。
  who: 你是谁？
  resume: 我是{name}，接着做（已答{count}题）
  unnamed: 刚才的小朋友
  someone-else: 我刚开始做
  next-child: 换一个小朋友
  hand-in: 交给老师
  waiting: "还没有送出。这个答案先存在这台设备上，等老师的电脑收到为止。"
  type-can-go: 请输入“能走”或“不能走”。
  type-skip: 输入 s 跳过一题，输入 go 7 去第 7 题。
  no-such-question: 没有这个题号。
  unsent: "老师还没收到的答案：{count} 个。请不要关掉这一页，并告诉老师。"
  no-reply: "老师的电脑没有回应。请不要关掉这一页，并告诉老师。"
  hand-in-confirm: "还有 {count} 题没做。还是要交吗？"
  not-me: "这不是我"
  all-sent: "又连上了。老师收到了你所有的答案。"
  or-new-link: "如果老师给了新的二维码，就扫新的。"
  link-replaced: "这个链接已经停用。请扫老师的新二维码，再接着做。"
  moved: "这一页现在不是你的了。请重新选名字，或者问老师。"
  kept: "还有 {count} 个答案存在这台设备上，你在这里接着做时会发出去。"
  whose: "这里有几道题是用{name}的名字做的。是谁做的？"
  theirs: "是{name}做的"
  mine: "是我做的，我不是{name}"
  type-first-move: "输入第一步，例如 a5-d5 或 车九平六。"
  solution: "完整着法"
  play-on: "第一步找对了。接着走，直到取胜。"
  point-not-crossed: "{point}的棋子还没过河。"
  choose-part: "还有一项没答：{part}"

hint:
  general: 走了几格？走出九宫了吗？落点上有谁？
  advisor: 是斜着走一格吗？走出九宫了吗？落点上有谁？
  elephant: 走的是“田”字吗？过河了吗？塞象眼了吗？落点上有谁？
  horse: 走的是“日”字吗？顺着“日”字的长边走一格，就是马腿。马腿上有谁？落点上有谁？
  chariot: 用手指顺着线走一走。有棋子挡路吗？落点上有谁？
  cannon: 数一数中间有几个棋子。不吃子，一个也不能隔；吃子，要正好隔一个。
  soldier: 哪边是它的前面？它过河了吗？落点上有谁？
  no-piece: 看一看，起点上有谁？
  reason: 再想一想为什么。
  via-horse: 从马开始，顺着“日”字的长边走一格，就是马腿。
  via-elephant: 象眼在起点和落点的正中间。
  via-line: 用手指从起点走向落点。半路上先碰到谁？
  missing: 还没找全呢。
  extra: 有的点选错啦。
  more-moves: 这几步还不够呢。
  fewer-moves: 还能少走几步，再找找！
  has-route: 有路可以走，再找找！
  no-route: 再走一遍看看。每一步都能走吗？
  find-piece: 看看棋子上的字，再看看颜色。
  find-home: 红方摆在下面，黑方摆在上面。左右两边一样。
  find-palace: 找一找画着“米”字的方框。角上、边上的点也要算。
  captures: 一个一个试。每个棋子能吃到谁？
  protectors: 假如它是对方的棋子，谁能吃掉它？
  read: 先找到这个棋子。再看它往哪边走，走到哪里。
  tour: 换一颗星星先走，试试看。停在上面才算，路过不算。
  legal: 先在心里走一走。有谁能吃到自己的帅（将）吗？将帅照面了吗？
  escapes: 谁在将军？试试躲、挡、吃。
  mates: 每一步将军都试一试。对方能躲、能挡、能吃吗？
  free: 每个能吃的都试一试，再看看对方能不能吃回来。
  solve: "每一种将军都试一试，弃子的也试。再想想对方最好的应法。"
  find-crossed: "红方的家在河的下边，黑方的家在河的上边。"

slip:
  result: 答案是“{answer}”，不是“{given}”。
  reason: 原因是“{answer}”，不是“{given}”。
  via-diagonal: 你看的是斜角上的点，马腿在{answer}。
  via: "{name}：应该是{answer}，不是{given}。"
  not-given: 还少了这个：{answer}。
  missing: 漏掉了：{points}。
  extra: 多选了：{points}。
  marked: 正确答案：{answer}。
  unanswered: 这题还没做。正确答案：{answer}。

belief:
  ignores-leg: 忘了蹩马腿
  own-piece-never-blocks: 以为自己的棋子不蹩马腿
  enemy-never-blocks: 以为对方的棋子不蹩马腿
  diagonal-leg: 以为马腿在斜角上
  any-neighbour-blocks: 以为蹩了一条马腿，哪里都不能走
  nearby-piece-blocks: 以为旁边的棋子都会蹩马腿
  horse-moves-like-elephant: 以为马也能走“田”字
  horse-stops-at-river: 以为马不能过河
  lands-on-friend: 以为能吃自己的棋子
  ignores-eye: 忘了塞象眼
  elephant-crosses-river: 忘了相（象）不能过河
  chariot-jumps: 以为车能跳过棋子
  cannon-needs-no-screen: 忘了炮吃子要有炮架
  cannon-jumps-to-empty: 以为炮能跳到空位
  cannon-any-screens: 以为炮隔几个棋子都能吃
  soldier-retreats: 忘了兵（卒）不能后退
  soldier-early-sideways: 以为兵（卒）没过河也能横着走
  ignores-palace: 忘了帅（将）、仕（士）不能走出九宫
  overlooks-protector: 没看到保护的棋子
  forgets-facing: 忘了将帅不能照面
  only-general-escapes: 以为只有帅（将）能应将
  any-check-is-mate: 以为将军就是将死
  ignores-check: 不管自己被不被将军

advice:
  ignores-leg: 先看马腿！马腿上有棋子，马就过不去。
  own-piece-never-blocks: 自己的棋子也会蹩马腿。
  enemy-never-blocks: 对方的棋子也会蹩马腿。马只能吃落点上的棋子。
  diagonal-leg: 马腿不在斜角上。顺着“日”字的长边走一格，才是马腿。
  any-neighbour-blocks: 走一步，只看一条马腿。别的马腿上有棋子，没关系。
  nearby-piece-blocks: 旁边的棋子不一定挡路。站在这一步的马腿上，才会蹩马腿。
  horse-moves-like-elephant: 马走日，象走田。“日”字长两格、宽一格。
  horse-stops-at-river: 马能过河，过去、回来都行。
  lands-on-friend: 先看看落点上有谁。不能吃自己的棋子。
  ignores-eye: 先看象眼！“田”字中间有棋子，相（象）就过不去。
  elephant-crosses-river: 相（象）不能过河，只在自己这边走。
  chariot-jumps: 车不能跳。半路上有棋子，车就过不去。
  cannon-needs-no-screen: 炮要隔一个棋子才能吃。这个棋子就是炮架。
  cannon-jumps-to-empty: 炮不吃子，就不能跳。走到空位，路上不能有棋子。
  cannon-any-screens: 炮只能跳过一个棋子，两个就太多了。
  soldier-retreats: 兵（卒）不能后退，吃子也不行。
  soldier-early-sideways: 兵（卒）过了河，才能横着走。
  ignores-palace: 帅（将）和仕（士）都不能走出九宫。
  overlooks-protector: 吃子以前先看看，对方能不能吃回来。
  forgets-facing: 将帅不能照面：在同一条竖线上，中间一定要有棋子。
  only-general-escapes: 别的棋子也能帮忙：可以挡住，也可以吃掉将军的棋子。
  any-check-is-mate: 对方躲不开、挡不住、吃不掉，才是将死。
  ignores-check: 走完以后，不能让对方吃到自己的帅（将）。放手以前先看一看。

score:
  right: "对 {count} 题"
  partly-right: "部分对 {count} 题"
  wrong: "错 {count} 题"
  not-done: "{count} 题未做"
  not-marked: "{count} 题未批改"
  not-done-heading: "未作答"

report:
  title: 班级报告
  students: 已批改人数
  average: 平均分
  score: 得分
  misconceptions: 易错点
  misconceptions-help: “很可能”指大约九成把握。“有待确认”把握较小，巩固练习会再考一考。
  none-found: 没有发现有规律的错误。
  seen-in: 出现在：{labels}
  no-answers: 没有录入任何答案。
  results-only: 没有填写原因，所以只按结果评分。
  unmarked: 答案不明，未计分：{labels}
  grid: 学生与知识点
  grid-help: 每一列是一个知识点，不论它在学生的练习卷上排第几题。
  cell-right: 答对
  cell-empty: 未作答
  missed-by: "{count}人中有{missed}人做错过这类题"
  slips: 带回家的反馈条
  all-right: 全都对了，真棒！
  remember: 记住
  look-again: 再看一看
  follow-up: 再练一练
  who-needs-help: 谁需要帮助
  likely: 很可能
  possible: 有待确认
  guessing: 像是在猜答案
  guessing-help: 答案没有规律，或者全都一样。陪孩子一起做一道题吧。
  no-pattern: 错题或空题较多，看不出规律
  doing-well: 这次不需要帮助
  seen-earlier: 以前的练习中出现过
  reteach: 明天再讲一讲
  other-ideas: 其他知识点
  topics-help: 格子里是学生做错的题，题号和他自己的练习卷一致。
  also: 还有
  your-board: 你做错过的一题
  state-not-given: 未布置
  state-not-marked: 尚未批改
  state-unfinished: 未完成
  state-blank: 空白卷
  unfinished-help: 他们有些答案还不知道，所以不计入平均分。
  out-of: "满分"
  not-shown-now: "其中只在以前的练习中出现的"
  state-absent: "缺席"
  untried: "还没做：{labels}"
  blanks-help: "括号里的题没有作答。"
  part-marks: "一道题答对一部分，就得一部分分数。"

game:
  rules: 规则：吃掉对方的帅（将）。双方轮流走，将帅不能照面；双方共走400步还没有帅（将）被吃，就是和棋。不判定将死、困毙和重复局面。
  heading: 第{number}局
  played: 已走步数：{count}。
  red-wins: 红方吃掉了黑将。
  black-wins: 黑方吃掉了红帅。
  draw: 走满400步，和棋。
  unfinished: 没有帅（将）被吃。
  refused: 第{number}步（第{turn}回合，{side}）：{move}，不能这样走。
  wrong-turn: 现在轮到{side}走，这是另一方的棋子。
  generals-facing: 走完这一步，将帅会在同一条竖线上照面，中间没有棋子。
  game-over: 这局棋已经结束了。
  general-exposed: 第{number}步（{move}）走完后，自己的帅（将）可能被对方吃掉。比赛规则不允许这样走。
  rules-standard: "规则：标准。不能送将，无棋可走的一方判负。同一局面出现三次，对局结束：长将或长捉的一方判负，否则和棋。双方都没有进攻棋子、六十回合没有吃子或走满 400 步，也是和棋。"
  to-move: 轮到{side}走。
  in-check: "{side}被将军！"
  not-in-check: "{side}没有被将军。"
  checked-by: "⟨{from}的⟩{piece}在将军。"
  ways-out: 应将的走法：{moves}。
  exposed: "走了这一步，⟨{from}的⟩{piece}就能吃掉将帅。"
  is-legal: 这一步可以走。
  checkmate: 将死。{side}胜。
  stalemate: 困毙：{loser}无棋可走，{side}胜。
  perpetual-check: "{loser}长将，{side}胜。"
  repetition: 和棋：同一局面出现了三次。
  out-of-moves: 和棋：步数用完了。
  goal: "{side}胜！"
  going-on: 对局还没有结束。
  repeated: "这个局面出现两次了，再出现一次就是和棋。"
  turns-left: 还剩 {count} 回合。
  goal-general: 吃掉对方的将帅。
  goal-mate: "将死对方：将军，而且对方没法应将。"
  goal-take-all: 吃光对方的棋子。
  goal-take-one: 先吃掉对方一个棋子。
  goal-take: 先吃掉对方 {count} 个棋子。
  goal-far-rank: 把一个棋子走到对方的底线。
  goal-stars: 落在 {count} 颗星星上。
  goal-hold-out: 坚持 {count} 回合。
  or: 或者：
  to-win: 怎样赢
  set-up: 照图摆好棋子。
  coins: 每颗星星上放一枚硬币，落在上面就拿走。
  first: "{side}先走，然后轮流走。无棋可走就算输。"
  no-facing: 将帅不能照面。
  no-exposing: 不能让自己的将帅被将着。
  limit: 双方各走 {count} 步后算和棋。
  plays: "{side}走 {move}。"
  type-move: 请输入一步棋，例如 {move}。输入 undo 悔棋，输入 q 结束。
  perpetual-chase: "{loser}长捉，{side}胜。"
  dead-position: "和棋：双方都没有能过河的棋子。"
  no-capture: "和棋：六十回合没有吃子。"
  check-warning: "这个局面出现两次了。{loser}再长将就判负。"
  chase-warning: "这个局面出现两次了。{loser}再长捉就判负。"

question-kind:
  candidates: 只看走法
  destinations: 能走到哪里
  attackers: 谁能吃它
  block: 挡住一步棋
  route: 数步数
  find: 找棋子、找位置
  captures: 能吃掉谁
  protectors: 谁保护它
  read: 读棋谱
  tour: 摘星星
  legal: 对局里能不能走
  escapes: 应将
  mates: 一步杀
  free: 白吃的棋子
  solve: "几步杀"

table:
  student: 姓名
  id: 学号
  sheet: 份号
  code: 卷号
  wrong: 错题

review:
  title: 需要核对的答案
  read: 已读取的练习卷
  doubtful: 不确定的答案
  no-doubts: 已读取的答案都很清楚。
  open-table: 请打开 {table}。
  no-table: 要得到答题表，请加上 --out 再扫描一次。
  help: 下面每个答案在表里都是问号。请把问号改成学生的答案；没有作答就清空这一格。留着问号的题不计入得分。
  cell: 第 {row} 行，“{label}”一列
  type-move: 填“{yes}”或“{no}”。
  type-number: 填步数，或填“{none}”。
  type-points: 填各个点，例如“{points}”，或填“{none}”。
  differ: 这一页的几张图片不一致。
  photocopies: 这些可能是同一页的复印件，分不清是谁的。请给每个学生单独打印一份：
  in-file: "{file}，第 {page} 页"
  missing: 缺少的页
  missing-help: 这些题在表里是问号。请补上这几页再扫描一次，或者直接填写答案。
  page: 第 {page} 页：{labels}
  unseen: 一页也没有读到的学生
  unnamed: 没有姓名的练习卷
  unnamed-help: 表里的姓名一栏填的是份号，请改成学生的姓名。
  unread: 没有读取的图片
  blank: 空白页。如果是纸的背面，不用处理。
  no-code: 读不到练习卷的二维码。如果这是练习卷，请重拍：拍全整页，画面清晰，光线均匀。
  newer: 这是用更新版本的 xqsheet 打印的，请用那个版本扫描。
  other-sheet: 这是另一份练习卷的页面，请用打印它的那份练习卷来扫描。
  other-copy: 题目相同，但不是本班任何人的练习卷。请和它所属的班级一起扫描。
  not-aligned: 找不准棋盘和方框。请把纸放平重拍，画面要清晰，四角的标记都要拍到。
  bad-file: 无法作为图片打开。
  type-first-move: "输入圈出的两个点，例如“{points}”。"

idea:
  friend-on-leg: 自己的棋子蹩马腿
  enemy-on-leg: 对方的棋子蹩马腿
  other-leg: 棋子在别的马腿上
  diagonal: 棋子在斜角上
  two-and-two: 马走成了田字
  river: 过河

progress:
  title: 学习进展
  new: 新出现
  persisting: 仍然存在
  overcome: 已克服
  away: 没有作答
  left: 已离开
  help: 只有考到某个易错点的那几周，才会标出它。
  nothing-yet: 还没有记录任何答案。
  family: 给家长
  scores: 每周的成绩
  learnt: 以前容易错，现在会了
  practise: 在家可以一起练一练
  practise-help: 从答案看，这一点可能还不太清楚。摆出这个局面，请孩子讲给你听。
  nothing-to-practise: 从答案里，没有发现可以确定的误解。
  right-of: "{count} 题答对 {right} 题"
  can-do: "孩子已经会的"
  best-so-far: "目前做得最好的"
  try-this: "这一类题错得最多。请摆出棋盘，和孩子一起走一走，再让孩子说说为什么能走或不能走。"

book:
  contents: 目录
  chapter: 第{number}章
  exercises: 练习
  page: 页
  answers: 答案
  reading: 怎样看图

screen:
  clear: "可以走到那里。"
  capture: "吃掉了！"
  off-board: "那里在棋盘外面。"
  soldier-backward: "兵和卒不能后退。"
  leaves-palace: "它不能离开九宫。"
  crosses-river: "象不能过河。"
  soldier-sideways: "过了河才能横着走。"
  leg-blocked: "马腿被蹩住了。"
  eye-blocked: "象眼被塞住了。"
  path-blocked: "有棋子挡住了路。"
  path-blocked-cannon: "炮只有吃子才能跳。"
  no-screen: "没有炮架，不能吃。"
  too-many-screens: "炮只能隔一个棋子。"
  friendly-destination: "那里是自己的棋子。"
  no-piece: "那里没有棋子。"
  generals-facing: "将和帅会照面。"
  general-exposed: "自己的将帅会被将军。"
  gives-check: "它能吃到将帅，将军！"
  escaped: "应将成功！"
  mate: "将死了！"
  only-check: "只是将军，亮着的棋子能应将。"
  no-check: "这一步没有将军。"
  free: "白吃！没有棋子能吃回来。"
  taken-back: "亮着的棋子会吃回来。"
  stands-still: "这道题不能吃它，要绕过去。"
  ticked: "答案有{count}个点，都打了钩。"
  that-one: "对了！"
  not-that: "不是这个"
  lift: "先点一个要走的棋子。"
  again: "再来"
  back: "上一题"
  read: "读给我听"
  leave: "关闭"
  on-devices: "用设备下棋"
  go-on: "好棋！再找下一步。"
  refuted: "对方这样应，就不能在规定步数内取胜了。点棋盘退回。"
  wins-too: "这样也能赢！再看另一种走法。"
  stalemate: "对方无棋可走，你赢了！"
  must-check: "这道题每一步都要将军。"
  do-sheet: "现在来做练习！"
  do-sheet-help: "先看看是不是自己的名字。先用手指走一走，再动笔。"
  go-through: "做完以后：一起对答案"

lesson:
  week: "第{number}周"
  plan: "教案"
  minutes: "{count}分钟"
  goal: "目标："
  say: "可以这样说："
  watch: "注意："
  welcome: "开场"
  welcome-help: "拿出一副象棋，问问谁见过，在哪里见过。"
  look-back: "复习"
  look-back-help: "在应用里，大屏幕会先显示本班上次做错的题。不用应用时，就重讲上周的两道题。"
  show: "讲解"
  show-help: "每道题先让全班举手表决，再请一个孩子到屏幕上试，最后按“答案”。"
  sheet: "练习"
  sheet-help: "屏幕提示做题时，发下练习，把每道题读一遍。答案在下一页。"
  if-wrong: "{labels} 做错了？"
  play: "下棋"
  play-help: "每两人一副棋、一张游戏卡，下完一盘交换颜色。"
  home-help: "课后把本周的图片发给家长。"
  learnt: "这周学了"
  puzzle: "一起试一试"
  more: "挑战题"
  more-help: "先做完的孩子可以做挑战题，不计分。"
  handout-help: "发给每个孩子，让他们收好："
  at-home: "在家练一练"

handout:
  pieces: "认识七种棋子"
  pieces-help: "红黑双方各有十六个棋子。有的棋子，红方和黑方写的字不一样。"
  moves: "棋子走法卡"
  facing: "将帅不能**照面**。在同一条竖线上，中间一定要有棋子。"
  setup: "摆棋"
  setup-1: "帅（将）坐在底线正中间。"
  setup-2: "往两边摆：士、象、马、车。"
  setup-3: "炮摆在马的前面，隔一个点。"
  setup-4: "五个兵（卒）排一排，隔一个点摆一个。"
  setup-5: "红方先走。"
  river: "河界"
  palace: "九宫"
  my-stars: "我的星星"
  stars-help: "做完一道题，就涂一颗星。小星星是给挑战题的。"

certificate:
  title: "象棋学习证书"
  was-in: "在{class}参加象棋学习，特发此证，以资鼓励。"
  shown: "本学期的答题表明已经学会："
  teacher: "老师"
  board: "认识棋盘和棋子"
  captures: "找到能吃的棋子"
  protecting: "分清有保护和没保护的棋子"
  reading: "看懂棋谱"
  legal: "判断一步棋能不能走"
  escapes: "应将"
  mates: "一步杀"
  general: "将帅的走法"
  advisor: "士的走法"
  elephant: "象的走法"
  horse: "马的走法"
  chariot: "车的走法"
  cannon: "炮的走法"
  soldier: "兵卒的走法"
  work: "本学期答对了 {count} 道题"
