"""The routes through the course, and how long each takes."""

import tomllib
from dataclasses import dataclass, field

from istidaa.content.blocks import Sample
from istidaa.content.course import Module, Page
from istidaa.content.exercises import Exercise, read_text
from istidaa.errors import CourseError
from istidaa.paths import DOCS

ROUTES = DOCS / "routes.toml"
# Assumptions, not measurements. The home page says so.
WORDS_A_MINUTE = 140
MINUTES_A_SAMPLE = 1.5
MINUTES_A_QUIZ = 1
MINUTES_TO_START_AN_EXERCISE = 3
MINUTES_A_LINE = 0.75


@dataclass(frozen=True)
class Route:
    title: str
    goal: str
    pages: list[str] = field(default_factory=lambda: [""])
    only_exercises: list[str] | None = None

    def lessons(self, modules: list[Module]) -> list[Page]:
        required = (page for module in modules if not module.optional for page in module.lessons)
        return [page for page in required if page.url.startswith(tuple(self.pages))]

    def exercises(self, lesson: Page) -> list[Exercise]:
        only = self.only_exercises
        return [one for one in lesson.exercises if only is None or one.id in only]

    def minutes(self, lesson: Page) -> float:
        words = sum(len(line.split()) for line in lesson.of_kind(str))
        return (
            words / WORDS_A_MINUTE
            + MINUTES_A_SAMPLE * len(lesson.of_kind(Sample))
            + MINUTES_A_QUIZ * len(lesson.quizzes)
            + sum(map(_minutes_to_solve, self.exercises(lesson)))
        )


def _minutes_to_solve(exercise: Exercise) -> float:
    to_write = set(exercise.solution.splitlines()) - set(exercise.starter.splitlines())
    return MINUTES_TO_START_AN_EXERCISE + MINUTES_A_LINE * len(to_write)


def load_routes() -> list[Route]:
    try:
        return [Route(**entry) for entry in tomllib.loads(read_text(ROUTES)).get("route", [])]
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise CourseError(f"{ROUTES}: {error}") from None
