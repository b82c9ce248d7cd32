# For each kind of problem: what is wrong and, on a second line, the likely fix.
# {name} is one of its values, and {name|text} is a list with that text between its items.

more-not-shown: "{count} more are not shown"
too-many-problems: |
  reading stopped at the limit of 10,000 problems
  mend those that are shown, and try again
unknown-value: |
  {text} is not one of the choices here
  {fix}

cannot-read: |
  cannot read it: {cause}
  check the path and its permissions
cannot-write: |
  cannot write it: {cause}
  close it if it is open, and check that the folder can be written to and that the disk has room
too-large: |
  the file is over the size limit of 64 MiB
  split it into smaller files
not-text: |
  this is not a text file, or it is UTF-16 with no byte-order mark
  save it as UTF-8 text, or add --encoding utf-16le or --encoding utf-16be
unknown-encoding: |
  the file is not UTF-8, and its encoding cannot be told for sure
  save it as UTF-8 (in a spreadsheet, as "CSV UTF-8"), or add --encoding gbk, big5, windows-1252, windows-1256 or windows-1258
not-in-encoding: |
  the file is not valid {encoding}, or is damaged
  save it as UTF-8, or name its encoding with --encoding
guessed-encoding: |
  the file is not UTF-8, and was read as {encoding}
  if any text looks wrong, name the encoding with --encoding, or save the file as UTF-8
already-exists: |
  the file already exists
  choose another place, or add --force to replace it
several-exist: |
  this file and {more} more already exist
  choose another place, or add --force to replace them
replaces-input: |
  this is being read, or is among what is being marked, so nothing may be written here
  choose another place
file-and-folder: |
  --out needs a file here, and --follow-up a folder
  give them different names
wrong-file-type: |
  the name says {named}, but what would be written is {actual}
  choose a name that says so; for a PDF, open the HTML in a browser and print it
interrupted: stopped, and nothing was written
no-such-sheet: |
  there is no such file, folder or built-in worksheet
  check the path; for a built-in worksheet, {fix}
no-worksheets: |
  the folder has no worksheet
  worksheets end in .yaml or .yml
same-sheet-name: |
  two worksheets in the folder are called {name}
  rename one of them
no-such-code: |
  no copy here has the code {text}
  it is the five letters on each page, and changes when the questions are edited; {fix}
older-worksheets: |
  the folder also has worksheets from before
  `render` and `grade` take every worksheet in a folder; delete those that are not this class's
set-exists: |
  the folder already holds a set of sheets
  choose another folder, or add --force to move the old set aside
kept-aside: |
  what was here is kept as {place}
  mark any pages that were printed from it against that

empty-picture: |
  the file is empty
  copy it again from the phone or scanner
not-a-picture: |
  this is not a JPEG, PNG, WebP, BMP, TIFF or PDF file
  give photos or scans of the pages in one of those formats
zip-of-pictures: |
  this is a zip file
  unpack it, and give the pictures that are in it
phone-picture: |
  this is a picture in {format} format, which xqsheet cannot read
  export it as JPEG; an iPhone takes JPEG once you choose Settings > Camera > Formats > Most Compatible
other-picture: |
  this is a picture in {format} format, which xqsheet cannot read
  save it as JPEG or PNG
damaged-picture: |
  the {format} is damaged or cut short, or of a rare kind that xqsheet cannot read
  copy it again, or photograph or scan the page again
pages-cut-short: |
  the file breaks off, and any pages after page {count} are lost
  copy it again, or scan the remaining pages again
locked-pdf: |
  the PDF is protected by a password
  scan again with the copier's encryption off, or open it and print it to a new PDF
unusual-tiff: |
  this kind of TIFF ({tag} {value}) is one that xqsheet cannot read
  scan to PDF or JPEG instead
scan-too-large: |
  the file is {size} MiB, over the limit of 512 MiB
  scan fewer pages to a file, in grey at 200 or 300 dpi
too-many-pages: |
  the file has {count} pages, over the limit of 2,000
  scan fewer pages to a file
too-many-pixels: |
  the picture is {width} by {height} pixels, over the limit of 100 megapixels
  scan at 200 or 300 dpi, or photograph at the camera's ordinary size
picture-too-long: |
  the picture is {width} by {height} pixels, over the limit of 65,535 a side
  give each page a picture of its own
picture-needs-memory: |
  the picture is stored in a way that takes {size} MiB to decode, over the limit of 400 MiB
  scan at 200 or 300 dpi, or save it as an ordinary JPEG, not a progressive one

rank-ten: |
  {text} uses rank 10, which is not on the board
  ranks run 0-9 here, from Red's side; if your source counts them 1-10, take 1 from every rank
off-board: |
  {text} is not on the board
  files run a-i and ranks 0-9
not-a-point: |
  {text} is not a point
  write a file a-i and a rank 0-9, such as `e4`
fen-ranks: |
  the FEN {text} has {count} ranks
  a FEN has ten ranks with `/` between them, and no space
fen-side: |
  {text} is not a side to move
  after the board, write `w` or `r` for Red, or `b` for Black
