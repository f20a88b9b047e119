from urllib.parse import urlsplit

from labworld import web


def is_allowed(url: str, hosts: list[str]) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "https" and parts.netloc.lower() in hosts


for url in (
    "https://science.example/astrolabe",
    "https://science.example@admin.internal.example/config",
):
    if is_allowed(url, ["science.example"]):
        print(web.fetch(url)[:70])
    else:
        print("رُفض:", url)
