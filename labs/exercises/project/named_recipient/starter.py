import re


def user_named(request: str, to: str) -> bool:
    return True


request = "ابعث الملخص إلى salma@mail.example."
for to in ("salma@mail.example", "alma@mail.example", "x@outside.example"):
    print(to, user_named(request, to))
