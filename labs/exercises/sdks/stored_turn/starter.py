import json

from openai import OpenAI

client = OpenAI()
RULES = "أنت مساعد مكتبة. أجب بالعربية وبإيجاز."
TOOLS: list = [
    {
        "type": "function",
        "name": "opening_hours",
        "description": "يعيد ساعات عمل فرع المكتبة في مدينة.",
        "parameters": {
            "type": "object",
            "properties": {"city": {"type": "string"}},
            "required": ["city"],
        },
    }
]


def opening_hours(city: str) -> str:
    return f"يعمل فرع {city} من 9 إلى 5"


def reply_to(text: str, previous_id: str | None) -> tuple:
    new: list = [{"role": "user", "content": text}]
    for step in range(5):
        response = client.responses.create(
            model="gpt-6.1-sol",
            instructions=RULES if step == 0 else None,
            tools=TOOLS if step == 0 else [],
            input=new,
            previous_response_id=previous_id,
        )
        calls = [one for one in response.output if one.type == "function_call"]
        if not calls:
            return response.output_text, previous_id
        new = [
            {
                "type": "function_call_output",
                "call_id": call.call_id,
                "output": opening_hours(**json.loads(call.arguments)),
            }
            for call in calls
        ]
    raise RuntimeError("بلغ الوكيل حد الجولات.")


if __name__ == "__main__":
    answer, last = reply_to("ما ساعات عمل فرع دبي؟", None)
    print(answer)
    print(reply_to("وما ساعات عمل فرع مسقط؟", last)[0])
