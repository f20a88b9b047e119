site_name: استدعاء
site_description: دورة عربية في استدعاء الأدوات، تكتب فيها بايثون وتشغّله في متصفحك بلا مفتاح ولا حساب ولا تثبيت.
copyright: الدروس برخصة CC BY 4.0، والشيفرة برخصة MIT.
exclude_docs: |
  /dev/
  /*.toml
  /earlier-labs.txt
  *~
  \#*#
  Thumbs.db

theme:
  name: material
  custom_dir: overrides
  language: ar
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - navigation.instant
    - navigation.instant.progress
    - navigation.indexes
    - navigation.footer
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: الوضع الداكن }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: الوضع الفاتح }

extra:
  generator: false

# Search is Pagefind's, added after this build.
plugins: []

validation:
  omitted_files: warn
  anchors: warn

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      title: في هذه الصفحة
      toc_depth: 2
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }
  - istidaa.markup

nav:
  - البداية: index.md
  - ساحة التجربة: playground.md
  - بايثون التي تحتاجها:
      - python/index.md
      - python/data.md
      - python/types.md
      - python/closures.md
      - python/decorators.md
      - python/recursion.md
      - python/regex.md
      - python/sql.md
      - python/async.md
  - 1. الأدوات:
      - tools/index.md
      - tools/what-is-a-call.md
      - tools/definitions.md
      - tools/loop.md
      - tools/openai-loop.md
      - tools/system-message.md
      - tools/parallel-and-choice.md
      - tools/formats.md
      - tools/challenge.md
      - tools/summary.md
  - 2. الأوصاف:
      - descriptions/index.md
      - descriptions/names.md
      - descriptions/writing.md
      - descriptions/measuring.md
      - descriptions/how-many.md
      - descriptions/redundant.md
      - descriptions/challenge.md
      - descriptions/summary.md
  - 3. التحقق:
      - validation/index.md
      - validation/json-schema.md
      - validation/strict.md
      - validation/pydantic.md
      - validation/errors.md
      - validation/arabic.md
      - validation/challenge.md
      - validation/summary.md
  - 4. الأمان:
      - safety/index.md
      - safety/allowlists.md
      - safety/isolation.md
      - safety/output.md
      - safety/injection.md
      - safety/approval.md
      - safety/challenge.md
      - safety/summary.md
  - 5. بروتوكول MCP:
      - mcp/index.md
      - mcp/architecture.md
      - mcp/by-hand.md
      - mcp/server.md
      - mcp/client.md
      - mcp/revisions.md
      - mcp/remote.md
      - mcp/asking.md
      - mcp/at-home.md
      - mcp/challenge.md
      - mcp/summary.md
  - 6. حزم المزوّدين:
      - sdks/index.md
      - sdks/openai.md
      - sdks/anthropic.md
      - sdks/gemini.md
      - sdks/streaming.md
      - sdks/structured.md
      - sdks/requests.md
      - sdks/frameworks.md
      - sdks/challenge.md
      - sdks/summary.md
  - 7. الإنتاج:
      - production/index.md
      - production/http.md
      - production/retries.md
      - production/concurrency.md
      - production/web.md
      - production/state.md
      - production/cost.md
      - production/testing.md
      - production/evals.md
      - production/tracing.md
      - production/challenge.md
      - production/summary.md
  - 8. إطار LangChain:
      - langchain/index.md
      - langchain/tools.md
      - langchain/loop.md
      - langchain/models.md
      - langchain/tool-node.md
      - langchain/runtime.md
      - langchain/state.md
      - langchain/pausing.md
      - langchain/direct-and-mcp.md
      - langchain/challenge.md
      - langchain/summary.md
  - 9. إطار CrewAI:
      - crewai/index.md
      - crewai/layers.md
      - crewai/crew.md
      - crewai/guards.md
      - crewai/folder.md
      - crewai/pdf.md
      - crewai/challenge.md
      - crewai/summary.md
  - 10. أنماط الوكلاء:
      - agents/index.md
      - agents/conversations.md
      - agents/context.md
      - agents/memory.md
      - agents/commands.md
      - agents/planning.md
      - agents/review.md
      - agents/delegation.md
      - agents/handoffs.md
      - agents/many-tools.md
      - agents/challenge.md
      - agents/summary.md
  - 11. المشروع:
      - project/index.md
      - project/research-agent.md
      - project/hardening.md
      - project/conversation.md
      - project/challenge.md
      - project/take-home.md
      - project/summary.md
  - الورشة:
      - scratch.md
      - workbench.md
      - checker.md
      - inspector.md
      - real-model.md
  - المرجع:
      - glossary.md
      - errors.md
      - model.md
      - licenses.md
  - للمعلّم:
      - teaching.md
      - assign.md
      - class.md
      - hosting.md
  - تقدّمك: progress.md
  - واجباتك: assignment.md
  - شهاداتك: certificate.md
  - بلا اتصال: offline.md
