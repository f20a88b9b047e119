from typing import Any

from openai import OpenAI

client = OpenAI()
CLEARED = "مُحيت المحادثة."
HELP = "الأوامر: /clear و/review و/plan وبعده مهمة"
TOOLS = [{"type": "function", "function": {"name": "count_books"}}]


def handle(messages: list, text: str) -> str:
    return ask(messages, text)


def parse(text: str) -> tuple[str, str] | None:
    first, *rest = text.split(maxsplit=1) or [""]
    if first.startswith("/") and first[1:].isalpha():
        return first[1:].lower(), "".join(rest)
    return None


def reply_to(messages: list, **options: Any) -> str:
    completion = client.chat.completions.create(model="gpt-5.5", messages=messages, **options)
    return completion.choices[0].message.content or ""


def ask(messages: list, text: str) -> str:
    messages.append({"role": "user", "content": text})
    answer = reply_to(messages)
    messages.append({"role": "assistant", "content": answer})
    return answer


if __name__ == "__main__":
    history = [{"role": "system", "content": "أنت مساعد مكتبة."}]
    for text in ("مرحبًا", "/claer", "/clear"):
        print(handle(history, text), len(history))
