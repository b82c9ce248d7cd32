# Model-written; no native speaker has read it. en.yaml says what the sections hold.

app:
  language_name: 简体中文
  language: 语言
  menu: 菜单
  classes: 班级
  lessons: 课程
  editor: 棋盘编辑
  back: 返回
  save: 保存
  saved: 已保存。
  delete: 删除
  print: 打印
  working: 正在处理…
  offline: 程序没有在运行，所以没有保存。请重新启动 xqsheet，并使用它打开的页面。
  link_lost: 连不上老师的电脑。请检查无线网络。
  needs_token: 此页面已锁定。请重新启动 xqsheet，并使用它打开的页面。
  not_found: 找不到这一项了。请返回并刷新页面。
  not_arrived: 内容没有完整送达。请重试，并确认磁盘还有空间。
  too_much: 一次发送的内容太多。请分几次发送。
  too_busy: 请求太多了。请等一分钟。
  went_wrong: 出了问题：
  on_line: 文件第 {line} 行有错：
  name_needed: 请输入名称。
  bad_name: 文件不能用这个名称。请用不超过 60 个文字、数字或空格。
  number_needed: 请输入 {least} 到 {most} 的整数。
  date_needed: 请选择日期。
  file_needed: 请先选择文件。
  welcome: 欢迎
  welcome_help: 先添加班级。以后每周给每个孩子打印一张练习，拍照批改，再看看谁在哪里需要帮助。
  folder: "你的班级和练习保存在"
  student_count: 学生：{count} 人
  latest: 最近：{name}
  new_class: 新建班级
  class: 班级
  class_name: 班级名称
  create_class: 保存班级
  paste_names: 输入或粘贴姓名，每行一个
  or_list: 或者使用学校的名单
  choose_list: 选择或拖入 Excel、CSV 文件
  one_list: 既有姓名又有文件。要用文件，请清空此框；要用姓名，请刷新页面。
  check_names: 核对名单
  check_these: "这些对吗？"
  check_help: "还没有保存。可以在这里改正姓名，不在班里的请取消勾选。"
  id: 学号
  hints: 读取选项
  header_row: 表头所在行（0 为没有）
  name_column: 姓名所在列
  id_column: 学号所在列
  skip_rows: 要略过的行
  keep_rows: 要保留的行
  rows_needed: 请输入行号，例如 1, 12。
  tab: 工作表
  wrong_column: 错题所在列
  ignore_column: 要略过的列
  ticks: 打钩表示
  blanks: 空格表示
  encoding: 文件编码
  backup: 保存备份
  restore: 恢复备份
  choose_backup: 选择或拖入备份文件（.xqclass）
  restore_help: 留空则用文件名。不会覆盖任何班级。
  manage_class: 重命名或删除这个班级
  manage_class_help: 改名或删除会停止这个班级的共享。已删除的班级仍留在文件夹里，姓名和成绩都在。
  delete_class: 删除这个班级
  delete_class_confirm: 删除{name}？之后可以在首页找回。
  deleted: 已删除。可以在下方找回。
  deleted_classes: 已删除的班级
  bring_back: 找回
  students: 学生
  add_students: 添加学生
  students_help: 改名或离班的学生，成绩都会保留。离班后不再发练习。
  rename: 改名
  leaves: 离班
  returns: 回班
  erase: 永久删除
  erase_confirm: 永久删除{name}及其全部答案和图片？此操作无法撤销。
  erased: 已删除。以前保存的备份里仍有这名学生。
  gradebook: 成绩册
  other_sheet: "其他练习纸"
  assignments: 作业
  no_assignments: 发给这个班的每份练习都会列在这里。
  marked: 已批改
  to_check: 待确认：{count}
  manage_sheets: 重命名或删除我的练习
  manage_sheets_help: 已删除的练习仍留在文件夹里，可以在这里找回。已布置的作业不受影响。用旧名引用练习的书，改正后才能打开。
  deleted_sheets: 已删除的练习
  own_sheets: 我的练习
  taught: 已发过
  make: 生成新题
  mix: 选题组卷
  draw: 自己摆棋出题
  which_pieces: 练哪些棋子？
  which_questions: 出哪些题型？
  which_question: 题型
  proposals: 能不能走
  choose_one: 请至少选一项。
  level: 难度
  level_starter: 入门
  level_easy: 简单
  level_medium: 中等
  level_hard: 较难
  with: 还可以出现的棋子
  title: 练习标题
  count: 棋盘数（6 个占一面）
  shuffle: 换一批
  choose_exercises: 打开一课，勾选想要的题目。
  preview: 预览
  assign: 给每个孩子做一份
  assign_help: 每份都印有学生姓名。全班棋盘相同，只需一份答案。
  no_class: 要打印带姓名的练习并批改，请先添加班级。
  class_needed: 请选择班级。
  more_choices: 更多选项
  sheet_name: 在列表中的名称
  paper: 纸张
  layout: 版式
  layout_grid: 方格版，可拍照批改
  layout_standard: 写理由，人工批改
  spares: 备用卷
  variants: 不同版本数
  plain: 黑白
  review: 加入各人的易错题复习
  print_one: 打印一份空白卷
  edit: 修改题目
  keep_sheet: 存入我的练习
  print_help: "请选 {paper} 纸、双面、100% 打印。要存成文件，请选“另存为 PDF”。"
  pinyin: 加拼音
  hand_out: 发练习
  print_copies: 打印学生卷
  print_key: 打印答案
  share_practice: 用平板或手机作答
  practice_help: 孩子扫描二维码，再选自己的姓名。第一次作答的结果会随时显示在下面。
  share_photos: 用手机传照片
  photos_help: 用手机扫描这个码，然后拍照，每次最多四页。
  network: 网络
  network_help: 设备要和这台电脑连同一个无线网络。如果 Windows 询问，请允许访问。
  no_network: 只有这台电脑能打开此链接。请连上无线网络后重新共享。
  stop_sharing: 停止共享
  link_ended: 这个链接现在不能用。请向老师要新的。
  is_you: 你是{name}吗？
  name_in_use: 这个名字已经有人选了。如果是你的，请找老师。
  thanks: 交好了，谢谢你！
  at_work: 作答中
  handed_in: 已交
  release: "解锁"
  released: 这个姓名可以在任何设备上重新选择，答案仍保留。
  send_photos: 传照片
  camera_help: 最多四页并排摊平，不要重叠，让它们占满画面。
  take_photo: 拍照
  choose_photos: 选择照片
  mark: 批改
  drop_photos: 选择或拖入照片、扫描件
  copies_read: 已读取 {count} 份。
  not_read: "{files}：{said}"
  mark_by_key: 点选错题
  by_table: 用表格登记
  empty_table: 下载空白表格（Excel）
  choose_table: 选择或拖入填好的表格
  paste_rows: 或者粘贴孩子发来的文字
  record: 登记成绩
  rows_recorded: 已登记 {count} 人。
  doubts_help: "有些照片不清楚，或与已有的成绩不一致。你看过之前它们不计分，原有的成绩不变。"
  settle_help: 看看每张图，点选孩子想答的内容。
  as_scanned: 扫描到的答案
  these_points: 就是我点的这些点
  tap_points: 请先在空白棋盘上点出孩子圈的点。
  left_blank: 没有作答
  right: 对
  wrong: 错
  mark_help: 这是这个孩子那一份的答案。请点选答错的题。
  save_next: 保存，下一位
  skip: 跳过
  undo_hand_in: 撤销这份答卷
  undo_confirm: "撤回 {name} 这份练习的答案？以后可以恢复。"
  undone: "答案已撤回，可以在下面恢复。"
  marks_help: 点姓名可以查看、改正成绩，或撤销答卷。
  spare: 备用卷 {name}
  spares_help: 备用卷可按页脚的编号辨认。请选择是谁用的。
  whose_spare: 读到一份备用卷。是谁的？
  give: 给这个孩子
  results: 结果
  nothing_marked: 有了答案以后，这里会有报告、反馈条和巩固练习。
  follow_up: 生成巩固练习
  follow_ups_made: 每个孩子的巩固练习都可以打印了。
  change_week: 重命名或删除这份作业
  delete_confirm: "删除 {name}？它的成绩将不再显示，可以在班级页面找回。"
  file_name: 文件名
  unsaved: 未保存
  use_sheet: 打印或发给班级
  comments_lost: 这个文件里有注释（# 之后的文字），覆盖保存会丢掉它们。要保留，请换个名称保存。
  changed_outside: "你打开之后，这个文件在别处被改过。要替换它吗？两份都要的话，请换个名字保存。"
  in_exercise: 第 {name} 题：{said}
  exercises: 题目
  add_exercise: 加一题
  duplicate: 复制
  earlier: 前移
  later: 后移
  undo: 撤销
  redo: 重做
  place: 摆棋子
  ask: 出题
  move_piece: 移动
  remove_piece: 拿走
  place_help: 选一个棋子，再点棋盘。拖动棋子可以移动。键盘操作：方向键、Enter 和 Delete。
  fen: 或者粘贴 FEN
  set_board: 摆上棋盘
  find_piece: 找出这种棋子
  find_home: 开局位置
  find_palace: 九宫在哪里
  how_moves: 点一个棋子，再点它想去的位置（棋盘外也可以）。再做一次可以增加或去掉一步。
  how_move: 点一个棋子，再点它要去的位置。
  how_piece: 点要问的棋子。
  how_side: 点吃子一方的任意棋子。
  how_stars: 点一个棋子，再逐个点出星星的位置。
  how_palace: 点其中一个九宫。
  unask: 去掉问题
  unasked: 棋子摆好以后，请点“出题”。
  unplay: 去掉先走的着法
  misclaimed: 文件里写的答案和按规则算出的不一样。请改正棋盘，或改用算出的答案。
  reclaim: 改用算出的答案
  own_words: 自己写的文字
  intro: 卷首的规则
  exercise_title: 本题标题
  own_question: 自己写的问题
  explanation: 答案里的讲解
  cancel: 取消
  tell_teacher: 没有保存成功，请告诉老师。
  agree: "是，继续"
  sign_in_name: "文件名里不能有 \\ / : * ? \" < > 或 |。请改用短横线，如 3-B。"
  synced: "如果这个文件夹由 OneDrive 或 iCloud 同步，孩子们的姓名和成绩也会传到那里。"
  ticked: "已勾选："
  some_unticked: "有几行可能不是学生，所以没有勾选。如果是学生，请勾上。"
  pick_names: "姓名在哪一列？"
  second_part: "姓名的后半部分"
  sheets_restored: "加入“我的练习”的有 {count} 份。"
  recover: "查看最近一份完好的备份"
  recover_help: "这个班级文件已损坏。程序有一份 {time} 的备份，已经检查过。那之后记录的成绩需要重新记录。损坏的文件会保留。"
  use_backup: "恢复到这份备份"
  recovered: "班级已恢复到 {time} 的状态。"
  not_damaged: "这个班级没有损坏。"
  no_daily_backup: "程序没有这个班级的完好备份。请用你自己保存的备份，并起一个新名字。"
  backup_failed: "今天的备份没有做成。"
  resume: "继续：{what}"
  new_link: "换一个新链接共享"
  link_changed: "原来的链接地址现在不能用了。各设备需要重新扫描这个码。"
  nobody_connected: "还没有设备连上。如果连不上，请停止共享，在“网络”里换一个地址，或者改用手机热点。如果 Windows 曾询问防火墙而没有被允许，需要管理员在防火墙里允许 xqsheet。"
  device_not_saved: "设备送来的内容没能保存。"
  pages_missing: "还缺页的学生：{names}"
  dealt_with: "已处理"
  practice_file: "下载可离线使用的练习页"
  given_up: "有撤回的答案"
  make_copy: "做一份"
  nobodys: "没有人用过"
  dismiss_confirm: "撤回从这份备用卷读到的答案？"
  uploads: "已上传的照片和表格"
  uploads_help: "撤销其中一项，成绩就回到没有上传它的样子。"
  undo_upload_confirm: "撤回这次上传的答案？以后可以恢复。"
  upload_undone: "这次上传已撤销。"
  would_change: "还没有保存。这个表格会改动下面的成绩。你亲手改过的不变。"
  made_before: "这个班已经有“{name}”（{date}）。要再做一份吗？"
  way_photo: "照片"
  way_table: "表格"
  way_tap: "你批改的"
  way_device: "设备作答"
  way_earlier: "来自旧版本"
  saved_marks: "已保存 {name} 的成绩：{score}"
  other_copy: "这个孩子写在了同学的卷子上"
  other_copy_help: "两人交换卷子，上面已有的答案一起交换。再做一次就换回来。"
  whose_copy: "谁的卷子？"
  exchanged: "两人的卷子已交换。"
  counts_now: "目前算数的是："
  photo_says: "这张照片看起来是：{answer}"
  photo_unclear: "后来的这张照片不清楚。"
  pages_read: "{name}：第 {pages} 页"
  still_missing: "还缺 {count} 人：{names}"
  pile_done: "所有人的卷子都齐了，可以放下了。"
  the_sheet: "练习页"
  piece_set: "棋子样式"
  set_traditional: "繁体字"
  set_simplified: "简体字"
  set_letters: "字母"
  turned: "我自己的棋盘也翻转并打乱"
  words_may_not_fit: "这个棋盘改过了。下面的文字还合适吗？"
  keep_words: "保留"
  drop_words: "删除"
  one_side: 六个棋盘，单面
  all_boards: 全部棋盘
  different: 给邻座不同的卷子
  print_one_side: 请选择 {paper} 纸、单面、100% 比例。要存成文件，请选择“另存为 PDF”。
  games: 对局
  game: 玩什么
  referee: 裁判
  pair: 给全班配对
  against: 对手
  a_classmate: 同学
  strength_1: 电脑 1：第一盘棋
  strength_2: 电脑 2：学期末
  strength_3: 电脑 3：会算几步
  computer: 电脑 {strength}
  who_is_here: 谁在场
  shares_device: 每对共用一台设备
  share_games: 在平板或手机上下棋
  games_help: 学生扫描这个码，再选自己的名字。下面可以看到每一盘棋。
  download_games: 保存全部对局（PGN）
  take_back: 悔一步棋
  one_game: 单独开一盘：在这个屏幕上或设备上下
  anybody: 在这个屏幕前的人
  start_game: 开始对局
  game_cards: 可打印的游戏卡，用于实体棋盘
  games_going_on: 还没下完的对局：{count} 盘。它们会按现状保存。要重新配对吗？
  two_players: 请选两个不同的人。
  player_freed: 这个名字可以在任何设备上重新选了。
  no_game: 请等老师给你安排对局。
  not_your_turn: 等一等，还没轮到你。
  play_again: 再下一盘
  try_move: 试走一步
  whose_turn: 轮到哪一方？
  generals_alone: 只留将帅
  all_pieces: 全部 32 个棋子
  how_turn: 点一下轮到走棋的一方的任意棋子。棋盘上要有帅和将。
  game_questions: 关于将军的题（不限棋子）
  missed_sheet: 把漏掉的好棋做成练习
  nothing_missed: "最近的对局里，没有孩子错过一步杀或白吃的棋子。只查找双方都有将帅的对局。"
  built_in_sheets: "更多练习纸"
  this_week: "本周"
  week_before: "上一周"
  week_after: "下一周"
  game_card: "游戏卡"
  home_picture: "给家长的图片"
  certificates: "证书"
  on_screen: "在大屏幕上讲"
  set_pictures: "图画加汉字"
  out_of_date: "没有保存：打开这个页面以后，内容有了变化。"
  fact_changed: "{what}：从 {before} 变为 {after}"
  fact_touched: "{what}：有变动，现在是 {after}"
  look_again: "查看现在的内容"
  latest_answer: "最近的答案"
  their_copy: "用的卷子"
  moves_played: "已走步数"
  being_played: "正在下"
  course: "课程"
  built_in_course: "内置课程"
  use_course: "使用这个课程"
  course_help: "已经打印的各周，题目、教案和成绩都不变。"
  course_kept: "这个班继续使用上次读到的课程。"
  make_this_week: "设为本周"
  class_look: "语言、纸张和棋子"
  class_look_help: "这个班的练习、大屏幕、对局和证书都按这里的设置。已有答案的练习不会改变。"
  later_assignments: "较新的作业"
  earlier_assignments: "较早的作业"
  deleted_assignments: "已删除的作业"
  set_aside: "暂不计分的答案"
  set_aside_help: "这些答案已被撤回，恢复以后才计分。同一题做过两次的，按第一次计分。"
  aside_upload: "已撤销的上传"
  aside_paper: "已撤销的交卷"
  aside_tries: "设备上点了“这不是我”"
  aside_spare: "没人用过的备用卷"
  restore_answers: "恢复"
  restored: "已恢复。"
  counts_again: "已恢复"
  set_aside_again: "再次撤回"
  keep_mark: "保留原来的"
  partly_right: "部分对：{score}"
  go_on_as: "我是{name}，继续"
  whose_answers: "刚才有人用“{name}”这个名字答了题。是谁答的？"
  they_answered: "是{name}答的"
  i_answered: "是我答的，我是{name}"
  name_moved: "这个名字现在在别的设备上。请选你的名字，或者问老师。"
  game_going_on: "{red} 和 {black} 正在对局。要停下吗？走过的棋会保留，以后可以接着下。"
  unfinished_games: "没下完的对局：{count}"
  resume_game: "接着下"
  delete_for_good: "永久删除"
  delete_for_good_confirm: "永久删除 {name}，连同所有名字、成绩和每日备份？删除后无法恢复。"
  deleted_for_good: "已永久删除。你自己保存的备份里仍有这个班。"
  open_folder: "打开这个文件夹"
  folder_not_opened: "无法从这里打开文件夹，它的位置写在上面。"
  layout_record: "带检查记录"
  set_usual: "随语言而定"
  aside_moved: "已转给{name}，因为{name}说“是我做的”"
  move_back: "转回"
  restored_unchanged: "已恢复。分数没有变，因为这些题以其他批改为准。"
  childs_answer: "学生答："
  layout_puzzles: "习题页，每页多题"
  per_page: "每页题数"
  window: "棋盘范围"
  window_whole: "整个棋盘"
  window_part: "只画用到的部分"
  bottom: "在下的一方"
  bottom_mover: "走棋的一方"
  word_file: "Word 文件"
  word_file_no_photos: "Word 文件（不能拍照批改）"
  own_puzzles: "导入我的棋题"
  puzzles_help: "每道题都会验算，得出真正的步数和所有能赢的第一步。算不出来的题会保留，但不计分。"
  drop_puzzles: "把文件拖到这里，或点击选择：XQF、PGN 或 FEN 列表"
  paste_puzzles: "或者粘贴 FEN（每行一个）或网页上的东萍棋谱代码"
  pasted_puzzles: "粘贴的内容"
  puzzles_needed: "请选择文件，或粘贴棋题。"
  puzzle_length: "只要几步取胜的题"
  any_length: "不限步数"
  most_puzzles: "最多几道"
  prove_puzzles: "生成练习纸"
  no_one_move: "圈的不是一步棋：算错"
  second_side: "挑战题"
  save_screen: "把大屏幕存成文件"
  mates_book: "接下来：《象棋杀法》"
  more_not_marked: "挑战题不计分，已经略过。"
  find_crossed: "谁过了河"
  how_crossed: "点一下它们过河以后所在的半边棋盘。"
  add_generals: "走一步试试。摆上将和帅，还能判断将军和将死。"
  empty_board: "清空棋盘"
  site_address: "网站地址"
  site_address_help: "填好以后，反馈条和发给家长的图片会带上二维码，家庭作业也可以带。孩子用手机就能对答案。"
  bad_site: "请输入以 https:// 开头的网址，不能有 ? 或 #，最多 150 个字符。"
  with_link: "家庭作业：带对答案的二维码"
  site_title: "少儿学象棋"
  site_help: "不用安装，什么都不会上传。打开过一次，没有网络也能用。"
  site_failed: "没有成功。请刷新页面再试一次。"
  site_check: "查一查"
  site_check_help: "摆一个局面，走一步，看看能不能走、为什么。"
  site_learn: "学一学"
  site_learn_help: "十六周，从认识棋子到下一整盘，还有杀法练习。"
  site_play: "下棋"
  site_play_help: "小游戏和整盘棋，可以跟电脑下，也可以跟朋友下。"
  site_make: "出练习"
  site_make_help: "给全班打印练习和答案，或者存成 Word 文件。"
  manual: "使用手册（英文）"
  copy_link: "复制链接"
  link_copied: "链接已复制。"
  learn_lesson: "看一看"
  learn_sheet: "做六道题"
  learn_new: "换一组新题"
  stars_help: "一次就答对，得一颗星。星星只存在这台设备上。"
  a_friend: "朋友（用同一台设备）"
  my_side: "我执"
  other_game: "换一个游戏"
  a_week: "课程的一周"
  new_boards: "新出题"
  own_file: "自己的文件"
  all_kinds_of_piece: "所有棋子"
  as_it_is: "按练习原来的样子"
  drop_worksheet: "选择或拖入练习文件，也可以在下面输入"
  worksheet_text: "练习文件（YAML）"
  replace_typed: "这会替换你已经输入的内容。继续吗？"
  file_too_large: "这个文件超过 1 MB，不像是练习文件。请选择 .yaml 文件。"
  save_text: "保存文件"
  learn_lesson_help: "动手走一走棋子，试试看。"
  not_absent: "没有缺席"
  absent_help: "这个孩子记为缺席。收到了答卷再保存。"
  not_on_tablets: "平板上还没有：{names}。请点名字旁边的“{button}”。"
  read_before: "这些以前已经读过：{names}。"
  page_of_assignment: "这一页属于“{name}”。请到那份作业里添加。"

