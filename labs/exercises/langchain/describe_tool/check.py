from langchain.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import ValidationError

from labkit.checks import Words, Work


def check(work: Work) -> None:
    reserve = work.get("reserve")
    work.require(isinstance(reserve, BaseTool), "أبقِ `@tool` فوق `reserve`.")
    sent = convert_to_openai_tool(reserve)["function"]
    work.expect(sent["name"], "reserve_seats", "غيّر الاسم الذي يراه النموذج.")
    description = sent["description"]
    work.require("Args" not in description, "ما زال قسم `Args` في الوصف.", got=description)
    for name in ("hall", "seats"):
        found = sent["parameters"]["properties"].get(name, {})
        work.require(found.get("description"), f"ليس للوسيط `{name}` شرح في المخطط.", got=found)
    seats_type = sent["parameters"]["properties"]["seats"].get("type")
    work.expect(seats_type, "integer", "اجعل نوع `seats` عددًا صحيحًا.")
    for seats in range(1, 7):
        outcome = work.attempt(reserve.invoke, {"hall": "ابن رشد", "seats": seats})
        work.require(str(seats) in str(outcome.value), "هذا حجز سليم، والحدّان 1 و6 مسموح بهما.")
    for wrong in (0, -1, 7, 2.5, "كثير"):
        error = work.attempt(reserve.invoke, {"hall": "ابن رشد", "seats": wrong}).error
        work.require(
            isinstance(error, ValidationError),
            "وصلت قيمة مخالفة إلى الدالة. ضع النوع والحدود في `Field`.",
            expected=Words("ValidationError"),
        )
