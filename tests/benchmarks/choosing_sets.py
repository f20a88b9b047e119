"""The sets that score the choice of a tool. A case is (request, tools, right name or None)."""

import json
from pathlib import Path

DATA = Path(__file__).parents[3] / "shared" / "data"
OFF_TOPIC_TOOLS = {"get_weather", "get_news", "convert_currency", "book_taxi", "find_recipe"}
OFF_TOPIC_SCENARIOS = {"alarm", "audio", "calendar", "email", "iot", "lists", "music", "social"}
STANDARD_TYPES = {"dict": "object", "float": "number", "tuple": "array"}


def definition(name, description, properties=()):
    parameters = {"type": "object", "properties": {key: {"type": "string"} for key in properties}}
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function}


def rows(path):
    return [json.loads(line) for line in (DATA / path).read_text(encoding="utf-8").splitlines()]


def assistant_tools():
    return json.loads((DATA / "assistant-tools.json").read_text(encoding="utf-8"))


def massive(split, field="description", *, named=True):
    tools = assistant_tools()
    names = {
        intent: tool["name"] if named else f"tool_{number}"
        for number, (intent, tool) in enumerate(tools.items())
    }
    offered = [definition(names[intent], tool[field]) for intent, tool in tools.items()]
    # The table was fitted on the training split, and some of its requests recur.
    trained = {row["utt"] for row in rows("massive-ar/train.jsonl")}
    requests = [row for row in rows(f"massive-ar/{split}.jsonl") if row["utt"] not in trained]
    return [
        (row["utt"], offered, names[row["intent"]]) for row in requests if row["intent"] in tools
    ]


def off_topic(split):
    tools = [tool for tool in assistant_tools().values() if tool["name"] in OFF_TOPIC_TOOLS]
    offered = [definition(tool["name"], tool["description"]) for tool in tools]
    requests = rows(f"massive-ar/{split}.jsonl")
    return [
        (row["utt"], offered, None) for row in requests if row["scenario"] in OFF_TOPIC_SCENARIOS
    ]


def bfcl(part, requests="bfcl-ar", definitions="bfcl-ar"):
    file = f"BFCL_v4_{part}.json"
    functions = {row["id"]: row["function"] for row in rows(f"{definitions}/{file}")}
    answers = {}
    if part != "irrelevance":
        for row in rows(f"{definitions}/possible_answer/{file}"):
            answers[row["id"]] = next(iter(row["ground_truth"][0]))
    return [
        (
            row["question"][0][-1]["content"],
            [{"type": "function", "function": standard(tool)} for tool in functions[row["id"]]],
            answers.get(row["id"]),
        )
        for row in rows(f"{requests}/{file}")
    ]


def standard(value):
    """BFCL's definition with standard type names and no `required` lists."""
    if not isinstance(value, dict):
        return value
    kept = {
        key: standard(inner)
        for key, inner in value.items()
        if not (key == "required" and isinstance(inner, list)) and (key, inner) != ("type", "any")
    }
    if isinstance(kept.get("type"), str):
        kept["type"] = STANDARD_TYPES.get(kept["type"], kept["type"])
    return kept
