# message: لا الأخيرة وحدها
from langchain.agents import create_agent
from langchain.tools import tool

from toolcall.langchain_model import SimulatedChatModel

APOLOGY = "تعذّر تنفيذ طلبك. جرّب صياغة أخرى."


def final_text(messages: list) -> str:
    results: list = []
    for message in reversed(messages):
        if message.type != "tool":
            break
        results.insert(0, message)
    if not results:
        return messages[-1].text
    if results[-1].status == "error":
        return APOLOGY
    return "\n".join(result.text for result in results)
