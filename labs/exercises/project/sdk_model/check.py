from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall import tool
from toolcall.provider import simulate


def look_up(word: str) -> str:
    """يبحث عن كلمة."""
    return word


def check(work: Work) -> None:
    for options in ({}, {"tool_choice": "required", "parallel_tool_calls": False}):
        name, word, answer = f"gpt-{work.word()}", work.word(), f"جواب {work.word()}"
        tools = [tool(look_up, name=work.word()).definition]
        called = tools[0]["function"]["name"]
        messages = [{"role": "system", "content": "أجب."}, {"role": "user", "content": word}]
        with simulate(ScriptedModel([(called, {"word": word})], answer=answer)) as provider:
            model = work.call("OpenAIModel", name)
            reply = work.call(model.respond, list(messages), tools, **options)
            work.require(len(provider.requests) == 1, "أرسل إلى المزوّد طلبًا واحدًا بالحزمة.")
            body = provider.requests[0].body
            work.expect(body.get("model"), name, "أرسل اسم النموذج الذي في `self.name`.")
            work.expect(body.get("messages"), messages, "أرسل الرسائل كلها كما وصلت.")
            work.expect(body.get("tools"), tools, "أرسل تعريفات الأدوات.")
            sent = {key: body.get(key) for key in options}
            work.expect(sent, options, "مرّر `options` إلى الطلب.")
            is_message = isinstance(reply, dict) and reply.get("role") == "assistant"
            work.require(is_message, "أعد رسالة النموذج قاموسًا، لا كائنًا ولا الرد كله.")
            calls = provider.requests[0].reply["choices"][0]["message"]["tool_calls"]
            work.expect(reply.get("tool_calls"), calls, "أبقِ في الرسالة استدعاءاتها، قواميس.")
            result = {"role": "tool", "tool_call_id": calls[0]["id"], "content": word}
            last = work.call(model.respond, [*messages, reply, result], tools)
            work.expect(last.get("content"), answer, "أبقِ في الرسالة نص جواب النموذج.")
