"""Small pieces of HTML that the blocks are made of."""

from functools import cache
from html import escape

from markdown import Markdown

_markdown = Markdown(extensions=["tables", "pymdownx.highlight", "pymdownx.superfences"])


@cache
def prose(text: str) -> str:
    return _markdown.reset().convert(text)


def inline(text: str) -> str:
    # The leading word stops "1. x" or "- x" from becoming a list.
    return prose(f"x {text}").removeprefix("<p>x").removesuffix("</p>").strip()


def highlighted(code: str, language: str = "python") -> str:
    return prose(f"`````{language}\n{code.rstrip()}\n`````")


def data_attributes(**values: str | None) -> str:
    given = ((key, value) for key, value in values.items() if value is not None)
    return " ".join(f'data-{key}="{escape(value)}"' for key, value in given)
