from collections.abc import Callable

from openai import OpenAI

client = OpenAI()


def ask(messages: list) -> str:
    completion = client.chat.completions.create(model="gpt-5.5", messages=messages)
    return completion.choices[0].message.content or ""


def write(request: str, review: Callable, max_drafts: int) -> tuple[str, list[str]]:
    messages = [{"role": "user", "content": request}]
    return ask(messages), []


def needs_link(draft: str) -> list[str]:
    return [] if "https://" in draft else ["اذكر رابط المصدر."]


if __name__ == "__main__":
    print(write("كم طول النيل؟", needs_link, 3))
