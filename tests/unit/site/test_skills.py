import pytest

from istidaa.content import skills
from istidaa.content.course import modules
from istidaa.errors import CourseError


def test_every_skill_names_a_module_or_a_lesson():
    addresses = {f"{module.id}/" for module in modules()}
    addresses |= {page.url for module in modules() for page in module.lessons}
    assert set(skills.load_skills()) - addresses == set()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[tools", "not valid TOML"),
        ('loop = ["a", "b"]', "under its module"),
        ('[tools]\nloop = "ab"', "tools.loop"),
    ],
)
def test_a_faulty_list_of_skills_is_explained(tmp_path, monkeypatch, text, cause):
    monkeypatch.setattr(skills, "SKILLS", tmp_path / "skills.toml")
    skills.SKILLS.write_text(text)
    with pytest.raises(CourseError, match=cause):
        skills.load_skills()
