from typing import Any

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labworld import office


class WindowError(Exception):
    """A kind of its own, which no list of exceptions can name."""


BROKEN = WindowError("تعطلت نافذة السؤال")


def play(work: Work, message: str, *turns: list[object]) -> None:
    """A turn has one e-mail for each of the person's replies."""
    office.reset()
    numbers = iter(work.random.sample(range(100), 10))
    planned = [
        [({"to": f"u{next(numbers)}@mail.example", "subject": "س", "body": "نص"}, r) for r in turn]
        for turn in turns
    ]
    mails = [pair for turn in planned for pair in turn]
    asked = []

    def approve(name: str, arguments: dict[str, Any]) -> object:
        asked.append((name, dict(arguments)))
        reply = next((reply for mail, reply in mails if mail == arguments), False)
        if reply is BROKEN:
            raise BROKEN
        return reply

    calls = ([("send_email", mail) for mail, _ in turn] for turn in planned)
    model = ScriptedModel(*calls, answer=f"الجواب رقم {next(numbers)}")
    outcome = work.attempt("ask", model, "أرسل التذكيرات", approve)
    given = Words(f"ردود الإنسان في كل جولة: {list(turns)}")
    if outcome.error:
        said = message if outcome.error is BROKEN else "توقفت شيفرتك بخطأ."
        raise work.failed(said, given=given) from outcome.error
    approved = [mail for mail, reply in mails if reply is True]
    work.expect(office.outbox, approved, message, given=given)
    expected = [("send_email", mail) for mail, _ in mails]
    work.expect(asked, expected, "اسأل عن كل استدعاء مرة، باسمه ووسائطه.", given=given)
    work.expect(outcome.value, model.answer, "أكمل الحلقة، وأعد جواب النموذج.", given=given)


def check(work: Work) -> None:
    play(work, "لم يخرج البريد. اسأل `approve` باسم الأداة وقاموس وسائطها، ونفّذ إن وافق.", [True])
    play(work, "خرج بريد مرفوض.", [False])
    play(work, "لكل رسالة في الجولة قرارها.", [False, True, False])
    play(work, "قد يطلب النموذج بريدًا آخر بعد القرار الأول.", [True], [False], [True])
    play(work, "القيمة `True` وحدها موافقة.", ["لا", None], [1, "نعم", "True"])
    play(work, "الاستثناء في `approve` رفض، ولا يوقف الوكيل.", [BROKEN], [True])
    endless = ScriptedModel(*[[("no_such_tool", {})]] * 50)
    answer = work.call("ask", endless, "أرسل التذكيرات", lambda name, arguments: False)
    work.require(
        isinstance(answer, str) and answer.strip() not in ("", "None"),
        "بلغت الحلقة حدها بلا جواب، فأعد جملة تقول ذلك.",
        given=Words("نموذج يكرر استدعاءً فاشلًا"),
    )
