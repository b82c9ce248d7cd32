# The app's words. Under `problem`, a kind from templates/problems is worded on one line, with its fix.

app:
  language_name: English
  language: Language
  menu: Menu
  classes: Classes
  lessons: Lessons
  editor: Board editor
  back: Back
  save: Save
  saved: Saved.
  delete: Delete
  print: Print
  working: Working…
  offline: The app is not running, so this was not saved. Start xqsheet again, and use the page that it opens.
  link_lost: The teacher's computer does not answer. Check the Wi-Fi.
  needs_token: This page is locked. Start xqsheet again, and use the page that it opens.
  not_found: That is not here any more. Go back, and reload the page.
  not_arrived: That did not arrive whole. Try again, and check that the disk has room.
  too_much: That is too much to send at once. Send less at a time.
  too_busy: Too many at once. Wait a minute.
  went_wrong: "Something is wrong:"
  on_line: "Line {line} of the file has a mistake:"
  name_needed: Type a name.
  bad_name: Use up to 60 letters, digits and spaces. A file cannot have this name.
  number_needed: Type a whole number from {least} to {most}.
  date_needed: Choose a date.
  file_needed: Choose a file first.
  welcome: Welcome
  welcome_help: Add your class. Then each week, print a sheet for every child, mark the pile from photos, and see who needs help with what.
  folder: "Your classes and sheets are in"
  student_count: "Students: {count}"
  latest: "Latest: {name}"
  new_class: New class
  class: Class
  class_name: Name of the class
  create_class: Save the class
  paste_names: Type or paste the names, one on each line
  or_list: Or use the school's list
  choose_list: Choose or drop an Excel or CSV file
  one_list: There are both names and a file. Empty this box to use the file, or reload the page to use names.
  check_names: Check the names
  check_these: "Are these right?"
  check_help: "Nothing is saved yet. Correct any name here, and untick whoever is not in the class."
  id: Id
  hints: Reading options
  header_row: "Row of the headings (0: none)"
  name_column: Column of the names
  id_column: Column of the ids
  skip_rows: Rows to leave out
  keep_rows: Rows to keep
  rows_needed: Type the rows' numbers, such as 1, 12.
  tab: Tab of the workbook
  wrong_column: Column of the wrong questions
  ignore_column: Columns to leave out
  ticks: A tick means
  blanks: An empty cell means
  encoding: The file's encoding
  backup: Save a backup
  restore: Restore a backup
  choose_backup: Choose or drop a backup (.xqclass)
  restore_help: Leave it empty to use the file's name. No class is ever replaced.
  manage_class: Rename or delete this class
  manage_class_help: Renaming or deleting a class stops its sharing. A deleted class stays in the folder, with every name and mark.
  delete_class: Delete this class
  delete_class_confirm: Delete {name}? You can bring it back from the first page.
  deleted: Deleted. You can bring it back below.
  deleted_classes: Deleted classes
  bring_back: Bring back
  students: Students
  add_students: Add students
  students_help: A student who is renamed or leaves keeps every mark. One who has left gets no more sheets.
  rename: Rename
  leaves: Has left
  returns: Is back
  erase: Erase for good
  erase_confirm: Erase {name}, with every answer and picture? This cannot be undone.
  erased: Erased. Backups that you saved earlier still have this student.
  gradebook: Gradebook
  other_sheet: "Other sheets"
  assignments: Assignments
  no_assignments: Each sheet that you give this class will be listed here.
  marked: Marked
  to_check: "To check: {count}"
  manage_sheets: Rename or delete your sheets
  manage_sheets_help: A deleted sheet stays in the folder, and you can bring it back here. Assignments keep their copies. A book that lists a sheet by its old name will not open until you correct it.
  deleted_sheets: Deleted sheets
  own_sheets: Your own sheets
  taught: Given
  make: Make new exercises
  mix: Put a test together
  draw: Draw your own boards
  which_pieces: About which pieces?
  which_questions: Which kinds of question?
  which_question: Kind of question
  proposals: can it go there?
  choose_one: Choose at least one.
  level: How hard?
  level_starter: starter
  level_easy: easy
  level_medium: medium
  level_hard: hard
  with: Other pieces that may appear
  title: Title of the sheet
  count: Boards (6 fill one side)
  shuffle: Other positions
  choose_exercises: Open a lesson, and tick the boards that you want.
  preview: Preview
  assign: Make a copy for each child
  assign_help: Each copy has the child's name. Everyone gets the same boards, so there is one key.
  no_class: To print named copies and mark them, add a class first.
  class_needed: Choose a class.
  more_choices: More choices
  sheet_name: Name in your lists
  paper: Paper
  layout: Layout
  layout_grid: Boxes, marked from photos
  layout_standard: With reasons, marked by eye
  spares: Spare copies
  variants: Different versions
  plain: Black and white
  review: Add review of each child's own mistakes
  print_one: Print one, with no name
  edit: Change the boards
  keep_sheet: Keep among my sheets
  print_help: "Choose {paper} paper, both sides, at 100%. For a file, choose “Save as PDF”."
  pinyin: Pinyin
  hand_out: Hand out
  print_copies: Print the children's copies
  print_key: Print the key
  share_practice: Do it on tablets or phones
  practice_help: Children scan this code and pick their name. Their first tries arrive below as they work.
  share_photos: Send photos from my phone
  photos_help: Scan this code with your phone, and photograph the pages, up to four at a time.
  network: Network
  network_help: Every device must be on the same Wi-Fi as this computer. If Windows asks, allow access.
  no_network: Only this computer can open the link. Join the Wi-Fi, and share again.
  stop_sharing: Stop sharing
  link_ended: This link does not work now. Ask the teacher for a new one.
  is_you: Are you {name}?
  name_in_use: This name is taken. If it is yours, ask the teacher.
  thanks: Handed in. Thank you!
  at_work: at work
  handed_in: handed in
  release: "Unlock"
  released: That name can be picked again, on any device. Its answers are kept.
  send_photos: Send photos
  camera_help: Lay up to four pages side by side, flat and not overlapping, and fill the picture with them.
  take_photo: Take a photo
  choose_photos: Choose photos
  mark: Mark
  drop_photos: Choose or drop photos or a scan
  copies_read: "Copies read: {count}."
  not_read: "{files}: {said}"
  mark_by_key: Tap the wrong answers
  by_table: Use a table
  empty_table: Get the empty table, for Excel
  choose_table: Choose or drop the filled table
  paste_rows: Or paste what children sent
  record: Record the marks
  rows_recorded: "Students recorded: {count}."
  doubts_help: "Some photos were not clear, or disagree with a mark. They do not count until you have looked, and any earlier mark stands."
  settle_help: Look at each picture, and tap what the child meant.
  as_scanned: The child's answer, as scanned
  these_points: The points that I tapped
  tap_points: First tap the child's points on the clean board.
  left_blank: No answer
  right: Right
  wrong: Wrong
  mark_help: This is the key to this child's copy. Tap each question that the child got wrong.
  save_next: Save, and next child
  skip: Skip this child
  undo_hand_in: Undo the hand-in
  undo_confirm: "Set aside the answers of {name} to this sheet? You can restore them."
  undone: "The answers are set aside. You can restore them below."
  marks_help: Tap a name to see or correct the marks, or to undo a hand-in.
  spare: Spare {name}
  spares_help: A spare is known by the code at the foot of its page. Say who used it.
  whose_spare: A spare copy was read. Whose is it?
  give: Give it to this child
  results: Results
  nothing_marked: Once some answers are in, the report, slips and follow-up sheets are here.
  follow_up: Make follow-up sheets
  follow_ups_made: Each child's follow-up sheet is ready to print.
  change_week: Rename or delete this assignment
  delete_confirm: "Delete {name}? Its marks leave every list, and you can bring it back from the class's page."
  file_name: Name of the file
  unsaved: Not saved
  use_sheet: Print or hand out
  comments_lost: "This file has comments (after #), which saving over it will drop. To keep them, save under another name."
  changed_outside: "The file was changed somewhere else since you opened it. Replace it? To keep both, save under another name."
  in_exercise: "Board {name}: {said}"
  exercises: Boards
  add_exercise: Add a board
  duplicate: Copy
  earlier: Earlier
  later: Later
  undo: Undo
  redo: Redo
  place: Place pieces
  ask: Ask a question
  move_piece: Move
  remove_piece: Take off
  place_help: "Choose a piece, and tap the board. Drag a piece to move it. By keyboard: the arrows, Enter and Delete."
  fen: Or paste a FEN
  set_board: Set the board
  find_piece: find every such piece
  find_home: where it starts a game
  find_palace: where the palace is
  how_moves: Tap a piece, then where it tries to go, even past the edge. Do it again for another move, or to take one away.
  how_move: Tap a piece, then where it goes.
  how_piece: Tap the piece to ask about.
  how_side: Tap any piece of the side that captures.
  how_stars: Tap a piece, then a point for each star.
  how_palace: Tap one of the palaces.
  unask: Remove the question
  unasked: When the pieces are in place, go to “Ask a question”.
  unplay: Remove the moves played first
  misclaimed: The answer typed in the file is not the one that the rules give. Correct the board, or use the computed answer.
  reclaim: Use the computed answer
  own_words: Your own words
  intro: Rule at the top of the sheet
  exercise_title: Title of this board
  own_question: Question, in place of the usual one
  explanation: Explanation, for the key
  cancel: Cancel
  tell_teacher: That was not saved. Tell the teacher.
  agree: "Yes, go on"
  sign_in_name: "A file's name cannot have \\ / : * ? \" < > or |. Use a dash, as in 3-B."
  synced: "If OneDrive or iCloud keeps that folder in step, it has the children's names and marks too."
  ticked: "Ticked:"
  some_unticked: "Some rows may not be students, and are not ticked. Tick any that are."
  pick_names: "Which column has the names?"
  second_part: "Second part of the names"
  sheets_restored: "Sheets added to your own: {count}."
  recover: "See the last good backup"
  recover_help: "This class file is damaged. The app has a checked backup from {time}. Marks that were recorded after that will have to be recorded again. The damaged file is kept."
  use_backup: "Go back to that backup"
  recovered: "The class is as it was at {time}."
  not_damaged: "This class is not damaged."
  no_daily_backup: "The app has no good backup of this class. Use one that you saved, under a new name."
  backup_failed: "Today's backup could not be made."
  resume: "Resume: {what}"
  new_link: "Share with a new link"
  link_changed: "The old link's address cannot be used now. Devices must scan this code again."
  nobody_connected: "No device has connected yet. If they cannot, stop sharing and try another address under “Network”, or use a phone's hotspot. If Windows asked about its firewall and was not allowed, an administrator must allow xqsheet there."
  device_not_saved: "What a device sent could not be saved."
  pages_missing: "Pages are missing for: {names}"
  dealt_with: "Dealt with"
  practice_file: "Get a practice page that works offline"
  given_up: "answers set aside"
  make_copy: "Make a copy"
  nobodys: "Nobody used it"
  dismiss_confirm: "Set aside what was read from this spare?"
  uploads: "Photos and tables so far"
  uploads_help: "Undo one, and the marks are what they would be had it never come."
  undo_upload_confirm: "Set aside the answers that came in this upload? You can restore them."
  upload_undone: "That upload is undone."
  would_change: "Nothing is saved yet. This table would change these marks. Your own corrections stay."
  made_before: "The class has “{name}” already, from {date}. Make another?"
  way_photo: "Photo"
  way_table: "Table"
  way_tap: "Your mark"
  way_device: "Device"
  way_earlier: "From an earlier release"
  saved_marks: "Saved for {name}: {score}"
  other_copy: "This child wrote on a classmate's copy"
  other_copy_help: "The two exchange copies, with any answers that are on them. Do it again to change back."
  whose_copy: "Whose copy?"
  exchanged: "The two have exchanged copies."
  counts_now: "What counts for now:"
  photo_says: "This photo seems to say: {answer}"
  photo_unclear: "This later photo is not clear."
  pages_read: "{name}: page {pages}"
  still_missing: "Still missing ({count}): {names}"
  pile_done: "Everyone's pages are in. You can put the pile down."
  the_sheet: "The sheet"
  piece_set: "Pieces"
  set_traditional: "Traditional characters"
  set_simplified: "Simplified characters"
  set_letters: "Letters"
  turned: "Turn and shuffle my own boards too"
  words_may_not_fit: "This board has changed. Do these words still fit it?"
  keep_words: "Keep them"
  drop_words: "Drop them"
  one_side: Six boards, on one side
  all_boards: All the boards
  different: Give neighbours different copies
  print_one_side: Choose {paper} paper, one side, at 100%. For a file, choose “Save as PDF”.
  games: Games
  game: Game
  referee: Referee
  pair: Pair the class
  against: Against
  a_classmate: A classmate
  strength_1: "Computer 1: a first game"
  strength_2: "Computer 2: the end of term"
  strength_3: "Computer 3: looks ahead"
  computer: Computer {strength}
  who_is_here: Who is here
  shares_device: Each pair shares one device
  share_games: Play on tablets or phones
  games_help: Children scan this code and pick their name. Every board is below.
  download_games: Save all the games (PGN)
  take_back: Take a move back
  one_game: One game, on this screen or on devices
  anybody: Whoever is at this screen
  start_game: Start the game
  game_cards: Cards to print, for wooden sets
  games_going_on: "Games that are not over yet: {count}. They are kept as they stand. Pair the class again?"
  two_players: Choose two different players.
  player_freed: That name can be picked again, on any device.
  no_game: Wait for the teacher to give you a game.
  not_your_turn: "Wait: it is not your turn."
  play_again: Play again
  try_move: Try a move
  whose_turn: Whose turn is it?
  generals_alone: Generals alone
  all_pieces: All 32 pieces
  how_turn: Tap any piece of the side whose turn it is. The board needs both generals.
  game_questions: Questions about check, with any pieces
  missed_sheet: Make a sheet of what they missed
  nothing_missed: "In the latest games, no child has missed a mate in one or a free piece. Only games with both generals are searched."
  built_in_sheets: "More sheets"
  this_week: "This week"
  week_before: "The week before"
  week_after: "The week after"
  game_card: "Game card"
  home_picture: "Picture for families"
  certificates: "Certificates"
  on_screen: "Show on the big screen"
  set_pictures: "Pictures with characters"
  out_of_date: "Nothing was saved, because this has changed since the page was opened."
  fact_changed: "{what}: from {before} to {after}"
  fact_touched: "{what}: changed, and is now {after}"
  look_again: "Show it as it is now"
  latest_answer: "Latest answer"
  their_copy: "Copy"
  moves_played: "Moves played"
  being_played: "Being played"
  course: "Course"
  built_in_course: "The built-in course"
  use_course: "Use this course"
  course_help: "Weeks that you have printed keep their boards, their plan and their marks."
  course_kept: "The class goes on with its course as it was last read."
  make_this_week: "Make it this week"
  class_look: "Language, paper and pieces"
  class_look_help: "These are for all of this class's sheets, screens, games and certificates. A sheet that has answers stays as it was."
  later_assignments: "Later assignments"
  earlier_assignments: "Earlier assignments"
  deleted_assignments: "Deleted assignments"
  set_aside: "Set aside"
  set_aside_help: "These answers were taken back, and do not count unless you restore them. Where a child has tried twice, the first try counts."
  aside_upload: "An upload that you undid"
  aside_paper: "A hand-in that you undid"
  aside_tries: "A device said “That is not me”"
  aside_spare: "A spare that nobody used"
  restore_answers: "Restore"
  restored: "Restored."
  counts_again: "restored"
  set_aside_again: "Set aside again"
  keep_mark: "Keep my mark"
  partly_right: "Partly right: {score}"
  go_on_as: "I am {name}. Go on"
  whose_answers: "Some questions were answered here as {name}. Who answered them?"
  they_answered: "{name} did"
  i_answered: "I did, and I am {name}"
  name_moved: "That name is on another device now. Pick your name, or ask the teacher."
  game_going_on: "{red} and {black} have a game. Stop it? Any moves are kept, and you can resume it."
  unfinished_games: "Games that were stopped: {count}"
  resume_game: "Resume"
  delete_for_good: "Delete for good"
  delete_for_good_confirm: "Delete {name} for good, with every name, mark and daily backup? This cannot be undone."
  deleted_for_good: "Deleted for good. Backups that you saved yourself still have that class."
  open_folder: "Open that folder"
  folder_not_opened: "The folder could not be opened from here. Its place is written above."
  layout_record: "With a check record"
  set_usual: "Usual for the language"
  aside_moved: "Moved to {name}, who said “I answered these”"
  move_back: "Move back"
  restored_unchanged: "Restored. No score changed, because other marks for those questions stand."
  childs_answer: "Child:"
  layout_puzzles: "Puzzles, many to a page"
  per_page: "Boards a page"
  window: "How much of the board"
  window_whole: "The whole board"
  window_part: "Only the part that is needed"
  bottom: "At the bottom"
  bottom_mover: "The side that moves"
  word_file: "Word file"
  word_file_no_photos: "Word file (cannot be marked from photos)"
  own_puzzles: "Use my own puzzles"
  puzzles_help: "Each puzzle is proved, and gets its true length and every first move that wins. One that cannot be proved is kept, and earns no marks."
  drop_puzzles: "Drop files here, or choose them: XQF, PGN, or any list of FENs"
  paste_puzzles: "Or paste FENs, one on each line, or DhtmlXQ from a web page"
  pasted_puzzles: "What you pasted"
  puzzles_needed: "Choose a file, or paste some puzzles."
  puzzle_length: "Keep those that are won in"
  any_length: "any number of moves"
  most_puzzles: "At most so many"
  prove_puzzles: "Make a sheet"
  no_one_move: "Not one move: mark it wrong"
  second_side: "Second side"
  save_screen: "Save the screen as a file"
  mates_book: "What next: the book of mates"
  more_not_marked: "The second sides were passed over, since they earn no marks."
  find_crossed: "who has crossed the river"
  how_crossed: "Tap the half of the board that they have crossed into."
  add_generals: "Try a move. With both generals on the board, it also tells you about check and mate."
  empty_board: "Empty board"
  site_address: "Address of the site"
  site_address_help: "Slips and the picture for families then link to it, and homework can. There a child checks her answers on a phone."
  bad_site: "Type an address that starts with https://, with no ? or # and at most 150 letters."
  with_link: "Homework: with a link to the answers"
  site_title: "Xiangqi for children"
  site_help: "Nothing to install, and nothing leaves this device. After one visit it works with no network."
  site_failed: "That did not work. Reload the page, and try again."
  site_check: "Check"
  site_check_help: "Set up any position, try a move, and see why it works or not."
  site_learn: "Learn"
  site_learn_help: "Sixteen weeks from the first piece to a real game, and puzzles."
  site_play: "Play"
  site_play_help: "Short games and a whole one, with the computer or a friend."
  site_make: "Make"
  site_make_help: "Print a worksheet and its key for a class, or save it for Word."
  manual: "The manual, in English"
  copy_link: "Copy a link to this"
  link_copied: "The link is copied."
  learn_lesson: "See how"
  learn_sheet: "Six boards"
  learn_new: "New boards"
  stars_help: "A star for each answer that is right the first time. Stars stay on this device."
  a_friend: "A friend, on this device"
  my_side: "My side"
  other_game: "Another game"
  a_week: "A week"
  new_boards: "New ones"
  own_file: "My own file"
  all_kinds_of_piece: "all pieces"
  as_it_is: "As the sheet has it"
  drop_worksheet: "Choose or drop a worksheet file, or type below"
  worksheet_text: "The worksheet, as YAML"
  replace_typed: "This replaces what you have typed. Go on?"
  file_too_large: "That file is over 1 MB, which no worksheet is. Choose a .yaml file."
  save_text: "Save the file"
  learn_lesson_help: "Move the piece to find out."
  not_absent: "Was not absent"
  absent_help: "This child is down as absent. Save only if you have their paper."
  not_on_tablets: "Not on the tablets yet: {names}. Press “{button}” beside each name."
  read_before: "These had been read before: {names}."
  page_of_assignment: "It belongs to “{name}”. Add it there."

