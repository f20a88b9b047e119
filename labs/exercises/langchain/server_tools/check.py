from mcp.server import MCPServer

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel

NAMES = ["read_shelf", "count_books", "drop_shelf", "read_shelf_keys", "read"]


def check(work: Work) -> None:
    server, ran = MCPServer("shelves"), []

    def offer(name: str) -> None:
        @server.tool(name=name, description="أداة على الخادم.")
        def act() -> str:
            ran.append(name)
            return "تم"

    for name in NAMES:
        offer(name)
    for allowed in (["read_shelf"], ["count_books", "drop_shelf"], []):
        ran.clear()
        model = ScriptedModel([(name, {}) for name in NAMES], answer=f"تم {work.random.random()}")
        outcome = work.attempt("ask", SimulatedChatModel(model), server, allowed, "ابدأ")
        given = Words(f"allowed={allowed}")
        if outcome.error:
            message = "توقف الوكيل. هل شغّلته بـ `await` و`ainvoke`؟"
            raise work.failed(message, given=given) from outcome.error
        offered = sorted(tool["function"]["name"] for tool in model.offered)
        work.expect(offered, allowed, "اعرض على النموذج ما في `allowed` وحده.", given=given)
        work.expect(sorted(ran), allowed, "لا يعمل على الخادم إلا المسموح.", given=given)
        if allowed:
            work.expect(outcome.value, model.answer, "أعد نص آخر رسالة.", given=given)
