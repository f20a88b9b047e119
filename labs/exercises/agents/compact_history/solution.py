import json

from openai import APIError, OpenAI

client = OpenAI()


def size(messages: list) -> int:
    return len(json.dumps(messages, ensure_ascii=False))


def compact(messages: list, limit: int, keep: int) -> list:
    starts = [i for i, one in enumerate(messages) if one["role"] == "user"]
    if size(messages) <= limit or len(starts) <= keep:
        return messages
    cut = starts[-keep]
    old = [one for one in messages[1:cut] if one.get("content")]
    lines = "\n".join(f"{one['role']}: {one['content']}" for one in old)
    try:
        completion = client.chat.completions.create(
            model="gpt-5.5",
            messages=[{"role": "user", "content": f"لخّص هذه المحادثة:\n{lines}"}],
        )
    except APIError:
        return messages
    summary = completion.choices[0].message.content
    if not summary:
        return messages
    note = {"role": "user", "content": f"ملخص ما سبق:\n{summary}"}
    return [messages[0], note, *messages[cut:]]


if __name__ == "__main__":
    history = [
        {"role": "system", "content": "أنت مساعد مكتبة."},
        {"role": "user", "content": "رقم عضويتي 4821."},
        {"role": "assistant", "content": "أهلًا بك في المكتبة."},
        {"role": "user", "content": "متى تفتحون؟"},
    ]
    for message in compact(history, 100, 1):
        print(message)
