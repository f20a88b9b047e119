from langchain.messages import AIMessage, HumanMessage
from langchain.tools import ToolRuntime, tool

from labkit.checks import Work


def check(work: Work) -> None:
    seen: dict = {}

    @tool
    def look(runtime: ToolRuntime) -> str:
        """ينظر في الحالة."""
        seen.update(runtime.state)
        return "تم"

    graph = work.call("build", [look])
    for branch in (work.word(), work.word()):
        reply = AIMessage("", tool_calls=[{"id": "c1", "name": "look", "args": {}}])
        state = {"messages": [HumanMessage("متى؟"), reply], "branch": branch, "card_number": "42"}
        work.call(graph.invoke, state)
        work.expect(seen.get("branch"), branch, "أوصل `branch` إلى الأدوات.", given=branch)
        work.expect(len(seen["messages"]), 2, "أوصل الرسائل كلها.", given=branch)
        message = "وصل رقم البطاقة إلى الأدوات."
        work.require("card_number" not in seen, message, given=branch, got=sorted(seen))
