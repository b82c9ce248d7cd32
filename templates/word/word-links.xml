<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"|safe %}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="styles" Type="{{ kind }}/styles" Target="styles.xml"/>
<Relationship Id="settings" Type="{{ kind }}/settings" Target="settings.xml"/>
{% for number in range(1, footers + 1) %}
<Relationship Id="footer{{ number }}" Type="{{ kind }}/footer" Target="footer{{ number }}.xml"/>
{% endfor %}
{% for id, file in pictures %}
<Relationship Id="{{ id }}" Type="{{ kind }}/image" Target="media/{{ file }}"/>
{% endfor %}
</Relationships>
