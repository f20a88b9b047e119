import re

from labkit.checks import Words, Work
from toolcall import ToolError

WITHOUT = ["toolcall.guards.output.paginate"]
SIZE = 500


def check(work: Work) -> None:
    first = work.attempt("read_part", "نص قصير").value
    message = "إن لم يُذكر `page` فأعد الجزء الأول، في قاموس فيه `text` و`next_page`."
    work.require(isinstance(first, dict) and {"text", "next_page"} <= first.keys(), message)
    long = work.random.randint(6001, 6499)
    for length, pages in ((1001, 3), (1000, 2), (499, 1), (long, 13), (40, 1), (0, 1)):
        text = "".join(work.random.choices("ابجدهوز \n", k=length))
        for page in range(1, pages + 1):
            given = Words(f"الجزء {page} من نص طوله {length}")
            outcome = work.attempt("read_part", text, page)
            part = outcome.value
            work.require(isinstance(part, dict), "هذا الجزء موجود، فأعده قاموسًا.", given=given)
            piece, expected = str(part.get("text")), text[(page - 1) * SIZE : page * SIZE]
            work.expect(len(piece), len(expected), "طول الجزء غير صحيح.", given=given)
            work.expect(
                piece, expected, "هذا ليس الجزء المطلوب. الأول يبدأ من أول النص.", given=given
            )
            following = page + 1 if page < pages else None
            message = "قيمة `next_page` رقم الجزء التالي، و`None` في الأخير."
            work.expect(part.get("next_page"), following, message, given=given)
        for page in (pages + 1, pages + 7, 0, -1):
            given = Words(f"الجزء {page} من نص طوله {length}")
            error = work.attempt("read_part", text, page).error
            work.require(isinstance(error, ToolError), "لا وجود لهذا الجزء، فارفضه.", given=given)
            numbers = map(int, re.findall(r"\d+", str(error)))
            work.require(pages in numbers, "اذكر عدد الأجزاء في الخطأ.", given=given)
