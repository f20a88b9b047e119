"""Each way that a real model can fail, in Arabic and with its remedy."""

import re

from toolcall.shapes.problems import backticked

MAX_SAID = 300

_NO_TOOLS = re.compile(r"not support (tool|function)|support tool use|requires? --(jinja|enable)")
_TOO_LONG = re.compile(r"context[ _](length|size|window)")
_NO_MODEL = re.compile(r"model.*(not[ _]found|not exist)|(unknown|invalid|no such) model")


class RemoteError(Exception):
    """`cause` is a word for programs, and `message` is for people. Neither holds the key."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(cause, message)
        self.cause = cause
        self.message = message

    def __str__(self) -> str:
        return self.message


def unreachable(url: str) -> RemoteError:
    return RemoteError(
        "unreachable",
        f"لا يردّ أي خادم على العنوان {backticked(url, MAX_SAID)}. تأكد من أن الخادم يعمل، "
        "ومن العنوان "
        "ورقم المنفذ: منفذ Ollama المعتاد `11434`، ومنفذ llama.cpp المعتاد `8080`.",
    )


def timed_out(seconds: float) -> RemoteError:
    return RemoteError(
        "timeout",
        f"انتهت المهلة قبل أن يكتمل رد النموذج (المهلة بالثواني: {seconds:g}). قد يكون الخادم "
        "مشغولًا بتحميله، فأعد المحاولة، أو زد المهلة، أو اختر نموذجًا أصغر.",
    )


def malformed(why: str) -> RemoteError:
    return RemoteError(
        "malformed",
        f"وصل من الخادم رد لا يمكن فهمه: {why}. تأكد من أن العنوان لواجهة متوافقة مع OpenAI، "
        "وهي تنتهي عادةً بـ `/v1`، ثم أعد المحاولة.",
    )


def too_long(quoted: str = "") -> RemoteError:
    return RemoteError(
        "context",
        "لم يتسع سياق النموذج للمحادثة والرد. قلّل الأدوات أو اختصر نتائجها، أو وسّع السياق: "
        f"بالمتغير `OLLAMA_CONTEXT_LENGTH` في Ollama، وبالخيار `-c` في llama.cpp.{quoted}",
    )


def refusal(status: int, said: str, url: str, model: str, has_key: bool) -> RemoteError:
    """What an error reply means. `said` is the server's own text, with the key taken out."""
    words = " ".join(said[:2000].split())
    quoted = f" قال الخادم: {backticked(words.replace('`', chr(39)), MAX_SAID)}" if words else ""
    words = words.lower()
    if status in (401, 403):
        # Never quoted: providers repeat a part of the key here.
        wrong = "رفض الخادم المفتاح ({}). انسخه كاملًا من جديد، وتأكد من أنه صالح لهذا النموذج."
        absent = "يطلب الخادم مفتاحًا ({}). أدخل المفتاح الذي أعطاك إياه مزوّد النموذج."
        return RemoteError("key", (wrong if has_key else absent).format(status))
    if status in (402, 429):
        return RemoteError(
            "rate",
            f"تجاوزت حدّ الطلبات أو نفد رصيدك ({status}). انتظر قليلًا ثم أعد المحاولة، "
            f"وإن تكرر الرفض فراجع حصتك عند المزوّد.{quoted}",
        )
    if _NO_TOOLS.search(words):
        return RemoteError(
            "tools",
            f"النموذج {backticked(model)} لا يستدعي الأدوات على هذا الخادم. اختر نموذجًا يدعمها، "
            f"وشغّل llama.cpp بالخيار `--jinja`.{quoted}",
        )
    if status == 413 or _TOO_LONG.search(words):
        return too_long(quoted)
    if _NO_MODEL.search(words):
        return RemoteError(
            "model",
            f"ليس في الخادم نموذج باسم {backticked(model)}. اكتب الاسم كما يعرضه الخادم. في Ollama "
            f"يعرض `ollama list` الأسماء، وينزّل `ollama pull` نموذجًا جديدًا.{quoted}",
        )
    if status in (404, 405, 501) or 300 <= status < 400:
        return RemoteError(
            "address",
            f"ردّ الخادم، لكن واجهة المحادثة ليست في {backticked(url, MAX_SAID)} ({status}). "
            "انسخ العنوان من توثيق الخادم، وهو ينتهي عادةً بـ `/v1`.",
        )
    if 400 <= status < 500:
        return RemoteError(
            "refused",
            f"رفض الخادم الطلب ({status}). راجع اسم النموذج وتعريفات الأدوات والرسائل.{quoted}",
        )
    return RemoteError(
        "server",
        f"تعثّر الخادم ({status}). أعد المحاولة بعد قليل، وإن تكرر الخطأ فاقرأ سجلّه.{quoted}",
    )
