<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# The sizes and colours of look.css. Lines have exact heights, so that a page holds the same in any font. #}
{% set soft, rule, accent, right, move = ("222222", "555555", "000000", "000000", "000000") if black_and_white
  else ("4A4A4A", "8C8C8C", "A4161A", "14733A", "174EA6") %}
{% set chinese = "Microsoft JhengHei" if lang == "zh-Hant" else "Microsoft YaHei" %}
{% macro type(size=none, bold=false, colour=none, font=none) %}
<w:rPr>{% if font %}<w:rFonts w:ascii="{{ font }}" w:hAnsi="{{ font }}"/>{% endif %}{% if bold %}<w:b/><w:bCs/>{% endif %}
  {%- if colour %}<w:color w:val="{{ colour }}"/>{% endif %}
  {%- if size %}<w:sz w:val="{{ (2 * size)|int }}"/><w:szCs w:val="{{ (2 * size)|int }}"/>{% endif %}</w:rPr>
{% endmacro %}
{# `line`, `before` and `after` are in points. A line of 0 is as high as what is in it. #}
{% macro paragraph(id, size, line, before=0, after=0, bold=false, colour=none, font=none, name=none, first="", last="") %}
<w:style w:type="paragraph" w:styleId="{{ id }}"{{ "" if name else ' w:customStyle="1"'|safe }}><w:name w:val="{{ name or id }}"/>
<w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr>{{ first|safe }}<w:spacing w:before="{{ (20 * before)|int }}" w:after="{{ (20 * after)|int }}" w:line="
  {{- (20 * line)|int or 240 }}" w:lineRule="{{ "exact" if line else "auto" }}"/>{{ last|safe }}</w:pPr>
{{ type(size, bold, colour, font) }}</w:style>
{% endmacro %}
{% macro character(id, size=none, bold=false, colour=none, font=none) %}
<w:style w:type="character" w:styleId="{{ id }}"{{ "" if id == "Strong" else ' w:customStyle="1"'|safe }}><w:name w:val="{{ id }}"/>
{{ type(size, bold, colour, font) }}</w:style>
{% endmacro %}
{% macro borders(sides, colour, size=4) %}
{% for side in sides %}<w:{{ side }} w:val="single" w:sz="{{ size }}" w:space="0" w:color="{{ colour }}"/>{% endfor %}
{% endmacro %}
{% macro table(id, lines, top, side) %}
<w:style w:type="table" w:customStyle="1" w:styleId="{{ id }}"><w:name w:val="{{ id }}"/><w:tblPr><w:tblBorders>{{ lines }}</w:tblBorders>
<w:tblCellMar><w:top w:w="{{ top }}" w:type="dxa"/><w:left w:w="{{ side }}" w:type="dxa"/>
<w:bottom w:w="{{ top }}" w:type="dxa"/><w:right w:w="{{ side }}" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>
{% endmacro %}
{% set keep = "<w:keepNext/>" %}
{% set centred = '<w:jc w:val="center"/>' %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults><w:rPrDefault><w:rPr>
<w:rFonts w:ascii="Arial" w:eastAsia="{{ chinese }}" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="20"/><w:szCs w:val="20"/>
<w:lang w:val="{{ "vi-VN" if lang == "vi" else "en-GB" }}" w:eastAsia="{{ "zh-TW" if lang == "zh-Hant" else "zh-CN" }}" w:bidi="ar-SA"/>
</w:rPr></w:rPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/>
<w:pPr>{% if dir == "rtl" %}<w:bidi/>{% endif %}<w:spacing w:line="260" w:lineRule="exact"/></w:pPr></w:style>
{{ paragraph("Title", 34, 46, 60, 10, true, accent, "Georgia", name="Title", last=centred) }}
{{ paragraph("Subtitle", 16, 24, 6, 6, font="Georgia", name="Subtitle", last=centred) }}
{{ paragraph("Heading1", 20, 27, bold=true, font="Georgia", name="heading 1", first=keep, last='<w:outlineLvl w:val="0"/>') }}
{{ paragraph("Heading2", 10.5, 15, 7, bold=true, name="heading 2", last='<w:ind w:right="170"/><w:outlineLvl w:val="1"/>') }}
{{ paragraph("Kicker", 9, 12, bold=true, colour=accent, first=keep) }}
{{ paragraph("Name", 9, 27, colour=soft) }}
{{ paragraph("Contents", 12, 22) }}
{{ paragraph("Rule", 10.5, 14, after=2) }}
{{ paragraph("Note", 7.5, 10, 2, colour=soft) }}
{{ paragraph("Question", 9.5, 12.5) }}
{{ paragraph("Choice", 10, 16) }}
{{ paragraph("Reason", 8.5, 12) }}
{{ paragraph("Boxes", 8, 10.5) }}
{{ paragraph("Line", 9, 22, first='<w:pBdr><w:bottom w:val="single" w:sz="4" w:space="0" w:color="8C8C8C"/><w:between w:val="single" w:sz="4" w:space="0" w:color="8C8C8C"/></w:pBdr>') }}
{{ paragraph("Answer", 10, 14, 5) }}
{{ paragraph("Explanation", 9.5, 12.5, 3) }}
{{ paragraph("Board", 1, 0) }}
{{ paragraph("Cover", 1, 0, 24, 24, last=centred) }}
{{ paragraph("Gap", 1, 1) }}
{{ paragraph("Footer", 7.5, 9.5, colour=soft, name="footer") }}
{{ character("Strong", bold=true) }}
<w:style w:type="character" w:styleId="Emphasis"><w:name w:val="Emphasis"/><w:rPr><w:i/><w:iCs/></w:rPr></w:style>
{{ character("Number", 12, true, accent) }}
{{ character("Owner", 11, true, "000000") }}
{{ character("Move", bold=true, colour=move) }}
{{ character("Right", colour=right, font="Segoe UI Symbol") }}
{{ character("Wrong", colour=accent, font="Segoe UI Symbol") }}
{{ character("Box", font="Segoe UI Symbol") }}
{{ character("Soft", 8, colour=soft) }}
{{ table("Layout", "", 0, 0) }}
{{ table("Boxed", borders(["top", "left", "bottom", "right"], "000000", 8), 70, 160) }}
{{ table("Key", borders(["top", "insideH"], rule), 60, 0) }}
{{ table("Form", borders(["bottom", "insideH"], rule), 15, 50) }}
</w:styles>
