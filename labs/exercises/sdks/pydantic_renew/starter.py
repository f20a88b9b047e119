from pydantic_ai import Agent, ModelRetry, RunContext, UsageLimits
from pydantic_ai.exceptions import UnexpectedModelBehavior, UsageLimitExceeded

# الأيام الباقية لكل كتاب مستعار.
LOANS = {"salma": {"الأيام": 2}, "omar": {"البخلاء": 5}}
agent = Agent("openai:gpt-6.1-sol", deps_type=str)


@agent.tool
def renew(run: RunContext[str], title: str) -> str:
    """يمدد استعارة كتاب أسبوعًا.

    Args:
        title: عنوان الكتاب
    """
    books = LOANS[run.deps]
    books[title] += 7
    return f"الأيام الباقية: {books[title]}"


def ask(user: str, question: str, max_steps: int = 5) -> str | None:
    return agent.run_sync(question, deps=user).output


if __name__ == "__main__":
    print(ask("salma", "مدد استعارة كتاب «البخلاء»"))
