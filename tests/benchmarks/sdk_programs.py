"""What bench_startup.py runs through the providers' SDKs."""

_REQUEST = """
messages = [{"role": "user", "content": "كيف الجو في مسقط اليوم؟"}]
schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
tool = {"name": "get_weather", "description": "يعيد حالة الجو والطقس في مدينة."}
"""
FIRST_CALLS = {
    "openai": f"""from openai import OpenAI
{_REQUEST}
client = OpenAI()
tools = [dict(type="function", function=dict(tool, parameters=schema))]
ask = lambda: client.chat.completions.create(model="m", messages=messages, tools=tools)
print(ask().choices[0].message.tool_calls[0].function.name)
""",
    "anthropic": f"""from anthropic import Anthropic
{_REQUEST}
client = Anthropic()
tools = [dict(tool, input_schema=schema)]
ask = lambda: client.messages.create(model="m", max_tokens=1024, messages=messages, tools=tools)
print(ask().content[-1].name)
""",
}

# Follows one of those, and prints the median of what the SDK and the provider add, in milliseconds.
TIMING = """
from statistics import median
from time import perf_counter
from toolcall import SimulatedModel
from toolcall.provider import simulate

class Timed(SimulatedModel):
    def respond(self, *arguments, **options):
        started = perf_counter()
        reply = super().respond(*arguments, **options)
        self.seconds = perf_counter() - started
        return reply

added = []
with simulate(model := Timed()):
    for _ in range(21):
        started = perf_counter()
        ask()
        added.append(perf_counter() - started - model.seconds)
print(f"{median(added) * 1000:.1f}")
"""
