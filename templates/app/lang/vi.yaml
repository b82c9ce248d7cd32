# Model-written; no native speaker has read it. en.yaml says what the sections hold.

app:
  language_name: Tiếng Việt
  language: Ngôn ngữ
  menu: Trình đơn
  classes: Lớp học
  lessons: Bài học
  editor: Soạn bàn cờ
  back: Quay lại
  save: Lưu
  saved: Đã lưu.
  delete: Xóa
  print: In
  working: Đang xử lý…
  offline: Ứng dụng không chạy nên chưa lưu được. Hãy mở lại xqsheet và dùng trang mà nó mở ra.
  link_lost: Máy của giáo viên không trả lời. Hãy kiểm tra Wi-Fi.
  needs_token: Trang này đã khóa. Hãy mở lại xqsheet và dùng trang mà nó mở ra.
  not_found: Mục này không còn nữa. Hãy quay lại và tải lại trang.
  not_arrived: Dữ liệu đến không đầy đủ. Hãy thử lại và kiểm tra ổ đĩa còn chỗ.
  too_much: Gửi một lần nhiều quá. Hãy gửi ít hơn mỗi lần.
  too_busy: Đang quá tải. Hãy đợi một phút.
  went_wrong: "Có lỗi:"
  on_line: "Dòng {line} của tệp có lỗi:"
  name_needed: Hãy nhập tên.
  bad_name: Tệp không thể mang tên này. Hãy dùng tối đa 60 chữ, số và dấu cách.
  number_needed: Hãy nhập số nguyên từ {least} đến {most}.
  date_needed: Hãy chọn ngày.
  file_needed: Hãy chọn tệp trước.
  welcome: Chào mừng
  welcome_help: Hãy thêm lớp của bạn. Rồi mỗi tuần, in cho mỗi em một phiếu, chấm bài từ ảnh chụp, và xem em nào cần giúp điều gì.
  folder: "Các lớp và phiếu của bạn nằm trong"
  student_count: "Học sinh: {count}"
  latest: "Gần nhất: {name}"
  new_class: Lớp mới
  class: Lớp
  class_name: Tên lớp
  create_class: Lưu lớp
  paste_names: Nhập hoặc dán tên, mỗi dòng một tên
  or_list: Hoặc dùng danh sách của trường
  choose_list: Chọn hoặc thả tệp Excel hay CSV
  one_list: Có cả tên lẫn tệp. Xóa ô này để dùng tệp, hoặc tải lại trang để dùng tên.
  check_names: Kiểm tra danh sách
  check_these: "Các tên này đúng chưa?"
  check_help: "Chưa có gì được lưu. Hãy sửa tên tại đây, và bỏ chọn những ai không thuộc lớp."
  id: Mã số
  hints: Tùy chọn đọc
  header_row: "Dòng tiêu đề (0: không có)"
  name_column: Cột tên
  id_column: Cột mã số
  skip_rows: Dòng cần bỏ
  keep_rows: Dòng cần giữ
  rows_needed: Hãy nhập số dòng, ví dụ 1, 12.
  tab: Trang tính
  wrong_column: Cột câu sai
  ignore_column: Cột cần bỏ
  ticks: Dấu tích nghĩa là
  blanks: Ô trống nghĩa là
  encoding: Bảng mã của tệp
  backup: Lưu bản sao lưu
  restore: Khôi phục bản sao lưu
  choose_backup: Chọn hoặc thả bản sao lưu (.xqclass)
  restore_help: Để trống để dùng tên tệp. Không lớp nào bị ghi đè.
  manage_class: Đổi tên hoặc xóa lớp này
  manage_class_help: Đổi tên hoặc xóa lớp sẽ ngừng việc chia sẻ của lớp. Lớp đã xóa vẫn nằm trong thư mục, cùng mọi tên và điểm.
  delete_class: Xóa lớp này
  delete_class_confirm: Xóa {name}? Bạn có thể lấy lại ở trang đầu.
  deleted: Đã xóa. Bạn có thể lấy lại ở bên dưới.
  deleted_classes: Các lớp đã xóa
  bring_back: Lấy lại
  students: Học sinh
  add_students: Thêm học sinh
  students_help: Học sinh đổi tên hay rời lớp vẫn giữ mọi điểm. Em đã rời lớp sẽ không nhận phiếu nữa.
  rename: Đổi tên
  leaves: Rời lớp
  returns: Trở lại lớp
  erase: Xóa vĩnh viễn
  erase_confirm: Xóa {name} cùng mọi câu trả lời và hình ảnh? Không thể hoàn tác.
  erased: Đã xóa. Các bản sao lưu trước đây vẫn còn học sinh này.
  gradebook: Sổ điểm
  other_sheet: "Phiếu khác"
  assignments: Bài đã giao
  no_assignments: Mỗi phiếu giao cho lớp sẽ hiện ở đây.
  marked: Đã chấm
  to_check: "Cần xem: {count}"
  manage_sheets: Đổi tên hoặc xóa phiếu của bạn
  manage_sheets_help: Phiếu đã xóa vẫn nằm trong thư mục, và bạn có thể lấy lại ở đây. Bài đã giao vẫn giữ các bản của mình. Sách dùng tên cũ của phiếu sẽ không mở được cho đến khi bạn sửa lại.
  deleted_sheets: Các phiếu đã xóa
  own_sheets: Phiếu của bạn
  taught: Đã giao
  make: Tạo bài tập mới
  mix: Ghép bài kiểm tra
  draw: Tự bày bàn cờ
  which_pieces: Về quân nào?
  which_questions: Dạng câu hỏi nào?
  which_question: Dạng câu hỏi
  proposals: có đi được không?
  choose_one: Hãy chọn ít nhất một.
  level: Độ khó
  level_starter: nhập môn
  level_easy: dễ
  level_medium: vừa
  level_hard: khó
  with: Các quân khác có thể xuất hiện
  title: Tiêu đề phiếu
  count: Số bàn cờ (6 bàn vừa một mặt)
  shuffle: Đổi thế cờ khác
  choose_exercises: Mở một bài và tích các bàn cờ bạn muốn.
  preview: Xem trước
  assign: Tạo phiếu cho từng em
  assign_help: Mỗi bản có tên của một em. Cả lớp có cùng các bàn cờ, nên chỉ cần một đáp án.
  no_class: Để in phiếu có tên và chấm bài, hãy thêm lớp trước.
  class_needed: Hãy chọn lớp.
  more_choices: Thêm lựa chọn
  sheet_name: Tên trong danh sách
  paper: Khổ giấy
  layout: Bố cục
  layout_grid: Ô tích, chấm từ ảnh
  layout_standard: Có lý do, chấm bằng mắt
  spares: Phiếu dự phòng
  variants: Số đề khác nhau
  plain: Đen trắng
  review: Thêm bài ôn theo lỗi của từng em
  print_one: In một bản không tên
  edit: Sửa bàn cờ
  keep_sheet: Lưu vào phiếu của tôi
  print_help: "Chọn giấy {paper}, in hai mặt, tỉ lệ 100%. Muốn có tệp, chọn “Lưu dưới dạng PDF”."
  pinyin: Bính âm
  hand_out: Phát bài
  print_copies: In phiếu cho học sinh
  print_key: In đáp án
  share_practice: Làm trên máy tính bảng, điện thoại
  practice_help: Các em quét mã này và chọn tên mình. Lần trả lời đầu sẽ hiện bên dưới khi các em làm.
  share_photos: Gửi ảnh từ điện thoại
  photos_help: Quét mã này bằng điện thoại rồi chụp các trang, mỗi lần tối đa bốn trang.
  network: Mạng
  network_help: Thiết bị phải dùng cùng Wi-Fi với máy này. Nếu Windows hỏi, hãy cho phép.
  no_network: Chỉ máy này mở được liên kết. Hãy vào Wi-Fi rồi chia sẻ lại.
  stop_sharing: Ngừng chia sẻ
  link_ended: Liên kết này không dùng được nữa. Hãy xin thầy cô liên kết mới.
  is_you: Em là {name} phải không?
  name_in_use: Tên này có bạn chọn rồi. Nếu là tên em, hãy hỏi thầy cô.
  thanks: Đã nộp bài. Cảm ơn em!
  at_work: đang làm
  handed_in: đã nộp
  release: "Mở khóa"
  released: Có thể chọn lại tên đó trên bất kỳ thiết bị nào. Các câu trả lời vẫn còn.
  send_photos: Gửi ảnh
  camera_help: Đặt tối đa bốn trang cạnh nhau, phẳng và không chồng lên nhau, sao cho vừa kín khung hình.
  take_photo: Chụp ảnh
  choose_photos: Chọn ảnh
  mark: Chấm bài
  drop_photos: Chọn hoặc thả ảnh hay bản quét
  copies_read: Đã đọc {count} phiếu.
  not_read: "{files}: {said}"
  mark_by_key: Chạm vào câu sai
  by_table: Dùng bảng
  empty_table: Tải bảng trống cho Excel
  choose_table: Chọn hoặc thả bảng đã điền
  paste_rows: Hoặc dán nội dung các em gửi
  record: Ghi điểm
  rows_recorded: Đã ghi {count} học sinh.
  doubts_help: "Một số ảnh không rõ hoặc khác với điểm đã có. Chúng chưa được tính cho đến khi bạn xem, và điểm trước đó vẫn giữ nguyên."
  settle_help: Xem từng ảnh và chạm vào điều em đó muốn trả lời.
  as_scanned: Câu trả lời trong bản quét
  these_points: Các điểm tôi đã chạm
  tap_points: Trước hết hãy chạm các điểm em đó khoanh trên bàn cờ sạch.
  left_blank: Không trả lời
  right: Đúng
  wrong: Sai
  mark_help: Đây là đáp án phiếu của em này. Chạm vào từng câu em làm sai.
  save_next: Lưu, sang em tiếp theo
  skip: Bỏ qua em này
  undo_hand_in: Hủy bài nộp
  undo_confirm: "Để riêng các câu trả lời của {name} cho phiếu này? Bạn có thể khôi phục lại."
  undone: "Các câu trả lời đã được để riêng. Bạn có thể khôi phục ở bên dưới."
  marks_help: Chạm vào tên để xem, sửa điểm hoặc hủy bài nộp.
  spare: Phiếu dự phòng {name}
  spares_help: Nhận biết phiếu dự phòng bằng mã ở chân trang. Hãy chọn em đã dùng.
  whose_spare: Đã đọc một phiếu dự phòng. Của em nào?
  give: Giao cho em này
  results: Kết quả
  nothing_marked: Khi đã có bài, báo cáo, phiếu nhận xét và phiếu luyện thêm sẽ ở đây.
  follow_up: Tạo phiếu luyện thêm
  follow_ups_made: Phiếu luyện thêm của từng em đã sẵn sàng để in.
  change_week: Đổi tên hoặc xóa bài này
  delete_confirm: "Xóa {name}? Điểm của bài sẽ không hiện nữa, và bạn có thể lấy lại ở trang của lớp."
  file_name: Tên tệp
  unsaved: Chưa lưu
  use_sheet: In hoặc giao bài
  comments_lost: "Tệp này có chú thích (sau dấu #), lưu đè sẽ làm mất chúng. Muốn giữ, hãy lưu bằng tên khác."
  changed_outside: "Tệp đã bị sửa ở nơi khác sau khi bạn mở. Thay thế nó? Muốn giữ cả hai, hãy lưu với tên khác."
  in_exercise: "Bàn {name}: {said}"
  exercises: Các bàn cờ
  add_exercise: Thêm bàn cờ
  duplicate: Nhân bản
  earlier: Lên trước
  later: Ra sau
  undo: Hoàn tác
  redo: Làm lại
  place: Bày quân
  ask: Đặt câu hỏi
  move_piece: Di chuyển
  remove_piece: Bỏ ra
  place_help: "Chọn một quân rồi chạm vào bàn cờ. Kéo quân để di chuyển. Bàn phím: các mũi tên, Enter và Delete."
  fen: Hoặc dán FEN
  set_board: Bày lên bàn
  find_piece: tìm mọi quân như thế
  find_home: vị trí ban đầu
  find_palace: cung ở đâu
  how_moves: Chạm một quân, rồi nơi nó định đến, kể cả ngoài mép. Làm lại để thêm hoặc bỏ một nước.
  how_move: Chạm một quân, rồi nơi nó đến.
  how_piece: Chạm vào quân muốn hỏi.
  how_side: Chạm một quân bất kỳ của bên ăn quân.
  how_stars: Chạm một quân, rồi từng điểm đặt sao.
  how_palace: Chạm vào một trong hai cung.
  unask: Bỏ câu hỏi
  unasked: Bày xong quân, hãy sang “Đặt câu hỏi”.
  unplay: Bỏ các nước đã đi trước
  misclaimed: Đáp án ghi trong tệp khác với đáp án theo luật. Hãy sửa bàn cờ hoặc dùng đáp án đã tính.
  reclaim: Dùng đáp án đã tính
  own_words: Lời của bạn
  intro: Luật ở đầu phiếu
  exercise_title: Tiêu đề bàn cờ này
  own_question: Câu hỏi thay cho câu mặc định
  explanation: Lời giải, cho đáp án
  cancel: Hủy
  tell_teacher: Chưa lưu được. Em hãy báo với thầy cô.
  agree: "Có, tiếp tục"
  sign_in_name: "Tên tệp không được có \\ / : * ? \" < > hay |. Hãy dùng dấu gạch ngang, như 3-B."
  synced: "Nếu thư mục đó được OneDrive hay iCloud đồng bộ, tên và điểm của học sinh cũng có ở đó."
  ticked: "Đã chọn:"
  some_unticked: "Một số hàng có thể không phải học sinh nên chưa được chọn. Hãy chọn hàng nào là học sinh."
  pick_names: "Tên nằm ở cột nào?"
  second_part: "Phần sau của tên"
  sheets_restored: "Số phiếu được thêm vào phiếu của bạn: {count}."
  recover: "Xem bản sao lưu tốt gần nhất"
  recover_help: "Tệp của lớp này bị hỏng. Ứng dụng có một bản sao lưu đã kiểm tra, lúc {time}. Điểm ghi sau lúc đó sẽ phải ghi lại. Tệp hỏng vẫn được giữ."
  use_backup: "Quay về bản sao lưu đó"
  recovered: "Lớp đã trở về như lúc {time}."
  not_damaged: "Lớp này không bị hỏng."
  no_daily_backup: "Ứng dụng không có bản sao lưu tốt nào của lớp này. Hãy dùng bản bạn đã lưu, với một tên mới."
  backup_failed: "Không tạo được bản sao lưu hôm nay."
  resume: "Tiếp tục: {what}"
  new_link: "Chia sẻ bằng liên kết mới"
  link_changed: "Địa chỉ của liên kết cũ không dùng được nữa. Các máy phải quét lại mã này."
  nobody_connected: "Chưa có máy nào kết nối. Nếu không kết nối được, hãy dừng chia sẻ và thử địa chỉ khác trong “Mạng”, hoặc dùng điểm phát Wi-Fi của điện thoại. Nếu Windows đã hỏi về tường lửa mà không được cho phép, quản trị viên phải cho phép xqsheet."
  device_not_saved: "Không lưu được nội dung mà một máy gửi đến."
  pages_missing: "Còn thiếu trang của: {names}"
  dealt_with: "Đã xử lý"
  practice_file: "Tải trang luyện tập dùng không cần mạng"
  given_up: "có bài để riêng"
  make_copy: "Tạo một bản"
  nobodys: "Không ai dùng"
  dismiss_confirm: "Để riêng những gì đã đọc từ phiếu dự phòng này?"
  uploads: "Ảnh và bảng đã tải lên"
  uploads_help: "Hoàn tác một mục thì điểm trở lại như khi chưa tải mục đó lên."
  undo_upload_confirm: "Để riêng các câu trả lời trong lần tải lên này? Bạn có thể khôi phục lại."
  upload_undone: "Đã hoàn tác lần tải lên đó."
  would_change: "Chưa có gì được lưu. Bảng này sẽ đổi các điểm sau. Những chỗ bạn đã tự sửa vẫn giữ nguyên."
  made_before: "Lớp đã có “{name}” từ {date}. Tạo thêm một bài nữa?"
  way_photo: "Ảnh"
  way_table: "Bảng"
  way_tap: "Bạn chấm"
  way_device: "Trên máy"
  way_earlier: "Từ phiên bản trước"
  saved_marks: "Đã lưu cho {name}: {score}"
  other_copy: "Em này làm trên bản của bạn khác"
  other_copy_help: "Hai em đổi bản cho nhau, cùng với các câu trả lời trên đó. Làm lại lần nữa để đổi về."
  whose_copy: "Bản của ai?"
  exchanged: "Hai em đã đổi bản cho nhau."
  counts_now: "Hiện đang tính:"
  photo_says: "Ảnh này có vẻ là: {answer}"
  photo_unclear: "Ảnh chụp sau này không rõ."
  pages_read: "{name}: trang {pages}"
  still_missing: "Còn thiếu ({count}): {names}"
  pile_done: "Đã có đủ trang của mọi em. Bạn có thể dừng."
  the_sheet: "Phiếu bài tập"
  piece_set: "Kiểu quân cờ"
  set_traditional: "Chữ Hán phồn thể"
  set_simplified: "Chữ Hán giản thể"
  set_letters: "Chữ cái"
  turned: "Lật và xáo cả các bàn cờ của tôi"
  words_may_not_fit: "Bàn cờ này đã thay đổi. Những lời sau còn đúng không?"
  keep_words: "Giữ lại"
  drop_words: "Bỏ đi"
  one_side: Sáu bàn cờ, một mặt giấy
  all_boards: Tất cả bàn cờ
  different: Các em ngồi cạnh nhau nhận bản khác nhau
  print_one_side: Chọn giấy {paper}, in một mặt, tỉ lệ 100%. Muốn lưu tệp, chọn “Lưu dưới dạng PDF”.
  games: Ván cờ
  game: Trò chơi
  referee: Trọng tài
  pair: Ghép cặp cả lớp
  against: Đối thủ
  a_classmate: Một bạn cùng lớp
  strength_1: "Máy 1: ván đầu tiên"
  strength_2: "Máy 2: cuối học kỳ"
  strength_3: "Máy 3: biết tính trước"
  computer: Máy {strength}
  who_is_here: Ai có mặt
  shares_device: Mỗi cặp dùng chung một thiết bị
  share_games: Chơi trên máy tính bảng hoặc điện thoại
  games_help: Các em quét mã này rồi chọn tên mình. Mọi bàn cờ hiện ở bên dưới.
  download_games: Lưu mọi ván cờ (PGN)
  take_back: Đi lại một nước
  one_game: Một ván riêng, trên màn hình này hoặc trên thiết bị
  anybody: Người đứng trước màn hình này
  start_game: Bắt đầu ván cờ
  game_cards: Thẻ để in, dùng với bộ cờ gỗ
  games_going_on: "Số ván chưa xong: {count}. Các ván đó được giữ nguyên. Ghép cặp lại chứ?"
  two_players: Hãy chọn hai người khác nhau.
  player_freed: Tên đó có thể được chọn lại trên bất kỳ thiết bị nào.
  no_game: Hãy chờ thầy cô xếp ván cờ cho em.
  not_your_turn: "Chờ nhé: chưa đến lượt em."
  play_again: Chơi lại
  try_move: Thử một nước
  whose_turn: Đến lượt bên nào?
  generals_alone: Chỉ hai tướng
  all_pieces: Đủ 32 quân
  how_turn: Chạm vào một quân của bên đến lượt đi. Bàn cờ phải có cả hai Tướng.
  game_questions: Câu hỏi về chiếu tướng, với mọi quân
  missed_sheet: Tạo phiếu từ những nước bị bỏ lỡ
  nothing_missed: "Trong các ván gần đây, không em nào bỏ lỡ nước chiếu hết hay quân ăn không. Chỉ tìm trong các ván có đủ hai tướng."
  built_in_sheets: "Các phiếu khác"
  this_week: "Tuần này"
  week_before: "Tuần trước"
  week_after: "Tuần sau"
  game_card: "Thẻ trò chơi"
  home_picture: "Ảnh gửi gia đình"
  certificates: "Giấy chứng nhận"
  on_screen: "Chiếu lên màn hình lớn"
  set_pictures: "Hình kèm chữ"
  out_of_date: "Chưa lưu gì, vì nội dung đã thay đổi từ khi mở trang này."
  fact_changed: "{what}: từ {before} thành {after}"
  fact_touched: "{what}: đã thay đổi, hiện là {after}"
  look_again: "Xem nội dung hiện tại"
  latest_answer: "Câu trả lời mới nhất"
  their_copy: "Phiếu"
  moves_played: "Số nước đã đi"
  being_played: "Đang chơi"
  course: "Khóa học"
  built_in_course: "Khóa học có sẵn"
  use_course: "Dùng khóa học này"
  course_help: "Các tuần đã in vẫn giữ nguyên bài, giáo án và điểm."
  course_kept: "Lớp tiếp tục học theo khóa học đã đọc được lần trước."
  make_this_week: "Đặt làm tuần này"
  class_look: "Ngôn ngữ, khổ giấy và quân cờ"
  class_look_help: "Áp dụng cho mọi phiếu, màn hình, ván cờ và giấy chứng nhận của lớp. Phiếu đã có câu trả lời thì giữ nguyên."
  later_assignments: "Bài mới hơn"
  earlier_assignments: "Bài cũ hơn"
  deleted_assignments: "Bài đã xóa"
  set_aside: "Bài để riêng"
  set_aside_help: "Các câu trả lời này đã được rút lại, và chỉ tính điểm khi bạn khôi phục. Câu nào làm hai lần thì tính lần đầu."
  aside_upload: "Lần tải lên đã hoàn tác"
  aside_paper: "Lần nộp bài đã hoàn tác"
  aside_tries: "Trên máy đã bấm “Không phải em”"
  aside_spare: "Phiếu dự phòng không ai dùng"
  restore_answers: "Khôi phục"
  restored: "Đã khôi phục."
  counts_again: "đã khôi phục"
  set_aside_again: "Để riêng lại"
  keep_mark: "Giữ điểm đã chấm"
  partly_right: "Đúng một phần: {score}"
  go_on_as: "Em là {name}. Làm tiếp"
  whose_answers: "Có người vừa làm bài ở đây với tên {name}. Ai đã làm?"
  they_answered: "Bạn {name} làm"
  i_answered: "Em làm, và em là {name}"
  name_moved: "Tên đó đang ở máy khác. Em hãy chọn tên mình, hoặc hỏi thầy cô."
  game_going_on: "{red} và {black} đang có một ván. Dừng ván đó? Các nước đã đi được giữ lại để chơi tiếp sau."
  unfinished_games: "Ván đang dở: {count}"
  resume_game: "Chơi tiếp"
  delete_for_good: "Xóa vĩnh viễn"
  delete_for_good_confirm: "Xóa vĩnh viễn {name}, cùng mọi tên, điểm và bản sao lưu hằng ngày? Không thể hoàn tác."
  deleted_for_good: "Đã xóa vĩnh viễn. Các bản sao lưu bạn tự lưu vẫn còn lớp đó."
  open_folder: "Mở thư mục đó"
  folder_not_opened: "Không mở được thư mục từ đây. Vị trí của nó ghi ở trên."
  layout_record: "Có bảng kiểm tra"
  set_usual: "Theo ngôn ngữ"
  aside_moved: "Đã chuyển cho {name}, vì em nói “Em đã làm”"
  move_back: "Chuyển lại"
  restored_unchanged: "Đã khôi phục. Điểm không đổi, vì các câu đó vẫn theo kết quả chấm khác."
  childs_answer: "Học sinh:"
  layout_puzzles: "Bài tập, nhiều hình một trang"
  per_page: "Số hình mỗi trang"
  window: "Phần bàn cờ được vẽ"
  window_whole: "Cả bàn cờ"
  window_part: "Chỉ phần cần dùng"
  bottom: "Bên ở dưới"
  bottom_mover: "Bên đi"
  word_file: "Tệp Word"
  word_file_no_photos: "Tệp Word (không chấm bằng ảnh được)"
  own_puzzles: "Dùng bài của tôi"
  puzzles_help: "Mỗi bài đều được chứng minh, có số nước đúng và mọi nước đầu thắng. Bài không chứng minh được vẫn giữ lại nhưng không tính điểm."
  drop_puzzles: "Thả tệp vào đây hoặc chọn tệp: XQF, PGN hay danh sách FEN"
  paste_puzzles: "Hoặc dán FEN, mỗi dòng một thế, hay mã DhtmlXQ từ trang web"
  pasted_puzzles: "Phần đã dán"
  puzzles_needed: "Hãy chọn tệp hoặc dán các bài."
  puzzle_length: "Chỉ giữ bài thắng sau"
  any_length: "số nước bất kỳ"
  most_puzzles: "Nhiều nhất bao nhiêu bài"
  prove_puzzles: "Tạo phiếu bài tập"
  no_one_move: "Không phải một nước đi: chấm sai"
  second_side: "Mặt thứ hai"
  save_screen: "Lưu màn hình thành tệp"
  mates_book: "Học tiếp: Sách sát cục"
  more_not_marked: "Đã bỏ qua các mặt thứ hai, vì không tính điểm."
  find_crossed: "quân nào đã qua sông"
  how_crossed: "Chạm vào nửa bàn cờ mà các quân đó đã sang."
  add_generals: "Hãy thử một nước. Có đủ hai Tướng thì em còn biết được chiếu và chiếu hết."
  empty_board: "Bàn cờ trống"
  site_address: "Địa chỉ trang web"
  site_address_help: "Khi đó phiếu nhận xét và ảnh gửi gia đình sẽ có mã QR, bài về nhà cũng có thể có. Trẻ dùng điện thoại để tự kiểm tra."
  bad_site: "Hãy nhập địa chỉ bắt đầu bằng https://, không có ? hay #, tối đa 150 ký tự."
  with_link: "Bài về nhà: kèm mã xem đáp án"
  site_title: "Cờ tướng cho trẻ em"
  site_help: "Không cần cài đặt, không gửi gì đi đâu. Mở một lần là dùng được cả khi không có mạng."
  site_failed: "Chưa được. Hãy tải lại trang rồi thử lại."
  site_check: "Kiểm tra"
  site_check_help: "Bày một thế cờ, thử một nước, và xem vì sao được hay không."
  site_learn: "Học"
  site_learn_help: "Mười sáu tuần từ quân đầu tiên đến ván cờ thật, và các thế sát cục."
  site_play: "Chơi"
  site_play_help: "Trò chơi ngắn và cả ván cờ, với máy hoặc với bạn."
  site_make: "Soạn phiếu"
  site_make_help: "In phiếu và đáp án cho cả lớp, hoặc lưu thành tệp Word."
  manual: "Hướng dẫn (tiếng Anh)"
  copy_link: "Sao chép liên kết"
  link_copied: "Đã sao chép liên kết."
  learn_lesson: "Xem cách đi"
  learn_sheet: "Sáu bài"
  learn_new: "Bài mới"
  stars_help: "Đúng ngay lần đầu thì được một sao. Sao chỉ lưu trên máy này."
  a_friend: "Một bạn, trên máy này"
  my_side: "Em cầm quân"
  other_game: "Trò khác"
  a_week: "Một tuần"
  new_boards: "Bài mới"
  own_file: "Tệp của tôi"
  all_kinds_of_piece: "mọi quân"
  as_it_is: "Như phiếu vốn có"
  drop_worksheet: "Chọn hoặc thả tệp phiếu, hoặc gõ bên dưới"
  worksheet_text: "Phiếu, dạng YAML"
  replace_typed: "Việc này sẽ thay nội dung đã gõ. Tiếp tục?"
  file_too_large: "Tệp này lớn hơn 1 MB, không phải tệp phiếu. Hãy chọn tệp .yaml."
  save_text: "Lưu tệp"
  learn_lesson_help: "Em hãy thử đi quân cờ."
  not_absent: "Không vắng"
  absent_help: "Em này được ghi là vắng. Chỉ lưu khi đã có bài của em."
  not_on_tablets: "Chưa có trên máy tính bảng: {names}. Hãy bấm “{button}” cạnh từng tên."
  read_before: "Những bài này đã được đọc trước đó: {names}."
  page_of_assignment: "Trang này thuộc “{name}”. Hãy thêm vào bài đó."

