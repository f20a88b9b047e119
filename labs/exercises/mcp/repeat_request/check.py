from copy import deepcopy

from labkit.checks import Work

META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {"elicitation": {"form": {}}},
}


def check(work: Work) -> None:
    def filled() -> dict:
        return {work.word(): work.random.randrange(99)}

    play(work, [filled()], f"v1.{work.word()}==", "ضع الجواب تحت مفتاح سؤاله، ومعه `accept`.")
    play(work, [filled(), filled()], work.word(), "أجب عن الأسئلة كلها، كل جواب تحت مفتاح سؤاله.")
    play(work, [None, filled()], work.word(), "جواب `None` هو `decline` وحدها، بلا `content`.")
    play(work, [{}], work.word(), "القاموس الفارغ موافقة، وليس رفضًا.")
    play(work, [filled()], None, "لا تكتب `requestState` إن لم يرسله الخادم.")


def play(work: Work, contents: list[dict | None], state: str | None, rule: str) -> None:
    params = {"name": work.word(), "arguments": {"title": work.word()}, "_meta": META}
    number = work.random.randrange(99)
    request = {"jsonrpc": "2.0", "id": number, "method": "tools/call", "params": params}
    result: dict = {"resultType": "input_required", "inputRequests": {}}
    added: dict = {"inputResponses": {}}
    answers, asked = {}, []
    for content in contents:
        key, text = work.word(), f"ما {work.word()}؟"
        schema = {"type": "object", "properties": {n: {"type": "integer"} for n in content or {}}}
        question = {"mode": "form", "message": text, "requestedSchema": schema}
        result["inputRequests"][key] = {"method": "elicitation/create", "params": question}
        accepted = {"action": "accept", "content": content}
        added["inputResponses"][key] = {"action": "decline"} if content is None else accepted
        answers[text] = content
    if state:
        result["requestState"] = state

    def ask(text: str) -> dict | None:
        asked.append(text)
        return answers.get(str(text))

    given, new_id = deepcopy(request), number + work.random.randrange(2, 9)
    outcome = work.attempt("repeat", given, deepcopy(result), ask, new_id)
    if outcome.error:
        raise work.failed(rule, given=result) from outcome.error
    made = outcome.value
    is_request = isinstance(made, dict) and isinstance(made.get("params"), dict)
    work.require(is_request, "أعد طلبًا كاملًا، فيه `params`.", given=result)
    work.expect(made.get("id"), new_id, "معرّف الطلب الجديد هو `new_id`.", given=request)
    once = sorted(map(str, asked)) == sorted(answers)
    work.require(once, "استدعِ `ask` مرة واحدة لكل سؤال، بنصه `message`.", given=result, got=asked)
    work.expect(made["params"].get("inputResponses"), added["inputResponses"], rule, given=result)
    if state:
        added["requestState"] = state
        echoed = made["params"].get("requestState")
        work.expect(echoed, state, "أعد `requestState` في `params` كما جاء.", given=result)
    else:
        work.require("requestState" not in made["params"], rule, given=result, got=made)
    wanted = request | {"id": new_id, "params": params | added}
    work.expect(made, wanted, "أبقِ بقية الطلب الأول كما هي.", given=request)
    work.expect(given, request, "لا تغيّر القاموس `request`.", given=request)
