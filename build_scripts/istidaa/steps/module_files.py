"""Writes assets/modules.json: each module's own files. The rest are common to all."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from istidaa.content.blocks import Sample, Widget
from istidaa.content.course import Module, modules
from istidaa.runtime.assemble import read_optional_packs

RUNTIME = "assets/runtime"
_IMPORT = re.compile(r"\b(?:from +([\w.]+) +)?import +(\([^()]*\)|.*)")
# A framework imports a provider's SDK for a model named "openai:…", or for `llm="gpt-…"`.
_PROVIDER = re.compile(r"""["'](openai|anthropic)[\w-]*[:/][a-z]|\bllm\s*=\s*["']gpt-""")
_WIDGET_CODE = {"inspector": "import mcp, starlette"}


def write_module_files(site: Path) -> None:
    triggers = json.loads((site / RUNTIME / "manifest.json").read_text())["triggers"]
    optional = read_optional_packs()
    listed = []
    for module in modules():
        needed = needed_by("\n".join(_programs(module)), triggers)
        pages = sorted(page.relative_to(site) for page in (site / module.id).rglob("index.html"))
        packs = [f"{RUNTIME}/{file}" for file, users in optional.items() if needed & set(users)]
        files = [*(f"{page.parent.as_posix()}/" for page in pages), *packs]
        listed.append({"id": module.id, "title": module.title, "files": files})
    content = {"modules": listed, "optional": [f"{RUNTIME}/{file}" for file in optional]}
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    (site / "assets/modules.json").write_text(text, encoding="utf-8")


def needed_by(code: str, triggers: dict[str, list[str]]) -> set[str]:
    """The packages that the code imports, and the libraries that they bring in."""
    names = {
        f"{package}.{word}".lstrip(".")
        for package, words in _IMPORT.findall(code)
        for word in re.findall(r"[\w.]+", words)
    }
    prefix = "langchain_" if "langchain" in code else ""
    names |= {prefix + (provider or "openai") for provider in _PROVIDER.findall(code)}
    return {name.partition(".")[0] for name in names} | {
        library
        for trigger, libraries in triggers.items()
        if any(f"{name}.".startswith(f"{trigger}.") for name in names)
        for library in libraries
    }


def _programs(module: Module) -> Iterator[str]:
    for page in module.lessons:
        yield from (sample.code for sample in page.of_kind(Sample))
        yield from (_WIDGET_CODE.get(widget.name, "") for widget in page.of_kind(Widget))
        for exercise in page.exercises:
            yield from (exercise.starter, exercise.solution, exercise.check)
