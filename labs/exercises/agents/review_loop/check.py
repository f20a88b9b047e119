from typing import Any

from labkit.checks import Words, Work
from toolcall.provider import simulate


class Drafts:
    def __init__(self, drafts: list[str]) -> None:
        self.drafts = drafts
        self.seen: list[list] = []

    def respond(self, messages: Any, tools: Any, **options: Any) -> dict:
        self.seen.append(list(messages))
        return {"role": "assistant", "content": self.drafts[len(self.seen) - 1]}


def check(work: Work) -> None:
    request = f"سؤال {work.word()}"
    counts = [0, 1, 1, 2, 3]
    faults = {f"مسوّدة {work.word()}": [f"عيب {work.word()}" for _ in range(n)] for n in counts}
    clean, one, another, two, three = faults

    def review(draft: str) -> list[str]:
        return list(faults[draft])

    def play(drafts: list[str], limit: int, count: int, best: str, message: str) -> list[list]:
        model = Drafts([*drafts, clean, *[three] * 20])
        with simulate(model=model):
            got = work.call("write", request, review, limit)
        given = Words(f"الحد {limit}، وعيوب المسوّدات: { {d: faults[d] for d in drafts} }")
        work.expect(len(model.seen), count, f"عدد الطلبات غير صحيح. {message}", given=given)
        pair = tuple(got) if isinstance(got, list) else got
        chosen = "أعد أقل المسوّدات عيوبًا مع عيوبها، وأقدمها عند التساوي."
        work.expect(pair, (best, faults[best]), chosen, given=given)
        return model.seen

    play([clean], 3, 1, clean, "توقف حين تُقبل المسوّدة.")
    sent = play([two, one, clean], 5, 3, clean, "اطلب مسوّدة جديدة حتى تُقبل واحدة.")[-1]
    said = [(message["role"], message["content"]) for message in sent]
    is_whole = ("user", request) in said and {("assistant", two), ("assistant", one)} <= set(said)
    work.require(is_whole, "أبقِ في المحادثة الطلب وكل مسوّدة.", got=sent)
    notes = " ".join(text for role, text in said if role == "user")
    is_told = all(fault in notes for fault in faults[two] + faults[one])
    work.require(is_told, "اذكر عيوب المسوّدة كلها في رسالة `user`.", got=sent)
    play([two], 1, 1, two, "لا تتجاوز `max_drafts`.")
    play([two, one, another, three], 4, 4, one, "لا تتجاوز `max_drafts`.")
    play([one, two, one], 6, 3, one, "توقف حين تتكرر أي مسوّدة سابقة.")