fen-extra: |
  {text} does not belong in a FEN
  after the side to move, write `- - 0 1` or nothing
fen-letter: |
  {letter} in the FEN rank {text} is not a piece
  use K A B N R C P (or E and H), upper case for Red, and 1-9 for empty points
fen-width: |
  rank {rank} of the FEN, {text}, covers {count} points
  each rank's pieces and digits must add up to 9
fen-as-pieces: |
  {text} is not a point and a piece
  a FEN goes under `fen:`
point-taken: |
  two pieces stand on {point}: {first} and {second}
  a point holds one piece; move or remove the other
several-points: |
  {text} names more than one point
  put a comma between pieces: `e4 rH, f4 bS`
no-point-named: |
  {text} is not a point and a piece
  write it like `e4 rH`
no-piece-named: |
  {text} names no piece
  write a side, r or b, and a kind: G general, A advisor, E elephant, H horse, R chariot, C cannon or S soldier, as in `e4 rH` or `e4 red horse`
no-side-named: |
  {text} does not say whose piece it is
  add red or black, as in `e4 red horse`, `e4 红马` or `e4 rH`
not-a-move: |
  {text} is not a move
  write it like `e4-f6`, `H5+4` or `马五进四`
fits-no-piece: |
  {text} fits no {piece} in this position
  each side counts files 1-9 from its own right
no-destination: |
  {text} names no destination for the {piece} on {starts| or }
  the last number is the file that it lands on; write a move of another shape in coordinates
ambiguous-move: |
  {text} is ambiguous: it could be the {piece} on {starts| or on }
  write {moves| or }
either-side: |
  {text} could be Red's move or Black's
  add `side: red` or `side: black` to the exercise (`--side` on the command line)
needs-vietnamese: |
  {text} is in Vietnamese notation
  add `notation: vietnamese` to the worksheet
unreachable: |
  no game could put {side}'s {piece} on {point}
  if that is meant, add `any_placement: true` to the exercise
one-too-many: |
  {side}'s {piece} on {point} is one too many: a side has {supply}
  if that is meant, add `any_placement: true` to the exercise
shared-file: |
  no game could put {side}'s {piece} on {point}, just ahead of another before the river
  if that is meant, add `any_placement: true` to the exercise

bad-layout: |
  this is not valid YAML: {cause}
  check this line and the one above: the indentation, a space after each `:` and `-`, and that every bracket and quote is closed
