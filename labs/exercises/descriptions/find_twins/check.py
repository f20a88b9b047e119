from labkit.checks import Work


def check(work: Work) -> None:
    def expect(own: list[str], others: list[list[str]], same: int, message: str) -> None:
        """The first `same` of the other tools are the twins."""
        name, *names = (f"{work.word()}_{n}" for n in range(len(others) + 1))
        entries = [(name, own), *zip(names, others, strict=True)]
        for tools in (dict(entries), dict(reversed(entries))):
            got = work.call("twins", tools, name)
            work.require(isinstance(got, list), "أعد قائمة من أسماء الأدوات.")
            work.require(name not in got, "لا تعدّ الأداة نفسها بين شبيهاتها.")
            work.require(sorted(got) == sorted(names[:same]), message, expected=names[:same])

    a, b, c = (f"{work.word()}_{n}" for n in range(3))
    expect([a], [[b]], 0, "لا تعد أداة تختلف أسماء وسائطها.")
    expect([a], [[a], [a], [b]], 2, "أعد كل أداة لها الوسائط نفسها.")
    expect([a, b, c], [[c, a, b]], 1, "ترتيب الوسائط لا يهم.")
    expect([a, b], [[a], [a, b, c], [a, c]], 0, "اشترط الوسائط نفسها، بلا زيادة ولا نقص.")
    expect([], [[], [a]], 1, "الأداتان اللتان بلا وسائط متشابهتان أيضًا.")
