"""The agent in a terminal: its calls as they are made, approvals, and slash commands."""

import json
import re
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from home.conversation import Conversation
from labworld import office
from toolcall.calls import toolbox
from toolcall.remote import RemoteError
from toolcall.shapes import Definition, Message, Model

YES = {"نعم", "ن", "yes", "y"}
# Arabic keyboards and pasting bring invisible marks with them.
BLANK = " \t\r\n\ufeff\u200e\u200f"
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]")
HELP = """اكتب طلبًا، مثل: ابحث عن البتراء ثم اقرأ الصفحة ثم دوّن المعلومة مع مصدرها
/tools   الأدوات
/notes   دفتر الملاحظات
/outbox  البريد الصادر، وهو متخيَّل لا يغادر البرنامج
/new     محادثة جديدة، ويبقى الدفتر
/exit    الخروج"""


def visible(text: str) -> str:
    """Control characters from a page or a model could redraw the terminal, so spell them out."""
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def tell(text: str) -> None:
    """All but the answer goes to standard error, so the answer can be saved alone."""
    print(visible(text), file=sys.stderr, flush=True)


class Watched:
    """A model whose calls are shown."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def respond(
        self, messages: Sequence[Message], tools: Sequence[Definition], **options: Any
    ) -> Message:
        reply = self.model.respond(messages, tools, **options)
        for call in reply.get("tool_calls") or ():
            tell(f"  {call['function']['name']} {call['function']['arguments']}"[:200])
        return reply


def approve(name: str, arguments: dict[str, Any]) -> bool:
    tell(f"يطلب الوكيل تشغيل {name}:\n{json.dumps(arguments, ensure_ascii=False, indent=2)}")
    tell("أتوافق؟ اكتب نعم أو y. أي جواب آخر رفض.")
    return sys.stdin.readline().strip(BLANK).lower() in YES


def answer(agent: ModuleType, conversation: Conversation, request: str) -> None:
    print(visible(conversation.send(agent.ask, request, approve)), flush=True)


def command(agent: ModuleType, conversation: Conversation, name: str) -> str:
    if name == "/new":
        conversation.exchanges.clear()
        return "بدأت محادثة جديدة."
    if name == "/tools":
        return "\n".join(toolbox(agent.make_tools()))
    if name == "/notes":
        notes = (f"{note['fact']} ({note['source']})" for note in office.notebook)
        return "\n".join(notes) or "الدفتر فارغ."
    if name == "/outbox":
        mails = (f"{mail['to']}: {mail['subject']}" for mail in office.outbox)
        return "\n".join(mails) or "لم يخرج بريد."
    return HELP if name == "/help" else f"لا يوجد أمر باسم {name}\n{HELP}"


def chat(agent: ModuleType, conversation: Conversation) -> None:
    tell(HELP)
    while True:
        print("\n> ", end="", file=sys.stderr, flush=True)
        typed = sys.stdin.readline()
        line = typed.strip(BLANK)
        if not typed or line.lower() == "/exit":
            return
        try:
            if line.startswith("/"):
                print(visible(command(agent, conversation, line.lower())), flush=True)
            elif line:
                answer(agent, conversation, line)
        except RemoteError as error:  # The notebook outlives one failed request.
            tell(str(error))
