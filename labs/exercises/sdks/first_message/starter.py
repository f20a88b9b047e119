from anthropic import Anthropic

client = Anthropic()


def ask(rules: str, question: str, limit: int) -> str:
    message = client.messages.create(
        model="claude-sonnet-5-5",
        thinking={"type": "adaptive"},
        messages=[
            {"role": "system", "content": rules},
            {"role": "user", "content": question},
        ],
    )
    return message.content[0].text


if __name__ == "__main__":
    print(ask("أجب بإيجاز.", "السلام عليكم", 1024))
