from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from openai import OpenAI
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import Span, StatusCode, Tracer

client = OpenAI()


@contextmanager
def quiet_span(tracer: Tracer, name: str) -> Iterator[Span]:
    with tracer.start_as_current_span(
        name, record_exception=False, set_status_on_exception=False
    ) as span:
        try:
            yield span
        except Exception as error:
            span.set_status(StatusCode.ERROR)
            span.set_attribute("error.type", type(error).__name__)
            raise


def run_agent(tracer: Tracer, question: str, tools: list, run: Callable) -> str | None:
    messages: list = [{"role": "user", "content": question}]
    with quiet_span(tracer, "invoke_agent"):
        for _ in range(5):
            with quiet_span(tracer, "chat gpt-5.5") as span:
                completion: Any = client.chat.completions.create(
                    model="gpt-5.5", messages=messages, tools=tools
                )
                usage = completion.usage
                span.set_attribute("gen_ai.usage.input_tokens", usage.prompt_tokens)
                span.set_attribute("gen_ai.usage.output_tokens", usage.completion_tokens)
            reply = completion.choices[0].message
            if not reply.tool_calls:
                return reply.content
            messages.append(reply)
            for call in reply.tool_calls:
                with quiet_span(tracer, "execute_tool") as span:
                    span.set_attribute("gen_ai.tool.call.id", call.id)
                    result = run(call)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return None


if __name__ == "__main__":
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    hours = {"name": "opening_hours", "description": "يعيد ساعات عمل العيادة."}
    tools = [{"type": "function", "function": hours}]
    tracer = provider.get_tracer("clinic")
    print(run_agent(tracer, "ما ساعات عمل العيادة؟", tools, lambda call: "من 9 إلى 5"))
    for one in exporter.get_finished_spans():
        print(one.name, dict(one.attributes or {}))
