# message: ميّز الفاشلة وحدها
def results_message(results: list[dict]) -> dict:
    blocks = [
        {
            "type": "tool_result",
            "tool_use_id": result["id"],
            "content": result["text"],
        }
        for result in results
    ]
    return {"role": "user", "content": blocks}
