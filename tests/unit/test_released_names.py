"""What a lesson, an exercise or the manual named in a release keeps its import path."""

import pkgutil
from importlib.util import find_spec

import pytest

RELEASED = {
    "istidaa": "markup paths runtime.PyodideHost",
    "labkit": "conversations.conversations grading.grade real_model runner.run",
    "labkit.checks": "Words Work",
    "labkit.inspector.wire": "Wire",
    "labkit.playground.commands": "perform",
    "labkit.scripted": "Call ScriptedModel",
    "labkit.take_home": "with_agent",
    "labkit.workbench": "TOOLS examples pick report",
    "labkit.workbench.grading": (
        "read_tools require_portable require_reached require_restraint unseen_picks"
    ),
    "labworld": "database files office pages.ARTICLES reset samples web",
    "toolcall": (
        "Call Problem RemoteModel SimulatedModel Tool ToolError Trace execute_call run_loop tool "
        "validate"
    ),
    "toolcall.approval": "ApprovalQueue PendingCall",
    "toolcall.arguments": "ArgumentsError convert_digits parse_arguments parse_json",
    "toolcall.calls": "Tools attempt toolbox",
    "toolcall.events": "emit listening",
    "toolcall.formats": (
        "FormatError Names call_from call_to choice_from choice_to definition_from definition_to "
        "inline_refs name_problems result_from result_to strict_problems strict_schema"
    ),
    "toolcall.formats.names": "Names name_problems",
    "toolcall.guards": (
        "calculator.calculate output.clip output.paginate paths.read_text permissions.Permissions "
        "sql.read_only_query urls.check_url"
    ),
    "toolcall.langchain_model": "SimulatedChatModel",
    "toolcall.model": "SimulatedModel answering_with",
    "toolcall.model.choosing": "Choice Score choose rank similarity",
    "toolcall.model.text": "fold spellings words",
    "toolcall.remote": "RemoteError RemoteModel",
    "toolcall.results": "result_text settled",
    "toolcall.shapes": "Definition Message Model Schema",
    "toolcall.tools": "Tool ToolError tool",
    "toolcall.validation": "check_schema validate",
}


@pytest.mark.parametrize(("module", "names"), RELEASED.items(), ids=RELEASED)
def test_a_released_name_imports_at_its_old_path(module, names):
    for name in names.split():
        assert pkgutil.resolve_name(f"{module}.{name}") is not None


def test_the_crewai_adapter_keeps_its_path():
    # CrewAI has its own environment, where the lessons import the class.
    assert find_spec("toolcall.crewai_model")
