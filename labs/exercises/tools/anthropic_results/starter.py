def results_message(results: list[dict]) -> dict:
    # هذه صيغة Chat Completions، وللنتيجة الأولى فقط
    first = results[0]
    return {"role": "tool", "tool_call_id": first["id"], "content": first["text"]}


results = [
    {"id": "toolu_1", "text": "غائم", "failed": False},
    {"id": "toolu_2", "text": "مدينة غير معروفة", "failed": True},
]
print(results_message(results))
