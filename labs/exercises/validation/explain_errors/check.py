import re

from pydantic import BaseModel, Field, ValidationError

from labkit.checks import Words, Work


class Ticket(BaseModel):
    seat: int


class Guest(BaseModel):
    age: int
    tickets: list[Ticket] = []


class Visit(BaseModel):
    hall: str
    hours: int = Field(le=8)
    guests: list[Guest]


def check(work: Work) -> None:
    sound = [{"age": 30}] * work.random.randint(1, 4)
    for arguments in (
        {"hours": 2, "guests": []},
        {"hours": 12, "guests": []},
        {"hall": "ابن رشد", "hours": 9, "guests": [*sound, {"age": "كبير"}]},
        {"hall": "ابن رشد", "hours": 1, "guests": [{"age": 9, "tickets": [{"seat": "أ"}]}]},
        {"hours": "ساعة", "guests": [{}, {}, *sound, {}]},
    ):
        try:
            Visit.model_validate(arguments)
        except ValidationError as error:
            compare(work, error, arguments)


def compare(work: Work, error: ValidationError, arguments: dict) -> None:
    text = work.call("explain", error)
    work.require(isinstance(text, str), "أعد نصًا واحدًا.", given=arguments)
    lines, faults = text.strip().splitlines(), error.errors()
    shown = {"given": arguments, "got": Words(text)}
    work.require(len(lines) == len(faults), "اكتب سطرًا واحدًا لكل مخالفة.", **shown)
    for fault in faults:
        path = ".".join(map(str, fault["loc"]))
        own = [line for line in lines if re.search(rf"(?<![.\w]){re.escape(path)}\b", line, re.A)]
        work.require(own, f"اذكر مسار الحقل كاملًا: `{path}`.", **shown)
        work.require(fault["msg"] in own[0], "ضع رسالة المكتبة في سطر حقلها.", **shown)
