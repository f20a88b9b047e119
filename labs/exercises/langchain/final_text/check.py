from langchain.agents import create_agent
from langchain.messages import HumanMessage
from langchain.tools import tool

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


@tool(return_direct=True)
def receipt(number: int) -> str:
    """يطبع إيصالًا."""
    return f"إيصال {number}"


@tool
def shelf(number: int) -> str:
    """يعيد موضع رف."""
    return f"الرف {number}"


def check(work: Work) -> None:
    a, b = work.random.sample(range(100), 2)
    one: Call = ("receipt", {"number": a})
    two: Call = ("receipt", {"number": b})
    apology = work.get("APOLOGY")
    cases: list[tuple[list[list[Call]], str, str]] = [
        ([[one]], f"إيصال {a}", "نتيجة الأداة المباشرة هي الجواب."),
        ([[one, ("shelf", {"number": b})]], "تفضّل.", "انتهى الوكيل برد، فأعد نصه."),
        ([[one, two]], f"إيصال {a}\nإيصال {b}", "في الدفعة نتيجتان، فأعدهما بترتيبهما."),
        ([[("receipt", {})]], apology, "هذا خطأ تحقق، فلا تعرضه."),
        ([[("receipt", {}), two]], apology, "افحص رسائل الدفعة كلها، لا الأخيرة وحدها."),
        ([[one, ("receipt", {}), two]], apology, "افحص رسائل الدفعة كلها."),
        ([[one, two, one]], f"إيصال {a}\nإيصال {b}\nإيصال {a}", "أعد نتائج الدفعة كلها."),
        ([[("shelf", {})]], "تفضّل.", "انتهى الوكيل برد، فأعد نصه ولو سبقه خطأ."),
        ([[("shelf", {"number": b})], [one]], f"إيصال {a}", "لا تعرض نتيجة جولة سابقة."),
        ([[("shelf", {})], [one]], f"إيصال {a}", "لا تنظر إلى ما قبل آخر رد للنموذج."),
    ]
    for turns, expected, message in cases:
        model = SimulatedChatModel(ScriptedModel(*turns, answer="تفضّل."))
        messages = create_agent(model, [receipt, shelf]).invoke(
            {"messages": [HumanMessage("إيصالي")]}
        )["messages"]
        given = Words(" > ".join(getattr(m, "status", m.type) for m in messages))
        work.expect(work.call("final_text", messages), expected, message, given=given)
