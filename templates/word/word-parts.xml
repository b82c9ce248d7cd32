{# Paragraphs and tables. Widths are in millimetres. #}
{% macro twips(millimetres) %}{{ (millimetres * 56.7)|int }}{% endmacro %}

{% macro p(style, runs="", more="") -%}
<w:p><w:pPr><w:pStyle w:val="{{ style }}"/>{{ more }}</w:pPr>{{ runs }}</w:p>
{%- endmacro %}

{% macro open_table(style, widths, dir) -%}
<w:tbl><w:tblPr><w:tblStyle w:val="{{ style }}"/>{% if dir == "rtl" %}<w:bidiVisual/>{% endif %}
<w:tblW w:w="{{ twips(widths|sum) }}" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr>
<w:tblGrid>{% for width in widths %}<w:gridCol w:w="{{ twips(width) }}"/>{% endfor %}</w:tblGrid>
{%- endmacro %}

{# Word cuts off a row that may not split and is taller than the page, so one with that much in it may. #}
{% macro row(cells, height=0, may_split=false) -%}
<w:tr><w:trPr>{% if not may_split %}<w:cantSplit/>{% endif %}
  {%- if height %}<w:trHeight w:val="{{ twips(height) }}"/>{% endif %}</w:trPr>{{ cells }}</w:tr>
{%- endmacro %}

{% macro cell(width, content, span=1) -%}
<w:tc><w:tcPr><w:tcW w:w="{{ twips(width) }}" w:type="dxa"/>{% if span > 1 %}<w:gridSpan w:val="{{ span }}"/>{% endif %}</w:tcPr>
{{ content }}{% if not (content|trim)[-6:] == "</w:p>" %}{{ p("Gap") }}{% endif %}</w:tc>
{%- endmacro %}

{# A table of one row with two cells. #}
{% macro side_by_side(style, widths, first, second, dir) -%}
{{ open_table(style, widths, dir) }}<w:tr>{{ cell(widths[0], first) }}{{ cell(widths[1], second) }}</w:tr></w:tbl>
{%- endmacro %}

{% macro board(diagram, width, height, style="Board") -%}
{{ p(style, diagram.url|picture(diagram.alt, diagram.shape, width, height)) }}
{% if diagram.caption %}{{ p("Note", diagram.caption|runs("Strong")) }}{% endif %}
{%- endmacro %}

{% macro boards(exercise, width, height) -%}
{% for diagram in [exercise.before, exercise.diagram] if diagram %}{{ board(diagram, width, height) }}{% endfor %}
{%- endmacro %}

{% macro box(option) %}{{ "☐"|runs("Box") }}{{ ("\u00a0" ~ option ~ "  ")|runs }}{% endmacro %}

{% macro boxes(options) %}{% for option in options %}{{ box(option) }}{% endfor %}{% endmacro %}

{% macro tab() %}<w:r><w:tab/></w:r>{% endmacro %}
