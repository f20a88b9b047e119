import pytest

from istidaa.steps.module_files import needed_by

TRIGGERS = {
    "google.genai": ["gemini"],
    "langchain": ["langchain"],
    "langchain_openai": ["langchain_openai", "openai"],
    "openai": ["openai"],
    "toolcall.crewai_model": ["crewai"],
}


@pytest.mark.parametrize(
    ("code", "library"),
    [
        ("from google import genai", "gemini"),
        ("import json, openai as ai", "openai"),
        ("def later():\n    from openai.types import Model", "openai"),
        ("from toolcall import (\n    tool,\n    crewai_model,\n)", "crewai"),
        ('from langchain.agents import create_agent\ncreate_agent("openai:m")', "langchain_openai"),
        ('Agent(llm="gpt-5")', "openai"),
        ("import yaml.nodes", "yaml"),
    ],
)
def test_a_modules_code_names_what_it_needs_offline(code, library):
    assert library in needed_by(code, TRIGGERS)


def test_a_longer_name_is_another_package():
    assert needed_by("import openai_tools", TRIGGERS) == {"openai_tools"}
