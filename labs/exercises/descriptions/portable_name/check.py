from string import ascii_letters, digits, punctuation

from labkit.checks import Work


def check(work: Work) -> None:
    got = work.call("is_portable", "get_time")
    work.require(isinstance(got, bool), "أعد `True` أو `False`. الدالة `bool` تحوّل ناتج المطابقة.")
    check_rules(work)
    for sign in (*punctuation, "\t", "é", "ж", "²", "\u200f"):
        for name, allowed in ((f"get{sign}it", sign in "_-"), (f"{sign}get", sign == "_")):
            message = "المسموح حروف لاتينية وأرقام و`_` و`-`. اذكر المسموح، لا الممنوع."
            work.expect_call("is_portable", name, returns=allowed, message=message)


def check_rules(work: Work) -> None:
    for _ in range(3):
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
