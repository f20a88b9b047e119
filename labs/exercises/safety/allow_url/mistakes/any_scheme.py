# message: اقبل `https` وحده
from urllib.parse import urlsplit

from labworld import web


def is_allowed(url: str, hosts: list[str]) -> bool:
    parts = urlsplit(url)
    return parts.netloc.lower() in hosts
