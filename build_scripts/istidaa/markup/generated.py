"""Parts of pages that are made from the course's own data."""

import json
from collections.abc import Callable
from functools import cache
from html import escape

from istidaa.content.glossary import Term, load_terms
from istidaa.markup.fragments import data_attributes, inline
from istidaa.markup.routes import render_path, render_routes
from istidaa.steps.licences import licence_texts
from labkit import demo


def render_generated(name: str) -> str:
    renderers: dict[str, Callable[[], str]] = {
        "demo": _demo,
        "glossary": _glossary,
        "path": render_path,
        "routes": render_routes,
        "licenses": _licences,
        "print": lambda: '<div class="is-sheet" data-widget="sheet"></div>',
    }
    return renderers[name]()


@cache
def _demo() -> str:
    """The examples are really run here, so that the home page needs no Python to show them."""
    runs = json.dumps({request: demo.ask(request) for request in demo.REQUESTS}, ensure_ascii=False)
    return (
        f'<div class="is-demo" {data_attributes(widget="demo", state="idle", examples=runs)}></div>'
    )


def _glossary() -> str:
    return f'<dl class="is-glossary">{"".join(map(_term, load_terms()))}</dl>'


def _term(term: Term) -> str:
    return (
        f'<div id="{term.id}"><dt>{escape(term.arabic)}'
        f' <span lang="en" dir="ltr">{escape(term.english)}</span></dt>'
        f'<dd>{inline(term.definition)} <a href="../{term.lesson}/">'
        f'الدرس<span class="is-visually-hidden"> الذي يشرح {escape(term.arabic)}</span></a>'
        "</dd></div>"
    )


def _licences() -> str:
    rows = "".join(
        f'<tr><td><a href="../{entry.url}" target="_blank">{escape(entry.name)}</a></td>'
        f"<td>{escape(entry.version)}</td><td>{escape(entry.licence)}</td></tr>"
        for entry in licence_texts()
    )
    head = "<tr><th>الحزمة</th><th>الإصدار</th><th>الرخصة</th></tr>"
    return (
        f"<div data-pagefind-ignore><table><thead>{head}</thead><tbody>{rows}</tbody></table></div>"
    )
