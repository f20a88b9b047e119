"""Names, in Arabic, the cause of a JSON syntax error."""

import json
import re

from toolcall.shapes.problems import backticked

# The closing quote is optional so that a scan never starts again inside an unclosed string.
STRING = r'"(?:[^"\\]++|\\.)*+"?'

CUT_OFF = "انتهى النص قبل أن يكتمل، فلعله انقطع أو نقصه قوس إغلاق."
TRAILING_COMMA = "فاصلة زائدة قبل قوس الإغلاق؛ احذفها."

# What the text looks like at the error, and the cause. {found} is the matched text.
SLIPS = (
    (r"[“”„«»‘’]", 'علامة الاقتباس {found} لا تصلح في JSON؛ استعمل العلامة المستقيمة `"`.'),
    (r"'", 'علامة الاقتباس المفردة لا تصلح في JSON؛ استعمل المزدوجة `"`.'),
    (r"[،؛]", "الفاصلة العربية {found} لا تفصل بين القيم في JSON؛ استعمل الفاصلة `,`."),
    (r"[٠-٩۰-۹]+", "العدد {found} مكتوب بأرقام لا يقبلها JSON؛ استعمل الأرقام `0-9`."),
    (r"٫", "الفاصلة العشرية {found} لا تصلح في JSON؛ استعمل النقطة `.`."),
    (r"(True|False|None)\b", "{found} من لغة بايثون؛ في JSON نكتب `true` و`false` و`null`."),
    (r"//|/\*|#", "لا يقبل JSON التعليقات؛ احذف التعليق."),
    (r"```", "النص محاط بسياج Markdown؛ أرسل JSON وحده."),
)

# Python's own message, by its beginning, and the cause.
EXPECTATIONS = (
    ("Expecting property name", 'المتوقع هنا اسم خاصية بين علامتي اقتباس `"`، لكن جاء {found}.'),
    ("Expecting ':'", "المتوقع هنا `:` بعد اسم الخاصية، لكن جاء {found}."),
    ("Expecting ','", "المتوقع هنا فاصلة `,` أو قوس إغلاق مناسب، لكن جاء {found}."),
    ("Extra data", "اكتملت القيمة ثم جاء بعدها نص زائد: {found}."),
    ("", 'المتوقع هنا قيمة، لكن جاء {found}. تُكتب النصوص بين علامتي اقتباس `"`.'),
)


def cause_of(error: json.JSONDecodeError) -> tuple[int, str]:
    """Where the fault is, and what it is."""
    position = error.pos
    before, rest = error.doc[:position].rstrip(), error.doc[position:]
    if error.msg.startswith("Unterminated string"):
        if curly := re.search("[“”]", rest):
            return position + curly.start(), SLIPS[0][1].format(found=backticked(curly[0]))
        return position, 'يبدأ هنا نص بلا علامة إغلاق `"`، فلعله انقطع قبل أن يكتمل.'
    if error.msg.startswith("Invalid control"):
        return position, 'سطر جديد أو محرف تحكم داخل نص؛ أغلق النص بعلامة `"` أو اكتب `\\n`.'
    if error.msg.startswith("Invalid \\"):
        return (
            position,
            "بعد الشرطة المائلة `\\` ما لا يعرفه JSON؛ لكتابة الشرطة نفسها ضاعفها: `\\\\`.",
        )
    if not rest.strip(" \t\r\n") or any(
        word.startswith(rest) for word in ("true", "false", "null")
    ):
        return len(error.doc), CUT_OFF
    # Python points at the comma from version 3.13, and at the bracket before that.
    if re.match(r",\s*[\]}]", rest):
        return position, TRAILING_COMMA
    if before.endswith(",") and rest[0] in "]}":
        return len(before) - 1, TRAILING_COMMA
    if not rest[0].isprintable():
        return position, f"هنا محرف غير مرئي رمزه `U+{ord(rest[0]):04X}`؛ احذفه."
    for pattern, cause in SLIPS:
        if match := re.match(pattern, rest):
            return position, cause.format(found=backticked(match[0]))
    cause = next(cause for start, cause in EXPECTATIONS if error.msg.startswith(start))
    return position, cause.format(found=backticked(rest.partition("\n")[0].rstrip(), limit=20))
