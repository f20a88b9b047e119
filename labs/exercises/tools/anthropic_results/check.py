from labkit.checks import Work


def check(work: Work) -> None:
    for failures in ([False], [True, False], [False, False, True], [True, True, False, True]):
        numbers = work.random.sample(range(10, 99), len(failures))
        results = [
            {"id": f"toolu_{number}", "text": f"النتيجة {number}", "failed": failed}
            for number, failed in zip(numbers, failures, strict=True)
        ]
        if len(results) > 3:
            results[2]["text"] = ""  # A tool that found nothing has still answered.
        message = work.call("results_message", [dict(result) for result in results])
        work.require(isinstance(message, dict), "أعد رسالة واحدة تجمع النتائج كلها.")
        work.expect(message.get("role"), "user", "النتائج عند Anthropic في رسالة دورها `user`.")
        blocks = message.get("content")
        work.require(
            isinstance(blocks, list) and [type(block) for block in blocks] == [dict] * len(results),
            "اجعل `content` قائمة فيها كتلة لكل نتيجة.",
        )
        ids, sent = [block.get("tool_use_id") for block in blocks], [one["id"] for one in results]
        if all(one in ids for one in sent):
            work.expect(ids, sent, "أبقِ الكتل بترتيب النتائج.")
        for block, result in zip(blocks, results, strict=True):
            work.expect(block.get("type"), "tool_result", "نوع الكتلة `tool_result`.")
            work.expect(block.get("tool_use_id"), result["id"], "ضع المعرّف في `tool_use_id`.")
            work.expect(block.get("content"), result["text"], "ضع النص في `content`.")
            work.expect(
                block.get("is_error", False), result["failed"], "ميّز الفاشلة وحدها بـ `is_error`."
            )
