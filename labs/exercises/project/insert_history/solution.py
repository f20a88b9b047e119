def with_history(messages: list[dict], history: list[dict]) -> list[dict]:
    system = [one for one in messages if one["role"] == "system"]
    current = [one for one in messages if one["role"] != "system"]
    return system + history + current


history = [
    {"role": "user", "content": "ابحث عن البتراء"},
    {"role": "assistant", "content": "البتراء مدينة في الأردن."},
]
messages = [
    {"role": "system", "content": "أنت وكيل بحث."},
    {"role": "user", "content": "اقرأ الصفحة"},
]
for message in with_history(messages, history):
    print(message["role"], message["content"])
