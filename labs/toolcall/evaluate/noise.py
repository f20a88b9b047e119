"""How far a score from a few cases can be trusted."""

from math import comb, sqrt

Z = 1.959964  # 95% of a normal curve lies within this many deviations.


def interval(right: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval, in percent. Unlike ± two deviations, it holds near 0 and 100."""
    if not total:
        return 0.0, 100.0
    centre = (right + Z**2 / 2) / (total + Z**2)
    half = Z * sqrt(right * (total - right) / total + Z**2 / 4) / (total + Z**2)
    return round(100 * max(0.0, centre - half), 1), round(100 * min(1.0, centre + half), 1)


def chance(fixed: int, broke: int) -> float:
    """McNemar's exact test: how often tossed coins would split the changes this unevenly."""
    changed = fixed + broke
    tail = sum(comb(changed, count) for count in range(min(fixed, broke) + 1))
    return min(1.0, 2 * tail / (1 << changed))
