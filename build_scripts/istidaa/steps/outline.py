"""Writes assets/outline.json for a learner's progress, and skills.json for their certificates."""

import json
from itertools import count
from pathlib import Path

from istidaa.content.course import Page, modules
from istidaa.content.skills import load_skills
from istidaa.paths import DOCS

# The labs that a returning learner has met. Every other one is shown to them as new.
EARLIER_LABS = DOCS / "earlier-labs.txt"


def write_outline(site: Path) -> None:
    earlier = set(EARLIER_LABS.read_text("utf-8-sig").split()) if EARLIER_LABS.exists() else set()
    numbers = count(1)
    outline = [
        {
            "id": module.id,
            "title": module.title,
            "url": f"{module.id}/",
            "optional": module.optional,
            "number": None if module.optional else next(numbers),
            "lessons": [_lesson(page, earlier) for page in module.lessons],
        }
        for module in modules()
    ]
    for name, content in (("outline", {"modules": outline}), ("skills", load_skills())):
        text = json.dumps(content, ensure_ascii=False)
        (site / "assets" / f"{name}.json").write_text(text, encoding="utf-8")


def _lesson(page: Page, earlier: set[str]) -> dict[str, object]:
    labs = [
        {"id": lab.id, "kind": kind, "title": lab.title, "revision": lab.revision}
        | ({"added": True} if earlier and lab.id not in earlier else {})
        for kind, group in (("exercise", page.exercises), ("quiz", page.quizzes))
        for lab in group
    ]
    return {"title": page.title, "url": page.url, "labs": labs}
