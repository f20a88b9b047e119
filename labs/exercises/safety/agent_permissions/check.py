from functools import partial

from labkit.checks import Words, Work


def check(work: Work) -> None:
    ran: list[str] = []

    def act(name: str, number: int) -> str:
        ran.append(name)
        return f"{name} {number}"

    tools = {name: partial(act, name) for name in ("read", "write", "send")}
    for _ in range(2):
        first, second, third = work.random.sample(sorted(tools), 3)
        grants = {"analyst": [first, second], "writer": [third], "guest": []}
        for agent in (*grants, "stranger"):
            for name in tools:
                ran.clear()
                number = work.random.randint(1, 99)
                outcome = work.attempt("run_as", agent, name, {"number": number}, tools, grants)
                given = Words(f"{agent} -> {name}\n{grants}")
                if name in grants.get(agent, []):
                    allowed = outcome.value == f"{name} {number}" and ran == [name]
                    work.require(allowed, "هذه من صلاحياته، فشغّلها مرة.", given=given)
                    continue
                known = "عملت أداة ليست لهذا الوكيل. افحص قبل التشغيل."
                message = known if agent in grants else "الوكيل المجهول لا صلاحية له."
                work.require(not ran, message, given=given)
                refused = isinstance(outcome.error, PermissionError)
                work.require(refused, "ارفض بـ `PermissionError`.", given=given)
