from __future__ import annotations

from enum import Enum
from functools import partial

import pytest

from toolcall import execute_call, tool


def result(made, arguments):
    call = {"id": "1", "type": "function", "function": {"name": made.name, "arguments": arguments}}
    return execute_call(call, [made])["content"]


class Shop:
    def __init__(self, price):
        self.price = price

    @tool
    def total(self, count: int) -> int:
        """The price of several."""
        return self.price * count


def search(key: str, query: str) -> str:
    """Searches."""
    return f"{key}:{query}"


def test_a_method_is_bound_to_its_object_and_hides_self():
    assert list(Shop(2).total.parameters["properties"]) == ["count"]
    assert [result(Shop(price).total, '{"count": 3}') for price in (2, 5)] == ["6", "15"]
    assert "`self`" in result(Shop.total, '{"count": 3}')


@pytest.mark.parametrize("bound", [partial(search, key="k"), partial(search, "k")])
def test_what_a_partial_binds_is_not_the_models_to_set(bound):
    made = tool(bound)
    assert (made.name, list(made.parameters["properties"])) == ("search", ["query"])
    assert result(made, '{"query": "q", "key": "other"}') == "k:q"


def test_a_hint_may_name_a_class_of_the_enclosing_function():
    class Size(Enum):
        SMALL = "s"

    @tool
    def order(size: Size) -> str:
        """Orders."""
        return size.name

    assert result(order, '{"size": "s"}') == "SMALL"


def test_a_hint_that_names_nothing_is_named():
    def order(size: Missing) -> str:  # noqa: F821
        """Orders."""

    with pytest.raises(TypeError, match="`Missing`"):
        tool(order)
