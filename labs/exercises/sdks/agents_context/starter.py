from agents import Agent, MaxTurnsExceeded, RunContextWrapper, Runner, function_tool

LOANS = {"salma": ["الأيام"], "omar": ["البخلاء"]}


@function_tool
def my_loans(user: str) -> list[str]:
    """يسرد الكتب التي استعارها المستخدم."""
    return LOANS.get(user, [])


agent = Agent(name="librarian", model="gpt-6.1-sol", tools=[my_loans])


def ask(user: str, question: str, max_steps: int = 5) -> str | None:
    result = Runner.run_sync(agent, f"أنا {user}. {question}")
    return result.final_output


if __name__ == "__main__":
    print(ask("salma", "اسرد الكتب التي استعرتها"))
