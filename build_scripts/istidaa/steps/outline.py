"""Writes assets/outline.json, from which the page works out a learner's progress."""

import json
from pathlib import Path

from istidaa.content.course import Page, modules


def write_outline(site: Path) -> None:
    outline = [
        {
            "id": module.id,
            "title": module.title,
            "url": f"{module.id}/",
            "lessons": [_lesson(page) for page in module.lessons],
        }
        for module in modules()
    ]
    text = json.dumps({"modules": outline}, ensure_ascii=False)
    (site / "assets" / "outline.json").write_text(text, encoding="utf-8")


def _lesson(page: Page) -> dict[str, object]:
    labs = [
        {"id": lab.id, "kind": kind, "title": lab.title, "revision": lab.revision}
        for kind, group in (("exercise", page.exercises), ("quiz", page.quizzes))
        for lab in group
    ]
    return {"title": page.title, "url": page.url, "labs": labs}
