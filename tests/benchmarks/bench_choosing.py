"""How often the simulated model calls the right tool, and what a decision costs."""

import argparse
import json

from tests.benchmarks import choosing_sets as sets

from istidaa.runtime import PyodideHost
from toolcall import SimulatedModel
from toolcall.model.choosing import rank
from training.corpus import read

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


def show(label, cases):
    print(f"| {label} | {len(cases)} | {accuracy(cases):.1f} |", flush=True)


def public_sets(split):
    show(f"MASSIVE {split}, 20 tools", sets.massive(split))
    show("The same, with vague descriptions", sets.massive(split, "vague"))
    show("MASSIVE, off-topic requests get no call", sets.off_topic(split))
    for part in ("multiple", "irrelevance") if split == "test" else ():
        show(f"Arabic BFCL, {part}", sets.bfcl(part))
        show("The same, with English definitions", sets.bfcl(part, "bfcl-ar", "bfcl"))
        show("The same, all in English", sets.bfcl(part, "bfcl", "bfcl"))


def speed():
    domains = read("train")
    requests = [case["request"] for domain in domains[:4] for case in domain["cases"]]
    functions = [tool for domain in domains for tool in domain["tools"]]
    tools = [tool | {"name": f"{tool['name']}_{at}"} for at, tool in enumerate(functions[:200])]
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
    print("| Choosing a tool | Requests | Right, % |\n|---|---|---|")
    if sets.DATA.is_dir():
        public_sets(split)
    else:
        print("\nMASSIVE and BFCL were skipped: ../shared/data is absent.")
    if split == "test":
        speed()


if __name__ == "__main__":
    main()
