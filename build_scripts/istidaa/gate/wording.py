"""What can be judged by reading a page: its terms, and the syntax of code that is not run."""

import json
import re
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT
from collections.abc import Iterator

from istidaa.content.blocks import Listing
from istidaa.content.course import Page
from istidaa.content.exercises import exercise_ids
from istidaa.content.glossary import load_terms, phrase_pattern

_BARE_DATE = re.compile(r"[\u0621-\u064a][^A-Za-z]*?(\d{4}-\d\d-\d\d)")


def page_faults(page: Page) -> list[str]:
    texts = [page.text]
    for exercise in page.exercises:
        texts += exercise.texts
        texts += [exercise.starter, exercise.solution, exercise.check]
    return [*term_faults("\n".join(texts)), *_listing_faults(page), *_date_faults(page)]


def term_faults(text: str) -> Iterator[str]:
    for term in load_terms():
        if term.avoid and (found := re.search(phrase_pattern(term.avoid), text)):
            yield f"write «{term.arabic}» in place of «{found[0]}», as the glossary does."


def _date_faults(page: Page) -> Iterator[str]:
    for text in [*page.of_kind(str), *(text for one in page.exercises for text in one.texts)]:
        for date in _BARE_DATE.findall(re.sub(r"`[^`]*`", "", text)):
            yield f"put {date} in backticks. After Arabic, a browser shows its parts backwards."


def _listing_faults(page: Page) -> Iterator[str]:
    for listing in page.of_kind(Listing):
        try:
            if listing.language == "python":
                compile(listing.code, "listing", "exec", PyCF_ALLOW_TOP_LEVEL_AWAIT)
            elif listing.language == "json":
                json.loads(listing.code)
        except (SyntaxError, ValueError) as error:
            start = listing.code.partition("\n")[0]
            yield f"the block at `{start}` is broken ({error}). Mend it, or call it `text`."


def unplaced_exercises(pages: list[Page]) -> list[str]:
    placed = {exercise.id for page in pages for exercise in page.exercises}
    return [
        f"no page has the exercise {name}. Add the line `::: exercise {name}` to a lesson."
        for name in exercise_ids()
        if name not in placed
    ]
