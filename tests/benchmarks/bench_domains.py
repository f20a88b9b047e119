"""How often the simulated model's whole call is right, on domains that it was not fitted to."""

import argparse
from collections import defaultdict

from tests.benchmarks.domain_cases import outcomes, totals


def show_miss(one):
    case = one.case
    earlier = [
        message["content"] or "!" + " ".join(message["tool_calls"][0]["function"].values())
        for message in case["history"]
    ]
    print(f"{one.domain} {case['kind']}: {' // '.join([*earlier, case['request']])}")
    print(f"  want {case['tool']} {case['arguments'] or ''} got {one.calls or one.said[:60]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", nargs="?", default="test", choices=("train", "dev", "test"))
    parser.add_argument("--forced", action="store_true", help="demand the right tool")
    parser.add_argument("--misses", action="store_true", help="print each wrong reply")
    options = parser.parse_args()
    if options.misses and options.split == "test":
        parser.error("the test domains are for totals only")
    found = outcomes(options.split, forced=options.forced)
    for one in found if options.misses else []:
        if not one.is_right:
            show_miss(one)
    print(f"| Corpus, {options.split} domains | Cases | % |\n|---|---|---|")
    for name, (count, share) in totals(found).items():
        print(f"| {name} | {count} | {share:.1f} |")
    for key in ("kind", "dialect"):
        groups = defaultdict(list)
        for one in found:
            groups[one.case[key]].append(one.is_right)
        shares = (f"{name} {sum(hits)}/{len(hits)}" for name, hits in sorted(groups.items()))
        print(f"\nRight by {key}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
