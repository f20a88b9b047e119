"""What the checks of the Descriptions module share: scoring on requests that are never shown."""

from collections import Counter
from collections.abc import Mapping

from labkit.checks import Words, Work
from labkit.workbench.catalog import requests
from labkit.workbench.copying import pasted
from labkit.workbench.lessons import pick
from toolcall.formats.names import name_problems
from toolcall.shapes.problems import backticked

# For each request: the learner's name for the tool that fits, and for the one chosen.
Picks = list[tuple[str | None, str | None]]


def read_tools(work: Work, variable: str = "tools") -> dict[str, str]:
    """The learner's dict of descriptions by name, with no test requests pasted in."""
    tools = work.get(variable)
    is_texts = isinstance(tools, dict) and all(
        isinstance(text, str) for pair in tools.items() for text in pair
    )
    message = f"اجعل `{variable}` قاموسًا مفاتيحه أسماء الأدوات وقيمه أوصافها، وكلها نصوص."
    work.require(is_texts, message, got=tools)
    known = [request.text for request in (*requests("visible"), *requests("unseen"))]
    for name, description in tools.items():
        work.require(
            not pasted(description, known),
            f"في وصف {backticked(name)} طلبات منقولة من الاختبار. صف عمل الأداة بكلامك،"
            " ويكفيك مثال واحد.",
            got=description,
        )
    return dict(tools)


def require_portable(work: Work, name: str) -> None:
    problems = " ".join(name_problems(name))
    work.require(not problems, f"يرفض بعض المزوّدين الاسم {backticked(name)}. {problems}", got=name)


def unseen_picks(
    tools: Mapping[str, str], names: Mapping[str, str], required: bool = False
) -> Picks:
    """`names` gives the learner's name for each catalog tool whose requests are asked."""
    return [
        (None if key is None else names[key], pick(text, tools, required=required))
        for text, key, _ in requests("unseen")
        if key is None or key in names
    ]


def require_reached(work: Work, picks: Picks, least: int, name: str | None = None) -> None:
    """Enough of the requests that need a tool, or this one tool, must get it."""
    asked = [(want, got) for want, got in picks if want and name in (None, want)]
    misses = Counter((want, got) for want, got in asked if want != got)
    right = len(asked) - misses.total()
    if right >= least:
        return
    (want, got), count = misses.most_common(1)[0]
    fate = f"تذهب إلى {backticked(got)}" if got else "تبقى بلا أداة"
    raise work.failed(
        f"لم تكفِ الإصابات في الطلبات المحجوبة. أكثر الأخطاء طلبات {backticked(want)} التي {fate}،"
        f" وعددها {count}.",
        expected=Words(f"على الأقل {least} من {len(asked)}"),
        got=Words(f"أصاب {right} من {len(asked)}"),
    )


def require_restraint(work: Work, picks: Picks, least: int) -> None:
    """Enough of the requests that need no tool must get none."""
    got = [got for want, got in picks if want is None]
    if got.count(None) >= least:
        return
    greedy = Counter(filter(None, got)).most_common(1)[0][0]
    raise work.failed(
        f"تجذب {backticked(greedy)} طلبات لا تحتاج إلى أداة. ضيّق وصفها.",
        expected=Words(f"على الأقل {least} من {len(got)} بلا استدعاء"),
        got=Words(f"بقي {got.count(None)} من {len(got)} بلا استدعاء"),
    )
