from toolcall.model import sentence_vector

NOTES = ["أسكن في وهران", "سيارتي زرقاء", "أحب الروايات التاريخية", "ابنتي تدرس الطب"]
CASES = {
    "في أي مدينة أعيش؟": [NOTES[0]],
    "ما لون مركبتي؟": [NOTES[1]],
    "اقترح لي قصة": [NOTES[2]],
    "ما تخصص بنتي في الجامعة؟": [NOTES[3]],
    "كم سعر الذهب؟": [],
    "متى تبدأ المباراة؟": [],
    "كيف الطقس غدًا؟": [],
    "ما عاصمة اليابان؟": [],
}
TRIED = [step / 20 for step in range(13)]


def score(first: str, second: str) -> float:
    pairs = zip(sentence_vector(first), sentence_vector(second), strict=True)
    return sum(a * b for a, b in pairs)


def search(question: str, notes: list[str], threshold: float, k: int) -> list[str]:
    scores = {note: score(question, note) for note in notes}
    near = [note for note in notes if scores[note] >= threshold]
    return sorted(near, key=lambda note: scores[note], reverse=True)[:k]


def right(threshold: float) -> int:
    return sum(search(q, NOTES, threshold, 1) == note for q, note in CASES.items())


THRESHOLD = max(TRIED, key=right)

if __name__ == "__main__":
    for threshold in TRIED:
        print(f"{threshold:.2f}: {right(threshold)}/{len(CASES)}")
