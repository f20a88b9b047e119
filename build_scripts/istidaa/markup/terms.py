"""Gives each glossary term a tooltip where a page first uses it."""

import re
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from istidaa.content.glossary import Term, load_terms, phrase_pattern

_PLAIN = {"a", "abbr", "code", "pre", "summary", "th", "h1", "h2", "h3", "h4"}


class TermTooltips(Treeprocessor):
    def run(self, root: Element) -> None:
        # The longest first, so that «تحقق صارم» wins over «تحقق».
        self.terms = sorted(load_terms(), key=lambda term: -len(term.arabic))
        self.pattern = re.compile("|".join(map(_term_pattern, self.terms)))
        self.seen: set[str] = set()
        self._walk(root)

    def _walk(self, element: Element) -> None:
        if element.tag in _PLAIN or "is-hero" in element.get("class", ""):
            return
        element.text, children = self._split(element.text)
        for child in element:
            self._walk(child)
            child.tail, marks = self._split(child.tail)
            children += [child, *marks]
        element[:] = children

    def _split(self, text: str | None) -> tuple[str | None, list[Element]]:
        """The text before the first new term, and an element for each, with the text after it."""
        for found in self.pattern.finditer(text or ""):
            term = self.terms[(found.lastindex or 1) - 1]
            if term.id not in self.seen:
                self.seen.add(term.id)
                mark = _tooltip(term, found[0])
                mark.tail, later = self._split(found.string[found.end() :])
                return found.string[: found.start()], [mark, *later]
        return text, []


def _term_pattern(term: Term) -> str:
    glossed = rf"(?=\W{{0,2}}\({re.escape(term.english)})" if term.everyday else ""
    return f"({phrase_pattern([term.arabic, *term.forms])}){glossed}"


def _tooltip(term: Term, text: str) -> Element:
    # The isolate keeps the English term whole inside the Arabic sentence.
    title = f"{term.arabic} (\u2066{term.english}\u2069): {term.definition.replace('`', '')}"
    mark = Element("abbr", {"class": "is-term", "title": title, "tabindex": "0"})
    mark.text = text
    return mark
