import json


def get_weather(city: str) -> str:
    return f"{city}: 18 درجة، غائم"


def run_call(call: dict, tools: dict) -> object:
    # اقرأ الاسم والوسائط، ثم شغّل الأداة وأعد نتيجتها
    ...


call = {
    "id": "call_1",
    "function": {"name": "get_weather", "arguments": '{"city": "مسقط"}'},
}
print("النتيجة:", run_call(call, {"get_weather": get_weather}))
