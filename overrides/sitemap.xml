<?xml version="1.0" encoding="UTF-8"?>
{#- MkDocs' own gives every page today's date, so no two builds would be the same. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for entry in pages %}
  {#- MkDocs lists files, and Zensical pages. #}
  {%- set address = (entry.page or entry).canonical_url %}
  {%- if address %}
  <url><loc>{{ address | e }}</loc></url>
  {%- endif %}
{%- endfor %}
</urlset>
