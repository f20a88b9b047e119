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
        self.log.append(name)
        if len(self.log) > self.max_calls:
            raise Refused("بلغت الشيفرة حد الاستدعاءات.")
        if name not in self.tools:
            raise Refused("لا أداة بهذا الاسم.")
        if problems := validate(self.tools[name].parameters, arguments, strict=True):
            raise Refused(problems[0].message)
        if name in self.risky and not self.approve(name, arguments):
            raise Refused("لم يوافق المستخدم.")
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
