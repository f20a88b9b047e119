import asyncio
import json
from typing import Any

from mcp import Client, MCPError
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, ImageContent, TextContent, ToolAnnotations

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel

SERVER, ROUTING, APPROVAL, FAILURES = "الخادم", "توجيه الاستدعاءات", "الموافقة", "الفشل والحد"
LABELS = ("tunis", "old_basra")
WRITING = ("erase", "get_loan", "stamp")


def check(work: Work) -> None:
    work.require(isinstance(work.get("server"), MCPServer), "اجعل `server` من الصنف `MCPServer`.")
    check_server(work)
    check_host(work)


def check_server(work: Work) -> None:
    async def talk(method: str, *arguments: Any) -> Any:
        async with Client(work.get("server")) as client:
            try:
                return await getattr(client, method)(*arguments)
            except MCPError:
                return None

    def ask(method: str, *arguments: Any) -> Any:
        return asyncio.run(talk(method, *arguments))

    copies, title = work.get("COPIES"), f"ديوان {work.random.randrange(999)}"
    with work.skill(SERVER):
        hints = {tool.name: tool.annotations for tool in ask("list_tools").tools}
        reading = [name for name, hint in hints.items() if hint and hint.read_only_hint]
        honest = "find_books" in reading and "reserve_book" not in reading
        work.require(honest, "أعلن أن `find_books` للقراءة فقط، دون `reserve_book`.", got=reading)
    with work.skill(SERVER):
        copies[title] = 1
        found = ask("call_tool", "find_books", {"word": title})
        work.require(title in text_of(found), "لم تجد `find_books` كتابًا في الفهرس.", given=title)
        done = ask("call_tool", "reserve_book", {"title": title})
        reserved = done and not done.is_error and copies[title] == 0
        work.require(reserved, "احجز الكتاب المتاح، وأنقص نسخه واحدة.", given=title)
    for wanted in (title, f"{title} المفقود"):
        with work.skill(SERVER):
            copies[title] = 0
            result = ask("call_tool", "reserve_book", {"title": wanted})
            refused = wanted in text_of(result) and result.is_error and copies[title] == 0
            message = "ارفع `ToolError` يذكر العنوان إن جُهل الكتاب أو نفدت نسخه، ولا تغيّر العدد."
            work.require(refused, message, given=wanted, got=text_of(result))
    with work.skill(SERVER):
        read = ask("read_resource", "library://rules")
        message = "اجعل المورد `library://rules` يعيد نص `RULES`."
        work.expect(read and read.contents[0].text, work.get("RULES"), message)


def branch(label: str, ran: list) -> MCPServer:
    server = MCPServer(label, log_level="WARNING")

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    def search(word: str) -> CallToolResult:
        """يبحث في رفوف الفرع."""
        if word == "مغلق":
            raise ToolError("الفرع مغلق")
        if word == "ممنوع":
            raise MCPError(code=-32602, message="البحث ممنوع")
        first, second = (TextContent(text=f"{label} {word} {n}") for n in (1, 2))
        cover = ImageContent(data="AA==", mime_type="image/png")
        return CallToolResult(content=[first, cover, second])

    def write(shelf: int = 0) -> str:
        ran.append((label, shelf))
        return "تم"

    said = (None, ToolAnnotations(read_only_hint=False), ToolAnnotations(destructive_hint=False))
    for name, annotations in zip(WRITING, said, strict=True):
        server.add_tool(write, name=name, annotations=annotations)
    return server


