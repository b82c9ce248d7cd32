# The form of each key's value. schema.rs adds the mappings, and the lists of codes named in $ref.
word: {type: [string, number]}   # YAML reads `id: 3` as a number
text:
  anyOf:
    - {$ref: word}
    - {type: object, propertyNames: {$ref: languages}, additionalProperties: {$ref: word}}
point: {type: string, pattern: "^[a-iA-I][0-9]$"}
points: {anyOf: [{type: array, items: {$ref: point}}, {type: [string, "null"]}]}
strings: {type: [string, array], items: {type: string}}
count: {anyOf: [{type: integer, minimum: 0}, {enum: [none, null]}]}
named: {type: string, pattern: "^((red|black) )?(general|advisor|elephant|horse|chariot|cannon|soldier)$|^[rb][GAEHRCS]$"}
position:   # an exercise has one, unless it asks about the empty board
  anyOf:
    - oneOf: [{required: [pieces]}, {required: [fen]}]
    - required: [find]
      properties: {find: {not: {required: [piece]}}, pieces: false, fen: false, after: false}

format: {const: 1, description: The version of the file format.}
title: {$ref: text, description: Plain text. Students see it.}
lang: {$ref: languages, description: The language of the pages.}
student: {$ref: word, description: Whose copy this is.}
student_id: {$ref: word, description: Tells two students of one name apart.}
intro: {$ref: text, description: "Markdown, above the first exercise."}
sources: {$ref: strings, description: Where the rules can be read. Key only.}
example: {$ref: exercise, description: An exercise that students see with its answer.}
exercises: {type: array, minItems: 1, items: {$ref: exercise}, description: In order.}
seed: {type: integer, minimum: 0, description: Written by `generate`.}
generator: {type: integer, minimum: 0, description: Written by `generate`.}
layout: {$ref: layouts, description: How the page is arranged.}
paper: {$ref: papers, description: The paper size.}
piece_set: {$ref: piece-sets, description: What is written on the pieces.}
notation: {$ref: notations, description: How moves are printed.}
black_and_white: {type: boolean, description: Print with no colour.}

id: {$ref: word, description: "Starts each question's label. By default, the place in the list."}
pieces: {$ref: strings, description: "Such as `e4 rH, f4 bS`."}
fen: {type: string, description: "The position as a FEN, in place of `pieces`."}
side: {$ref: sides, description: Whose moves those in WXF or Chinese are.}
any_placement: {type: boolean, description: Silences notes on pieces that no game could put there.}
after: {$ref: moves, description: Moves played before the question is asked.}
ask: {anyOf: [{$ref: parts}, {type: array, items: {$ref: parts}}], description: What the student gives.}
question: {$ref: text, description: "Markdown. Without it, the question is worded from the data."}
lesson: {$ref: text, description: The point of the exercise in one line. Key only.}
explanation: {$ref: text, description: Markdown. Key only.}
slot: {$ref: word, description: Names the same idea in every variant.}

move: {type: string, description: "Such as `e4-f6`, `H5+4` or `马五进四`."}
from: {$ref: point, description: "A point: file a-i, rank 0-9."}
of: {$ref: point, description: "A point: file a-i, rank 0-9."}
to: {type: string, description: A point; a proposal's may lie past the right or top edge.}
by: {type: array, items: {type: integer}, minItems: 2, maxItems: 2, description: "Files right, ranks up."}
via: {anyOf: [{$ref: point}, {enum: [none, null]}], description: "Your claim about the leg, eye or first piece between."}
candidates: {$ref: points, description: Your claim about the points that pass `board` and `shape`.}
piece: {$ref: named, description: "Such as `red horse`, or `horse` for either side's."}
home: {$ref: named, description: The piece whose starting points are asked for.}
palace: {$ref: sides, description: The side whose palace is asked for.}
stars:
  anyOf: [{type: array, items: {$ref: point}, minItems: 1, maxItems: 6, uniqueItems: true}, {type: string}]
  description: One to six empty points.

# KIND-KEY: a key that means something else in one kind of question.
captures-by: {$ref: sides, description: The side that captures.}
