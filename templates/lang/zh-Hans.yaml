# Simplified Chinese. Model-written; no native speaker has read it.

join:
  list: "、"
  sentences: ""
  pair: "{name}：{value}"
  aside: "{text}（{aside}）"

kind:
  general: 帅（将）
  advisor: 仕（士）
  elephant: 相（象）
  horse: 马
  chariot: 车
  cannon: 炮
  soldier: 兵（卒）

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
  general: 帅（将）每次向上、下、左、右走一格，不能斜走。
  advisor: 仕（士）每次斜走一格。
  elephant: 相（象）走“田”字：正好斜走两格。
  horse: 马走“日”字：先直走一格，再向外斜走一格。
  chariot: 车沿一条直线走。
  cannon: 炮沿一条直线走。
  soldier: 兵（卒）每次走一格，不能斜走。

reason:
  clear: 走到空位
  capture: 吃子
  off-board: 出了棋盘
  wrong-shape: 走法不对
  soldier-backward: 后退了
  leaves-palace: 出了九宫
  crosses-river: 过河了
  soldier-sideways: 没过河就横走
  leg-blocked: 蹩马腿
  eye-blocked: 塞象眼
  path-blocked: 有子挡路
  no-screen: 没有炮架
  too-many-screens: 炮架太多
  friendly-destination: 落点有自己的子
  no-piece: 起点没有子

answer:
  "yes": 能
  "no": 不能
  pass: 通过
  fail: 不通过
  none: 无
  cannot: 走不到
  no-points: None

via:
  horse: 马腿
  elephant: 象眼
  line: 中间第一个棋子

why:
  clear-step: "{kind}走到{to}，那里是空位。"
  clear-horse: 马腿{via}没有棋子，{to}也是空位。
  clear-elephant: 象眼{via}没有棋子，{to}也是空位。
  clear-line: 路上没有棋子挡着，{to}也是空位。
  capture-step: "{kind}走到{to}，吃掉{target}。"
  capture-horse: 马腿{via}没有棋子，所以马能吃掉{to}的{target}。
  capture-elephant: 象眼{via}没有棋子，所以相（象）能吃掉{to}的{target}。
  capture-line: 路上没有棋子挡着，所以车能吃掉{to}的{target}。
  capture-screen: 中间只有{via}的{blocker}当炮架，所以炮能吃掉{to}的{target}。
  off-board: 这一步会走到棋盘外面。
  wrong-shape: 这个棋子不是这样走的。
  stays: 停在{from}不动，不算走棋。
  soldier-backward: 兵（卒）不能后退。
  leaves-palace: "{kind}不能出九宫，而{to}在九宫外面。"
  crosses-river: 相（象）不能过河，而{to}在河对岸。
  soldier-sideways: 这个兵（卒）还没过河，只能向前走。
  leg-blocked: "{via}的{blocker}蹩住了马腿。"
  eye-blocked: "{via}的{blocker}塞住了象眼。"
  path-blocked: "{via}的{blocker}挡住了路，车不能跳过棋子。"
  path-blocked-cannon: "{via}的{blocker}挡住了路。炮只有吃子时才能跳。"
  no-screen: 炮要隔一个棋子才能吃子，可是{from}和{to}之间没有棋子。
  too-many-screens: 炮吃子只能隔一个棋子。{from}和{to}之间有{count}个棋子。
  friendly-destination: "{to}的{target}是自己一方的，不能吃自己的棋子。"
  no-piece: "{from}没有棋子可以走。"
  candidates: 这些点符合走法，也都在棋盘内。
  no-enemies: 这里没有对方的棋子。
  block-horse: 马腿在{via}。那里不管有哪一方的棋子，马都过不去。
  block-elephant: 象眼在{via}。那里不管有哪一方的棋子，相（象）都过不去。
  block-line: "{from}和{to}之间任何一点有棋子，都会挡路。"
  block-screen: "{from}和{to}之间再多一个棋子，就有两个炮架了。"
  block-none: 路上没有空位，所以这一步挡不住。
  route: 一条最短的路线：{route}。
  route-here: 棋子已经在那里了。
  route-none: "{piece}怎么走都到不了{to}。"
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
  proposal: "{piece}能这样走吗？"
  proposals: 下面每一步，{piece}能走吗？每次都从图上的局面开始。
  any-proposal: 这一步能走吗？
  any-proposals: 下面每一步能走吗？每次都从图上的局面开始。
  candidates: 如果没有任何阻挡，{from}的{piece}一步能到棋盘上的哪些点？
  destinations: "{from}的{piece}一步能走到哪里？"
  attackers: 哪些棋子能吃掉{from}的{piece}？
  block: "{piece}能走这一步：{move}。在路上哪些空位再放一个棋子，就能挡住它？"
  route: "{piece}从{from}到{to}最少要走几步？其他棋子不动，只有最后一步可以吃子。"
  after: 已经走了：{moves}。图上是走完后的局面。
  short-proposals: 能走到那里吗？
  short-candidates: 只看走法，圈出能到的点。
  short-destinations: 圈出它能走到的点。
  short-attackers: 圈出能吃它的棋子。
  short-block: 圈出放子能挡住它的点。
  short-route: 最少走几步？
  why: 为什么？
  points: 位置
  moves: 步数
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
  by: 从{from}出发：{steps}
  left: 向左{count}格
  right: 向右{count}格
  up: 向上{count}格
  down: 向下{count}格

