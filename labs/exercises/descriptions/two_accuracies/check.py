from math import isclose

from labkit.checks import Words, Work

NAMES = ["get_weather", "pay_bill", "book_hotel"]
PARTS = ["الحالات التي تحتاج إلى أداة", "الحالات التي لا تحتاج إلى أداة"]


def check(work: Work) -> None:
    for sizes in [(7, 3), (6, 4), (9, 5), (3, 0), (0, 3), (0, 0)]:
        labels = [*work.random.choices(NAMES, k=sizes[0]), *[None] * sizes[1]]
        work.random.shuffle(labels)
        rows = [
            (f"طلب {number}", label, work.random.choice([label, label, None, *NAMES]))
            for number, label in enumerate(labels, start=1)
        ]
        judge(work, rows)
    hit, miss = ("طلب 1", NAMES[0], NAMES[0]), ("طلب 2", NAMES[1], None)
    judge(work, [hit, miss, hit])


def judge(work: Work, rows: list[tuple[str, str | None, str | None]]) -> None:
    asked = []

    def choose(request: str) -> str | None:
        asked.append(request)
        return next(got for text, _, got in rows if text == request)

    shares = work.call("accuracy", [(text, label) for text, label, _ in rows], choose)
    given = Words("\n".join(f"{label} -> {got}" for _, label, got in rows) or "[]")
    work.require(isinstance(shares, tuple | list) and len(shares) == 2, "أعد زوجًا من نسبتين.")
    for is_idle, share in enumerate(shares):
        hits = [label == got for _, label, got in rows if (label is None) == is_idle]
        if not hits:
            work.expect(share, None, "القسم الخالي نسبته `None`، فلم يُقَس فيه شيء.", given=given)
            continue
        wanted = sum(hits) / len(hits)
        is_right = isinstance(share, int | float) and isclose(share, wanted)
        message = f"نسبة {PARTS[is_idle]} غير صحيحة. اقسم إصاباتها على عددها هي، بلا تقريب."
        work.require(is_right, message, given=given, expected=wanted, got=share)
    message = "اسأل النموذج عن كل طلب مرة واحدة."
    work.require(len(asked) <= len(rows), message, given=given, expected=len(rows), got=len(asked))
