from labkit.checks import Words, Work
from toolcall import ToolError

SIZE = 500


def check(work: Work) -> None:
    for length, pages in ((work.random.randint(1001, 1499), 3), (1000, 2), (40, 1), (0, 1)):
        text = "".join(work.random.choices("ابجدهوز ", k=length))
        for page in range(1, pages + 1):
            given = Words(f"الجزء {page} من نص طوله {length}")
            outcome = work.attempt("read_part", text, page)
            part = outcome.value
            work.require(isinstance(part, dict), "هذا الجزء موجود، فأعده قاموسًا.", given=given)
            piece, expected = str(part.get("text")), text[(page - 1) * SIZE : page * SIZE]
            work.expect(len(piece), len(expected), "طول الجزء غير صحيح.", given=given)
            work.expect(piece, expected, "الجزء الأول يبدأ من أول النص.", given=given)
            following = page + 1 if page < pages else None
            message = "قيمة `next_page` رقم الجزء التالي، و`None` في الأخير."
            work.expect(part.get("next_page"), following, message, given=given)
        for page in (pages + 1, 0, -1):
            given = Words(f"الجزء {page} من نص طوله {length}")
            error = work.attempt("read_part", text, page).error
            work.require(isinstance(error, ToolError), "لا وجود لهذا الجزء، فارفضه.", given=given)
            work.require(str(pages) in str(error), "اذكر عدد الأجزاء في الخطأ.", given=given)
