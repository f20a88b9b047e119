"""Writes assets/search: Pagefind's index of the articles' stems, and their text for excerpts."""

import json
import re
import shutil
import sys
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory

from istidaa import node
from istidaa.content.glossary import load_terms
from istidaa.paths import WEB
from istidaa.steps.scripts import esbuild

Section = dict[str, str]

_ARTICLE = re.compile(r"<article\b.*</article>", re.DOTALL)
_UNSEEN_TAGS = {"template", "script", "style", "legend"}
_UNSEEN_CLASSES = {"is-expected", "is-visually-hidden"}
_INLINE = {"a", "abbr", "b", "bdi", "code", "em", "i", "kbd", "mark", "span", "strong"}
_HEADINGS = {"h1", "h2", "h3"}
# What the search box loads. Pagefind also writes interfaces of its own.
_ENGINE = ("pagefind.js", "pagefind-entry.json", "*.pf_meta", "wasm.*", "index/*", "fragment/*")


class _ArticleReader(HTMLParser):
    """Collects the text that a reader sees at first, under each heading."""

    def __init__(self) -> None:
        super().__init__()
        self.sections: list[Section] = [_section("")]
        self.field = "text"
        self.unseen: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if self.unseen:
            self.unseen += [tag] if tag == self.unseen[0] else []
        elif _is_unseen(tag, attributes):
            self.unseen.append(tag)
        elif tag in _HEADINGS or (tag == "div" and "id" in attributes):
            if tag != "h1":
                self.sections.append(_section(attributes.get("id", "")))
            self.field = "title" if tag in _HEADINGS else "text"
        elif tag == "pre":
            self.field = "code"
        elif tag not in _INLINE or (tag == "span" and self.field != "code"):
            self.handle_data(" ")  # A figure draws each of its spans as a box.

    def handle_endtag(self, tag: str) -> None:
        if self.unseen:
            self.unseen = self.unseen[1:] if tag == self.unseen[0] else self.unseen
        elif tag in _HEADINGS or tag == "pre":
            self.handle_data("\n")
            self.field = "text"
        elif tag not in _INLINE:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if not self.unseen:
            self.sections[-1][self.field] += data


def _section(anchor: str) -> Section:
    return {"id": anchor, "title": "", "text": "", "code": ""}


def _is_unseen(tag: str, attributes: dict[str, str]) -> bool:
    marked = "hidden" in attributes or "data-pagefind-ignore" in attributes
    classes = attributes.get("class", "").split()
    return tag in _UNSEEN_TAGS or (marked and tag != "input") or bool(_UNSEEN_CLASSES & {*classes})


@lru_cache(maxsize=256)  # A rebuild reads only the edited page.
def read_article(html: str) -> tuple[str, list[Section]]:
    """A page's title and sections."""
    reader = _ArticleReader()
    reader.feed(html)
    opening, *rest = (
        section | {key: " ".join(section[key].split()) for key in ("title", "text")}
        for section in reader.sections
    )
    return opening["title"], [opening | {"title": ""}, *rest]


def build_search(site: Path) -> None:
    out = site / "assets" / "search"
    articles = {}
    for page in sorted(site.rglob("index.html")):
        if found := _ARTICLE.search(page.read_text(encoding="utf-8")):
            url = page.relative_to(site).as_posix().removesuffix("index.html")
            title, sections = read_article(found[0])
            articles[url] = {"url": url, "title": title, "sections": sections}
            _write_json(out / "pages" / url / "text.json", articles[url])
    terms = [
        {
            "arabic": term.arabic,
            "english": term.english,
            "definition": term.definition,
            "url": f"{term.lesson}/",
            "forms": term.forms,
            "rivals": term.avoid,
        }
        for term in load_terms()
        if f"{term.lesson}/" in articles
    ]
    with TemporaryDirectory() as folder:
        work = Path(folder)
        _write_json(work / "articles.json", {"articles": [*articles.values()], "terms": terms})
        _index(work)
        shutil.copyfile(work / "words.json", out / "words.json")
        for file in (file for pattern in _ENGINE for file in (work / "engine").glob(pattern)):
            copy = out / file.relative_to(work / "engine")
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(file, copy)


def _index(work: Path) -> None:
    """The stems come from the search box's own code, so that the two cannot disagree."""
    entry, script = WEB / "site" / "search" / "indexer.ts", str(work / "indexer.cjs")
    esbuild({"entryPoints": [str(entry)], "outfile": script, "platform": "node"})
    node.run([node.program("node"), script], work)
    # "und" is no language, so Pagefind stems nothing a second time.
    options = ["--site", "stems", "--output-path", "engine", "--force-language", "und"]
    node.run([sys.executable, "-m", "pagefind", *options], work)


def _write_json(file: Path, value: object) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
