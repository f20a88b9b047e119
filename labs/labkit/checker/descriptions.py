"""Weak and overlapping descriptions. These are rules of thumb, so none of them is an error."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from labkit.checker.findings import Finding, GivenTool
from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked, listed
from toolcall.shapes.spelling import fold

FEW_WORDS = 3
LONG = 2000
OVERLAP = 0.6

WORD = re.compile(r"(?:[^\W_]|[\u064b-\u0652])+")


def words(text: str) -> list[str]:
    return WORD.findall(fold(text))


GLUE = set(
    words(
        "a an the of to in on for from by with and or is are be it its this that as at when if you "
        "use used can will في من إلى على عن مع أو و ثم أن إن ما هذا هذه التي الذي عند إذا لا هو هي"
    )
)
VAGUE = set(
    words(
        "tool function helper useful data info information thing things stuff various general do "
        "does get gets handle handles process processes some something task tasks input result "
        "أداة دالة مفيدة مساعدة بيانات معلومات أشياء شيء عامة مختلفة تقوم يقوم يعالج تعالج معالجة "
        "يجلب تجلب جلب يعيد تعيد بعض مهام عمليات نتيجة تستخدم حصول"
    )
)
GENERIC_NAME = re.compile(r"(tool|func|function|run|do|execute|process|handle|helper|test)_?\d*")
PREFIX = re.compile(r"^(?:[وف]?[بك]?ال|[وف]?لل)(?=...)")
HOW_TO_DESCRIBE = "قل ماذا تعيد الأداة، ومتى تُستعمل، ومتى لا تُستعمل."


class Overlap(NamedTuple):
    first: int
    second: int
    score: float
    shared: list[str]


def weaknesses(tool: GivenTool, schema: Schema | None) -> Iterator[Finding]:
    terms = _terms(tool.description)
    telling = terms.keys() - VAGUE
    if not tool.description.strip():
        yield _warning("ليس للأداة وصف، فلن يعرف النموذج عنها إلا اسمها.")
    elif terms and terms.keys() <= _terms(_spaced(tool.name)).keys():
        yield _warning("الوصف يكرر الاسم ولا يضيف إليه.")
    elif len(telling) < FEW_WORDS:
        yield _warning("الوصف قصير أو عام، فلا يكاد يميّز الأداة عن غيرها.")
    elif len(tool.description) > LONG:
        message = f"الوصف طويل (عدد حروفه {len(tool.description)})، وهو يُرسل مع كل طلب."
        yield Finding("tip", "description", message, "أبقِ منه ما يعين على الاختيار وملء الوسائط.")
    if GENERIC_NAME.fullmatch(tool.name.lower()):
        message = f"الاسم {backticked(tool.name)} لا يقول ماذا تفعل الأداة."
        yield Finding("tip", "name", message, "سمّها بفعل ومفعول، مثل `search_books`.")
    properties = schema.get("properties", {}) if schema else {}
    bare = [
        backticked(name)
        for name, part in properties.items()
        if isinstance(part, dict) and not (part.get("description") or "$ref" in part)
    ]
    if bare:
        message = f"وسائط بلا وصف: {listed(bare)}."
        yield Finding("tip", "description", message, "اذكر لكل وسيط معناه ووحدته ومثالًا عليه.")


def overlaps(tools: list[GivenTool]) -> list[Overlap]:
    """Each tool's closest rival, where their descriptions share most of their words."""
    texts = [_terms(tool.description[:LONG]) for tool in tools]
    holders: dict[str, list[int]] = defaultdict(list)
    for index, terms in enumerate(texts):
        for term in terms:
            holders[term].append(index)
    # In a large set, a word that most tools have (the product's name, say) tells little.
    weight = {term: math.log(2 + len(tools) / len(held)) for term, held in holders.items()}
    sizes = [sum(weight[term] for term in terms) for terms in texts]
    found: dict[tuple[int, int], Overlap] = {}
    for index, terms in enumerate(texts):
        common: dict[int, float] = defaultdict(float)
        for term in terms:
            for other in holders[term]:
                common[other] += weight[term]
        scores = Counter(
            {other: part / math.sqrt(sizes[index] * sizes[other]) for other, part in common.items()}
        )
        for other, score in scores.most_common():
            if score < OVERLAP:
                break
            if not _told_apart(tools[index], tools[other]):
                first, second = sorted((index, other))
                shared = [word for term, word in texts[first].items() if term in texts[second]]
                found[first, second] = Overlap(first, second, score, shared[:8])
                break
    return sorted(found.values(), key=lambda overlap: -overlap.score)


def _told_apart(one: GivenTool, other: GivenTool) -> bool:
    """A description that names its rival has drawn the line. A repeated name is its own fault."""

    def names(tool: GivenTool, rival: GivenTool) -> bool:
        is_identifier = not (rival.name.isalpha() and rival.name.islower())
        return rival.name in re.findall(r"[\w.-]*\w", tool.description, re.ASCII) and is_identifier

    return one.name == other.name or names(one, other) or names(other, one)


def _terms(text: str) -> dict[str, str]:
    """The words that carry meaning, by a rough stem, each with its spelling in the text."""
    terms: dict[str, str] = {}
    for written in WORD.findall(text):
        for word in words(written):
            if word not in GLUE:
                stem = PREFIX.sub("", word)
                terms.setdefault(stem if stem in VAGUE else stem.removesuffix("s"), written)
    return terms


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def _warning(message: str) -> Finding:
    return Finding("warning", "description", message, HOW_TO_DESCRIBE)
