"""Reads every tool of a pasted module, and says what it could not read."""

import ast
import textwrap

from toolcall.shapes.problems import backticked, json_problem, listed
from toolcall.sources.definitions import given_tools
from toolcall.sources.findings import Finding, GivenTool, Reading, UnreadableError, check_count
from toolcall.sources.literals import parse_python
from toolcall.sources.python.definitions import read_definition
from toolcall.sources.python.discovery import Site, find_sites
from toolcall.sources.python.functions import read_callable
from toolcall.sources.python.hints import Hints, NeedsRunError, shown
from toolcall.sources.python.source import Function, Source, position
from toolcall.sources.python.values import entries

MAX_CHARACTERS = 200_000
TOO_DEEP = "التداخل في الشيفرة أعمق مما يمكن قراءته."
NO_TOOL = "ليس في الشيفرة دالة عامة، ولا ما عليه `@tool`، ولا صنف أداة، ولا قاموس يعرّف أداة."
ABOUT_DICTS = "قُرئت التعريفات المكتوبة قواميسَ في الشيفرة، ولم يُشغَّل منها شيء."
ABOUT_FUNCTIONS = (
    "قُرئت الدوال من نصها ولم تُشغَّل، والمخطط هو ما يبنيه Pydantic من تصريحات الأنواع. "
    "وقد يرسل إطارك غيره، فبعض الأطر لا ينقل أوصاف الوسائط من نص التوثيق."
)
SKIPPED = "لا يُعرف أثر ما يلي دون تشغيل الشيفرة، فلم يدخل في المخطط ولا في الحكم"
SKIPPED_FIX = "ألصق تعريف كل نوع وثابت مع الأداة، أو ألصق المخطط الذي يولّده برنامجك."
HIDDEN = "وسائط يملؤها الإطار ولا يراها النموذج"
REMEDY = "اطبع التعريف في برنامجك بـ `json.dumps`، وألصق الناتج هنا."


def read_python(text: str) -> Reading:
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(f"الشيفرة أطول من الحد، وهو {MAX_CHARACTERS:,} حرف.")
    try:
        return _read(Source(parse_python(textwrap.dedent(text))))
    except SyntaxError as error:
        cause = backticked(error.msg, 120)
        message = f"في شيفرة بايثون خطأ صياغة عند السطر {error.lineno}: {cause}."
        raise UnreadableError(message, error.lineno) from None
    except (RecursionError, MemoryError):
        raise UnreadableError(TOO_DEEP) from None


def _read(source: Source) -> Reading:
    sites = find_sites(source)
    if not sites:
        raise UnreadableError(NO_TOOL)
    reading = Reading([], [], [])
    for site in _outermost(sites, source):
        hints = Hints(source)
        try:
            reading.tools.extend(_tools(site, hints, reading.notes))
        except NeedsRunError as error:
            reading.unread.append(
                f"لم يُفحص ما في السطر {position(site.node)[0]}: لا يُعرف {shown(error.node)} دون "
                f"تشغيل الشيفرة. {REMEDY}"
            )
        check_count(len(reading.tools))
    kinds = (tool.format == "python" for tool in reading.tools)
    reading.notes[:0] = [ABOUT_FUNCTIONS if is_code else ABOUT_DICTS for is_code in kinds]
    used = {site.node for site in sites}
    functions = (node for node in source.module.body if isinstance(node, Function))
    if left := [backticked(node.name) for node in functions if node not in used]:
        reading.notes.append(f"دوال لم تُعدّ أدوات: {listed(left)}.")
    return reading


def _outermost(sites: list[Site], source: Source) -> list[Site]:
    """Without the dicts that are only the `function` of another, or lie inside one."""
    inner: set[ast.AST] = set()
    for site in sites:
        for key, value in entries(site.node) or ():
            inner.update(ast.walk(value))
            if getattr(key, "value", None) == "function":
                inner.add(source.followed(value))
    return [site for site in sites if site.node not in inner or entries(site.node) is None]


def _tools(site: Site, hints: Hints, notes: list[str]) -> list[GivenTool]:
    if isinstance(site.node, Function | ast.ClassDef):
        tools = [read_callable(site, hints)]
    else:
        value = read_definition(site.node, hints)
        if problem := json_problem(value):
            raise UnreadableError(problem.message, position(site.node)[0])
        tools = given_tools(value, notes)
    skipped = listed(hints.skipped())
    for tool in tools:
        tool.has_unread_text = hints.lost_description
        if skipped:
            tool.findings.append(
                Finding("warning", "source", f"{SKIPPED}: {skipped}.", SKIPPED_FIX)
            )
        if hidden := listed([backticked(name) for name in hints.hidden]):
            notes.append(f"{HIDDEN} في {backticked(tool.name)}: {hidden}.")
    return tools