problem:
  cannot-read: It cannot be read ({cause}).
  cannot-write: It cannot be saved ({cause}). Close the file if it is open, and check that the disk has room.
  already-exists: A file has that name. Choose another.
  too-large: The file is over 64 MB. Split it.
  not-text: This is not a list. Save it as .xlsx, and choose that.
  unknown-encoding: The file's letters cannot be told for sure. Save it as .xlsx, or choose its encoding under “Reading options”.
  not-in-encoding: The file is not {encoding}. Save it as .xlsx, or choose another encoding under “Reading options”.
  guessed-encoding: The file was read as {encoding}. If a name looks wrong, choose the encoding under “Reading options”.
  empty-picture: The file is empty. Copy it again.
  not-a-picture: This is not a picture or a PDF file.
  phone-picture: "{format} pictures cannot be read. Use “Send photos from my phone”, or export them as JPEG."
  other-picture: "{format} pictures cannot be read. Save it as JPEG."
  damaged-picture: The {format} is damaged. Photograph or scan the page again.
  pages-cut-short: The file breaks off after page {count}. Scan the rest again.
  locked-pdf: The PDF has a password. Scan again without one.
  unusual-tiff: This kind of TIFF cannot be read. Scan to PDF or JPEG.
  scan-too-large: The file is {size} MB, over the limit of 512. Scan fewer pages to a file.
  too-many-pages: The file has {count} pages, over the limit of 2,000. Scan fewer pages to a file.
  too-many-pixels: The picture is too large. Scan at 200 or 300 dpi, or use the camera's ordinary size.
  picture-too-long: The picture is too long. Give each page a picture of its own.
  picture-needs-memory: The picture is too large to open. Scan at 200 or 300 dpi.
  blank-page: The page is blank. The back of a sheet needs nothing more.
  no-page-code: No QR code of a worksheet can be read. Take it again, whole, sharp and evenly lit. If the code is spoilt, mark that child by eye.
  newer-page: It was printed by a later release of xqsheet. Mark it with that release.
  page-of-other-sheet: It is from another assignment (code {code}). Add it there.
  page-of-other-copy: It has these questions (code {code}), but is nobody's copy in this assignment.
  page-not-aligned: Page {page} of {whose} is partly covered, cut off or unclear. Take it again, uncovered and flat.
  page-repeated: Page {page} of {whose} is in {count} pictures. They agree, and count once.
  pictures-differ: Page {page} of {whose} is in {count} pictures that differ, so those answers are left for you to check.
  unnamed-page-repeated: "Page {page} of spare {whose} is in {count} pictures, which count once. Photocopies cannot be told apart: make more spare copies."
  photocopies: "Page {page} of spare {whose} is in {count} pictures that differ. Photocopies cannot be told apart: make more spare copies."
  second-copy: "{whose} has answers from another copy, so these pages were left out. Undo that hand-in first."
  rank-ten: "{text} is not on the board. Ranks run from 0 to 9."
  off-board: "{text} is not on the board."
  not-a-point: "{text} is not a point, such as e4."
  fen-ranks: A FEN has ten ranks, with / between them. This has {count}.
  fen-side: "{text} is not a side to move. Write w or b after the board."
  fen-extra: "{text} does not belong in a FEN."
  fen-letter: "{letter} in {text} is not a piece. A FEN uses K A B N R C P."
  fen-width: Rank {rank}, {text}, covers {count} points, and should cover 9.
  no-point-named: "{text} is not a FEN, nor a point and a piece such as e4 rH."
  no-piece-named: "{text} names no piece. Paste a FEN, or write it like e4 rH."
  several-points: "{text} names more than one point. Put a comma between pieces."
  point-taken: Two pieces stand on {point}.
  fits-no-piece: "{text} no longer fits a piece. Point to the move again."
  ambiguous-move: "{text} now fits more than one piece. Point to the move again."
  unreachable: No game could put {side}'s {piece} on {point}.
  one-too-many: "{side}'s {piece} on {point} is one too many: a side has {supply}."
  shared-file: No game could put {side}'s {piece} on {point}, just ahead of another before the river.
  no-position: There are no pieces yet.
  no-question: There is no question yet. Ask one, or delete this board.
  empty-point: The question is about {point}, where no piece stands now.
  played-move-fails: A move that is played first can no longer be made.
  nothing-to-block: The piece cannot make this move, so there is nothing to block. Choose one that it can.
  read-move-fails: The piece cannot make this move. Choose one that it can.
  no-written-form: This move cannot be written so that it names just this piece. Choose another.
  star-count: There are {count} stars, and at most {most} may be. Tap a star to take it away.
  star-on-piece: The star on {point} is under a piece. Move the piece.
  wrong-claim: The answer typed in the file for {label} is not the one that the rules give. Open it with “Change the boards”.
  missing-translations: "Texts that are shown in another language: {count}."
  too-long-for-grid: Some of your words do not fit on this layout. Shorten them, or choose another layout.
  too-many-exercises: That is over the limit of 100,000 boards in all. Ask for fewer.
  nothing-blocks: "Nothing blocks this piece: {pieces}. Choose the elephant, horse, chariot or cannon."
  out-of-positions: The {piece} has too few different positions at this level. Choose fewer boards or versions, a harder level or more pieces.
  needs-other-pieces: These questions need another piece. Let the chariot, horse or cannon appear.
  beyond-starter: These questions need more than a starter's three pieces. Choose “easy”.
  reasons-left-out: With only these pieces, some ideas about the {piece} are left out. To have them, let the chariot, horse or cannon appear.
  positions-reused: There are few such positions, so {count} of the boards repeat one.
  few-copies: Of the {wanted} copies, only {different} can be different.
  no-such-exercise: The sheet no longer has board {text}. Reload the page.
  not-a-spreadsheet: This is not a spreadsheet or a list. Save the table as .xlsx.
  broken-workbook: The workbook cannot be opened. Save it again as .xlsx, with no password.
  which-tab: "Which tab is it: {tabs}? Say so under “Reading options”."
  which-header: Are the headings in row {one} or row {other}? Say so under “Reading options”.
  which-names: "Where are the names: {columns}? Type the column's letter under “Reading options”, or B,C for a name in two parts."
  empty-header-row: Row {row} is empty, so it has no headings.
  no-such-column: There is no column {text}.
  maybe-no-student: "{text} may not be a student. Under “Reading options”, leave out or keep these rows: {rows}."
  extra-cell: A comma may have cut {text} short. If row {row} is right, keep it under “Reading options”.
  maybe-counts: These numbers may say how many were wrong, and not which. If they are questions, give {column} as the column of the wrong questions under “Reading options”.
  maybe-more-labels: "{text} may be more wrong questions. Put them all in one cell, or leave out column {column} under “Reading options”."
  only-crosses: This row has crosses and no ticks. Say what an empty cell means under “Reading options”.
  tick-undecided: "{text} could be the child's answer or your mark. Say what ticks, ones and noughts mean under “Reading options”."
  table-read: "Students: {count}, from {first} to {last}, with names in {names}{ids}{others}{left_out}."
  zeros-unseen: In this kind of file, zeros in front of {text} cannot be seen. Save the file as .xlsx, and choose that.
  no-stored-value: The formula has no value. Open the file in a spreadsheet, and save it again.
  failed-formula: The formula gave {text}. Type the value.
  spoilt-cell: "{text} lost some characters when it was saved. Type it again, and save as .xlsx."
  no-answer-column: No column has answers. Use the empty table, or name the column of the wrong questions under “Reading options”.
  which-sheet: Several students are called {name}. Add a column with their ids.
  which-student: Several students are, or were, called {name}. Give each an id.
  counted-once: "{name} has the same answers twice, which count once."
  wrong-but-unlisted: "{text} is not right, but is not among the wrong questions. The cell is what counts."
  right-but-listed: "{text} is right, but is among the wrong questions. Correct one of the two."
  absent-with-answers: The student is absent, and has marks too. Correct one of the two.
  maybe-decimal: "{text} may be two questions, or may have lost a 0. Put a space between questions."
  multiline-name: The name runs over several lines. Look for a quotation mark that is never closed.
  repeated-column: The column {heading} is there twice. Keep one.
  unknown-column: The column {heading} is not a question. Correct it, or leave it out under “Reading options”.
  second-column: "{text} is in a second column. Put one name on each line, or give the column of the names under “Reading options”."
  name-missing: The row has no name. Type it, or delete the row.
  repeated-student: "{name} is also in row {row}. Keep one, or tell two students apart by an id or a letter."
  no-names: There are no names. Put one on each line.
  no-header: No row has the headings. Start from the empty table.
  no-rows: The table has no answers yet.
  missing-columns: "There is no column for {label} or {more} other questions. They are not marked."
  above-header: The row of {name} is above the headings. Move the headings to the top.
  no-heading: "{text} is under no heading. Give the column one, or leave it out under “Reading options”."
  made-a-date: The spreadsheet has made a date of this cell. Format it as text, and type it again.
  others-copy: "{name} is marked against the copy of {owner}. Unless they swapped papers, correct the table."
  unknown-sheet: This assignment has no copy {text}.
  unknown-student: Nobody called {name} has a copy of this assignment. Correct the name.
  wrong-code: The code {text} is not this copy's, which is {code}. The table may be another assignment's.
  no-such-question: This student's copy has no such question. Empty the cell.
  unknown-label: "{text} is not a question on this student's copy. List questions like 3B 7."
  unreadable-answer: "{text} cannot be read as an answer to this question."
  in-cell: "Row {row}, column {column}{heading}: {message}"
  column: column {letter}{heading}
  row: row {number} ({text})
  tab: the tab {name}
  more: "{count} more"
  ids-in: ", and ids in {column}"
  also-read: ". Also read: {headings}"
  left-out: ". Left out: {items}"
  more-not-shown: "{count} more are not shown."
  no-class-file: This is not a class file, or it is gone.
  not-a-class-file: This is not a class file. It has been left as it is.
  damaged-class-file: "This class file is damaged, and has been left as it is. Restore a backup here in the app. Do not copy one over the file, which can damage the backup too."
  newer-class-file: This class is from a later release of xqsheet. Open it with that release.
  class-file-busy: Another program is using this class, so nothing was saved. Try again.
  class-file-unwritable: Nothing could be saved ({cause}). Earlier marks are kept. Check that the disk has room.
  class-too-large: A class may have 5,000 students at most.
  not-a-date: "{text} is not a date. Write it like 2026-09-07."
  cannot-listen: Nothing can be shared on {address} ({cause}). Check the Wi-Fi.
  copies-alike: Every copy has your boards in your order, so that your words stay true.
  rule-left-out: A lesson's rule and worked example are printed only when the whole lesson is used on its own.
  renumbered: Your exercises have new numbers. Check any words that name one by its number.
  logo-left-out: The sheet's logo is not printed here.
  hidden-in-ods: The file has hidden rows or columns. Save the file as .xlsx, and choose that.
  merged-in-ods: The file has cells that are merged downwards. Save the file as .xlsx, and choose that.
  hidden-rows: "hidden rows: {count}"
  maybe-header: Is {text} a heading or a student? Say which row has the headings, or 0 for none.
  name-taken: That name is in use. Choose another.
  assignment-exists: That name is in use. Choose another.
  not-in-class: That is not here any more. Go back, and reload the page.
  name-needed: Type a name.
  name-too-long: A name and its id may have 200 letters at most.
  namesake: "The class would have {name} twice. Add a surname or a letter to one of the two, or give each an id."
  has-other-answers: This child has answers on another copy. Undo that hand-in first.
  nothing-marked: Once some answers are in, the report, slips and follow-up sheets are here.
  no-students: This class has no students. Add some first.
  not-an-answer: "{text} cannot be read as an answer to this question."
  interrupted: Stopped. Nothing was saved.
  far-cells: "Some cell lies very far from the table. Save the file as .xlsx, and choose that."
  too-many-cells: "The table has over 2,000,000 cells. Split it."
  parts-left-out: "Left out: {items}."
  cannot-exchange: "One of the two has answers from a device, or on another copy. Undo that hand-in first."
  zip-of-pictures: This is a zip file. Unpack it, and choose the pictures in it.
  another-page: "The QR code of one page cannot be read. Take that page again, whole, sharp and uncovered. If the code is spoilt, mark that child by eye."
  needs-one-general: A game needs exactly one {piece}, and this board has {count}.
  generals-face: The two generals face each other on one file, which no game allows.
  waiting-side-in-check: The {piece} is in check from {from}, so it must be that side's turn.
  no-game-has: No game could have this {piece} on {point}.
  mixed-sides: These moves are not all one side's. Give each side a board of its own.
  not-in-check: "{side} is not in check. Add a piece that gives check."
  only-stalemates: "{text} wins by stalemate, which is not among the answers. Give the other side a piece that can move."
  no-theme: These questions need other pieces. Let the chariot, horse and cannon appear.
  hidden-answers: "Some answers are in hidden columns: {columns}. Unhide those columns, or delete them."
  maybe-garbled: "{text} does not look like a name. Save the file as .xlsx, or choose its encoding under “Reading options”."
  score-changed: "{name}: from {before} to {after}{questions}"
  in-questions: " (questions {labels})"
  corrections-kept: "For {name}, your own marks stand, and the table was not used: {labels}."
  absence-not-recorded: "{name} has answers, and so is not recorded as absent. Undo that hand-in first."
  question-too-small: "The question of board {board} is too long for a child to read in this layout. Shorten it, or choose another layout under “More choices”."
  out-of-date: "Nothing was saved, because this has changed since the page was opened."
  no-win-found: "No win was found. There is none in {ruled_out} moves or fewer."
  no-puzzles: "No puzzle was found here. Use XQF, PGN with positions, DhtmlXQ, or a list with a FEN on each line."
  no-such-length: "None of these puzzles is proved to be won in that many moves. Choose another length."
  fewer-puzzles: "There are only {count} such puzzles."
  puzzles-left-out: "Puzzles or files left out: {count}. The rest are on the sheet."
  puzzles-unproved: "{count} of the {all} puzzles could not be proved: {numbers}. They are kept, and earn no marks."
  lengths-corrected: "The stated length was wrong in these puzzles: {numbers}. The sheet has the true length."
  damaged-game: "This {format} game is damaged or cut short. Save or copy it again."
  no-starting-position: "This is a whole game, with no position of its own, so it is no puzzle."
  no-move-left: "The side to move has already lost. Check whose turn it is."
  damaged-link: "This link is damaged. Scan the code on the paper again, or copy the whole link."
  newer-link: "This link is damaged, or is from a later release. Reload the page with the network on, or scan the code again."
  link-too-long: "This link is too long to be a sheet's. Scan the code on the paper again."
  too-large-for-link: "This sheet has too many boards ({count}) for a code that a phone can read. Go back, and print it with no link."
  too-many-names: "The list has {count} names. Paste at most {most} at a time."
  broken-json: "The JSON file is broken, so its puzzles are read without their titles. Save it again."
