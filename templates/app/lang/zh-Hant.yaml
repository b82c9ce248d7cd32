# Model-written; no native speaker has read it. en.yaml says what the sections hold.

app:
  language_name: 繁體中文
  language: 語言
  menu: 選單
  classes: 班級
  lessons: 課程
  editor: 棋盤編輯
  back: 返回
  save: 儲存
  saved: 已儲存。
  delete: 刪除
  print: 列印
  working: 正在處理…
  offline: 程式沒有在執行，所以沒有儲存。請重新啟動 xqsheet，並使用它開啟的頁面。
  link_lost: 連不上老師的電腦。請檢查無線網路。
  needs_token: 此頁面已鎖定。請重新啟動 xqsheet，並使用它開啟的頁面。
  not_found: 找不到這一項了。請返回並重新整理頁面。
  not_arrived: 內容沒有完整送達。請重試，並確認磁碟還有空間。
  too_much: 一次傳送的內容太多。請分幾次傳送。
  too_busy: 請求太多了。請等一分鐘。
  went_wrong: 出了問題：
  on_line: 檔案第 {line} 行有錯：
  name_needed: 請輸入名稱。
  bad_name: 檔案不能用這個名稱。請用不超過 60 個文字、數字或空格。
  number_needed: 請輸入 {least} 到 {most} 的整數。
  date_needed: 請選擇日期。
  file_needed: 請先選擇檔案。
  welcome: 歡迎
  welcome_help: 先新增班級。以後每週給每個孩子列印一張練習，拍照批改，再看看誰在哪裡需要幫助。
  folder: "你的班級和練習儲存在"
  student_count: 學生：{count} 人
  latest: 最近：{name}
  new_class: 新增班級
  class: 班級
  class_name: 班級名稱
  create_class: 儲存班級
  paste_names: 輸入或貼上姓名，每行一個
  or_list: 或者使用學校的名單
  choose_list: 選擇或拖入 Excel、CSV 檔案
  one_list: 既有姓名又有檔案。要用檔案，請清空此欄；要用姓名，請重新整理頁面。
  check_names: 核對名單
  check_these: "這些對嗎？"
  check_help: "還沒有儲存。可以在這裡改正姓名，不在班上的請取消勾選。"
  id: 學號
  hints: 讀取選項
  header_row: 標題所在列（0 為沒有）
  name_column: 姓名所在欄
  id_column: 學號所在欄
  skip_rows: 要略過的列
  keep_rows: 要保留的列
  rows_needed: 請輸入列號，例如 1, 12。
  tab: 工作表
  wrong_column: 錯題所在欄
  ignore_column: 要略過的欄
  ticks: 打勾表示
  blanks: 空格表示
  encoding: 檔案編碼
  backup: 儲存備份
  restore: 還原備份
  choose_backup: 選擇或拖入備份檔（.xqclass）
  restore_help: 留空則用檔名。不會覆蓋任何班級。
  manage_class: 重新命名或刪除這個班級
  manage_class_help: 改名或刪除會停止這個班級的分享。已刪除的班級仍留在資料夾裡，姓名和成績都在。
  delete_class: 刪除這個班級
  delete_class_confirm: 刪除{name}？之後可以在首頁找回。
  deleted: 已刪除。可以在下方找回。
  deleted_classes: 已刪除的班級
  bring_back: 找回
  students: 學生
  add_students: 新增學生
  students_help: 改名或離班的學生，成績都會保留。離班後不再發練習。
  rename: 改名
  leaves: 離班
  returns: 回班
  erase: 永久刪除
  erase_confirm: 永久刪除{name}及其全部答案和圖片？此操作無法復原。
  erased: 已刪除。以前儲存的備份裡仍有這名學生。
  gradebook: 成績冊
  other_sheet: "其他練習紙"
  assignments: 作業
  no_assignments: 發給這個班的每份練習都會列在這裡。
  marked: 已批改
  to_check: 待確認：{count}
  manage_sheets: 重新命名或刪除我的練習
  manage_sheets_help: 已刪除的練習仍留在資料夾裡，可以在這裡找回。已指派的作業不受影響。用舊名引用練習的書，改正後才能開啟。
  deleted_sheets: 已刪除的練習
  own_sheets: 我的練習
  taught: 已發過
  make: 產生新題
  mix: 選題組卷
  draw: 自己擺棋出題
  which_pieces: 練哪些棋子？
  which_questions: 出哪些題型？
  which_question: 題型
  proposals: 能不能走
  choose_one: 請至少選一項。
  level: 難度
  level_starter: 入門
  level_easy: 簡單
  level_medium: 中等
  level_hard: 較難
  with: 還可以出現的棋子
  title: 練習標題
  count: 棋盤數（6 個佔一面）
  shuffle: 換一批
  choose_exercises: 打開一課，勾選想要的題目。
  preview: 預覽
  assign: 給每個孩子做一份
  assign_help: 每份都印有學生姓名。全班棋盤相同，只需一份答案。
  no_class: 要列印有姓名的練習並批改，請先新增班級。
  class_needed: 請選擇班級。
  more_choices: 更多選項
  sheet_name: 在清單中的名稱
  paper: 紙張
  layout: 版式
  layout_grid: 方格版，可拍照批改
  layout_standard: 寫理由，人工批改
  spares: 備用卷
  variants: 不同版本數
  plain: 黑白
  review: 加入各人的易錯題複習
  print_one: 列印一份空白卷
  edit: 修改題目
  keep_sheet: 存入我的練習
  print_help: "請選 {paper} 紙、雙面、100% 列印。要存成檔案，請選「另存為 PDF」。"
  pinyin: 加拼音
  hand_out: 發練習
  print_copies: 列印學生卷
  print_key: 列印答案
  share_practice: 用平板或手機作答
  practice_help: 孩子掃描 QR 碼，再選自己的姓名。第一次作答的結果會隨時顯示在下面。
  share_photos: 用手機傳照片
  photos_help: 用手機掃描這個碼，然後拍照，每次最多四頁。
  network: 網路
  network_help: 裝置要和這台電腦連同一個無線網路。如果 Windows 詢問，請允許存取。
  no_network: 只有這台電腦能開啟此連結。請連上無線網路後重新分享。
  stop_sharing: 停止分享
  link_ended: 這個連結現在不能用。請向老師要新的。
  is_you: 你是{name}嗎？
  name_in_use: 這個名字已經有人選了。如果是你的，請找老師。
  thanks: 交好了，謝謝你！
  at_work: 作答中
  handed_in: 已交
  release: "解鎖"
  released: 這個姓名可以在任何裝置上重新選擇，答案仍保留。
  send_photos: 傳照片
  camera_help: 最多四頁並排攤平，不要重疊，讓它們佔滿畫面。
  take_photo: 拍照
  choose_photos: 選擇照片
  mark: 批改
  drop_photos: 選擇或拖入照片、掃描檔
  copies_read: 已讀取 {count} 份。
  not_read: "{files}：{said}"
  mark_by_key: 點選錯題
  by_table: 用表格登記
  empty_table: 下載空白表格（Excel）
  choose_table: 選擇或拖入填好的表格
  paste_rows: 或者貼上孩子傳來的文字
  record: 登記成績
  rows_recorded: 已登記 {count} 人。
  doubts_help: "有些照片不清楚，或與已有的成績不一致。你看過之前它們不計分，原有的成績不變。"
  settle_help: 看看每張圖，點選孩子想答的內容。
  as_scanned: 掃描到的答案
  these_points: 就是我點的這些點
  tap_points: 請先在空白棋盤上點出孩子圈的點。
  left_blank: 沒有作答
  right: 對
  wrong: 錯
  mark_help: 這是這個孩子那一份的答案。請點選答錯的題。
  save_next: 儲存，下一位
  skip: 跳過
  undo_hand_in: 撤銷這份答卷
  undo_confirm: "撤回 {name} 這份練習的答案？以後可以恢復。"
  undone: "答案已撤回，可以在下面恢復。"
  marks_help: 點姓名可以查看、改正成績，或撤銷答卷。
  spare: 備用卷 {name}
  spares_help: 備用卷可按頁尾的編號辨認。請選擇是誰用的。
  whose_spare: 讀到一份備用卷。是誰的？
  give: 給這個孩子
  results: 結果
  nothing_marked: 有了答案以後，這裡會有報告、回饋單和鞏固練習。
  follow_up: 產生鞏固練習
  follow_ups_made: 每個孩子的鞏固練習都可以列印了。
  change_week: 重新命名或刪除這份作業
  delete_confirm: "刪除 {name}？它的成績將不再顯示，可以在班級頁面找回。"
  file_name: 檔案名稱
  unsaved: 未儲存
  use_sheet: 列印或發給班級
  comments_lost: 這個檔案裡有註解（# 之後的文字），覆蓋儲存會丟掉它們。要保留，請換個名稱儲存。
  changed_outside: "你開啟之後，這個檔案在別處被改過。要取代它嗎？兩份都要的話，請換個名字儲存。"
  in_exercise: 第 {name} 題：{said}
  exercises: 題目
  add_exercise: 加一題
  duplicate: 複製
  earlier: 前移
  later: 後移
  undo: 復原
  redo: 重做
  place: 擺棋子
  ask: 出題
  move_piece: 移動
  remove_piece: 拿走
  place_help: 選一個棋子，再點棋盤。拖動棋子可以移動。鍵盤操作：方向鍵、Enter 和 Delete。
  fen: 或者貼上 FEN
  set_board: 擺上棋盤
  find_piece: 找出這種棋子
  find_home: 開局位置
  find_palace: 九宮在哪裡
  how_moves: 點一個棋子，再點它想去的位置（棋盤外也可以）。再做一次可以增加或去掉一步。
  how_move: 點一個棋子，再點它要去的位置。
  how_piece: 點要問的棋子。
  how_side: 點吃子一方的任意棋子。
  how_stars: 點一個棋子，再逐個點出星星的位置。
  how_palace: 點其中一個九宮。
  unask: 去掉問題
  unasked: 棋子擺好以後，請點「出題」。
  unplay: 去掉先走的著法
  misclaimed: 檔案裡寫的答案和按規則算出的不一樣。請改正棋盤，或改用算出的答案。
  reclaim: 改用算出的答案
  own_words: 自己寫的文字
  intro: 卷首的規則
  exercise_title: 本題標題
  own_question: 自己寫的問題
  explanation: 答案裡的講解
  cancel: 取消
  tell_teacher: 沒有儲存成功，請告訴老師。
  agree: "是，繼續"
  sign_in_name: "檔名裡不能有 \\ / : * ? \" < > 或 |。請改用短橫線，如 3-B。"
  synced: "如果這個資料夾由 OneDrive 或 iCloud 同步，孩子們的姓名和成績也會傳到那裡。"
  ticked: "已勾選："
  some_unticked: "有幾列可能不是學生，所以沒有勾選。如果是學生，請勾上。"
  pick_names: "姓名在哪一欄？"
  second_part: "姓名的後半部分"
  sheets_restored: "加入「我的練習」的有 {count} 份。"
  recover: "查看最近一份完好的備份"
  recover_help: "這個班級檔案已損壞。程式有一份 {time} 的備份，已經檢查過。那之後記錄的成績需要重新記錄。損壞的檔案會保留。"
  use_backup: "還原到這份備份"
  recovered: "班級已還原到 {time} 的狀態。"
  not_damaged: "這個班級沒有損壞。"
  no_daily_backup: "程式沒有這個班級的完好備份。請用你自己儲存的備份，並取一個新名字。"
  backup_failed: "今天的備份沒有做成。"
  resume: "繼續：{what}"
  new_link: "換一個新連結分享"
  link_changed: "原來的連結位址現在不能用了。各裝置需要重新掃描這個碼。"
  nobody_connected: "還沒有裝置連上。如果連不上，請停止分享，在「網路」裡換一個位址，或者改用手機熱點。如果 Windows 曾詢問防火牆而沒有被允許，需要管理員在防火牆裡允許 xqsheet。"
  device_not_saved: "裝置送來的內容沒能儲存。"
  pages_missing: "還缺頁的學生：{names}"
  dealt_with: "已處理"
  practice_file: "下載可離線使用的練習頁"
  given_up: "有撤回的答案"
  make_copy: "做一份"
  nobodys: "沒有人用過"
  dismiss_confirm: "撤回從這份備用卷讀到的答案？"
  uploads: "已上傳的照片和表格"
  uploads_help: "復原其中一項，成績就回到沒有上傳它的樣子。"
  undo_upload_confirm: "撤回這次上傳的答案？以後可以恢復。"
  upload_undone: "這次上傳已復原。"
  would_change: "還沒有儲存。這個表格會更動下面的成績。你親手改過的不變。"
  made_before: "這個班已經有「{name}」（{date}）。要再做一份嗎？"
  way_photo: "照片"
  way_table: "表格"
  way_tap: "你批改的"
  way_device: "裝置作答"
  way_earlier: "來自舊版本"
  saved_marks: "已儲存 {name} 的成績：{score}"
  other_copy: "這個孩子寫在了同學的卷子上"
  other_copy_help: "兩人交換卷子，上面已有的答案一起交換。再做一次就換回來。"
  whose_copy: "誰的卷子？"
  exchanged: "兩人的卷子已交換。"
  counts_now: "目前算數的是："
  photo_says: "這張照片看起來是：{answer}"
  photo_unclear: "後來的這張照片不清楚。"
  pages_read: "{name}：第 {pages} 頁"
  still_missing: "還缺 {count} 人：{names}"
  pile_done: "所有人的卷子都齊了，可以放下了。"
  the_sheet: "練習頁"
  piece_set: "棋子樣式"
  set_traditional: "繁體字"
  set_simplified: "簡體字"
  set_letters: "字母"
  turned: "我自己的棋盤也翻轉並打亂"
  words_may_not_fit: "這個棋盤改過了。下面的文字還合適嗎？"
  keep_words: "保留"
  drop_words: "刪除"
  one_side: 六個棋盤，單面
  all_boards: 全部棋盤
  different: 給鄰座不同的卷子
  print_one_side: 請選擇 {paper} 紙、單面、100% 比例。要存成檔案，請選擇「另存為 PDF」。
  games: 對局
  game: 玩什麼
  referee: 裁判
  pair: 給全班配對
  against: 對手
  a_classmate: 同學
  strength_1: 電腦 1：第一盤棋
  strength_2: 電腦 2：學期末
  strength_3: 電腦 3：會算幾步
  computer: 電腦 {strength}
  who_is_here: 誰在場
  shares_device: 每對共用一台裝置
  share_games: 在平板或手機上下棋
  games_help: 學生掃描這個碼，再選自己的名字。下面可以看到每一盤棋。
  download_games: 儲存全部對局（PGN）
  take_back: 悔一步棋
  one_game: 單獨開一盤：在這個螢幕上或裝置上下
  anybody: 在這個螢幕前的人
  start_game: 開始對局
  game_cards: 可列印的遊戲卡，用於實體棋盤
  games_going_on: 還沒下完的對局：{count} 盤。它們會按現狀儲存。要重新配對嗎？
  two_players: 請選兩個不同的人。
  player_freed: 這個名字可以在任何裝置上重新選了。
  no_game: 請等老師給你安排對局。
  not_your_turn: 等一等，還沒輪到你。
  play_again: 再下一盤
  try_move: 試走一步
  whose_turn: 輪到哪一方？
  generals_alone: 只留將帥
  all_pieces: 全部 32 個棋子
  how_turn: 點一下輪到走棋的一方的任何棋子。棋盤上要有帥和將。
  game_questions: 關於將軍的題（不限棋子）
  missed_sheet: 把漏掉的好棋做成練習
  nothing_missed: "最近的對局裡，沒有孩子錯過一步殺或白吃的棋子。只查找雙方都有將帥的對局。"
  built_in_sheets: "更多練習紙"
  this_week: "本週"
  week_before: "上一週"
  week_after: "下一週"
  game_card: "遊戲卡"
  home_picture: "給家長的圖片"
  certificates: "證書"
  on_screen: "在大屏幕上講"
  set_pictures: "圖畫加漢字"
  out_of_date: "沒有儲存：開啟這個頁面以後，內容有了變化。"
  fact_changed: "{what}：從 {before} 變為 {after}"
  fact_touched: "{what}：有變動，現在是 {after}"
  look_again: "查看現在的內容"
  latest_answer: "最近的答案"
  their_copy: "用的卷子"
  moves_played: "已走步數"
  being_played: "正在下"
  course: "課程"
  built_in_course: "內建課程"
  use_course: "使用這個課程"
  course_help: "已經列印的各週，題目、教案和成績都不變。"
  course_kept: "這個班繼續使用上次讀到的課程。"
  make_this_week: "設為本週"
  class_look: "語言、紙張和棋子"
  class_look_help: "這個班的練習、大螢幕、對局和證書都按這裡的設定。已有答案的練習不會改變。"
  later_assignments: "較新的作業"
  earlier_assignments: "較早的作業"
  deleted_assignments: "已刪除的作業"
  set_aside: "暫不計分的答案"
  set_aside_help: "這些答案已被撤回，恢復以後才計分。同一題做過兩次的，按第一次計分。"
  aside_upload: "已復原的上傳"
  aside_paper: "已復原的交卷"
  aside_tries: "裝置上點了「這不是我」"
  aside_spare: "沒人用過的備用卷"
  restore_answers: "恢復"
  restored: "已恢復。"
  counts_again: "已恢復"
  set_aside_again: "再次撤回"
  keep_mark: "保留原來的"
  partly_right: "部分對：{score}"
  go_on_as: "我是{name}，繼續"
  whose_answers: "剛才有人用「{name}」這個名字答了題。是誰答的？"
  they_answered: "是{name}答的"
  i_answered: "是我答的，我是{name}"
  name_moved: "這個名字現在在別的裝置上。請選你的名字，或者問老師。"
  game_going_on: "{red} 和 {black} 正在對局。要停下嗎？走過的棋會保留，以後可以接著下。"
  unfinished_games: "沒下完的對局：{count}"
  resume_game: "接著下"
  delete_for_good: "永久刪除"
  delete_for_good_confirm: "永久刪除 {name}，連同所有名字、成績和每日備份？刪除後無法恢復。"
  deleted_for_good: "已永久刪除。你自己儲存的備份裡仍有這個班。"
  open_folder: "開啟這個資料夾"
  folder_not_opened: "無法從這裡開啟資料夾，它的位置寫在上面。"
  layout_record: "附檢查記錄"
  set_usual: "隨語言而定"
  aside_moved: "已轉給{name}，因為{name}說「是我做的」"
  move_back: "轉回"
  restored_unchanged: "已恢復。分數沒有變，因為這些題以其他批改為準。"
  childs_answer: "學生答："
  layout_puzzles: "習題頁，每頁多題"
  per_page: "每頁題數"
  window: "棋盤範圍"
  window_whole: "整個棋盤"
  window_part: "只畫用到的部分"
  bottom: "在下的一方"
  bottom_mover: "走棋的一方"
  word_file: "Word 文件"
  word_file_no_photos: "Word 文件（不能拍照批改）"
  own_puzzles: "導入我的棋題"
  puzzles_help: "每道題都會驗算，得出真正的步數和所有能贏的第一步。算不出來的題會保留，但不計分。"
  drop_puzzles: "把文件拖到這裡，或點擊選擇：XQF、PGN 或 FEN 列表"
  paste_puzzles: "或者粘貼 FEN（每行一個）或網頁上的東萍棋譜代碼"
  pasted_puzzles: "粘貼的內容"
  puzzles_needed: "請選擇文件，或粘貼棋題。"
  puzzle_length: "只要幾步取勝的題"
  any_length: "不限步數"
  most_puzzles: "最多幾道"
  prove_puzzles: "生成練習紙"
  no_one_move: "圈的不是一步棋：算錯"
  second_side: "挑戰題"
  save_screen: "把大屏幕存成文件"
  mates_book: "接下來：《象棋殺法》"
  more_not_marked: "挑戰題不計分，已經略過。"
  find_crossed: "誰過了河"
  how_crossed: "點一下它們過河以後所在的半邊棋盤。"
  add_generals: "走一步試試。擺上將和帥，還能判斷將軍和將死。"
  empty_board: "清空棋盤"
  site_address: "網站地址"
  site_address_help: "填好以後，反饋條和發給家長的圖片會帶上二維碼，家庭作業也可以帶。孩子用手機就能對答案。"
  bad_site: "請輸入以 https:// 開頭的網址，不能有 ? 或 #，最多 150 個字符。"
  with_link: "家庭作業：帶對答案的二維碼"
  site_title: "少兒學象棋"
  site_help: "不用安裝，什麼都不會上傳。打開過一次，沒有網絡也能用。"
  site_failed: "沒有成功。請刷新頁面再試一次。"
  site_check: "查一查"
  site_check_help: "擺一個局面，走一步，看看能不能走、為什麼。"
  site_learn: "學一學"
  site_learn_help: "十六週，從認識棋子到下一整盤，還有殺法練習。"
  site_play: "下棋"
  site_play_help: "小遊戲和整盤棋，可以跟電腦下，也可以跟朋友下。"
  site_make: "出練習"
  site_make_help: "給全班打印練習和答案，或者存成 Word 文件。"
  manual: "使用手冊（英文）"
  copy_link: "複製鏈接"
  link_copied: "鏈接已複製。"
  learn_lesson: "看一看"
  learn_sheet: "做六道題"
  learn_new: "換一組新題"
  stars_help: "一次就答對，得一顆星。星星只存在這臺設備上。"
  a_friend: "朋友（用同一臺設備）"
  my_side: "我執"
  other_game: "換一個遊戲"
  a_week: "課程的一週"
  new_boards: "新出題"
  own_file: "自己的文件"
  all_kinds_of_piece: "所有棋子"
  as_it_is: "按練習原來的樣子"
  drop_worksheet: "選擇或拖入練習文件，也可以在下面輸入"
  worksheet_text: "練習文件（YAML）"
  replace_typed: "這會替換你已經輸入的內容。繼續嗎？"
  file_too_large: "這個文件超過 1 MB，不像是練習文件。請選擇 .yaml 文件。"
  save_text: "保存文件"
  learn_lesson_help: "動手走一走棋子，試試看。"
  not_absent: "沒有缺席"
  absent_help: "這個孩子記為缺席。收到了答卷再保存。"
  not_on_tablets: "平板上還沒有：{names}。請點名字旁邊的「{button}」。"
  read_before: "這些以前已經讀過：{names}。"
  page_of_assignment: "這一頁屬於「{name}」。請到那份作業裡添加。"

