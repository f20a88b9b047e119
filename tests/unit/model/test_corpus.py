"""The corpus is well formed. Failures name a place and never quote a held-out request."""

import json

import pytest
from jsonschema import Draft202012Validator

from training.corpus import SPLITS, read


def calls(case):
    if case["tool"]:
        yield case["tool"], case["arguments"]
    for key, forms in case["accepted"].items():
        for form in forms:
            yield case["tool"], case["arguments"] | {key: form}
    for message in case["history"]:
        for call in message.get("tool_calls", []):
            yield call["function"]["name"], json.loads(call["function"]["arguments"])


@pytest.mark.parametrize("split", SPLITS)
def test_every_call_fits_its_tool(split):
    wrong = []
    for domain in read(split):
        validators = {
            tool["name"]: Draft202012Validator(
                tool["parameters"], format_checker=Draft202012Validator.FORMAT_CHECKER
            )
            for tool in domain["tools"]
        }
        for number, case in enumerate(domain["cases"], 1):
            if not all(validators[name].is_valid(values) for name, values in calls(case)):
                wrong.append(f"{domain['name']}, case {number}")
    assert wrong == []


@pytest.mark.parametrize(("split", "domains"), [("train", 76), ("dev", 24), ("test", 28)])
def test_every_split_reads_whole(split, domains):
    sizes = [(len(domain["tools"]), len(domain["cases"])) for domain in read(split)]
    assert len(sizes) == domains
    assert all(tools >= 4 and cases >= 16 for tools, cases in sizes)


def test_no_domain_appears_twice():
    names = [domain["name"] for split in SPLITS for domain in read(split)]
    assert names
    assert len(names) == len(set(names))


def test_an_unknown_split_is_refused():
    with pytest.raises(ValueError, match="choose from train, dev, test"):
        read("validation")
