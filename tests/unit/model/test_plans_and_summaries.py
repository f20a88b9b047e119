import json
from typing import Literal

import pytest
from pydantic import BaseModel

from toolcall import SimulatedModel
from toolcall.formats.structured import structured_text

DESKS = """اختر القسم:
- billing: الفواتير والدفع واسترداد المبالغ
- shipping: تتبع الشحنات وتغيير عنوان التوصيل"""
TALK = [
    {"role": "system", "content": "أنت مساعد متجر، وساعات عملك من 9 إلى 5."},
    {"role": "user", "content": "مرحبا"},
    {"role": "assistant", "content": "أهلًا بك، كيف أستطيع مساعدتك اليوم؟"},
    {"role": "user", "content": "رقم طلبي 4471. متى تصل الشحنات عادة؟"},
    {"role": "assistant", "content": "تصل الشحنات خلال أيام قليلة. نحن سعداء بخدمة زبائننا."},
    {"role": "user", "content": "عندي حساسية من الفستق."},
    {"role": "assistant", "content": "سأنتبه إلى ذلك جيدًا. هل تريد خدمة أخرى؟"},
]


class Step(BaseModel):
    id: int
    desk: Literal["billing", "shipping", "other"]
    task: str


class Plan(BaseModel):
    steps: list[Step]


def structured(shape, request):
    messages = [{"role": "system", "content": DESKS}, {"role": "user", "content": request}]
    return json.loads(structured_text(SimulatedModel(), messages, shape.model_json_schema()))


def said(*messages):
    return SimulatedModel().respond(messages, [])["content"]


def test_a_plan_is_the_requests_parts_each_with_its_desk():
    made = structured(Plan, "تتبع شحنتي رقم 12 و13، ثم أرسل فاتورة الدفع، وبعدها اكتب قصيدة")
    assert made["steps"] == [
        {"id": 1, "desk": "shipping", "task": "تتبع شحنتي رقم 12 و13"},
        {"id": 2, "desk": "billing", "task": "أرسل فاتورة الدفع"},
        {"id": 3, "desk": "other", "task": "اكتب قصيدة"},
    ]


@pytest.mark.parametrize(
    ("request_text", "route"),
    [("أريد استرداد المبلغ", {"desk": "billing"}), ("من فاز بالمباراة؟", {})],
)
def test_a_route_follows_the_descriptions_or_is_left_out(request_text, route):
    class Route(BaseModel):
        desk: Literal["billing", "shipping"]

    assert structured(Route, request_text) == route


def transcript():
    return "\n".join(f"{one['role']}: {one['content']}" for one in TALK[1:])


@pytest.mark.parametrize(
    "messages",
    [
        [*TALK, {"role": "user", "content": "لخّص ما دار بيننا."}],
        [{"role": "user", "content": f"اختصر هذه المحادثة:\n{transcript()}"}],
        [{"role": "user", "content": f"Summarize.\nIn 2 lines.\n<log>\n{transcript()}\n</log>"}],
        [{"role": "system", "content": "لخّص المحادثة."}, {"role": "user", "content": transcript()}],
    ],
)
def test_a_summary_quotes_what_the_user_stated(messages):
    heading, *lines = said(*messages).splitlines()
    assert "مقتبس" in heading
    assert {"- رقم طلبي 4471.", "- عندي حساسية من الفستق."} <= set(lines)
    assert len(lines) <= 3
    assert all(line[2:] in transcript() for line in lines)


def test_with_nothing_to_quote_it_admits_what_it_is():
    assert "محاكى" in said({"role": "user", "content": "لخّص رواية الأيام"})
