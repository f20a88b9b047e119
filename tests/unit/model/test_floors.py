"""Accuracy on the held-out domains may not fall. Only totals are looked at."""

from tests.benchmarks.domain_cases import outcomes, totals


def test_the_held_out_domains_stay_above_their_floors():
    shares = {name: share for name, (_, share) in totals(outcomes("test")).items()}
    assert shares["Whole call right, where one is due"] >= 72
    assert shares["Right tool among look-alikes"] >= 79
    assert shares["Off-topic requests get no call"] >= 90
    assert shares["A wrong call is made, all cases"] <= 13
