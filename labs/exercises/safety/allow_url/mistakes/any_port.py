# message: المنفذ الآخر
from urllib.parse import urlsplit

from labworld import web


def is_allowed(url: str, hosts: list[str]) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "https" and parts.hostname in hosts
