<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% from "word-parts.xml" import p %}
<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
{{ p("Footer", (words.record.footer if layout == "record" else words.page.footer)|runs) }}
<w:p><w:pPr><w:pStyle w:val="Footer"/><w:jc w:val="right"/></w:pPr>
{% if owner %}{{ owner|runs }}{{ " · "|runs }}{% endif %}{{ (code ~ " · ")|runs }}
<w:fldSimple w:instr="PAGE">{{ "1"|runs }}</w:fldSimple></w:p>
</w:ftr>