alt:
  board: 象棋棋盘，红方在下。棋子：{pieces}。
  marked: 标记：{marks}。
  answer: 答案：{answer}。
  stars: "Stars: {points}."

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
  friendly: 己方棋子
  enemy: 对方棋子
  skipped: 未检查
  needs: 要作完整的判断，还要看局面的其余部分、轮到谁走，以及将帅是否安全。
  missing: 缺少的将帅
  footer: 通过局部检查，不代表这步棋合法、安全或能赢。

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
  teaching-positions: 这些是教学用的局面，不是实战棋谱。
  footer: 这里只检查棋子的走法，不看是否被将军、轮到谁走，也不看这步棋好不好。
  mark-mover: 题目问的棋子
  mark-target: 要去的点
  mark-via: 空着的马腿或象眼
  mark-blocker: 挡路的棋子
  grid: 批改表
  grid-help: 在答题表的“错题”（wrong）一列，填上每个学生做错的题号；没有错就填“无”。
  student: 学生
  own-position: 我自己摆的局面
  mark-star: star to land on

title:
  general: 帅（将）的走法
  advisor: 仕（士）的走法
  elephant: 相（象）的走法
  horse: 马的走法
  chariot: 车的走法
  cannon: 炮的走法
  soldier: 兵（卒）的走法

rule:
  general: 帅（将）每次向上、下、左、右走一格，不能走出**九宫**。
  advisor: 仕（士）每次斜走一格，不能走出**九宫**。
  elephant: 相（象）走“田”字，斜走两格，不能过河。正中间的点叫**象眼**，那里不能有棋子。
  horse: 马走“日”字：先直走一格，再向外斜走一格。先经过的点叫**马腿**，那里不能有棋子。
  chariot: 车沿一条直线走，走多远都可以，但不能跳过棋子。
  cannon: 炮走起来和车一样。吃子时，必须正好跳过一个棋子，这个棋子叫**炮架**。
  soldier: 兵（卒）每次向前走一格。过了**河界**以后，还可以横着走。

practice:
  title: 练习
  question: 第{number}题，共{count}题
  questions: 题目
  board: 棋盘。用方向键移动，按回车键选一个点。
  tap-points: 在棋盘上点出这些位置。
  tap-via: 在棋盘上把它点出来。
  choose: 请先答完每一部分。
  check: 检查
  next: 下一题
  right: 答对了！
  right-second: 这次对了！
  try-again: 还不对，再试一次。
  wrong: 不太对。
  explore: 现在随便点一个位置，看看为什么。
  score: 得分：{score}分，满分{count}分
  my-score: 我的得分
  first-tries: 得分只算第一次的回答。
  save: 保存答案，交给老师
  saved: 保存好了。请把文件发给老师。
  name-needed: 请先输入姓名。
  restart: 重新开始
  restart-confirm: 要清除答案，重新开始吗？
  needs-script: 请用浏览器打开这个文件来练习。
  type-result: 输入“能”或“不能”。
  type-reason: 再加上原因的编号：{reasons}。
  type-via: "{name}：再加上它的位置，没有就输入“无”。"
  type-points: 输入位置，例如 b2 c1；没有就输入“无”。
  type-moves: 输入一个数字；走不到就输入“无”。
  type-quit: 输入 q 结束。
  unreadable: 我没看懂你的回答。
  point-blocks: "{point}有棋子的话，会挡住这一步。"
  point-harmless: "{point}有棋子也不会挡路。"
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
  point-unreached: "{side}没有棋子能一步走到{point}。"

hint:
  general: 数数走了几格，别出九宫，再看看落点上有谁。
  advisor: 看看是不是斜走一格，别出九宫，再看看落点上有谁。
  elephant: 先看走法和河界，再看中间的象眼和落点。
  horse: 先看走法。再找马腿：它紧挨着马，在“日”字长边的方向上。最后看落点。
  chariot: 用手指沿着线走一走。有棋子挡路吗？落点上有谁？
  cannon: 数数中间有几个棋子。炮不吃子时，中间不能有子；吃对方的子时，中间要正好有一个。
  soldier: 这个兵（卒）的前方是哪边？它过河了吗？落点上有谁？
  no-piece: 看看这一步的起点。
  reason: 再想想原因。
  via-horse: 马腿在马的上、下、左或右，紧挨着马，在“日”字长边的方向上。
  via-elephant: 象眼在起点和落点的正中间。
  via-line: 从起点沿着线找，找到落点之前的第一个棋子就停下。
  missing: 还有漏掉的。
  extra: 你选的点里有一个不对。
  more-moves: 这么几步还走不到。
  fewer-moves: 还有更短的路线。
  has-route: 有路可以走，再找找！
  no-route: 按你的路线再走一遍。每一步真的都能走吗？
  find-piece: Look at the character on each piece, and at its colour.
  find-home: Red starts at the bottom and Black at the top. Left and right are the same.
  find-palace: Look for the box with a cross in it. Count its corners and its sides too.
  captures: Try each piece in turn. What can it reach?
  protectors: Pretend that it is an enemy. Who could capture it?
  read: Find the piece first. Then see which way it goes, and how far.
  tour: Try the stars in another order. Passing over a star does not count.

