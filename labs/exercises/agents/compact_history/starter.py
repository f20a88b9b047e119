import json

from openai import APIError, OpenAI

client = OpenAI()


def size(messages: list) -> int:
    return len(json.dumps(messages, ensure_ascii=False))


def compact(messages: list, limit: int, keep: int) -> list:
    return messages


if __name__ == "__main__":
    history = [
        {"role": "system", "content": "أنت مساعد مكتبة."},
        {"role": "user", "content": "رقم عضويتي 4821."},
        {"role": "assistant", "content": "أهلًا بك في المكتبة."},
        {"role": "user", "content": "متى تفتحون؟"},
    ]
    for message in compact(history, 100, 1):
        print(message)
