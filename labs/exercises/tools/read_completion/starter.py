import json

from openai import OpenAI
from openai.types.chat import ChatCompletion


def requested_calls(completion: ChatCompletion) -> list:
    # أعد زوجًا لكل استدعاء: اسم الأداة ووسائطها
    ...


weather = {
    "name": "get_weather",
    "description": "يعيد حالة الطقس والجو في مدينة.",
    "parameters": {
        "type": "object",
        "properties": {"city": {"type": "string"}},
        "required": ["city"],
    },
}

if __name__ == "__main__":
    for question in ["كيف الجو في مسقط؟", "صباح الخير"]:
        completion = OpenAI().chat.completions.create(
            model="gpt-5.5",
            messages=[{"role": "user", "content": question}],
            tools=[{"type": "function", "function": weather}],
        )
        print(requested_calls(completion))
