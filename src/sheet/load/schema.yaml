# The form of each key's value. schema.rs adds the mappings, and the lists of codes named in $ref.
word: {type: [string, number, boolean, "null"]}   # YAML reads `id: 3` as a number
text: {anyOf: [{$ref: word}, {$ref: translations}]}
wide: {type: string, pattern: "[^\\x00-\\x7f]"}   # the loader folds full-width forms, which no pattern can
none: {anyOf: [{enum: [none, null]}, {type: string, pattern: "^ *[nN][oO][nN][eE] *$"}]}
digits: {anyOf: [{type: string, pattern: "^ *[-+]?[0-9]+ *$"}, {$ref: wide}]}
whole: {anyOf: [{type: integer, minimum: 0}, {$ref: digits}]}
flag: {anyOf: [{type: boolean}, {$ref: flag-words}]}
point: {anyOf: [{type: string, pattern: "^ *[a-iA-I][0-9] *$"}, {$ref: wide}]}
some-points: {anyOf: [{type: string, pattern: "^[\\s,;]*([a-iA-I][0-9][\\s,;]*)*$"}, {$ref: wide}, {$ref: none}]}
points:
  description: Your claim about the answer, as a list of points.
  anyOf: [{$ref: some-points}, {type: array, items: {$ref: some-points}}]
verdict: {description: "Your claim: pass, fail or a reason.", anyOf: [{$ref: verdict-words}, {type: boolean}]}
count: {description: "Your claim: a number of moves, or none.", anyOf: [{$ref: whole}, {$ref: none}]}

format: {description: The version of the file format., anyOf: [{const: 1}, {$ref: digits}]}
title: {$ref: text, description: Plain text. Students see it.}
subtitle: {$ref: text, description: A line under the title.}
author: {$ref: text, description: Who wrote it.}
logo: {$ref: word, description: A picture beside this file or below it.}
lang: {$ref: languages, description: The language of the pages.}
student: {$ref: word, description: Whose copy this is.}
student_id: {$ref: word, description: Tells two students of one name apart.}
intro: {$ref: text, description: "Markdown, above the first exercise."}
sources:
  description: Where the rules can be read. Key only.
  anyOf: [{$ref: word}, {type: array, items: {$ref: word}}]
example: {$ref: exercise, description: An exercise that students see with its answer.}
exercises: {type: array, minItems: 1, items: {$ref: exercise}, description: In order.}
chapters: {type: array, minItems: 1, items: {$ref: chapter}, description: "Makes this a book, in place of `exercises`."}
chapter-from:
  description: "A sheet, or some of its exercises as in `cannon:1-4`; or a list of those."
  anyOf: [{type: string}, {type: array, minItems: 1, items: {type: [string, integer]}}]
teaches: {type: [string, array], items: {type: string}, description: The pieces whose moves are new this week.}
goal: {$ref: text, description: What the children can do after this week.}
say: {$ref: text, description: Words for the teacher to say.}
watch: {$ref: text, description: The usual mistake.}
play: {$ref: text, description: "What to do at the tables, beside or in place of the game."}
game: {$ref: games, description: A table game.}
chapter-show: {anyOf: [{$ref: exercise}, {type: array, items: {$ref: exercise}}], description: Boards to try together.}
more: {anyOf: [{$ref: exercise}, {type: array, items: {$ref: exercise}}], description: "A second, harder side."}
family: {$ref: text, description: What families are asked to do at home.}
handout: {$ref: handouts, description: A page that the class keeps.}
chapter-home: {$ref: exercise, description: The puzzle for families.}
seed: {$ref: whole, description: Written by `generate`.}
generator: {$ref: whole, description: Written by `generate`.}
layout: {$ref: layouts, description: How the page is arranged.}
per_page: {anyOf: [{enum: [4, 6, 9, 12]}, {$ref: per-page-words}], description: Boards a page in the puzzles layout.}
window: {$ref: windows, description: How much of each board is drawn.}
bottom: {$ref: bottoms, description: The side at the bottom of each board.}
paper: {$ref: papers, description: The paper size.}
piece_set: {$ref: piece-sets, description: What is written on the pieces.}
notation: {$ref: notations, description: How moves are printed.}
black_and_white: {$ref: flag, description: Print with no colour.}

