from collections.abc import Callable

from crewai import Agent, Crew, Task
from crewai.hooks import ToolCallHookContext, register_before_tool_call_hook
from crewai.tools import tool

from labworld import office
from toolcall.crewai_model import SimulatedLLM


def require_approval(ask: Callable) -> None:
    def approval(context: ToolCallHookContext) -> bool:
        if context.tool_name != "send_email":
            return True
        try:
            return ask(context.tool_input) is True
        except Exception:
            return False

    register_before_tool_call_hook(approval)


@tool("send_email")
def send_email(to: str, subject: str, body: str) -> str:
    """يرسل رسالة بريد إلكتروني إلى عنوان."""
    return office.send_email(to, subject, body)


def absent_supervisor(arguments: dict) -> bool:
    raise TimeoutError("لم يجب المشرف")


if __name__ == "__main__":
    require_approval(absent_supervisor)
    llm = SimulatedLLM()
    agent = Agent(role="موظف", goal="المراسلة", backstory="سريع.", tools=[send_email], llm=llm)
    request = "أرسل بريدًا إلى salma@mail.example بعنوان «تذكير» ونصه «أعيدي الكتاب»"
    task = Task(description=request, expected_output="جملة", agent=agent)
    Crew(agents=[agent], tasks=[task]).kickoff()
    print("رسائل خرجت:", len(office.outbox))