def check_host(work: Work) -> None:
    ran: list = []
    asked: list = []
    servers = {label: branch(label, ran) for label in LABELS}

    def play(rule: str, *turns: list[Call], agrees: Any = True) -> tuple[ScriptedModel, Any]:
        ran.clear()
        asked.clear()
        model = ScriptedModel(*turns, answer=f"جواب {work.random.randrange(999)}")

        def approve(name: str, arguments: dict) -> Any:
            asked.append((name, arguments))
            return agrees

        async def host() -> Any:
            async with Client(servers[LABELS[0]]) as one, Client(servers[LABELS[1]]) as other:
                clients = dict(zip(LABELS, (one, other), strict=True))
                return await work.get("ask")(model, clients, "ابدأ", approve)

        outcome = work.attempt(host)
        if outcome.error:
            raise work.failed(rule, given=Words(turns[0] if turns else "ابدأ")) from outcome.error
        return model, outcome.value

    word, shelf = f"كلمة{work.random.randrange(99)}", work.random.randrange(99)
    searches: list[Call] = [(f"{label}_search", {"word": word}) for label in servers]
    with work.skill(ROUTING):
        rule = "سمِّ كل أداة `label_name`، ووجّه استدعاءها إلى خادمها باسمها الأصلي."
        model, _ = play(rule)
        offered = {tool["function"]["name"]: tool["function"] for tool in model.offered}
        names = [f"{label}_{name}" for label in LABELS for name in ("search", *WRITING)]
        work.expect(sorted(offered), sorted(names), "اعرض أدوات الخوادم كلها، باسم `label_name`.")
        shown = offered["tunis_search"]
        kept = "رفوف الفرع" in shown.get("description", "")
        kept = kept and "word" in shown.get("parameters", {}).get("properties", {})
        work.require(kept, "أبقِ لكل أداة وصفها ومخططها.", got=shown)
        model, answer = play("اجمع نصوص الكتل كلها، وتجاهل الكتل التي ليست نصًا.", searches)
        work.require(
            model.calls_kept, "أضف رد النموذج إلى المحادثة قبل نتائجه.", got=model.seen[-1]
        )
        work.require(len(model.results) == 2, "أضف رسالة لكل استدعاء.", got=model.results)
        for label, text in zip(servers, model.results, strict=True):
            work.require(f"{label} {word} 1" in text, rule, got=text)
            work.require(f"{label} {word} 2" in text, "اجمع نصوص الكتل كلها.", got=text)
        work.expect(answer, model.answer, "أعد جواب النموذج.")
    with work.skill(APPROVAL):
        rule = "أدوات القراءة تعمل بلا سؤال."
        play(rule, searches, agrees=False)
        work.require(not asked, rule, got=asked)
    answers = (True, False, "لا", None)
    for name, agrees in [
        *(("erase", one) for one in answers),
        *((one, False) for one in WRITING[1:]),
    ]:
        erasing: Call = (f"{LABELS[1]}_{name}", {"shelf": shelf})
        with work.skill(APPROVAL):
            rule = "اسأل `approve` عن كل أداة لم تُعلَن للقراءة، ولا تشغّلها إلا إذا أعادت `True`."
            model, _ = play(rule, [erasing], agrees=agrees)
            work.expect(len(asked), 1, rule, given=erasing)
            work.expect(
                asked[0], erasing, "مرّر إلى `approve` الاسم الذي رآه النموذج، وقاموس الوسائط."
            )
            given = Words(f"approve(…) = {agrees!r}")
            work.expect(ran, [(LABELS[1], shelf)] if agrees is True else [], rule, given=given)
            work.require(agrees is True or error_in(model), "أخبر النموذج بالرفض في `error`.")
    failures: list[tuple[str, Call, str]] = [
        (
            "أعد خطأ الأداة في `error`، بنص الخادم.",
            ("tunis_search", {"word": "مغلق"}),
            "الفرع مغلق",
        ),
        (
            "التقط `MCPError`، وأعد نصه في `error`.",
            ("tunis_search", {"word": "ممنوع"}),
            "البحث ممنوع",
        ),
        ("أجب عن الاسم المجهول بـ `error`.", (f"tunis_{work.word()}", {}), ""),
        ("أجب عن الوسائط المعيبة بـ `error`.", ("tunis_erase", '{"shelf":'), ""),
        ("أجب عن الوسائط المعيبة بـ `error`.", ("tunis_erase", "[1]"), ""),
        ("أجب عن الوسائط المعيبة بـ `error`.", ("tunis_erase", "null"), ""),
    ]
    for rule, call, words in failures:
        with work.skill(FAILURES):
            model, _ = play(rule, [call])
            work.require(error_in(model) and words in error_in(model), rule, got=model.results)
    with work.skill(FAILURES):
        steps = work.get("MAX_STEPS")
        rule = "اسأل النموذج `MAX_STEPS` مرة، لا أقل ولا أكثر، ثم أعد `None`."
        model, answer = play(rule, *[searches[:1]] * (steps + 1))
        work.expect((len(model.seen), answer), (steps, None), rule)
        model, answer = play(rule, *[searches[:1]] * (steps - 1))
        work.expect(answer, model.answer, "جواب النموذج في آخر جولة جواب مقبول، فأعده.")


def text_of(result: Any) -> str:
    return " ".join(block.text for block in result.content) if result else ""


def error_in(model: ScriptedModel) -> str:
    try:
        return str(json.loads(model.results[0])["error"])
    except (ValueError, LookupError, TypeError):
        return ""
