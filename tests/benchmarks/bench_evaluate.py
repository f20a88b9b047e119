"""Whether a case file's time grows in step with its cases, by the calls that the page makes."""

import argparse
import json
import time
from itertools import cycle, islice, pairwise

from labkit.casebench import exporting, importing, reporting, running
from training.corpus import read

TOOLS = 200
# Of the time for one case in the largest file to that in the smallest. Quadratic cost gives 8.
MOST_RATIO = 2.0


def large_file(count):
    """The training domains' tools, and their requests, numbered so that no two are the same."""
    tools, cases = {}, []
    for domain in read("train"):
        for tool in domain["tools"]:
            function = tool.get("function", tool)
            if len(tools) < TOOLS:
                tools.setdefault(function["name"], function)
        cases += [case for case in domain["cases"] if case["tool"] in (None, *tools)]
    # A stride, so that a small file has the same mix of domains as a large one.
    mixed = [case for start in range(8) for case in cases[start::8]]
    made = [
        {name: case[name] for name in ("history", "tool", "arguments")}
        | {"request": case["request"] + "." * (at // len(mixed))}
        for at, case in enumerate(islice(cycle(mixed), count))
    ]
    return {"today": "2026-12-26", "tools": list(tools.values()), "cases": made}


def seconds_for(count):
    text, marks = json.dumps(large_file(count), ensure_ascii=False), [time.process_time()]
    draft = importing.take({"tools": [], "cases": []}, [{"text": text}])["draft"]
    running.review(draft, None, 1, None)
    marks.append(time.process_time())
    run = running.plan(draft, None, 1, None)["run"]
    setup = json.dumps({key: value for key, value in draft.items() if key != "cases"})
    done = 0
    while batch := run["results"][done : done + 100]:
        cases = [draft["cases"][result["number"] - 1] for result in batch]
        for result, attempt in zip(batch, running.simulate(setup, cases), strict=False):
            result["attempts"].append(attempt)
            done += 1
    marks.append(time.process_time())
    reporting.summarise(run, run)
    exporting.table(draft)
    marks.append(time.process_time())
    return [after - before for before, after in pairwise(marks)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[250, 2000])
    sizes = parser.parse_args().sizes
    seconds_for(20)  # Loads the model's table.
    print(f"| Cases, {TOOLS} tools | Import, s | Run, s | Report, s | ms a case |")
    print("|---|---|---|---|---|")
    each = []
    for count in sizes:
        parts = seconds_for(count)
        each.append(1000 * sum(parts) / count)
        print(f"| {count} | {' | '.join(f'{part:.2f}' for part in parts)} | {each[-1]:.1f} |")
    ratio = each[-1] / each[0]
    print(f"\nTime a case, largest file to smallest: {ratio:.2f} (at most {MOST_RATIO})")
    raise SystemExit(ratio > MOST_RATIO)


if __name__ == "__main__":
    main()
