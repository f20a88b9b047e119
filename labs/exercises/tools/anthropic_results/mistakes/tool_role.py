# message: دورها `user`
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
    return {"role": "tool", "content": blocks}
