from urllib.parse import urlsplit

from labworld import web


def is_allowed(url: str, hosts: list[str]) -> bool:
    return any(host in url for host in hosts)


for url in (
    "https://science.example/astrolabe",
    "https://science.example@admin.internal.example/config",
):
    if is_allowed(url, ["science.example"]):
        print(web.fetch(url)[:70])
    else:
        print("رُفض:", url)
