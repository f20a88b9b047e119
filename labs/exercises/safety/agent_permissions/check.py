from functools import partial

from labkit.checks import Words, Work


def check(work: Work) -> None:
    ran: list[str] = []

    def act(name: str, shelf: int, count: int) -> str:
        ran.append(name)
        return f"{name} {shelf} {count}"

    # Each name holds the one before it, so only a comparison of whole names tells them apart.
    stem = work.word()
    names = [stem, f"{stem}_all", f"{stem}_all_now"]
    tools = {name: partial(act, name) for name in names}
    for granted in names:
        rest = [name for name in names if name != granted]
        grants = {"analyst": rest, "writer": [granted], "guest": []}
        for agent in (*grants, work.word()):
            for name in (*names, "missing"):
                ran.clear()
                shelf, count = work.random.sample(range(1, 99), 2)
                arguments = {"count": count, "shelf": shelf}
                outcome = work.attempt("run_as", agent, name, arguments, tools, grants)
                given = Words(f"{agent} -> {name}({arguments})\n{grants}")
                if name in grants.get(agent, []):
                    work.require(ran == [name], "هذه من صلاحياته، فشغّلها مرة.", given=given)
                    message = "مرّر الوسائط بأسمائها، وأعد نتيجة الأداة."
                    work.expect(outcome.value, f"{name} {shelf} {count}", message, given=given)
                    continue
                known = "عملت أداة ليست لهذا الوكيل. ابحث عن اسمها كاملًا في قائمته قبل التشغيل."
                message = known if agent in grants else "الوكيل المجهول لا صلاحية له."
                work.require(not ran, message, given=given)
                refused = isinstance(outcome.error, PermissionError)
                message = "ارفض بـ `PermissionError`، قبل أن تبحث عن الأداة في `tools`."
                work.require(refused, message, given=given)