slip:
  result: 答案是“{answer}”，不是“{given}”。
  reason: 原因是“{answer}”，不是“{given}”。
  via-diagonal: 你看的是斜角上的点，马腿在{answer}。
  via: "{name}：应该是{answer}，不是{given}。"
  not-given: 答案少了一部分：{answer}。
  missing: 漏掉了：{points}。
  extra: 不该选：{points}。
  marked: 这题批改为错。答案：{answer}。
  unanswered: 没有作答。答案：{answer}。

belief:
  ignores-leg: 什么都挡不住马
  own-piece-never-blocks: 只有对方的棋子才会蹩马腿
  enemy-never-blocks: 只有自己的棋子才会蹩马腿
  diagonal-leg: 马腿是斜角上相邻的点
  any-neighbour-blocks: 一条马腿被蹩，马就哪里都不能走
  nearby-piece-blocks: 马旁边的棋子都会挡住马
  horse-moves-like-elephant: 马也能走“田”字（2+2）
  horse-stops-at-river: 马不能过河
  lands-on-friend: 可以吃自己的棋子
  ignores-eye: 什么都挡不住相（象）
  elephant-crosses-river: 相（象）可以过河
  chariot-jumps: 车可以跳过棋子
  cannon-needs-no-screen: 炮没有炮架也能吃子
  cannon-jumps-to-empty: 炮可以隔子跳到空位
  cannon-any-screens: 炮架有几个都行
  soldier-retreats: 兵（卒）可以后退
  soldier-early-sideways: 兵（卒）没过河也能横走
  ignores-palace: 帅（将）或仕（士）可以出九宫

advice:
  ignores-leg: 马不能跳过棋子。马腿上只要有棋子，这一步就不能走。
  own-piece-never-blocks: 自己的棋子也会蹩马腿，和对方的棋子一样。
  enemy-never-blocks: 对方的棋子也会蹩马腿。马只能吃落点上的棋子。
  diagonal-leg: 马腿不是斜角上的点。它紧挨着马，在“日”字长边的方向上。
  any-neighbour-blocks: 每一步只有一条马腿。别的马腿上有棋子也没关系。
  nearby-piece-blocks: 离得近不一定挡路。只有这一步的马腿上有棋子，才会挡住马。
  horse-moves-like-elephant: 马走“日”：一边两格，另一边一格。两边都是两格的“田”，是相（象）的走法。
  horse-stops-at-river: 马可以自由过河，过去、回来都行。
  lands-on-friend: 看看落点。不能吃自己的棋子。
  ignores-eye: 相（象）不能跳过棋子。“田”字中间的点必须空着。
  elephant-crosses-river: 相（象）只能留在河界自己这一边。
  chariot-jumps: 车不能跳过棋子。到落点之前，路上每个点都必须空着。
  cannon-needs-no-screen: 炮要跳过一个棋子才能吃子，这个棋子就是炮架。
  cannon-jumps-to-empty: 炮只有吃子时才能跳。要走到空位，路上不能有棋子。
  cannon-any-screens: 炮只能跳过一个棋子，两个就太多了。
  soldier-retreats: 兵（卒）不能后退，吃子时也不行。
  soldier-early-sideways: 兵（卒）过了河才能横着走。
  ignores-palace: 帅（将）和仕（士）都不能走出九宫。

report:
  title: 班级报告
  students: 已批改人数
  average: 平均分
  score: 得分
  misconceptions: 常见误解
  misconceptions-help: 每种误解与多少名学生的回答相符。一种误解至少能解释两个回答，才会列出。
  none-found: 没有发现有规律的错误。
  seen-in: 出现在：{labels}
  no-answers: 没有录入任何答案。
  results-only: 没有填写原因，所以只按结果评分。
  grid: 学生与知识点
  grid-help: 每一列是一个知识点，不论它在学生的练习卷上排第几题。
  cell-right: 答对
  cell-part: 部分答对
  cell-wrong: 答错
  cell-empty: 未作答
  right-count: 完全答对
  most-missed: 错得最多的知识点
  missed-by: "{count}人中有{missed}人没答对"
  slips: 带回家的反馈条
  all-right: 全都对了，真棒！
  remember: 记住
  look-again: 再看一看
  follow-up: 再练一练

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

question-kind:
  candidates: 只看走法
  destinations: 能走到哪里
  attackers: 谁能吃它
  block: 挡住一步棋
  route: 数步数
  find: finding pieces and points
  captures: what can be captured
  protectors: who protects it
  read: reading a move
  tour: collecting stars

table:
  student: 姓名
  id: 学号
  sheet: 份号
  code: 卷号
  wrong: 错题
