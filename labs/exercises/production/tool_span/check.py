from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import StatusCode, get_current_span

from labkit.checks import Words, Work


def check(work: Work) -> None:
    for kind in (None, KeyError, ConnectionError):
        judge(work, kind)


def judge(work: Work, kind: type[Exception] | None) -> None:
    exporter, provider = InMemorySpanExporter(), TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    name, argument, result, reason = (work.word() for _ in range(4))
    inside: list[bool] = []

    def function(phone: str) -> str:
        inside.append(get_current_span().is_recording())
        if kind:
            raise kind(reason)
        return result

    got = work.call("run_tool", provider.get_tracer("check"), name, function, {"phone": argument})
    work.expect(got, work.get("FAILED") if kind else result, "أعد النتيجة، أو `FAILED` عند الفشل.")
    spans = exporter.get_finished_spans()
    work.expect(
        [one.name for one in spans], [f"execute_tool {name}"], "افتح مقطعًا واحدًا بهذا الاسم."
    )
    work.expect(inside, [True], "شغّل الأداة مرة واحدة داخل المقطع، ليقيس زمنها.")
    span, attributes = spans[0], dict(spans[0].attributes or {})
    for secret, what in ((argument, "قيمة وسيط"), (result, "نص النتيجة"), (reason, "نص الاستثناء")):
        shown = Words(f"{attributes} {span.status.description or ''}")
        work.require(secret not in span.to_json(), f"في المقطع {what}.", got=shown)
    work.expect(attributes.get("gen_ai.tool.name"), name, "سجّل `gen_ai.tool.name`.")
    failed = span.status.status_code is StatusCode.ERROR
    work.expect(failed, bool(kind), "اجعل حالة المقطع `ERROR` عند الفشل وحده.")
    message = "اكتب اسم نوع الاستثناء في `error.type`."
    work.expect(attributes.get("error.type"), kind and kind.__name__, message)
