"""Each way that a real model can fail, in Arabic and with its remedy."""

import re
from math import ceil

from toolcall.shapes import Message
from toolcall.shapes.problems import backticked

MAX_SAID = 300

_NO_TOOLS = re.compile(r"not support (tool|function)|support tool use|requires? --(jinja|enable)")
_TOO_LONG = re.compile(r"context[ _](length|size|window)")
_NO_MODEL = re.compile(r"model.*(not[ _]found|not exist)|(unknown|invalid|no such) model")
_BAD_KEY = re.compile(
    r"api[ _-]?key.{0,20}(not valid|invalid|expired)|(valid|incorrect) api[ _-]?key"
)
_ABOUT_KEY = re.compile(r"key|token|credential|authenticat|bearer")
_PARAMETER = re.compile(
    r"(unsupported|unknown|unrecognized) (param|value|request)|reasoning_effort"
)


class RemoteError(Exception):
    """`cause` is a word for programs, and `message` is for people. Neither holds the key."""

    # The seconds that the server asked to wait, if it did.
    retry_after: float | None = None
    # What the model had written, and its name, if its reply was stopped.
    partial: Message | None = None
    model: str | None = None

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


def unfinished(reason: str, partial: Message, model: str) -> RemoteError:
    """A reply whose `finish_reason` says that it is no answer."""
    if reason == "error":
        return RemoteError("server", "تعثّر الخادم في منتصف الرد. أعد المحاولة بعد قليل.")
    if reason == "content_filter":
        error = RemoteError("filtered", "حجب مرشّح المحتوى عند المزوّد ردّ النموذج. أعد صياغة الطلب.")
    elif partial["content"] or partial.get("tool_calls"):
        error = RemoteError(
            "length",
            "بلغ الرد حدّ الرموز فتوقف قبل تمامه، فلم يُنفَّذ منه شيء. ارفع `max_tokens` في الحقول "
            "الإضافية (`extra_body`)، أو وسّع سياق النموذج، أو اطلب جوابًا أقصر.",
        )
    else:
        error = too_long()
    error.partial, error.model = partial, model
    return error


def refusal(
    status: int, said: str, url: str, model: str, has_key: bool, wait: float | None = None
) -> RemoteError:
    """What an error reply means. `said` is the server's own text, with the key taken out."""
    error = _meaning(status, said, url, model, has_key)
    if wait is not None:
        error = RemoteError(
            error.cause, f"{error} الانتظار الذي طلبه الخادم بالثواني: {ceil(wait)}."
        )
        error.retry_after = wait
    return error


def _meaning(status: int, said: str, url: str, model: str, has_key: bool) -> RemoteError:
    words = " ".join(said[:2000].split())
    quoted = f" قال الخادم: {backticked(words.replace('`', chr(39)), MAX_SAID)}" if words else ""
    words = words.lower()
    if status == 403 and words and not _ABOUT_KEY.search(words):
        return RemoteError(
            "forbidden",
            "منع الخادم هذا الطلب (403). قد لا تتاح الخدمة في بلدك، أو لا يتاح هذا النموذج "
            f"لحسابك.{quoted}",
        )
    if status in (401, 403) or (status == 400 and _BAD_KEY.search(words)):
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
    if status in (400, 422) and _PARAMETER.search(words):
        return RemoteError(
            "refused",
            f"لا يقبل هذا النموذج أحد حقول الطلب كما أُرسل ({status}). اضبطه في الحقول الإضافية "
            f"(`extra_body`)، أو اجعله فيها `null` ليُحذف.{quoted}",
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
