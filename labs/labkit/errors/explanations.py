"""Says in Arabic what an exception means, and what to try."""

import re
from difflib import get_close_matches

from labkit.worker.output import MAX_CHARACTERS

_KEYBOARD = {
    "،": "الفاصلة العربية «،» ليست فاصلة عند بايثون. اكتب `,` مكانها.",
    "؛": "الفاصلة المنقوطة العربية «؛» لا يعرفها بايثون. احذفها.",
    "؟": "علامة الاستفهام «؟» خارج علامتي التنصيص. ضعها داخل النص أو احذفها.",
    "٪": "علامة النسبة العربية «٪» لا يعرفها بايثون. اكتب `%` مكانها.",
    "٫": "الفاصلة العشرية العربية «٫» لا يعرفها بايثون. اكتب `.` مكانها.",
    "[٠-٩۰-۹]": "بايثون لا يقرأ الأرقام المشرقية في الشيفرة. اكتب `3` بدل «٣»، وهكذا.",
    "[“”‘’«»]": 'علامات التنصيص المزخرفة لا تفتح نصًا في بايثون. اكتب `"` المستقيمة مكانها.',
}

# For each exception class: patterns for its English message, tried in order. {0} is a group.
_RULES: dict[str, list[tuple[str, str]]] = {
    "OutputLimit": [
        (
            "",
            f"توقف التشغيل لأن الناتج تجاوز الحد، وهو {MAX_CHARACTERS} حرف."
            " ابحث عن `print` داخل حلقة لا تنتهي.",
        )
    ],
    "IndentationError": [
        ("expected an indented", "بعد السطر المنتهي بنقطتين يلزم سطر مزاح بأربع مسافات."),
        ("", "إزاحة هذا السطر لا توافق ما حوله. أزح أسطر الكتلة الواحدة بعدد واحد من المسافات."),
    ],
    "SyntaxError": [
        *((f"invalid character '{mark}'", text) for mark, text in _KEYBOARD.items()),
        ("non-printable character U.00A0", "في السطر مسافة غير عادية جاءت مع اللصق. أعد كتابتها."),
        (r"non-printable character (\S+)", "في السطر محرف خفي (`{0}`) جاء مع اللصق. احذفه."),
        ("'(.)' was never closed", "فتحت القوس `{0}` ولم تغلقه."),
        ("unmatched|does not match opening", "في السطر قوس إغلاق لا يقابله قوس فتح من نوعه."),
        ("unterminated", "بدأت نصًا بعلامة تنصيص ولم تغلقه بمثلها."),
        ("expected ':'", "ينقص السطرَ نقطتان `:` في آخره."),
        ("forgot a comma", "يبدو أن فاصلة `,` سقطت بين عنصرين."),
        ("meant '=='", "المقارنة تُكتب `==`، أما `=` فللإسناد."),
        ("'await' outside", "لا تُكتب `await` داخل دالة إلا إذا عُرّفت بـ `async def`."),
        ("", "لم يفهم بايثون هذا السطر. راجع الأقواس والفواصل والتنصيص فيه وفي الذي قبله."),
    ],
    "UnboundLocalError": [("'(.+?)'", "قرأت المتغير `{0}` داخل الدالة قبل أن تسند إليه قيمة.")],
    "NameError": [
        ("'(true|false|null)'", "`{0}` من كلمات JSON. في بايثون تكتب `True` و`False` و`None`."),
        ("'([\u0621-\u064a]+)'", "قرأ بايثون «{0}» اسمَ متغير. إن كانت نصًا فضعها بين علامتي تنصيص."),
        ("'(.+?)'", "الاسم `{0}` غير معرّف. عرّفه أو استورده قبل هذا السطر؛ كل تشغيل يبدأ من جديد."),
    ],
    "ModuleNotFoundError": [
        ("'(.+?)'", "الوحدة `{0}` ليست من مكتبات الدورة. راجع اسمها، أو شغّل الشيفرة على جهازك.")
    ],
    "ImportError": [
        ("", "الوحدة موجودة، وليس فيها هذا الاسم. راجع هجاءه والوحدة التي تستورده منها.")
    ],
    "JSONDecodeError": [
        (r"line (\d+) column (\d+)", "النص ليس JSON سليمًا: الخلل في سطره {0} عند العمود {1}.")
    ],
    "ValidationError": [("", "رفض التحقق هذه القيم. رسالة المكتبة تسمّي الحقل وسبب الرفض.")],
    "SchemaError": [("", "المخطط نفسه غير صالح. رسالة المكتبة تسمّي الكلمة المخالفة.")],
    "KeyError": [("(.+)", "ليس في القاموس مفتاح `{0}`. اطبع القاموس لترى مفاتيحه.")],
    "IndexError": [("", "طلبت عنصرًا بعد آخر القائمة. العدّ يبدأ من 0، وقد تكون القائمة فارغة.")],
    "AttributeError": [
        ("'NoneType'", "القيمة هنا `None`. ربما جاءت من دالة ينقصها `return`."),
        ("'dict' .* '(.+?)'", 'هذا قاموس، وتُقرأ قيمه بالأقواس: `["{0}"]`.'),
        ("attribute '(.+?)'", "ليس لهذه القيمة خاصية اسمها `{0}`. راجع الاسم ونوع القيمة."),
    ],
    "TypeError": [
        ("'NoneType'", "القيمة هنا `None`. ربما جاءت من دالة ينقصها `return`."),
        ("ellipsis", "بقيت النقاط `...` في الشيفرة. اكتب حلّك مكانها."),
        (
            r"string indices|after \*\* must be a mapping, not str",
            "هذا نص وليس قاموسًا. إن كان JSON فحوّله أولًا بـ `json.loads`.",
        ),
        ("'coroutine'", "هذه دالة غير متزامنة، فاكتب `await` قبل استدعائها."),
        ("missing .* arguments?: (.+)", "استدعيت الدالة دون وسائط تحتاجها: `{0}`."),
        ("unexpected keyword argument '(.+?)'", "الدالة لا تقبل وسيطًا اسمه `{0}`."),
        ("positional argument", "عدد الوسائط في الاستدعاء لا يوافق تعريف الدالة."),
        ("not JSON serializable", "JSON لا يعرف هذا النوع. حوّله إلى نص أو عدد أو قائمة أو قاموس."),
        ("not callable", "وضعت قوسي الاستدعاء بعد قيمة ليست دالة."),
        ("", "العملية لا تناسب نوع القيمة، كجمع نص مع عدد. اطبع نوعها بـ `type`."),
    ],
    "ZeroDivisionError": [("", "قسمت على صفر. افحص المقسوم عليه قبل القسمة.")],
    "ValueError": [("", "تلقّت الدالة قيمة لا تقبلها. آخر سطر في الرسالة يذكر السبب.")],
    "RecursionError": [("", "دالة تستدعي نفسها بلا نهاية. أضف شرطًا يوقفها.")],
    "MemoryError": [("", "نفدت الذاكرة. ابحث عن قائمة أو نص يكبر بلا حد.")],
    "FileNotFoundError": [("", "لا ملف بهذا المسار. الشيفرة هنا لا ترى ملفات جهازك.")],
    "AssertionError": [("", "الشرط المكتوب بعد `assert` لم يصدق.")],
    "NotImplementedError": [("", "هذا الجزء لم يُكتب بعد.")],
    "DatabaseError": [("", "رفضت قاعدة البيانات الاستعلام. راجع صياغته وأسماء الجداول والأعمدة.")],
    "SystemExit": [("", "أنهت الشيفرة نفسها باستدعاء `exit`.")],
}
_ARABIC_SENTENCE = re.compile(r"[\u0621-\u064a]{2,} +[\u0621-\u064a]{2,}")
_OUR_PACKAGES = ("toolcall", "labkit", "labworld")


def explain(error: BaseException, code: str = "") -> str:
    message = _message(error)[:2000]
    if _raised_by_us(error) and _ARABIC_SENTENCE.search(message):
        return message
    for kind in type(error).__mro__:
        for pattern, text in _RULES.get(kind.__name__, []):
            if found := re.search(pattern, message):
                groups = (group[:80] for group in found.groups())
                return text.format(*groups) + _suggestion(error, code)
    return f"توقفت الشيفرة بخطأ من نوع `{type(error).__name__}`. آخر سطر في الرسالة يذكر سببه."


def _message(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:  # A learner's own __str__ can fail too.
        return ""


def _raised_by_us(error: BaseException) -> bool:
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    module = frame.tb_frame.f_globals.get("__name__", "") if frame else ""
    return str(module).startswith(_OUR_PACKAGES)


def _suggestion(error: BaseException, code: str) -> str:
    if type(error) is not NameError or not error.name:
        return ""
    names = {"print", *re.findall(r"[A-Za-z_]\w*", code)} - {error.name}
    nearest = get_close_matches(error.name, names, n=1, cutoff=0.75)
    return f" هل تقصد `{nearest[0]}`؟" if nearest else ""
