from langchain.agents import create_agent
from langchain.messages import ToolMessage
from langchain.tools import ToolException, tool

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


def result_of(work: Work, ending: str | Exception) -> ToolMessage:
    @tool
    def lookup() -> str:
        """يبحث في الفهرس."""
        if isinstance(ending, Exception):
            raise ending
        return ending

    model, given = ScriptedModel([("lookup", {})]), Words(repr(ending))
    agent = create_agent(SimulatedChatModel(model), [lookup], middleware=[work.get("guard")])
    outcome = work.attempt(agent.invoke, {"messages": "ابحث"})
    work.require(not outcome.error, "انتهى التشغيل باستثناء. التقطه في الطبقة.", given=given)
    message = outcome.value["messages"][2]
    call_id = model.turns[0][0]["id"]
    work.expect(message.tool_call_id, call_id, "انسخ معرّف الاستدعاء.", given=given)
    status = "error" if isinstance(ending, Exception) else "success"
    work.expect(message.status, status, "اجعل `status` تصف ما حدث.", given=given)
    return message


def check(work: Work) -> None:
    text = f"الرف {work.random.randint(1, 99)}"
    work.expect(result_of(work, text).text, text, "النتيجة الناجحة تمر كما هي.", given=text)
    advice = f"لا يوجد {text}. جرّب رفًا آخر."
    said = result_of(work, ToolException(advice)).text
    work.require(advice in said, "أرسل نص `ToolException`.", given=advice, got=said)
    for kind in (ConnectionError, KeyError, ValueError, type(work.word(), (Exception,), {})):
        secret = f"FAKE-{work.random.getrandbits(32):x}"
        said = result_of(work, kind(secret)).text
        quiet = said and secret[:4] not in said and secret[-4:] not in said
        work.require(quiet, "أرسل جملة عامة، لا نص الاستثناء.", given=secret, got=said)
