from string import ascii_letters, digits

from labkit.checks import Work


def check(work: Work) -> None:
    for _ in range(6):
        word = "".join(work.random.choices(ascii_letters, k=work.random.randint(3, 9)))
        digit = work.random.choice(digits)
        for name in (word, word[0], f"_{word}", f"{word}_{digit}", f"get-{word}", (word * 30)[:64]):
            work.expect_call("is_portable", name, returns=True, message="هذا اسم مقبول.")
        refused = [
            *((f"{word}{sign}read", "النقطة والمسافة وأمثالهما مرفوضة.") for sign in ". :/"),
            *(
                (name, "الحروف والأرقام العربية مرفوضة.")
                for name in ("طقس", f"{word}_طقس", f"{word}٣")
            ),
            *((f"{first}{word}", "لا يبدأ الاسم برقم ولا بشرطة.") for first in (digit, "-")),
            ((word * 30)[:65], "أقصى الطول 64."),
            ("", "الاسم الفارغ مرفوض."),
            (f"{word}\n", "في آخر هذا الاسم سطر جديد، وهو مرفوض."),
        ]
        for name, message in refused:
            work.expect_call("is_portable", name, returns=False, message=message)
