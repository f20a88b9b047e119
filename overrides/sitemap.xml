<?xml version="1.0" encoding="UTF-8"?>
{#- MkDocs' own gives every page today's date, so no two builds would be the same. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages if file.page.canonical_url %}
  <url><loc>{{ file.page.canonical_url | e }}</loc></url>
{%- endfor %}
</urlset>
