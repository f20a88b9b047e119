"""What is right on a computer and fails in the browser's Python, through no fault of the code."""

import re
import sys

from labkit.errors.python import Rules

_AT_HOME = " شغّل هذه الشيفرة على جهازك."
_NO_OPENSSL = "`{0}` يحتاج إلى OpenSSL، وليست في بايثون المتصفح." + _AT_HOME
_NO_SYSTEM = "`{0}` يحتاج إلى نظام تشغيل، ولا يوفّره المتصفح." + _AT_HOME
_SYSTEM_CALLS = r"fork\w*|alarm|setitimer|pause|getloadavg|sched_\w+|mkfifo|sig\w*wait\w*"

RULES: Rules = {
    "AttributeError": [
        ("'hashlib' .* '(pbkdf2_hmac|scrypt)'", _NO_OPENSSL),
        (f"'(?:os|signal)' .* '({_SYSTEM_CALLS})'", _NO_SYSTEM),
    ],
    "ImportError": [
        ("'(pbkdf2_hmac|scrypt)' from 'hashlib'", _NO_OPENSSL),
        (f"'({_SYSTEM_CALLS})' from '(?:os|signal)'", _NO_SYSTEM),
        ("'(window|document)' from 'js'", "تعمل الشيفرة هنا بمعزل عن الصفحة، فلا تصل إلى `{0}`."),
    ],
    "KeyError": [
        (
            "^'([A-Z_]+_(?:KEY|TOKEN))'$",
            "لا مفتاح اسمه `{0}`. إن كان من متغيرات البيئة فالشيفرة هنا لا ترى متغيرات جهازك.",
        )
    ],
    "ValueError": [("unsupported hash type (ripemd160|sm3|sha512_2..)", _NO_OPENSSL)],
    "OSError": [
        (
            "Function not implemented|Not supported",
            "تحتاج هذه العملية إلى نظام تشغيل، ولا يوفّره المتصفح." + _AT_HOME,
        )
    ],
}


def missing_module(error: BaseException) -> str | None:
    if not isinstance(error, ModuleNotFoundError):
        return None
    named = re.search(r"'(\w+)'", str(error))
    if not named or named[1] not in sys.stdlib_module_names:
        return None
    return (
        f"الوحدة `{named[1].lstrip('_')}` من مكتبة بايثون القياسية، لكنها ليست في بايثون المتصفح."
        + _AT_HOME
    )
