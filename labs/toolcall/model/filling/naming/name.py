"""A stretch of a request that names something."""

from typing import NamedTuple


class Name(NamedTuple):
    start: int
    end: int
    value: str
    direction: str = ""  # "from" or "to", if a word beside it says so
