import json
from itertools import pairwise
from typing import Any

from labkit.checks import Work


def check(work: Work) -> None:
    for token in (work.word(), None):
        value = {work.word(): work.random.randrange(99), "error": None}
        done = json.dumps({"result": {"content": [], "structuredContent": value, "isError": False}})
        outcome = play(work, token, 0, done, "" if token else "warning: schema portability\n")
        rule = "أعد `structuredContent` إن كانت حالة الخروج صفرًا."
        if outcome.error:
            raise work.failed(rule, given=done) from outcome.error
        work.expect(outcome.value, value, rule, given=done)
    said = [f"تعذّر {work.word()}", f"جرّب {work.word()}"]
    blocks = [{"type": "text", "text": text} for text in said]
    refused = {"result": {"content": blocks, "isError": True}}
    no_result = "إن لم تصل نتيجة فارفع `RuntimeError` فيه نص مخرج الأخطاء."
    failures = [
        (5, refused, "tool_is_error", "Tool returned isError:true.", said),
        (5, None, "tool_not_found", "Tool not found on server.", ["not found on server"]),
        (4, None, "unreachable", "fetch failed", ["fetch failed"]),
    ]
    for status, printed, code, message, words in failures:
        output = json.dumps(printed, ensure_ascii=False) if printed else ""
        errors = json.dumps({"error": {"code": code, "message": message}})
        error = play(work, None, status, output, errors).error
        rule = "ارفع `RuntimeError` فيه ما قالته الأداة في كتلها كلها." if printed else no_result
        told = isinstance(error, RuntimeError) and all(one in str(error) for one in words)
        work.require(told, rule, given=(status, output, errors), got=error)


def play(work: Work, token: str | None, *reply: Any) -> Any:
    url, name = f"http://127.0.0.1:{work.random.randrange(8000, 9000)}/mcp", work.word()
    arguments = {"title": f'كتاب "{work.word()}"', "renew": True}
    commands: list = []

    def run(command: list[str]) -> tuple:
        commands.append(command)
        return reply

    outcome = work.attempt("try_tool", run, url, name, arguments, token)
    if outcome.error and not commands:
        raise work.failed("رفعت الدالة استثناءً قبل أن تستدعي `run`.") from outcome.error
    work.require(len(commands) == 1, "استدعِ `run` مرة واحدة.", got=commands)
    [command] = commands
    listed = isinstance(command, list) and all(isinstance(word, str) for word in command)
    work.require(listed, "مرّر إلى `run` قائمة من النصوص.", got=command)
    options = dict(pairwise(command))
    fixed = {"mcp-inspector": "--cli", "--cli": url, "--format": "json", "--method": "tools/call"}
    work.require(fixed.items() <= options.items(), "أبقِ أول الأمر كما كان.", got=command)
    work.require(options.get("--tool-name") == name, "ضع الاسم بعد `--tool-name`.", got=command)
    try:
        sent = json.loads(options.get("--tool-args-json", ""))
    except ValueError:
        sent = None
    work.require(sent == arguments, "ضع الوسائط نصَّ JSON بعد `--tool-args-json`.", got=command)
    if token is None:
        work.require("--header" not in command, "لا ترسل ترويسة إن لم يوجد مفتاح.", got=command)
    else:
        header, _, value = options.get("--header", "").partition(":")
        right = header.lower() == "authorization" and value.strip() == f"Bearer {token}"
        work.require(
            right, "ضع بعد `--header` النص `Authorization: Bearer` ثم المفتاح.", got=command
        )
    return outcome
