from labkit.checks import Words, Work
from labkit.workbench import TOOLS, examples
from toolcall.model.choosing import similarity


def check(work: Work) -> None:
    cases = [(text, name) for text, name in examples(TOOLS) if name]
    for k, fixed in [(2, 0), (3, 1), (1, 2), (3, 2), (0, 1), (9, 1), (7, 0)] * 2:
        request, right = work.random.choice(cases)
        names = [right, *work.random.sample(sorted(TOOLS.keys() - {right}), 6)]
        always = work.random.sample(names[:3], fixed)
        work.random.shuffle(names)
        judge(work, request, {name: TOOLS[name] for name in names}, k, always)


def judge(work: Work, request: str, tools: dict[str, str], k: int, always: list[str]) -> None:
    sent, fixed = dict(tools), list(always)
    got = work.call("shortlist", request, sent, k, fixed)
    message = "أعد قاموسًا جديدًا، ولا تغيّر `tools` ولا `always`."
    work.require(got is not sent and (sent, fixed) == (tools, always), message)
    is_part = isinstance(got, dict) and all(tools.get(name) == got[name] for name in got)
    work.require(is_part, "أعد قاموسًا من أسماء الأدوات وأوصافها كما هي.")
    scores = {name: similarity(request, tools[name]) for name in tools if name not in always}
    best = sorted(scores, key=lambda name: -scores[name])[:k]
    taken = [name for name in got if name not in always]

    def require(condition: bool, message: str) -> None:
        given = Words(f"{request}\n{k=}, {always=}\n{list(tools)}")
        work.require(condition, message, given=given, expected=best + always, got=list(got))

    require(set(always) <= set(got), "أدوات `always` تُعرض مع كل طلب.")
    require(len(taken) == len(best), f"عدد الأدوات من خارج `always` يجب أن يكون {len(best)}.")
    # By score, so that either of two tools that tie will do.
    is_best = sorted(map(scores.__getitem__, taken)) == sorted(map(scores.__getitem__, best))
    require(is_best, "هذه ليست أقرب الأدوات. رتّب بدرجة الوصف، من الأعلى.")
