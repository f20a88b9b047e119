"""What the page sends: the learner's tools and requests, checked and labelled."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from labkit.workbench.catalog import Request, Split, requests
from toolcall.model.text import fold
from toolcall.shapes.problems import backticked

MAX_TOOLS = 40
MAX_OWN_REQUESTS = 200
MAX_NAME = 128
MAX_DESCRIPTION = 2_000
MAX_REQUEST = 300
OWN = "من كتابتك"

# Pairs of a name and a description, which can be a cache's key.
Tools = tuple[tuple[str, str], ...]


class BenchError(Exception):
    """Why nothing can be measured, in Arabic."""


class Case(NamedTuple):
    text: str
    expected: int | None  # the place of the tool that fits
    variety: str


@dataclass(frozen=True)
class Bench:
    tools: Tools
    # A merged tool answers for the keys of all its parts.
    places: dict[str, int]
    own: list[Request]
    uses_shipped: bool

    def cases(self, split: Split = "visible") -> list[Case]:
        """A request whose tool was removed is left out."""
        own = self.own if split == "visible" else []
        shipped = requests(split) if self.uses_shipped else ()
        # Where the learner repeats a shipped request, their own label holds.
        unique: dict[str, Case] = {}
        for text, key, variety in (*own, *shipped):
            if key is None or key in self.places:
                case = Case(text, None if key is None else self.places[key], variety)
                unique.setdefault(" ".join(fold(text).split()), case)
        return list(unique.values())


def read_bench(sent: dict[str, Any]) -> Bench:
    tools = tuple((tool["name"].strip(), tool["description"].strip()) for tool in sent["tools"])
    own = [Request(one["text"].strip(), one["key"], OWN) for one in sent["own"]]
    _check_tools(tools)
    if len(own) > MAX_OWN_REQUESTS:
        raise BenchError(f"طلباتك أكثر من الحد، وهو {MAX_OWN_REQUESTS}. احذف بعضها.")
    if long := next((one.text for one in own if len(one.text) > MAX_REQUEST), None):
        raise BenchError(f"الطلب «{long[:30]}…» أطول من الحد، وهو {MAX_REQUEST} حرف. احذفه.")
    places = {key: place for place, tool in enumerate(sent["tools"]) for key in tool["keys"]}
    return Bench(tools, places, [one for one in own if one.text], sent["shipped"])


def _check_tools(tools: Tools) -> None:
    if not tools:
        raise BenchError("لا أدوات بعد. أضف أداة لتقيسها.")
    if len(tools) > MAX_TOOLS:
        raise BenchError(f"الأدوات أكثر من الحد، وهو {MAX_TOOLS}. احذف بعضها أو ادمجه.")
    names = [name for name, _ in tools]
    for number, (name, description) in enumerate(tools, start=1):
        if not name:
            raise BenchError(f"الأداة رقم {number} بلا اسم. اكتب لها اسمًا.")
        if len(name) > MAX_NAME:
            raise BenchError(f"اسم الأداة رقم {number} أطول من الحد، وهو {MAX_NAME} حرفًا.")
        if names.count(name) > 1:
            raise BenchError(
                f"الاسم {backticked(name)} لأداتين، فلا يُعرف أيهما استُدعيت. غيّر أحدهما."
            )
        if len(description) > MAX_DESCRIPTION:
            raise BenchError(f"وصف {backticked(name)} أطول من الحد، وهو {MAX_DESCRIPTION} حرف.")
