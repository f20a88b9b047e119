from labkit.checks import Words, Work

NAMES = ["get_weather", "pay_bill", "book_hotel", "order_taxi", "block_card"]
Pair = tuple[str | None, str | None]


def check(work: Work) -> None:
    for _ in range(3):
        a, b, c = work.random.sample(NAMES, 3)
        plain = "أعد أكثر الأخطاء تكرارًا: الأداة الصحيحة أولًا، ثم المختارة."
        absent = "غياب الأداة خطأ يُعدّ أيضًا، في أي من الطرفين."
        for _ in range(4):
            judge(work, {(a, b): 3, (b, a): 1, (c, a): 2}, (a, b), plain)
        judge(work, {(a, a): 5, (b, c): 2, (c, a): 1}, (b, c), "الإصابات ليست أخطاء، فلا تعدّها.")
        one_way = "عُدّ كل زوج بترتيبه، فالخطأ وعكسه خطآن مختلفان."
        judge(work, {(a, b): 2, (b, a): 2, (c, a): 3}, (c, a), one_way)
        judge(work, {(a, a): 2, (b, c): 1}, (b, c), "الخطأ الوحيد هو أكثر الأخطاء تكرارًا.")
        judge(work, {(a, None): 3, (b, c): 2}, (a, None), absent)
        judge(work, {(None, c): 3, (a, b): 2}, (None, c), absent)
        judge(work, {(a, a): 2, (None, None): 2}, None, "لا أخطاء هنا، فأعد `None`.")


def judge(work: Work, counts: dict[Pair, int], worst: Pair | None, message: str) -> None:
    pairs = [pair for pair, count in counts.items() for _ in range(count)]
    work.random.shuffle(pairs)
    rows = {f"طلب {number}": pair for number, pair in enumerate(pairs, start=1)}

    def choose(request: str) -> str | None:
        return rows[request][1]

    got = work.call("worst_pair", [(text, pair[0]) for text, pair in rows.items()], choose)
    given = Words("\n".join(f"{wanted} -> {chosen}" for wanted, chosen in pairs))
    work.expect(tuple(got) if isinstance(got, list) else got, worst, message, given=given)
