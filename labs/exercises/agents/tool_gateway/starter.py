from collections.abc import Callable
from dataclasses import dataclass, field

from toolcall import Tool, tool, validate


class Refused(Exception):
    pass


@dataclass
class Gateway:
    tools: dict[str, Tool]
    risky: set[str]
    approve: Callable
    max_calls: int
    log: list[str] = field(default_factory=list)

    def call(self, name: str, arguments: dict) -> object:
        return self.tools[name](**arguments)


@tool
def delete_fine(id: int) -> str:
    """يحذف غرامة."""
    return f"حُذفت الغرامة {id}"


if __name__ == "__main__":
    gateway = Gateway({"delete_fine": delete_fine}, {"delete_fine"}, lambda *_: False, 2)
    for number in range(3):
        try:
            print(gateway.call("delete_fine", {"id": number}))
        except Refused as refusal:
            print("رُفض:", refusal)
