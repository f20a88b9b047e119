"""An allowlist for the addresses that a model asks to open. It only reads the string.

Check each redirect again before following it: an allowed host can point anywhere.
"""

from collections.abc import Collection
from urllib.parse import urlsplit

from toolcall import ToolError
from toolcall.guards.allowlists import names

MAX_URL_CHARS = 2000


def check_url(url: str, hosts: Collection[str], *, schemes: Collection[str] = ("https",)) -> str:
    """Return `url` if its scheme and its whole host are allowed, or refuse.

    A subdomain or a port is allowed only when listed, as in "docs.site.example:8443".
    """
    hosts, schemes = names(hosts), names(schemes)
    url = url.strip()
    if len(url) > MAX_URL_CHARS:
        raise ToolError(f"العنوان أطول من الحد المسموح ({MAX_URL_CHARS} حرف).")
    # Parsers disagree about these characters, so the host we check might not be the one opened.
    if not url.isprintable() or " " in url or "\\" in url:
        raise ToolError("في العنوان مسافة أو شرطة مائلة عكسية أو محرف غير مرئي.")
    try:
        parts = urlsplit(url)
    except ValueError:
        raise ToolError("صيغة العنوان غير صحيحة.") from None
    if parts.scheme not in schemes:
        starts = " أو ".join(f"`{scheme}://`" for scheme in schemes)
        raise ToolError(f"يجب أن يبدأ العنوان بـ {starts}.")
    # Comparing all of netloc also refuses "allowed.example@other.example".
    if not parts.netloc.isascii() or parts.netloc.lower() not in {host.lower() for host in hosts}:
        listed = "، ".join(f"`{host}`" for host in sorted(hosts)) or "لا شيء"
        raise ToolError(f"هذا الموقع ليس في قائمة السماح. المسموح: {listed}.")
    return url
