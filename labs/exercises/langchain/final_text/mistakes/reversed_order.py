# message: بترتيبهما
from langchain.agents import create_agent
from langchain.tools import tool

from toolcall.langchain_model import SimulatedChatModel

APOLOGY = "تعذّر تنفيذ طلبك. جرّب صياغة أخرى."


def final_text(messages: list) -> str:
    results: list = []
    for message in reversed(messages):
        if message.type != "tool":
            break
        results.append(message)
    if not results:
        return messages[-1].text
    if any(result.status == "error" for result in results):
        return APOLOGY
    return "\n".join(result.text for result in results)
