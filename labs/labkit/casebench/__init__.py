"""The workbench's case file: `toolcall.evaluate` for the page. See docs/dev/evaluate.md."""