id:
  description: "Starts each question's label. By default, the place in the list."
  allOf: [{$ref: word}, {not: {enum: [student, sheet, code, wrong, none]}}]
pieces: {type: [string, array], items: {type: string}, description: "Such as `e4 rH, f4 black soldier`."}
fen:
  description: "The position as a FEN, in place of `pieces`."
  anyOf: [{type: string, pattern: "^\\s*([a-zA-Z1-9]+/){9}[a-zA-Z1-9]+(\\s|$)"}, {$ref: wide}]
side: {$ref: sides, description: Whose moves those in WXF or Chinese are.}
any_placement: {$ref: flag, description: Silences notes on pieces that no game could put there.}
after: {$ref: moves, description: Moves played before the question is asked.}
show: {$ref: boards, description: "With `after`: `both` draws the board before those moves too."}
ask: {type: [string, array], description: "What the student gives: result, reason, via; or candidates, answer."}
question: {$ref: text, description: Markdown. It is printed before the question that is marked.}
lines:
  description: Ruled lines for an answer in the student's own words.
  anyOf: [{type: integer, minimum: 0, maximum: 20}, {$ref: digits}]
lesson: {$ref: text, description: The point of the exercise in one line. Key only.}
explanation: {$ref: text, description: Markdown. Key only.}
slot: {$ref: word, description: Names the same idea in every variant.}

move: {type: [string, number], description: "Such as `e4-f6`, `H5+4` or `马五进四`."}
from: {$ref: point, description: "A point: file a-i, rank 0-9."}
of: {$ref: point, description: "A point: file a-i, rank 0-9."}
to:
  description: A point; a proposal's may lie past the right or top edge.
  anyOf: [{type: string, pattern: "^ *[a-zA-Z][0-9]+ *$"}, {$ref: wide}]
by:
  description: "Files right, ranks up."
  type: array
  items: {anyOf: [{type: integer, minimum: -128, maximum: 127}, {$ref: digits}]}
  minItems: 2
  maxItems: 2
via: {anyOf: [{$ref: point}, {$ref: none}], description: "Your claim about the leg, eye or first piece between."}
candidates: {$ref: points, description: Your claim about the points that pass `board` and `shape`.}
piece: {$ref: named, description: "Such as `red horse`, or `horse` for either side's."}
home: {$ref: named, description: The piece whose starting points are asked for.}
crossed: {$ref: sides, description: The side whose pieces beyond the river are asked for.}
palace: {$ref: sides, description: The side whose palace is asked for.}
stars:
  anyOf: [{type: array, items: {$ref: some-points}, minItems: 1, maxItems: 6, uniqueItems: true}, {$ref: some-points}]
  description: One to six empty points.

# KIND-KEY: a key that means something else in one kind of question.
captures-by: {$ref: sides, description: The side that captures.}
route-to: {$ref: point, description: "A point: file a-i, rank 0-9."}
escapes-side: {$ref: sides, description: The side that is in check.}
mates-by: {$ref: sides, description: The side that moves.}
free-by: {$ref: sides, description: The side that captures.}
solve-by: {$ref: sides, description: "The side that moves. By default the FEN's, and else Red."}
solve-expect: {type: [string, array], items: {type: string}, description: Your claim about every first move that wins in time.}
solve-line: {type: [string, array], items: {type: string}, description: "Both sides' moves, in any notation."}
mate_in:
  description: "The solver wins in this many moves, and in no fewer: up to 5, or to 12 with `checks_only`."
  anyOf: [{type: integer, minimum: 1, maximum: 12}, {$ref: digits}]
checks_only: {$ref: flag, description: Each of the solver's moves must give check.}
