import openai

client = openai.OpenAI(max_retries=0)


def try_request(messages: list) -> str:
    try:
        client.chat.completions.create(model="gpt-5.5", messages=messages)
    except openai.APIError:
        return "wait"
    return "ok"


if __name__ == "__main__":
    print(try_request([{"role": "user", "content": "مرحبًا"}]))
    print(try_request([{"role": "tool", "content": "غائم"}]))
