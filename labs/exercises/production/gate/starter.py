def gate(results: dict, critical: list, minimum: float) -> str:
    right = [name for name, tries in results.items() if any(tries)]
    return "pass" if 100 * len(right) / len(results) > minimum else "low"


if __name__ == "__main__":
    results = {"احجز S1": [True, True], "لا تحجز": [True, False]}
    print(gate(results, ["لا تحجز"], 50))
    print(gate(results, [], 80))
    print(gate({"احجز S1": [True, None]}, [], 80))
