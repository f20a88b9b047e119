"""Learn what each signal counts for: python -m training.fit_weights PATH/TO/massive-ar

Each offered tool, and "no call", is an outcome of a softmax over the scores. The weights make the
labelled outcomes likeliest, both for `rank` and for a whole turn, which also tries the arguments.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, sparse

from toolcall.model import table
from toolcall.model.choosing import THRESHOLD
from toolcall.model.choosing.signals import Signal
from toolcall.model.inputs.conversation import read_conversation
from toolcall.model.inputs.schemas import read_tool
from toolcall.model.planning.picking import Picker
from training.corpus import read
from training.corpus.detailed import read_detailed
from training.corpus.reader import TODAY

Json = dict[str, Any]

CAUTION = 0.4  # What a request that needs no call weighs, beside one that needs one.
SHARPNESS = 5.0  # Log odds for each point of score.
DECAY = 0.5
CHOSEN_KINDS = {"plain", "indirect", "trap", "args", "refer", "offtopic", "unserved"}
CHOSEN_KINDS |= {"complaint", "howto", "missing", "thanks"}
# Evidence never counts against a tool, so a better description cannot score worse. The floors
# keep what the lessons teach: padding costs, a name speaks, an exclusion moves its topic.
FOR = (
    "stated option detail root topic name_topic head same_action answer values any_value "
    "value_by_fit shaped exact name_least name_pair subject_pair"
)
AGAINST = (
    "unmet unexplained elsewhere missing dropped dropped_by_bare no_numbers opposite_action "
    "first_unmet second_unmet verb_unmet unread unfilled guessed_by_fit missing_by_fit"
)
MOOD_ALONE = 0.1  # The most that a fitting mood gives a tool that shares no word with the request.
FLOORS = {
    "description_covered": 0.35, "name_covered": 0.3, "rare": 0.1, "letters": 0.1, "exclusion": 2.0,
}  # fmt: skip
# A word counts for more in the description than among the parameters, and a value alone is no call.
CEILINGS = {"detail": 0.8, "any_value": 0.2, "recalled": 0.1, "pointed_at": 0.35}


class Example(NamedTuple):
    source: str
    weight: float
    tools: list[Counter[str]]  # each tool's signals
    right: list[int]  # the outcomes that are right; "no call" is the last


def corpus_examples(split: str) -> Iterator[Example]:
    for domain in read(split):
        # A request means the same after an unrelated call, whose values it must not reach for.
        talks = (
            case["history"] for case in domain["cases"] if case["kind"] in ("refer", "correct")
        )
        unrelated: list[Json] = next(talks, [])
        for case in (case for case in domain["cases"] if case["kind"] in CHOSEN_KINDS):
            label, request = (domain["tools"], case["tool"], case["kind"]), _user(case["request"])
            yield from _examples(split, 1.0, [*case["history"], request], *label)
            if unrelated and not case["history"] and case["kind"] != "missing":
                yield from _examples("after a call", 0.3, [*unrelated, request], *label)
            if case["tool"] and not case["history"]:
                yield from _without_its_tool(request, domain["tools"], case["tool"])


def _without_its_tool(request: Json, tools: list[Json], name: str) -> Iterator[Example]:
    """Among only the look-alikes of its tool, a request is a near miss."""
    others = [tool for tool in tools if tool["name"] != name]
    yield from _examples("its tool withheld", 0.1, [request], others, None)
    # Many real schemas require nothing, so a missing value cannot be what rules a tool out.
    lax = [tool | {"parameters": tool["parameters"] | {"required": []}} for tool in tools]
    yield from _examples("nothing required", 0.2, [request], lax, name)
    others = [tool for tool in lax if tool["name"] != name]
    yield from _examples("withheld, nothing required", 0.04, [request], others, None)


def detailed_examples() -> Iterator[Example]:
    for language in ("ar", "en"):
        for kind, cases in read_detailed(language).items():
            for request, tools, right in cases:
                weight = 1.5 if kind == "near misses" else 0.3
                yield from _examples(kind, weight, [_user(request)], tools, right)


def massive_examples(folder: Path) -> Iterator[Example]:
    """A sample of MASSIVE's dev split, against the tools that lie beside its folder."""
    tools = json.loads((folder.parent / "assistant-tools.json").read_text(encoding="utf-8"))
    lines = (folder / "dev.jsonl").read_text(encoding="utf-8").splitlines()
    chance = random.Random(0)
    for row in map(json.loads, chance.sample(lines, 1000)):
        right = tools.get(row["intent"])
        offered = list(tools.values()) if right else chance.sample(list(tools.values()), 3)
        scenarios = {intent.split("_")[0] for intent, tool in tools.items() if tool in offered}
        if right or row["scenario"] not in scenarios:
            messages, name = [_user(row["utt"])], right and right["name"]
            yield from _examples(
                "massive" if right else "massive, none",
                0.84 if right else 0.36,
                messages,
                offered,
                name,
            )


