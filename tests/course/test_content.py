"""The content gate, a page at a time."""

import re

import pytest
from tests.course.serving import can_be_served, sent_requests

from istidaa.content.blocks import Sample
from istidaa.content.course import modules, pages
from istidaa.content.glossary import load_terms
from istidaa.gate.trials import judge, run_trial, trials
from istidaa.gate.wording import page_faults, unplaced_exercises

PAGES = pages()
# Elsewhere, lessons may show Python's own messages, which change with its version.
SAME_OUTPUT_AT_HOME = ("mcp/", "langchain/", "crewai/", "project/")


def outcome(result):
    # Python 3.13 began to strip a docstring's indentation, which shows where one is printed.
    output = re.sub(r"\\n +", r"\\n", result["output"])
    # pytest ends with how long it took.
    output = re.sub(r"(?m)(?<=passed) in [\d.]+s$", "", output)
    return result["state"], output, (result["failure"] or {}).get("message")


def fault_in(trial, page, host):
    # There are far more mistakes than anything else, and they run twice as fast natively.
    if trial.is_mistake:
        return judge(trial, host("native_python"))[1]
    shipped, fault = judge(trial, host("browser_python"))
    if fault:
        return fault
    at_home, fault = judge(trial, host("native_python"))
    if fault:
        return f"natively, {fault}"
    must_match = page.url.startswith(SAME_OUTPUT_AT_HOME) or sent_requests(shipped)
    if must_match and outcome(shipped) != outcome(at_home):
        return f"it differs natively:\n{outcome(shipped)}\n{outcome(at_home)}"
    if trial.check is None and can_be_served(trial.code, shipped):
        served = outcome(run_trial(trial, host("served_python")))
        if served != outcome(shipped):
            return f"it differs when served:\n{outcome(shipped)}\n{served}"
    return None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.url)
def test_page(page, request):
    faults = page_faults(page)
    for trial in trials(page):
        if fault := fault_in(trial, page, request.getfixturevalue):
            faults.append(f"{trial.name}: {fault}")
    assert not faults, "\n\n".join(faults)


@pytest.mark.thorough
@pytest.mark.parametrize("page", [page for page in PAGES if page.exercises], ids=lambda p: p.url)
def test_each_mistake_earns_its_message_in_the_page(page, browser_python):
    faults = {one.name: judge(one, browser_python)[1] for one in trials(page) if one.is_mistake}
    assert {name: fault for name, fault in faults.items() if fault} == {}


def test_every_exercise_is_placed():
    assert unplaced_exercises(PAGES) == []


def test_every_term_links_to_a_page():
    assert {f"{term.lesson}/" for term in load_terms()} <= {page.url for page in PAGES}


@pytest.mark.parametrize(
    "module", [module for module in modules() if not module.optional], ids=lambda module: module.id
)
def test_every_lesson_has_its_parts(module):
    assert module.description
    for page in module.lessons:
        if page.path.stem == "summary":
            assert len(page.quizzes) >= 3, page.url
            continue
        assert page.exercises, page.url
        if page.path.stem != "challenge":
            assert page.of_kind(Sample), page.url
            assert 2 <= len(page.quizzes) <= 3, page.url
            assert "## تذكّر" in page.text, page.url
