"""Reads the list of what a guard allows."""

from collections.abc import Iterable


def names(allowed: Iterable[str]) -> tuple[str, ...]:
    """A lone string is one name. Read as a collection, it would allow each of its letters."""
    return (allowed,) if isinstance(allowed, str) else tuple(allowed)
