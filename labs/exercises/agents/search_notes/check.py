from functools import cache

from labkit.checks import Words, Work
from toolcall.model import sentence_vector

NOTES = ["أسكن في وهران", "سيارتي زرقاء", "أحب الروايات التاريخية", "ابنتي تدرس الطب"]
ANSWERED = ["في أي مدينة أعيش؟", "ما لون مركبتي؟", "اقترح لي قصة", "ما تخصص بنتي في الجامعة؟"]
UNANSWERED = ["كم سعر الذهب؟", "متى تبدأ المباراة؟", "كيف الطقس غدًا؟", "ما عاصمة اليابان؟"]
OTHERS = ["أشرب القهوة صباحًا", "أخي يعمل طيارًا", "أتعلم العزف على العود", "عندي قطة بيضاء"]


@cache
def score(first: str, second: str) -> float:
    pairs = zip(sentence_vector(first), sentence_vector(second), strict=True)
    return sum(a * b for a, b in pairs)


def ranked(question: str, notes: list[str]) -> list[str]:
    return sorted(notes, key=lambda note: -score(question, note))


def right(threshold: float) -> int:
    count = 0
    for question, wanted in zip(ANSWERED + UNANSWERED, NOTES + [None] * 4, strict=True):
        best = ranked(question, NOTES)[0]
        count += (best if score(question, best) >= threshold else None) == wanted
    return count


def check(work: Work) -> None:
    with work.skill("البحث"):
        for question in ("ما مشروبي المفضل؟", "أي حيوان أربّي؟", "ما آلتي الموسيقية؟"):
            order = ranked(question, OTHERS)
            second = work.call("score", question, order[1])
            for threshold, k, count, message in [
                (-1, 4, 4, "رتّب النصوص من الأعلى درجة."),
                (-1, 1, 1, "أعد أعلى `k` نصوص فقط."),
                (0.99, 3, 0, "استبعد ما درجته دون العتبة، ولو لم يبقَ شيء."),
                (second, 3, 2, "أبقِ النص الذي تساوي درجته العتبة، واستبعد ما دونه."),
            ]:
                given = list(OTHERS)
                got = work.call("search", question, given, threshold, k)
                work.expect(given, OTHERS, "لا تغيّر قائمة `notes`.")
                work.expect(got, order[:count], message)
    with work.skill("العتبة"):
        chosen = work.get("THRESHOLD")
        work.require(isinstance(chosen, int | float), "اجعل `THRESHOLD` عددًا.", got=chosen)
        best = max(right(step / 20) for step in range(13))
        work.require(
            right(chosen) >= best,
            "توجد عتبة تصيب في أسئلة أكثر. شغّل الشيفرة واقرأ الجدول.",
            given=Words(f"THRESHOLD = {chosen}"),
            expected=best,
            got=right(chosen),
        )