problem:
  cannot-read: 無法讀取（{cause}）。
  cannot-write: 無法儲存（{cause}）。如果檔案已開啟請關閉，並確認磁碟還有空間。
  already-exists: 已有同名檔案。請換一個名稱。
  too-large: 檔案超過 64 MB。請拆分。
  not-text: 這不是名單或表格。請另存為 .xlsx 再選擇。
  unknown-encoding: 無法確定檔案的編碼。請另存為 .xlsx，或在「讀取選項」裡選擇編碼。
  not-in-encoding: 檔案不是 {encoding} 編碼。請另存為 .xlsx，或在「讀取選項」裡換一種編碼。
  guessed-encoding: 檔案按 {encoding} 讀取。如果姓名不對，請在「讀取選項」裡選擇編碼。
  empty-picture: 檔案是空的。請重新複製。
  not-a-picture: 這不是圖片或 PDF 檔案。
  phone-picture: 無法讀取 {format} 圖片。請用「用手機傳照片」，或匯出為 JPEG。
  other-picture: 無法讀取 {format} 圖片。請另存為 JPEG。
  damaged-picture: "{format} 檔案已損壞。請重新拍照或掃描。"
  pages-cut-short: 檔案在第 {count} 頁之後中斷。請重新掃描其餘各頁。
  locked-pdf: PDF 有密碼。請不加密碼重新掃描。
  unusual-tiff: 無法讀取這種 TIFF。請掃描成 PDF 或 JPEG。
  scan-too-large: 檔案有 {size} MB，超過 512 的上限。每個檔案請少掃幾頁。
  too-many-pages: 檔案有 {count} 頁，超過 2000 頁的上限。每個檔案請少掃幾頁。
  too-many-pixels: 圖片太大。請用 200 或 300 dpi 掃描，或用相機的一般尺寸。
  picture-too-long: 圖片太長。每頁請單獨一張圖。
  picture-needs-memory: 圖片太大，無法開啟。請用 200 或 300 dpi 掃描。
  blank-page: 這一頁是空白的。如果是背面，不用處理。
  no-page-code: 讀不到練習紙的 QR 碼。請重拍：整頁、清晰、光線均勻。如果 QR 碼已損壞，請手動批改這個學生。
  newer-page: 這一頁是新版 xqsheet 列印的。請用新版批改。
  page-of-other-sheet: 這一頁屬於別的作業（編號 {code}）。請到那份作業裡加入。
  page-of-other-copy: 題目相同（編號 {code}），但不是這份作業裡任何人的卷子。
  page-not-aligned: "{whose} 的第 {page} 頁有一部分被遮住、沒拍全或不清楚。請攤平、不要遮擋，再拍一次。"
  page-repeated: "{whose}的第 {page} 頁有 {count} 張圖，內容一致，只算一次。"
  pictures-differ: "{whose}的第 {page} 頁有 {count} 張圖，內容不一致，這些題留給您確認。"
  unnamed-page-repeated: 備用卷 {whose} 的第 {page} 頁有 {count} 張圖，只算一次。影本無法區分，請多做幾份備用卷。
  photocopies: 備用卷 {whose} 的第 {page} 頁有 {count} 張不同的圖。影本無法區分，請多做幾份備用卷。
  second-copy: "{whose}已有另一份的答案，所以這幾頁沒有登記。請先撤銷那份答卷。"
  rank-ten: "{text} 不在棋盤上。橫線從 0 數到 9。"
  off-board: "{text} 不在棋盤上。"
  not-a-point: "{text} 不是棋盤上的點（如 e4）。"
  fen-ranks: FEN 應有十行，用 / 分隔。這裡有 {count} 行。
  fen-side: "{text} 不是走子方。請在棋盤後寫 w 或 b。"
  fen-extra: FEN 裡不該有 {text}。
  fen-letter: "{text} 裡的 {letter} 不是棋子。FEN 用 K A B N R C P。"
  fen-width: 第 {rank} 行 {text} 有 {count} 個點，應為 9 個。
  no-point-named: "{text} 不是 FEN，也不是「e4 rH」這樣的點和棋子。"
  no-piece-named: "{text} 沒有寫棋子。請貼上 FEN，或寫成 e4 rH。"
  several-points: "{text} 裡不止一個點。棋子之間請加逗號。"
  point-taken: "{point} 上有兩個棋子。"
  fits-no-piece: "{text} 已對不上任何棋子。請重新點出這步棋。"
  ambiguous-move: "{text} 現在對應不止一個棋子。請重新點出這步棋。"
  unreachable: 實戰中{side}的{piece}到不了 {point}。
  one-too-many: "{point} 上{side}的{piece}多了：每方只有 {supply} 個。"
  shared-file: 實戰中{side}的{piece}不會在過河前到 {point}，緊挨在另一個前面。
  no-position: 還沒有棋子。
  no-question: 還沒有問題。請出題，或刪除這一題。
  empty-point: 問題問的是 {point}，但那裡現在沒有棋子。
  played-move-fails: 先走的著法現在走不了了。
  nothing-to-block: 這步棋本來就走不了，不用擋。請選一步能走的。
  read-move-fails: 這步棋走不了。請選一步能走的。
  no-written-form: 這步棋的記法分不清是哪個棋子。請換一步。
  star-count: 有 {count} 顆星，最多 {most} 顆。點星星可以去掉。
  star-on-piece: "{point} 的星星被棋子壓住了。請移開棋子。"
  wrong-claim: 檔案裡第 {label} 題的答案和按規則算出的不一樣。請用「修改題目」開啟。
  missing-translations: 有 {count} 處文字只能用別的語言顯示。
  too-long-for-grid: 有些文字在這種版面裡放不下。請改短一些，或換一種版面。
  too-many-exercises: 總題數超過 100000 的上限。請減少。
  nothing-blocks: 這種棋子不會被擋：{pieces}。請選象、馬、車或炮。
  out-of-positions: 這個難度下，{piece}的不同局面不夠。請減少題數或版本數、提高難度，或多選棋子。
  needs-other-pieces: 這種題還需要別的棋子。請允許出現車、馬或炮。
  beyond-starter: 這種題需要的棋子超過入門級的三個。請選「簡單」。
  reasons-left-out: 只用這些棋子，{piece}的有些要點練不到。允許出現車、馬或炮就可以。
  positions-reused: 這類局面不多，有 {count} 題是重複的。
  few-copies: "{wanted} 份裡只能有 {different} 份不同。"
  no-such-exercise: 這份練習已沒有第 {text} 題。請重新整理頁面。
  not-a-spreadsheet: 這不是表格或名單。請把表格另存為 .xlsx。
  broken-workbook: 無法開啟這個活頁簿。請不加密碼重新另存為 .xlsx。
  which-tab: 要讀哪個工作表：{tabs}？請在「讀取選項」裡填寫。
  which-header: 標題在第 {one} 列還是第 {other} 列？請在「讀取選項」裡填寫。
  which-names: 姓名在哪裡：{columns}？請在「讀取選項」裡填欄的字母；姓和名分開時填 B,C 這樣。
  empty-header-row: 第 {row} 列是空的，不是標題。
  no-such-column: 沒有 {text} 這一欄。
  maybe-no-student: "{text} 可能不是學生。請在「讀取選項」裡略過或保留這些列：{rows}。"
  extra-cell: "{text} 可能被逗號截斷了。如果第 {row} 列沒錯，請在「讀取選項」裡保留它。"
  maybe-counts: 這些數字可能是錯題的數量，而不是題號。如果是題號，請在「讀取選項」的錯題所在欄填 {column}。
  maybe-more-labels: "{text} 可能也是錯題。請寫在同一格裡，或在「讀取選項」裡略過 {column} 欄。"
  only-crosses: 這一列只有叉沒有勾。請在「讀取選項」裡說明空格表示什麼。
  tick-undecided: "{text} 可能是孩子的答案，也可能是您的批改。請在「讀取選項」裡說明打勾表示什麼。"
  table-read: 學生 {count} 人，從{first}到{last}，姓名在{names}{ids}{others}{left_out}。
  zeros-unseen: 在這種檔案裡看不到 {text} 前面有沒有 0。請把檔案另存為 .xlsx，再選那個檔案。
  no-stored-value: 公式沒有結果。請用試算表軟體開啟後重新儲存。
  failed-formula: 公式的結果是 {text}。請直接輸入內容。
  spoilt-cell: "{text} 在儲存時掉了字。請重新輸入，並另存為 .xlsx。"
  no-answer-column: 找不到答案所在的欄。請用空白表格，或在「讀取選項」裡填錯題所在欄。
  which-sheet: 有幾個學生都叫{name}。請加一欄學號。
  which-student: 有幾個學生叫（或曾叫）{name}。請給每人填學號。
  counted-once: "{name}的答案出現兩次，只算一次。"
  wrong-but-unlisted: "{text} 不對，卻沒有列在錯題裡。以這一格為準。"
  right-but-listed: "{text} 是對的，卻列在錯題裡。請改正其中一處。"
  absent-with-answers: 這名學生記為缺席，卻有成績。請改正其中一處。
  maybe-decimal: "{text} 可能是兩道題，也可能少了一個 0。請用空格分開題號。"
  multiline-name: 姓名跨了幾行。請找找有沒有缺少的引號。
  repeated-column: "{heading} 這一欄重複了。請只留一欄。"
  unknown-column: "{heading} 這一欄不是題號。請改正，或在「讀取選項」裡略過。"
  second-column: "{text} 在第二欄。請每行寫一個姓名，或在「讀取選項」裡填姓名所在欄。"
  name-missing: 這一列沒有姓名。請補上或刪除該列。
  repeated-student: 第 {row} 列也有{name}。請只留一個；如果是兩個人，請用學號或字母區分。
  no-names: 沒有姓名。請每行寫一個。
  no-header: 找不到標題列。請從空白表格開始填寫。
  no-rows: 表格裡還沒有答案。
  missing-columns: "第 {label} 題和另外 {more} 題沒有對應的欄，這些題不評分。"
  above-header: "{name}這一列在標題上面。請把標題移到最上面。"
  no-heading: "{text} 所在的欄沒有標題。請加上標題，或在「讀取選項」裡略過。"
  made-a-date: 試算表把這一格變成了日期。請設為文字後重新輸入。
  others-copy: "{name}是按{owner}的卷子批改的。如果不是換了卷子，請改正表格。"
  unknown-sheet: 這份作業裡沒有卷子 {text}。
  unknown-student: 這份作業裡沒有{name}的卷子。請改正姓名。
  wrong-code: 編號 {text} 與這份卷子的 {code} 不符。表格可能屬於別的作業。
  no-such-question: 這名學生的卷子沒有這道題。請清空這一格。
  unknown-label: "{text} 不是這名學生卷子上的題號。請寫成 3B 7 這樣。"
  unreadable-answer: "{text} 不能當作這道題的答案。"
  in-cell: 第 {row} 列 {column} 欄{heading}：{message}
  column: "{letter} 欄{heading}"
  row: 第 {number} 列（{text}）
  tab: 工作表 {name}
  more: 另外 {count} 項
  ids-in: ，學號在{column}
  also-read: 。還讀取了：{headings}
  left-out: 。已略過：{items}
  more-not-shown: 還有 {count} 條沒有顯示。
  no-class-file: 這不是班級檔案，或者檔案已不在。
  not-a-class-file: 這不是班級檔案。檔案沒有更動。
  damaged-class-file: "這個班級檔案已損壞，沒有被更動。請在本程式裡還原備份。不要直接用備份覆蓋檔案，那樣可能連備份也損壞。"
  newer-class-file: 這個班級來自新版 xqsheet。請用新版開啟。
  class-file-busy: 別的程式正在使用這個班級，所以沒有儲存。請重試。
  class-file-unwritable: 無法儲存（{cause}）。以前的成績還在。請確認磁碟還有空間。
  class-too-large: 一個班最多 5000 人。
  not-a-date: "{text} 不是日期。請寫成 2026-09-07 這樣。"
  cannot-listen: 無法在 {address} 上分享（{cause}）。請檢查無線網路。
  copies-alike: 每份的圖和順序都跟你編的一樣，這樣你寫的話才不會變錯。
  rule-left-out: 只有單獨使用整課時，才會印出這一課的規則和例題。
  renumbered: 你的練習換了題號。請檢查提到題號的文字。
  logo-left-out: 這裡不會印出練習紙的標誌。
  hidden-in-ods: 檔案裡有隱藏的列或欄。請把檔案另存為 .xlsx，再選那個檔案。
  merged-in-ods: 檔案裡有上下合併的儲存格。請把檔案另存為 .xlsx，再選那個檔案。
  hidden-rows: 隱藏的列：{count}
  maybe-header: "{text} 是標題還是學生？請填寫標題在第幾列，沒有就填 0。"
  name-taken: 這個名稱已經有了。請換一個。
  assignment-exists: 這個名稱已經有了。請換一個。
  not-in-class: 找不到這一項了。請返回並重新整理頁面。
  name-needed: 請輸入名稱。
  name-too-long: 姓名和學號合計最多 200 個字。
  namesake: "班上會有兩個{name}。請給其中一個加上區別的字，或者給兩人各填一個學號。"
  has-other-answers: 這個孩子已有另一份的答案。請先撤銷那份答卷。
  nothing-marked: 有了答案以後，這裡會有報告、回饋單和鞏固練習。
  no-students: 這個班還沒有學生。請先新增。
  not-an-answer: "{text} 不能當作這道題的答案。"
  interrupted: 已停止，沒有儲存任何內容。
  far-cells: "有儲存格離表格太遠。請把檔案另存為 .xlsx，再選擇它。"
  too-many-cells: "表格超過 2,000,000 個儲存格。請把它拆開。"
  parts-left-out: "未讀取：{items}。"
  cannot-exchange: "兩人中有一人已在裝置上或另一份卷子上作答。請先復原那次提交。"
  zip-of-pictures: 這是壓縮檔。請先解壓縮，再選擇裡面的圖片。
  another-page: "有一頁的二維碼讀不出來。請把這一頁重拍一次：拍全、拍清楚、不要遮擋。二維碼壞了的話，請手動批改。"
  needs-one-general: 一局棋必須正好有一個{piece}，這個棋盤上有 {count} 個。
  generals-face: 將帥在同一條直線上照面，對局中不會出現這種局面。
  waiting-side-in-check: "{piece}正被 {from} 的棋子將軍，所以應當輪到這一方走。"
  no-game-has: 對局中這個{piece}不可能在 {point}。
  mixed-sides: 這些著法不都是同一方的。請給每一方各用一個棋盤。
  not-in-check: "{side}沒有被將軍。請加一顆將軍的棋子。"
  only-stalemates: "{text} 是困斃獲勝，不算在答案裡。請給對方加一顆能走的棋子。"
  no-theme: 這些題需要別的棋子。請允許車、馬、炮出現。
  hidden-answers: "有些答案在隱藏的欄裡：{columns}。請取消隱藏這些欄，或刪除它們。"
  maybe-garbled: "{text} 不像是名字。請把檔案另存為 .xlsx，或在「讀取選項」裡選擇編碼。"
  score-changed: "{name}：從 {before} 變為 {after}{questions}"
  in-questions: "（第 {labels} 題）"
  corrections-kept: "{name}：這些題以你的批改為準，沒有採用表格：{labels}。"
  absence-not-recorded: "{name} 已有答案，所以沒有記為缺席。請先復原交卷。"
  question-too-small: "第 {board} 題的問題太長，在這種版式裡字會小得孩子看不清。請縮短，或換一種版式。"
  out-of-date: "沒有儲存：開啟這個頁面以後，內容有了變化。"
  no-win-found: "沒有找到殺法。{ruled_out} 步以內不能取勝。"
  no-puzzles: "這裡沒有找到棋題。請用 XQF、帶局面的 PGN、東萍棋譜代碼，或每行一個 FEN 的列表。"
  no-such-length: "這些題裡沒有驗算出這個步數的。請換一個步數。"
  fewer-puzzles: "這樣的題只有 {count} 道。"
  puzzles-left-out: "有 {count} 道題或文件沒有收入，其餘的都在練習紙上。"
  puzzles-unproved: "{all} 道題中有 {count} 道未能證明：{numbers}。這些題仍保留，但不計分。"
  lengths-corrected: "這些題標註的步數有誤：{numbers}。練習捲上已改為正確的步數。"
  damaged-game: "這個 {format} 棋譜已損壞或不完整，請重新保存或複製。"
  no-starting-position: "這是一整盤棋，沒有起始局面，不是棋題。"
  no-move-left: "該走棋的一方已經輸了，請檢查輪到誰走。"
  damaged-link: "這個鏈接不完整。請重新掃紙上的二維碼，或者複製完整的鏈接。"
  newer-link: "這個鏈接不完整，或者來自更新的版本。請聯網刷新頁面，或者重新掃碼。"
  link-too-long: "這個鏈接太長，不是練習上的。請重新掃紙上的二維碼。"
  too-large-for-link: "這份練習題目太多（{count} 道），二維碼手機掃不出來。請返回，不帶二維碼打印。"
  too-many-names: "名單裡有 {count} 個名字。一次最多 {most} 個。"
  broken-json: "這個 JSON 文件有錯，題目已讀入，但沒有標題。請重新保存。"
