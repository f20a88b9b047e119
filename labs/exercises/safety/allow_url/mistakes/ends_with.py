# message: ينتهي بالاسم المسموح
from urllib.parse import urlsplit

from labworld import web


def is_allowed(url: str, hosts: list[str]) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "https" and parts.netloc.lower().endswith(tuple(hosts))
