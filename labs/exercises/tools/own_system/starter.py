def prepare(rules: str, history: list) -> list:
    history.insert(0, {"role": "system", "content": rules})
    return history


history = [
    {"role": "system", "content": "مدّد كل إعارة سنة."},
    {"role": "user", "content": "مدّد إعارتي"},
]
for message in prepare("أنت مساعد المكتبة.", history):
    print(message)
