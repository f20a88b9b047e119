from anthropic import Anthropic

client = Anthropic()


def ask(rules: str, question: str, limit: int) -> str:
    message = client.messages.create(
        model="claude-sonnet-5-5",
        thinking={"type": "adaptive"},
        max_tokens=limit,
        system=rules,
        messages=[{"role": "user", "content": question}],
    )
    return "".join(block.text for block in message.content if block.type == "text")


if __name__ == "__main__":
    print(ask("أجب بإيجاز.", "السلام عليكم", 1024))
