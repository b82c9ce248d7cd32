<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Every copy or every key, each a section with its own footer. A book's chapters follow its cover. #}
{% from "word-parts.xml" import p, open_table, cell, side_by_side, board, boards, twips %}
{% import "word-exercises.xml" as exercises %}
{% set width = 182 if paper == "a4" else 188 %}
{% macro section(copy, footer) %}
<w:sectPr>{% if footer %}<w:footerReference w:type="default" r:id="footer{{ footer }}"/>{% endif %}
<w:type w:val="{{ "oddPage" if duplex and not book else "nextPage" }}"/>
<w:pgSz {{ ('w:w="11906" w:h="16838"' if paper == "a4" else 'w:w="12240" w:h="15840"')|safe }}/>
<w:pgMar w:top="{{ twips(10) }}" w:right="{{ twips(14) }}" w:bottom="{{ twips(15) }}" w:left="{{ twips(14) }}" w:header="0" w:footer="{{ twips(7) }}" w:gutter="0"/>
{% if not book %}<w:pgNumType w:start="1"/>{% endif %}{% if copy.dir == "rtl" %}<w:bidi/>{% endif %}</w:sectPr>
{% endmacro %}
{% macro chapter(number) %}{{ words.book.chapter|replace("{number}", number|string)|runs }}{% endmacro %}
{% macro name_line(owner, words, length) %}
{{ (words.page.name ~ " ")|runs }}{{ owner|runs("Owner") if owner else ("_" * length)|runs }}
{% endmacro %}

{% macro top(copy) %}
{% set words = copy.words %}
{% if copy.logo %}{{ p("Board", copy.logo) }}{% endif %}
{% if is_key %}
{{ p("Kicker", ([words.page.key, copy.owners|join(words.join.list), copy.code]|select|join(" · "))|runs) }}{{ p("Heading1", copy.title|runs) }}
{% else %}
{% set fields %}{{ name_line(copy.owner, words, 20) }}{{ ("   " ~ words.page.date ~ " ________")|runs }}{% endset %}
{{ side_by_side("Layout", [width - 82, 82], p("Heading1", copy.title|runs), p("Name", fields, '<w:jc w:val="right"/>'|safe), copy.dir) }}
{% endif %}
{% set byline = [copy.subtitle, copy.author]|select|join(" · ") %}
{{ p("Question", byline|runs) if byline else p("Gap", "", '<w:spacing w:after="60"/>'|safe) }}
{% endmacro %}

{% macro rule(copy) %}
{% set example = copy.example if copy.layout != "record" else none %}
{% set text %}
{{ copy.intro|styled("Rule") }}
{% if example %}
{{ p("Kicker", ([copy.words.page.example, example.title]|select|join(" · "))|runs) }}
{% if example.after %}{{ p("Question", example.after|runs) }}{% endif %}
{{ example.wording|styled("Question") }}{{ example.asks|styled("Question") }}
{% for question in example.questions %}{{ exercises.answer(dict(question, expected=[])) }}{% endfor %}
{{ exercises.teaching(example, copy.words) }}
{% endif %}
{% endset %}
{% if example %}
{{ side_by_side("Boxed", [width - 46, 46], text, boards(example, 40, 42), copy.dir) }}
{% elif copy.intro %}
{{ open_table("Boxed", [width], copy.dir) }}<w:tr>{{ cell(width, text) }}</w:tr></w:tbl>
{% endif %}
{% endmacro %}

{% macro notes(copy) %}
{% set pieces %}{% for item in copy.legend if item.symbols %} · {{ item.symbols|safe }}{{ "\u00a0" }}{{ item.name|safe }}{% endfor %}{% endset %}
{% set legend %}
{{ ((copy.conventions ~ " ○\u00a0" ~ copy.words.red.side ~ " ●\u00a0" ~ copy.words.black.side) ~ pieces)|runs }}
{% for item in copy.legend if item.word_picture %}{{ " · "|runs }}{{ item.word_picture|picture(item.name, 1, 3.4, 3.4) }}{{ ("\u00a0" ~ item.name)|runs }}{% endfor %}
{% endset %}
{{ p("Note", legend) }}
{% if is_key %}
{% set sources = copy.sources|map(attribute="text")|join(" · ") %}
{{ p("Note", (copy.words.page["teaching-positions"] ~ (" " ~ copy.words.page.sources ~ ": " ~ sources if sources else ""))|runs) }}
{% endif %}
{% endmacro %}

{% macro practice(copy) %}
{{ p("Board", copy.practice.url|picture(copy.words.page["practice-link"], 1, 25, 25)) }}
{{ p("Note", (copy.words.page["practice-link"] ~ ": " ~ copy.practice.address)|runs) }}
{% endmacro %}
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
{% if book and not is_key %}
{% if book.logo %}{{ p("Cover", book.logo) }}{% endif %}
{{ p("Title", title|runs) }}
{% if subtitle %}{{ p("Subtitle", subtitle|runs) }}{% endif %}
{{ board(book.board, 96, 104, "Cover") }}
{% if author %}{{ p("Subtitle", author|runs) }}{% endif %}
{{ p("Subtitle", name_line(owner, words, 24)) }}
{{ p("Gap", "", section(copies[0], none)) }}
{{ p("Heading1", words.book.contents|runs) }}
{% for copy in copies %}
{{ p("Contents", (chapter(loop.index) ~ (" · " ~ copy.title)|runs)|safe) }}
{% endfor %}
{{ p("Contents") }}{{ book.intro|styled("Rule") }}
{{ p("Question", (book.conventions ~ " " ~ words.page["teaching-positions"])|runs) }}
{{ p("Gap", "", section(copies[0], 1)) }}
{% endif %}
{% for copy in copies %}
{% if book %}
{{ p("Kicker", (((title ~ " · " ~ words.page.key ~ " · ") if is_key else "")|runs ~ chapter(loop.index))|safe) }}
{{ p("Heading1", copy.title|runs) }}
{% else %}
{{ top(copy) }}
{% endif %}
{% if not is_key %}{{ rule(copy) }}{% endif %}
{{ notes(copy) }}
{{ copy.asks|styled("Rule") }}
{% if not copy.exercises %}
{% elif copy.layout == "record" %}{{ exercises.records(copy, is_key, width) }}
{% elif copy.layout == "puzzles" %}{{ exercises.puzzles_key(copy, width) if is_key else exercises.puzzles(copy, width) }}
{% else %}{{ exercises.key(copy, width) if is_key else exercises.standard(copy, width) }}
{% endif %}
{% if copy.practice %}{{ practice(copy) }}{% endif %}
{% set ending = section(copy, 1 if book else loop.index) %}
{{ (p("Gap") ~ ending)|safe if loop.last else p("Gap", "", ending) }}
{% endfor %}
</w:body>
</w:document>