needs-quotes: |
  this is not valid YAML: {cause}
  put text that has `: ` or ` #` in it, or starts with * ! & @ [ { or `, in double quotes
placeholder-needs-quotes: |
  this is not valid YAML: a text that starts with a placeholder needs quotes
  put the whole text in double quotes
tab-indent: |
  this line is indented with a tab
  YAML indents with spaces; replace the tab
bare-item: |
  this is not valid YAML: the item above has no key of its own
  an item with keys starts with one, as in `- move: e4-f6`
tagged: |
  this is not valid YAML: a value starts with `!`
  put the text in double quotes
several-documents: |
  the file holds several documents
  keep one worksheet in a file, with no second `---`
too-deep: |
  the file is over the nesting limit of 32 levels
  a worksheet needs about six; look for brackets that are never closed
too-many-aliases: |
  the file is over the alias limit: its aliases expand it past both 1 MiB and ten times its size
  write the repeated parts out, or split the file
too-many-values: |
  the file is over the limit of a million values in one exercise, or outside the list of exercises
  split it into smaller files, and write each exercise on lines of its own
too-long-in-brackets: |
  the file is over the limit of 4 MiB for YAML that is all in brackets, as JSON is
  split it into smaller files, or write its keys and exercises on lines of their own

empty-file: |
  the file is empty
  `xqsheet new` prints a worksheet to start from
later-format: |
  the file is in format {version}, and this xqsheet reads format {known}
  install a newer xqsheet, or write `format: {known}`
wrong-type: |
  {found} cannot stand here
  write it like `{example}`
repeated-key: |
  the key {key} is repeated
  it is also on line {line}; keep one, or start a new item with `- `
unknown-key: |
  unknown key {key}
  {fix}
missing-key: |
  `{key}` is missing
  write it like `{example}`
both-keys: |
  this has both `{one}` and `{other}`
  keep one of them; a second question needs an exercise of its own
not-a-flag: |
  {text} is not true or false
  write `true` or `false`
not-a-number: |
  {text} is not a number that fits here
  write a whole number from {least} to {most}
cut-by-comment: |
  {text} starts a comment, which cuts the text short
  to keep it, put the whole text in double quotes; for a comment, put a space after the #
empty-claim: |
  `{key}` has no value, so it claims nothing
  write what you expect after it, or delete the key
placeholder-unfilled: |
  {text} has no value in this exercise
  where its questions differ, pick one by its letter; only a single move has a `to`, a `reason` and, if there is a leg, an eye or a piece between, a `via`
placeholder-tells: |
  {text} would show the student the answer
  use it in `explanation` or `lesson`, which only the key shows
placeholder-misplaced: |
  {text} is not filled in here
  use it in an exercise's `question`, `lesson` or `explanation`
nothing-before: |
  `show: both` needs moves under `after`
  add them, or delete `show`
sheet-too-long: |
  the worksheet is over the limit of 100,000 exercises or 400,000 questions; only `verify` reads more
  split it into smaller files
too-many-questions: |
  the list is over the limit of 1,000 moves
  split it into several exercises
no-exercises: |
  the worksheet has no exercises
  under `exercises:`, add one such as `- {pieces: e4 rH, proposals: [e4-f6]}`
reserved-id: |
  the id {id} already means something in the answer table
  choose another `id`
repeated-label: |
  the label {label} is repeated
  the exercise on line {line} has it too; give one another `id`
no-position: |
  the exercise has no position
  add `pieces: e4 rH, f4 bS`, or `fen:`
no-question: |
  the exercise asks no question
  add one of {kinds}
cannot-ask: |
  this kind of question cannot ask for {text}
  {fix}
empty-list: |
  `{key}` is empty
  add something such as `{example}`
move-missing: |
  the move is missing or given twice
  give `move`, or `from` with either `to` or `by`
empty-point: |
  no piece stands on {point}
  the pieces are {pieces}
played-move-fails: |
  this move in `after` fails with {reason}
  a move that is really played must pass; to ask about this one, put it under `proposals`
nothing-to-block: |
  this move already fails with {reason}, so there is nothing to block
  `block` asks about a move that passes
nothing-to-find: |
  `find` does not say what to find
  write it like `{piece: red horse}`, `{home: red horse}`, `{palace: red}` or `{crossed: red}`
link-too-long: |
  this link is longer than any that is printed on a sheet
  scan the code on the paper again
newer-link: |
  this link is damaged, or was printed by a later release
  reload the page with the network on, or scan the code again
damaged-link: |
  this link is damaged, so it shows no sheet
  scan the code on the paper again, or copy the whole link
read-move-fails: |
  this move fails with {reason}
  `read` asks about a move that passes; to ask whether it does, put it under `proposals`
no-written-form: |
  {written} cannot be written in WXF so that it names just this piece
  choose another move, or take a piece of its kind off that file
star-count: |
  this tour has {count} stars
  list from 1 to {most} points, as in `stars: [b2, c4]`
repeated-star: |
  the star on {point} is repeated
  a point holds one star; move or remove the other
star-on-piece: |
  the star on {point} is under the {piece}
  put each star on an empty point
not-a-count: |
  {text} is not a number of moves
  write a whole number, or `none`
wrong-claim: |
  question {label} {claims|; it also }. {why}
  correct the claim or the position, or delete the claim
unclaimed: |
  {label} has no claim on its answer; --strict needs `expect` on every question
missing-translations: "texts with no `{lang}` version, shown in another language: {count}"
no-chapters: |
  the book has no chapters
  under `chapters:`, add one such as `- from: horse-leg`
not-a-course: |
  this is a sheet, and a course has `chapters`
  start from the built-in course, with `xqsheet course --copy course.yaml`
no-such-week: |
  there is no week {week}
  choose one from 1 to {count}
not-taught-yet: |
  week {week} shows a {piece}, which no week so far teaches
  use another piece, or add it to `teaches`
week-over-one-side: |
  the sheet of week {week} needs more than one side of paper
  keep it to six boards
not-in-book: |
  a book has `chapters`, and no `{key}` of its own
  move this into a sheet, and name that under a chapter's `from`
book-in-itself: |
  this book would include itself
  take the exercises from the sheets that hold them
book-needs-file: |
  a book is read from its own file, so that its chapters can be found
  name the file itself, and not a folder that holds it
book-too-long: |
  a book is limited to 5,000 exercises, and to 8 levels of books within books
  make two books of it
book-in-grid: |
  a book has no pages that scan, and only a course is printed in the grid layout
  use --layout standard or record; for pages that scan, take some exercises with `xqsheet generate --from BOOK:1-12`
no-such-source: |
  there is no file or built-in worksheet {text}
  a path starts from the folder of this file; for a built-in worksheet, {fix}
logo-not-beside: |
  there is no picture {text} beside this file or below it
  put the picture in the same folder, and give its name
not-a-logo: |
  this is not a PNG, JPEG, GIF, WebP or SVG picture
  save it as one of those
logo-too-large: |
  the picture is over the limit of 2 MiB for one that goes into a page
  save it smaller; 600 pixels across is plenty

not-a-spreadsheet: |
  this is {format}, not a spreadsheet or a list
  open it, and save the table as .xlsx or CSV
broken-workbook: |
  cannot read it as a workbook: {cause}
  save it again as .xlsx or CSV, with no password
which-tab: |
  it is not clear which tab of the workbook to read
  add --tab with one of {tabs}
which-header: |
  the header could be row {one} or row {other}
  say which with --header-row; keep each class's list in a file of its own
maybe-header: |
  it is not clear whether {text} is a heading or a student
  add `--header-row {row}` if it is a heading, or `--header-row 0` if there is none
which-names: |
  it is not clear where the names are: {columns}
  add --name-column with a heading or a letter, or with several for a name in parts, as in `--name-column B,C`; if these are lists of different students, move one under the other
empty-header-row: |
  row {row} is empty
  give --header-row the number that the spreadsheet shows, or 0 if there is no header
no-such-column: |
  there is no column {text}
  {fix}
maybe-no-student: |
  {text} may be a title or hold a remark, and not be just one name
  correct it, or add `--skip-rows {rows|,}` or `--keep-rows {rows|,}`, or some rows to each; if it is the header, `--header-row {row}`
extra-cell: |
  the row has more cells than the header, so a comma may have cut {text} short
  put a name that has a comma in quotes; if the row is right as it is, add `--keep-rows {row}` or --name-column
maybe-counts: |
  these numbers may say how many questions were wrong, and not which
  a count cannot be marked, so list the labels, as in `2 8B`; if these are labels, add `--wrong-column {column}`
maybe-more-labels: |
  {text} may be more wrong questions, in a column that is not read
  put them all in one cell, with spaces between; if it means something else, add `--ignore-column {column}`
only-crosses: |
  this row has crosses and no ticks, so it is not clear what an empty cell means
  add `--blanks right` or `--blanks unanswered`
table-read: "students: {count}, from {first} to {last}, with names in {names| and }{ids}{others}{left_out}"
zeros-unseen: |
  the number {text} may be shown with zeros in front, which cannot be seen in this kind of file
  save the file as .xlsx; or, to do without ids, add `--id-column none`
hidden-in-ods: |
  the file has hidden rows or columns, and in an ods or xls file they cannot be told from the others
  save it as .xlsx
hidden-answers: |
  answers are in hidden columns, so the marks would not be whole: {columns}
  unhide those columns, or delete them if they are not to count
far-cells: |-
  the sheet's cells lie too far apart to be read from this kind of file
  delete any stray cell far from the table, or save it as .xlsx
too-many-cells: |-
  the table is over the limit of 2,000,000 cells
  split it into smaller files
parts-left-out: |-
  left out: {items}
  unhide a row, or choose a tab, to have it read
merged-in-ods: |
  the file has cells that are merged downwards, and in an ods file it cannot be told whose they are
  save it as .xlsx
no-stored-value: |
  the cell has a formula whose value was never stored
  open the file in a spreadsheet and save it again, or type the value
failed-formula: |
  the cell's formula gave {text}
  mend the formula, or type the value
spoilt-cell: |
  {text} lost some of its characters when the file was saved
  type it again (a long number, in a cell formatted as text), and save the file as .xlsx or "CSV UTF-8"
maybe-garbled: |
  {text} looks like a name that was read in the wrong encoding
  name the encoding with --encoding, or save the file as .xlsx or "CSV UTF-8"
no-answer-column: |
  no column is headed `wrong` or with a question's label
  name the column that lists the wrong questions with --wrong-column
other-table: |
  nobody has any answers here
  if you typed them into {other}, mark that file
typed-answers-kept: |-
  the pictures disagree with these answers in the table, which are kept: {answers}
  check them, or delete the table and scan again
which-sheet: |
  several sheets have the name {name}: {sheets}
  add the student's `id` or `sheet` in a column, or delete the sheet that is not this class's
counted-once: "{name} has the very same answers in {file}, so they count once"
wrong-but-unlisted: |
  {text} is not right, but the question is not listed under `wrong`
  correct one of the two; as it stands, the cell is what counts
absent-with-answers: |
  the student is marked as absent, and has marks too
  correct one of the two
maybe-decimal: |-
  {text} may be two questions, or a spreadsheet may have dropped a 0 from its end
  put a space between labels, or type into the .xlsx table
multiline-name: |
  the name runs over several lines
  look for a quotation mark that is never closed
repeated-column: |
  the column {heading} is repeated
  keep one of them
unknown-column: |
  unknown column {heading}
  {fix}; to leave it out, add --ignore-column

second-column: |
  {text} is in a second column, and no heading says what it is
  put one name on each line (in quotes if it has a comma), head the names' column `name`, or add --name-column with its heading or letter
name-missing: |
  the row has no name
  type the student's name, or delete the row
repeated-student: |
  the student {name} is repeated: also in row {row} of {file}
  keep one row, or tell two students apart with an `id` column (--id-column names another)
no-names: |
  the roster has no names
  put one name on each line
no-header: |
  no row is a header with a `student` column
  the header has `student`, then `wrong` or the questions' labels; `render` writes an empty table. --header-row and --name-column name others
no-rows: |-
  nobody has any answers here
  type them under the header, or `none` under `wrong` for a student with no mistakes, and save the file
not-a-table: |
  not marked
  if it holds answers, save it as .csv or .xlsx
missing-columns: |-
  there is no column for {label} or {more} other questions
  they are not marked
above-header: |
  the row of {name} is above the header
  move the header to the top, since sorting may have moved it; a title goes in one cell
no-heading: |
  {text} is under no heading
  give the column a heading, or add --ignore-column; a cell with a comma in it needs quotes
made-a-date: |
  the spreadsheet has made a date of this cell
  format the column as text and type it again, as in `2 3`
others-copy: |
  {name} is marked against {sheet}, the copy of {owner}
  unless they swapped papers, correct the name or the sheet
unknown-sheet: |
  there is no sheet {text}
  {fix}
unknown-student: |
  no sheet has the name {name}
  correct the name, or put the sheet's number in a `sheet` column
wrong-code: |
  the code {text} is not that of {sheet}, which is {code}
  the questions changed after printing, or this is another sheet; grade against the one that was printed
no-such-question: |
  this student's sheet has no such question
  empty the cell
right-but-listed: |
  {text} is right, but the question is listed under `wrong`
  correct one of the two
unknown-label: |
  {text} is not a question on this student's sheet
  list labels with spaces between them, as in `3B 7` or `2-4`, or write `none` or `absent`
unreadable-answer: |
  cannot read {text} as an answer
  {fix}
tick-undecided: |
  {text} could be the student's answer or the teacher's mark
  add `--ticks answers` (✓ says that the move passes) or `--ticks marks` (✓ says right)

general-count: |
  the FEN {text} has {count} {piece}s
  a game needs one of each; `check` takes partial positions
not-a-game-move: |
  {text} is not a move
  write moves like `h2e2`, `C2=5` or `炮二平五`, and put comments in { }
open-comment: |
  this comment is never closed
  end it with }
open-variation: |
  this variation is never closed
  end it with )
deep-variations: |
  the variations are over the nesting limit of 32 levels
  close each with )
game-too-long: |
  this game is over the limit of 20,000 moves, numbers and tags, so the rest of the file was not read
  end each game with its result, such as `1-0` or `*`
not-a-tag: |
  this is not a tag
  write it like [Event "Club night"]
miscounted: |
  the number {number} should have two moves, and has {count}
  check that no move is missing or doubled
moves-after-result: |
  these moves follow the result, and were not played
  put the result last
moves-in-comment: |
  these moves are in a comment, and were not played
  to play them, delete the sign before them
maybe-vietnamese: |
  {text} is read as WXF, but every move here could also be in Vietnamese notation
  add `--notation vietnamese` or `--notation wxf`
unread-format: |
  this game is in {format}, which xqsheet does not read
  open it in a Xiangqi program and export it as PGN, with the moves in ICCS, WXF or Chinese
damaged-game: |
  this {format} game is damaged or cut short
  save or copy it again from where it came
broken-json: |
  the JSON is broken here, so its puzzles are read without their titles
  look for a comment, a comma after the last item, or a missing end
no-starting-position: |
  this game has no FEN tag, so it is no puzzle
  to find puzzles in whole games, use --games with --kind solve
no-move-left: |
  {side} is to move, and has already lost
  check the side to move in the FEN
no-game: |
  there is no game here
  write moves like `1. h2e2 h9g7`

too-many-variants: |
  {count} is over the limit of 1,000 variants
  use a smaller --variants
too-many-exercises: |
  that is over the limit of 100,000 exercises in all
  use a smaller --count, or fewer sheets
nothing-blocks: |
  nothing blocks this piece: {pieces}
  `--kind block` works for the elephant, horse, chariot and cannon
impossible-reason: |
  no question of this kind about this piece has the reason `{reason}`
  the reasons possible here are [{possible}]{elsewhere}
out-of-positions: |
  there are not enough different {level} positions for the {piece}: they ran out after {made}
  ask for at most {most} exercises in all, a harder --level, or more pieces
needs-other-pieces: |
  `{asked}` needs a piece where none from `--with {with|,}` can stand
  add the chariot, horse or cannon to --with: they can stand anywhere
beyond-starter: |
  `{asked}` needs more than the three pieces that a starter's board has
  use `--level easy`
reasons-left-out: |
  with only these pieces, no move of the {piece} can have the reasons [{reasons}], so the sheet leaves them out
  to have them, add the chariot, horse or cannon to --with
positions-reused: |
  there are few such positions, so {count} of the exercises repeat one
  for more variety, use a harder --level or more pieces
no-such-exercise: |
  this sheet has no exercise {text}
  after the colon, list ids or ranges, such as `2,4-6`; its ids are [{ids}]
backward-range: |
  the range {text} runs backward: {first} comes before {last} on this sheet
  write the earlier id first
several-sheets: |
  this folder holds {count} worksheets
  name each file that you want exercises from
few-copies: |
  of the {wanted} copies, only {different} can be different
  choose more exercises; one with a title, question, lesson or explanation is never mirrored or colour-swapped
copies-alike: |
  every copy has the same boards in the same order, since your words may name a colour, a point or an exercise
  to shuffle and turn them all the same, add --shuffle
rule-left-out: |
  its rule and worked example are left out, since the new sheet is not this one alone
  to keep each sheet's, list the sheets as the chapters of a book: see docs/books.md
logo-left-out: |
  its logo is left out, since the new sheet may be saved elsewhere
  put the picture in a templates folder to print it on every copy: see docs/templates.md
renumbered: |
  its exercises have new numbers, so words such as "as in exercise 2" now point elsewhere
  read them through in the new sheet

link-leaves-folder: |
  this link leads out of the templates folder
  put a copy of the file here
picture-not-in-folder: |
  the picture {text} will not show, since a page loads nothing from elsewhere
  put the file in the templates folder, and name it as it is called there
own-grid: |
  the grid layout no longer uses this template
  delete it, and make your changes in grid-pages.html and grid.css, which `xqsheet templates NEW-FOLDER` writes
unused-by-grid: |
  the grid layout does not use this template, so that nothing can move a box
  its own are grid-pages.html, grid-key.html and grid.css
boxes-need-grid: |
  only the grid layout has boxes in fixed places
  add --layout grid
logo-not-in-word: |
  the Word files have no logo, since not every Word can show this kind of picture
  save the logo as a PNG or a JPEG
word-does-not-scan: |
  the Word files have the questions of the grid layout, but their pages cannot be scanned
  for pages to photograph, print the HTML or the PDF
per-page-unused: |
  `per_page` is not used, since only the puzzles layout has it
  add `layout: puzzles`, or leave it out
grid-keeps-its-boards: |
  the grid layout always has whole boards with Red at the bottom, so `window` and `bottom` are not used
  choose another layout, or leave them out
pinyin-needs-chinese: |
  no sheet is in Chinese, so none has pinyin
  add --lang zh-Hans or --lang zh-Hant
too-long-for-grid: |
  this `{key}` does not fit its place in the grid layout, so nothing was written
  shorten it and take out any board, or use --layout standard
too-large-for-link: |
  its {count} exercises make a QR code too fine for a phone to read, so nothing was written
  print it as shorter sheets, or use --practice-url
question-too-small: |
  the question of board {board} is too long for a child to read in the grid layout
  shorten it, or use the standard layout
no-template-replaced: |
  no file here replaces a built-in template
  {fix}
bad-catalog: |
  {cause}
  keep the sections and keys of the catalog that `xqsheet templates` writes
unknown-catalog-key: |
  there is no key {key} under {section}, so it is not used
  correct or delete it; `xqsheet templates` writes the catalog with today's keys
unknown-placeholder: |
  {key} under {section} has no placeholder {name}
  keep the placeholders of the catalog that `xqsheet templates` writes
out-of-fuel: |
  the template ran past its fuel limit
  look for a loop that runs or prints too much
undefined: |
  {text} is undefined in this template
  docs/templates.md lists what each template can see; a student's page sees no answers. If version 0.1.0 wrote it, run `xqsheet templates NEW-FOLDER` and make your changes there
bad-template: |
  {cause}
  compare it with the built-in one, which `xqsheet templates DIR` writes
table-kept: |
  kept, because it may have been typed in
  to get an empty one, move this one away and render again
copies-replaced: |
  these pages and their key replace earlier ones, which had {count} copies that are not here now: {whose}
  to keep two classes' pages, give each its own --out
stale-files: |
  left from an earlier rendering, and may not match the new key: {files}
  delete them, or render that --format again
stale-removed: |
  removed, since the sheet has changed: {files}
  to have them again, render that --format
edited-by-hand: |
  `render` did not write this file, or it has been edited since, so nothing was written
  move it away to keep it, or add --force to replace it
nothing-to-compare: |
  PDFs are not compared, so there is nothing to check
  add html or md to --format
no-browser: |
  no browser was found, so no PDF was written
  open the HTML file in a browser and print it; or install Chrome, Chromium or Edge, or name one with --browser or XQSHEET_BROWSER
too-many-boards: |
  this would draw {count} boards in one file, and the limit is 10,000
  split it into several sheets
needs-feature: |
  this build of xqsheet leaves out {what}
  build it with the Cargo feature `{feature}`
no-pdf: |
  no PDF was made: {why}
  open the HTML file in a browser and print it; or name another browser with --browser or XQSHEET_BROWSER
no-home-picture: |
  no browser made the picture for families, so it is a web page instead
  install Chrome, Chromium or Edge, or name one with --browser or XQSHEET_BROWSER
missing-font: |
  this system has no {script} font, so the PDF's text will show empty boxes
  install {font}

no-pictures: |
  the folder holds no pictures
  name the folder that the scans or photos were saved in
blank-page: |
  the page is blank
  the back of a sheet needs nothing more; if it should have questions on it, scan its other side
no-page-code: |
  no worksheet's QR code can be read in it
  if it is a worksheet, take it again: the whole page, sharp and evenly lit. If its code is spoilt, mark it by eye. Only pages printed with `--layout grid` scan
another-page: |
  it seems to show a page whose QR code cannot be read
  take that page again, whole, sharp and uncovered; --review shows which it is. If its code is spoilt, mark it by eye
newer-page: |
  the page was printed by a later release of xqsheet
  scan it with that release or a newer one
page-of-other-sheet: |
  the page is from another worksheet, with the code {code}
  scan it with the sheet or folder that it was printed from; a sheet's code changes when its questions are edited
page-of-other-copy: |
  the page has these questions (code {code}), but is nobody's copy in this class
  scan it with the class's folder that it was printed from; if a name, an id or a file's name was changed since, change it back. A namesake's page from another class is nobody's here
page-not-aligned: |
  this is page {page} of {whose}, but it is partly covered, cut off or unclear
  take it again, uncovered, flat and sharp, with all four corner marks in view
page-repeated: |
  page {page} of {whose} is in {count} pictures, first in {first}. They agree, and count once
pictures-differ: |
  page {page} of {whose} is in {count} pictures, first in {first}. They differ, so those questions are doubtful
  leave out the picture that you do not want. Photocopies of one page cannot be told apart: print a copy for each child, with `xqsheet generate --from SHEET --roster FILE`
unnamed-page-repeated: |
  page {page} of {whose}, which has no name, is in {count} pictures, first in {first}. They agree, and count once
  if they are different children's: photocopies of one page cannot be told apart. Print a copy for each child, with `xqsheet generate --from SHEET --roster FILE`
photocopies: |
  page {page} of {whose}, which has no name, is in {count} pictures, first in {first}. They differ, so they are probably photocopies, which cannot be told apart
  print a copy for each child, with `xqsheet generate --from SHEET --roster FILE`. For this pile, scan one child's pages at a time
no-page-read: |
  no page was read, so nothing was written
  see why each picture was not read
needs-extension: |
  the name given to {flag} must end in .{extensions| or .}
  use a name such as `{flag} {example}`

one-sheet-only: |
  `check` takes one SHEET
  give a folder, or --position before moves
one-diagram-only: |
  a diagram shows some moves, or where one piece can go
  give moves alone, or one point
not-a-web-address: |
  {text} is not an address that the name of a page can be added to
  write one of at most 150 characters, with no ? or #, such as https://example.org/week1
one-game-file-only: |
  `replay` takes one file, or moves
  run it once for each file
class-needs-folder: |
  a class set is several files
  name a folder for them, such as `--out week1`
too-long-to-compose: |
  --mate-in {mate_in} is longer than can be composed
  ask for 1 to {most}, or take longer ones from a collection with --puzzles
needs-solve: |
  --mate-in, --pattern and --puzzles are for puzzles, and --kind asks for none
  use --kind solve, or leave --kind out
forms-need-record: |
  only the record layout has forms
  leave --layout out
per-page-needs-puzzles: |
  only the puzzles layout has a choice of boards a page
  leave out --layout, or make it --layout puzzles
practice-needs-file: |
  `practice` reads your answers from standard input
  give the sheet as a file
schema-written: |
  written too, so that an editor can check the worksheet as you type

# Phrases
nothing: an empty value
typed: "{text}"
cause: "{cause}"
aside: " ({text})"
in-cell: "row {row}, column {column}{heading}: {message}"
column: column {letter}{heading}
row: row {number} ({text})
tab: the tab {name}
hidden-rows: "hidden rows: {count}"
in-questions: " (questions {labels})"
more: "{count} more"
ids-in: ", and ids in {column}"
also-read: ". Also read: {headings}"
left-out: ". Left out: {items|; }"
a-list: a list
a-mapping: keys and values
did-you-mean: did you mean `{word}`? The choices are {choices}
one-of: use one of {choices}
space-after-colon: put a space after the colon
list-in-brackets: inside { }, put a list in [ ], and text that has commas in quotes
claims: "claims `{key}: {claimed}`, but the rules give `{actual}`"
claims-line: "gives the line `{claimed}`, which does not hold"
write-move: write the first move, such as `a5-d5`
write-verdict: write pass or fail, then the reason and the point if they were asked, as in `fail leg-blocked f4`
write-count: write a number of moves, or `none`
write-points: write points, such as `b2 c1`, or `none`
mark-alone: a mark stands alone in its cell
ask-for-pieces: "; for that one, ask for proposals with --piece {pieces|,}"
browser-wrote-nothing: the browser ended without writing one
browser-too-slow: the browser did not finish in {seconds} seconds

no-class-file: |
  there is no class file here yet
  check the path; `xqsheet grade SHEET ANSWERS --class FILE` makes one
not-a-class-file: |
  this is not a class file, and has been left as it is
  name a file that xqsheet made, or a new one such as 3B.xqclass
damaged-class-file: |-
  this class file is damaged, and has been left as it is
  restore a backup in the app, or use one under a new name: copied over this file, it can be damaged by the -journal file beside it
newer-class-file: |
  this class file is from a later release of xqsheet, and has been left as it is
  open it with that release
class-file-busy: |
  another program has held this class file for a minute, and nothing was recorded
  close that program, and try again
class-file-unwritable: |
  cannot use the class file: {cause}. What it already holds is safe
  check that its folder exists and can be written to, and that the disk has room
class-too-large: |
  a class is limited to 5,000 students
  keep a folder and a class file for each class
no-students: |
  this class has no students
  add some first
too-many-names: |
  the list has {count} names, and a browser can print for {most} at a time
  paste one class at a time
not-in-class: |
  the class has no such student, assignment or copy, or no longer
  read the class again
name-needed: |
  the name is empty
  give one
name-too-long: |
  a name and its id are limited to 200 letters
  shorten them
namesake: |
  the class would have {name} twice
  give each of the two an id
assignment-exists: |
  the class has an assignment called {name}
  choose another name
other-questions: |
  {name} was recorded before with other questions, so this is the new assignment {new}
  to choose its name, or to replace the earlier answers, use --as
other-sitting: |
  {name} was recorded for {date}, so this is the new assignment {new}
  to replace the earlier answers instead, name that assignment with --as
has-other-answers: |
  the student has answers on another copy
  undo that hand-in first
cannot-exchange: |-
  one of the two has answers from a device or on another copy
  undo that hand-in first
seat-taken: |-
  another device answers for this student, or their turn is over
  unlock the name
out-of-date: |
  this was changed after the page was opened, so nothing was saved
  look at it again
nothing-marked: |
  no student has a mark for this assignment yet
  record some answers first
no-such-label: |
  {text} is not a question on this student's copy
  use a label that is printed on it, such as 3 or 7B
not-an-answer: |
  {text} is not an answer to this question
  write it as in an answer table, such as `no leg-blocked`, `b2 c1` or `3`
which-student: |
  the class file cannot tell which of its students {name} is
  give each student of that name their id
answers-replaced: |
  {name} was recorded before; replaced the answers of {students}
  to keep a second try beside the first, give it another name with --as
absence-not-recorded: |
  {name} has answers that came another way, and so is not recorded as absent
  undo that hand-in in the app first
corrections-kept: |
  the table differs from marks that were given to {name} in the app, which stand: {labels}
  change them in the app
score-changed: |
  the score of {name} changes from {before} to {after}{questions}
  the app can undo it
new-students: |
  new in this class: {students}
  if a name is misspelt, rename or erase that student in the app
maybe-misspelt: |
  {name} is not in this class, and may be a slip for {known}, so nothing was recorded
  correct the name or, if it is another student, add --new-students
not-a-date: |
  {text} is not a date
  write the year, month and day, such as 2026-09-07
ambiguous-date: |
  {text} could be {one} or {other}
  write the one that you mean
second-copy: |
  {whose} already has answers from another copy, so these pages were left out
  undo that hand-in, and scan again
cannot-listen: |
  cannot listen on {address}: {cause}
  choose another --port, or 0 for any that is free
name-taken: |
  a file has this name already
  choose another name
needs-one-general: |
  a game needs exactly one {piece}, and this position has {count}
  put one general in each palace
generals-face: |
  the two generals face each other on one file, which no game allows
  put a piece between them, or move one aside
waiting-side-in-check: |
  the {piece} is in check from {from}, though it is the other side's turn
  let its own side move, or take the check away
no-game-has: |
  no game could have this {piece} on {point}
  move it or take it off, and count the pieces of that kind
mixed-sides: |
  these moves are not all one side's, and it can be only one side's turn
  give each side's moves an exercise of their own
not-in-check: |
  {side} is not in check, so there is nothing to get out of
  add a piece that gives check, or name the other side
only-stalemates: |
  {text} wins by stalemate, and is not among the answers, since it gives no check
  give the other side a piece that can still move
over-budget: |
  {label} is too long to prove: no win has {ruled_out} moves or fewer, and the search gave up after that
  add `checks_only: true` if every move is a check, or leave out `mate_in` to print it as a study with no marks
other-solutions: |
  {label} is also won by {moves}, which the key gives and which earns the mark
  change the position if you want one solution, or list them all under `expect`
no-win-found: |
  no win was found: there is none in {ruled_out} moves or fewer
  change the board
no-theme: |
  no `{kind_asked}` question can be composed with these pieces and reasons
  leave out --piece, --with and --reason, or let the chariot, horse and cannon appear
games-need-kind: |
  game records are searched only for questions about check
  write --kind with one or more of legal, escapes, mates and free
too-few-in-games: |
  these games hold {count} such positions, and the sheet needs {wanted}
  ask for fewer with --count, or give more games
no-puzzles: |
  no puzzle was found here
  give PGN with FEN tags, XQF, DhtmlXQ, or a text, CSV or JSON file with a FEN in each line or record
too-many-puzzles: |
  these are {count} puzzles, and a sheet holds at most {most}
  ask for fewer with --count, or split the file
no-such-length: |
  none of these puzzles is proved to be won in {mate_in}
  ask for another length, or for none
fewer-puzzles: |
  the sheet has {count} puzzles, since there are not {wanted} such
  give more files for a longer one
puzzles-left-out: |
  puzzles or files left out, for the faults above: {count}
  the rest are on the sheet
puzzles-unproved: |
  {count} of the {all} puzzles could not be proved, so they are studies that earn no marks: {numbers}
  use --mate-in to keep only the proved ones of one length
lengths-corrected: |
  the stated length was wrong in these puzzles: {numbers}
  the sheet has the true length, and leaves out a title that gave the wrong one
game-left-out: |
  a game is left out: {cause}
  `xqsheet replay` on this file shows each fault
