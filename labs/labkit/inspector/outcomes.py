"""Says how a request ended, and why, from the messages that passed."""

import json
from typing import Any

from labkit.inspector.messages import code_meaning, json_fault, needs_input, read_line

MAX_TEXT_CHARACTERS = 4000

# Words in the SDK's own errors, and what they mean for the learner.
_CAUSES = {
    "Unknown tool": "لا أداة بهذا الاسم. تريد المواصفة هنا خطأ بروتوكول، وتعيد الحزمة خطأ أداة.",
    "validation error": "خالفت الوسائط مخطط الأداة، فلم تعمل دالتها. النص يسمّي الحقل.",
    "envelope key": "يحمل كل طلب في الإصدار `2026-07-28` إصداره وقدرات العميل في `_meta`.",
    "before initialization": "الطلب بلا `_meta` لا يُقبل إلا بعد المصافحة.",
    "handshake protocol era": "افتُتح هذا الاتصال بالمصافحة، فلا يقبل طلبات الإصدار `2026-07-28`.",
    "handshake is not accepted": "يعمل هذا الاتصال بالإصدار `2026-07-28`، ولا مصافحة فيه.",
    "no back-channel": (
        "طلبك سليم، لكن الأداة أرسلت طلبًا إلى العميل، كما تفعل `ctx.elicit`، ولا يرسل الخادم"
        " طلبات في الإصدار `2026-07-28`. فيه تُطلب المدخلات بـ `Resolve` و`Elicit`."
    ),
    **dict.fromkeys(
        ("Elicitation not supported", "elicitation capability"),
        "طلبك سليم، لكن الأداة تسأل المستخدم. فعّل «يجيب عن أسئلة الخادم» ثم أعد الطلب.",
    ),
    **dict.fromkeys(
        ("Sampling not supported", "List roots not supported"),
        "طلبك سليم، لكن الأداة طلبت من العميل ما لا يدعمه عميل المفتّش.",
    ),
    "match the requested schema": "خالف جوابك مخطط السؤال. أعد الطلب، واملأ الحقول المطلوبة.",
    "elicitation was": "لم يوافق المستخدم على السؤال، فلم تعمل دالة الأداة.",
}
ASKED = "لم ينتهِ الطلب: يسأل الخادم المستخدم، وينتظر المفتّش جوابك."
NO_QUESTION = "لا سؤال ينتظر جوابًا، فقد بدأ الخادم من جديد. أعد الطلب."
_INCOMPLETE = "لم ينتهِ الطلب. أعده بمعرّف جديد، ومعه `inputResponses` و`requestState`."
_CRASHED = "رفعت شيفرة الخادم استثناءً. لا يصل نصه إلى العميل، ويعرضه لك المفتّش هنا."


def outcome(lines: list[tuple[Any, str]], waited: float | None, crashed: bool) -> dict[str, Any]:
    """`lines` begin with the request. `waited` is set if it was given up on."""
    if waited is not None:
        return said(
            "warn",
            f"لم يردّ الخادم في المهلة ({waited:g} ث)، فأُلغي الطلب وبقي الخادم يعمل. "
            "ابحث في الدالة عن `await` ينتظر ما لا يأتي.",
        )
    sent = next((line for sender, line in lines if sender == "client"), "")
    answers = (read_line(line) for sender, line in lines if sender == "server")
    replies = [message for message in answers if "method" not in message]
    reply = next((message for message in replies if not needs_input(message)), None)
    if reply is None:
        return said("good", _INCOMPLETE) if replies else _silence(sent)
    if error := reply.get("error"):
        text = str(error.get("message"))
        why = _CRASHED if crashed else _cause(text) or code_meaning(error)
        return said("bad", f"خطأ بروتوكول `{error.get('code')}`. {why}", text)
    result = reply["result"]
    text = _content(result)
    if result.get("isError"):
        why = _CRASHED if crashed else _cause(text) or "هذا ما سيقرؤه النموذج."
        return said("bad", f"خطأ أداة `isError`. {why}", text)
    return said("good", "نجح الطلب.", text)


def _silence(sent: str) -> dict[str, Any]:
    if "method" in read_line(sent):
        return said("good", "الرسالة بلا `id` إشعار، ولا يردّ الخادم على الإشعارات.")
    if fault := json_fault(sent):
        return said(
            "bad",
            f"{fault} يريد JSON-RPC هنا الخطأ `-32700`، لكن الحزمة تهمل السطر عبر stdio ولا تردّ.",
        )
    return said("bad", "لم يردّ الخادم، فليست الرسالة طلبًا. الطلب كائن واحد فيه `id` و`method`.")


def _cause(text: str) -> str | None:
    return next((why for words, why in _CAUSES.items() if words in text), None)


def _content(result: dict[str, Any]) -> str:
    blocks = [
        *result.get("content", []),
        *result.get("contents", []),
        *(message["content"] for message in result.get("messages", [])),
    ]
    return "\n".join(
        block["text"] if "text" in block else json.dumps(block, ensure_ascii=False)[:200]
        for block in blocks
    )


def said(tone: str, message: str, text: str = "") -> dict[str, Any]:
    shown = text if len(text) <= MAX_TEXT_CHARACTERS else f"{text[:MAX_TEXT_CHARACTERS]}…"
    return {"tone": tone, "message": message, "text": shown}