def _user(request: str) -> Json:
    return {"role": "user", "content": request}


def _examples(
    source: str,
    weight: float,
    messages: list[Json],
    tools: list[Json],
    name: str | None,
    kind: str = "",
) -> Iterator[Example]:
    talk, picker = read_conversation(messages), Picker(list(map(read_tool, tools)), TODAY)
    picker.past = talk.past
    names, alone, whole = [], [], []
    for offered, of_definition, of_call in picker.signals(talk.request):
        names.append(offered)
        alone.append(_summed(of_definition))
        whole.append(_summed([*of_definition, *of_call]))
    right = [names.index(name) if name else len(names)]
    if kind == "missing":  # The label does not say which tool lacks a value.
        right = [place for place, signals in enumerate(whole) if signals["missing"]] or right
    elif not talk.past or not talk.past[-1].said:
        yield Example(f"{source}, rank", weight * 0.3, alone, right)
    yield Example(source, weight, whole, right)


def _summed(signals: Iterable[Signal]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for _, name, strength in signals:
        sums[name] += strength  # type: ignore[assignment]
    return sums


def fit(examples: list[Example]) -> dict[str, float]:
    names = sorted({name for one in examples for tool in one.tools for name in tool} | set(FLOORS))
    outcomes = [outcome for one in examples for outcome in [*one.tools, None]]
    signals = sparse.csr_array([[one[name] if one else 0 for name in names] for one in outcomes])
    declines = np.array([one is None for one in outcomes])
    owner = np.repeat(np.arange(len(examples)), [len(one.tools) + 1 for one in examples])
    is_right = np.array([at in one.right for one in examples for at in range(len(one.tools) + 1)])
    weights = np.array(
        [one.weight * (1 if one.right != [len(one.tools)] else CAUTION) for one in examples]
    )

    def loss(values: Any) -> tuple[float, Any]:
        odds = np.exp(np.clip(SHARPNESS * (signals @ values + THRESHOLD * declines), -50, 50))
        total, right = np.bincount(owner, odds), np.bincount(owner, odds * is_right)
        pull = weights[owner] * odds * (1 / total[owner] - is_right / right[owner])
        cost = weights @ np.log(total / right) + DECAY * SHARPNESS * values @ values
        return float(cost), SHARPNESS * (signals.T @ pull + 2 * DECAY * values)

    floors = dict.fromkeys(FOR.split(), 0.0) | FLOORS
    ceilings = dict.fromkeys(AGAINST.split(), 0.0) | CEILINGS
    for name in names:
        if name + "_by_fit" in names and name not in floors and name not in ceilings:
            ceilings |= {name: MOOD_ALONE, name + "_by_fit": 0.0}
    bounds = [(floors.get(name), ceilings.get(name)) for name in names]
    best = optimize.minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds)
    return {name: round(float(value), 3) for name, value in zip(names, best.x, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("massive", type=Path)
    massive = massive_examples(parser.parse_args().massive)
    corpus = [*corpus_examples("train"), *corpus_examples("dev")]
    weights = fit([*corpus, *detailed_examples(), *massive])
    file = Path(table.__file__).with_name("weights.json")
    file.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
