from copy import deepcopy
from typing import Any

from labkit.checks import Words, Work

Messages = list[dict[str, Any]]


class AskError(Exception):
    pass


def outline(messages: Messages) -> Words:
    return Words("\n".join(f"{one.get('role')}: {one.get('content')}" for one in messages))


class Chat:
    """Plays both neighbours of a learner's Conversation: the model under it, and `ask` over it."""

    def __init__(self, work: Work, keep: int) -> None:
        self.work, self.keep = work, keep
        self.exchanges: list[Messages] = []
        self.seen: list[tuple[Messages, Any, dict[str, Any]]] = []
        self.reply: dict[str, Any] = {}
        self.conversation = work.call("Conversation", self, keep=keep)

    def respond(self, messages: Any, tools: Any = (), **options: Any) -> Any:
        self.seen.append((deepcopy(list(messages)), tools, options))
        return self.reply

    def turn(self, model: Any, messages: Messages, reply: dict[str, Any], message: str) -> None:
        work, self.reply = self.work, reply
        tools, before = [{"name": work.word()}], deepcopy(messages)
        self.seen.clear()
        got = model.respond(messages, tools, tool_choice="none")
        work.require(len(self.seen) == 1, "اسأل النموذج مرة واحدة في كل استدعاء لـ `respond`.")
        work.expect(got, reply, "يجب أن تعيد `respond` رد النموذج كما هو.")
        work.expect(messages, before, "القائمة `messages` ملك للحلقة، فلا تغيّرها.")
        sent, *rest = self.seen[0]
        passed = rest == [tools, {"tool_choice": "none"}]
        work.require(passed, "مرّر `tools` و`options` إلى النموذج كما وصلت.", got=rest)
        history = [one for exchange in self.exchanges[-self.keep :] for one in exchange]
        expected = [messages[0], *history, *messages[1:]]
        roles = [one.get("role") for one in sent]
        if roles[0] != "system" or roles.count("system") > 1:
            message = "تأتي رسالة النظام أولًا، مرة واحدة. لا تحفظها في التاريخ."
        given = Words(f"keep={self.keep}، وقبل هذا الطلب من التبادلات: {len(self.exchanges)}")
        shown = {"expected": outline(expected), "got": outline(sent)}
        work.require(sent == expected, message, given=given, **shown)

    def send(self, message: str, *, calls: int = 1, fails: bool = False) -> None:
        work = self.work
        request, answer = f"طلب {work.word()}", f"جواب {work.word()}"
        messages: Messages = [{"role": "system", "content": work.word()}]
        messages.append({"role": "user", "content": request})

        def approve(name: str, arguments: dict[str, Any]) -> bool:
            return False

        def ask(model: Any, text: Any, person: Any) -> str:
            work.expect(text, request, "أعطِ `ask` الطلب الجديد وحده، فعليه تحكم حرّاسها.")
            work.require(person is approve, "مرّر `approve` إلى `ask` كما وصلت.")
            for _ in range(calls):
                call = {"id": work.word(), "function": {"name": "search", "arguments": "{}"}}
                reply = {"role": "assistant", "content": "أبحث", "tool_calls": [call]}
                self.turn(model, messages, reply, message)
                messages.append(reply)
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": "نتيجة"})
            self.turn(model, messages, {"role": "assistant", "content": "مسوّدة"}, message)
            if fails:
                raise AskError("انقطع الاتصال")
            return answer

        if fails:
            error = work.attempt(self.conversation.send, ask, request, approve).error
            work.require(isinstance(error, AskError), "إن رفعت `ask` استثناءً فدعه يخرج من `send`.")
            return
        got = work.call(self.conversation.send, ask, request, approve)
        work.expect(got, answer, "يجب أن تعيد `send` جواب `ask`.")
        self.exchanges.append([*messages[1:], {"role": "assistant", "content": answer}])


def check(work: Work) -> None:
    whole = "احفظ التبادل كله مرة واحدة: الطلب، والاستدعاءات ونتائجها، ثم الجواب الذي أعادته `ask`."
    first = Chat(work, keep=9)
    first.send("ليس قبل الطلب الأول تاريخ، فتصل رسائله كما هي، في كل جولة.", calls=2)
    first.send(whole, calls=0)
    first.send("يحمل الطلب كل التبادلات المحفوظة، الأقدم أولًا.", fails=True)
    first.send("فشل الطلب السابق باستثناء، فلا يُحفظ منه شيء.")
    first.send("يحمل الطلب كل التبادلات المحفوظة، الأقدم أولًا.")
    for keep in (1, 3, 6):
        chat = Chat(work, keep)
        chat.send("هذه محادثة جديدة، فلا يصل إليها شيء من محادثة أخرى.")
        for number in range(keep + 2):
            chat.send("أبقِ آخر `keep` من التبادلات كاملة، واحذف ما قبلها.", calls=number % 3)
