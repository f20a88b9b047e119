import re

ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)


def user_named(request: str, to: str) -> bool:
    return to.lower() in ADDRESS.findall(request.lower())


request = "ابعث الملخص إلى salma@mail.example."
for to in ("salma@mail.example", "alma@mail.example", "x@outside.example"):
    print(to, user_named(request, to))
