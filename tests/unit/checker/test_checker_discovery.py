"""Every tool in pasted Python is either checked or named as unread."""

import json

import pytest

from labkit.checker.conversion import convert
from labkit.checker.judging import judge
from labkit.checker.review import check

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
FUNCTION = 'def a(city: str):\n    """Weather."""\n'
MODEL = "class Input(BaseModel):\n    city: str\n"


def written(name="a", description='"Weather."', schema=SCHEMA):
    return f'{{"name": "{name}", "description": {description}, "parameters": {schema}}}'


def names(report):
    return [tool["name"] for tool in report["tools"]]


def said(tool, topic="source"):
    return " ".join(one["message"] for one in tool["findings"] if one["topic"] == topic)


@pytest.mark.parametrize(
    "source",
    [
        "WHAT = 'Weather'\ntools = [" + written(description='f"{WHAT}."') + "]",
        "[" + written(description='f"Weather."') + "]",
        "tools = [" + written(description='"Wea" + " ther. ".strip()') + "]",
        f"tools = []\ntools.append({written()})",
        f"tools += [{written()}]",
        f"client.chat.completions.create(tools=[{{'type': 'function', 'function': {written()}}}])",
        f"inner = {written()}\ntools = [{{'type': 'function', 'function': inner}}]\nf(tools=tools)",
        f"def main():\n    shape = {SCHEMA}\n    return [{written(schema='shape')}]",
        f"shape = 1\nshape = {SCHEMA}\nx = {written(schema='{**shape}')}\nshape = 2",
        f"tools = json.loads('''[{written(schema=json.dumps(SCHEMA))}]''')",
        f"tools = [{written()}]\n{FUNCTION}TOOLS = {{'a': a}}",
        f"x = types.Tool(name='a', description='Weather.', input_schema={SCHEMA})",
        "x = types.Tool(function_declarations=[types.FunctionDeclaration(name='a', "
        "description='Weather.', parameters=types.Schema(type=types.Type.OBJECT, "
        "properties={'city': types.Schema(type='STRING')}, required=['city']))])",
        f"{FUNCTION}def helper(x: int): ...\nagent = Agent(tools=[a])",
        f"{FUNCTION}def helper(x: int): ...\nserver.add_tool(a)",
        f"{FUNCTION}def main(): ...",
        f"@tool\n{FUNCTION}for tool in known:\n  tool(given)\n  use_tool(tool)",
        f"@agent.tool_plain\n{FUNCTION}def helper(x: int): ...",
        f"from langchain.tools import tool as make\n@make\n{FUNCTION}def helper(x: int): ...",
        "@function_tool(name_override='a', description_override='Weather.')\ndef f(city: str): ...",
        "def f(city: str): ...\nx = StructuredTool.from_function(func=f, name='a', "
        "description='Weather.')\nmodel.bind_tools([x])",
        "def f(city: str): ...\nserver.tool(name='a', description='Weather.')(f)",
        "def build():\n  @server.tool()\n  def a(city: str):\n    'Weather.'",
        "class Kit:\n  @tool\n  def a(self, city: str):\n    'Weather.'",
        f"{MODEL}class T(BaseTool):\n  name: str = 'a'\n  description: str = 'Weather.'\n"
        "  args_schema: type[BaseModel] = Input\ndef main():\n  Agent(tools=[T()])",
        "class Base(BaseTool):\n  description = 'Weather.'\nclass T(Base):\n  name = 'a'\n"
        "  def _run(self, city: str, run_manager: Optional[CallbackManagerForToolRun] = None): ...",
        "class a(BaseModel):\n  'Weather.'\n  city: str\nmodel.bind_tools([a])",
        f"@tool(args_schema={SCHEMA})\ndef a(**given):\n  'Weather.'",
    ],
)
def test_one_tool_is_read_however_it_is_written(source):
    report = check(source)
    [tool] = report["tools"]
    assert (tool["name"], tool["description"], tool["schema"]) == ("a", "Weather.", SCHEMA)
    assert (said(tool), report["unread"]) == ("", [])


def test_tools_of_different_kinds_are_all_read_in_order():
    source = f"tools = [{written('b')}]\n@tool\n{FUNCTION}tools.append({written('c')})"
    report = check(source)
    assert names(report) == ["b", "a", "c"]
    assert [said(tool) for tool in report["tools"]] == ["", "", ""]


def test_a_models_own_schema_is_worked_out():
    [tool] = check(f"{MODEL}x = {written(schema='Input.model_json_schema()')}")["tools"]
    assert tool["schema"]["properties"] == {"city": {"title": "City", "type": "string"}}


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ("imported", "imported"),
        ("TavilySearch(max_results=2)", "TavilySearch"),
        ("*load()", "load()"),
        (written("b", schema="build()"), "build()"),
        (written("b", schema="{'properties': {'description': shape}}"), "shape"),
        (written("b", schema="{**BASE}"), "BASE"),
        ("{'name': name, 'parameters': {}}", "`name`"),
        ("Tool(name='b', func=search.run)", "Tool("),
        ("tool(lambda x: x)", "lambda"),
    ],
)
def test_a_tool_that_needs_a_run_is_named_with_its_line(entry, named):
    source = f"tools = [\n{written()},\n{entry},\n]"
    report = check(source)
    [unread] = report["unread"]
    assert names(report) == ["a"]
    assert named in unread
    assert "السطر 3" in unread
    assert convert(source, None, "chat")["failures"] == [unread]


