# message: ضع المعرّف في `tool_use_id`
def results_message(results: list[dict]) -> dict:
    blocks = [
        {
            "type": "tool_result",
            "tool_call_id": result["id"],
            "content": result["text"],
            "is_error": result["failed"],
        }
        for result in results
    ]
    return {"role": "user", "content": blocks}
