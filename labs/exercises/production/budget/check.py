from itertools import accumulate
from typing import Any

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate

TOOLS = [{"type": "function", "function": {"name": "read", "description": "يقرأ صفحة."}}]


def check(work: Work) -> None:
    question, answer, page = work.word(), work.word(), "سطر " * work.random.randint(100, 200)

    def play(turns: int, budget: int) -> tuple[Any, list[int], int]:
        ran: list[object] = []

        def run(call: object) -> str:
            ran.append(call)
            return page

        with simulate(ScriptedModel(*[[("read", {})]] * turns, answer=answer)) as provider:
            got = work.call("run_agent", question, TOOLS, run, budget)
        for request in provider.requests:
            sent = request.body.get("max_completion_tokens")
            work.expect(sent, work.get("MAX_OUTPUT"), "أرسل `max_completion_tokens` في كل جولة.")
        costs = [request.reply["usage"]["total_tokens"] for request in provider.requests]
        return got, list(accumulate(costs)), len(ran)

    got, sums, _ = play(2, 10**6)
    message = "أعد الجواب، ومعه مجموع `total_tokens` في جولات هذا الطلب."
    work.expect(got, {"answer": answer, "spent": sums[-1]}, message)
    unfinished = work.get("UNFINISHED")
    for budget, turns, text in (
        (1, 1, unfinished),
        (sums[1], 2, unfinished),
        (sums[1] + 1, 3, answer),
    ):
        got, paid, ran = play(2, budget)
        given = Words(f"الميزانية {budget}، والمجموع بعد كل جولة {sums}")
        work.expect(len(paid), turns, "توقف حين يبلغ المجموع الميزانية، لا قبل ذلك.", given=given)
        work.expect(ran, turns - 1, "لا تشغّل استدعاءات لن يقرأ النموذج نتائجها.", given=given)
        message = "أعد الجواب إن وصل، وإلا فأعد `UNFINISHED`، ومعهما ما أنفقته."
        work.expect(got, {"answer": text, "spent": paid[-1]}, message, given=given)
    got, paid, _ = play(8, 10**6)
    message = "أبقِ حد الجولات، وأعد عنده `UNFINISHED` وما أنفقته."
    work.expect(got, {"answer": unfinished, "spent": paid[-1]}, message)
