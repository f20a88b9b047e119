def gate(results: dict, critical: list, minimum: float) -> str:
    if not results or any(name not in results for name in critical):
        return "incomplete"
    if any(not tries or None in tries for tries in results.values()):
        return "incomplete"
    right = {name for name, tries in results.items() if all(tries)}
    if any(name not in right for name in critical):
        return "critical"
    if 100 * len(right) < minimum * len(results):
        return "low"
    return "pass"


if __name__ == "__main__":
    results = {"احجز S1": [True, True], "لا تحجز": [True, False]}
    print(gate(results, ["لا تحجز"], 50))
    print(gate(results, [], 80))
    print(gate({"احجز S1": [True, None]}, [], 80))
