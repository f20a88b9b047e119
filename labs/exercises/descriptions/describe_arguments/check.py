import json
import re

from labkit.checks import Work
from toolcall import SimulatedModel, Tool

CITIES = ["مراكش", "صلالة", "بيروت", "تونس", "الدوحة", "بغداد"]
# Words that could describe any argument. The model may still guess right, by elimination.
EMPTY = {"عدد", "العدد", "رقم", "الرقم", "صحيح", "قيمة", "القيمة", "نص", "النص", "اسم", "الاسم"}
EMPTY |= {"وسيط", "الوسيط", "the", "number", "count", "value", "text", "name", "int", "str"}
REQUESTS = [
    "احجز غرفة في فندق في {c} لـ {p} أشخاص مدة {n} ليال",
    "احجز فندقًا في {c} {n} ليال لـ {p} أشخاص",
]


def check(work: Work) -> None:
    hotel = work.get("book_hotel")
    work.require(isinstance(hotel, Tool), "أبقِ `@tool` فوق الدالة.")
    properties = hotel.parameters.get("properties", {})
    work.expect(sorted(properties), ["c", "n", "p"], "أسماء الوسائط مفروضة، فلا تغيّرها.")
    for name, schema in properties.items():
        message = f"الوسيط `{name}` بلا وصف في المخطط. صِفه في قسم `Args:`."
        work.require(schema.get("description"), message, got=schema)
    for name, schema in properties.items():
        says = set(re.findall(r"\w{2,}", schema["description"].lower())) - EMPTY
        message = f"وصف `{name}` يصلح لأي وسيط، فقد توضع القيمة في غير مكانها. قل ما الذي يحمله."
        work.require(says, message, got=schema["description"])
    for request in REQUESTS * 3:
        nights, people = work.random.sample(range(3, 10), 2)
        wanted = {"c": work.random.choice(CITIES), "n": nights, "p": people}
        text = request.format(**wanted)
        reply = SimulatedModel().respond([{"role": "user", "content": text}], [hotel])
        calls = reply.get("tool_calls") or []
        message = "لم يستدعِ النموذج الأداة. راجع وصفها وأوصاف وسائطها."
        work.require(calls, message, given=text, got=reply["content"])
        sent = json.loads(calls[0]["function"]["arguments"])
        message = "وضع النموذج قيمة في غير مكانها. قل ما الذي يحمله كل وسيط بالضبط."
        work.expect(sent, wanted, message, given=text)
