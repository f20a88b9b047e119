from copy import deepcopy
from typing import Any

from labkit.checks import Work

EXCHANGE = ["user", "assistant", "tool", "assistant"]


def written(work: Work, roles: list[str]) -> list[dict[str, Any]]:
    return [{"role": role, "content": work.word()} for role in roles]


def check(work: Work) -> None:
    for systems, earlier, roles, message in (
        (1, 1, ["user"], "الترتيب: رسالة النظام، ثم التاريخ، ثم الطلب الحالي."),
        (1, 2, EXCHANGE[:3], "ضع التاريخ كله قبل سؤال المستخدم، وأبقِ ما بعد السؤال بترتيبه."),
        (0, 1, EXCHANGE[:3], "ليس هنا رسالة نظام، فالتاريخ أول القائمة."),
        (2, 1, ["user"], "هنا رسالتا نظام، وكلتاهما تسبق التاريخ."),
        (1, 0, ["user"], "التاريخ فارغ، فتبقى الرسائل كما هي."),
    ):
        system, current = written(work, ["system"] * systems), written(work, roles)
        history = written(work, EXCHANGE * earlier)
        given = [system + current, history]
        before = deepcopy(given)
        work.expect_call(
            "with_history", *given, returns=system + history + current, message=message
        )
        work.expect(given, before, "أعد قائمة جديدة، ولا تغيّر `messages` ولا `history`.")
