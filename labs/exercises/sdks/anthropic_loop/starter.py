from anthropic import Anthropic
from anthropic.types import ToolUseBlock

client = Anthropic()


def answer(block: ToolUseBlock, functions: dict) -> dict:
    result = {"type": "tool_result", "tool_use_id": block.id}
    # شغّل الدالة، وأضف نتيجتها أو خطأها.
    return result


def run_agent(question: str, tools: list, functions: dict, max_steps: int = 5) -> str | None:
    messages: list = [{"role": "user", "content": question}]
    for _ in range(max_steps):
        message = client.messages.create(
            model="claude-sonnet-5-5",
            max_tokens=2048,
            thinking={"type": "adaptive"},
            tools=tools,
            messages=messages,
        )
        print(message.stop_reason, [b.type for b in message.content])
    return None


weather = {
    "name": "get_weather",
    "description": "يعيد حالة الطقس والجو في مدينة.",
    "input_schema": {
        "type": "object",
        "properties": {"city": {"type": "string"}},
        "required": ["city"],
    },
}

if __name__ == "__main__":
    functions = {"get_weather": lambda city: f"غائم في {city}"}
    print(run_agent("كيف الجو في تونس؟", [weather], functions))
