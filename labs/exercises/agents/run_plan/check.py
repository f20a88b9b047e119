from dataclasses import dataclass, field

from labkit.checks import Words, Work


@dataclass
class Desk:
    """Plays the planner, the user and the tools."""

    plans: list[list[str]]
    approvals: int
    failure: type[Exception]
    asked: list[tuple] = field(default_factory=list)
    shown: list[list[str]] = field(default_factory=list)
    ran: list[str] = field(default_factory=list)

    def make_plan(self, done: list, error: object) -> list[str]:
        self.asked.append((list(done), error))
        return list(self.plans[len(self.asked) - 1])

    def approve(self, steps: list) -> bool:
        self.shown.append(list(steps))
        return len(self.shown) <= self.approvals

    def execute(self, step: str) -> None:
        self.ran.append(step)
        if step.startswith("تفشل"):
            raise self.failure(f"خطأ {step}")


def check(work: Work) -> None:
    def play(plans: list[list[str]], approvals: int, limit: int) -> tuple[object, Desk]:
        desk = Desk(plans, approvals, work.get("StepFailed"))
        got = work.call("run", desk.make_plan, desk.approve, desk.execute, limit)
        return tuple(got) if isinstance(got, list) else got, desk

    a, b, c = (f"خطوة {work.word()}" for _ in range(3))
    bad, worse = f"تفشل {work.word()}", f"تفشل {work.word()}"
    got, desk = play([[a, b]], 1, 1)
    work.expect(desk.ran, [a, b], "نفّذ خطوات الخطة بالترتيب.")
    work.expect(got, ("done", [a, b]), "أعد `done` والخطوات التي تمت.")
    got, desk = play([[a, b]], 0, 3)
    work.expect((got, desk.ran), (("refused", []), []), "لا تنفّذ شيئًا من خطة مرفوضة.")

    plans = [[a, bad, c], [a, b, worse], [a, b, c]]
    given = Words(f"الخطط بترتيبها: {plans}")
    got, desk = play(plans, 3, 3)
    asked = [([], None), ([a], f"خطأ {bad}")]
    message = "توقف عند أول فشل، ومرّر إلى `make_plan` ما نجح ونص الخطأ."
    work.expect(desk.asked[:2], asked, message, given=given)
    work.expect(desk.ran, [a, bad, b, worse, c], "لا تكرر خطوة تمت.", given=given)
    message = "اعرض كل خطة للموافقة، بعد حذف ما تم."
    work.expect(desk.shown, [plans[0], [b, worse], [c]], message, given=given)
    work.expect(desk.asked[2:], [([a, b], f"خطأ {worse}")], "مرّر نص آخر خطأ.", given=given)
    work.expect(got, ("done", [a, b, c]), "أعد ما تم في الخطط كلها.", given=given)
    got, desk = play(plans, 1, 3)
    work.expect(got, ("refused", [a]), "أعد ما تم قبل الرفض.", given=given)

    for limit in (1, 4):
        got, desk = play([[a, bad]] * 9, 9, limit)
        work.expect(len(desk.asked), limit, "اطلب `max_plans` خطط، لا أكثر ولا أقل.")
        work.expect(got, ("gave_up", [a]), "أعد `gave_up` وما تم إن فشلت الخطط كلها.")
    got, desk = play([[a, bad], [a], [c]], 9, 3)
    message = "إن لم تجد في الخطة خطوة جديدة فأعد `gave_up` دون أن تعرضها."
    work.expect((got, len(desk.shown)), (("gave_up", [a]), 1), message)

    desk = Desk([[bad], [a]], 9, TypeError)
    error = work.attempt("run", desk.make_plan, desk.approve, desk.execute, 2).error
    given = Words("خطوة ترفع `TypeError`")
    work.require(isinstance(error, TypeError), "التقط `StepFailed` وحده.", given=given)
