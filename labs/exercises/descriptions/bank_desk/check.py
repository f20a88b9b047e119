from labkit.checks import Work
from labkit.workbench.grading import (
    read_tools,
    require_portable,
    require_reached,
    require_restraint,
    unseen_picks,
)

KEYS = {
    "balance": "get_balance",
    "transfer": "transfer_money",
    "bill": "pay_bill",
    "card": "block_card",
    "exchange": "convert_currency",
}


def check(work: Work) -> None:
    tools, jobs = read_tools(work), work.get("jobs")
    work.expect(sorted(jobs), sorted(KEYS), "أبقِ مفاتيح `jobs` الخمسة كما هي.")
    for name in jobs.values():
        message = f"يذكر `jobs` الاسم `{name}`، وليس في `tools`. حدّث القاموسين معًا."
        work.require(name in tools, message, got=list(tools))
    for name in tools:
        with work.skill("أسماء مقبولة"):
            require_portable(work, name)
    with work.skill("أداة واحدة لكل عمل"):
        message = "اجعل لكل عمل أداة خاصة به، واحذف الأداة الزائدة."
        work.require(sorted(tools) == sorted(jobs.values()), message, got=list(tools))
    picks = unseen_picks(tools, {KEYS[job]: name for job, name in jobs.items()})
    with work.skill("الدقة في الطلبات المحجوبة"):
        require_reached(work, picks, 25)
    for name in jobs.values():
        with work.skill("الدقة في الطلبات المحجوبة"):
            require_reached(work, picks, 2, name)
    with work.skill("لا استدعاء بلا حاجة"):
        require_restraint(work, picks, 14)
