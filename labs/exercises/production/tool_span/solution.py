from collections.abc import Callable

from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import StatusCode, Tracer

FAILED = "فشلت الأداة."


def run_tool(tracer: Tracer, name: str, function: Callable, arguments: dict) -> str:
    with tracer.start_as_current_span(f"execute_tool {name}") as span:
        span.set_attribute("gen_ai.tool.name", name)
        try:
            return function(**arguments)
        except Exception as error:
            span.set_status(StatusCode.ERROR)
            span.set_attribute("error.type", type(error).__name__)
            return FAILED


def find_patient(phone: str) -> str:
    raise LookupError(f"لا مريض بالرقم {phone}")


if __name__ == "__main__":
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    run_tool(provider.get_tracer("clinic"), "find_patient", find_patient, {"phone": "0500"})
    for one in exporter.get_finished_spans():
        print(one.name, dict(one.attributes or {}), one.status.description)
