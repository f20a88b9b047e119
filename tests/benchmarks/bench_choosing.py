"""How often the simulated model calls the right tool, and what a decision costs."""

import argparse
import json

from tests.benchmarks import choosing_sets as sets

from istidaa.runtime import PyodideHost
from toolcall import SimulatedModel
from toolcall.model.choosing import rank

TIMING = """
import json, statistics, time
from toolcall import SimulatedModel
from toolcall.model.choosing import choose, rank

def milliseconds(decide, request, count):
    start = time.perf_counter()
    decide(request, tools[:count])
    return 1000 * (time.perf_counter() - start)

def respond(request, offered):
    return SimulatedModel().respond([{"role": "user", "content": request}], offered)

def median(decide, count):
    return statistics.median(milliseconds(decide, request, count) for request in requests)

times = {"first": milliseconds(choose, requests[0], 20)}
times |= {"choose 20": median(choose, 20), "choose 200": median(choose, 200)}
times |= {"respond 20": median(respond, 20), "respond 200": median(respond, 200)}
scores = [[score.score for score in rank(request, tools[:20])] for request in requests]
print(json.dumps([times, scores]))
"""


def accuracy(cases):
    right = 0
    for request, tools, expected in cases:
        reply = SimulatedModel().respond([{"role": "user", "content": request}], tools)
        called = [call["function"]["name"] for call in reply.get("tool_calls") or []]
        right += set(called) == ({expected} if expected else set())
    return 100 * right / len(cases)


def show(label, cases, target=""):
    figure = accuracy(cases)
    print(f"| {label} | {len(cases)} | {figure:.1f} | {target} |", flush=True)
    return figure


def public_sets(split):
    clear = show(f"MASSIVE {split}, 20 tools", sets.massive(split), 80)
    show("Off-topic requests get no call", sets.off_topic(split), 90)
    vague = show("MASSIVE, vague descriptions", sets.massive(split, "vague"))
    print(f"| Points lost with the vague descriptions | | {clear - vague:.1f} | 25 |")
    show("MASSIVE, numbered names", sets.massive(split, named=False))
    show("MASSIVE, numbered names, vague descriptions", sets.massive(split, "vague", named=False))
    if split == "test":
        show("Arabic BFCL, multiple", sets.bfcl("multiple"), 95)
        show("Arabic BFCL, irrelevance", sets.bfcl("irrelevance"), 60)
        for part in ("multiple", "irrelevance"):
            show(
                f"Arabic requests, English definitions, {part}", sets.bfcl(part, "bfcl-ar", "bfcl")
            )
            show(f"English BFCL, {part}", sets.bfcl(part, "bfcl", "bfcl"))


def speed():
    cases = sets.development("ar")["one tool that fits"]
    requests = [request for request, _, _ in cases[::5]]
    functions = [offered[0]["function"] for _, offered, _ in cases[::4]] * 4
    tools = [
        {"type": "function", "function": function | {"name": f"{function['name']}_{number}"}}
        for number, function in enumerate(functions[:200])
    ]
    with PyodideHost(time_limit=120) as host:
        result = host.call("labkit.runner:run", code=f"{requests=}\n{tools=}\n{TIMING}")
    times, scores = json.loads(result["output"])
    print("\n| In Pyodide, median ms | 20 tools | 200 tools | Ratio |\n|---|---|---|---|")
    for name in ("choose", "respond"):
        few, many = times[f"{name} 20"], times[f"{name} 200"]
        print(f"| `{name}` | {few:.1f} | {many:.1f} | {many / few:.1f} |")
    print(f"| The first `choose`, which loads the table | {times['first']:.0f} | | |")
    native = [[score.score for score in rank(request, tools[:20])] for request in requests]
    print(f"\nScores are the same in Pyodide and CPython: {scores == native}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="only the sets that tuning may see")
    split = "dev" if parser.parse_args().dev else "test"
    print("| Choosing a tool | Requests | Right, % | Target |\n|---|---|---|---|")
    for language, label in (("ar", "Arabic"), ("en", "English")):
        for kind, cases in sets.development(language).items():
            show(f"Development set, {label} descriptions: {kind}", cases)
    if sets.DATA.is_dir():
        public_sets(split)
    else:
        print("\nMASSIVE and BFCL were skipped: ../shared/data is absent.")
    if split == "test":
        speed()


if __name__ == "__main__":
    main()
