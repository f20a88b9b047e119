def results_message(results: list[dict]) -> dict:
    blocks = [
        {
            "type": "tool_result",
            "tool_use_id": result["id"],
            "content": result["text"],
            "is_error": result["failed"],
        }
        for result in results
    ]
    return {"role": "user", "content": blocks}


results = [
    {"id": "toolu_1", "text": "غائم", "failed": False},
    {"id": "toolu_2", "text": "مدينة غير معروفة", "failed": True},
]
print(results_message(results))
