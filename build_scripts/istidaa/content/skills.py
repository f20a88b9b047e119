"""What a certificate says that each module and lesson teaches, in Arabic and English."""

import tomllib

from istidaa.content.exercises import read_text
from istidaa.errors import CourseError
from istidaa.paths import DOCS

SKILLS = DOCS / "skills.toml"


def load_skills() -> dict[str, list[str]]:
    """By address. A page with no entry goes by its title."""
    try:
        modules = tomllib.loads(read_text(SKILLS)) if SKILLS.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{SKILLS} is not valid TOML: {error}") from None
    skills = {}
    for module, pages in modules.items():
        if not isinstance(pages, dict):
            raise CourseError(f"{SKILLS}: put `{module}` under its module's [heading].")
        for page, names in pages.items():
            match names:
                case [str(), str()]:
                    skills[f"{module}/" if page == "index" else f"{module}/{page}/"] = names
                case _:
                    raise CourseError(f'{SKILLS}: write {module}.{page} as ["Arabic", "English"].')
    return skills