problem:
  cannot-read: Không đọc được ({cause}).
  cannot-write: Không lưu được ({cause}). Hãy đóng tệp nếu đang mở và kiểm tra ổ đĩa còn chỗ.
  already-exists: Đã có tệp mang tên này. Hãy chọn tên khác.
  too-large: Tệp lớn hơn 64 MB. Hãy chia nhỏ.
  not-text: Đây không phải danh sách. Hãy lưu thành .xlsx rồi chọn lại.
  unknown-encoding: Không xác định được bảng mã. Hãy lưu thành .xlsx hoặc chọn bảng mã trong “Tùy chọn đọc”.
  not-in-encoding: Tệp không phải {encoding}. Hãy lưu thành .xlsx hoặc chọn bảng mã khác trong “Tùy chọn đọc”.
  guessed-encoding: Tệp được đọc theo {encoding}. Nếu tên bị sai, hãy chọn bảng mã trong “Tùy chọn đọc”.
  empty-picture: Tệp rỗng. Hãy chép lại.
  not-a-picture: Đây không phải là ảnh hay tệp PDF.
  phone-picture: Không đọc được ảnh {format}. Hãy dùng “Gửi ảnh từ điện thoại” hoặc xuất thành JPEG.
  other-picture: Không đọc được ảnh {format}. Hãy lưu thành JPEG.
  damaged-picture: Tệp {format} bị hỏng. Hãy chụp hoặc quét lại.
  pages-cut-short: Tệp bị đứt sau trang {count}. Hãy quét lại phần còn lại.
  locked-pdf: PDF có mật khẩu. Hãy quét lại không đặt mật khẩu.
  unusual-tiff: Không đọc được loại TIFF này. Hãy quét thành PDF hoặc JPEG.
  scan-too-large: Tệp nặng {size} MB, quá giới hạn 512. Hãy quét ít trang hơn mỗi tệp.
  too-many-pages: Tệp có {count} trang, quá giới hạn 2.000. Hãy quét ít trang hơn mỗi tệp.
  too-many-pixels: Ảnh quá lớn. Hãy quét ở 200 hay 300 dpi, hoặc chụp cỡ thường.
  picture-too-long: Ảnh quá dài. Mỗi trang cần một ảnh riêng.
  picture-needs-memory: Ảnh quá lớn để mở. Hãy quét ở 200 hay 300 dpi.
  blank-page: Trang trắng. Nếu là mặt sau thì không cần làm gì.
  no-page-code: Không đọc được mã QR của phiếu. Hãy chụp lại cả trang, rõ nét và đủ sáng. Nếu mã bị hỏng, hãy tự chấm bài của em đó.
  newer-page: Trang này in từ bản xqsheet mới hơn. Hãy chấm bằng bản đó.
  page-of-other-sheet: Trang này thuộc bài khác (mã {code}). Hãy thêm vào bài đó.
  page-of-other-copy: Cùng câu hỏi (mã {code}) nhưng không phải phiếu của ai trong bài này.
  page-not-aligned: Trang {page} của {whose} bị che một phần, bị cắt hoặc không rõ. Hãy chụp lại, để phẳng và không bị che.
  page-repeated: Trang {page} của {whose} có trong {count} ảnh giống nhau, chỉ tính một lần.
  pictures-differ: Trang {page} của {whose} có trong {count} ảnh khác nhau, nên các câu đó cần bạn xem.
  unnamed-page-repeated: "Trang {page} của phiếu dự phòng {whose} có trong {count} ảnh, chỉ tính một lần. Không phân biệt được bản photo: hãy tạo thêm phiếu dự phòng."
  photocopies: "Trang {page} của phiếu dự phòng {whose} có trong {count} ảnh khác nhau. Không phân biệt được bản photo: hãy tạo thêm phiếu dự phòng."
  second-copy: "{whose} đã có bài từ phiếu khác nên các trang này bị bỏ qua. Hãy hủy bài đó trước."
  rank-ten: "{text} không có trên bàn cờ. Hàng đánh số từ 0 đến 9."
  off-board: "{text} không có trên bàn cờ."
  not-a-point: "{text} không phải một điểm, như e4."
  fen-ranks: FEN có mười hàng, cách nhau bằng /. Ở đây có {count}.
  fen-side: "{text} không phải bên đi. Hãy viết w hoặc b sau bàn cờ."
  fen-extra: "{text} không thuộc về FEN."
  fen-letter: "{letter} trong {text} không phải quân cờ. FEN dùng K A B N R C P."
  fen-width: Hàng {rank}, {text}, có {count} điểm, lẽ ra phải là 9.
  no-point-named: "{text} không phải FEN, cũng không phải điểm và quân như e4 rH."
  no-piece-named: "{text} không nêu quân nào. Hãy dán FEN hoặc viết như e4 rH."
  several-points: "{text} nêu nhiều hơn một điểm. Hãy đặt dấu phẩy giữa các quân."
  point-taken: Có hai quân ở {point}.
  fits-no-piece: "{text} không còn khớp quân nào. Hãy chỉ lại nước đi."
  ambiguous-move: "{text} giờ khớp nhiều quân. Hãy chỉ lại nước đi."
  unreachable: Trong ván thật, {piece} của {side} không thể ở {point}.
  one-too-many: "{piece} của {side} ở {point} bị thừa: mỗi bên có {supply}."
  shared-file: Trong ván thật, {piece} của {side} không thể ở {point}, ngay trước một quân khác khi chưa qua sông.
  no-position: Chưa có quân nào.
  no-question: Chưa có câu hỏi. Hãy đặt câu hỏi hoặc xóa bàn cờ này.
  empty-point: Câu hỏi nói về {point}, nhưng ở đó không còn quân.
  played-move-fails: Một nước đi trước không còn đi được.
  nothing-to-block: Quân này vốn không đi được nước đó nên không có gì để cản. Hãy chọn nước đi được.
  read-move-fails: Quân này không đi được nước đó. Hãy chọn nước đi được.
  no-written-form: Không thể ghi nước này sao cho chỉ đúng một quân. Hãy chọn nước khác.
  star-count: Có {count} sao, tối đa là {most}. Chạm vào sao để bỏ.
  star-on-piece: Ngôi sao ở {point} nằm dưới một quân. Hãy dời quân đi.
  wrong-claim: Đáp án ghi trong tệp cho câu {label} khác với luật. Hãy mở bằng “Sửa bàn cờ”.
  missing-translations: "Số đoạn hiển thị bằng ngôn ngữ khác: {count}."
  too-long-for-grid: Có đoạn chữ không vừa với bố cục này. Hãy rút ngắn, hoặc chọn bố cục khác.
  too-many-exercises: Vượt giới hạn 100.000 bàn cờ. Hãy giảm bớt.
  nothing-blocks: "Không gì cản được quân này: {pieces}. Hãy chọn Tượng, Mã, Xe hoặc Pháo."
  out-of-positions: Ở mức này {piece} có quá ít thế cờ khác nhau. Hãy giảm số bàn hay số đề, tăng độ khó hoặc thêm quân.
  needs-other-pieces: Dạng câu này cần thêm quân khác. Hãy cho phép Xe, Mã hoặc Pháo.
  beyond-starter: Dạng câu này cần hơn ba quân của mức nhập môn. Hãy chọn “dễ”.
  reasons-left-out: Chỉ với các quân này, vài ý về {piece} bị bỏ qua. Muốn có, hãy cho phép Xe, Mã hoặc Pháo.
  positions-reused: Thế cờ loại này ít nên có {count} bàn bị lặp.
  few-copies: Trong {wanted} phiếu, chỉ {different} phiếu có thể khác nhau.
  no-such-exercise: Phiếu không còn bàn {text}. Hãy tải lại trang.
  not-a-spreadsheet: Đây không phải bảng tính hay danh sách. Hãy lưu bảng thành .xlsx.
  broken-workbook: Không mở được sổ tính. Hãy lưu lại thành .xlsx, không đặt mật khẩu.
  which-tab: "Là trang tính nào: {tabs}? Hãy ghi trong “Tùy chọn đọc”."
  which-header: Tiêu đề ở dòng {one} hay dòng {other}? Hãy ghi trong “Tùy chọn đọc”.
  which-names: "Tên ở đâu: {columns}? Ghi chữ cái của cột trong “Tùy chọn đọc”, hoặc B,C nếu tên gồm hai phần."
  empty-header-row: Dòng {row} trống nên không có tiêu đề.
  no-such-column: Không có cột {text}.
  maybe-no-student: "{text} có thể không phải học sinh. Trong “Tùy chọn đọc”, hãy bỏ hoặc giữ các dòng: {rows}."
  extra-cell: Dấu phẩy có thể đã cắt ngắn {text}. Nếu dòng {row} đúng, hãy giữ nó trong “Tùy chọn đọc”.
  maybe-counts: Các số này có thể là số câu sai chứ không phải câu nào. Nếu là số thứ tự câu, ghi {column} vào cột câu sai trong “Tùy chọn đọc”.
  maybe-more-labels: "{text} có thể cũng là câu sai. Hãy ghi chung một ô, hoặc bỏ cột {column} trong “Tùy chọn đọc”."
  only-crosses: Dòng này chỉ có dấu chéo. Hãy chọn nghĩa của ô trống trong “Tùy chọn đọc”.
  tick-undecided: "{text} có thể là câu trả lời hoặc dấu chấm bài. Hãy chọn nghĩa của dấu tích trong “Tùy chọn đọc”."
  table-read: "Học sinh: {count}, từ {first} đến {last}, tên ở {names}{ids}{others}{left_out}."
  zeros-unseen: Với loại tệp này, không thấy được các số 0 đứng trước {text}. Hãy lưu tệp thành .xlsx rồi chọn tệp đó.
  no-stored-value: Công thức chưa có giá trị. Hãy mở tệp bằng bảng tính rồi lưu lại.
  failed-formula: Công thức cho ra {text}. Hãy nhập giá trị.
  spoilt-cell: "{text} bị mất ký tự khi lưu. Hãy nhập lại và lưu thành .xlsx."
  no-answer-column: Không cột nào có câu trả lời. Hãy dùng bảng trống, hoặc ghi cột câu sai trong “Tùy chọn đọc”.
  which-sheet: Có nhiều em tên {name}. Hãy thêm cột mã số.
  which-student: Có nhiều em đang hoặc từng tên {name}. Hãy cho mỗi em một mã số.
  counted-once: "{name} có hai bài giống nhau, chỉ tính một lần."
  wrong-but-unlisted: "{text} không đúng nhưng không có trong các câu sai. Ô này được tính."
  right-but-listed: "{text} đúng nhưng lại nằm trong các câu sai. Hãy sửa một trong hai."
  absent-with-answers: Học sinh ghi vắng nhưng lại có điểm. Hãy sửa một trong hai.
  maybe-decimal: "{text} có thể là hai câu, hoặc đã mất một số 0. Hãy đặt dấu cách giữa các câu."
  multiline-name: Tên kéo dài nhiều dòng. Hãy tìm dấu ngoặc kép chưa đóng.
  repeated-column: Cột {heading} bị lặp. Hãy giữ một cột.
  unknown-column: Cột {heading} không phải câu hỏi. Hãy sửa hoặc bỏ nó trong “Tùy chọn đọc”.
  second-column: "{text} nằm ở cột thứ hai. Hãy ghi mỗi dòng một tên, hoặc ghi cột tên trong “Tùy chọn đọc”."
  name-missing: Dòng này không có tên. Hãy nhập tên hoặc xóa dòng.
  repeated-student: "{name} cũng có ở dòng {row}. Hãy giữ một, hoặc phân biệt hai em bằng mã số hay chữ cái."
  no-names: Không có tên nào. Hãy ghi mỗi dòng một tên.
  no-header: Không dòng nào có tiêu đề. Hãy bắt đầu từ bảng trống.
  no-rows: Bảng chưa có câu trả lời.
  missing-columns: "Không có cột cho câu {label} và {more} câu khác. Các câu đó không được chấm."
  above-header: Dòng của {name} nằm trên tiêu đề. Hãy đưa tiêu đề lên đầu.
  no-heading: "{text} không nằm dưới tiêu đề nào. Hãy đặt tiêu đề hoặc bỏ cột trong “Tùy chọn đọc”."
  made-a-date: Bảng tính đã đổi ô này thành ngày. Hãy định dạng văn bản rồi nhập lại.
  others-copy: "{name} được chấm theo phiếu của {owner}. Nếu hai em không đổi phiếu, hãy sửa bảng."
  unknown-sheet: Bài này không có phiếu {text}.
  unknown-student: Không em nào tên {name} có phiếu của bài này. Hãy sửa tên.
  wrong-code: Mã {text} không phải mã {code} của phiếu này. Có thể bảng thuộc bài khác.
  no-such-question: Phiếu của em này không có câu đó. Hãy xóa ô.
  unknown-label: "{text} không phải câu hỏi trên phiếu của em này. Hãy ghi như 3B 7."
  unreadable-answer: Không hiểu {text} là câu trả lời cho câu này.
  in-cell: "Dòng {row}, cột {column}{heading}: {message}"
  column: cột {letter}{heading}
  row: dòng {number} ({text})
  tab: trang tính {name}
  more: "{count} mục nữa"
  ids-in: ", mã số ở {column}"
  also-read: ". Cũng đã đọc: {headings}"
  left-out: ". Đã bỏ qua: {items}"
  more-not-shown: Còn {count} mục không hiển thị.
  no-class-file: Đây không phải tệp lớp, hoặc tệp không còn.
  not-a-class-file: Đây không phải tệp lớp. Tệp được giữ nguyên.
  damaged-class-file: "Tệp của lớp này bị hỏng và được để nguyên. Hãy khôi phục bản sao lưu ngay trong ứng dụng. Đừng chép đè bản sao lưu lên tệp, vì có thể làm hỏng cả bản đó."
  newer-class-file: Lớp này thuộc bản xqsheet mới hơn. Hãy mở bằng bản đó.
  class-file-busy: Chương trình khác đang dùng lớp này nên chưa lưu được. Hãy thử lại.
  class-file-unwritable: Không lưu được ({cause}). Điểm cũ vẫn còn. Hãy kiểm tra ổ đĩa còn chỗ.
  class-too-large: Một lớp có tối đa 5.000 học sinh.
  not-a-date: "{text} không phải ngày. Hãy viết như 2026-09-07."
  cannot-listen: Không chia sẻ được trên {address} ({cause}). Hãy kiểm tra Wi-Fi.
  copies-alike: Mọi bản đều giữ nguyên hình và thứ tự của bạn, để lời bạn viết vẫn đúng.
  rule-left-out: Luật và bài mẫu của một bài học chỉ được in khi dùng riêng trọn bài đó.
  renumbered: Các bài của bạn đã đổi số. Hãy xem lại những chỗ nhắc đến số bài.
  logo-left-out: Biểu trưng của phiếu không được in ở đây.
  hidden-in-ods: Tệp có hàng hoặc cột bị ẩn. Hãy lưu tệp thành .xlsx rồi chọn tệp đó.
  merged-in-ods: Tệp có các ô gộp theo chiều dọc. Hãy lưu tệp thành .xlsx rồi chọn tệp đó.
  hidden-rows: "hàng bị ẩn: {count}"
  maybe-header: "{text} là tiêu đề hay học sinh? Hãy cho biết hàng tiêu đề, hoặc 0 nếu không có."
  name-taken: Tên này đã có. Hãy chọn tên khác.
  assignment-exists: Tên này đã có. Hãy chọn tên khác.
  not-in-class: Mục này không còn nữa. Hãy quay lại và tải lại trang.
  name-needed: Hãy nhập tên.
  name-too-long: Tên và mã số dài tối đa 200 ký tự.
  namesake: "Lớp sẽ có hai {name}. Hãy thêm họ hoặc một chữ cái cho một em, hoặc cho mỗi em một mã số."
  has-other-answers: Em này đã có bài trên phiếu khác. Hãy hủy bài đó trước.
  nothing-marked: Khi đã có bài, báo cáo, phiếu nhận xét và phiếu luyện thêm sẽ ở đây.
  no-students: Lớp này chưa có học sinh. Hãy thêm trước.
  not-an-answer: Không hiểu {text} là câu trả lời cho câu này.
  interrupted: Đã dừng. Chưa lưu gì cả.
  far-cells: "Có ô nằm quá xa bảng. Hãy lưu tệp dưới dạng .xlsx rồi chọn tệp đó."
  too-many-cells: "Bảng có hơn 2.000.000 ô. Hãy chia nhỏ."
  parts-left-out: "Không đọc: {items}."
  cannot-exchange: "Một trong hai em đã có câu trả lời trên máy hoặc trên bản khác. Hãy hoàn tác lần nộp đó trước."
  zip-of-pictures: Đây là tệp zip. Hãy giải nén rồi chọn các ảnh bên trong.
  another-page: "Có một trang không đọc được mã QR. Hãy chụp lại trang đó cho đủ, rõ và không bị che. Nếu mã bị hỏng, hãy chấm bằng mắt."
  needs-one-general: Một ván cờ cần đúng một {piece}, mà bàn này có {count}.
  generals-face: Hai tướng đối mặt trên cùng một cột, điều không ván cờ nào cho phép.
  waiting-side-in-check: "{piece} đang bị chiếu từ {from}, nên phải đến lượt bên đó đi."
  no-game-has: Không ván cờ nào có {piece} này ở {point}.
  mixed-sides: Các nước này không cùng một bên. Hãy dành cho mỗi bên một bàn cờ riêng.
  not-in-check: Bên {side} không bị chiếu. Hãy thêm một quân đang chiếu.
  only-stalemates: "{text} thắng vì đối phương hết nước đi, nên không tính là đáp án. Hãy cho bên kia một quân còn đi được."
  no-theme: Các câu hỏi này cần quân khác. Hãy cho phép Xe, Mã và Pháo xuất hiện.
  hidden-answers: "Một số câu trả lời nằm trong cột bị ẩn: {columns}. Hãy hiện lại hoặc xóa các cột đó."
  maybe-garbled: "{text} trông không giống một cái tên. Hãy lưu tệp thành .xlsx, hoặc chọn bảng mã trong “Tùy chọn đọc”."
  score-changed: "{name}: từ {before} thành {after}{questions}"
  in-questions: " (câu {labels})"
  corrections-kept: "Với {name}, điểm bạn tự chấm được giữ và bảng không được dùng: {labels}."
  absence-not-recorded: "{name} đã có câu trả lời nên không được ghi là vắng. Hãy hoàn tác lần nộp đó trước."
  question-too-small: "Câu hỏi của bài {board} quá dài, chữ sẽ quá nhỏ trong bố cục này. Hãy rút ngắn, hoặc chọn bố cục khác."
  out-of-date: "Chưa lưu gì, vì nội dung đã thay đổi từ khi mở trang này."
  no-win-found: "Không tìm thấy cách thắng. Không có cách nào trong {ruled_out} nước trở xuống."
  no-puzzles: "Không tìm thấy bài nào ở đây. Hãy dùng XQF, PGN có thế cờ, DhtmlXQ hoặc danh sách mỗi dòng một FEN."
  no-such-length: "Không bài nào được chứng minh thắng sau số nước đó. Hãy chọn số nước khác."
  fewer-puzzles: "Chỉ có {count} bài như vậy."
  puzzles-left-out: "Số bài hoặc tệp bị bỏ: {count}. Phần còn lại có trên phiếu."
  puzzles-unproved: "{count} trong {all} bài chưa chứng minh được: {numbers}. Chúng vẫn được giữ, nhưng không tính điểm."
  lengths-corrected: "Các bài này ghi sai số nước: {numbers}. Phiếu đã ghi số nước đúng."
  damaged-game: "Ván {format} này bị hỏng hoặc thiếu. Hãy lưu hoặc chép lại."
  no-starting-position: "Đây là cả ván cờ, không có thế riêng, nên không phải bài tập."
  no-move-left: "Bên đến lượt đã thua rồi. Hãy xem lại lượt đi."
  damaged-link: "Liên kết này bị hỏng. Hãy quét lại mã trên giấy, hoặc sao chép cả liên kết."
  newer-link: "Liên kết này bị hỏng hoặc thuộc bản mới hơn. Hãy bật mạng và tải lại trang, hoặc quét lại mã."
  link-too-long: "Liên kết này quá dài, không phải của phiếu. Hãy quét lại mã trên giấy."
  too-large-for-link: "Phiếu có quá nhiều bài ({count}) nên điện thoại không quét được mã. Hãy quay lại và in không kèm mã."
  too-many-names: "Danh sách có {count} tên. Mỗi lần dán tối đa {most} tên."
  broken-json: "Tệp JSON bị lỗi, nên các bài được đọc mà không có tên. Hãy lưu lại tệp."
