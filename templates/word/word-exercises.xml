{# A copy's exercises in each layout. Each exercise is a table cell that does not split. #}
{% from "word-parts.xml" import p, open_table, row, cell, side_by_side, boards, box, boxes, tab, twips %}

{% macro heading(exercise, number) %}
{% set runs %}{{ number|string|runs("Number") }}{{ "  "|runs }}{{ exercise.title|runs }}
  {%- if exercise.to_move %}{{ ((" · " if exercise.title else "") ~ exercise.to_move.text)|runs }}{% endif %}{% endset %}
{{ p("Heading2", runs) }}
{% if exercise.after %}{{ p("Question", exercise.after|runs) }}{% endif %}
{{ exercise.wording|styled("Question") }}{{ exercise.asks|styled("Question") }}
{% endmacro %}

{% macro move(question) %}
{% if question.mark %}{{ (question.mark ~ "\u00a0\u00a0")|runs("Move") }}{% endif %}{{ question.text|runs("Move") }}{{ "  "|runs }}
{% endmacro %}

{% macro own_question(question) %}
{% if question.mark %}{{ p("Question", question.mark|runs("Move")) }}{% endif %}{{ question.asks|styled("Question") }}
{% endmacro %}

{% macro pieces(exercise) %}{% if exercise.pieces %}{{ p("Note", exercise.pieces|runs) }}{% endif %}{% endmacro %}

{% macro lines(exercise) %}{% for line in range(exercise.lines) %}{{ p("Line") }}{% endfor %}{% endmacro %}

{% macro to_write(question) %}
{{ own_question(question) }}{{ p("Line") }}{{ p("Reason", boxes(question.blanks[0].options)) }}
{% endmacro %}

{% macro via(blank) %}{{ (blank.name ~ " ______ ")|runs }}{{ boxes(blank.options) }}{% endmacro %}

{# A young child's sheet, as in the grid layout: moves have letters and no notation, and points are circled. #}
{% macro for_a_child(question) %}
{% set blank = question.blanks[0] %}
{% if question.kind == "proposal" %}
{{ p("Choice", (((question.mark ~ "\u00a0\u00a0")|runs("Move") if question.mark else "") ~ boxes(blank.options))|safe) }}
{% elif question.kind in ["route", "tour"] %}
{{ to_write(question) }}
{% else %}
{{ own_question(question) }}{{ p("Choice", boxes(blank.options)) }}
{% endif %}
{% endmacro %}

{% macro one_move(question) %}
{{ p("Choice", move(question)) }}
{% for blank in question.blanks %}
{% if blank.part == "via" %}
{{ p("Choice", via(blank)) }}
{% else %}
{% if blank.name %}{{ p("Note", blank.name|runs) }}{% endif %}
{% for option in blank.options %}{{ p("Choice" if blank.part == "result" else "Reason", box(option)) }}{% endfor %}
{% endif %}
{% endfor %}
{% endmacro %}

{% macro several_moves(exercise) %}
{% set style, pitch = ("Reason", 7) if exercise.is_wide else ("Boxes", 4) %}
{% for question in exercise.questions %}
{% set runs %}{{ move(question) }}{% for blank in question.blanks if blank.part == "via" %}
  {{- via(blank) }}{% endfor %}{% endset %}
{{ p(style, runs) }}
{% endfor %}
{% for table in exercise.ticks %}
{% set count = table.marks|length %}
{% set columns %}<w:tabs>{% for column in range(1, count + 1) %}<w:tab w:val="left" w:pos="{{ twips(column * pitch) }}"/>
  {%- endfor %}</w:tabs><w:ind w:left="{{ twips(count * pitch) }}" w:hanging="{{ twips(count * pitch) }}"/>{% endset %}
{% set marks %}{% for mark in table.marks %}{{ mark|runs("Move") }}{{ tab() }}{% endfor %}{% endset %}
{{ p(style, marks, columns) }}
{% for part in table.parts %}
{% if part.name %}{{ p("Note", part.name|runs) }}{% endif %}
{% for choice in part.rows %}
{% set runs %}{% for is_offered in choice.offered %}{{ ("☐" if is_offered else "")|runs("Box") }}{{ tab() }}{% endfor %}
  {{- choice.option|runs }}{% endset %}
{{ p(style, runs, columns) }}
{% endfor %}
{% endfor %}
{% endfor %}
{{ p("Note", exercise.afresh|runs) }}
{% endmacro %}

{% macro answer(question) %}
{% if question.kind != "proposal" %}{{ own_question(question) }}{% endif %}
{% set runs %}
{% if question.kind == "proposal" %}
{{ move(question) }}{{ "✓ "|runs("Right") if question.passes else "✗ "|runs("Wrong") }}
{% endif %}
{{ question.verdict|runs("Strong") }}
{% if question.kind == "proposal" %}{{ (" " ~ question.details|join(" "))|runs }}{% endif %}
{% endset %}
{{ p("Answer", runs) }}
{% for line in question.details if question.kind != "proposal" %}{{ p("Question", line|runs) }}{% endfor %}
{% if question.expected %}{{ p("Note", question.expected|join(" · ")|runs) }}{% endif %}
{% endmacro %}

{% macro teaching(exercise, words) %}
{{ exercise.explanation|styled("Explanation") }}
{% if exercise.lesson %}
{{ p("Explanation", ((words.page.lesson ~ ": ")|runs("Strong") ~ exercise.lesson|runs)|safe) }}
{% endif %}
{% endmacro %}

{% macro solved(exercise, number, words) %}
{{ heading(exercise, number) }}
{% for question in exercise.questions %}{{ answer(question) }}{% endfor %}
{{ teaching(exercise, words) }}{{ pieces(exercise) }}
{% endmacro %}

{% macro standard(copy, width) %}
{% set height = (57 if copy.paper == "a4" else 51) - (4 if copy.example else 0) %}
{{ open_table("Layout", [width / 2, width / 2], copy.dir) }}
{% for exercises in copy.exercises|in_rows(2) %}
{% set cells %}
{% for exercise in exercises %}
{% set own_width = width if exercise.is_wide else width / 2 %}
{% set beside %}
{% if copy.layout == "grid" %}
{% for question in exercise.questions %}{{ for_a_child(question) }}{% endfor %}
{% elif exercise.questions[0].kind != "proposal" %}
{% for question in exercise.questions %}{{ to_write(question) }}{% endfor %}
{% elif exercise.questions|length == 1 %}
{{ one_move(exercise.questions[0]) }}
{% else %}
{{ several_moves(exercise) }}
{% endif %}
{% endset %}
{% set content %}
{{ heading(exercise, exercise.id) }}
{{ side_by_side("Layout", [53, own_width - 55], boards(exercise, 52, height), beside, copy.dir) }}
{{ pieces(exercise) if copy.layout != "grid" else "" }}{{ lines(exercise) }}
{% endset %}
{{ cell(own_width, content, 2 if exercise.is_wide else 1) }}
{% endfor %}
{% if exercises|length == 1 and not exercises[0].is_wide %}{{ cell(width / 2, "") }}{% endif %}
{% endset %}
{{ row(cells, may_split=exercises|select("long")|list) }}
{% endfor %}
</w:tbl>
{% endmacro %}

{% macro key(copy, width) %}
{{ open_table("Key", [51, width - 51], copy.dir) }}
{% for exercise in copy.exercises %}
{% set cells %}{{ cell(51, boards(exercise, 46, 50)) }}{{ cell(width - 51, solved(exercise, exercise.id, copy.words)) }}{% endset %}
{{ row(cells, may_split=exercise is long) }}
{% endfor %}
</w:tbl>
{% endmacro %}

{% macro puzzles(copy, width) %}
{% set across = {4: 2, 6: 2, 9: 3, 12: 4}[copy.per_page] %}
{# An example takes the place of the first row. #}
{% set page = (234 if copy.paper == "a4" else 216) - (14 if copy.intro and not copy.example else 0) %}
{% set height = page / (copy.per_page / across) %}
{% set has_words = not copy.asks or copy.exercises|selectattr("wording")|list %}
{{ open_table("Layout", [width / across] * across, copy.dir) }}
{% for exercises in copy.exercises|in_rows(across) %}
{% set cells %}
{% for exercise in exercises %}
{% set content %}
{% set rows = exercise.questions|length * (2 if across > 2 else 1) %}
{% set room = [height - 12 - 4.3 * rows - (5 if has_words else 0), 44]|max %}
{{ heading(exercise, exercise.id) }}{{ boards(exercise, width / across - 3, room) }}
{% for question in exercise.questions %}
{% if question.kind == "proposal" %}
{% set runs %}{{ move(question) }}{{ boxes(question.blanks[0].options) }}{% for blank in question.blanks[1:] %}{{ via(blank) }}{% endfor %}{% endset %}
{{ p("Reason", runs) }}
{% else %}
{{ own_question(question) }}
{% set blank = question.blanks[0] %}
{% set name = (blank.name ~ " ")|runs("Soft") if not blank.options else "" %}
{{ p("Choice", (name ~ (("_" * (width / across / 4)|int) ~ " ")|runs ~ boxes(blank.options))|safe) }}
{% endif %}
{% endfor %}
{{ lines(exercise) }}
{% endset %}
{{ cell(width / across, content) }}
{% endfor %}
{% for empty in range(across - exercises|length) %}{{ cell(width / across, "") }}{% endfor %}
{% endset %}
{{ row(cells, height, exercises|select("long")|list) }}
{% endfor %}
</w:tbl>
{% endmacro %}

{% macro puzzles_key(copy, width) %}
{{ open_table("Key", [12, width - 12], copy.dir) }}
{% for exercise in copy.exercises %}
{% set content %}{% for question in exercise.questions %}{{ answer(question) }}{% endfor %}{{ teaching(exercise, copy.words) }}{% endset %}
{% set cells %}{{ cell(12, p("Answer", exercise.id|runs("Strong"))) }}{{ cell(width - 12, content) }}{% endset %}
{{ row(cells, may_split=exercise is long) }}
{% endfor %}
</w:tbl>
{% endmacro %}

{# One move's check record. A question of `none` is the empty form's. #}
{% macro form(exercise, question, is_filled, copy, width) %}
{% set words = copy.words %}
{% macro step(name, runs) %}<w:tr>{{ cell(40, p("Reason", name|runs("Soft"))) }}{{ cell(width - 40, p("Reason", runs)) }}</w:tr>{% endmacro %}
{{ open_table("Form", [40, width - 40], copy.dir) }}
{{ step(words.record.proposal, move(question) if question else "") }}
{% for it in (question.checks if is_filled else []) if it.check in exercise.steps|map(attribute="check") %}
{% set sign = "✓ "|runs("Right") if it.status == "pass" else "✗ "|runs("Wrong") if it.status == "fail" else "" %}
{{ step(it.name, (sign ~ it.found|runs)|safe) }}
{% endfor %}
{% for it in exercise.steps if not is_filled %}
{% set holds = [words.record.empty, words.record.friendly, words.record.enemy] %}
{% set options = holds if it.check in ["path", "destination"] else [words.answer.yes, words.answer.no] %}
{{ step(it.name, (("______ " if it.check == "path" else "")|runs ~ boxes(options))|safe) }}
{% endfor %}
{% set result = words.record["game-result" if exercise.knows_check else "result"] %}
{% if is_filled %}
{{ step(result, words.answer["pass" if question.passes else "fail"]|runs("Strong")) }}
{{ step(words.record.reason, (question.reason|runs("Strong") ~ (" · " ~ question.why|first)|runs)|safe) }}
{% else %}
{{ step(result, boxes([words.answer.pass, words.answer.fail])) }}
{{ step(words.record.reason, boxes(question.reasons if question else [])) }}
{% endif %}
</w:tbl>{{ p("Note") }}
{% endmacro %}

{% macro record(exercise, number, is_filled, copy, width) %}
{% set words = copy.words %}
{% set content %}
{% if exercise.questions %}{{ heading(exercise, number) }}{% else %}{{ p("Heading2", words.page["own-position"]|runs) }}{% endif %}
{% if exercise.start %}{{ p("Note", (words.record.start ~ ": " ~ exercise.start)|runs) }}{% endif %}
{% if exercise.pieces or not exercise.questions %}
{{ p("Note" if exercise.questions else "Line", (words.record["later" if exercise.start else "pieces"] ~ ": " ~ exercise.pieces)|runs) }}
{% endif %}
{% for question in exercise.questions or [none] %}
{% if not question or question.kind == "proposal" %}{{ form(exercise, question, is_filled, copy, width - 54) }}
{% elif is_filled %}{{ answer(question) }}
{% else %}{{ to_write(question) }}
{% endif %}
{% endfor %}
{% if not exercise.knows_check %}
{% set missing = exercise.missing_generals|runs if is_filled
  else (words.record.missing ~ ": ")|runs ~ boxes([words.red.general, words.black.general]) %}
{{ p("Note", ((words.record.needs ~ " ")|runs ~ missing)|safe) }}
{% endif %}
{{ teaching(exercise, words) if is_filled else lines(exercise) }}
{% if not exercise.questions %}{{ p("Line", (words.record.later ~ ":")|runs) }}{% endif %}
{% endset %}
{{ row((cell(52, boards(exercise, 48, 52)) ~ cell(width - 52, content))|safe,
  may_split=exercise is long or exercise.questions|length > 4) }}
{% endmacro %}

{% macro records(copy, is_key, width) %}
{{ open_table("Key", [52, width - 52], copy.dir) }}
{% if copy.example %}{{ record(copy.example, copy.words.page.example, true, copy, width) }}{% endif %}
{% for exercise in copy.exercises + copy.blank_forms %}{{ record(exercise, exercise.id, is_key, copy, width) }}{% endfor %}
</w:tbl>
{% endmacro %}
