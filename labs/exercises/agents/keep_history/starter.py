from openai import OpenAI

from toolcall import execute_call, tool

client = OpenAI()
SYSTEM = {"role": "system", "content": "أنت مساعد مكتبة."}
SESSIONS: dict[str, list] = {}


def chat(user_id: str, text: str) -> str | None:
    messages = [SYSTEM]
    messages.append({"role": "user", "content": text})
    return run(messages)


@tool
def opening_hours(city: str) -> str:
    """يعيد ساعات عمل فرع المكتبة في مدينة."""
    return f"يعمل فرع {city} من 9 إلى 5"


def run(messages: list) -> str | None:
    tools: list = [opening_hours.definition]
    for _ in range(5):
        completion = client.chat.completions.create(model="gpt-5.5", messages=messages, tools=tools)
        reply = completion.choices[0].message
        messages.append(reply.to_dict())
        if not reply.tool_calls:
            return reply.content
        for call in reply.tool_calls:
            messages.append(execute_call(call.to_dict(), [opening_hours]))
    return None


if __name__ == "__main__":
    print(chat("salma", "ما ساعات عمل فرع دبي؟"))
    print(chat("salma", "وفي القاهرة؟"))