@pytest.mark.parametrize(
    "source",
    [
        "@tool(args_schema=Imported)\ndef a(city): ...",
        "class Input(Imported):\n  city: str\n@tool(args_schema=Input)\ndef a(city): ...",
        "@tool(name=choose())\ndef a(city: str): ...",
        "@tool('a', 'Weather.', {'city': str})\ndef a(args): ...",
        "class T(BaseTool):\n  def _run(self): ...\ndef other(): ...",
        f"if new:\n  shape = {SCHEMA}\nelse:\n  shape = {{}}\nx = {written(schema='shape')}",
    ],
)
def test_nothing_is_guessed_in_place_of_the_only_tool(source):
    assert "لم يُفحص" in check(source)["error"]["message"]


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("x = " + written(description='f"Today is {today()}"'), "today()"),
        ("x = " + written(schema="{'properties': {'a': {'enum': cities()}}}"), "cities()"),
        (f"x = {written()}\nx['parameters']['required'] = []", "x['parameters']"),
        (f"s = {SCHEMA}\ns['required'].append('b')\nx = {written(schema='s')}", "append"),
        (f"@tool\n{FUNCTION}a.description = 'Other.'", "a.description"),
        (f"@server.tool(exclude_args=['city'])\n{FUNCTION}", "exclude_args"),
        (f"@tool\n@with_user\n{FUNCTION}", "with_user"),
        ("class P(Imported):\n  x: int\ndef a(p: P): ...", "Imported"),
        ("class P(BaseModel):\n  model_config = {'alias_generator': f}\ndef a(p: P): ...", "alias"),
        ("Json = Union[int, list['Json']]\ndef a(p: Json): ...", "Json"),
    ],
)
def test_a_detail_that_needs_a_run_is_named_on_its_tool(source, named):
    [tool] = check(source)["tools"]
    assert named in said(tool)


def test_a_description_that_needs_a_run_is_not_called_missing():
    assert said(check("x = " + written(description="load()"))["tools"][0], "description") == ""
    assert said(check("x = " + written(description="''"))["tools"][0], "description")


@pytest.mark.parametrize(
    "parameter",
    [
        "Annotated[str, InjectedToolArg]",
        "Annotated[dict, InjectedState('user')]",
        "Annotated[Any, InjectedStore()]",
        "Annotated[str, InjectedToolCallId]",
        "'Context | None' = None",
        "RunContext[Deps]",
        "toolcall.ToolContext[User]",
        "Hidden",
        "str = Depends(user)",
    ],
)
def test_an_injected_parameter_is_hidden_and_said_to_be(parameter):
    alias = "Hidden = Annotated[str, InjectedToolArg]"
    report = check(f"{alias}\n@tool\ndef a(city: str, user: {parameter}): ...")
    assert report["tools"][0]["schema"] == SCHEMA
    assert "`user`" in report["notes"][-1]


def test_a_class_of_the_modules_own_is_not_taken_for_a_frameworks():
    [tool] = check("class Context(BaseModel):\n  x: int\ndef a(context: Context): ...")["tools"]
    assert tool["schema"]["required"] == ["context"]


def test_sphinx_fields_describe_the_arguments():
    [tool] = check('def a(city: str):\n  """Weather.\n\n  :param str city: Where.\n  """')["tools"]
    assert tool["schema"]["properties"]["city"]["description"] == "Where."


@pytest.mark.parametrize(
    "config", ["model_config = {'extra': 'forbid'}", "class Config:\n        extra = 'forbid'"]
)
def test_a_closed_args_schema_stays_closed(config):
    source = f"{MODEL}    {config}\n@tool(args_schema=Input)\ndef a(city): ..."
    verdicts = judge(source, 0, '{"city": "x", "more": 1}')["verdicts"]
    assert [one["valid"] for one in verdicts] == [False] * 3


@pytest.mark.parametrize(
    ("first", "step", "use"),
    [
        ("int", "tuple[{0}, {0}]", "def a(x: A40): ..."),
        ("int", "{0} | {0}", "def a(x: A40): ..."),
        ("'ab'", "{0} + {0}", "x = " + written(description="A40")),
        ("{}", "{{'anyOf': [{0}, {0}]}}", "x = " + written(schema="A40")),
    ],
)
def test_names_that_double_at_each_line_are_refused(first, step, use):
    lines = [f"A{n + 1} = {step.format(f'A{n}')}" for n in range(40)]
    assert check("\n".join([f"A0 = {first}", *lines, use]))["error"]
