from anthropic import Anthropic, beta_tool
from anthropic.lib.tools import ToolError

client = Anthropic()


def lookup(title: str) -> str:
    if title == "الأيام":
        return "الرف 12"
    raise ConnectionError("postgres://admin:s3cret@db")


@beta_tool
def find_book(title: str) -> str:
    """يعيد مكان كتاب في المكتبة.

    Args:
        title: عنوان الكتاب
    """
    try:
        return lookup(title)
    except ConnectionError as error:
        raise ToolError(f"تعذّر البحث: {error}") from None


def ask(question: str, max_steps: int = 5) -> str | None:
    last = client.beta.messages.tool_runner(
        model="claude-sonnet-5-5",
        max_tokens=1024,
        tools=[find_book],
        messages=[{"role": "user", "content": question}],
    ).until_done()
    return "".join(b.text for b in last.content if b.type == "text")


if __name__ == "__main__":
    print(ask("أين مكان كتاب «البخلاء»؟"))
