# message: الاستثناء في `approve` رفض
from collections.abc import Callable

from labworld import office
from toolcall import SimulatedModel, run_loop, tool
from toolcall.approval import ApprovalQueue, PendingCall
from toolcall.shapes import Model


@tool
def send_email(to: str, subject: str, body: str) -> str:
    """يرسل رسالة بريد إلكتروني إلى عنوان."""
    return office.send_email(to, subject, body)


def allowed(call: PendingCall, approve: Callable) -> bool:
    return approve(call.name, call.arguments) is True


def ask(model: Model, request: str, approve: Callable) -> str:
    queue = ApprovalQueue(needs={"send_email"})
    trace = run_loop(model, [send_email], request, approvals=queue)
    while trace.stop == "pending":
        for call in queue.pending:
            if allowed(call, approve):
                queue.approve(call.call_id)
            else:
                queue.refuse(call.call_id)
        trace.resume()
    return trace.answer or "توقفت قبل أن أصل إلى جواب."


def say_yes(name: str, arguments: dict) -> bool:
    print("سُئلت عن", name, "إلى", arguments["to"])
    return True


request = "ابعث إيميل إلى huda@mail.example ونصه «وصل كتابك»"
print(ask(SimulatedModel(), request, say_yes))
