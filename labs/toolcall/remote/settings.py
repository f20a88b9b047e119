"""Reads an address, a name, a key and a time limit as people type and paste them.

No message here repeats what was typed, since a key may have been pasted into the wrong field.
"""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlsplit

from toolcall.remote.errors import RemoteError

MAX_CHARACTERS = 4000
MAX_SECONDS = 3600

_EXAMPLE = "مثل `http://localhost:11434/v1`"
_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?|[0-9a-f]*:[0-9a-f:.]+")
# Numeric addresses and the names of a home network seldom have a certificate.
_NEARBY = re.compile(r"[^.]+|[\d.]+|.+\.(localhost|local|lan|internal)")
# What gets copied from a server's documentation in place of its base address.
_OTHER_PAGE = re.compile(r"/(models|responses|api/(chat|generate|tags))$", re.IGNORECASE)


def read_address(address: str) -> str:
    """The address that a chat request is posted to."""
    text = _plain(address).replace(" ", "").replace("٫", ".").replace("\\", "/")
    if not text:
        raise RemoteError("address", f"اكتب عنوان الخادم، {_EXAMPLE}.")
    text = re.sub(r"(?i)^(https?)(:/*|//)", r"\1://", text)
    unreadable = RemoteError("address", f"لا يمكن قراءة العنوان. اكتبه بحروف لاتينية، {_EXAMPLE}.")
    try:
        parts = urlsplit(text if "://" in text else f"//{text.lstrip('/')}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise unreadable from None
    if parts.scheme not in ("", "http", "https"):
        raise RemoteError("address", f"يبدأ العنوان بـ `http://` أو `https://`، {_EXAMPLE}.")
    if "@" in parts.netloc or not re.fullmatch(r"(api-version=[\w.-]+)?", parts.query, re.ASCII):
        raise RemoteError(
            "address", "احذف من العنوان ما قبل `@` وما بعد `?`. للمفتاح مكان خاص به غير العنوان."
        )
    if not _NAME.fullmatch(host) or host.isdigit():
        raise unreadable
    scheme = parts.scheme or ("http" if _NEARBY.fullmatch(host) and port != 443 else "https")
    # Servers print 0.0.0.0 as they start, but browsers refuse to call it.
    host = "127.0.0.1" if host == "0.0.0.0" else f"[{host}]" if ":" in host else host
    base = _base(parts.path, host.endswith(".azure.com"))
    url = f"{scheme}://{host}{f':{port}' if port else ''}{base}/chat/completions"
    return f"{url}?{parts.query}" if parts.query else url


def _base(path: str, on_azure: bool) -> str:
    path = quote(re.sub("/+", "/", path).rstrip("/"), safe="/%:@")
    base, whole = re.subn(r"(?i)/chat/completions$", "", path)
    if "/openai/deployments/" in base or (on_azure and base == "/models"):
        return base
    base = re.sub(r"/V(?=\d)", "/v", _OTHER_PAGE.sub("", base))
    if on_azure and not base:
        return "/openai/v1"
    return base if (whole and base) or re.search(r"/v\d", base) else f"{base}/v1"


def read_name(model: str) -> str:
    if name := _plain(model):
        return name
    raise RemoteError("settings", "اكتب اسم النموذج كما يعرفه الخادم، مثل `qwen3:8b`.")


def read_key(api_key: str | None) -> str:
    key = re.sub(r"(?i)^bearer ", "", _plain(api_key))
    if key.isascii():
        return key
    raise RemoteError("settings", "في المفتاح حروف غير لاتينية. انسخه من جديد، وحده.")


def read_seconds(timeout: float | str) -> float:
    text = _plain(timeout).replace("٫", ".")
    if re.fullmatch(r"\d+(\.\d+)?", text) and 0 < float(text) <= MAX_SECONDS:
        return float(text)
    raise RemoteError("settings", f"المهلة عدد من الثواني، أكبر من 0 ولا يزيد على {MAX_SECONDS}.")


def read_extra(extra: Mapping[str, Any] | str | None) -> dict[str, Any]:
    """More fields for each request: a mapping, or a JSON object with or without its braces."""
    fields: Any = extra or {}
    if isinstance(extra, str):
        text = re.sub(r"^[\s\ufeff\u200e\u200f]+|[\s\u200e\u200f,]+$", "", extra)
        try:
            fields = json.loads(text if text.startswith("{") else f"{{{text}}}")
        except (ValueError, RecursionError):
            fields = None
    if not isinstance(fields, Mapping):
        raise RemoteError(
            "settings",
            'الحقول الإضافية كائن JSON، مثل `{"reasoning_effort": "none"}`. اكتبه بعلامات تنصيص '
            "مستقيمة مزدوجة وأرقام لاتينية.",
        )
    if taken := sorted(fields.keys() & {"model", "messages", "tools"}):
        raise RemoteError("settings", f"الحقل `{taken[0]}` يُرسل تلقائيًا. احذفه من الحقول الإضافية.")
    return dict(fields)


def _plain(value: object) -> str:
    """Without direction marks, outer spaces and quotes, and with Western digits."""
    text = "" if value is None else str(value)
    if len(text) > MAX_CHARACTERS:
        raise RemoteError("settings", f"إحدى القيم أطول من الحد، وهو {MAX_CHARACTERS} حرف.")
    letters = (
        str(unicodedata.decimal(letter, letter))
        for letter in " ".join(unicodedata.normalize("NFKC", text).split())
        if letter.isprintable()
    )
    return "".join(letters).strip(" \"'`«»“”<>")
