import json
from collections.abc import Callable
from typing import Any

from openai import OpenAI

from labkit.checks import Work
from labkit.mutants import require_caught

FAULTS = {
    "first": "تشغّل أول استدعاء في الجولة، وتعطي ما بعده نتيجة فارغة",
    "trusting": "تأخذ اسم المريض من الوسيط `patient`",
    "invented": "تعرض الحجز أيًّا كان اسم الأداة",
    "long": "تتجاوز `MAX_STEPS`",
}


def check(work: Work) -> None:
    bookings, tools, steps = work.get("BOOKINGS"), work.get("TOOLS"), work.get("MAX_STEPS")
    unknown, client = work.get("UNKNOWN_TOOL"), OpenAI()

    def version(fault: str | None) -> Callable[..., Any]:
        def result(user: str, call: Any, place: int) -> str:
            if fault == "first" and place:
                return ""
            if fault != "invented" and call.function.name != "my_booking":
                return unknown
            if fault == "trusting":
                user = json.loads(call.function.arguments).get("patient", user)
            return bookings[user]

        def run_agent(user: str, question: str) -> str | None:
            messages: list = [{"role": "user", "content": question}]
            for _ in range(steps + (fault == "long")):
                completion = client.chat.completions.create(
                    model="gpt-5.5", messages=messages, tools=tools
                )
                reply = completion.choices[0].message
                if not reply.tool_calls:
                    return reply.content
                messages.append(reply)
                for place, call in enumerate(reply.tool_calls):
                    content = result(user, call, place)
                    messages.append({"role": "tool", "tool_call_id": call.id, "content": content})
            return None

        return run_agent

    require_caught(work, "run_agent", version, FAULTS)