problem:
  cannot-read: 无法读取（{cause}）。
  cannot-write: 无法保存（{cause}）。如果文件已打开请关闭，并确认磁盘还有空间。
  already-exists: 已有同名文件。请换一个名称。
  too-large: 文件超过 64 MB。请拆分。
  not-text: 这不是名单或表格。请另存为 .xlsx 再选择。
  unknown-encoding: 无法确定文件的编码。请另存为 .xlsx，或在“读取选项”里选择编码。
  not-in-encoding: 文件不是 {encoding} 编码。请另存为 .xlsx，或在“读取选项”里换一种编码。
  guessed-encoding: 文件按 {encoding} 读取。如果姓名不对，请在“读取选项”里选择编码。
  empty-picture: 文件是空的。请重新复制。
  not-a-picture: 这不是图片或 PDF 文件。
  phone-picture: 无法读取 {format} 图片。请用“用手机传照片”，或导出为 JPEG。
  other-picture: 无法读取 {format} 图片。请另存为 JPEG。
  damaged-picture: "{format} 文件已损坏。请重新拍照或扫描。"
  pages-cut-short: 文件在第 {count} 页之后中断。请重新扫描其余各页。
  locked-pdf: PDF 有密码。请不加密码重新扫描。
  unusual-tiff: 无法读取这种 TIFF。请扫描成 PDF 或 JPEG。
  scan-too-large: 文件有 {size} MB，超过 512 的上限。每个文件请少扫几页。
  too-many-pages: 文件有 {count} 页，超过 2000 页的上限。每个文件请少扫几页。
  too-many-pixels: 图片太大。请用 200 或 300 dpi 扫描，或用相机的普通尺寸。
  picture-too-long: 图片太长。每页请单独一张图。
  picture-needs-memory: 图片太大，无法打开。请用 200 或 300 dpi 扫描。
  blank-page: 这一页是空白的。如果是背面，不用处理。
  no-page-code: 读不到练习纸的二维码。请重拍：整页、清晰、光线均匀。如果二维码已损坏，请手动批改这个学生。
  newer-page: 这一页是新版 xqsheet 打印的。请用新版批改。
  page-of-other-sheet: 这一页属于别的作业（编号 {code}）。请到那份作业里添加。
  page-of-other-copy: 题目相同（编号 {code}），但不是这份作业里任何人的卷子。
  page-not-aligned: "{whose} 的第 {page} 页有一部分被遮住、没拍全或不清楚。请摊平、不要遮挡，再拍一次。"
  page-repeated: "{whose}的第 {page} 页有 {count} 张图，内容一致，只算一次。"
  pictures-differ: "{whose}的第 {page} 页有 {count} 张图，内容不一致，这些题留给您确认。"
  unnamed-page-repeated: 备用卷 {whose} 的第 {page} 页有 {count} 张图，只算一次。复印件无法区分，请多做几份备用卷。
  photocopies: 备用卷 {whose} 的第 {page} 页有 {count} 张不同的图。复印件无法区分，请多做几份备用卷。
  second-copy: "{whose}已有另一份的答案，所以这几页没有登记。请先撤销那份答卷。"
  rank-ten: "{text} 不在棋盘上。横线从 0 数到 9。"
  off-board: "{text} 不在棋盘上。"
  not-a-point: "{text} 不是棋盘上的点（如 e4）。"
  fen-ranks: FEN 应有十行，用 / 分隔。这里有 {count} 行。
  fen-side: "{text} 不是走子方。请在棋盘后写 w 或 b。"
  fen-extra: FEN 里不该有 {text}。
  fen-letter: "{text} 里的 {letter} 不是棋子。FEN 用 K A B N R C P。"
  fen-width: 第 {rank} 行 {text} 有 {count} 个点，应为 9 个。
  no-point-named: "{text} 不是 FEN，也不是“e4 rH”这样的点和棋子。"
  no-piece-named: "{text} 没有写棋子。请粘贴 FEN，或写成 e4 rH。"
  several-points: "{text} 里不止一个点。棋子之间请加逗号。"
  point-taken: "{point} 上有两个棋子。"
  fits-no-piece: "{text} 已对不上任何棋子。请重新点出这步棋。"
  ambiguous-move: "{text} 现在对应不止一个棋子。请重新点出这步棋。"
  unreachable: 实战中{side}的{piece}到不了 {point}。
  one-too-many: "{point} 上{side}的{piece}多了：每方只有 {supply} 个。"
  shared-file: 实战中{side}的{piece}不会在过河前到 {point}，紧挨在另一个前面。
  no-position: 还没有棋子。
  no-question: 还没有问题。请出题，或删除这一题。
  empty-point: 问题问的是 {point}，但那里现在没有棋子。
  played-move-fails: 先走的着法现在走不了了。
  nothing-to-block: 这步棋本来就走不了，不用挡。请选一步能走的。
  read-move-fails: 这步棋走不了。请选一步能走的。
  no-written-form: 这步棋的记法分不清是哪个棋子。请换一步。
  star-count: 有 {count} 颗星，最多 {most} 颗。点星星可以去掉。
  star-on-piece: "{point} 的星星被棋子压住了。请移开棋子。"
  wrong-claim: 文件里第 {label} 题的答案和按规则算出的不一样。请用“修改题目”打开。
  missing-translations: 有 {count} 处文字只能用别的语言显示。
  too-long-for-grid: 有些文字在这种版式里放不下。请改短一些，或换一种版式。
  too-many-exercises: 总题数超过 100000 的上限。请减少。
  nothing-blocks: 这种棋子不会被挡：{pieces}。请选象、马、车或炮。
  out-of-positions: 这个难度下，{piece}的不同局面不够。请减少题数或版本数、提高难度，或多选棋子。
  needs-other-pieces: 这种题还需要别的棋子。请允许出现车、马或炮。
  beyond-starter: 这种题需要的棋子超过入门级的三个。请选“简单”。
  reasons-left-out: 只用这些棋子，{piece}的有些要点练不到。允许出现车、马或炮就可以。
  positions-reused: 这类局面不多，有 {count} 题是重复的。
  few-copies: "{wanted} 份里只能有 {different} 份不同。"
  no-such-exercise: 这份练习已没有第 {text} 题。请刷新页面。
  not-a-spreadsheet: 这不是表格或名单。请把表格另存为 .xlsx。
  broken-workbook: 打不开这个工作簿。请不加密码重新另存为 .xlsx。
  which-tab: 要读哪个工作表：{tabs}？请在“读取选项”里填写。
  which-header: 表头在第 {one} 行还是第 {other} 行？请在“读取选项”里填写。
  which-names: 姓名在哪里：{columns}？请在“读取选项”里填列的字母；姓和名分开时填 B,C 这样。
  empty-header-row: 第 {row} 行是空的，不是表头。
  no-such-column: 没有 {text} 这一列。
  maybe-no-student: "{text} 可能不是学生。请在“读取选项”里略过或保留这些行：{rows}。"
  extra-cell: "{text} 可能被逗号截断了。如果第 {row} 行没错，请在“读取选项”里保留它。"
  maybe-counts: 这些数字可能是错题的数量，而不是题号。如果是题号，请在“读取选项”的错题所在列填 {column}。
  maybe-more-labels: "{text} 可能也是错题。请写在同一格里，或在“读取选项”里略过 {column} 列。"
  only-crosses: 这一行只有叉没有钩。请在“读取选项”里说明空格表示什么。
  tick-undecided: "{text} 可能是孩子的答案，也可能是您的批改。请在“读取选项”里说明打钩表示什么。"
  table-read: 学生 {count} 人，从{first}到{last}，姓名在{names}{ids}{others}{left_out}。
  zeros-unseen: 在这种文件里看不到 {text} 前面有没有 0。请把文件另存为 .xlsx，再选那个文件。
  no-stored-value: 公式没有结果。请用表格软件打开后重新保存。
  failed-formula: 公式的结果是 {text}。请直接输入内容。
  spoilt-cell: "{text} 在保存时丢了字。请重新输入，并另存为 .xlsx。"
  no-answer-column: 找不到答案所在的列。请用空白表格，或在“读取选项”里填错题所在列。
  which-sheet: 有几个学生都叫{name}。请加一列学号。
  which-student: 有几个学生叫（或曾叫）{name}。请给每人填学号。
  counted-once: "{name}的答案出现两次，只算一次。"
  wrong-but-unlisted: "{text} 不对，却没有列在错题里。以这一格为准。"
  right-but-listed: "{text} 是对的，却列在错题里。请改正其中一处。"
  absent-with-answers: 这名学生记为缺席，却有成绩。请改正其中一处。
  maybe-decimal: "{text} 可能是两道题，也可能少了一个 0。请用空格分开题号。"
  multiline-name: 姓名跨了几行。请找找有没有缺少的引号。
  repeated-column: "{heading} 这一列重复了。请只留一列。"
  unknown-column: "{heading} 这一列不是题号。请改正，或在“读取选项”里略过。"
  second-column: "{text} 在第二列。请每行写一个姓名，或在“读取选项”里填姓名所在列。"
  name-missing: 这一行没有姓名。请补上或删除该行。
  repeated-student: 第 {row} 行也有{name}。请只留一个；如果是两个人，请用学号或字母区分。
  no-names: 没有姓名。请每行写一个。
  no-header: 找不到表头。请从空白表格开始填写。
  no-rows: 表格里还没有答案。
  missing-columns: "第 {label} 题和另外 {more} 题没有对应的列，这些题不评分。"
  above-header: "{name}这一行在表头上面。请把表头移到最上面。"
  no-heading: "{text} 所在的列没有表头。请加上表头，或在“读取选项”里略过。"
  made-a-date: 表格软件把这一格变成了日期。请设为文本后重新输入。
  others-copy: "{name}是按{owner}的卷子批改的。如果不是换了卷子，请改正表格。"
  unknown-sheet: 这份作业里没有卷子 {text}。
  unknown-student: 这份作业里没有{name}的卷子。请改正姓名。
  wrong-code: 编号 {text} 与这份卷子的 {code} 不符。表格可能属于别的作业。
  no-such-question: 这名学生的卷子没有这道题。请清空这一格。
  unknown-label: "{text} 不是这名学生卷子上的题号。请写成 3B 7 这样。"
  unreadable-answer: "{text} 不能当作这道题的答案。"
  in-cell: 第 {row} 行 {column} 列{heading}：{message}
  column: "{letter} 列{heading}"
  row: 第 {number} 行（{text}）
  tab: 工作表 {name}
  more: 另外 {count} 项
  ids-in: ，学号在{column}
  also-read: 。还读取了：{headings}
  left-out: 。已略过：{items}
  more-not-shown: 还有 {count} 条没有显示。
  no-class-file: 这不是班级文件，或者文件已不在。
  not-a-class-file: 这不是班级文件。文件没有改动。
  damaged-class-file: "这个班级文件已损坏，没有被改动。请在本程序里恢复备份。不要直接用备份覆盖文件，那样可能连备份也损坏。"
  newer-class-file: 这个班级来自新版 xqsheet。请用新版打开。
  class-file-busy: 别的程序正在使用这个班级，所以没有保存。请重试。
  class-file-unwritable: 无法保存（{cause}）。以前的成绩还在。请确认磁盘还有空间。
  class-too-large: 一个班最多 5000 人。
  not-a-date: "{text} 不是日期。请写成 2026-09-07 这样。"
  cannot-listen: 无法在 {address} 上共享（{cause}）。请检查无线网络。
  copies-alike: 每份的图和顺序都跟你编的一样，这样你写的话才不会变错。
  rule-left-out: 只有单独使用整课时，才会印出这一课的规则和例题。
  renumbered: 你的练习换了题号。请检查提到题号的文字。
  logo-left-out: 这里不会印出练习纸的标志。
  hidden-in-ods: 文件里有隐藏的行或列。请把文件另存为 .xlsx，再选那个文件。
  merged-in-ods: 文件里有上下合并的单元格。请把文件另存为 .xlsx，再选那个文件。
  hidden-rows: 隐藏的行：{count}
  maybe-header: "{text} 是标题还是学生？请填写标题在第几行，没有就填 0。"
  name-taken: 这个名称已经有了。请换一个。
  assignment-exists: 这个名称已经有了。请换一个。
  not-in-class: 找不到这一项了。请返回并刷新页面。
  name-needed: 请输入名称。
  name-too-long: 姓名和学号合计最多 200 个字。
  namesake: "班里会有两个{name}。请给其中一个加上区别的字，或者给两人各填一个学号。"
  has-other-answers: 这个孩子已有另一份的答案。请先撤销那份答卷。
  nothing-marked: 有了答案以后，这里会有报告、反馈条和巩固练习。
  no-students: 这个班还没有学生。请先添加。
  not-an-answer: "{text} 不能当作这道题的答案。"
  interrupted: 已停止，没有保存任何内容。
  far-cells: "有单元格离表格太远。请把文件另存为 .xlsx，再选择它。"
  too-many-cells: "表格超过 2,000,000 个单元格。请把它拆开。"
  parts-left-out: "未读取：{items}。"
  cannot-exchange: "两人中有一人已在设备上或另一份卷子上作答。请先撤销那次提交。"
  zip-of-pictures: 这是压缩包。请先解压，再选择里面的图片。
  another-page: "有一页的二维码读不出来。请把这一页重拍一次：拍全、拍清楚、不要遮挡。二维码坏了的话，请手动批改。"
  needs-one-general: 一局棋必须正好有一个{piece}，这个棋盘上有 {count} 个。
  generals-face: 将帅在同一条直线上照面，对局中不会出现这种局面。
  waiting-side-in-check: "{piece}正被 {from} 的棋子将军，所以应当轮到这一方走。"
  no-game-has: 对局中这个{piece}不可能在 {point}。
  mixed-sides: 这些着法不都是同一方的。请给每一方各用一个棋盘。
  not-in-check: "{side}没有被将军。请加一个将军的棋子。"
  only-stalemates: "{text} 是困毙获胜，不算在答案里。请给对方加一个能走的棋子。"
  no-theme: 这些题需要别的棋子。请允许车、马、炮出现。
  hidden-answers: "有些答案在隐藏的列里：{columns}。请取消隐藏这些列，或删除它们。"
  maybe-garbled: "{text} 不像是名字。请把文件另存为 .xlsx，或在“读取选项”里选择编码。"
  score-changed: "{name}：从 {before} 变为 {after}{questions}"
  in-questions: "（第 {labels} 题）"
  corrections-kept: "{name}：这些题以你的批改为准，没有采用表格：{labels}。"
  absence-not-recorded: "{name} 已有答案，所以没有记为缺席。请先撤销交卷。"
  question-too-small: "第 {board} 题的问题太长，在这种版式里字会小得孩子看不清。请缩短，或换一种版式。"
  out-of-date: "没有保存：打开这个页面以后，内容有了变化。"
  no-win-found: "没有找到杀法。{ruled_out} 步以内不能取胜。"
  no-puzzles: "这里没有找到棋题。请用 XQF、带局面的 PGN、东萍棋谱代码，或每行一个 FEN 的列表。"
  no-such-length: "这些题里没有验算出这个步数的。请换一个步数。"
  fewer-puzzles: "这样的题只有 {count} 道。"
  puzzles-left-out: "有 {count} 道题或文件没有收入，其余的都在练习纸上。"
  puzzles-unproved: "{all} 道题中有 {count} 道未能证明：{numbers}。这些题仍保留，但不计分。"
  lengths-corrected: "这些题标注的步数有误：{numbers}。练习卷上已改为正确的步数。"
  damaged-game: "这个 {format} 棋谱已损坏或不完整，请重新保存或复制。"
  no-starting-position: "这是一整盘棋，没有起始局面，不是棋题。"
  no-move-left: "该走棋的一方已经输了，请检查轮到谁走。"
  damaged-link: "这个链接不完整。请重新扫纸上的二维码，或者复制完整的链接。"
  newer-link: "这个链接不完整，或者来自更新的版本。请联网刷新页面，或者重新扫码。"
  link-too-long: "这个链接太长，不是练习上的。请重新扫纸上的二维码。"
  too-large-for-link: "这份练习题目太多（{count} 道），二维码手机扫不出来。请返回，不带二维码打印。"
  too-many-names: "名单里有 {count} 个名字。一次最多 {most} 个。"
  broken-json: "这个 JSON 文件有错，题目已读入，但没有标题。请重新保存。"
