"""How often the simulated model fills numeric arguments rightly, on Arabic BFCL's simple set."""

import json
import sys
from collections import Counter
from pathlib import Path

from toolcall.model import SimulatedModel

DATA = Path(__file__).parents[3] / "shared" / "data" / "bfcl-ar"
NAME = "BFCL_v4_simple_python.json"


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def arguments_for(case, tool_choice):
    reply = SimulatedModel().respond(case["question"][0], case["function"], tool_choice=tool_choice)
    calls = reply.get("tool_calls")
    return json.loads(calls[0]["function"]["arguments"]) if calls else {}


def numeric_arguments(case, answer):
    """The accepted values of each integer or float argument that may not be left out."""
    (accepted,) = answer["ground_truth"][0].values()
    properties = case["function"][0]["parameters"]["properties"]
    return {
        name: values
        for name, values in accepted.items()
        if properties.get(name, {}).get("type") in ("integer", "float") and "" not in values
    }


def main():
    if not DATA.is_dir():
        print("Skipped: the outside data is not in ../shared/data.")
        return
    answers = {answer["id"]: answer for answer in lines(DATA / "possible_answer" / NAME)}
    halves = [Counter(), Counter()]
    for case in lines(DATA / NAME):
        half = int(case["id"].rpartition("_")[2]) % 2
        wanted = numeric_arguments(case, answers[case["id"]])
        for tool_choice in ("required", "auto") if wanted else ():
            given = arguments_for(case, tool_choice)
            wrong = {
                name: values for name, values in wanted.items() if given.get(name) not in values
            }
            halves[half][tool_choice] += len(wanted) - len(wrong)
            if wrong and tool_choice == "required" and half == 0 and "--misses" in sys.argv:
                print(case["question"][0][0]["content"], wrong, given, file=sys.stderr)
        halves[half]["all"] += len(wanted)
    print(
        "| Arabic BFCL simple | Numeric arguments | Right, must call | Right, may ask or decline |"
    )
    print("|---|---|---|---|")
    for label, tally in zip(
        ("Even cases (development)", "Odd cases (held out)"), halves, strict=True
    ):
        shares = " | ".join(f"{tally[mode] / tally['all']:.1%}" for mode in ("required", "auto"))
        print(f"| {label} | {tally['all']} | {shares} |")


if __name__ == "__main__":
    main()
