from typing import Any

from anthropic.resources import Messages

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served


def check(work: Work) -> None:
    raised = "توقفت شيفرتك بخطأ. هل أرسلت `max_tokens`؟ وهل اخترت الكتل بنوعها؟"
    for limit in (300, 2000):
        rules, question = work.word(), work.word()
        model = ScriptedModel(answer=f"الجواب {work.word()}")
        run = served(work, model, "ask", rules, question, limit, api="anthropic", raised=raised)
        sent = run.requests[0]
        expected = [{"role": "system", "content": rules}, {"role": "user", "content": question}]
        work.expect(sent.messages, expected, "ضع `rules` في `system`، والسؤال في `messages`.")
        work.expect(sent.body["max_tokens"], limit, "اجعل `limit` قيمة `max_tokens`.")
        work.require(sent.body.get("thinking"), "أبقِ الخيار `thinking`.")
        work.expect(run.value, model.answer, "أعد نصوص كتل `text` وحدها.")
    empty = "أعد نصًا فارغًا حين لا يكون في الرد أي كتلة."
    run = served(work, model, "ask", rules, question, 500, faults=["refusal"], raised=empty)
    work.expect(run.value, "", empty)

    create, expected_text = Messages.create, model.answer

    def in_two_blocks(*args: Any, **options: Any) -> Any:
        """The simulated provider writes one text block, where a real one may write several."""
        nonlocal expected_text
        expected_text = f"{model.answer}وبقيته"
        message = create(*args, **options)
        message.content.append(message.content[-1].model_copy(update={"text": "وبقيته"}))
        return message

    with work.replacing(Messages, "create", in_two_blocks):
        run = served(work, model, "ask", rules, question, 2000, raised=raised)
    work.expect(run.value, expected_text, "صِل نصوص كتل `text` كلها، بلا فاصل.")
