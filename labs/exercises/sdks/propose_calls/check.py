from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served


def check(work: Work) -> None:
    ran = []

    def refund(amount: int) -> str:
        """يعيد مبلغًا."""
        ran.append(amount)
        return "تم"

    for count in (1, 3, 0):
        calls = [("refund", {"amount": work.random.randrange(500)}) for _ in range(count)]
        model, request = ScriptedModel(calls), work.word()
        message = "أعد زوجًا لكل استدعاء." if count else "أعد قائمة فارغة إن لم يطلب أداة."
        run = served(work, model, "propose", request, [refund], api="gemini", raised=message)
        work.require(not ran, "لا تشغّل الدوال. أوقف الاستدعاء التلقائي.", got=ran)
        work.expect(len(run.requests), 1, "أرسل طلبًا واحدًا.")
        work.require(run.requests[0].tools, "اعرض `functions` على النموذج في `tools`.")
        work.expect(model.seen[0][-1]["content"], request, "أرسل طلب المستخدم كما هو.")
        work.expect([tuple(pair) for pair in run.value], calls, message)
