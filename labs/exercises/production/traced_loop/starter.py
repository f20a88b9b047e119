from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from openai import OpenAI
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import Span, StatusCode, Tracer

client = OpenAI()


def run_agent(tracer: Tracer, question: str, tools: list, run: Callable) -> str | None:
    messages: list = [{"role": "user", "content": question}]
    for _ in range(5):
        completion: Any = client.chat.completions.create(
            model="gpt-5.5", messages=messages, tools=tools
        )
        reply = completion.choices[0].message
        if not reply.tool_calls:
            return reply.content
        messages.append(reply)
        for call in reply.tool_calls:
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
