from agents import Agent, MaxTurnsExceeded, RunContextWrapper, Runner, function_tool

LOANS = {"salma": ["الأيام"], "omar": ["البخلاء"]}


@function_tool
def my_loans(run: RunContextWrapper[str]) -> list[str]:
    """يسرد الكتب التي استعارها المستخدم."""
    return LOANS.get(run.context, [])


agent = Agent(name="librarian", model="gpt-6.1-sol", tools=[my_loans])


def ask(user: str, question: str, max_steps: int = 5) -> str | None:
    try:
        result = Runner.run_sync(agent, question, context=user, max_turns=max_steps)
    except MaxTurnsExceeded:
        return None
    return result.final_output


if __name__ == "__main__":
    print(ask("salma", "اسرد الكتب التي استعرتها"))
