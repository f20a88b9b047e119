"""toolcall at a learner's home, with nothing else of the course."""

import os
import sys

import pytest
from tests.course.hosting.commands import GIT_URL, LOCK, UV, needs_git, run

from istidaa.paths import LAB_PACKAGES

PROGRAM = '''
from toolcall import SimulatedModel, run_loop, tool

@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"

print(run_loop(SimulatedModel(), [get_weather], "كيف الطقس في مسقط؟").answer)
'''
# An adapter needs the framework that it adapts to, and the learner installs that.
IMPORT_EVERYTHING = """
import importlib, pkgutil, toolcall
for module in pkgutil.walk_packages(toolcall.__path__, "toolcall."):
    try:
        module.name.endswith("__main__") or importlib.import_module(module.name)
    except ModuleNotFoundError as error:
        assert error.name.startswith(("langchain", "crewai")), (module.name, error)
"""
COMMANDS = [
    ".".join(file.relative_to(LAB_PACKAGES).with_suffix("").parts).removesuffix(".__main__")
    for file in sorted(LAB_PACKAGES.glob("toolcall/**/*.py"))
    if file.stem == "__main__" or '\nif __name__ == "__main__"' in file.read_text("utf-8")
]


def wheel(folder):
    run(*UV, "build", "--wheel", "--out-dir", folder, LAB_PACKAGES)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"{GIT_URL}#subdirectory=labs"


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=needs_git)])
def test_it_installs_without_the_sites_builders_and_works(source, tmp_path):
    venv = tmp_path / "venv"
    run(*UV, "venv", "--python", sys.executable, venv)
    installed = run(*UV, "pip", "install", "--python", venv, "-c", LOCK, source(tmp_path))
    assert "+ istidaa-toolcall" in installed
    assert [name for name in ("mkdocs", "pagefind", "uv==") if f"+ {name}" in installed] == []

    python = venv / "bin" / "python"
    at_home = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}
    assert "مشمس في مسقط" in run(python, "-c", IMPORT_EVERYTHING + PROGRAM, **at_home)
    for command in COMMANDS:
        assert "--help" in run(python, "-m", command, "--help", **at_home)
