from typing import Any

from openai import AuthenticationError
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import StatusCode, get_current_span

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate

TOOLS = [{"type": "function", "function": {"name": "find"}}]
ROOT, CHAT, TOOL = "invoke_agent", "chat gpt-5.5", "execute_tool"


def check(work: Work) -> None:
    judge(work, calls=2, fails=False)
    judge(work, calls=1, fails=True)


def judge(work: Work, calls: int, fails: bool) -> None:
    exporter, tracers = InMemorySpanExporter(), TracerProvider(shutdown_on_exit=False)
    tracers.add_span_processor(SimpleSpanProcessor(exporter))
    question, answer, argument, result = (work.word() for _ in range(4))
    ran: list[tuple[str, str | None]] = []

    def run(call: Any) -> str:
        ran.append((call.id, getattr(get_current_span(), "name", None)))
        return result

    model = ScriptedModel([("find", {"phone": argument})] * calls, answer=answer)
    with simulate(model, ["ok", "bad_key"] if fails else []) as provider:
        attempt = work.attempt if fails else work.call
        outcome = attempt("run_agent", tracers.get_tracer("check"), question, TOOLS, run)
    if fails:
        work.require(isinstance(outcome.error, AuthenticationError), "دع استثناء المزوّد يخرج.")
    else:
        work.expect(outcome, answer, "أعد جواب النموذج.")
    spans: Any = exporter.get_finished_spans()
    message = "هذه المقاطع المطلوبة، بترتيب انتهائها."
    work.expect([one.name for one in spans], [CHAT, *[TOOL] * calls, CHAT, ROOT], message)
    *children, root = spans
    parents = {one.parent and one.parent.span_id for one in children}
    work.require(parents == {root.context.span_id}, "اجعل المقاطع أبناء `invoke_agent` مباشرة.")
    marked = [(one.attributes.get("gen_ai.tool.call.id"), TOOL) for one in children[1:-1]]
    work.expect(marked, ran, "شغّل كل استدعاء داخل مقطعه، وسجّل `gen_ai.tool.call.id`.")
    for span, request in zip((children[0], children[-1]), provider.requests, strict=True):
        if usage := request.reply.get("usage"):
            got = [span.attributes.get(f"gen_ai.usage.{way}_tokens") for way in ("input", "output")]
            wanted = [usage["prompt_tokens"], usage["completion_tokens"]]
            work.expect(got, wanted, "سجّل رموز المدخلات والمخرجات لكل جولة.")
    failed = [one.name for one in spans if one.status.status_code is StatusCode.ERROR]
    work.expect(failed, [CHAT, ROOT] if fails else [], "اجعل الحالة `ERROR` في ما فشل وحده.")
    secrets = {question: "السؤال", answer: "الجواب", argument: "قيمة وسيط", result: "نتيجة أداة"}
    if fails:
        secrets[provider.requests[-1].reply["error"]["message"][:20]] = "نص الاستثناء"
    for span in spans:
        for secret, what in secrets.items():
            message = f"في المقطع `{span.name}` {what}."
            work.require(secret not in span.to_json(), message, got=Words(secret))
