from jsonschema import Draft202012Validator

from labkit.checks import Words, Work
from toolcall import validate

BOOK = {"title": "رسالة الغفران"}
VERDICTS = {True: Words("مقبولة"), False: Words("مرفوضة")}


def check(work: Work) -> None:
    schema = work.get("schema")
    for problem in validate(schema, {}):
        work.require(problem.keyword != "schema", problem.message)

    def judge(arguments: dict, accepted: bool, message: str) -> None:
        valid = not validate(schema, arguments)
        work.expect(VERDICTS[valid], VERDICTS[accepted], message, given=arguments)

    for count in (1, 2, 3):
        card = f"M-{work.random.randint(1000, 9999)}"
        loan = {"card": card, "books": [{"title": "ج" * (n + 1)} for n in range(count)]}
        judge(loan, True, "هذه وسائط سليمة: `days` اختيارية، ويكفي العنوانَ حرف واحد.")
    for digits in ("0000", "0123", "4567", "9989"):
        judge(loan | {"card": f"M-{digits}"}, True, "كل أربعة أرقام غربية مقبولة، ولو بدأت بصفر.")
    for days in (1, 30, work.random.randint(2, 29)):
        judge(loan | {"days": days}, True, "الحدّان 1 و30 داخلان في المسموح.")
    for wrong in (0, 31, 2.5, "7", None):
        judge(loan | {"days": wrong}, False, "اجعل `days` عددًا صحيحًا من 1 إلى 30.")
    judge({"card": card}, False, "اذكر `books` في `required`.")
    judge({"books": [BOOK]}, False, "اذكر `card` في `required`.")
    for books in ([], [{"title": letter} for letter in "أبجد"]):
        judge(loan | {"books": books}, False, "عدد الكتب من 1 إلى 3.")
    judge(loan | {"books": BOOK}, False, "أبقِ نوع `books` قائمة.")
    judge(loan | {"books": [BOOK, {}]}, False, "للكتاب قائمة `required` تخصه، فيها `title`.")
    for book in ("المقدمة", {"title": ""}, {"title": 7}):
        judge(loan | {"books": [book]}, False, "كل كتاب كائن، وعنوانه نص غير فارغ.")
    for other in ("M-123", "M-", "A-1234", "m-1234", "M1234", "M_1234", "-1234", "M-12ab", 1234):
        judge(loan | {"card": other}, False, "البطاقة نص: `M` وشرطة وأربعة أرقام.")
    for other in (f"x{card}", f"{card}5"):
        judge(loan | {"card": other}, False, "ثبّت النمط بـ `^` في أوله و`$` في آخره.")
    # jsonschema alone reads `\d` by Python's rules, and `validate` by the standard's.
    eastern = loan | {"card": "M-١٢٣٤"}
    work.expect(
        VERDICTS[Draft202012Validator(schema).is_valid(eastern)],
        VERDICTS[False],
        "الرمز `\\d` يقبل الأرقام المشرقية في مكتبة jsonschema. اكتب `[0-9]`.",
        given=eastern,
    )
