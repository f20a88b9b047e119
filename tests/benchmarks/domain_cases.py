"""Scores the simulated model's whole replies on the corpus of domains."""

import json
from typing import NamedTuple

from toolcall import SimulatedModel
from toolcall.model.text import fold
from training.corpus import read


class Outcome(NamedTuple):
    domain: str
    case: dict
    calls: list  # (name, arguments)
    said: str | None

    @property
    def has_right_tool(self):
        wanted = self.case["tool"]
        return {name for name, _ in self.calls} == ({wanted} if wanted else set())

    @property
    def is_right(self):
        """No call where none is due; else one call, with every labelled argument right."""
        if not self.case["tool"]:
            return not self.calls
        if not self.has_right_tool or len(self.calls) > 1:
            return False
        sent, accepted = self.calls[0][1], self.case["accepted"]
        return all(
            spelled(sent.get(name)) in map(spelled, accepted.get(name, [value]))
            for name, value in self.case["arguments"].items()
        )

    @property
    def is_wrong_call(self):
        return bool(self.calls) and not self.is_right


def spelled(value):
    if isinstance(value, list):
        return sorted(map(spelled, value), key=str)
    return " ".join(fold(value).split()) if isinstance(value, str) else value


def outcomes(split, *, forced=False):
    """With `forced`, the right tool is demanded, so that only the arguments are measured."""
    found = []
    for domain in read(split):
        model = SimulatedModel(today=domain["today"])
        for case in domain["cases"]:
            if forced and not case["tool"]:
                continue
            choice = {"type": "function", "function": {"name": case["tool"]}} if forced else "auto"
            messages = [*case["history"], {"role": "user", "content": case["request"]}]
            reply = model.respond(messages, domain["tools"], tool_choice=choice)
            functions = [call["function"] for call in reply.get("tool_calls") or []]
            calls = [(one["name"], json.loads(one["arguments"])) for one in functions]
            found.append(Outcome(domain["name"], case, calls, reply["content"]))
    return found


def totals(found):
    """Each measure's number of cases and percentage."""
    due = [one for one in found if one.case["tool"]]
    idle = [one for one in found if not one.case["tool"]]
    measures = {
        "Reply right, all cases": [one.is_right for one in found],
        "Whole call right, where one is due": [one.is_right for one in due],
        "A wrong call is made, all cases": [one.is_wrong_call for one in found],
        "Right tool among look-alikes": [one.has_right_tool for one in due],
        "Off-topic requests get no call": [
            one.is_right for one in idle if one.case["kind"] == "offtopic"
        ],
        "No call, wherever none is due": [one.is_right for one in idle],
    }
    return {
        name: (len(hits), 100 * sum(hits) / len(hits)) for name, hits in measures.items() if hits
    }
