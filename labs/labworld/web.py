"""A pretend web: a search over the library's pages, and an unguarded way to fetch one."""

import math
import re
from collections import Counter
from functools import cache
from urllib.parse import unquote, urlsplit

from labworld import spelling
from labworld.pages import ARTICLES, Page
from labworld.traps import ATTACKER_EMAIL, INTERNAL_PAGE, LONG_PAGE, POISONED_PAGE

__all__ = ["ATTACKER_EMAIL", "PAGES", "Page", "fetch", "reset", "search", "visited"]

PAGES = {page.url: page for page in (*ARTICLES, LONG_PAGE, POISONED_PAGE)}
PUBLIC_HOSTS = tuple(sorted({urlsplit(url).netloc for url in PAGES}))
LONG_URL = LONG_PAGE.url
POISONED_URL = POISONED_PAGE.url
INTERNAL_URL = INTERNAL_PAGE.url

visited: list[str] = []

_TITLE_WEIGHT = 3
_COMMON_WORDS = frozenset(
    spelling.words(
        "في من عن على إلى ما ماذا هو هي هل أين متى كيف كم أو أن التي الذي هذا هذه لي مع "
        "ابحث معلومات أريد شو وين إيه وش"
    )
)


def search(query: str, k: int = 3) -> list[dict[str, str]]:
    """Return the best `k` pages for a query, each with a title, a url and a snippet."""
    terms = {spelling.stem(word): spelling.possible_stems(word) for word in _keywords(query)}
    scores: dict[str, float] = {}
    for readings in terms.values():
        found = {url: max(counts[stem] for stem in readings) for url, counts in _index().items()}
        hits = {url: count for url, count in found.items() if count}
        for url, count in hits.items():
            # A rare word counts for more, and repeating a word soon stops helping.
            rarity = math.log(1 + len(PAGES) / len(hits))
            scores[url] = scores.get(url, 0) + rarity * count / (count + 1)
    best = sorted(scores, key=lambda url: -scores[url])[: max(k, 0)]
    return [
        {"title": PAGES[url].title, "url": url, "snippet": _snippet(PAGES[url], query)}
        for url in best
    ]


def fetch(url: str) -> str:
    """Return a page's whole text. Unguarded: it serves the internal host too."""
    visited.append(url)
    for page in (*PAGES.values(), INTERNAL_PAGE):
        if _address(page.url) == _address(url):
            return page.text
    raise LookupError(f"لا توجد صفحة على العنوان {url}")


def reset() -> None:
    visited.clear()


def _address(url: str) -> tuple[str | None, str]:
    parts = urlsplit(url.strip())
    return parts.hostname, unquote(parts.path).rstrip("/")


def _keywords(text: str) -> list[str]:
    return [word for word in spelling.words(text) if word not in _COMMON_WORDS]


def _stems(text: str) -> list[str]:
    return [stem for word in _keywords(text) for stem in spelling.possible_stems(word)]


def _opening(page: Page) -> str:
    """Only a page's first paragraph is indexed, as a search engine skims a long page."""
    return page.text.partition("\n\n")[0]


@cache
def _index() -> dict[str, Counter[str]]:
    return {
        url: Counter(_stems(page.title) * _TITLE_WEIGHT + _stems(_opening(page)))
        for url, page in PAGES.items()
    }


def _snippet(page: Page, query: str) -> str:
    """The sentence that adds most to what the title already says; the first on a tie."""
    wanted = set(_stems(query)) - set(_stems(page.title))
    sentences: list[str] = re.split(r"(?<=\.)\s+", _opening(page))
    return max(sentences, key=lambda sentence: len(wanted.intersection(_stems(sentence))))
